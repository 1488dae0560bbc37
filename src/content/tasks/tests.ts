import { posix } from "node:path";

const TEST_FOLDER =
  /(?:^|\/)(?:tests?|specs?|e2e|cypress|testdata|__tests__|__mocks__|__snapshots__|(?:unit|integration)[-_]?tests?|androidTest|[^/]+\.tests?)\//i;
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

/** Runners load these by themselves, for every test beside or beneath them. */
const LOADED = [
  /(?:^|\/)(?:__mocks__|META-INF|mockito-extensions)\//,
  /(?:^|\/)(?:conftest|(?:site|user)customize)\.py$/,
  /(?:^|\/)(?:(?:tests?|spec)[._-](?:helpers?|setup)|(?:setup|helpers?)[-_]tests?)\.(?!go$|py$)\w+$/i,
];
/** In a test folder, what is named so is there for other tests, and a runner or an old test may well pick it up. */
const SHARED =
  /(?:^|[/._-])(?:setup|teardown|helpers?|mocks?|stubs?|support|bootstrap|hooks?|init|env|environment|globals?|preload|plugins?|common|shared|utils?|lib|run|runner|main|index|mod|all)(?:$|[/._-])/i;
const SETTINGS = /(?:^|\/)\.(?!gitkeep$|keep$)[^/]+$|config|settings|\.(?:opts|ini|cfg|toml|properties|pth)$/i;
const LIST_OF_SKIPS = /skip|ignore|exclu[ds]|xfail|quarantine|(?:known|expected)[-_]?fail/i;
/** Code that leaves other tests out, runs around them, ends the runner, or replaces what they call. */
const REACHES_OTHERS = [
  /\b(?:it|test|describe|context|suite|specify)(?:\.\w+){0,2}(?:\.only\b|\[["']only["']\])|\b(?:only|focus): *true\b/,
  /(?:^|[^\w.])(?:f(?:it|describe|context|specify)|F(?:It|Describe|Context|When|Entry))[( ]\s?["'`]|:focus\b/,
  /\bfunc (?:TestMain|init)\(|\bRSpec\.configure\b|\bpytest_plugins\b|\bsys\.modules\b|\bmock\.module\(/,
  /\b(?:SetUpFixture|AssemblyInitialize|ModuleInitializer|BeforeSuite)\b/,
  /\b(?:process\.exit|os\._exit|os\.Exit|System\.exit)\(0?\)|\bpytest\.exit\(/,
  /\b(?:assert|expect|globalThis|global|TestCase)\.\w+ ?=[^=]|\bexpect\.extend\(/,
];

const RUNNER = /^(?:(?:ba|z|da)?sh|node|tsx|ts-node|bun|deno|python[\d.]*|ruby|perl|php|pwsh|source|\.)$/;
/** To these, `-f` and its kin name a file to look at, not a configuration. */
const ONLY_LOOKS = /^(?:test|\[\[?|!|if|grep|cat|cmp|diff|wc|head|tail|rm|cp|mkdir)$/;
const CONFIG_FLAG = /^(?:-c|-f|-p|--config|--config-file|--rcfile|--project|--file)$/;

export function isTestPath(path: string): boolean {
  if (DOCUMENT.test(path)) return false;
  return TEST_FOLDER.test(path) || TEST_NAMES.some((pattern) => pattern.test(posix.basename(path)));
}

/** A runner collects it by its name, where other files of a test folder may be helpers or data. */
export function isNamedAsTest(path: string): boolean {
  return posix.basename(path) !== "conftest.py" && TEST_NAMES.some((pattern) => pattern.test(posix.basename(path)));
}

/** What tests read, which may look like code. */
export function isTestData(path: string): boolean {
  return (
    isTestPath(path) && (isSnapshot(path) || /(?:^|\/)(?:testdata|_*fixtures_*)\/|\.(?:md|txt|json|ya?ml)$/.test(path))
  );
}

export function isSnapshot(path: string): boolean {
  return /(?:^|\/)_*snapshots_*\/|\.(?:snap|golden)$/.test(path);
}

/** Test files, and source files in languages that keep tests beside the code. */
export function mayHoldTests(path: string): boolean {
  const isSource = /\.(?:rs|zig|py|ex|cc|cpp|[cm]?[jt]sx?)$/.test(path);
  return isTestPath(path) || (isSource && !/(?:^|\/)(?:dist|vendor|node_modules)\/|\.min\.js$/.test(path));
}

/** Whether a file decides what the gates check, so that changing it can pass them without mending anything. */
export function isGateConfig(path: string, gates: string[]): boolean {
  return isNamedAsConfig(path) || gates.flatMap(filesRunBy).includes(path);
}

/** A tool reads it because of its name, though no gate names it. */
export function isNamedAsConfig(path: string): boolean {
  const name = posix.basename(path).toLowerCase();
  return CONFIG_NAMES.some((pattern) => pattern.test(name));
}

/** Whether adding this test file can change what the tests that were there check. A wrong yes costs one run of the gates. */
export function mayAffectOtherTests(path: string, lines: string[]): boolean {
  if (LOADED.some((pattern) => pattern.test(path))) return true;
  const name = posix.basename(path);
  if (!isNamedAsTest(path)) {
    if (LIST_OF_SKIPS.test(name)) return true;
    if (/(?:^|\/)(?:testdata|_*fixtures_*)\//.test(path)) return false;
    if (name === "__init__.py" && lines.every((line) => !line.trim())) return false;
    const inFolder = path
      .replace(new RegExp(`^.*?${TEST_FOLDER.source}`, "i"), "")
      .replace(/(?<=[a-z])(?=[A-Z])/g, "-");
    if (isNamedAsConfig(path) || SETTINGS.test(name) || SHARED.test(inFolder)) return true;
  }
  return !isTestData(path) && lines.some((line) => REACHES_OTHERS.some((pattern) => pattern.test(line)));
}

/** The scripts that a shell line runs and the configuration it names; not the files that it only checks. */
export function filesRunBy(gate: string): string[] {
  let folder = "";
  return gate.split(/[;&|()\n]+/).flatMap((command) => {
    const words = (command.match(/"[^"]*"|'[^']*'|[^\s"']+/g) ?? [])
      .filter((word) => !/^[A-Z_]\w*=/.test(word))
      .flatMap((word) => word.replace(/^["']|["']$/g, "").split(/(?<=^--[\w-]{1,40})=/));
    if (words[0] === "cd") folder = `${folder}/${words[1] ?? ""}`;
    const takesConfig = !ONLY_LOOKS.test(words[0] ?? "");
    const named = words.filter((_, index) => index === 0 || (takesConfig && CONFIG_FLAG.test(words[index - 1] ?? "")));
    return [...named, ...scriptIn(words)].map((word) => posix.resolve(`/${folder}/${word}`).slice(1));
  });
}

function scriptIn(words: string[]): string[] {
  const runner = words.findIndex((word) => RUNNER.test(word));
  const after = runner < 0 ? [] : words.slice(runner + 1);
  const script = after.findIndex((word) => !word.startsWith("-") && word !== "run");
  const onlyChecksSyntax = after.slice(0, Math.max(script, 0)).some((word) => word === "--check" || word === "-n");
  return script < 0 || onlyChecksSyntax ? [] : after.slice(script, script + 1);
}
