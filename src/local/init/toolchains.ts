import { fields, parsedJson } from "./fields.js";
import type { Project } from "./project.js";

/** How one kind of project is checked, and how a fresh checkout of it is made ready for that. */
export interface Proposal {
  gates: string[];
  setup?: string;
}

/** Those whose commands are guessed from their manifests, in the order of their gates. */
export const TOOLCHAINS = [cargo, go, java, ruby, python, cmake];

/** Quick checks come first, since the first gate that fails ends the iteration. */
const SCRIPTS = [["lint"], ["typecheck", "type-check", "check-types"], ["build"], ["test"]];
const NEVER_PASSES = /no tests? specified|--watch(?:All)?(?![\w=-])/i;

export async function node(project: Project): Promise<Proposal | undefined> {
  if (!project.has("package.json")) return undefined;
  const manifest = parsedJson(await project.read("package.json"));
  const usable = (name: string): boolean => {
    const script = fields(manifest.scripts)[name];
    return typeof script === "string" && script.trim() !== "" && !NEVER_PASSES.test(script);
  };
  const { manager, setup } = packageManager(project, manifest.packageManager);
  const names = SCRIPTS.flatMap((spellings) => spellings.find(usable) ?? []);
  // `bun test` is Bun's own runner, and not the script.
  const gates = names.map((name) => `${manager} ${name === "test" && manager !== "bun" ? "" : "run "}${name}`);
  return { gates, setup };
}

export async function make(project: Project): Promise<string[]> {
  const makefile = await project.read("GNUmakefile", "makefile", "Makefile");
  const rules = makefile.matchAll(/^([^\s:=#][^:=#\n]*)::?(?![:=])/gm);
  const targets = new Set([...rules].flatMap(([, names = ""]) => names.trim().split(/\s+/)));
  const wanted = [["lint"], ["test", "tests", "check"]];
  return wanted.flatMap((names) => names.find((name) => targets.has(name)) ?? []).map((name) => `make ${name}`);
}

function cargo(project: Project): Proposal | undefined {
  return project.has("Cargo.toml") ? { gates: ["cargo test"] } : undefined;
}

function go(project: Project): Proposal | undefined {
  return project.has("go.mod") ? { gates: ["go vet ./...", "go test ./..."] } : undefined;
}

/** Where a project has both, Maven's files are usually the ones that are kept up. */
function java(project: Project): Proposal | undefined {
  if (project.has("pom.xml")) return { gates: [`${project.has("mvnw") ? "./mvnw" : "mvn"} -B verify`] };
  if (!project.has("build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts")) return undefined;
  return { gates: [`${project.has("gradlew") ? "./gradlew" : "gradle"} check`] };
}

function ruby(project: Project): Proposal | undefined {
  if (!project.has("Gemfile")) return undefined;
  const setup = "bundle install";
  if (project.has(".rspec")) return { gates: ["bundle exec rspec"], setup };
  return project.has("Rakefile") && project.has("test") ? { gates: ["bundle exec rake test"], setup } : undefined;
}

async function cmake(project: Project): Promise<Proposal | undefined> {
  if (!/\benable_testing\b|\binclude\(CTest\)/i.test(await project.read("CMakeLists.txt"))) return undefined;
  return { gates: ["cmake -S . -B build && cmake --build build", "ctest --test-dir build --output-on-failure"] };
}

async function python(project: Project): Promise<Proposal | undefined> {
  const manifests = ["pyproject.toml", "setup.cfg", "setup.py", "tox.ini", "requirements.txt", "requirements-dev.txt"];
  const config = (await Promise.all(manifests.map((name) => project.read(name)))).join("\n");
  const isTest = (name: string): boolean => /^(?:test.*|.*_test)\.py$/.test(name);
  const folders = await Promise.all(
    [".", "tests", "test"].map(async (name) => ((await project.folder(name)).names.some(isTest) ? [name] : [])),
  );
  const [testsIn] = folders.flat();
  const pytest = /\bpytest\b/.test(config) || project.has("pytest.ini", "conftest.py");
  if (!project.has(...manifests) && !pytest && testsIn === undefined) return undefined;

  const { run, setup } = pythonRunner(project);
  const ruff = /^\[tool\.ruff\b/m.test(config) || project.has("ruff.toml", ".ruff.toml");
  const unittest = testsIn === undefined ? [] : [`unittest discover${testsIn === "." ? "" : ` -s ${testsIn}`}`];
  const modules = [...(ruff ? ["ruff check ."] : []), ...(pytest ? ["pytest"] : unittest)];
  return { gates: modules.map((module) => `${run} -m ${module}`), setup };
}

function packageManager(project: Project, declared: unknown): { manager: string; setup: string } {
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
  if (manager === "npm") return { manager, setup: "npm ci" };
  const modernYarn = manager === "yarn" && project.has(".yarnrc.yml");
  return { manager, setup: `${manager} install ${modernYarn ? "--immutable" : "--frozen-lockfile"}` };
}

function pythonRunner(project: Project): { run: string; setup?: string } {
  if (project.has("uv.lock")) return { run: "uv run python", setup: "uv sync --frozen" };
  if (project.has("poetry.lock")) return { run: "poetry run python", setup: "poetry install" };
  const lists = ["requirements.txt", "requirements-dev.txt"].filter((name) => project.has(name));
  const wanted =
    lists.length > 0 ? lists.map((name) => `-r ${name}`) : project.has("pyproject.toml", "setup.py") ? ["-e ."] : [];
  return { run: "python3", setup: wanted.length > 0 ? `python3 -m pip install --user ${wanted.join(" ")}` : undefined };
}
