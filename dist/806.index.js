export const id = 806;
export const ids = [806];
export const modules = {

/***/ 4827:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  iz: () => (/* binding */ GOOSE_STATE_DIR),
  e$: () => (/* binding */ STATE_DIR),
  Wj: () => (/* binding */ findFolder),
  mn: () => (/* binding */ openSnapshots),
  jq: () => (/* binding */ runningIn),
  kK: () => (/* binding */ withLock)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/git/git.ts + 2 modules
var git_git = __webpack_require__(2539);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: ./src/text/digest.ts
var digest = __webpack_require__(11);
;// CONCATENATED MODULE: ./src/journal/local-lock.ts




/**
 * The lock is a folder that holds one file, named for its process. A rename onto a folder succeeds only while that is
 * absent or empty, and a dead holder's file is removed by its own name, so no race can unseat a live holder.
 */
function takeLock(dir) {
    const name = nameOf(process.pid) ?? String(process.pid);
    const draft = `${dir}.${name}`;
    (0,external_node_fs_.mkdirSync)(draft, { recursive: true });
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(draft, name), "");
    try {
        while (!renamed(draft, dir)) {
            for (const holder of holders(dir)) {
                if (isAlive(holder))
                    return { heldBy: parseInt(holder) };
                (0,external_node_fs_.rmSync)((0,external_node_path_.join)(dir, holder), { recursive: true, force: true });
            }
        }
        return { release: () => (0,external_node_fs_.rmSync)((0,external_node_path_.join)(dir, name), { force: true }) };
    }
    finally {
        (0,external_node_fs_.rmSync)(draft, { recursive: true, force: true });
    }
}
/** The live process that holds the lock. */
function lockHolder(dir) {
    const holder = holders(dir).find(isAlive);
    return holder === undefined ? undefined : parseInt(holder);
}
function renamed(from, to) {
    try {
        (0,external_node_fs_.renameSync)(from, to);
        return true;
    }
    catch (error) {
        if (["ENOTEMPTY", "EEXIST"].includes(error.code ?? ""))
            return false;
        throw error;
    }
}
function holders(dir) {
    return (0,external_node_fs_.existsSync)(dir) ? (0,external_node_fs_.readdirSync)(dir) : [];
}
function isAlive(name) {
    const pid = parseInt(name);
    return pid > 0 && nameOf(pid) === name;
}
/** Process ids are used again, above all after a restart, so the name also says when the process began. */
function nameOf(pid) {
    try {
        const { state, began } = (0,external_node_fs_.existsSync)("/proc/self/stat") ? fromProc(pid) : fromPs(pid);
        return /^[ZX]/.test(state) ? undefined : `${pid}-${(0,digest/* digest */.b)(began).slice(0, 12)}`;
    }
    catch {
        return undefined;
    }
}
function fromProc(pid) {
    const stat = (0,external_node_fs_.readFileSync)(`/proc/${pid}/stat`, "utf8");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return { state: fields[0] ?? "", began: fields[19] ?? "" };
}
function fromPs(pid) {
    const options = { encoding: "utf8", env: { LC_ALL: "C", TZ: "UTC" } };
    const line = (0,external_node_child_process_.execFileSync)("/bin/ps", ["-o", "state=", "-o", "lstart=", "-p", String(pid)], options);
    const [state = "", ...began] = line.trim().split(/\s+/);
    return { state, began: began.join(" ") };
}

// EXTERNAL MODULE: ./src/loop/errors.ts
var errors = __webpack_require__(6215);
// EXTERNAL MODULE: ./src/process/search-paths.ts
var search_paths = __webpack_require__(1084);
;// CONCATENATED MODULE: ./src/cli/folder.ts








const STATE_DIR = ".ralph/run";
/** Where `ralph-loop` keeps the same files, because users' recipes name it. */
const GOOSE_STATE_DIR = ".goose/ralph";
/** Finds the folder's private directory. Nothing is created. */
function findFolder(dir = process.cwd(), env = process.env) {
    const workTree = (0,external_node_fs_.realpathSync)(dir);
    const name = `${(0,external_node_path_.basename)(workTree)
        .replace(/[^\w-]+/g, "_")
        .slice(0, 40)}-${(0,digest/* digest */.b)(workTree)}`;
    const places = stateHomes(env).map((home) => (0,external_node_path_.join)(home, name));
    const usable = places.filter(canWriteIn);
    const privateDir = usable.find((place) => (0,external_node_fs_.existsSync)(place)) ?? usable[0];
    if (!privateDir) {
        throw new errors/* RalphError */.A4("Ralph has nowhere to keep its journal. Set XDG_STATE_HOME to a folder that you can write.");
    }
    return {
        workTree,
        privateDir,
        journalFile: (0,external_node_path_.join)(privateDir, "journal.jsonl"),
        env,
        ownEnv: (0,search_paths/* withTrustedSearch */.C)(env, { workTree }),
    };
}
/** Does `action` as the only Ralph that may change the folder or its journal. */
async function withLock(folder, action) {
    (0,external_node_fs_.mkdirSync)(folder.privateDir, { recursive: true, mode: 0o700 });
    const lock = takeLock((0,external_node_path_.join)(folder.privateDir, "lock"));
    if ("heldBy" in lock) {
        throw new errors/* UsageError */.eb(`Ralph is already running in this folder (process ${lock.heldBy}). Wait for it, stop it with Ctrl-C, or instruct it with \`ralph steer\`.`);
    }
    try {
        return await action();
    }
    finally {
        lock.release();
    }
}
/** The process that is running in the folder now. */
function runningIn(folder) {
    return lockHolder((0,external_node_path_.join)(folder.privateDir, "lock"));
}
/** The folder's snapshots. Without the lock, use them only to read. */
async function openSnapshots({ workTree, privateDir, ownEnv: env }, stateDir = STATE_DIR) {
    const { openFolder } = await Promise.all(/* import() */[__webpack_require__.e(6), __webpack_require__.e(736), __webpack_require__.e(138)]).then(__webpack_require__.bind(__webpack_require__, 9339));
    const git = await (0,git_git/* openGit */.z)({ gitDir: (0,external_node_path_.join)(privateDir, "git"), env });
    return { git, workspace: await openFolder({ workTree, git, privateDir, stateDir, env }) };
}
function stateHomes(env) {
    const homes = [env.XDG_STATE_HOME, env.HOME && (0,external_node_path_.join)(env.HOME, ".local", "state")];
    const usual = homes.flatMap((home) => (home && (0,external_node_path_.isAbsolute)(home) ? [(0,external_node_path_.join)(home, "ralph")] : []));
    const shared = (0,external_node_path_.join)(env.TMPDIR || (0,external_node_os_.tmpdir)(), `ralph-state-${process.getuid?.() ?? "user"}`);
    return isAnotherUsers(shared) ? usual : [...usual, shared];
}
/** Anyone can make a folder in the temporary directory, and would then write Ralph's journal and git settings. */
function isAnotherUsers(path) {
    const stats = (0,external_node_fs_.existsSync)(path) ? (0,external_node_fs_.lstatSync)(path) : undefined;
    return stats !== undefined && (!stats.isDirectory() || stats.uid !== process.getuid?.());
}
function canWriteIn(path) {
    try {
        (0,external_node_fs_.accessSync)(`${path}/`, external_node_fs_.constants.W_OK | external_node_fs_.constants.X_OK);
        return true;
    }
    catch (error) {
        return error.code === "ENOENT" && path !== (0,external_node_path_.dirname)(path) && canWriteIn((0,external_node_path_.dirname)(path));
    }
}


/***/ }),

/***/ 154:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  doctor: () => (/* binding */ doctor)
});

// EXTERNAL MODULE: ./src/agents/table.ts + 13 modules
var table = __webpack_require__(6396);
// EXTERNAL MODULE: ./src/github/credentials.ts
var credentials = __webpack_require__(6037);
// EXTERNAL MODULE: ./src/github/errors.ts
var errors = __webpack_require__(3116);
// EXTERNAL MODULE: ./src/github/hub.ts
var github_hub = __webpack_require__(784);
// EXTERNAL MODULE: ./src/github/branch-rules.ts
var branch_rules = __webpack_require__(9070);
;// CONCATENATED MODULE: ./src/github/repository.ts


const repository_hidden = (0,errors/* absentOn */.hk)(403, 404);
/** It only reads. */
async function readRepository(hub, wanted) {
    const { rest, repo } = hub.api;
    const { data } = await rest.repos.get(repo);
    const base = wanted.baseBranch ?? data.default_branch;
    const login = await hub.accounts.me();
    const [writes, label, actions, branch, rules] = await Promise.all([
        hub.accounts.canWrite({ login }).catch(repository_hidden),
        rest.issues.getLabel({ ...repo, name: wanted.label }).catch(repository_hidden),
        rest.actions.getGithubActionsDefaultWorkflowPermissionsRepository(repo).catch(repository_hidden),
        rest.repos.getBranch({ ...repo, branch: base }).catch(repository_hidden),
        (0,branch_rules/* readBranchRules */.C)(hub, base),
    ]);
    const { forbidden, approvals, ...guards } = await readGuards(hub, base, branch?.data.protection?.enabled === true);
    const methods = { squash: data.allow_squash_merge, merge: data.allow_merge_commit, rebase: data.allow_rebase_merge };
    const allowed = Object.entries(methods).flatMap(([method, on]) => on !== false && !forbidden(method) ? [method] : []);
    return {
        ...{ ...rules, ...guards, base, login },
        name: data.full_name,
        // An installation is nobody's collaborator, but GitHub shows the merge settings only to a token that can write.
        writes: login.endsWith("[bot]") ? data.allow_squash_merge !== undefined : writes === true,
        archived: data.archived === true,
        hasIssues: data.has_issues !== false,
        hasLabel: label !== undefined,
        actionsMayOpenPulls: actions?.data.can_approve_pull_request_reviews,
        hasBase: branch !== undefined,
        hasChecks: branch !== undefined && (await hasChecks(hub, branch.data.commit.sha)),
        mergeMethods: data.allow_squash_merge === undefined && allowed.length === 3 ? undefined : allowed,
        approvals: rules.approvals > 0 ? Math.max(rules.approvals, approvals ?? 0) : approvals,
    };
}
/** Rulesets and classic protection together. Only an administrator can read the latter. */
async function readGuards({ api }, branch, hasClassic) {
    const listed = api.all((paging) => api.rest.repos.getBranchRules({ ...api.repo, branch, ...paging }));
    const rules = (await listed.catch(repository_hidden)) ?? [];
    const classic = hasClassic
        ? (await api.rest.repos.getBranchProtection({ ...api.repo, branch }).catch(repository_hidden))?.data
        : {};
    const has = (type) => rules.some((rule) => rule.type === type);
    const pulls = rules.flatMap((rule) => (rule.type === "pull_request" && rule.parameters ? [rule.parameters] : []));
    const reviews = classic?.required_pull_request_reviews;
    const linear = has("required_linear_history") || classic?.required_linear_history?.enabled === true;
    return {
        forbidden: (method) => (linear && method === "merge") ||
            pulls.some((rule) => rule.allowed_merge_methods?.every((one) => one !== method)),
        approvals: classic && (reviews?.required_approving_review_count ?? 0),
        codeOwners: pulls.some((rule) => rule.require_code_owner_review) || reviews?.require_code_owner_reviews === true,
        resolvedThreads: pulls.some((rule) => rule.required_review_thread_resolution) ||
            classic?.required_conversation_resolution?.enabled === true,
        signatures: has("required_signatures") || classic?.required_signatures?.enabled === true,
        restricted: has("update") || Boolean(classic?.restrictions) || classic?.lock_branch?.enabled === true,
    };
}
/** Actions' own checks are left out: Ralph's sweeps report on this commit too, and workflow files tell more. */
async function hasChecks({ api }, ref) {
    const [checks, statuses] = await Promise.all([
        api.rest.checks.listForRef({ ...api.repo, ref, per_page: 100 }).catch(repository_hidden),
        api.rest.repos.getCombinedStatusForRef({ ...api.repo, ref }).catch(repository_hidden),
    ]);
    return Boolean(statuses?.data.statuses.length || checks?.data.check_runs.some(({ app }) => app?.slug !== "github-actions"));
}

// EXTERNAL MODULE: ./src/loop/errors.ts
var loop_errors = __webpack_require__(6215);
// EXTERNAL MODULE: ./src/report/figures.ts
var figures = __webpack_require__(3831);
// EXTERNAL MODULE: ./src/settings/settings.ts
var settings_settings = __webpack_require__(7100);
// EXTERNAL MODULE: ./src/cli/flags.ts
var flags = __webpack_require__(5377);
// EXTERNAL MODULE: ./src/cli/github-access.ts
var github_access = __webpack_require__(8142);
// EXTERNAL MODULE: ./src/cli/print.ts
var print = __webpack_require__(9381);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/text/logs.ts
var logs = __webpack_require__(4856);
// EXTERNAL MODULE: ./src/wiring/tools.ts + 30 modules
var wiring_tools = __webpack_require__(5415);
// EXTERNAL MODULE: ./src/cli/folder.ts + 1 modules
var folder = __webpack_require__(4827);
// EXTERNAL MODULE: ./node_modules/execa/index.js + 131 modules
var execa = __webpack_require__(6993);
// EXTERNAL MODULE: ./src/agents/find.ts
var find = __webpack_require__(9215);
// EXTERNAL MODULE: ./src/process/sandbox.ts
var sandbox = __webpack_require__(3606);
// EXTERNAL MODULE: ./src/text/cap.ts
var cap = __webpack_require__(4891);
;// CONCATENATED MODULE: ./src/cli/getting-started/check.ts
function ok(text) {
    return { status: "ok", text };
}
function warning(text, cure) {
    return { status: "warning", text, cure };
}
function problem(text, cure) {
    return { status: "problem", text, cure };
}
/** For a message that is already a cause followed by its cure. */
function fromSentences(status, message) {
    const [, text = message, cure] = /^(.*?\.) ([A-Z].*)$/s.exec(message) ?? [];
    return { status, text, cure };
}

;// CONCATENATED MODULE: ./src/cli/getting-started/check-machine.ts







/** Checks the agents that were chosen, or else all that are installed. */
async function checkAgents(chosen, dir, env) {
    const specs = chosen.length > 0 ? chosen : (await (0,find/* installedAgents */.pl)(env)).map((name) => ({ id: name, name, args: [] }));
    if (specs.length === 0) {
        const names = Object.keys(table/* ADAPTERS */.R2).filter((name) => name !== "command");
        const cure = `Install one of ${names.join(", ")}, or name your own with --worker "command:…" and --reviewer "command:…".`;
        return [problem("No agent CLI is on PATH.", cure)];
    }
    const distinct = [...new Map(specs.map((spec) => [spec.id, spec])).values()];
    return Promise.all(distinct.map((spec) => checkAgent(spec, dir, env)));
}
async function checkSandbox({ sandbox: mode }, env) {
    try {
        const found = await (0,sandbox/* ensureSandbox */.Q)({ mode, env, onGitHubHostedRunner: false, say: () => undefined });
        if ("program" in found)
            return [ok(`bubblewrap works (${found.program}).`)];
        return [
            mode === "off" ? warning(found.off, "Set sandbox to auto or required.") : fromSentences("warning", found.off),
        ];
    }
    catch (error) {
        return [fromSentences("problem", (0,loop_errors/* messageOf */.bD)(error))];
    }
}
/** What can be told of a shell line without running it: that it parses, and that its first program exists. */
async function checkCommand(line, dir, env) {
    const bash = (...args) => (0,execa/* execa */.Ho)("bash", args, { cwd: dir, env: { PATH: env.PATH }, extendEnv: false, stdin: "ignore", reject: false });
    const shown = `\`${(0,cap/* oneLine */.TN)(line, 100)}\``;
    const syntax = await bash("-n", "-c", "--", line);
    if (syntax.failed) {
        return problem(`bash cannot read ${shown}: ${(0,cap/* oneLine */.TN)(syntax.stderr || "bash did not start", 200)}`, "Mend the command.");
    }
    const program = /^(?:\w+=[^\s"'$`]*\s+)*([\w./+-]+)(?:\s|$)/.exec(line)?.[1];
    if (program && !/\bPATH=/.test(line) && (await bash("-c", 'command -v -- "$0"', program)).failed) {
        return problem(`${shown} starts ${program}, which was not found.`, `Install ${program}, or change the command.`);
    }
    return ok(`${shown} can be started.`);
}
async function checkAgent(spec, dir, env) {
    if (spec.command)
        return checkCommand(spec.command, dir, env);
    const { program, key } = await (0,find/* inspectAgent */.AF)(spec, env);
    if ("missing" in program)
        return fromSentences("problem", `${spec.id}: ${program.missing}`);
    const found = `${spec.id} is installed (${program.path})`;
    if (key.status === "found")
        return ok(`${found}, with a key or login in ${key.source}.`);
    if (key.status === "unknown")
        return ok(`${found}. Ralph cannot tell which key it needs.`);
    return warning(`${found}, but no key or login was found.`, `Set ${key.variable} or log in, unless a keychain holds the login.`);
}

;// CONCATENATED MODULE: ./src/cli/getting-started/check-gates.ts








async function checkGates(settings, place) {
    const { gates, setup } = settings;
    if (gates.length === 0) {
        const cure = "Give --gate the project's test and lint commands, or set `gates` in the workflow.";
        return [warning("No gates are set and none were found, so only the reviewer checks the work.", cure)];
    }
    const lines = [...(setup ? [setup] : []), ...gates];
    if (place.run)
        return runAll(lines, settings, place);
    const checks = await Promise.all(lines.map((line) => checkCommand(line, place.dir, place.env)));
    return [...checks, { status: "skipped", text: "The gates were not run.", cure: "Add --run-gates to run them." }];
}
/** They run as in a real run, since the sandbox is what most often makes a working gate fail. */
async function runAll(lines, settings, { dir, env }) {
    const scratchRoot = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), "ralph-doctor-"));
    const quiet = () => undefined;
    const tools = (0,wiring_tools/* createTools */.u)({
        ...{ settings, env, scratchRoot, workTree: dir, stateDir: (0,external_node_path_.join)(dir, folder/* STATE_DIR */.e$), place: "terminal" },
        ...{ secrets: () => [], hidden: [], readOnly: [], note: quiet, warn: quiet },
    });
    const stop = new AbortController();
    const abort = () => stop.abort();
    process.on("SIGINT", abort).on("SIGTERM", abort);
    try {
        const checks = [];
        for (const command of lines) {
            if (stop.signal.aborted)
                break;
            checks.push(await runOne(tools.shell, { command, timeoutMs: settings.gateTimeout, signal: stop.signal }));
        }
        return checks;
    }
    finally {
        process.off("SIGINT", abort).off("SIGTERM", abort);
        await tools.close();
        (0,external_node_fs_.rmSync)(scratchRoot, { recursive: true, force: true });
    }
}
async function runOne(shell, call) {
    const { status, output } = await shell.run({ ...call, onActivity: () => undefined });
    const shown = `\`${call.command}\``;
    if (status === "passed")
        return ok(`${shown} passes.`);
    if (status === "aborted")
        return problem(`${shown} was interrupted.`, "Run the doctor again.");
    if (status === "timed-out")
        return problem(`${shown} did not end in time.`, "Raise gate-timeout, or turn off its watch mode.");
    if (status === "needs-docker")
        return problem(`${shown} needs Docker.`, "Leave those tests to CI, or set sandbox to off.");
    const cure = "Mend it, unless that is the task: nothing is reviewed until every gate passes.";
    return problem(`${shown} fails before any change.\n${(0,logs/* tellingPart */.F)(output, 1_000)}`.trim(), cure);
}

// EXTERNAL MODULE: ./src/cli/getting-started/templates.ts
var templates = __webpack_require__(7470);
// EXTERNAL MODULE: ./src/cli/getting-started/workflows.ts
var getting_started_workflows = __webpack_require__(335);
;// CONCATENATED MODULE: ./src/cli/getting-started/check-workflows.ts



const NEEDED = {
    contents: "write",
    issues: "write",
    "pull-requests": "write",
    checks: "read",
    statuses: "read",
    actions: "read",
};
/** What the files in `.github/workflows` show, with no token. */
function checkWorkflows(workflows) {
    const own = workflows.find(({ ralph }) => ralph);
    const ci = workflows.filter(({ isCi }) => isCi);
    const faults = [
        ...workflows
            .filter(({ unreadable }) => unreadable)
            .map(({ path }) => warning(`${path} is not a workflow that can be read.`, "Check its YAML.")),
        ...ci
            .filter(({ missesReady }) => missesReady)
            .map(({ path }) => problem(`${path} skips drafts, and does not run when Ralph marks its pull request ready.`, "Give its pull_request trigger `types: [opened, synchronize, reopened, ready_for_review]`.")),
    ];
    if (!own?.ralph) {
        return [{ status: "skipped", text: "No workflow runs Ralph.", cure: "`ralph init` writes one." }, ...faults];
    }
    const { uses, wokenBy } = own.ralph;
    if (uses === templates/* PLACEHOLDER_ACTION */.pW) {
        faults.push(problem(`${own.path} still uses ${uses}.`, "Replace that with your copy of Ralph and a tag or commit."));
    }
    const lacking = lackingPermissions(own.ralph);
    if (lacking.length > 0) {
        faults.push(problem(`${own.path} does not grant ${lacking.join(", ")}.`, "Add them under the job's `permissions`."));
    }
    const unheard = ci.filter(({ name }) => !wokenBy.some((pattern) => [name, (0,getting_started_workflows/* asPattern */.x)(name), "*", "**"].includes(pattern)));
    if (unheard.length > 0) {
        const names = unheard.map(({ name }) => JSON.stringify((0,getting_started_workflows/* asPattern */.x)(name))).join(", ");
        const text = "Some CI does not wake Ralph when it ends, so a parked run waits for the next sweep.";
        faults.push(warning(text, `Add ${names} to \`workflow_run.workflows\` in ${own.path}.`));
    }
    return [ok(`${own.path} runs Ralph.`), ...faults];
}
/** Whether Ralph acts with the job's own token. With `secrets.X || github.token`, that depends on the secret. */
function usesJobToken(inputs = {}) {
    const token = inputs["github-token"] ?? "github.token";
    if (inputs["app-id"] || !/github\.token|secrets\.GITHUB_TOKEN/i.test(token))
        return "no";
    return token.includes("||") ? "perhaps" : "yes";
}
function lackingPermissions({ inputs, permissions }) {
    if (usesJobToken(inputs) === "no" || permissions === "write-all")
        return [];
    const granted = (permissions ?? {});
    return Object.entries(NEEDED)
        .filter(([name, level]) => granted[name] !== level && granted[name] !== "write")
        .map(([name, level]) => `\`${name}: ${level}\``);
}

;// CONCATENATED MODULE: ./src/cli/getting-started/check-repository.ts


/** What in the repository's settings would stop a run from starting, or its pull request from merging. */
function checkRepository(facts, wishes, workflows) {
    const merging = wishes.merge === "none" ? [ok("Merging is left to a person.")] : checkMerging(facts, wishes, workflows);
    const checks = [...checkStarting(facts, wishes), ...checkJobToken(facts, workflows), ...merging];
    return checks.filter((check) => check !== false);
}
function checkStarting(facts, { label }) {
    const { login, name, base } = facts;
    return [
        facts.writes
            ? ok(`${login} can write to ${name}.`)
            : problem(`${login} has no write access to ${name}, and only writers steer Ralph.`, "Ask for it, or use a writer's token."),
        facts.archived && problem("The repository is archived.", "Unarchive it under Settings > General."),
        !facts.hasIssues && problem("Issues are turned off.", "Turn them on under Settings > General > Features."),
        !facts.hasBase && problem(`There is no branch ${base}.`, "Push it, or set base-branch to one that exists."),
        facts.hasLabel
            ? ok(`The label \`${label}\` exists.`)
            : warning(`The label \`${label}\` is missing.`, `Create it: gh label create '${label.replaceAll("'", "'\\''")}'`),
    ];
}
function checkJobToken({ actionsMayOpenPulls }, workflows) {
    const own = workflows.find(({ ralph }) => ralph)?.ralph;
    const uses = usesJobToken(own?.inputs);
    if (uses === "no")
        return [];
    const unless = uses === "perhaps" ? " That matters unless the secret in `github-token` is set." : "";
    const other = "give Ralph a personal access token or a GitHub App";
    const setting = '"Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General';
    const opening = actionsMayOpenPulls === undefined
        ? {
            status: "skipped",
            text: "This token cannot see whether Actions may open pull requests.",
            cure: `Look at ${setting}.`,
        }
        : actionsMayOpenPulls
            ? ok("Actions may open pull requests.")
            : (unless ? warning : problem)(`Actions may not open pull requests.${unless}`, `Turn on ${setting}, or ${other}.`);
    const held = `With the job's token, a person must approve each CI run.${unless}`;
    return [opening, own !== undefined && warning(held, `To merge unattended, ${other}.`)];
}
function checkMerging(facts, { merge, requireCi }, workflows) {
    const { base, mergeMethods, approvals } = facts;
    const byHand = "or set `merge: none` and merge by hand";
    const hasCi = facts.hasChecks || workflows.some(({ isCi }) => isCi);
    const others = mergeMethods?.length ? `Set merge to ${mergeMethods.join(" or ")}, or allow` : "Allow";
    return [
        mergeMethods !== undefined &&
            (mergeMethods.includes(merge)
                ? ok(`The merge method ${merge} is allowed.`)
                : problem(`The merge method ${merge} is not allowed on ${base}.`, `${others} it under Settings > General and in the branch's rules.`)),
        approvals === undefined
            ? warning(`${base} is protected, and this token cannot see whether approvals are required.`, "Look under Settings > Branches.")
            : approvals > 0
                ? problem(`${base} requires approving reviews (${approvals}), and Ralph's SHIP is not one.`, "Approve each pull request, which Ralph waits for, or drop that rule.")
                : ok(`${base} requires no approval.`),
        facts.codeOwners &&
            warning(`${base} requires a review from code owners.`, "Approve the pull requests that touch their files, or drop that rule."),
        facts.resolvedThreads &&
            warning(`${base} requires resolved conversations.`, "Ralph resolves its own threads; resolve those that people start."),
        facts.mergeQueue &&
            problem(`${base} has a merge queue, which Ralph does not enter.`, `Turn the queue off, ${byHand}.`),
        facts.signatures &&
            problem(`${base} requires signed commits, and Ralph's are not signed.`, `Drop that rule, ${byHand}.`),
        facts.restricted &&
            warning(`Only some accounts may update ${base}.`, `Make Ralph's account one of them, ${byHand}.`),
        hasCi
            ? ok("There is CI.")
            : requireCi
                ? problem("No CI was found, and Ralph does not merge without a check that passed.", "Add a workflow that runs on pull_request, or set require-ci to false.")
                : ok("There is no CI, and require-ci is off."),
        !hasCi &&
            facts.requiredChecks.length > 0 &&
            problem(`${base} requires checks that nothing seems to run: ${facts.requiredChecks.join(", ")}.`, "Add that CI, or drop the rule."),
    ];
}

// EXTERNAL MODULE: ./src/cli/getting-started/gates.ts + 1 modules
var gates = __webpack_require__(3605);
// EXTERNAL MODULE: ./src/cli/getting-started/project.ts
var project = __webpack_require__(6000);
;// CONCATENATED MODULE: ./src/cli/getting-started/doctor.ts



















/** The workflow's other inputs describe the runner, and not this machine. */
const FROM_WORKFLOW = ["gates", "label", "base-branch", "merge", "require-ci"];
/** Exits with 1 if anything would stop a run or a merge. */
async function doctor(options) {
    const [dir, env] = [process.cwd(), process.env];
    const workflows = await (0,getting_started_workflows/* readWorkflows */.L)(await (0,project/* openProject */.U)((0,project/* repositoryTop */.K)(dir)));
    const given = withWorkflow((0,flags/* settingsSource */.dU)(options), workflows);
    const proposed = await (0,gates/* proposeGates */.f)(dir);
    const settings = (0,settings_settings/* readSettings */.s)((name) => given(name) ?? (name === "gates" ? proposed : undefined), table/* AGENT_FACTS */.wi);
    const chosen = [...(given("worker") ? settings.workers : []), ...(given("reviewer") ? settings.reviewers : [])];
    const sections = {
        Agents: await checkAgents(chosen, dir, env),
        Sandbox: await checkSandbox(settings, env),
        Gates: await checkGates(settings, { dir, env, run: options.runGates === true }).catch(unfinished),
        Workflows: checkWorkflows(workflows),
        GitHub: await checkGitHub(dir, env, settings, workflows).catch(unfinished),
    };
    const checks = Object.entries(sections).flatMap(([section, all]) => all.map((check) => ({ section, ...check })));
    const [problems = 0, warnings = 0] = ["problem", "warning"].map((status) => checks.filter((check) => check.status === status).length);
    if (options.json)
        (0,print/* printJson */.Q2)([{ ok: problems === 0, checks }]);
    else {
        (0,print/* print */.yy)(Object.entries(sections).flatMap(([section, all]) => [section, ...all.flatMap(linesOf), ""]));
        (0,print/* print */.yy)([`${(0,figures/* plural */.LS)(problems, "problem")}, ${(0,figures/* plural */.LS)(warnings, "warning")}.`]);
    }
    process.exitCode = problems > 0 ? 1 : 0;
}
/** An input that holds an expression has its value only on the runner. */
function withWorkflow(flags, workflows) {
    const inputs = workflows.find(({ ralph }) => ralph)?.ralph?.inputs ?? {};
    return (name) => flags(name) ?? (FROM_WORKFLOW.includes(name) && !inputs[name]?.includes("${{") ? inputs[name] : undefined);
}
async function checkGitHub(dir, env, settings, workflows) {
    const address = await (0,github_access/* findRepository */.W1)(dir, env);
    if (!address)
        return [fromSentences("skipped", github_access/* NO_REPOSITORY */.NZ)];
    const token = await (0,github_access/* findToken */.fm)(address, env);
    if (!token)
        return [fromSentences("skipped", (0,github_access/* noToken */.fC)(address, env))];
    const hub = (0,github_hub/* connect */.N)(address, (0,credentials/* fixedToken */.W)(token), { mask: (text) => text, warn: () => undefined });
    try {
        return checkRepository(await readRepository(hub, settings), settings, workflows);
    }
    catch (error) {
        if (!(0,errors/* isRefusal */.vu)(error, 401, 404))
            throw error;
        return [fromSentences("problem", (0,github_access/* refusedAccess */.xE)(address, error.status))];
    }
}
function unfinished(error) {
    return [problem(`These checks could not be made: ${(0,loop_errors/* messageOf */.bD)(error)}`, "Mend that, and run the doctor again.")];
}
function linesOf({ status, text, cure }) {
    const lines = [...text.split("\n"), ...(cure ? [`→ ${cure}`] : [])];
    return lines.map((line, index) => `  ${(index === 0 ? status : "").padEnd(8)} ${line}`);
}


/***/ }),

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

/***/ 8142:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NZ: () => (/* binding */ NO_REPOSITORY),
/* harmony export */   W1: () => (/* binding */ findRepository),
/* harmony export */   fC: () => (/* binding */ noToken),
/* harmony export */   fm: () => (/* binding */ findToken),
/* harmony export */   wo: () => (/* binding */ requireAccess),
/* harmony export */   xE: () => (/* binding */ refusedAccess)
/* harmony export */ });
/* harmony import */ var execa__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6993);
/* harmony import */ var _agents_find_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9215);
/* harmony import */ var _loop_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6215);
/* harmony import */ var _process_search_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1084);




const GITHUB = "https://github.com";
const TOKEN_VARIABLES = ["GH_TOKEN", "GITHUB_TOKEN"];
const ENTERPRISE_VARIABLES = ["GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"];
const FULL_NAME = /^([\w-][\w.-]*)\/(?!\.+$)([\w.-]+)$/;
const NO_REPOSITORY = "This folder has no `origin` remote on GitHub. Add one, or set GITHUB_REPOSITORY to OWNER/NAME.";
/** The repository that `dir` is a clone of, and the person's own token for it. */
async function requireAccess(dir, env) {
    const address = await findRepository(dir, env);
    if (!address)
        throw new _loop_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(NO_REPOSITORY);
    const token = await findToken(address, env);
    if (!token)
        throw new _loop_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(noToken(address, env));
    return { address, token };
}
async function findRepository(dir, env) {
    const [server, api, graphql] = ["SERVER", "API", "GRAPHQL"].map((name) => urlIn(env, `GITHUB_${name}_URL`));
    const remote = parseOrigin(await output("git", ["-C", dir, "remote", "get-url", "origin"], env));
    // An SSH host may be an alias. A web address on another server is some other repository.
    const elsewhere = server && remote?.url.protocol !== "ssh:" && remote?.url.hostname !== new URL(server).hostname;
    const origin = elsewhere ? undefined : remote;
    const [, namedOwner, namedRepo] = FULL_NAME.exec(env.GITHUB_REPOSITORY?.trim() ?? "") ?? [];
    const { owner, repo } = origin ?? { owner: namedOwner, repo: namedRepo };
    if (!owner || !repo)
        return undefined;
    const serverUrl = server ?? serverOf(origin?.url, api, env);
    const { host, protocol } = new URL(serverUrl);
    const apiUrl = api ?? (/^github\.com$|\.ghe\.com$/.test(host) ? `${protocol}//api.${host}` : `${serverUrl}/api/v3`);
    return { owner, repo, serverUrl, apiUrl, graphqlUrl: graphql ?? `${apiUrl.replace(/\/v3$/, "")}/graphql` };
}
/**
 * A remote is no reason to trust its host: anyone's repository can be cloned. So a variable's token goes only to
 * github.com or to a server that the person has named, and the GitHub CLI's only to the server that it came from.
 */
async function findToken(address, env) {
    const { host } = new URL(address.serverUrl);
    const names = isNamed(address, env)
        ? [...(host === "github.com" ? [] : ENTERPRISE_VARIABLES), ...TOKEN_VARIABLES]
        : [];
    const given = names.map((name) => env[name]?.trim()).find(Boolean);
    if (given)
        return given;
    if (![address.apiUrl, address.graphqlUrl].every((url) => belongsTo(url, host)))
        return undefined;
    // Left in place, these would be gh's answer for any host.
    const unset = Object.fromEntries([...TOKEN_VARIABLES, ...ENTERPRISE_VARIABLES].map((name) => [name, undefined]));
    return output("gh", ["auth", "token", "--hostname", host], { ...env, ...unset });
}
function noToken(address, env) {
    const { host } = new URL(address.serverUrl);
    if (isNamed(address, env))
        return `There is no token for ${host}. Set GH_TOKEN, or log in with \`gh auth login\`.`;
    return `The remote \`origin\` is on ${host}, for which there is no token. If that is a GitHub server, log in with \`gh auth login --hostname ${host}\`, or set GITHUB_SERVER_URL to it beside GH_TOKEN.`;
}
/** For GitHub's 401 or 404 on the repository itself. */
function refusedAccess({ owner, repo }, status) {
    if (status === 401)
        return "GitHub does not accept the token. Set GH_TOKEN to a valid one, or run `gh auth login`.";
    return `There is no repository ${owner}/${repo} that the token can see. Check the remote \`origin\`, and give the token access to it.`;
}
function isNamed({ serverUrl, apiUrl }, env) {
    const { host } = new URL(serverUrl);
    if (serverUrl === GITHUB || env.GITHUB_SERVER_URL?.trim() || env.GH_HOST?.trim().toLowerCase() === host)
        return true;
    return Boolean(env.GITHUB_API_URL?.trim()) && belongsTo(apiUrl, host);
}
function belongsTo(url, host) {
    return [host, `api.${host}`].includes(new URL(url).host);
}
/** Plain HTTP is used only where the person has given such an address. */
function serverOf(remote, api, env) {
    const fromApi = api && new URL(api).origin.replace("//api.", "//");
    if (!remote)
        return fromApi ?? (/^[\w.-]+$/.test(env.GH_HOST ?? "") ? `https://${env.GH_HOST}` : GITHUB);
    if (/^(?:www\.|ssh\.)?github\.com$/i.test(remote.hostname))
        return GITHUB;
    if (remote.origin === fromApi)
        return fromApi;
    return `https://${remote.protocol === "ssh:" ? remote.hostname.toLowerCase() : remote.host}`;
}
function parseOrigin(text = "") {
    const written = text.includes("://") ? text : text.replace(/^([^/:]{2,}):\/?/, "ssh://$1/");
    const url = URL.canParse(written) ? new URL(written) : undefined;
    if (!url || !["https:", "http:", "ssh:", "git:"].includes(url.protocol) || !url.hostname)
        return undefined;
    const [, owner, repo] = FULL_NAME.exec(url.pathname.replace(/^\/|(?:\.git)?\/*$/g, "")) ?? [];
    return owner && repo ? { url, owner, repo } : undefined;
}
function urlIn(env, name) {
    const text = env[name]?.trim().replace(/\/+$/, "");
    if (!text)
        return undefined;
    if (/^https?:\/\//i.test(text) && URL.canParse(text))
        return text;
    throw new _loop_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${name} is not a web address. Give one that starts with https://, or unset it.`);
}
/** What a program prints, if it is installed and succeeds. */
async function output(name, args, env) {
    const program = await (0,_agents_find_js__WEBPACK_IMPORTED_MODULE_0__/* .findProgram */ .Kp)([name], (0,_process_search_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .withTrustedSearch */ .C)(env, { workTree: process.cwd() }));
    if (!program)
        return undefined;
    const result = await (0,execa__WEBPACK_IMPORTED_MODULE_3__/* .execa */ .Ho)(program, args, { env, extendEnv: false, stdin: "ignore", timeout: 30_000, reject: false });
    return result.failed ? undefined : result.stdout.trim() || undefined;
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

/***/ 2539:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ openGit)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/loop/errors.ts
var errors = __webpack_require__(6215);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
;// CONCATENATED MODULE: ./src/git/isolation.ts

const ACTIONS_BOT = {
    name: "github-actions[bot]",
    email: "41898282+github-actions[bot]@users.noreply.github.com",
};
/** What git needs to start and to reach a server. Tokens, model keys and other GIT_* variables are not among it. */
const INHERITED = /^(PATH|TMPDIR|SYSTEMROOT|DEVELOPER_DIR|LD_LIBRARY_PATH|(HTTPS?|ALL|NO)_PROXY|SSL_CERT_(FILE|DIR)|CURL_CA_BUNDLE|GIT_(PROXY_)?SSL_CA(INFO|PATH))$/i;
/** Nothing runs on git's behalf, and nothing happens in the background. */
const FIXED_SETTINGS = {
    "core.hooksPath": external_node_os_.devNull,
    "core.attributesFile": external_node_os_.devNull,
    "core.fsmonitor": "false",
    "gc.auto": "0",
    "maintenance.auto": "false",
};
/** An environment in which git reads no settings but those of `gitDir`, asks nothing, and speaks English. */
function isolatedEnv(outer, gitDir, identity = ACTIONS_BOT) {
    return {
        ...Object.fromEntries(Object.entries(outer).filter(([name]) => INHERITED.test(name))),
        HOME: gitDir,
        LC_ALL: "C",
        GIT_DIR: gitDir,
        GIT_CONFIG_NOSYSTEM: "1",
        GIT_CONFIG_GLOBAL: external_node_os_.devNull,
        GIT_ATTR_NOSYSTEM: "1",
        GIT_NO_REPLACE_OBJECTS: "1",
        GIT_TERMINAL_PROMPT: "0",
        GIT_DEFAULT_REF_FORMAT: "files",
        GIT_AUTHOR_NAME: identity.name,
        GIT_AUTHOR_EMAIL: identity.email,
        GIT_COMMITTER_NAME: identity.name,
        GIT_COMMITTER_EMAIL: identity.email,
    };
}

// EXTERNAL MODULE: ./src/git/spawn.ts
var git_spawn = __webpack_require__(3771);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
;// CONCATENATED MODULE: ./src/git/stale-lock.ts



/** A git that outlived a killed run may still be finishing, so a young lock is given this long. */
const STALE_AFTER_MS = 3000;
const POLL_MS = 50;
/** If git failed on a lock file inside `gitDir`, waits for it to go or removes it. True means: try again. */
async function clearStaleLock(stderr, gitDir) {
    const named = /Unable to create '(.+\.lock)': File exists/.exec(stderr)?.[1];
    if (named === undefined)
        return false;
    const lock = (0,external_node_path_.resolve)(gitDir, named);
    if (![gitDir, (0,external_node_fs_.realpathSync)(gitDir)].some((dir) => lock.startsWith(dir + external_node_path_.sep)))
        return false;
    for (let waited = 0; waited < STALE_AFTER_MS; waited += POLL_MS) {
        const stats = (0,external_node_fs_.statSync)(lock, { throwIfNoEntry: false });
        if (!stats)
            return true;
        if (Date.now() - stats.mtimeMs > STALE_AFTER_MS)
            break;
        await (0,promises_.setTimeout)(POLL_MS);
    }
    (0,external_node_fs_.rmSync)(lock, { force: true });
    return true;
}

;// CONCATENATED MODULE: ./src/git/git.ts






const OLDEST = { major: 2, minor: 39 };
const MAX_STALE_LOCKS = 8;
/** Opens the private bare git directory, creating it if need be. */
async function openGit(place) {
    const dir = (0,external_node_path_.resolve)(place.gitDir);
    const env = isolatedEnv(place.env, dir, place.identity);
    async function spawn(args, options = {}) {
        const settings = Object.entries({ ...FIXED_SETTINGS, ...options.config });
        const line = [...settings.flatMap(([key, value]) => ["-c", `${key}=${value}`]), ...args];
        for (let cleared = 0;; cleared++) {
            const result = await (0,git_spawn/* spawnGit */.I)(line, { cwd: dir, ...options, env: { ...env, ...options.env } });
            if (result.code === 0 || cleared === MAX_STALE_LOCKS)
                return result;
            if (!(await clearStaleLock(result.stderr, dir)))
                return result;
        }
    }
    async function bytes(args, options) {
        const { code, stdout, stderr, cut } = await spawn(args, options);
        if (code === 0 || cut)
            return stdout;
        throw new errors/* RalphError */.A4(`git ${args[0]} failed: ${stderr.trim() || `exit code ${code}`}`);
    }
    const git = {
        dir,
        spawn,
        bytes,
        run: async (args, options) => (await bytes(args, options)).toString().replace(/\n$/, ""),
        attempt: async (args, options) => {
            const { code, stdout, stderr } = await spawn(args, options);
            return { code, stdout: stdout.toString(), stderr };
        },
    };
    makeFolder(dir);
    requireVersion(await git.run(["version"]));
    if (!["HEAD", "config", "objects", "refs"].every((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(dir, name)))) {
        await git.run(["init", "--quiet", "--bare", "--template=", "--object-format=sha1", "--initial-branch=unborn"]);
    }
    return git;
}
function makeFolder(dir) {
    try {
        (0,external_node_fs_.mkdirSync)(dir, { recursive: true, mode: 0o700 });
    }
    catch (error) {
        throw new errors/* RalphError */.A4(`Ralph cannot create its git directory: ${(0,errors/* messageOf */.bD)(error)}. Make that place writable.`);
    }
}
function requireVersion(banner) {
    const [, major = 0, minor = 0] = (/(\d+)\.(\d+)/.exec(banner) ?? []).map(Number);
    if (major > OLDEST.major || (major === OLDEST.major && minor >= OLDEST.minor))
        return;
    throw new errors/* RalphError */.A4(`Ralph needs git ${OLDEST.major}.${OLDEST.minor} or newer, and found "${banner}". Upgrade git.`);
}


/***/ }),

/***/ 3771:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ spawnGit)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _loop_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6215);



const MAX_STDERR = 64 * 1024;
const GRACE_MS = 2000;
/** Runs git in a process group of its own, so that Ctrl-C in a terminal cannot end a snapshot half way. */
function spawnGit(args, options) {
    const { cwd, env, input, timeoutMs, signal, maxBytes = Infinity, onOutput } = options;
    return new Promise((resolve, reject) => {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)("git", args, { cwd, env, detached: true });
        const chunks = [];
        const timers = [];
        let size = 0;
        let stderr = "";
        let cut = false;
        let endedBecause;
        function end(why) {
            if (endedBecause !== undefined)
                return;
            endedBecause = why;
            // SIGTERM lets git remove its lock files.
            signalGroup(child.pid, "SIGTERM");
            timers.push(setTimeout(() => signalGroup(child.pid, "SIGKILL"), GRACE_MS));
        }
        const abort = () => end("git was interrupted");
        if (timeoutMs !== undefined)
            timers.push(setTimeout(() => end(`git timed out after ${timeoutMs} ms`), timeoutMs));
        if (signal?.aborted)
            abort();
        signal?.addEventListener("abort", abort);
        child.stdout.on("data", (chunk) => {
            if (cut)
                return;
            size += chunk.length;
            if (!onOutput)
                chunks.push(chunk);
            cut = onOutput?.(chunk) === false || size > maxBytes;
            if (cut)
                end("");
        });
        child.stderr.setEncoding("utf8").on("data", (text) => (stderr = (stderr + text).slice(-MAX_STDERR)));
        // Git may exit before it has read everything; its exit code tells the story.
        child.stdin.on("error", () => { }).end(input);
        child.on("error", (error) => reject(cannotStart(error, cwd)));
        child.on("close", (code) => {
            timers.forEach(clearTimeout);
            signal?.removeEventListener("abort", abort);
            const stdout = Buffer.concat(chunks).subarray(0, maxBytes);
            resolve({ code: code ?? -1, stdout, stderr: code === 0 ? stderr : stderr + (endedBecause ?? ""), cut });
        });
    });
}
function signalGroup(pid, signal) {
    try {
        if (pid !== undefined)
            process.kill(-pid, signal);
    }
    catch {
        // It has ended already.
    }
}
function cannotStart(error, cwd) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(cwd))
        return new _loop_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RalphError */ .A4(`The folder ${cwd} is gone. Put it back, or start again elsewhere.`);
    if (error.code === "ENOENT")
        return new _loop_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RalphError */ .A4("git is not on the PATH. Install git 2.39 or newer.");
    return new _loop_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RalphError */ .A4(`git could not be started: ${error.message}`);
}


/***/ }),

/***/ 4819:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ loginOf),
/* harmony export */   b: () => (/* binding */ Accounts)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3116);

const JOB_TOKEN_LOGIN = "github-actions[bot]";
/** Access can be taken away while a job runs. */
const TRUST_MS = 5 * 60_000;
/** Who may steer Ralph, and who Ralph itself is. */
class Accounts {
    api;
    credentials;
    #writers = new Map();
    #me;
    constructor(api, credentials) {
        this.api = api;
        this.credentials = credentials;
    }
    /** Asks the permission API: an author's association says nothing about write access. */
    async canWrite(author) {
        const username = loginOf(author);
        if (!username)
            return false;
        const known = this.#writers.get(username);
        if (known && Date.now() - known.at < TRUST_MS)
            return known.writes;
        const reply = await this.api.rest.repos
            .getCollaboratorPermissionLevel({ ...this.api.repo, username })
            .catch((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .absentOn */ .hk)(404));
        const writes = ["admin", "maintain", "write"].includes(reply?.data.permission ?? "");
        this.#writers.set(username, { writes, at: Date.now() });
        return writes;
    }
    async isMe(author) {
        return loginOf(author)?.toLowerCase() === (await this.me()).toLowerCase();
    }
    async me() {
        return (this.#me ??= await this.#ask());
    }
    /** The author of something that Ralph has just written, which saves asking. */
    wrote(author) {
        this.#me ??= loginOf(author);
    }
    async #ask() {
        if (this.credentials.login)
            return this.credentials.login();
        const user = await this.api.rest.users.getAuthenticated().catch((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .absentOn */ .hk)(403, 404));
        if (user)
            return user.data.login;
        // Only an installation is refused there: the job's token, or one that an earlier step made for an App.
        const reply = await this.api
            .graphql("query Viewer { viewer { login } }")
            .catch((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .absentOn */ .hk)(403, 422));
        return reply ? `${reply.viewer.login.replace(/\[bot\]$/, "")}[bot]` : JOB_TOKEN_LOGIN;
    }
}
/** GraphQL leaves off the suffix that REST gives a bot, and a person could hold the name without it. */
function loginOf(author) {
    if (!author)
        return undefined;
    return author.__typename === "Bot" && !author.login.endsWith("[bot]") ? `${author.login}[bot]` : author.login;
}


/***/ }),

/***/ 8943:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ ONCE),
/* harmony export */   j: () => (/* binding */ Api)
/* harmony export */ });
/* harmony import */ var _octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9735);
/* harmony import */ var _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6856);
/* harmony import */ var _octokit_rest__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1267);
/* harmony import */ var bottleneck__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2203);
/* harmony import */ var bottleneck__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(bottleneck__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _loop_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6215);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3116);
/* harmony import */ var _transport_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5038);








/** Spread into a write that must not be repeated blindly: a 5xx may hide a success. */
const ONCE = { request: { retries: 0 } };
const PAGE = 100;
const LIMIT_RETRIES = 4;
const WRITE_PAUSES_MS = [1_000, 4_000, 9_000];
/** Octokit for one repository, with errors that say what to change. */
class Api {
    address;
    octokit;
    rest;
    repo;
    constructor(address, transport) {
        this.address = address;
        this.octokit = createOctokit(address.apiUrl, transport);
        this.rest = this.octokit.rest;
        this.repo = { owner: address.owner, repo: address.repo };
    }
    /** Every item of a list. A cached first page cannot know that a second has appeared, so a full page is never the last. */
    async all(page) {
        const items = [];
        for (let number = 1;; number++) {
            const { data, headers } = await page({ per_page: PAGE, page: number });
            items.push(...data);
            if (data.length < PAGE && !headers.link?.includes('rel="next"'))
                return items;
        }
    }
    async graphql(query, variables = {}) {
        const name = /^\s*(\w+ \w+)/.exec(query)?.[1] ?? "query";
        for (let attempt = 0;; attempt++) {
            // Not octokit.graphql, which works its address out from the REST one. The runner gives the two separately.
            const reply = await this.octokit.request({ method: "POST", url: this.address.graphqlUrl, query, variables });
            const { data, errors } = reply.data;
            if (!errors?.length)
                return data;
            // GraphQL tells of a limit in a reply that is otherwise a success.
            const limited = errors.some(({ type }) => type === "RATE_LIMITED");
            const until = limited ? (0,_transport_js__WEBPACK_IMPORTED_MODULE_3__/* .limitedUntil */ .rk)(429, (header) => reply.headers[header]?.toString()) : undefined;
            if (until === undefined || until - Date.now() > _transport_js__WEBPACK_IMPORTED_MODULE_3__/* .LONGEST_PAUSE_MS */ .nz || attempt === LIMIT_RETRIES) {
                throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .explain */ .WE)({ errors, message: errors.map(({ message }) => message).join(" ") }, `GraphQL ${name}`);
            }
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(Math.max(until - Date.now(), 0));
        }
    }
    /** Creates something once. After an answer that may have hidden a success, it looks before it tries again. */
    async create(write, find) {
        for (let attempt = 0;; attempt++) {
            try {
                return await write();
            }
            catch (error) {
                const pause = WRITE_PAUSES_MS[attempt];
                if (!(error instanceof _loop_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .OutageError */ .AP) || pause === undefined)
                    throw error;
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(pause);
                const found = await find();
                if (found !== undefined)
                    return found;
            }
        }
    }
}
function createOctokit(baseUrl, transport) {
    const quiet = () => undefined;
    const waitsOut = (seconds, _options, _octokit, retries) => seconds * 1_000 <= _transport_js__WEBPACK_IMPORTED_MODULE_3__/* .LONGEST_PAUSE_MS */ .nz && retries < LIMIT_RETRIES;
    const octokit = new (_octokit_rest__WEBPACK_IMPORTED_MODULE_5__/* .Octokit */ .E.plugin(_octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_6__/* .throttling */ .A, _octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_7__/* .retry */ .L))({
        baseUrl,
        userAgent: "ralph",
        log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
        request: { fetch: (0,_transport_js__WEBPACK_IMPORTED_MODULE_3__/* .createTransport */ .oO)(transport) },
        retry: { doNotRetry: [400, 401, 403, 404, 405, 409, 410, 422, 429, 451] },
        throttle: {
            onRateLimit: waitsOut,
            onSecondaryRateLimit: waitsOut,
            // The plugin's pauses between writes are for bulk jobs. Ralph makes a dozen writes a run, one at a time.
            write: new (bottleneck__WEBPACK_IMPORTED_MODULE_0___default().Group)({ maxConcurrent: 1 }),
            notifications: new (bottleneck__WEBPACK_IMPORTED_MODULE_0___default().Group)({ maxConcurrent: 1 }),
        },
    });
    octokit.hook.wrap("request", async (request, options) => {
        for (let attempt = 0;; attempt++) {
            try {
                return await request(options);
            }
            catch (error) {
                // The plugin knows a limit by its wording. The transport, which does the waiting, also knows it by its headers.
                const unworded = (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .isRateLimit */ .a5)(error) && !/rate limit/i.test(error.message);
                if (!unworded || attempt === LIMIT_RETRIES)
                    throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .explain */ .WE)(error, `${options.method} ${routeOf(options.url)}`);
            }
        }
    });
    return octokit;
}
function routeOf(url) {
    return url.replace("/repos/{owner}/{repo}", "") || "the repository";
}


/***/ }),

/***/ 9070:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ readBranchRules)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3116);

/** What rulesets and classic protection ask of a merge. A free private repository refuses both requests, and has neither. */
async function readBranchRules({ api }, branch) {
    const listed = api.all((paging) => api.rest.repos.getBranchRules({ ...api.repo, branch, ...paging }));
    const rules = (await listed.catch((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .absentOn */ .hk)(403, 404))) ?? [];
    const classic = (await api.rest.repos.getBranch({ ...api.repo, branch }).catch((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .absentOn */ .hk)(403, 404)))?.data.protection;
    const checks = classic?.required_status_checks?.enforcement_level === "off" ? undefined : classic?.required_status_checks;
    const required = rules.flatMap((rule) => (rule.type === "required_status_checks" && rule.parameters?.required_status_checks) || []);
    const approvals = rules.map((rule) => (rule.type === "pull_request" && rule.parameters?.required_approving_review_count) || 0);
    return {
        requiredChecks: [
            ...new Set([
                ...(checks?.contexts ?? []),
                ...[...(checks?.checks ?? []), ...required].map(({ context }) => context),
            ]),
        ],
        approvals: Math.max(0, ...approvals),
        mergeQueue: rules.some(({ type }) => type === "merge_queue"),
    };
}


/***/ }),

/***/ 6037:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ fixedToken),
/* harmony export */   g: () => (/* binding */ appTokens)
/* harmony export */ });
/* harmony import */ var _loop_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6215);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8943);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3116);



const RENEW_EARLY_MS = 5 * 60_000;
function fixedToken(token) {
    return { token: () => Promise.resolve(token) };
}
/** Tokens of a GitHub App for this one repository, each replaced before its hour is up. */
async function appTokens(address, { appId, privateKey, onToken, warn }) {
    const { createAppAuth } = await __webpack_require__.e(/* import() */ 479).then(__webpack_require__.bind(__webpack_require__, 6479));
    const api = new _api_js__WEBPACK_IMPORTED_MODULE_0__/* .Api */ .j(address, { token: () => Promise.resolve(""), warn });
    const auth = createAppAuth({ appId, privateKey: privateKey.replaceAll("\r\n", "\n"), request: api.octokit.request });
    const asApp = async () => {
        try {
            return { headers: { authorization: `bearer ${(await auth({ type: "app" })).token}` } };
        }
        catch (error) {
            throw new _loop_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`The input private-key is not a key that can be used (${(0,_loop_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}). It accepts the whole of the App's .pem file, with its BEGIN and END lines.`);
        }
    };
    const installation = await api.rest.apps
        .getRepoInstallation({ ...api.repo, ...(await asApp()) })
        .catch((error) => {
        if (!(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .isRefusal */ .vu)(error, 401, 404))
            throw error;
        throw new _loop_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RalphError */ .A4(error.status === 404
            ? `The GitHub App ${appId} is not installed on ${address.owner}/${address.repo}. Install it there, from the App's settings page.`
            : `GitHub does not accept private-key for the App ${appId}. Check app-id, or make a new key on the App's settings page.`);
    });
    let current;
    return {
        async token(renew) {
            if (current && !renew && Date.now() < current.renewAt)
                return current.token;
            const { token, expiresAt } = await auth({
                type: "installation",
                installationId: installation.data.id,
                repositoryNames: [address.repo],
                refresh: true,
            });
            onToken(token);
            const life = Date.parse(expiresAt) - Date.now();
            current = { token, renewAt: Date.now() + Math.max(life - RENEW_EARLY_MS, life / 2) };
            return token;
        },
        async login() {
            const slug = installation.data.app_slug || (await api.rest.apps.getAuthenticated(await asApp())).data?.slug;
            return `${slug}[bot]`;
        },
    };
}


/***/ }),

/***/ 3116:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   a5: () => (/* binding */ isRateLimit),
/* harmony export */   hk: () => (/* binding */ absentOn),
/* harmony export */   vu: () => (/* binding */ isRefusal)
/* harmony export */ });
/* unused harmony export Refused */
/* harmony import */ var _loop_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6215);
/* harmony import */ var _transport_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5038);


/** GitHub understood a request and said no. */
class Refused extends _loop_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RalphError */ .A4 {
    status;
    said;
    name = "Refused";
    constructor(message, status, 
    /** GitHub's own words. */
    said) {
        super(message);
        this.status = status;
        this.said = said;
    }
}
/** The permission that each kind of request needs. The first match counts. */
const NEEDS = [
    [/^POST .*\/actions\//, "`actions: write`"],
    [/\/actions\//, "`actions: read`"],
    [/check-runs/, "`checks: read`"],
    [/\/status$/, "`statuses: read`"],
    [/\/merge$|\/git\/refs|\/branches\//, "`contents: write`"],
    [/^GraphQL mutation/, "`pull-requests: write` and `contents: write`"],
    [/\/pulls/, "`pull-requests: write`"],
    [/\/issues/, "`issues: write` (and `pull-requests: write` on a pull request)"],
    [/./, "`issues: write` and `pull-requests: write`"],
];
function isRefusal(error, ...statuses) {
    return error instanceof Refused && statuses.includes(error.status);
}
/** For `catch`: the given refusals mean that there is nothing to be had. */
function absentOn(...statuses) {
    return (error) => {
        if (isRefusal(error, ...statuses))
            return undefined;
        throw error;
    };
}
function isRateLimit(error) {
    const { status = 0, response } = error;
    return ((0,_transport_js__WEBPACK_IMPORTED_MODULE_0__/* .limitedUntil */ .rk)(status, (name) => response?.headers?.[name]) !== undefined || /rate limit/i.test((0,_loop_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)));
}
/** Turns Octokit's error into one that says what to change. `request` is a method and a route. */
function explain(error, request) {
    const { status, cause, errors } = error;
    if (error instanceof _loop_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RalphError */ .A4)
        return error;
    if (cause instanceof _loop_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RalphError */ .A4)
        return cause;
    const said = (0,_loop_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error).replace(/ - https?:\/\/\S+$/, "");
    if (isRateLimit(error) || (status ?? 0) >= 500) {
        return new _loop_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .OutageError */ .AP(`GitHub did not answer ${request}: ${said || `status ${status}`}`);
    }
    // GraphQL answers 200 whatever happened.
    const code = errors ? (errors.some(({ type }) => type === "FORBIDDEN") ? 403 : 422) : (status ?? 0);
    return new Refused(`GitHub refused ${request}: ${said.replace(/\.$/, "")}.${cure(code, said, request)}`, code, said);
}
function cure(status, said, request) {
    if (status === 401)
        return " The token is wrong or has expired: check `github-token`, or `app-id` and `private-key`.";
    if (/not permitted to create or approve pull requests/i.test(said)) {
        return ' Turn on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General, or give Ralph a GitHub App or a personal access token. The work is kept on its branch.';
    }
    if (!/not accessible by/i.test(said))
        return "";
    const [, permission] = NEEDS.find(([pattern]) => pattern.test(request)) ?? [];
    return ` The token needs the permission ${permission}. Add it under \`permissions\` in the workflow, or to the App or personal access token.`;
}


/***/ }),

/***/ 784:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ repositoryUrl),
/* harmony export */   N: () => (/* binding */ connect)
/* harmony export */ });
/* harmony import */ var _accounts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4819);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8943);


function connect(address, credentials, output) {
    const api = new _api_js__WEBPACK_IMPORTED_MODULE_1__/* .Api */ .j(address, { token: credentials.token, warn: output.warn });
    return { api, accounts: new _accounts_js__WEBPACK_IMPORTED_MODULE_0__/* .Accounts */ .b(api, credentials), inTurn: (post) => post(), ...output };
}
function repositoryUrl({ serverUrl, owner, repo }) {
    return `${serverUrl}/${owner}/${repo}`;
}


/***/ }),

/***/ 5038:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   nz: () => (/* binding */ LONGEST_PAUSE_MS),
/* harmony export */   oO: () => (/* binding */ createTransport),
/* harmony export */   rk: () => (/* binding */ limitedUntil)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _loop_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6215);


/** A limit that lasts longer than this parks the run instead of holding the runner. */
const LONGEST_PAUSE_MS = 10 * 60_000;
const TIMEOUT_MS = 60_000;
const DEFAULT_PAUSE_MS = 60_000;
/**
 * The `fetch` under Octokit. It signs each attempt with the token of that moment, asks conditionally so that an
 * unchanged answer is free, and sends nothing at all while GitHub has asked for quiet.
 */
function createTransport({ token, warn, }) {
    const cache = new Map();
    let quietUntil = 0;
    async function send(url, init, renew) {
        const headers = new Headers(init.headers);
        const known = init.method === "GET" ? cache.get(url) : undefined;
        const signedAlready = headers.has("authorization");
        const used = signedAlready ? undefined : await token(renew);
        if (used)
            headers.set("authorization", `token ${used}`);
        if (known)
            headers.set("if-none-match", known.etag);
        // Under version 2026-03-10 some fields are gone.
        headers.set("x-github-api-version", "2022-11-28");
        const response = await fetch(url, { ...init, headers, signal: AbortSignal.timeout(TIMEOUT_MS) });
        if (response.status === 401 && used && !renew && (await token(true)) !== used)
            return send(url, init, false);
        if (response.status === 304 && known)
            return new Response(known.body, { headers: known.headers });
        const etag = response.headers.get("etag");
        if (response.status !== 200 || init.method !== "GET" || !etag)
            return response;
        const body = await response.text();
        cache.set(url, { etag, body, headers: response.headers });
        return new Response(body, { headers: response.headers });
    }
    return async (url, init = {}) => {
        const pause = quietUntil - Date.now();
        if (pause > LONGEST_PAUSE_MS) {
            throw new _loop_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .OutageError */ .AP(`GitHub's rate limit holds until ${new Date(quietUntil).toISOString()}.`);
        }
        while (quietUntil > Date.now())
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(quietUntil - Date.now());
        const response = await send(url, init, false);
        const until = limitedUntil(response.status, (name) => response.headers.get(name) ?? undefined);
        if (until !== undefined && until > quietUntil) {
            quietUntil = until;
            warn(`GitHub's rate limit asks Ralph to wait ${Math.ceil((until - Date.now()) / 1_000)} s.`);
        }
        return response;
    };
}
/** When requests may go on, if this answer is a rate limit. */
function limitedUntil(status, header) {
    if (status !== 403 && status !== 429 && status !== 503)
        return undefined;
    const retryAfter = Number(header("retry-after"));
    if (retryAfter >= 0)
        return Date.now() + retryAfter * 1_000;
    const reset = Number(header("x-ratelimit-reset"));
    if (header("x-ratelimit-remaining") === "0" && reset > 0)
        return reset * 1_000 + 1_000;
    return status === 429 ? Date.now() + DEFAULT_PAUSE_MS : undefined;
}


/***/ }),

/***/ 3412:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ dollars),
/* harmony export */   RT: () => (/* binding */ spent),
/* harmony export */   XA: () => (/* binding */ charged),
/* harmony export */   af: () => (/* binding */ priced),
/* harmony export */   vz: () => (/* binding */ callsSoFar)
/* harmony export */ });
function spent(calls) {
    const sum = (figure) => {
        const known = calls.map(({ usage }) => usage[figure]).filter((value) => value !== undefined);
        return known.length > 0 ? known.reduce((a, b) => a + b) : undefined;
    };
    const partial = calls.some(({ usage }) => usage.costUsd === undefined);
    // Rounded, so that ten calls of 0.1 reach a limit of 1.
    const cost = Math.round((sum("costUsd") ?? 0) * 1e9) / 1e9;
    return {
        costUsd: partial && cost === 0 ? undefined : cost,
        partial,
        inputTokens: sum("inputTokens"),
        outputTokens: sum("outputTokens"),
    };
}
/** A run's calls so far. One that is still going, or that died with its job, has cost something that nobody knows. */
function callsSoFar({ calls, inFlight }) {
    return inFlight?.agent ? [...calls, { usage: {} }] : calls;
}
/**
 * What counts against a limit. A call that was cut short has told its tokens but not its cost, and is often the dearest,
 * so it is charged at the rate of its agent's other calls among `all`.
 */
function charged(calls, all) {
    const tokensOf = ({ usage }) => (usage.inputTokens ?? 0) + (usage.outputTokens ?? 0);
    const estimates = calls
        .filter((call) => call.usage.costUsd === undefined && tokensOf(call) > 0)
        .map((call) => {
        const known = all.filter(({ agent, usage }) => agent === call.agent && usage.costUsd !== undefined);
        const tokens = known.reduce((sum, other) => sum + tokensOf(other), 0);
        return tokens > 0 ? ((spent(known).costUsd ?? 0) * tokensOf(call)) / tokens : 0;
    });
    return estimates.reduce((sum, estimate) => sum + estimate, spent(calls).costUsd ?? 0);
}
/** Fills in the cost of a call whose agent reported only tokens. */
function priced(usage, price) {
    const { inputTokens, outputTokens = 0, cachedTokens = 0 } = usage;
    if (usage.costUsd || !price || inputTokens === undefined)
        return usage;
    const input = (inputTokens - cachedTokens) * price.input + cachedTokens * (price.cached ?? price.input);
    return { ...usage, costUsd: (input + outputTokens * price.output) / 1e6 };
}
function dollars(amount) {
    return `$${amount > 0 && amount < 0.01 ? amount.toPrecision(1) : amount.toFixed(2)}`;
}


/***/ }),

/***/ 1597:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CD: () => (/* binding */ attempt),
/* harmony export */   Gw: () => (/* binding */ ancestorsOf),
/* harmony export */   Kp: () => (/* binding */ findProgram),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   Ye: () => (/* binding */ realPath),
/* harmony export */   _f: () => (/* binding */ entryAt),
/* harmony export */   aD: () => (/* binding */ expandPath),
/* harmony export */   wX: () => (/* binding */ namesIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** Where a program is, given its path or its name on `searchPath`. */
function findProgram(file, searchPath = "/usr/bin:/bin", cwd = "/") {
    const folders = file.includes("/") ? [""] : searchPath.split((node_path__WEBPACK_IMPORTED_MODULE_1___default().delimiter)).filter(Boolean);
    const isProgram = (candidate) => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(candidate, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(candidate).isFile();
    };
    return folders.map((folder) => node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(cwd, folder, file)).find((found) => attempt(() => isProgram(found)));
}
/** Whether `inner` is `outer` or lies below it. */
function isWithin(inner, outer) {
    return inner === outer || inner.startsWith(outer === "/" ? "/" : `${outer}/`);
}
/** A path as a user gives it: absolute, relative to the work tree, or starting with `~`. */
function expandPath(name, where) {
    return node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(where.workTree, name.replace(/^~(?=\/|$)/, () => where.home));
}
/** The path without symbolic links, if it exists. */
function realPath(file) {
    return attempt(() => node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(file));
}
/** What is at a path, without following a link there. */
function entryAt(file) {
    return attempt(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file, { throwIfNoEntry: false }));
}
function namesIn(folder) {
    return attempt(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder)) ?? [];
}
/** The folders above a path, nearest first. */
function ancestorsOf(file) {
    const parent = node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(file);
    return parent === file ? [] : [parent, ...ancestorsOf(parent)];
}
/** For a look at something that may be missing, forbidden or just gone, where all three mean the same. */
function attempt(action) {
    try {
        return action();
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 1084:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ withTrustedSearch)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1597);



/**
 * The environment for a program that a worker must not be able to replace, such as Ralph's git or the reviewer.
 * Workflows put `.venv/bin` or `node_modules/.bin` first on PATH, and a worker can put a `git` there. So the folders
 * that a child can write come last on PATH, and leave the library path.
 */
function withTrustedSearch(env, children) {
    const where = { workTree: children.workTree, home: env.HOME || (0,node_os__WEBPACK_IMPORTED_MODULE_0__.homedir)() };
    const writable = [".", ...(children.writable ?? [])].flatMap((name) => spellingsOf((0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .expandPath */ .aD)(name, where)));
    const isTrusted = (folder) => node_path__WEBPACK_IMPORTED_MODULE_1___default().isAbsolute(folder) && !spellingsOf(folder).some((step) => writable.some((place) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(step, place)));
    const programs = env.PATH?.split(":");
    const libraries = env.LD_LIBRARY_PATH?.split(":");
    return {
        ...env,
        PATH: programs && [...programs.filter(isTrusted), ...programs.filter((folder) => !isTrusted(folder))].join(":"),
        LD_LIBRARY_PATH: libraries?.filter(isTrusted).join(":") || undefined,
    };
}
/** A path as it is given, and with the links on the way to it followed, one after another. It need not exist yet. */
function spellingsOf(file) {
    const given = node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(file);
    return [given, ...(0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ancestorsOf */ .Gw)(given)].map((step) => node_path__WEBPACK_IMPORTED_MODULE_1___default().join((0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .realPath */ .Ye)(step) ?? step, node_path__WEBPACK_IMPORTED_MODULE_1___default().relative(step, given)));
}


/***/ }),

/***/ 3831:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   SS: () => (/* binding */ runCostText),
/* harmony export */   c$: () => (/* binding */ tokensText),
/* harmony export */   rs: () => (/* binding */ costText)
/* harmony export */ });
/* harmony import */ var _loop_spending_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3412);

/** An unknown cost is never shown as zero. */
function costText(calls) {
    const { costUsd, partial } = (0,_loop_spending_js__WEBPACK_IMPORTED_MODULE_0__/* .spent */ .RT)(calls);
    if (costUsd === undefined)
        return "unknown";
    return `${partial ? "at least " : ""}${(0,_loop_spending_js__WEBPACK_IMPORTED_MODULE_0__/* .dollars */ .E9)(costUsd)}`;
}
function runCostText(run) {
    return costText((0,_loop_spending_js__WEBPACK_IMPORTED_MODULE_0__/* .callsSoFar */ .vz)(run));
}
function tokensText(calls) {
    const { inputTokens, outputTokens } = (0,_loop_spending_js__WEBPACK_IMPORTED_MODULE_0__/* .spent */ .RT)(calls);
    if (inputTokens === undefined && outputTokens === undefined)
        return calls.length > 0 ? "unknown" : "0";
    return `${short(inputTokens ?? 0)} in, ${short(outputTokens ?? 0)} out`;
}
function plural(count, noun) {
    return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
function short(count) {
    if (count < 10_000)
        return String(count);
    return count < 1_000_000 ? `${Math.round(count / 1_000)}k` : `${(count / 1_000_000).toFixed(1)}M`;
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

/***/ 4856:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ tellingPart),
/* harmony export */   R: () => (/* binding */ fingerprint)
/* harmony export */ });
/* harmony import */ var _ansi_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8920);
/* harmony import */ var _cap_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4891);
/* harmony import */ var _decode_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4261);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11);




const ACTIONS_TIMESTAMP = /^\uFEFF?\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{7}Z ?/gm;
const LEADING_TIME = /^\[?(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d[\d.,:+Z-]*/;
const TROUBLE = /(?:error|exception)\b|\b(?:errors|fail(?:s|ed|ing|ures?)?|fatal|panic(?:ked)?|traceback|not ok|err!)(?!\w)|[✕✖✗●]|^E {3}/i;
const CALM = /^\s*(?:[✓✔]|ok \d|PASS\b|--- PASS)|\bPASSED\b|\.\.\. ok$/;
const LINES_BEFORE = 2;
const LINES_AFTER = 8;
const MAX_LINE_BYTES = 1000;
/** Just after such a word, a date or a duration is the value under test. */
const STATED_VALUE = /\b(?:expected|received|actual|got|want|assert)\b[:= ]{1,4}(?:"[^"]{0,80}"|\S{1,80})/gi;
/** With `PLACES`, what differs between two runs of the same failure. */
const TIMES = [
    /\b\d{4}[-/]\d\d[-/]\d\d(?:[T _]\d\d[:_-]\d\d[:_-]\d\d(?:[.,_]\d+)?(?:Z|[+-]\d\d:?\d\d)?)?/g,
    /\b(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? )?(?:\d\d? )?(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) {1,2}\d{1,4}\b/g,
    /(?<![\w:.])\d\d?:\d\d(?::\d\d)?(?:[.,]\d+)?\b/g,
    /(?<![\w.])(?:\d+h)?(?:\d+m ?)?\d+(?:\.\d+)? ?(?:[nµμum]?s|secs?|(?:milli)?seconds?|mins?|minutes?)\b/g,
    /\b(?:duration|elapsed|took|time(?:stamp)?|pid|process|port|seed|goroutine)(?:_?ms|_id)?["']?[ :=#]{1,4}-?\d+(?:\.\d+)?/gi,
    /\b1\d{9}(?:\d{3}){0,3}\b/g,
];
const PLACES = [
    /\(node:\d+\)|==\d+==|(?<=thread '[^']{1,200}' )\(\d+\)/g,
    /(?:localhost|\b\d{1,3}(?:\.\d{1,3}){3}|::1?\]?):\d{2,5}\b/g,
    /(?:\/tmp(?:\/\.ralph-tmp)?|\/var\/folders\/[\w+-]+\/[\w+-]+\/T|\/_temp|\\Temp)[/\\][\w.-]+(?:\/pytest-\d+)?/g,
    /\b0x[0-9a-f]{9,16}\b|(?<=\w)@[0-9a-f]{6,8}\b/gi,
    /\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b/gi,
];
/** The part of a log that says what went wrong: the first errors with the lines around them, and the end. */
function tellingPart(log, maxBytes) {
    const text = readable(log);
    if (Buffer.byteLength(text) <= maxBytes)
        return text;
    const lines = text.split("\n").map((line) => (0,_cap_js__WEBPACK_IMPORTED_MODULE_1__/* .capMiddle */ ._v)(line, MAX_LINE_BYTES));
    const all = lines.join("\n");
    if (Buffer.byteLength(all) <= maxBytes)
        return all;
    const endLength = (0,_cap_js__WEBPACK_IMPORTED_MODULE_1__/* .capTail */ .vn)(all, maxBytes / 3).split("\n").length - 1;
    const errors = (0,_cap_js__WEBPACK_IMPORTED_MODULE_1__/* .capHead */ .rR)(errorsIn(lines.slice(0, lines.length - endLength)), (maxBytes * 2) / 3 - 1);
    if (!errors)
        return (0,_cap_js__WEBPACK_IMPORTED_MODULE_1__/* .capTail */ .vn)(all, maxBytes);
    return `${errors}\n${(0,_cap_js__WEBPACK_IMPORTED_MODULE_1__/* .capTail */ .vn)(all, maxBytes - Buffer.byteLength(errors) - 1)}`;
}
/** The same for two runs that failed alike. Lines are sorted, because parallel tests finish in any order. */
function fingerprint(output) {
    const lines = readable(output).split("\n").map(withoutNoise);
    return (0,_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .b)(lines.filter(Boolean).sort().join("\n"));
}
function withoutNoise(line) {
    // A runner puts a test's duration after its title, and some do so only when it was slow.
    const untimed = line.replace(/[([]\d[\d.]* ?m?s[)\]]\s*$/, "").replace(LEADING_TIME, "");
    const without = (noise, text) => noise.reduce((rest, pattern) => rest.replace(pattern, "~"), text);
    const values = untimed.match(STATED_VALUE)?.join(" ") ?? "";
    return `${without([...TIMES, ...PLACES], untimed)} ${without(PLACES, values)}`.replace(/\s+/g, " ").trim();
}
function readable(log) {
    return (0,_decode_js__WEBPACK_IMPORTED_MODULE_3__/* .withLf */ .$A)((0,_ansi_js__WEBPACK_IMPORTED_MODULE_0__/* .stripAnsi */ .a)(log)).replace(ACTIONS_TIMESTAMP, "").trimEnd();
}
function errorsIn(lines) {
    const kept = [];
    let next = 0;
    lines.forEach((line, index) => {
        if (!TROUBLE.test(line) || CALM.test(line))
            return;
        const start = Math.max(next, index - LINES_BEFORE);
        if (start > next)
            kept.push("…");
        next = index + LINES_AFTER + 1;
        kept.push(...lines.slice(start, next));
    });
    return kept.join("\n");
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
