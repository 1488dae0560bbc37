export const id = 413;
export const ids = [413];
export const modules = {

/***/ 3605:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ proposeChecks),
  f: () => (/* binding */ proposeGates)
});

// EXTERNAL MODULE: ./src/cli/getting-started/project.ts
var getting_started_project = __webpack_require__(6000);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(9547);
;// CONCATENATED MODULE: ./src/cli/getting-started/toolchains.ts

/** Quick checks come first, since the first gate that fails ends the iteration. */
const SCRIPTS = [["lint"], ["typecheck", "type-check", "check-types"], ["build"], ["test"]];
const NEVER_PASSES = /no tests? specified|--watch(?:All)?(?![\w=-])/i;
async function node(project) {
    if (!project.has("package.json"))
        return undefined;
    const manifest = ((0,main.parse)(await project.read("package.json")) ?? {});
    const usable = (name) => {
        const script = manifest.scripts?.[name];
        return typeof script === "string" && script.trim() !== "" && !NEVER_PASSES.test(script);
    };
    const { manager, setup } = packageManager(project, manifest.packageManager);
    const names = SCRIPTS.flatMap((spellings) => spellings.find(usable) ?? []);
    // `bun test` is Bun's own runner, and not the script.
    const gates = names.map((name) => `${manager} ${name === "test" && manager !== "bun" ? "" : "run "}${name}`);
    return { gates, setup };
}
async function make(project) {
    const rules = (await project.read("GNUmakefile", "makefile", "Makefile")).matchAll(/^([^\s:=#][^:=#\n]*)::?(?![:=])/gm);
    const targets = new Set([...rules].flatMap(([, names = ""]) => names.trim().split(/\s+/)));
    const wanted = [["lint"], ["test", "tests", "check"]];
    return wanted.flatMap((names) => names.find((name) => targets.has(name)) ?? []).map((name) => `make ${name}`);
}
function cargo(project) {
    return project.has("Cargo.toml") ? { gates: ["cargo test"] } : undefined;
}
function go(project) {
    return project.has("go.mod") ? { gates: ["go vet ./...", "go test ./..."] } : undefined;
}
async function python(project) {
    const manifests = ["pyproject.toml", "setup.cfg", "setup.py", "tox.ini", "requirements.txt", "requirements-dev.txt"];
    const config = (await Promise.all(manifests.map((name) => project.read(name)))).join("\n");
    const isTest = (name) => /^(?:test.*|.*_test)\.py$/.test(name);
    const folders = await Promise.all([".", "tests", "test"].map(async (name) => ((await project.folder(name)).names.some(isTest) ? [name] : [])));
    const [testsIn] = folders.flat();
    const pytest = /\bpytest\b/.test(config) || project.has("pytest.ini", "conftest.py");
    if (!project.has(...manifests) && !pytest && testsIn === undefined)
        return undefined;
    const { run, setup } = pythonRunner(project);
    const ruff = /^\[tool\.ruff\b/m.test(config) || project.has("ruff.toml", ".ruff.toml");
    const unittest = testsIn === undefined ? [] : [`unittest discover${testsIn === "." ? "" : ` -s ${testsIn}`}`];
    const modules = [...(ruff ? ["ruff check ."] : []), ...(pytest ? ["pytest"] : unittest)];
    return { gates: modules.map((module) => `${run} -m ${module}`), setup };
}
function packageManager(project, declared) {
    const locks = {
        pnpm: ["pnpm-lock.yaml"],
        yarn: ["yarn.lock"],
        bun: ["bun.lock", "bun.lockb"],
        npm: ["package-lock.json", "npm-shrinkwrap.json"],
    };
    const named = typeof declared === "string" ? declared.split("@")[0] : undefined;
    const entries = Object.entries(locks);
    const [manager, files] = entries.find(([name]) => name === named) ??
        entries.find(([, names]) => project.has(...names)) ?? ["npm", []];
    if (!project.has(...files))
        return { manager, setup: manager === "npm" ? "npm install --no-package-lock" : `${manager} install` };
    if (manager === "npm")
        return { manager, setup: "npm ci" };
    const modernYarn = manager === "yarn" && project.has(".yarnrc.yml");
    return { manager, setup: `${manager} install ${modernYarn ? "--immutable" : "--frozen-lockfile"}` };
}
function pythonRunner(project) {
    if (project.has("uv.lock"))
        return { run: "uv run python", setup: "uv sync --frozen" };
    if (project.has("poetry.lock"))
        return { run: "poetry run python", setup: "poetry install" };
    const lists = ["requirements.txt", "requirements-dev.txt"].filter((name) => project.has(name));
    const wanted = lists.length > 0 ? lists.map((name) => `-r ${name}`) : project.has("pyproject.toml", "setup.py") ? ["-e ."] : [];
    return { run: "python3", setup: wanted.length > 0 ? `python3 -m pip install --user ${wanted.join(" ")}` : undefined };
}

;// CONCATENATED MODULE: ./src/cli/getting-started/gates.ts


/** The commands that the project in `dir` is probably checked with. Nothing is run to find out. */
async function proposeGates(dir) {
    return (await proposeChecks(dir)).gates;
}
/** The gates, and the command that prepares a fresh checkout for them. */
async function proposeChecks(dir) {
    const project = await (0,getting_started_project/* openProject */.U)(dir);
    const [scripts, targets] = [await node(project), await make(project)];
    const compiled = [cargo(project), go(project), await python(project)];
    const guessed = compiled.flatMap((proposal) => proposal?.gates ?? []);
    const written = scripts?.gates ?? [];
    // What the project's authors wrote down beats a guess, and a Makefile's tests usually run the others.
    const makeTests = targets.some((target) => target !== "make lint");
    const scriptsSuffice = written.some((gate) => gate.endsWith(" test")) && guessed.length === 0;
    const gates = scriptsSuffice ? written : [...written, ...targets, ...(makeTests ? [] : guessed)];
    const setup = [scripts, ...compiled].flatMap((proposal) => proposal?.setup ?? []).join(" && ");
    return { gates, setup: setup || undefined };
}


/***/ }),

/***/ 5551:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   init: () => (/* binding */ init)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _agents_find_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9215);
/* harmony import */ var _agents_table_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6396);
/* harmony import */ var _loop_errors_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(6215);
/* harmony import */ var _settings_catalogue_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7056);
/* harmony import */ var _settings_settings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7100);
/* harmony import */ var _settings_values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(535);
/* harmony import */ var _text_decode_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(4261);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5377);
/* harmony import */ var _print_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9381);
/* harmony import */ var _gates_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3605);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6000);
/* harmony import */ var _templates_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(7470);
/* harmony import */ var _workflows_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(335);















const WORKFLOW = ".github/workflows/ralph.yml";
const TEMPLATE = ".github/ISSUE_TEMPLATE/ralph.md";
/** By the program that a gate or setup starts with. */
const INSTALLS = {
    pnpm: "corepack enable",
    yarn: "corepack enable",
    bun: "npm install --global bun # zizmor: ignore[adhoc-packages] the package manager itself",
    uv: "pipx install uv",
    poetry: "pipx install poetry",
};
async function init(options) {
    const top = (0,_project_js__WEBPACK_IMPORTED_MODULE_10__/* .repositoryTop */ .K)(process.cwd());
    const workflows = await (0,_workflows_js__WEBPACK_IMPORTED_MODULE_12__/* .readWorkflows */ .L)(await (0,_project_js__WEBPACK_IMPORTED_MODULE_10__/* .openProject */ .U)(top));
    const blanks = await fillIn(top, workflows, options);
    // Two workflows would start two runners for every event.
    const other = workflows.find(({ ralph, path }) => ralph && path !== WORKFLOW);
    const wrote = other && !options.force
        ? tell(`Kept ${other.path}, which already runs Ralph. Add --force to write ${WORKFLOW} as well.`, false)
        : write(top, { path: WORKFLOW, text: (0,_templates_js__WEBPACK_IMPORTED_MODULE_11__/* .workflowText */ .LS)(blanks) }, options);
    write(top, { path: TEMPLATE, text: _templates_js__WEBPACK_IMPORTED_MODULE_11__/* .ISSUE_TEMPLATE */ .Xm }, options);
    if (wrote)
        (0,_print_js__WEBPACK_IMPORTED_MODULE_8__/* .print */ .yy)(["", "Next:", ...nextSteps(blanks).map((step, index) => `  ${index + 1}. ${step}`)]);
}
async function fillIn(top, workflows, options) {
    const action = options.action ?? workflows.find(({ ralph }) => ralph)?.ralph?.uses ?? _templates_js__WEBPACK_IMPORTED_MODULE_11__/* .PLACEHOLDER_ACTION */ .pW;
    if (!/^(?:[\w.-]+(?:\/[\w.-]+)+@[\w./-]+|\.\/[\w./-]*)$/.test(action)) {
        throw new _loop_errors_js__WEBPACK_IMPORTED_MODULE_13__/* .UsageError */ .eb(`--action takes OWNER/REPOSITORY@REF, such as ${_templates_js__WEBPACK_IMPORTED_MODULE_11__/* .PLACEHOLDER_ACTION */ .pW}.`);
    }
    // Variables describe this terminal, and not what the repository's workflow should do.
    const source = (0,_flags_js__WEBPACK_IMPORTED_MODULE_7__/* .settingsSource */ .dU)(options, {});
    const { workers, reviewers, label, ...given } = (0,_settings_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .readSettings */ .s)(source, _agents_table_js__WEBPACK_IMPORTED_MODULE_3__/* .AGENT_FACTS */ .wi);
    if (given.gates.some((gate) => /[\r\n]/.test(gate))) {
        throw new _loop_errors_js__WEBPACK_IMPORTED_MODULE_13__/* .UsageError */ .eb("In a workflow each gate is one line. Join the commands with &&, or repeat --gate.");
    }
    if (JSON.stringify(options).includes("${{")) {
        throw new _loop_errors_js__WEBPACK_IMPORTED_MODULE_13__/* .UsageError */ .eb("The runner would take ${{ for an expression. Leave it out, and edit the workflow afterwards.");
    }
    const proposed = await (0,_gates_js__WEBPACK_IMPORTED_MODULE_9__/* .proposeChecks */ .S)(top);
    const gates = source("gates") === undefined ? proposed.gates : given.gates;
    const setup = [(source("setup") === undefined ? proposed.setup : given.setup) ?? []].flat();
    const programs = [...setup, ...gates].flatMap((line) => line.split("&&").map((part) => part.trim().split(" ")[0]));
    const agents = (role) => (source(role) ? new _settings_values_js__WEBPACK_IMPORTED_MODULE_6__/* .Values */ .JL(source).list(role) : []);
    const keys = [...workers, ...reviewers].map((spec) => (0,_agents_find_js__WEBPACK_IMPORTED_MODULE_2__/* .findKey */ .Tj)(spec, {}));
    return {
        action,
        label,
        ci: [...new Set(workflows.filter(({ isCi }) => isCi).map(({ name }) => name))],
        installs: [...new Set(Object.entries(INSTALLS).flatMap(([name, line]) => (programs.includes(name) ? [line] : [])))],
        inputs: {
            ...{ worker: agents("worker"), reviewer: agents("reviewer"), setup, gates },
            label: label === _settings_catalogue_js__WEBPACK_IMPORTED_MODULE_4__/* .CATALOGUE */ .y.label.default ? [] : [label],
        },
        keys: [...new Set(keys.flatMap((key) => (key.status === "missing" ? [key.variable] : [])))],
    };
}
/** Returns whether the file was written. */
function write(top, { path, text }, { force }) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(top, path);
    try {
        const found = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file, { throwIfNoEntry: false });
        if (found?.isFile() && (0,_text_decode_js__WEBPACK_IMPORTED_MODULE_14__/* .decodeText */ .g7)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file)) === text)
            return tell(`${path} is up to date.`, false);
        if (found && !force)
            return tell(`Kept ${path}, which already exists. Add --force to replace it.`, false);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
        // Removed first, so that a link is replaced and not followed.
        if (found)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, text, { flag: "wx" });
        return tell(`${found ? "Replaced" : "Wrote"} ${path}`, true);
    }
    catch (error) {
        throw new _loop_errors_js__WEBPACK_IMPORTED_MODULE_13__/* .RalphError */ .A4(`Ralph cannot write ${path}: ${(0,_loop_errors_js__WEBPACK_IMPORTED_MODULE_13__/* .messageOf */ .bD)(error)}. Mend that, and run \`ralph init\` again.`);
    }
}
function tell(line, wrote) {
    (0,_print_js__WEBPACK_IMPORTED_MODULE_8__/* .print */ .yy)([line]);
    return wrote;
}
function nextSteps({ action, ci, inputs, keys, label }) {
    const gates = inputs.gates ?? [];
    return [
        action === _templates_js__WEBPACK_IMPORTED_MODULE_11__/* .PLACEHOLDER_ACTION */ .pW && `In the workflow, replace ${action} with your copy of Ralph and a tag or commit.`,
        gates.length > 0
            ? `Check that the gates are right: ${gates.join("; ")}`
            : "No gates were found. Set `gates` in the workflow to the project's test and lint commands.",
        ci.length === 0 &&
            "No CI for pull requests was found, and Ralph does not merge without. Add some and name it under `workflow_run`, or set `require-ci: false`.",
        ...keys.map((key) => `Store the model's key: gh secret set ${key}`),
        "Store a personal access token, or a person must approve each CI run: gh secret set RALPH_TOKEN",
        "Push the files to the default branch, and run `ralph doctor`.",
        `Give an issue the label \`${label}\`.`,
    ].filter((step) => step !== false);
}


/***/ }),

/***/ 6000:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ repositoryTop),
/* harmony export */   U: () => (/* binding */ openProject)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _text_decode_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4261);




const MAX_BYTES = 1_000_000;
async function openProject(dir) {
    const names = (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(dir).catch(() => [])).sort();
    return {
        names,
        has: (...wanted) => wanted.some((name) => names.includes(name)),
        async read(...wanted) {
            const name = wanted.find((candidate) => names.includes(candidate));
            return name === undefined ? "" : readText((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dir, name)).catch(() => "");
        },
        folder: (name) => openProject((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dir, name)),
    };
}
async function readText(path) {
    const found = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(path);
    return found.isFile() && found.size <= MAX_BYTES ? (0,_text_decode_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g7)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(path)) : "";
}
/** The top of the repository that `dir` is in, since GitHub reads `.github` only there. Outside one, `dir` itself. */
function repositoryTop(dir) {
    for (let folder = dir;; folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder)) {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, ".git")))
            return folder;
        if (folder === (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder))
            return dir;
    }
}


/***/ }),

/***/ 7470:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LS: () => (/* binding */ workflowText),
/* harmony export */   Xm: () => (/* binding */ ISSUE_TEMPLATE),
/* harmony export */   pW: () => (/* binding */ PLACEHOLDER_ACTION)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _workflows_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(335);


const PLACEHOLDER_ACTION = "your-org/ralph@v1";
/** A test holds this to examples/ralph.yml. */
function workflowText({ action, label, ci, installs, inputs, keys }) {
    const names = (ci.length > 0 ? ci : ["CI"]).map((name) => /^CI$/.test(name) ? name : JSON.stringify((0,_workflows_js__WEBPACK_IMPORTED_MODULE_1__/* .asPattern */ .x)(name)));
    const filter = `!github.event.issue || github.event.label.name == '${label.replaceAll("'", "''")}' || startsWith(github.event.comment.body, '/ralph')`;
    const unpinned = /@[0-9a-f]{40}$/.test(action)
        ? ""
        : " # zizmor: ignore[unpinned-uses] your own copy of this repository";
    const lines = [
        "name: Ralph",
        "on: # zizmor: ignore[dangerous-triggers] workflow_run only wakes a run that a writer started",
        "  issues: { types: [labeled] }",
        "  issue_comment: { types: [created] }",
        `  workflow_run: { types: [completed], workflows: [${names.join(", ")}], branches: ["ralph/**"] } # your CI's name`,
        '  schedule: [{ cron: "17 * * * *" }]',
        "  workflow_dispatch:",
        "jobs:",
        "  ralph: # zizmor: ignore[secrets-outside-env] free private repositories have no environments",
        ...entry(4, "if", `\${{ ${filter} }}`),
        "    runs-on: ubuntu-latest",
        "    permissions: { contents: write, issues: write, pull-requests: write, actions: write, checks: read, statuses: read }",
        "    steps:",
        "      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2",
        "        with: { persist-credentials: false }",
        ...installs.map((command) => `      - run: ${command}`),
        `      - uses: ${action}${unpinned}`,
        "        with:",
        "          github-token: ${{ secrets.RALPH_TOKEN || github.token }}",
        ...Object.entries(inputs).flatMap(([name, items]) => (items.length > 0 ? entry(10, name, items.join("\n")) : [])),
        ...(keys.length > 0 ? ["        env:", ...keys.map((key) => `          ${key}: \${{ secrets.${key} }}`)] : []),
    ];
    return `${lines.join("\n")}\n`;
}
/** It sets no label: a template would apply one for anybody, and Ralph heeds only a writer's. */
const ISSUE_TEMPLATE = `---
name: Task for Ralph
about: A change that an agent can make and a reviewer can check
---

## What should change

<!-- What happens now, what should happen instead, and where. Ralph does not read comments such as this one. -->

## Acceptance criteria

<!-- One checkable statement a box, such as: \`parse("")\` returns an empty list, and a test shows it. -->

- [ ] First criterion
- [ ] Second criterion

## Out of scope

<!-- What must stay as it is, and when the worker should give up and say why. -->
`;
function entry(indent, key, value) {
    const lines = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)({ [key]: value }, { lineWidth: 0, version: "1.1" }).split("\n");
    return lines.slice(0, -1).map((line) => " ".repeat(indent) + line);
}


/***/ }),

/***/ 335:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ readWorkflows),
/* harmony export */   x: () => (/* binding */ asPattern)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);


async function readWorkflows(project) {
    const folder = await (await project.folder(".github")).folder("workflows");
    const names = folder.names.filter((name) => /\.ya?ml$/.test(name));
    return Promise.all(names.map(async (name) => describe(`.github/workflows/${name}`, parsed(await folder.read(name)))));
}
/** `workflow_run` reads each name as a pattern, in which these characters have a meaning. */
function asPattern(name) {
    return name.replace(/[\\*?+![\]]/g, "\\$&");
}
function describe(path, workflow) {
    const on = isFields(workflow.on) ? workflow.on : Object.fromEntries(texts(workflow.on).map((name) => [name, {}]));
    const jobs = Object.values(fields(workflow.jobs)).map(fields);
    const [ralph] = jobs.flatMap((job) => [job.steps]
        .flat()
        .map(fields)
        .filter(runsRalph)
        .map((step) => ({
        uses: texts(step.uses).join(),
        inputs: Object.fromEntries(Object.entries(fields(step.with)).map(([key, value]) => [key, texts(value).join()])),
        permissions: job.permissions ?? workflow.permissions,
        wokenBy: texts(fields(on.workflow_run).workflows),
    })));
    const types = "pull_request" in on ? texts(fields(on.pull_request).types ?? "synchronize") : [];
    const onPulls = types.some((type) => ["opened", "synchronize", "ready_for_review"].includes(type));
    const skipsDrafts = jobs.some((job) => /pull_request\.draft\b/.test(texts(job.if).join()));
    return {
        path,
        ralph,
        name: texts(workflow.name).join().trim() || path,
        unreadable: jobs.length === 0,
        isCi: !ralph && (onPulls || ("push" in on && coversRalphsBranches(fields(on.push)))),
        missesReady: onPulls && skipsDrafts && !types.includes("ready_for_review"),
    };
}
function runsRalph(step) {
    const inputs = fields(step.with);
    return /^[^/]+\/[^/@]*ralph[^/@]*@/i.test(texts(step.uses).join()) || "gates" in inputs || "worker" in inputs;
}
function coversRalphsBranches(push) {
    const matches = (glob) => glob !== "" && picomatch__WEBPACK_IMPORTED_MODULE_1___default().isMatch("ralph/issue-1", glob);
    if (push.branches !== undefined) {
        const last = texts(push.branches).findLast((glob) => matches(glob.replace(/^!/, "")));
        return last !== undefined && !last.startsWith("!");
    }
    if (push["branches-ignore"] !== undefined)
        return !texts(push["branches-ignore"]).some(matches);
    return push.tags === undefined && push["tags-ignore"] === undefined;
}
function parsed(text) {
    try {
        return fields((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text, { logLevel: "error" }));
    }
    catch {
        return {};
    }
}
function isFields(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value);
}
function fields(value) {
    return isFields(value) ? value : {};
}
/** A scalar, or a list of them. */
function texts(value) {
    return [value]
        .flat()
        .filter((item) => ["string", "number", "boolean"].includes(typeof item))
        .map(String);
}


/***/ }),

/***/ 9381:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HJ: () => (/* binding */ localTime),
/* harmony export */   Q2: () => (/* binding */ printJson),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   yy: () => (/* binding */ print)
/* harmony export */ });
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6657);

/** Lines for a person. They may hold an agent's words, so nothing in them can steer the terminal. */
function print(lines) {
    if (lines.length > 0)
        process.stdout.write(`${(0,_output_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(lines.join("\n"), (0,_output_js__WEBPACK_IMPORTED_MODULE_0__/* .maskFor */ .Ah)(process.env))}\n`);
}
/** One value a line. Each text is masked by itself, so that the JSON stays whole. */
function printJson(values) {
    const mask = (0,_output_js__WEBPACK_IMPORTED_MODULE_0__/* .maskFor */ .Ah)(process.env);
    const masked = (_key, value) => (typeof value === "string" ? mask(value) : value);
    process.stdout.write(values.map((value) => (0,_output_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonLine */ .rF)(JSON.parse(JSON.stringify(value, masked)))).join(""));
}
/** Rows as columns that line up. */
function table(rows) {
    const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
    return rows.map((row) => row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join("  ")
        .trimEnd());
}
/** In the person's own time zone. */
function localTime(at) {
    const time = new Date(at);
    const shifted = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
    return shifted.toISOString().slice(0, 19).replace("T", " ");
}


/***/ }),

/***/ 6796:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CI: () => (/* binding */ RULES_FILES),
/* harmony export */   rB: () => (/* binding */ isProtectedByDefault),
/* harmony export */   sL: () => (/* binding */ isAgentFile),
/* harmony export */   tx: () => (/* binding */ DOTENV)
/* harmony export */ });
const AGENT_FILES = new Set([
    "agent.md",
    "agents.md",
    "agents.override.md",
    "claude.md",
    "claude.local.md",
    "copilot-instructions.md",
    "gemini.md",
    "opencode.json",
    "opencode.jsonc",
    "qwen.md",
    ".cursorignore",
    ".cursorrules",
    ".geminiignore",
    ".goosehints",
    ".gooseignore",
    ".mcp.json",
    ".qwenignore",
]);
const AGENT_FOLDER = /(^|\/)\.(agents|claude|codex|copilot|cursor|factory|gemini|goose|opencode|qwen)(\/|$)/;
const COPILOT_FOLDER = /(^|\/)\.github\/(agents|copilot|hooks|instructions|prompts|skills|mcp\.json)(\/|$)/;
const GOOSE_STATE = /^\.goose\/ralph(\/|$)/;
/** Some CLIs take settings, even a system prompt, from here. To the others it is the project's own file. */
const DOTENV = ".env";
/** Where a team keeps its own rules for each role. They are read from the base. */
const RULES_FILES = { worker: ".ralph/worker.md", reviewer: ".ralph/reviewer.md" };
/** Whether an agent CLI, or Ralph, takes instructions or configuration from this path. */
function isAgentFile(path) {
    const lower = path.toLowerCase();
    if (GOOSE_STATE.test(lower))
        return false;
    return (AGENT_FILES.has(fileName(lower)) ||
        AGENT_FOLDER.test(lower) ||
        COPILOT_FOLDER.test(lower) ||
        Object.values(RULES_FILES).includes(lower));
}
/** The paths whose change always leaves the merge to a person. */
function isProtectedByDefault(path) {
    const lower = path.toLowerCase();
    return (lower === ".github" ||
        lower.startsWith(".github/") ||
        ["codeowners", ".gitattributes"].includes(fileName(lower)) ||
        isAgentFile(lower));
}
function fileName(path) {
    return path.slice(path.lastIndexOf("/") + 1);
}


/***/ }),

/***/ 3703:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ readAgents),
/* harmony export */   D: () => (/* binding */ names)
/* harmony export */ });
/* harmony import */ var string_argv__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8579);
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(535);



function readAgents(values, role, known) {
    const specs = values.list(role).map((line) => parseSpec(line, role, known));
    if (specs.length === 0)
        (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .refuse */ .TR)(role, values.text(role) ?? "", "one agent a line");
    const extras = values.list("agent-args").map((line) => parseExtra(line, known));
    return specs.map((spec) => ({
        ...spec,
        args: extras.filter(({ agent }) => names(agent, spec)).flatMap(({ args }) => args),
    }));
}
/** Whether `claude` or `claude:opus`, in a line of another setting, means this agent. */
function names(agent, { id, name }) {
    return [id.toLowerCase(), name].includes(agent.toLowerCase());
}
function parseSpec(line, role, known) {
    const colon = line.indexOf(":");
    const name = (colon < 0 ? line : line.slice(0, colon)).trim().toLowerCase();
    const rest = colon < 0 ? undefined : line.slice(colon + 1).trim();
    if (name === "command" && rest)
        return { id: `command:${(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(rest).slice(0, 6)}`, name, command: rest, args: [] };
    const isModel = rest === undefined || /^[\w@][\w@.:/[\]+=-]{0,199}$/.test(rest);
    if (name === "command" || !Object.hasOwn(known, name) || !isModel) {
        const choices = Object.keys(known).filter((choice) => choice !== "command");
        (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .refuse */ .TR)(role, line, `NAME, NAME:MODEL or command:SHELL LINE, where NAME is one of ${choices.join(", ")}`);
    }
    return { id: rest ? `${name}:${rest}` : name, name, model: rest, args: [] };
}
function parseExtra(line, known) {
    const [first = "", ...args] = (0,string_argv__WEBPACK_IMPORTED_MODULE_2__/* .parseArgsStringToArgv */ .R)(line);
    const agent = first.replace(/:$/, "");
    const [name = ""] = agent.toLowerCase().split(":");
    const unclosed = /["']/.test(line.replace(/"[^"]*"|'[^']*'/g, ""));
    if (unclosed || !Object.hasOwn(known, name) || name === "command" || args.length === 0) {
        (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .refuse */ .TR)("agent-args", line, 'an agent and then its arguments, with every quote closed, such as "claude --max-turns 40"');
    }
    // `--flag="two words"` keeps its quotes in the split, as it would not in a shell.
    return { agent, args: args.map((arg) => arg.replace(/^(-[\w-]+=)(["'])(.*)\2$/, "$1$3")) };
}


/***/ }),

/***/ 9627:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RP: () => (/* binding */ readPrices),
/* harmony export */   hf: () => (/* binding */ requireCountable),
/* harmony export */   xx: () => (/* binding */ priceOf)
/* harmony export */ });
/* harmony import */ var _loop_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6215);
/* harmony import */ var _agents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3703);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(535);



function readPrices(values, known) {
    return values.list("prices").map((line) => {
        const [agent = "", ...figures] = line.split(/\s+/);
        const [input, output, cached] = figures.map(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .parseDollars */ .pJ);
        const isAgent = Object.hasOwn(known, agent.toLowerCase().split(":")[0] ?? "");
        if (!isAgent || input === undefined || output === undefined || figures.length !== (cached === undefined ? 2 : 3)) {
            (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .refuse */ .TR)("prices", line, 'an agent, then dollars for a million input and output tokens, such as "codex 1.25 10"');
        }
        return { agent: agent.replace(/:$/, ""), input, output, cached };
    });
}
/** A line for the agent with its model wins over one for the agent alone. */
function priceOf(spec, prices) {
    const fitting = prices.filter(({ agent }) => (0,_agents_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .D)(agent, spec));
    return fitting.find(({ agent }) => agent.includes(":")) ?? fitting[0];
}
/** A limit that cannot be counted would only look like one. */
function requireCountable(limit, specs, prices, known) {
    for (const spec of specs) {
        const reports = known[spec.name]?.reports;
        if (reports === "nothing") {
            throw new _loop_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`The setting ${limit} cannot be kept: a ${spec.name} agent reports neither cost nor tokens. Remove it, and limit the run with max-iterations or max-duration.`);
        }
        if (reports === "tokens" && !priceOf(spec, prices)) {
            throw new _loop_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`The setting ${limit} cannot be kept: ${spec.id} reports tokens but no cost. Give its price in the setting prices, such as "${spec.id} 1.25 10" (dollars for a million input and output tokens).`);
        }
    }
}


/***/ }),

/***/ 9196:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ scriptsOf),
/* harmony export */   V: () => (/* binding */ reviewerFiles)
/* harmony export */ });
/* harmony import */ var _loop_protected_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6796);
/* harmony import */ var _tasks_tests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1111);


const READS_DOTENV = ["gemini", "qwen"];
/** The project's files that make this reviewer what it is, beside the instruction files that every agent has. */
function reviewerFiles(spec) {
    return READS_DOTENV.includes(spec.name) ? [_loop_protected_js__WEBPACK_IMPORTED_MODULE_0__/* .DOTENV */ .tx] : scriptsOf(spec);
}
/** A `command:` agent's own script. In a longer shell line, a script may as well be the work that is under test. */
function scriptsOf({ command }) {
    return command && !/[;&|\n]|\$\(/.test(command) ? (0,_tasks_tests_js__WEBPACK_IMPORTED_MODULE_1__/* .filesRunBy */ .Mj)(command) : [];
}


/***/ }),

/***/ 7100:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ warningsOf),
/* harmony export */   s: () => (/* binding */ readSettings)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_8___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_8__);
/* harmony import */ var _loop_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6215);
/* harmony import */ var _loop_protected_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6796);
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(11);
/* harmony import */ var _agents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3703);
/* harmony import */ var _prices_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9627);
/* harmony import */ var _refs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3003);
/* harmony import */ var _reviewer_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9196);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(535);









/** Reads and checks every setting at once, so that a wrong one is refused before anything is spent. */
function readSettings(source, known) {
    const values = new _values_js__WEBPACK_IMPORTED_MODULE_5__/* .Values */ .JL(source);
    const gates = values.list("gates");
    const reviewers = (0,_agents_js__WEBPACK_IMPORTED_MODULE_1__/* .readAgents */ .$)(values, "reviewer", known);
    const settings = {
        workers: (0,_agents_js__WEBPACK_IMPORTED_MODULE_1__/* .readAgents */ .$)(values, "worker", known),
        reviewers,
        approvals: values.count("approvals", 1) ?? 1,
        gates,
        gatesKey: (0,_text_digest_js__WEBPACK_IMPORTED_MODULE_6__/* .digest */ .b)(gates.join("\n")),
        setup: values.text("setup"),
        crossExamine: values.flag("cross-examine"),
        minScore: values.count("min-score", 0, 100),
        teamRules: { worker: values.text("worker-rules"), reviewer: values.text("reviewer-rules") },
        reviewEmpty: "never",
        howToResume: "comment `/ralph resume`",
        maxIterations: values.count("max-iterations", 1) ?? 0,
        maxCost: values.dollars("max-cost"),
        maxDuration: values.duration("max-duration"),
        maxCallsPerHour: values.count("max-calls-per-hour", 0) || undefined,
        prices: (0,_prices_js__WEBPACK_IMPORTED_MODULE_2__/* .readPrices */ .RP)(values, known),
        workTimeout: values.duration("work-timeout") ?? 0,
        reviewTimeout: values.duration("review-timeout") ?? 0,
        gateTimeout: values.duration("gate-timeout") ?? 0,
        sandbox: values.choice("sandbox", ["required", "auto", "off"]),
        writablePaths: values.list("writable-paths"),
        agentEnv: variableNames(values, "agent-env"),
        gateEnv: variableNames(values, "gate-env"),
        label: values.text("label") ?? "",
        baseBranch: (0,_refs_js__WEBPACK_IMPORTED_MODULE_3__/* .readBaseBranch */ .AL)(values),
        merge: values.choice("merge", ["squash", "merge", "rebase", "none"]),
        ciWait: values.duration("ci-wait", { mayBeZero: true }) ?? 0,
        ciSettle: values.duration("ci-settle", { mayBeZero: true }) ?? 0,
        requireCi: values.flag("require-ci"),
        protects: protecting(values.list("protected-paths"), reviewers.flatMap(_reviewer_files_js__WEBPACK_IMPORTED_MODULE_4__/* .scriptsOf */ .S)),
        jobTime: values.duration("job-time") ?? 0,
        journalRefs: (0,_refs_js__WEBPACK_IMPORTED_MODULE_3__/* .readJournalRefs */ ["if"])(values),
        issue: values.count("issue", 1),
        maxIssues: values.count("max-issues", 0) ?? 0,
        maxTotalCost: values.dollars("max-total-cost"),
        maxTotalDuration: values.duration("max-total-duration"),
        mode: values.choice("mode", ["run", "list"]),
        task: values.text("task"),
        taskFile: repositoryPath(values, "task-file"),
        plan: repositoryPath(values, "plan"),
        maxPrs: values.count("max-prs", 1) ?? 0,
    };
    checkTogether(settings, known);
    return settings;
}
/** What is allowed, and probably a mistake. */
function warningsOf({ gates, workers, reviewers }) {
    const warnings = [];
    if (gates.length === 0) {
        warnings.push("No gates are set, so nothing checks the work before the reviewer does. Set gates to the project's test and lint commands.");
    }
    const model = ({ id, model }) => model?.split("/").at(-1) ?? id;
    const alone = workers.find((worker) => reviewers.every((reviewer) => model(reviewer) === model(worker)));
    if (alone) {
        warnings.push(`The same model (${alone.id}) is both worker and reviewer, and is likely to miss its own mistakes. Set reviewer to another.`);
    }
    return warnings;
}
function checkTogether(settings, known) {
    const { workers, reviewers, approvals, prices } = settings;
    const different = new Set(reviewers.map(({ id }) => id)).size;
    if (approvals > different) {
        (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .refuse */ .TR)("approvals", String(approvals), `at most the number of different agents in reviewer, which is ${different}`);
    }
    if (settings.maxCost)
        (0,_prices_js__WEBPACK_IMPORTED_MODULE_2__/* .requireCountable */ .hf)("max-cost", [...workers, ...reviewers], prices, known);
    if (settings.maxTotalCost)
        (0,_prices_js__WEBPACK_IMPORTED_MODULE_2__/* .requireCountable */ .hf)("max-total-cost", [...workers, ...reviewers], prices, known);
    const work = { issue: settings.issue, task: settings.task, "task-file": settings.taskFile, plan: settings.plan };
    const given = Object.entries(work).flatMap(([name, value]) => (value === undefined ? [] : [name]));
    if (given.length > 1)
        throw new _loop_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb(`The settings ${given.join(" and ")} each say what to work on. Give only one.`);
}
/** Globs are read as in .gitignore: one without a slash matches at any depth, and a folder covers what is in it. */
function protecting(globs, files) {
    const patterns = globs.flatMap((glob) => {
        if (glob.startsWith("!"))
            (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .refuse */ .TR)("protected-paths", glob, "globs to add; nothing can be taken off the list");
        const bare = glob.replace(/\/$/, "");
        const pattern = bare.includes("/") ? bare.replace(/^\.?\//, "") : `**/${bare}`;
        return [pattern, `${pattern}/**`];
    });
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_8___default()(patterns, { dot: true, nocase: true });
    return (path) => (0,_loop_protected_js__WEBPACK_IMPORTED_MODULE_0__/* .isProtectedByDefault */ .rB)(path) || files.includes(path) || matches(path);
}
function variableNames(values, name) {
    const variables = values.list(name).flatMap((line) => line.split(/[\s,]+/).filter(Boolean));
    const wrong = variables.find((variable) => !/^[\w*?]+$/.test(variable));
    // What follows an equals sign is probably a secret, so it is not repeated.
    return wrong ? (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .refuse */ .TR)(name, wrong.replace(/=.*/, "=…"), "names or globs of variables, without values") : variables;
}
function repositoryPath(values, name) {
    const path = values.text(name)?.replace(/^\.\//, "");
    if (path && /^\/|(^|\/)\.\.(\/|$)|\n/.test(path))
        (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .refuse */ .TR)(name, path, "a path inside the repository, such as docs/plan.md");
    return path;
}


/***/ }),

/***/ 1111:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EH: () => (/* binding */ isGateConfig),
/* harmony export */   MQ: () => (/* binding */ isTestPath),
/* harmony export */   Mj: () => (/* binding */ filesRunBy)
/* harmony export */ });
const TEST_FOLDER = /(?:^|\/)(?:tests?|specs?|e2e|cypress|testdata|__tests__|__mocks__|__snapshots__|(?:unit|integration)[-_]?tests?|androidTest|[^/]+\.tests?)\//i;
const TEST_NAMES = [
    /[._-](?:tests?|spec|cy|e2e)(?:-d)?\.(?!(?:md|txt|json|ya?ml|toml)$)\w+$/i,
    /^(?:tests?\.|test[_-][^.]*\.)(?:[cm]?[jt]sx?|py|rb|rs|c|cc|cpp|sh|bash|lua|php|pl|r)$/i,
    /(?:[a-z0-9](?:Tests?|Spec|IT)|^Test[A-Z]\w*)\.(?:java|kt|scala|groovy|cs|fs|php|swift)$/,
    /^conftest\.py$|\.(?:bats|feature|snap)$/,
];
/** Prose under `spec/` or `test/` is not run. */
const DOCUMENT = /^(?:specs?|docs?)\/.*\.(?:md|rst|adoc)$|(?:^|\/)readme\.md$/i;
const CONFIG_NAMES = [
    /^(?:package(?:-lock)?\.json|npm-shrinkwrap\.json|yarn\.lock|pnpm-(?:lock|workspace)\.yaml|bun\.lockb?|bunfig\.toml)$/,
    /^(?:deno|biome|turbo|nx|[tj]sconfig(?:\.[\w.-]+)?)\.jsonc?$/,
    /^(?:jest|vitest|vite|ava|karma|playwright|cypress|eslint|prettier|stylelint|babel|webpack|rollup)\.(?:config|conf|setup|workspace)\./,
    /^\.(?:eslint|prettier|stylelint|mocha|nyc|c8|babel|swc|npm|coverage|pylint|shellcheck)(?:rc|ignore)(?:\.\w+)?$/,
    /^(?:pyproject\.toml|setup\.(?:py|cfg)|\.?(?:pytest|tox|mypy)\.ini|noxfile\.py|\.?ruff\.toml|\.flake8|pyrightconfig\.json)$/,
    /^(?:requirements[\w.-]*\.txt|pipfile(?:\.lock)?|(?:poetry|uv)\.lock|\.pre-commit-config\.yaml)$/,
    /^(?:go\.(?:mod|sum|work)|\.golangci\.\w+|cargo\.(?:toml|lock)|\.?(?:clippy|rustfmt|nextest)\.toml|rust-toolchain(?:\.toml)?)$/,
    /^(?:pom\.xml|(?:build|settings)\.gradle(?:\.kts)?|gradle\.properties|build\.sbt|checkstyle\.xml)$/,
    /^(?:gemfile(?:\.lock)?|rakefile|\.rspec|\.rubocop\.yml|composer\.(?:json|lock)|(?:phpunit\.xml|phpstan\.neon)(?:\.dist)?)$/,
    /^(?:(?:gnu)?makefile|justfile|taskfile\.ya?ml|cmakelists\.txt|meson\.build|build\.bazel|mix\.exs|pubspec\.yaml|package\.swift)$/,
    /\.(?:csproj|fsproj|sln|runsettings|gemspec|mk)$/,
];
const RUNNER = /^(?:(?:ba|z|da)?sh|node|tsx|ts-node|bun|deno|python[\d.]*|ruby|perl|php|pwsh|source|\.)$/;
/** To these, `-f` and its kin name a file to look at, not a configuration. */
const ONLY_LOOKS = /^(?:test|\[\[?|!|if|grep|cat|cmp|diff|wc|head|tail|rm|cp|mkdir)$/;
const CONFIG_FLAG = /^(?:-c|-f|-p|--config|--config-file|--rcfile|--project|--file)$/;
function isTestPath(path) {
    if (DOCUMENT.test(path))
        return false;
    return TEST_FOLDER.test(path) || TEST_NAMES.some((pattern) => pattern.test(nameOf(path)));
}
/** Whether a file decides what the gates check, so that changing it can pass them without mending anything. */
function isGateConfig(path, gates) {
    const name = nameOf(path).toLowerCase();
    return CONFIG_NAMES.some((pattern) => pattern.test(name)) || gates.flatMap(filesRunBy).includes(path);
}
function nameOf(path) {
    return path.slice(path.lastIndexOf("/") + 1);
}
/** The scripts that a shell line runs and the configuration it names; not the files that it only checks. */
function filesRunBy(gate) {
    let folder = "";
    return gate.split(/[;&|()\n]+/).flatMap((command) => {
        const words = (command.match(/"[^"]*"|'[^']*'|[^\s"']+/g) ?? [])
            .filter((word) => !/^[A-Z_]\w*=/.test(word))
            .flatMap((word) => word.replace(/^["']|["']$/g, "").split(/(?<=^--[\w-]{1,40})=/));
        if (words[0] === "cd")
            folder = `${folder}/${words[1] ?? ""}`;
        const takesConfig = !ONLY_LOOKS.test(words[0] ?? "");
        const named = words.filter((_, index) => index === 0 || (takesConfig && CONFIG_FLAG.test(words[index - 1] ?? "")));
        return [...named, ...scriptIn(words)].map((word) => resolve(`${folder}/${word}`));
    });
}
function scriptIn(words) {
    const runner = words.findIndex((word) => RUNNER.test(word));
    const after = runner < 0 ? [] : words.slice(runner + 1);
    const script = after.findIndex((word) => !word.startsWith("-") && word !== "run");
    const onlyChecksSyntax = after.slice(0, Math.max(script, 0)).some((word) => word === "--check" || word === "-n");
    return script < 0 || onlyChecksSyntax ? [] : after.slice(script, script + 1);
}
function resolve(path) {
    const parts = [];
    for (const part of path.split("/")) {
        if (part === "..")
            parts.pop();
        else if (part !== "." && part !== "")
            parts.push(part);
    }
    return parts.join("/");
}


/***/ }),

/***/ 11:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ digest)
/* harmony export */ });
/** Twelve hex digits that tell texts apart. It is no defence against someone who is looking for a collision. */
function digest(text) {
    return lane(text, 0x01000193) + lane(text, 0x5bd1e995);
}
function lane(text, multiplier) {
    let hash = 0x811c9dc5;
    for (let index = 0; index < text.length; index++) {
        hash = Math.imul(hash ^ text.charCodeAt(index), multiplier);
        hash ^= hash >>> 15;
    }
    return (Math.imul(hash, 0x85ebca6b) >>> 8).toString(16).padStart(6, "0");
}


/***/ }),

/***/ 9495:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ parseDuration),
/* harmony export */   a: () => (/* binding */ formatDuration)
/* harmony export */ });
const UNITS = [
    [/^(?:ms|msecs?|milliseconds?)$/, 1],
    [/^(?:s|secs?|seconds?)$/, 1000],
    [/^(?:m|mins?|minutes?)$/, 60_000],
    [/^(?:h|hrs?|hours?)$/, 3_600_000],
    [/^(?:d|days?)$/, 86_400_000],
];
/** Milliseconds in `90s`, `1h30m` or `1.5 H`. A bare number other than 0 is refused: its unit would be a guess. */
function parseDuration(text) {
    const written = text.trim().toLowerCase();
    if (/^0+(?:\.0+)?$/.test(written))
        return 0;
    const part = /(\d+(?:\.\d+)?|\.\d+)\s*([a-z]+)\s*/y;
    let total = 0;
    let previousUnit = Infinity;
    do {
        const [, amount, name = ""] = part.exec(written) ?? [];
        const unit = UNITS.find(([pattern]) => pattern.test(name))?.[1];
        if (unit === undefined || unit >= previousUnit)
            return undefined;
        total += Number(amount) * unit;
        previousUnit = unit;
    } while (part.lastIndex < written.length);
    return total <= Number.MAX_SAFE_INTEGER ? Math.round(total) : undefined;
}
/** The form that `parseDuration` reads, to the nearest second once past one. */
function formatDuration(ms) {
    if (!(ms >= 0.5))
        return "0s";
    if (ms < 999.5)
        return `${Math.round(ms)}ms`;
    const seconds = Math.round(ms / 1000);
    const parts = { h: Math.floor(seconds / 3600), m: Math.floor(seconds / 60) % 60, s: seconds % 60 };
    return Object.entries(parts)
        .map(([unit, amount]) => (amount > 0 ? `${amount}${unit}` : ""))
        .join("");
}


/***/ }),

/***/ 8579:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ parseArgsStringToArgv)
/* harmony export */ });
/* unused harmony export default */

function parseArgsStringToArgv(value, env, file) {
    const myArray = [];
    if (env) {
        myArray.push(env);
    }
    if (file) {
        myArray.push(file);
    }
    let current = "";
    let inQuote = null;
    let hasToken = false; // Track if we've started a token (for empty quotes)
    let i = 0;
    while (i < value.length) {
        const char = value[i];
        if (inQuote) {
            // Inside quotes - look for the closing quote
            if (char === inQuote) {
                // End of quoted section
                inQuote = null;
            }
            else {
                // Add character to current token (without the quotes)
                current += char;
            }
        }
        else {
            // Outside quotes
            if (char === '"' || char === "'") {
                // Start of quoted section - this means we have a token even if empty
                inQuote = char;
                hasToken = true;
            }
            else if (/\s/.test(char)) {
                // Whitespace - end current token if we have one
                if (hasToken) {
                    myArray.push(current);
                    current = "";
                    hasToken = false;
                }
            }
            else {
                // Regular character - add to current token
                current += char;
                hasToken = true;
            }
        }
        i++;
    }
    // Don't forget the last token
    if (hasToken) {
        myArray.push(current);
    }
    return myArray;
}


/***/ })

};
