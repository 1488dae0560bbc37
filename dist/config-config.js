import {
  SETTING_NAMES,
  SettingError,
  itemsOf,
  refersTo,
  refuse,
  requireCountable,
  settingOf
} from "./config-layers.js";
import {
  digest
} from "./content-text-digest.js";
import {
  CONFIG_FILE,
  DOTENV,
  isProtectedByDefault
} from "./core-protected.js";
import {
  require_picomatch
} from "./package-picomatch.js";
import {
  oneLine
} from "./content-text-cap.js";
import {
  UsageError
} from "./core-errors.js";
import {
  __toESM
} from "./esbuild-helpers.js";

// src/config/settings.ts
var import_picomatch = __toESM(require_picomatch(), 1);

// src/content/tasks/tests.ts
import { posix } from "node:path";
var TEST_FOLDER = /(?:^|\/)(?:tests?|specs?|e2e|cypress|testdata|__tests__|__mocks__|__snapshots__|(?:unit|integration)[-_]?tests?|androidTest|[^/]+\.tests?)\//i;
var TEST_NAMES = [
  /[._-](?:tests?|spec|cy|e2e)(?:-d)?\.(?!(?:md|txt|json|ya?ml|toml)$)\w+$/i,
  /^(?:tests?\.|test[_-][^.]*\.)(?:[cm]?[jt]sx?|py|rb|rs|c|cc|cpp|sh|bash|lua|php|pl|r)$/i,
  /(?:[a-z0-9](?:Tests?|Spec|IT)|^Test[A-Z]\w*)\.(?:java|kt|scala|groovy|cs|fs|php|swift)$/,
  /^conftest\.py$|\.(?:bats|feature|snap)$/
];
var DOCUMENT = /^(?:specs?|docs?)\/.*\.(?:md|rst|adoc)$|(?:^|\/)readme\.md$/i;
var CONFIG_NAMES = [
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
  /\.(?:csproj|fsproj|sln|runsettings|gemspec|mk)$/
];
var LOADED = [
  /(?:^|\/)(?:__mocks__|META-INF|mockito-extensions)\//,
  /(?:^|\/)(?:conftest|(?:site|user)customize)\.py$/,
  /(?:^|\/)(?:(?:tests?|spec)[._-](?:helpers?|setup)|(?:setup|helpers?)[-_]tests?)\.(?!go$|py$)\w+$/i
];
var SHARED = /(?:^|[/._-])(?:setup|teardown|helpers?|mocks?|stubs?|support|bootstrap|hooks?|init|env|environment|globals?|preload|plugins?|common|shared|utils?|lib|run|runner|main|index|mod|all)(?:$|[/._-])/i;
var SETTINGS = /(?:^|\/)\.(?!gitkeep$|keep$)[^/]+$|config|settings|\.(?:opts|ini|cfg|toml|properties|pth)$/i;
var LIST_OF_SKIPS = /skip|ignore|exclu[ds]|xfail|quarantine|(?:known|expected)[-_]?fail/i;
var REACHES_OTHERS = [
  /\b(?:it|test|describe|context|suite|specify)(?:\.\w+){0,2}(?:\.only\b|\[["']only["']\])|\b(?:only|focus): *true\b/,
  /(?:^|[^\w.])(?:f(?:it|describe|context|specify)|F(?:It|Describe|Context|When|Entry))[( ]\s?["'`]|:focus\b/,
  /\bfunc (?:TestMain|init)\(|\bRSpec\.configure\b|\bpytest_plugins\b|\bsys\.modules\b|\bmock\.module\(/,
  /\b(?:SetUpFixture|AssemblyInitialize|ModuleInitializer|BeforeSuite)\b/,
  /\b(?:process\.exit|os\._exit|os\.Exit|System\.exit)\(0?\)|\bpytest\.exit\(/,
  /\b(?:assert|expect|globalThis|global|TestCase)\.\w+ ?=[^=]|\bexpect\.extend\(/
];
var RUNNER = /^(?:(?:ba|z|da)?sh|node|tsx|ts-node|bun|deno|python[\d.]*|ruby|perl|php|pwsh|source|\.)$/;
var ONLY_LOOKS = /^(?:test|\[\[?|!|if|grep|cat|cmp|diff|wc|head|tail|rm|cp|mkdir)$/;
var CONFIG_FLAG = /^(?:-c|-f|-p|--config|--config-file|--rcfile|--project|--file)$/;
function isTestPath(path) {
  if (DOCUMENT.test(path)) return false;
  return TEST_FOLDER.test(path) || TEST_NAMES.some((pattern) => pattern.test(posix.basename(path)));
}
function isNamedAsTest(path) {
  return posix.basename(path) !== "conftest.py" && TEST_NAMES.some((pattern) => pattern.test(posix.basename(path)));
}
function isTestData(path) {
  return isTestPath(path) && (isSnapshot(path) || /(?:^|\/)(?:testdata|_*fixtures_*)\/|\.(?:md|txt|json|ya?ml)$/.test(path));
}
function isSnapshot(path) {
  return /(?:^|\/)_*snapshots_*\/|\.(?:snap|golden)$/.test(path);
}
function mayHoldTests(path) {
  const isSource = /\.(?:rs|zig|py|ex|cc|cpp|[cm]?[jt]sx?)$/.test(path);
  return isTestPath(path) || isSource && !/(?:^|\/)(?:dist|vendor|node_modules)\/|\.min\.js$/.test(path);
}
function isGateConfig(path, gates) {
  return isNamedAsConfig(path) || gates.flatMap(filesRunBy).includes(path);
}
function isNamedAsConfig(path) {
  const name = posix.basename(path).toLowerCase();
  return CONFIG_NAMES.some((pattern) => pattern.test(name));
}
function mayAffectOtherTests(path, lines) {
  if (LOADED.some((pattern) => pattern.test(path))) return true;
  const name = posix.basename(path);
  if (!isNamedAsTest(path)) {
    if (LIST_OF_SKIPS.test(name)) return true;
    if (/(?:^|\/)(?:testdata|_*fixtures_*)\//.test(path)) return false;
    if (name === "__init__.py" && lines.every((line) => !line.trim())) return false;
    const inFolder = path.replace(new RegExp(`^.*?${TEST_FOLDER.source}`, "i"), "").replace(/(?<=[a-z])(?=[A-Z])/g, "-");
    if (isNamedAsConfig(path) || SETTINGS.test(name) || SHARED.test(inFolder)) return true;
  }
  return !isTestData(path) && lines.some((line) => REACHES_OTHERS.some((pattern) => pattern.test(line)));
}
function filesRunBy(gate) {
  let folder = "";
  return gate.split(/[;&|()\n]+/).flatMap((command) => {
    const words = (command.match(/"[^"]*"|'[^']*'|[^\s"']+/g) ?? []).filter((word) => !/^[A-Z_]\w*=/.test(word)).flatMap((word) => word.replace(/^["']|["']$/g, "").split(/(?<=^--[\w-]{1,40})=/));
    if (words[0] === "cd") folder = `${folder}/${words[1] ?? ""}`;
    const takesConfig = !ONLY_LOOKS.test(words[0] ?? "");
    const named = words.filter((_, index) => index === 0 || takesConfig && CONFIG_FLAG.test(words[index - 1] ?? ""));
    return [...named, ...scriptIn(words)].map((word) => posix.resolve(`/${folder}/${word}`).slice(1));
  });
}
function scriptIn(words) {
  const runner = words.findIndex((word) => RUNNER.test(word));
  const after = runner < 0 ? [] : words.slice(runner + 1);
  const script = after.findIndex((word) => !word.startsWith("-") && word !== "run");
  const onlyChecksSyntax = after.slice(0, Math.max(script, 0)).some((word) => word === "--check" || word === "-n");
  return script < 0 || onlyChecksSyntax ? [] : after.slice(script, script + 1);
}

// src/config/reviewer-files.ts
var READS_DOTENV = ["gemini", "qwen"];
function reviewerFiles(spec) {
  return READS_DOTENV.includes(spec.name) ? [DOTENV] : scriptsOf(spec);
}
function scriptsOf({ command }) {
  return command && !/[;&|\n]|\$\(/.test(command) ? filesRunBy(command) : [];
}

// src/config/settings.ts
function resolveSettings(layers, known) {
  const entries = SETTING_NAMES.map((name) => [camelCase(name), resolveSetting(name, layers, known)]);
  const { worker, reviewer, agentArgs, protectedPaths, ...values } = Object.fromEntries(entries);
  const withArgs = (spec) => ({
    ...spec,
    args: agentArgs.filter(({ agent }) => refersTo(agent, spec)).flatMap(({ args }) => args)
  });
  const isListed = (0, import_picomatch.default)(protectedPaths, { dot: true, nocase: true });
  const scripts = reviewer.flatMap(scriptsOf);
  const settings = {
    ...values,
    workers: worker.map(withArgs),
    reviewers: reviewer.map(withArgs),
    gatesKey: digest(values.gates.join("\n")),
    protects: (path) => isProtectedByDefault(path) || scripts.includes(path) || isListed(path),
    reviewEmpty: "claimed",
    howToResume: "comment `/ralph resume`"
  };
  checkTogether(settings, known);
  return settings;
}
function resolveSetting(name, layers, known = {}) {
  const { parse, list, default: fallback = "" } = settingOf(name);
  const value = layers.findLast((layer) => layer[name] !== void 0)?.[name] ?? [];
  const text = [value].flat().join("\n").trim() || fallback;
  const items = itemsOf(Array.isArray(value) && value.length > 0 ? value : text);
  return text || list ? parse({ name, text, items, known }) : void 0;
}
function warningsOf({ gates, workers, reviewers }) {
  const warnings = [];
  if (gates.length === 0) {
    warnings.push(
      "No gates are set, so nothing checks the work before the reviewer does. Set gates to the project's test and lint commands."
    );
  }
  const model = ({ id, model: model2 }) => model2?.split("/").at(-1) ?? id;
  const alone = workers.find((worker) => reviewers.every((reviewer) => model(reviewer) === model(worker)));
  if (alone) {
    warnings.push(
      `The same model (${alone.id}) is both worker and reviewer, and is likely to miss its own mistakes. Set reviewer to another.`
    );
  }
  return warnings;
}
function checkTogether(settings, known) {
  const { reviewers, approvals } = settings;
  const different = new Set(reviewers.map(({ id }) => id)).size;
  if (approvals > different) {
    refuse("approvals", String(approvals), `at most the number of different agents in reviewer, which is ${different}`);
  }
  if (settings.maxCost) requireCountable("max-cost", settings, known);
  if (settings.maxTotalCost) requireCountable("max-total-cost", settings, known);
  if (settings.network === "closed" && settings.sandbox === "off") {
    throw new SettingError(
      "network",
      "The setting network is closed, which needs the sandbox, but sandbox is off. Set sandbox to required, or network to open."
    );
  }
  const work = { issue: settings.issue, task: settings.task, "task-file": settings.taskFile, plan: settings.plan };
  const given = Object.entries(work).flatMap(([name, value]) => value === void 0 ? [] : [name]);
  if (given.length > 1)
    throw new UsageError(`The settings ${given.join(" and ")} each say what to work on. Give only one.`);
}
function camelCase(name) {
  return name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
}

// node_modules/fastest-levenshtein/esm/mod.js
var peq = new Uint32Array(65536);
var myers_32 = (a, b) => {
  const n = a.length;
  const m = b.length;
  const lst = 1 << n - 1;
  let pv = -1;
  let mv = 0;
  let sc = n;
  let i = n;
  while (i--) {
    peq[a.charCodeAt(i)] |= 1 << i;
  }
  for (i = 0; i < m; i++) {
    let eq = peq[b.charCodeAt(i)];
    const xv = eq | mv;
    eq |= (eq & pv) + pv ^ pv;
    mv |= ~(eq | pv);
    pv &= eq;
    if (mv & lst) {
      sc++;
    }
    if (pv & lst) {
      sc--;
    }
    mv = mv << 1 | 1;
    pv = pv << 1 | ~(xv | mv);
    mv &= xv;
  }
  i = n;
  while (i--) {
    peq[a.charCodeAt(i)] = 0;
  }
  return sc;
};
var myers_x = (b, a) => {
  const n = a.length;
  const m = b.length;
  const mhc = [];
  const phc = [];
  const hsize = Math.ceil(n / 32);
  const vsize = Math.ceil(m / 32);
  for (let i = 0; i < hsize; i++) {
    phc[i] = -1;
    mhc[i] = 0;
  }
  let j = 0;
  for (; j < vsize - 1; j++) {
    let mv2 = 0;
    let pv2 = -1;
    const start2 = j * 32;
    const vlen2 = Math.min(32, m) + start2;
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] |= 1 << k;
    }
    for (let i = 0; i < n; i++) {
      const eq = peq[a.charCodeAt(i)];
      const pb = phc[i / 32 | 0] >>> i & 1;
      const mb = mhc[i / 32 | 0] >>> i & 1;
      const xv = eq | mv2;
      const xh = ((eq | mb) & pv2) + pv2 ^ pv2 | eq | mb;
      let ph = mv2 | ~(xh | pv2);
      let mh = pv2 & xh;
      if (ph >>> 31 ^ pb) {
        phc[i / 32 | 0] ^= 1 << i;
      }
      if (mh >>> 31 ^ mb) {
        mhc[i / 32 | 0] ^= 1 << i;
      }
      ph = ph << 1 | pb;
      mh = mh << 1 | mb;
      pv2 = mh | ~(xv | ph);
      mv2 = ph & xv;
    }
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] = 0;
    }
  }
  let mv = 0;
  let pv = -1;
  const start = j * 32;
  const vlen = Math.min(32, m - start) + start;
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] |= 1 << k;
  }
  let score = m;
  for (let i = 0; i < n; i++) {
    const eq = peq[a.charCodeAt(i)];
    const pb = phc[i / 32 | 0] >>> i & 1;
    const mb = mhc[i / 32 | 0] >>> i & 1;
    const xv = eq | mv;
    const xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
    let ph = mv | ~(xh | pv);
    let mh = pv & xh;
    score += ph >>> m - 1 & 1;
    score -= mh >>> m - 1 & 1;
    if (ph >>> 31 ^ pb) {
      phc[i / 32 | 0] ^= 1 << i;
    }
    if (mh >>> 31 ^ mb) {
      mhc[i / 32 | 0] ^= 1 << i;
    }
    ph = ph << 1 | pb;
    mh = mh << 1 | mb;
    pv = mh | ~(xv | ph);
    mv = ph & xv;
  }
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] = 0;
  }
  return score;
};
var distance = (a, b) => {
  if (a.length < b.length) {
    const tmp = b;
    b = a;
    a = tmp;
  }
  if (b.length === 0) {
    return a.length;
  }
  if (a.length <= 32) {
    return myers_32(a, b);
  }
  return myers_x(a, b);
};
var closest = (str, arr) => {
  let min_distance = Infinity;
  let min_index = 0;
  for (let i = 0; i < arr.length; i++) {
    const dist = distance(str, arr[i]);
    if (dist < min_distance) {
      min_distance = dist;
      min_index = i;
    }
  }
  return arr[min_index];
};

// src/content/text/nearest.ts
function nearest(typed, names) {
  return closest(typed.slice(0, 100).toLowerCase(), names);
}

// src/config/config.ts
var MAX_CONFIG_BYTES = 64 * 1024;
var NOT_A_CONFIG = `${CONFIG_FILE} must be a regular file of at most 64 KB. Replace it with one; long rules go in .ralph/worker.md and .ralph/reviewer.md.`;
function layersOf(sources) {
  const { defaults = [], config, given } = sources;
  return [...defaults, config?.values ?? {}, ...given, profileOf(sources)?.values ?? {}];
}
function settingsFrom(sources, known) {
  const [layers, profile] = [layersOf(sources), profileOf(sources)];
  try {
    const profileBase = profile && baseOf(profile);
    const profileBases = [...sources.config?.profiles.values() ?? []].flatMap((each) => baseOf(each) ?? []);
    return { ...resolveSettings(layers, known), profile: sources.profile, profileBase, profileBases };
  } catch (error) {
    if (!(error instanceof SettingError)) throw error;
    const name = error.setting;
    const winner = layers.findLast((layer) => layer[name] !== void 0);
    const line = [sources.config, profile].find((layer) => layer?.values === winner)?.lines[name];
    throw line ? faultAt(line, error.message) : error;
  }
}
function faultAt(line, message) {
  return new UsageError(`${CONFIG_FILE}, line ${line}: ${message}`);
}
function baseOf({ values }) {
  return resolveSetting("base-branch", [values]);
}
function profileOf({ config, profile: name }) {
  if (name === void 0) return void 0;
  const profile = config?.profiles.get(name.trim().toLowerCase());
  if (profile) return profile;
  const names = [...config?.profiles.keys() ?? []];
  const hint = names.length > 0 ? `The nearest is "${nearest(name, names)}".` : "It has none.";
  throw new UsageError(
    `There is no profile "${oneLine(name, 80)}" in ${CONFIG_FILE}. ${hint} Pick another, or add it under profiles.`
  );
}

export {
  isTestPath,
  isNamedAsTest,
  isTestData,
  isSnapshot,
  mayHoldTests,
  isGateConfig,
  isNamedAsConfig,
  mayAffectOtherTests,
  filesRunBy,
  reviewerFiles,
  scriptsOf,
  resolveSettings,
  resolveSetting,
  warningsOf,
  nearest,
  MAX_CONFIG_BYTES,
  NOT_A_CONFIG,
  layersOf,
  settingsFrom,
  faultAt
};
