import {
  readJson
} from "./content-text-json.js";
import {
  openProject
} from "./local-init-project.js";
import {
  getNodeValue
} from "./package-jsonc-parser.js";
import {
  readYaml
} from "./content-text-yaml.js";

// src/local/init/fields.ts
function parsed(text2) {
  try {
    const document = readYaml(text2, { merge: true });
    if (document.errors.length > 0) return {};
    const value = fields(document.toJS());
    JSON.stringify(value);
    return value;
  } catch {
    return {};
  }
}
function parsedJson(text2) {
  try {
    const { root } = readJson(text2);
    return fields(root && getNodeValue(root));
  } catch {
    return {};
  }
}
function isFields(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function fields(value) {
  return isFields(value) ? value : {};
}
function texts(value) {
  return [value].flat().filter((item) => ["string", "number", "boolean"].includes(typeof item)).map(String);
}
function text(value) {
  return texts(value).join();
}

// src/local/init/toolchains.ts
var TOOLCHAINS = [cargo, go, java, ruby, python, cmake];
var SCRIPTS = [["lint"], ["typecheck", "type-check", "check-types"], ["build"], ["test"]];
var NEVER_PASSES = /no tests? specified|--watch(?:All)?(?![\w=-])/i;
async function node(project) {
  if (!project.has("package.json")) return void 0;
  const manifest = parsedJson(await project.read("package.json"));
  const usable = (name) => {
    const script = fields(manifest.scripts)[name];
    return typeof script === "string" && script.trim() !== "" && !NEVER_PASSES.test(script);
  };
  const { manager, setup } = packageManager(project, manifest.packageManager);
  const names = SCRIPTS.flatMap((spellings) => spellings.find(usable) ?? []);
  const gates = names.map((name) => `${manager} ${name === "test" && manager !== "bun" ? "" : "run "}${name}`);
  return { gates, setup };
}
async function make(project) {
  const makefile = await project.read("GNUmakefile", "makefile", "Makefile");
  const rules = makefile.matchAll(/^([^\s:=#][^:=#\n]*)::?(?![:=])/gm);
  const targets = new Set([...rules].flatMap(([, names = ""]) => names.trim().split(/\s+/)));
  const wanted = [["lint"], ["test", "tests", "check"]];
  return wanted.flatMap((names) => names.find((name) => targets.has(name)) ?? []).map((name) => `make ${name}`);
}
function cargo(project) {
  return project.has("Cargo.toml") ? { gates: ["cargo test"] } : void 0;
}
function go(project) {
  return project.has("go.mod") ? { gates: ["go vet ./...", "go test ./..."] } : void 0;
}
function java(project) {
  if (project.has("pom.xml")) return { gates: [`${project.has("mvnw") ? "./mvnw" : "mvn"} -B verify`] };
  if (!project.has("build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts")) return void 0;
  return { gates: [`${project.has("gradlew") ? "./gradlew" : "gradle"} check`] };
}
function ruby(project) {
  if (!project.has("Gemfile")) return void 0;
  const setup = "bundle install";
  if (project.has(".rspec")) return { gates: ["bundle exec rspec"], setup };
  return project.has("Rakefile") && project.has("test") ? { gates: ["bundle exec rake test"], setup } : void 0;
}
async function cmake(project) {
  if (!/\benable_testing\b|\binclude\(CTest\)/i.test(await project.read("CMakeLists.txt"))) return void 0;
  return { gates: ["cmake -S . -B build && cmake --build build", "ctest --test-dir build --output-on-failure"] };
}
async function python(project) {
  const manifests = ["pyproject.toml", "setup.cfg", "setup.py", "tox.ini", "requirements.txt", "requirements-dev.txt"];
  const config = (await Promise.all(manifests.map((name) => project.read(name)))).join("\n");
  const isTest = (name) => /^(?:test.*|.*_test)\.py$/.test(name);
  const folders = await Promise.all(
    [".", "tests", "test"].map(async (name) => (await project.folder(name)).names.some(isTest) ? [name] : [])
  );
  const [testsIn] = folders.flat();
  const pytest = /\bpytest\b/.test(config) || project.has("pytest.ini", "conftest.py");
  if (!project.has(...manifests) && !pytest && testsIn === void 0) return void 0;
  const { run, setup } = pythonRunner(project);
  const ruff = /^\[tool\.ruff\b/m.test(config) || project.has("ruff.toml", ".ruff.toml");
  const unittest = testsIn === void 0 ? [] : [`unittest discover${testsIn === "." ? "" : ` -s ${testsIn}`}`];
  const modules = [...ruff ? ["ruff check ."] : [], ...pytest ? ["pytest"] : unittest];
  return { gates: modules.map((module) => `${run} -m ${module}`), setup };
}
function packageManager(project, declared) {
  const locks = {
    pnpm: ["pnpm-lock.yaml"],
    yarn: ["yarn.lock"],
    bun: ["bun.lock", "bun.lockb"],
    npm: ["package-lock.json", "npm-shrinkwrap.json"]
  };
  const named = typeof declared === "string" ? declared.split("@")[0] : void 0;
  const entries = Object.entries(locks);
  const [manager, files] = entries.find(([name]) => name === named) ?? entries.find(([, names]) => project.has(...names)) ?? ["npm", []];
  if (!project.has(...files))
    return { manager, setup: manager === "npm" ? "npm install --no-package-lock" : `${manager} install` };
  if (manager === "npm") return { manager, setup: "npm ci" };
  const modernYarn = manager === "yarn" && project.has(".yarnrc.yml");
  return { manager, setup: `${manager} install ${modernYarn ? "--immutable" : "--frozen-lockfile"}` };
}
function pythonRunner(project) {
  if (project.has("uv.lock")) return { run: "uv run python", setup: "uv sync --frozen" };
  if (project.has("poetry.lock")) return { run: "poetry run python", setup: "poetry install" };
  const lists = ["requirements.txt", "requirements-dev.txt"].filter((name) => project.has(name));
  const wanted = lists.length > 0 ? lists.map((name) => `-r ${name}`) : project.has("pyproject.toml", "setup.py") ? ["-e ."] : [];
  return { run: "python3", setup: wanted.length > 0 ? `python3 -m pip install --user ${wanted.join(" ")}` : void 0 };
}

// src/local/init/gates.ts
async function proposeChecks(dir) {
  const project = await openProject(dir);
  const [scripts, targets] = [await node(project), await make(project)];
  const compiled = await Promise.all(TOOLCHAINS.map(async (propose) => propose(project)));
  const guessed = compiled.flatMap((proposal) => proposal?.gates ?? []);
  const written = scripts?.gates ?? [];
  const makeTests = targets.some((target) => target !== "make lint");
  const scriptsSuffice = written.some((gate) => gate.endsWith(" test")) && guessed.length === 0;
  const gates = scriptsSuffice ? written : [...written, ...targets, ...makeTests ? [] : guessed];
  const setup = [scripts, ...compiled].flatMap((proposal) => proposal?.setup ?? []).join(" && ");
  return { gates, setup: setup || void 0 };
}

export {
  parsed,
  parsedJson,
  isFields,
  fields,
  texts,
  text,
  proposeChecks
};
