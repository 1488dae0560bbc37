import { expect, test } from "@jest/globals";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const CONTENT = ["content", "content/text", "content/tasks", "content/prompts", "content/reports"];
const PURE = ["core", "config", ...CONTENT];
/** These reach the world only through ports. */
const ON_PORTS = [...PURE, "engine", "job"];
const ADAPTERS = ["network", "gateway", "process", "agents", "git", "workspace", "journal", "github"].map(
  (name) => `adapters/${name}`,
);
const OUTSIDE = [...ON_PORTS, ...ADAPTERS, "adapters/clock.ts", "adapters"];

/**
 * What each part may import besides itself. A file belongs to the longest name that its path starts with, so
 * `adapters` stands for the files that put several adapters together. A new folder must be given a line.
 */
const MAY_IMPORT = {
  core: [],
  "content/text": [],
  content: ["core", "content/text"],
  "content/tasks": ["core", "content/text"],
  config: ["core", "content/text", "content/tasks"],
  "content/prompts": ["core", "config", "content", "content/text", "content/tasks"],
  "content/reports": PURE,
  engine: PURE,
  job: [...PURE, "engine"],
  "adapters/clock.ts": ["engine"],
  "adapters/network": ["core"],
  "adapters/gateway": ["core", "content/text", "adapters/network"],
  "adapters/process": [...PURE, "engine", "adapters/network"],
  "adapters/agents": [...PURE, "engine", "adapters/network", "adapters/gateway", "adapters/process"],
  "adapters/git": PURE,
  "adapters/workspace": [...PURE, "engine", "adapters/git"],
  "adapters/journal": [...ON_PORTS, "adapters/clock.ts", "adapters/git"],
  "adapters/github": [...ON_PORTS, "adapters/clock.ts", "adapters/network", "adapters/git", "adapters/journal"],
  adapters: OUTSIDE,
  local: OUTSIDE,
  entry: [],
  "entry/action": [...OUTSIDE, "entry"],
  "entry/cli": ["core", "config", "adapters/process", "adapters/agents", "local"],
  "entry/hook": ["content/text", "adapters/process", "adapters/agents"],
  "index.ts": ["entry", "entry/action", "entry/cli", "entry/hook"],
};

const partOf = (path) =>
  Object.keys(MAY_IMPORT)
    .filter((part) => `${path}/`.startsWith(`${part}/`))
    .sort()
    .at(-1);

const SRC = fileURLToPath(new URL("../src", import.meta.url));
const files = readdirSync(SRC, { recursive: true })
  .filter((path) => path.endsWith(".ts"))
  .map((path) => ({
    path,
    part: partOf(path),
    code: readFileSync(join(SRC, path), "utf8").replace(/^\s*(\/\/|\/?\*).*$/gm, ""),
  }));

/** Imports of types count. `target` is the imported file, unless `name` is a package. */
const imports = files.flatMap(({ path, part, code }) =>
  [...code.matchAll(/(^(?:import|export|\}).* from |^import |\bimport\()"([^"]+)"/gm)]
    .filter(([, , name]) => !name.endsWith("/package.json"))
    .map(([, start, name]) => {
      const target = name.startsWith(".") && join(dirname(path), name).replace(/\.js$/, ".ts");
      return { path, part, name, target, isLazy: start === "import(", isType: /^\w+ type /.test(start) };
    }),
);
const importsOf = new Map(files.map(({ path }) => [path, imports.filter((one) => one.path === path)]));
const wrong = (test) => imports.filter(test).map(({ path, name }) => `${path} imports ${name}`);
const using = (pattern, among = () => true) =>
  files.filter((file) => among(file) && pattern.test(file.code)).map(({ path }) => path);

/** The files and packages that a file leads to. It is among them only if it is part of a circle. */
function reachedFrom(start, follows = () => true) {
  const next = (file) => (importsOf.get(file) ?? []).filter(follows).map(({ target, name }) => target || name);
  const reached = new Set(next(start));
  for (const file of reached) for (const other of next(file)) reached.add(other);
  return [...reached];
}
const loadedWith = (start) => reachedFrom(start, ({ isLazy, isType }) => !isLazy && !isType);

test("every folder has its line in the table", () => {
  const unlisted = ({ path, part }) => !part || (/^(content|adapters|entry)$/.test(part) && dirname(path) !== part);
  expect(files.filter(unlisted).map(({ path }) => path)).toEqual([]);
  expect(Object.keys(MAY_IMPORT).filter((part) => !files.some((file) => file.part === part))).toEqual([]);
});

test("imports between folders run one way", () => {
  expect(wrong(({ part, target }) => part === "engine" && target && partOf(target) === "core")).not.toEqual([]);
  expect(wrong(({ part, target }) => target && ![part, ...MAY_IMPORT[part]].includes(partOf(target)))).toEqual([]);
});

test("no file leads back to itself, even through types", () => {
  expect(files.map(({ path }) => path).filter((path) => reachedFrom(path).includes(path))).toEqual([]);
});

test("reviewing a tree needs no journal", () => {
  const ofRun = /^engine\/(steps\/|run-context|journal-writer|drive)/;
  expect(reachedFrom("engine/drive.ts").filter((path) => ofRun.test(path))).not.toEqual([]);
  expect(wrong(({ path, target }) => path.startsWith("engine/tree/") && ofRun.test(target))).toEqual([]);
});

test("core imports no package but zod, and what is on ports none that does I/O", () => {
  const io = /^(execa|@actions|@octokit|node:(?!crypto|buffer|util|path))/;
  expect(wrong(({ part, target, name }) => part === "core" && !target && !/^zod\b/.test(name))).toEqual([]);
  expect(wrong(({ part, name }) => ON_PORTS.includes(part) && io.test(name))).toEqual([]);
});

test("only github knows Octokit, and only action the Actions toolkit", () => {
  const octokit = /^@octokit\/(?!openapi-webhooks-types)/;
  expect(wrong(({ part, name }) => octokit.test(name) && part !== "adapters/github")).toEqual([]);
  // The parser of workflow expressions is not part of the toolkit.
  expect(wrong(({ part, name }) => /^@actions\/(?!expressions)/.test(name) && part !== "entry/action")).toEqual([]);
});

test.each([
  ["an idle action or hook", "index.ts", []],
  ["`ralph --help`", "entry/cli/main.ts", ["commander", "string-argv"]],
])("%s loads only the packages that it needs", (_, start, needed) => {
  const packages = loadedWith(start).filter((name) => !name.endsWith(".ts") && !name.startsWith("node:"));
  expect(packages.sort()).toEqual(needed);
});

test("the hook loads the gate runner only when it has a gate to run", () => {
  expect(reachedFrom("entry/hook/stop.ts")).toContain("adapters/process/shell.ts");
  expect(loadedWith("entry/hook/stop.ts")).not.toContain("adapters/process/shell.ts");
});

test("only the entry points read the environment", () => {
  const reads = /\bprocess\.env\b|\benv\b[^=\n]*\} = process\b|from "node:process"/;
  expect(using(reads, ({ path }) => path.startsWith("entry/"))).not.toEqual([]);
  // It holds the text of two programs that run in the sandbox, and read their own.
  expect(using(reads, ({ path }) => !path.startsWith("entry/"))).toEqual(["adapters/process/sandbox/command-relay.ts"]);
});

test("what is on ports has no clock and no chance of its own", () => {
  const own = /Date\.now\(|new Date\(\)|Math\.random\(/;
  expect(using(own, ({ part }) => part === "adapters/clock.ts")).not.toEqual([]);
  expect(using(own, ({ part }) => ON_PORTS.includes(part))).toEqual([]);
});

test("only the table of subjects asks for a subject's kind", () => {
  const asks =
    /\bsubject\??\.kind\b|" in [\w.?]*\bsubject\b|\bkind\b[^=\n]*\}(: Subject| = [\w.?]*\bsubject\b)|\bkind [!=]== "(issue|pull|story|increment|local)"/;
  expect(using(asks)).toEqual(["core/subjects.ts"]);
});
