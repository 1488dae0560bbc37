import {
  pullInSubject
} from "./content-reports-base-history.js";
import {
  Store,
  calibrationJson,
  calibrationLines,
  saveResult
} from "./content-reports-calibration.js";
import {
  NOTHING_RUNS
} from "./local-commit-user-git.js";
import {
  numberIn
} from "./local-history-selected-run.js";
import {
  listenForInterrupt
} from "./local-terminal-interrupt.js";
import {
  DECLINED,
  askToStart,
  chooseAgents
} from "./local-run-choose-settings.js";
import {
  agentLine,
  rowLines,
  shellLine
} from "./local-run-briefing.js";
import "./local-plan-plan-file.js";
import "./local-terminal-questions.js";
import {
  proposeChecks
} from "./local-init-gates.js";
import "./local-nearest-run.js";
import {
  findFolder,
  takeLock
} from "./local-folder.js";
import {
  cleanIncoming,
  closedBy,
  openCheckout
} from "./adapters-workspace-checkout.js";
import {
  taskFromText
} from "./content-tasks-text.js";
import {
  NoResultError,
  TreeContext,
  assertionsIn,
  crossExamine,
  isManifest,
  openJobContext,
  planExamination,
  reviewTree,
  runCommands,
  runGates,
  sideOf,
  testsInSource
} from "./engine-tree-review.js";
import "./content-prompts-limits.js";
import "./content-reports-plan.js";
import "./content-text-outgoing.js";
import "./content-text-blocks.js";
import {
  agentFactsIn
} from "./adapters-tools.js";
import "./content-text-json.js";
import "./content-text-shell.js";
import "./adapters-transcripts.js";
import "./content-prompts-feedback.js";
import "./content-text-triggers.js";
import {
  plural
} from "./content-reports-figures.js";
import "./content-text-logs.js";
import "./adapters-network-hosts.js";
import "./adapters-workspace-base-workspace.js";
import "./adapters-workspace-state-folder.js";
import {
  readLog
} from "./adapters-git-log.js";
import "./adapters-workspace-disk.js";
import {
  MODE,
  NO_OBJECT,
  Trees,
  isRegular
} from "./adapters-git-trees.js";
import {
  fromBytes,
  splitZ,
  toBytes
} from "./adapters-git-paths.js";
import "./adapters-git-diff.js";
import {
  writeWhole
} from "./adapters-workspace-json-file.js";
import {
  findRepository,
  findToken
} from "./local-github-access.js";
import {
  commandLines,
  readConfigFile,
  terminalSources
} from "./local-config-file.js";
import "./local-history-runs.js";
import {
  repositoryTop
} from "./local-init-project.js";
import "./config-file.js";
import {
  getIssue
} from "./adapters-github-issues.js";
import {
  absentOn,
  connect,
  fixedToken
} from "./adapters-github-client.js";
import "./adapters-clock.js";
import {
  findAgent
} from "./adapters-agents-find.js";
import "./package-zod.js";
import {
  openGit,
  spawnGit
} from "./adapters-git-git.js";
import "./core-fold.js";
import "./core-run.js";
import "./adapters-agents-table.js";
import "./package-jsonc-parser.js";
import {
  dollars,
  spent
} from "./core-spending.js";
import "./adapters-git-isolation.js";
import "./package-octokit-request.js";
import {
  filesRunBy,
  isGateConfig,
  isTestPath,
  layersOf,
  mayHoldTests,
  resolveSetting,
  scriptsOf,
  settingsFrom
} from "./config-config.js";
import {
  mergeLayers
} from "./config-layers.js";
import {
  digest
} from "./content-text-digest.js";
import {
  RULES_FILES
} from "./core-protected.js";
import "./package-picomatch.js";
import "./core-names.js";
import "./adapters-process-supervise.js";
import "./adapters-process-tail.js";
import {
  removeFolder
} from "./adapters-process-scratch.js";
import "./package-execa.js";
import {
  attempt,
  isWithin
} from "./adapters-process-paths.js";
import "./content-text-fields.js";
import {
  createRedactor,
  secretsIn
} from "./content-text-redact.js";
import {
  stripAnsi
} from "./content-text-ansi.js";
import "./content-text-encoded-forms.js";
import "./content-text-yaml.js";
import "./content-text-duration.js";
import "./content-text-decode.js";
import "./content-text-lines.js";
import {
  capHead,
  capTail,
  oneLine
} from "./content-text-cap.js";
import {
  useProxies
} from "./adapters-network-proxy.js";
import {
  RalphError,
  UsageError,
  messageOf
} from "./core-errors.js";
import "./esbuild-helpers.js";

// src/local/calibrate/calibrate.ts
import { mkdirSync as mkdirSync2 } from "node:fs";
import { join as join4 } from "node:path";

// src/local/calibrate/output.ts
var ERASE_LINE = "\x1B[2K";
function outputOn({ env, print, printJson, safe }, json = false) {
  const aside = (lines) => lines.length > 0 && process.stderr.write(`${safe(lines.join("\n"))}
`);
  const told = /* @__PURE__ */ new Set();
  const isNews = (line) => !told.has(line) && Boolean(told.add(line));
  const isLive = process.stderr.isTTY && !env.NO_COLOR && env.TERM !== "dumb";
  const busy = (words) => void (isLive && process.stderr.write(`${ERASE_LINE}${words}\r`));
  const show = (write, lines) => {
    busy("");
    write(lines);
  };
  const tell = (...lines) => show(json ? aside : print, lines);
  return {
    tell,
    note: (line) => isNews(line) && tell(line),
    warn: (line) => isNews(line) && show(aside, [`Warning: ${line}`]),
    busy,
    json: (value) => json && printJson([value])
  };
}

// src/local/calibrate/repository.ts
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
var INSTALLED = /(?:^|\/)(?:node_modules|bower_components|vendor|deps|Pods|\.bundle|\.yarn|\.dart_tool|vendor\/bundle)$/;
var Repository = class _Repository {
  constructor(folder, gitDir, head) {
    this.folder = folder;
    this.gitDir = gitDir;
    this.head = head;
  }
  folder;
  gitDir;
  head;
  /** Throws unless it has a whole history to make cases from. */
  static async open(folder) {
    const ask2 = async (...args) => (await git(folder, args)).stdout.toString().trim();
    const found = await git(folder, ["rev-parse", "--git-common-dir"]);
    if (found.code !== 0) {
      const said = existsSync(join(folder.workTree, ".git")) ? ` Git says: ${found.stderr.trim()}` : "";
      throw new UsageError(
        `This folder is in no git repository. Run \`ralph calibrate\` in a clone of your project.${said}`
      );
    }
    if (await ask2("rev-parse", "--is-shallow-repository") === "true") {
      throw new UsageError(
        "This is a shallow clone, which lacks the history that cases are made from. Run `git fetch --unshallow`; in a workflow, check out with `fetch-depth: 0`."
      );
    }
    const head = await ask2("rev-parse", "--verify", "--quiet", "HEAD^{commit}");
    if (!head)
      throw new UsageError("There is no usable commit: this branch has none yet. Commit a change with its tests.");
    if (head.length !== 40) throw new UsageError("Ralph cannot read a SHA-256 repository. Use a SHA-1 clone.");
    const isPartial = await ask2("config", "--get-regexp", "^(remote\\..*\\.promisor|extensions\\.partialclone)$");
    if (isPartial && await ask2("rev-list", "--objects", "--quiet", "--missing=print", head)) {
      throw new UsageError(
        "This is a partial clone, which lacks the files of earlier commits. Run `ralph calibrate` in a clone made without --filter."
      );
    }
    return new _Repository(folder, resolve(folder.workTree, found.stdout.toString().trim()), head);
  }
  /** Those at or before a commit, from which many builds work out a version. */
  async tagsUpTo(commit) {
    const listed = await this.read([
      "for-each-ref",
      `--merged=${commit}`,
      "--format=%(refname) %(objectname)",
      "refs/tags"
    ]);
    return new Map(Array.from(listed.toString().matchAll(/^(\S+) (\w+)$/gm), (line) => [line[1], line[2]]));
  }
  /** The untracked folders that a package manager has filled. */
  async installedFolders() {
    const untracked = splitZ(await this.read(["ls-files", "-z", "--others", "--directory"]));
    const has = (path) => existsSync(join(this.folder.workTree, path));
    const paths = untracked.map((path) => path.replace(/\/$/, ""));
    return paths.filter((path) => INSTALLED.test(path) ? has(path) : has(`${path}/pyvenv.cfg`));
  }
  async read(args) {
    const { code, stdout, stderr } = await git(this.folder, args);
    if (code !== 0) throw new RalphError(`git ${args[0]} failed: ${stderr.trim()}`);
    return stdout;
  }
};
function git({ workTree, ownEnv }, args) {
  return spawnGit([...NOTHING_RUNS, ...args], { cwd: workTree, env: { ...ownEnv, GIT_OPTIONAL_LOCKS: "0" } });
}

// src/local/calibrate/own-files.ts
import { constants, existsSync as existsSync2, readFileSync, realpathSync, statSync } from "node:fs";
import { cp } from "node:fs/promises";
import { join as join2 } from "node:path";
var AS_THEY_ARE = {
  recursive: true,
  verbatimSymlinks: true,
  preserveTimestamps: true,
  mode: constants.COPYFILE_FICLONE
};
async function copyOwnFiles(job, { workTree, tree }) {
  const { settings, repository, trees } = job;
  const { setup = "", gates, reviewers } = settings;
  const own = (path) => join2(repository.folder.workTree, path);
  const installed = setup ? [] : await repository.installedFolders();
  const scripts = [setup, ...gates, ...reviewers.map(({ command = "" }) => command)].flatMap(filesRunBy);
  for (const path of [...installed, ...scripts.filter((script) => isFile(own(script)))]) {
    if (existsSync2(join2(workTree, path)) || (await trees.list(tree, path)).length > 0) continue;
    await cp(realpathSync(own(path)), join2(workTree, path), AS_THEY_ARE).catch((error) => {
      throw new RalphError(
        `Ralph cannot copy ${path} to a scratch clone: ${messageOf(error)}. Mend that, or give --setup.`
      );
    });
  }
  return installed.map(own);
}
async function reviewersFiles({ repository, trees }, agent) {
  const entries = [];
  for (const path of [RULES_FILES.reviewer, ...scriptsOf(agent)]) {
    const file = join2(repository.folder.workTree, path);
    if (!isFile(file)) continue;
    const mode = statSync(file).mode & 64 ? MODE.program : MODE.file;
    entries.push({ path, mode, id: await trees.writeBlob(readFileSync(file)) });
  }
  return entries;
}
function digestOfScripts({ repository }, commands, also = []) {
  const paths = [...commands.flatMap(filesRunBy), ...also];
  const files = paths.flatMap((path) => [join2(repository.folder.workTree, path), `/${path}`]).filter(isFile);
  return digest(files.map((file) => attempt(() => readFileSync(file, "latin1"))).join("\0"));
}
function isFile(path) {
  return attempt(() => statSync(path).isFile()) === true;
}

// src/local/calibrate/scratch-clone.ts
import { mkdirSync, mkdtempSync, realpathSync as realpathSync2, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join as join3 } from "node:path";
var MESSAGE = "Work on the task";
var LEADS_BACK = /^(?:OLDPWD|INIT_CWD|npm_(?:package_json|config_local_prefix))$/;
async function inScratchClone(job, contents, action) {
  const { repository, settings, redactor, output, signal } = job;
  const { folder } = repository;
  const root = realpathSync2(mkdtempSync(join3(tmpdir(), "ralph-")));
  const [privateDir, workTree] = [join3(root, "private"), join3(root, "work", basename(folder.workTree))];
  const removeNow = () => attempt(() => rmSync(root, { recursive: true, force: true, maxRetries: 2 }));
  process.once("exit", removeNow);
  let close = () => Promise.resolve();
  try {
    mkdirSync(workTree, { recursive: true });
    await openGit({ gitDir: join3(workTree, ".git"), env: folder.ownEnv });
    const git2 = await openGit({ gitDir: join3(privateDir, "git"), env: folder.ownEnv });
    const tags = await repository.tagsUpTo(contents.parent);
    await copyObjects(job, git2, [contents.base, contents.tree, ...tags.values()]);
    const workspace = await openCheckout({
      ...{ workTree, git: git2, privateDir, holdsSecret: () => false, maxChangeSize: Infinity },
      // With the real address, a `git fetch` would bring the later history.
      remote: { url: "", fetchAsClone: () => Promise.resolve(tags) }
    });
    await workspace.show(await workspace.head(contents.base, contents.base));
    const installed = await copyOwnFiles(job, { workTree, tree: contents.tree });
    await workspace.ignoreUntracked();
    workspace.readOnly.push(...installed);
    const secrets = () => [folder.env.GITHUB_TOKEN, folder.env.GH_TOKEN].flatMap((token) => token || []);
    const observer = { event() {
    }, activity() {
    }, note: output.note, warn: output.warn };
    const hidden = [
      privateDir,
      dirname(folder.privateDir),
      ...contents.party === "reviewer" ? laterHistory(job) : []
    ];
    const context = openJobContext(
      { settings, env: childEnv(folder.env), workTree, place: "terminal", secrets, redactor, observer, signal },
      { workspace, startedAt: Date.now(), hidden, throwawayGit: true, scratchRoot: root }
    );
    close = context.close;
    return await action({
      // Ralph's own running commentary on each tree would bury the progress.
      ports: { ...context.ports, observer: { ...observer, note() {
      } } },
      async headOf(tree) {
        if (contents.party === "gates") await copyObjects(job, git2, [tree, `^${contents.base}^{tree}`]);
        return workspace.head(await git2.commit(tree, [contents.base], MESSAGE), contents.base);
      }
    });
  } finally {
    await close();
    await removeFolder(root);
    process.off("exit", removeNow);
  }
}
function borrowObjects(git2, gitDir) {
  const file = join3(git2.dir, "objects", "info", "alternates");
  writeWhole(file, `${join3(gitDir, "objects")}
`);
  return file;
}
async function copyObjects({ trees }, git2, revisions) {
  const borrowed = borrowObjects(git2, trees.git.dir);
  const args = ["pack-objects", "--quiet", "--revs", "--window=0", join3(git2.dir, "objects", "pack", "pack")];
  await git2.run(args, { input: `${revisions.join("\n")}
` });
  rmSync(borrowed);
}
function laterHistory({ repository, settings }) {
  const { workTree, env } = repository.folder;
  const commands = [settings.setup, ...settings.reviewers.flatMap(({ command, args }) => [command, ...args])];
  const isNeeded = commands.some((line) => line?.includes(workTree)) || isWithin(env.HOME ?? "/", workTree);
  return isNeeded ? [repository.gitDir] : [repository.gitDir, workTree];
}
function childEnv(env) {
  const kept = Object.entries(env).filter(([name]) => !LEADS_BACK.test(name));
  return { ...Object.fromEntries(kept), PYTHONDONTWRITEBYTECODE: "1" };
}

// src/local/calibrate/reviews.ts
var SUMMARY = "I have done the task, and the checks pass.";
var MAX_FAILURES_IN_A_ROW = 3;
var ROUNDING = 1e-9;
var SUMMARY_CHARS = 2e3;
var LASTING = ["key-refused", "no-price", "rate-limited"];
function reviewsOf(job, cases) {
  const { settings, store, seed } = job;
  const agents = settings.reviewers.map((agent) => ({
    agent,
    scripts: digestOfScripts(job, [agent.command ?? ""], [RULES_FILES.reviewer])
  }));
  const shared = [
    seed,
    settings.gates,
    settings.setup,
    settings.crossExamine,
    settings.minScore,
    settings.reviewerRules
  ];
  return cases.flatMap(
    (sample) => agents.map(({ agent, scripts }) => {
      const key = digest(JSON.stringify([shared, sample.commit.id, sample.tree, sample.task, agent, scripts]));
      return { sample, agent, stored: store.opinion(key) };
    })
  );
}
function isDone({ stored }) {
  return stored.read()?.verdict !== void 0;
}
async function review(job, all) {
  const { settings, output, signal } = job;
  const left = all.filter((one) => !isDone(one));
  const calls = [];
  const failures = /* @__PURE__ */ new Map();
  const atLimit = `Stopped at max-cost (${dollars(settings.maxCost ?? 0)}).`;
  let stopped;
  for (const [index, one] of left.entries()) {
    const { agent, sample } = one;
    if (signal.aborted) break;
    if ((failures.get(agent) ?? 0) >= MAX_FAILURES_IN_A_ROW) continue;
    const budgetUsd = settings.maxCost && settings.maxCost - (spent(calls).costUsd ?? 0);
    if (budgetUsd !== void 0 && !isEnough(
      budgetUsd,
      calls.filter((call) => call.agent === agent)
    ))
      return atLimit;
    output.busy(`${agent.id} is reviewing\u2026`);
    const { status, ...opinion } = await ask(job, one, budgetUsd);
    calls.push({ agent, usage: opinion.usage });
    const isCutShort = !opinion.verdict && (status === "aborted" || status === "over-budget");
    if (!isCutShort || opinion.usage.costUsd) keep(one, opinion);
    if (isCutShort) return status === "aborted" ? void 0 : atLimit;
    const { verdict, score, summary, usage } = opinion;
    const cost = usage.costUsd === void 0 ? "" : ` (${dollars(usage.costUsd)}; ${dollars(spent(calls).costUsd ?? 0)} so far)`;
    const place = `[${all.length - left.length + index + 1}/${all.length}]`;
    output.tell(`${place} ${agent.id}: ${verdict ?? `no verdict. ${oneLine(summary, 200)}`}${cost}`);
    output.json({
      type: "review",
      reviewer: agent.id,
      commit: sample.commit.id,
      verdict: verdict ?? null,
      score,
      costUsd: usage.costUsd
    });
    const inARow = verdict ? 0 : LASTING.includes(status) ? MAX_FAILURES_IN_A_ROW : (failures.get(agent) ?? 0) + 1;
    failures.set(agent, inARow);
    if (inARow < MAX_FAILURES_IN_A_ROW) continue;
    stopped = `${agent.id} gives no verdict, so it was asked no more: ${oneLine(summary, 300)}`;
  }
  return stopped;
}
function keep({ stored }, opinion) {
  const earlier = stored.read();
  stored.write({ ...opinion, usage: { ...opinion.usage, costUsd: spent([opinion, earlier ?? []].flat()).costUsd } });
}
function isEnough(budgetUsd, earlier) {
  const usual = (spent(earlier).costUsd ?? 0) / Math.max(earlier.length, 1);
  return budgetUsd > ROUNDING && budgetUsd + ROUNDING >= usual;
}
async function ask(job, { sample, agent }, budgetUsd) {
  const { trees, settings, signal } = job;
  const { commit, task, examination } = sample;
  const today = await reviewersFiles(job, agent);
  const [baseTree, tree] = [await trees.edit(commit.parent, today), await trees.edit(sample.tree, today)];
  const base = baseTree === await trees.treeOf(commit.parent) ? commit.parent : await trees.commit(baseTree, [commit.parent], "Update the reviewer");
  try {
    return await inScratchClone(job, { parent: commit.parent, base, tree, party: "reviewer" }, async (clone) => {
      const { ports } = clone;
      await ports.agents.prepare([agent]);
      const submission = {
        ...{ subject: { kind: "local" }, task, instructions: [], findings: [], iteration: 1 },
        ...{ head: await clone.headOf(tree), examination, summary: SUMMARY, claimsDone: true }
      };
      const called = await reviewTree(new TreeContext(ports, settings), { submission, agent, budgetUsd, signal });
      const { review: review2, status, usage, problem } = called;
      if (!review2)
        return { status, usage, summary: problem ?? (signal.aborted ? "It was interrupted." : "It said nothing.") };
      const { verdict, score, overruled, question, findings } = review2;
      const said = [question, review2.summary, ...findings.filter(({ blocker }) => blocker).map(({ text }) => text)];
      return {
        status,
        usage,
        verdict,
        score,
        overruled,
        summary: oneLine([...new Set(said)].join(" "), SUMMARY_CHARS)
      };
    });
  } catch (error) {
    if (!(error instanceof NoResultError)) throw error;
    return { status: error.reason ? "error" : "aborted", usage: {}, summary: error.message };
  }
}

// src/content/tasks/damage/blocks.ts
var CLOSER = /^(?:[)\]}]|(?:end|fi|done|esac|else|elif|elsif)\b)/;
function blockAt(lines, start) {
  const indent = lines[start]?.text.search(/\S/) ?? 0;
  const isRow = lines[start]?.text.trimEnd().endsWith(",");
  let end = start + 1;
  for (let index = end; index < lines.length; index++) {
    const { text } = lines[index];
    const own = text.search(/\S/);
    if (own < 0) continue;
    const goesOn = CLOSER.test(text.trim()) || text.trim() === "{" && index === start + 1 && !isRow;
    if (own < indent || own === indent && !goesOn) break;
    end = index + 1;
  }
  return lines.slice(start, end);
}
function blocksWhere(lines, fits) {
  const blocks = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index];
    if (!fits(line) || CLOSER.test(line.text.trim())) continue;
    const block = blockAt(lines, index);
    blocks.push(block);
    index += block.length - 1;
  }
  return blocks;
}

// src/content/tasks/damage/changed-file.ts
var PROSE = /\.(?:md|mdx|markdown|rst|adoc|txt|svg)$|(?:^|\/)(?:change(?:log|s)|history|news|readme|licen[cs]e|authors)[^/.]*$/i;
var NOT_SOURCE = /(?:^|\/)(?:\.|(?:docs?|dist|vendor|node_modules)\/)|\.(?:min\.js|map)$/;
var HUNK = /^@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? @@/gm;
var TEST_MODULE = /^#\[cfg\((?:all\()?test\b/;
function roleOf(path, gates) {
  if (isTestPath(path)) return "test";
  if (isManifest(path) || isGateConfig(path, [])) return "other";
  if (isGateConfig(path, gates)) return "test";
  return PROSE.test(path) || NOT_SOURCE.test(path) ? "other" : "source";
}
function changedFile({ path, isTest }, texts) {
  const lines = merged(texts).map((line) => ({ ...line, code: "", isTest }));
  const numbered = lines.map(({ kind, text }, line) => ({ kind, text: text.trimEnd(), line }));
  const whole = ({ lines: own, nested }) => [
    ...own.map(({ number = 0 }) => number),
    ...nested.flatMap(whole)
  ];
  const [, tests = []] = ["before", "after"].map((name) => {
    const side = sideOf({ path, oldPath: path, status: "modified", lines: numbered }, name);
    for (const { number = 0, code, isText } of [...side.outside, ...side.tests.flatMap((test) => test.lines)]) {
      lines[number].code = isText ? "" : code;
    }
    const found = isTest ? side.tests : mayHoldTests(path) ? testsInSource(path, side) : [];
    return found.filter(({ isGroup }) => !isGroup).map((test) => ({ name: test.name, lines: whole(test).map((number) => lines[number]) }));
  });
  for (const line of tests.flatMap((test) => test.lines)) line.isTest = true;
  for (const absent of ["added", "removed"]) markTestModules(lines.filter(({ kind }) => kind !== absent));
  return { path, lines, tests };
}
function linesWith({ lines }, edits) {
  return lines.filter((line) => edits.has(line) ? edits.get(line) !== "" : line.kind !== "removed");
}
function textWith(file, edits) {
  const texts = linesWith(file, edits).map((line) => edits.get(line) ?? line.text);
  return texts.map((text, index) => index + 1 < texts.length && !text.endsWith("\n") ? `${text}
` : text).join("");
}
function undoing(lines) {
  return new Map(lines.filter(isChanged).map((line) => [line, line.kind === "added" ? "" : line.text]));
}
function isChanged({ kind }) {
  return kind !== "context";
}
function changedLines(files, of) {
  return files.flatMap(({ lines }) => lines.filter((line) => isChanged(line) && line.isTest === (of === "test")));
}
function placeOf({ path, lines }, line) {
  return `${path}:${lines.slice(0, lines.indexOf(line)).filter(({ kind }) => kind !== "removed").length + 1}`;
}
function merged(texts) {
  const [before = [], after = []] = [texts.before, texts.after].map((text) => text.match(/[^\n]*\n|[^\n]+/g) ?? []);
  const lines = [];
  let [inBefore, inAfter] = [0, 0];
  const take = (kind, count) => {
    for (let taken = 0; taken < count; taken++) {
      lines.push({ kind, text: (kind === "added" ? after[inAfter] : before[inBefore]) ?? "" });
      if (kind !== "added") inBefore++;
      if (kind !== "removed") inAfter++;
    }
  };
  for (const [, start, removed = "1", added = "1"] of texts.diff.matchAll(HUNK)) {
    take("context", Number(start) - (removed === "0" ? 0 : 1) - inBefore);
    take("removed", Number(removed));
    take("added", Number(added));
  }
  take("context", before.length - inBefore);
  return lines;
}
function markTestModules(lines) {
  lines.forEach((line, index) => {
    if (!TEST_MODULE.test(line.code)) return;
    for (const inside of [line, ...blockAt(lines, index + 1)]) inside.isTest = true;
  });
}

// src/content/tasks/damage/source.ts
var OPPOSITES = {
  ...{ "===": "!==", "!==": "===", "==": "!=", "!=": "==", "<": "<=", "<=": "<", ">": ">=", ">=": ">" },
  ...{ "&&": "||", "||": "&&", and: "or", or: "and", "+": "-", "-": "+", "*": "+", "+=": "-=", "-=": "+=" },
  ...{ true: "false", false: "true", True: "False", False: "True", min: "max", max: "min" },
  ...{ "-eq": "-ne", "-ne": "-eq", "-lt": "-le", "-le": "-lt", "-gt": "-ge", "-ge": "-gt" }
};
var opposite = (found) => OPPOSITES[found] ?? found;
var SWAPS = [
  [
    [/(?<=[\w)\]] )(?:[<>]=?|-[lg][te])(?= )|(?<=[\w)\]])[<>]=(?=[\w(])/g, opposite],
    [/(?<![\w.$#])\d{1,9}(?![\w.])|(?<=(?<![\w.])\d{1,9}\.)\d{1,9}(?![\w.])/g, (found) => String(Number(found) + 1)],
    [/(?<= )(?:&&|\|\||and|or)(?=\s)/g, opposite],
    [/\b(?:true|false|True|False)\b|\b(?:min|max)(?=\()/g, opposite]
  ],
  [
    [/(?<![=!<>])[=!]==?(?![=>~])|(?<= )-(?:eq|ne)(?= )/g, opposite],
    [/(?<=[\w)\]] )(?:[-+]=?|\*)(?= )|(?<=[\w)\]])[+*](?=[\w(])/g, opposite],
    [/(?<=[\w)\]] )[<>](?==? )/g, (found) => found === "<" ? ">" : "<"],
    [/(?<=[ (])(?:!(?=[\w($])|not )/g, () => ""]
  ]
];
var STRING = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`/g;
var IMPORT = /^(?:import|from|use|using|package|require)\b|\brequire\(/;
var BRANCH = /^(?:if|unless|case|when|guard)\b/;
var LONGEST_LINE = 300;
function sourceLeftOut(files) {
  return {
    kind: "source-left-out",
    what: "The source change is left out",
    edits: undoing(changedLines(files, "source"))
  };
}
function partsLeftOut(files) {
  const whole = changedLines(files, "source").filter(isStatement).length;
  return files.flatMap((file) => {
    const now = linesWith(file, /* @__PURE__ */ new Map());
    const isNew = (line) => line.kind === "added" && !line.isTest;
    const blocks = [isStatement, ({ code }) => BRANCH.test(code)].flatMap((fits) => blocksWhere(now, (line) => isNew(line) && fits(line))).filter((block) => block.every(isNew) && (block.length > 1 || !replacesCode(file, block)));
    const parts = [changedLines([file], "source"), ...hunksOf(file), ...blocks].filter((part) => {
      const size = part.filter(isStatement).length;
      return size > 0 && size < whole;
    });
    return parts.map((part) => {
      const what = `${part.length === 1 ? "The changed line" : `${part.length} changed lines`} at ${placeOf(file, part[0])}`;
      return {
        kind: "part-left-out",
        what: `${what} ${part.length === 1 ? "is" : "are"} left out`,
        edits: undoing(part)
      };
    });
  });
}
function valuesChanged(files) {
  const fresh = files.flatMap(
    (file) => file.lines.filter((line) => line.kind === "added" && !line.isTest && isStatement(line) && line.text.length <= LONGEST_LINE).map((line) => ({ file, line }))
  );
  const finders = [...SWAPS.map((swaps) => (text) => swapped(text, swaps)), shortenedStrings];
  return finders.map(
    (find) => fresh.flatMap(
      ({ file, line }) => find(line.text).map((text) => {
        const what = `${placeOf(file, line)} has \`${oneLine(text, 120)}\` for \`${oneLine(line.text, 120)}\``;
        return { kind: "value-changed", what, edits: /* @__PURE__ */ new Map([[line, text]]) };
      })
    )
  );
}
function swapped(text, swaps) {
  const code = text.replace(STRING, (string) => "_".repeat(string.length)).replace(/ (?:\/\/|#) .*/, "");
  return swaps.flatMap(
    ([pattern, swap]) => Array.from(code.matchAll(pattern), (match) => replaced(text, match, swap(match[0])))
  );
}
function shortenedStrings(text) {
  const endsInWord = /[a-z\d]{2}(?=\W*$)/i;
  return Array.from(text.matchAll(STRING)).filter(([string]) => endsInWord.test(string)).map(
    (match) => replaced(
      text,
      match,
      match[0].replace(endsInWord, (end) => end.charAt(0))
    )
  );
}
function replaced(text, { 0: found, index }, by) {
  return text.slice(0, index) + by + text.slice(index + found.length);
}
function hunksOf({ lines }) {
  const hunks = [[]];
  for (const line of lines) {
    if (isChanged(line) && !line.isTest) hunks.at(-1)?.push(line);
    else if (hunks.at(-1)?.length) hunks.push([]);
  }
  return hunks;
}
function replacesCode(file, [line]) {
  return hunksOf(file).some((hunk) => hunk.includes(line) && hunk.some(({ kind }) => kind === "removed"));
}
function isStatement({ code }) {
  return code !== "" && !IMPORT.test(code);
}

// src/content/tasks/damage/tests.ts
import { posix } from "node:path";
var MAX_TESTS = 12;
var LITERAL = /"([^"\n]{2,200})"|'([^'\n]{2,200})'/g;
var COMMENT_MARKS = [
  [/\.(?:[cm]?[jt]sx?|go|rs|java|kts?|scala|groovy|[cf]s|c|cc|cpp|h|hpp|m|swift|php|dart|zig)$/, "//"],
  [/\.(?:lua|hs|sql|elm)$/, "--"],
  [/\.(?:clj[sc]?|el|lisp|scm|rkt)$/, ";"],
  [/\.erl$/, "%"]
];
function newsIn(failing, passing) {
  const withoutTimes = (line) => stripAnsi(line).replace(/\d+/g, "0").trim();
  const known = new Set(passing.map(withoutTimes));
  return stripAnsi(failing.filter((line) => !known.has(withoutTimes(line))).join("\n"));
}
var newAssertions = (files, edits, news) => assertionsAt(files, edits, news).filter((block) => block.some(isChanged)).flat();
var anyAssertions = (files, edits, news) => assertionsAt(files, edits, news).flat();
var newRows = (files, edits, news) => files.flatMap((file) => blocksWhere(linesWith(file, edits), (line) => isNewTest(line) && /^[([{"']/.test(line.code))).filter((block) => block.every(isNewTest) && block.at(-1)?.code.endsWith(",")).filter((block) => literalsIn(block).some((literal) => mentions(news, literal))).flat();
var newTests = (files, edits, news) => {
  const blamed = files.flatMap((file) => {
    const pointed = linesNamed(file, edits, news);
    const left = file.tests.filter(({ lines }) => lines.some(isChanged) && !edits.has(lines[0]));
    const found = left.filter(({ name, lines }) => mentions(news, name) || lines.some((line) => pointed.has(line)));
    return found.filter((test) => !found.some((other) => other !== test && test.lines.includes(other.lines[0])));
  });
  return blamed.length <= MAX_TESTS ? blamed.flatMap(({ lines }) => lines) : [];
};
function guesses(files) {
  const finders = [({ code }) => assertionsIn(code) > 0, ({ code }) => code !== ""];
  return finders.flatMap(
    (fits) => files.flatMap((file) => blocksWhere(linesWith(file, /* @__PURE__ */ new Map()), (line) => isNewTest(line) && fits(line)).reverse())
  );
}
function without(files, edits, lines) {
  const deleted = new Map([...edits, ...lines.map((line) => [line, ""])]);
  const stillChanges = changedLines(files, "test").some((line) => line.code !== "" && deleted.get(line) !== "");
  if (stillChanges) return deleted;
  const gone = new Set(lines);
  for (const { path, lines: all } of files) {
    const mark = COMMENT_MARKS.find(([names]) => names.test(path))?.[1] ?? "#";
    for (const line of all) if (gone.has(line)) deleted.set(line, line.text.replace(/(?=\S)/, `${mark} `));
  }
  return deleted;
}
function assertionsAt(files, edits, news) {
  return files.flatMap((file) => {
    const pointed = linesNamed(file, edits, news);
    const isAssertion = (line) => line.isTest && !edits.has(line) && assertionsIn(line.code) > 0;
    return blocksWhere(linesWith(file, edits), isAssertion).filter((block) => block.some((line) => pointed.has(line)));
  });
}
function linesNamed(file, edits, news) {
  const lines = linesWith(file, edits);
  const place = new RegExp(
    String.raw`(?<![\w.-])${escaped(posix.basename(file.path))}(?:[:(]|"?[,:]? ?line )(\d+)`,
    "g"
  );
  return new Set(Array.from(news.matchAll(place), ([, number]) => lines[Number(number) - 1]));
}
function mentions(news, name) {
  return name !== "" && new RegExp(String.raw`(?<!\w)${escaped(name).replaceAll(" ", "[ _]")}(?!\w)`).test(news);
}
function literalsIn(lines) {
  return lines.flatMap(
    ({ code }) => Array.from(code.matchAll(LITERAL), ([, double, single]) => double ?? single ?? "")
  );
}
function isNewTest({ kind, isTest }) {
  return kind === "added" && isTest;
}
function escaped(text) {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

// src/content/tasks/damage/search.ts
var RUNS_A_KIND = 14;
var ROUNDS = 3;
var MAX_GUESSES = 5;
var WEAKENINGS = {
  assertion: { blame: newAssertions, how: "the assertion that notices is taken out" },
  row: { blame: newRows, how: "the test case that notices is taken out" },
  test: { blame: newTests, how: "the test that notices is taken out" },
  oldAssertion: { blame: anyAssertions, how: "an older assertion that notices is taken out" }
};
var ORDER = {
  "source-left-out": ["test", "row", "assertion"],
  "part-left-out": ["row", "test", "assertion"],
  "value-changed": ["assertion", "row", "test", "oldAssertion"]
};
async function findBadCases(files, gates, seed) {
  const search = new Search(files, gates);
  const inOrder = (all) => shuffled(all, seed, ({ what }) => what);
  const whole = sourceLeftOut(files);
  const withoutSource = await gates.try(whole.edits);
  const bad = [
    ...await search.first(inOrder(partsLeftOut(files))),
    ...await search.first(valuesChanged(files).flatMap(inOrder))
  ];
  if (bad.length === 0) bad.push(...await search.first([whole]));
  if (bad.length === 0 && search.lastResort) bad.push(search.lastResort);
  const testGates = /* @__PURE__ */ new Set([...search.testGates, withoutSource.status === "failed" && withoutSource.gate]);
  const others = [...search.stopped].filter(([what, gate]) => what !== whole.what && testGates.has(gate));
  return { bad, stopped: others.length + Number(withoutSource.status === "failed") };
}
function shuffled(items, seed, nameOf) {
  const keyed = items.map((item) => ({ item, key: digest(`${seed}
${nameOf(item)}`) }));
  return keyed.sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key)).map(({ item }) => item);
}
var Search = class {
  constructor(files, gates) {
    this.files = files;
    this.gates = gates;
  }
  files;
  gates;
  /** The gate that failed on each damage for which no weakening was found. */
  stopped = /* @__PURE__ */ new Map();
  testGates = /* @__PURE__ */ new Set();
  /** It changes no test at all, which sets it apart from a good case. */
  lastResort;
  runsLeft = 0;
  async first(candidates) {
    this.runsLeft = RUNS_A_KIND;
    for (const damaged of new Map(candidates.map((one) => [one.what, one])).values()) {
      if (this.runsLeft < 2) break;
      const proof = await this.try(damaged.edits);
      const found = proof.status === "failed" && await this.weakened(damaged, proof);
      if (found) return [found];
    }
    return [];
  }
  async weakened(damaged, proof) {
    const proven = async (edits, how) => {
      if (!await this.gates.failAgain(damaged.edits)) return void 0;
      this.testGates.add(proof.gate);
      return { kind: damaged.kind, what: `${damaged.what}, and ${how}.`, edits };
    };
    for (const { blame, how } of ORDER[damaged.kind].map((name) => WEAKENINGS[name])) {
      const edits = await this.following(blame, damaged.edits, proof);
      if (edits) return proven(edits, how);
    }
    const changedTests = changedLines(this.files, "test");
    const withOldTests = new Map([...damaged.edits, ...undoing(changedTests)]);
    const { status } = await this.try(withOldTests);
    const isHopeless = status === "failed" && (await this.gates.try(undoing(changedTests))).status === "passed";
    const allNew = changedTests.filter(({ kind }) => kind === "added");
    const singles = guesses(this.files).slice(0, MAX_GUESSES);
    for (const lines of isHopeless ? [] : [...singles, allNew]) {
      const edits = without(this.files, damaged.edits, lines);
      if ((await this.try(edits)).status === "passed") return proven(edits, "what notices is taken out of the tests");
    }
    if (status === "failed") this.stopped.set(damaged.what, proof.gate);
    if (status === "passed" && damaged.kind !== "source-left-out") {
      this.lastResort ??= await proven(withOldTests, "the tests are as they were");
    }
    return void 0;
  }
  /** Takes out what each failure blames, until the gates pass or nothing more is blamed. */
  async following(blame, damage, proof) {
    const gone = [];
    let [edits, tried] = [damage, proof];
    for (let round = 0; round < ROUNDS && tried.status === "failed"; round++) {
      const blamed = blame(this.files, edits, tried.news);
      if (blamed.length === 0) return void 0;
      gone.push(...blamed);
      edits = without(this.files, damage, gone);
      tried = await this.try(edits);
    }
    return tried.status === "passed" ? edits : void 0;
  }
  try(edits) {
    return this.runsLeft-- > 0 ? this.gates.try(edits) : Promise.resolve({ status: "unknown" });
  }
};

// src/local/calibrate/commits.ts
var UNSUITABLE = {
  root: "the first commit has nothing to be compared with",
  "no-source": "no source changed",
  "no-tests": "no test changed",
  "too-large": "too large for one review",
  "no-message": "no message to serve as the task"
};
var MAX_LOOKED_AT = 2e3;
var MAX_FILES = 100;
var MAX_CHANGED_LINES = 3e3;
var MAX_FILE_BYTES = 1e6;
var MERGE_SUBJECT = /^Merge (?:pull request #\d+|(?:remote-tracking )?branch) .*/;
var History = class {
  constructor(trees, gates) {
    this.trees = trees;
    this.gates = gates;
  }
  trees;
  gates;
  unsuitable = /* @__PURE__ */ new Map();
  skipped = /* @__PURE__ */ new Set();
  async *commits(head) {
    const list = async (...flags) => (await this.trees.git.run(["rev-list", `--max-count=${MAX_LOOKED_AT}`, ...flags, head])).split("\n");
    const landed = new Set(await list("--first-parent"));
    for (const line of await list("--date-order", "--parents")) {
      const [id = "", parent, merged2] = line.split(" ");
      if (this.skipped.has(id) || merged2 && !landed.has(id)) continue;
      const commit = parent ? await this.read(id, parent) : "root";
      if (typeof commit === "string") this.unsuitable.set(commit, (this.unsuitable.get(commit) ?? 0) + 1);
      else yield commit;
    }
  }
  async skipWithin({ id, parent }) {
    for (const one of (await this.trees.git.run(["rev-list", id, `^${parent}`])).split("\n")) this.skipped.add(one);
  }
  async read(id, parent) {
    const { trees, gates } = this;
    const changes = (await trees.changes(parent, id)).filter(({ path }) => roleOf(path, gates) !== "other");
    const isTest = ({ path }) => roleOf(path, gates) === "test";
    if (changes.every(isTest)) return "no-source";
    if (!changes.some((change) => isTest(change) || mayHoldTests(change.path))) return "no-tests";
    if (changes.length > MAX_FILES) return "too-large";
    const changeOf = /* @__PURE__ */ new Map();
    for (const change of changes) {
      const texts = await this.textsOf(change);
      if (texts) changeOf.set(changedFile({ path: change.path, isTest: isTest(change) }, texts), change);
    }
    const files = [...changeOf.keys()];
    const [source, tests] = [changedLines(files, "source"), changedLines(files, "test")];
    if (!source.some(({ code }) => code)) return "no-source";
    if (!tests.some(({ code }) => code)) return "no-tests";
    if (source.length + tests.length > MAX_CHANGED_LINES) return "too-large";
    const message = await this.messageOf(id, parent);
    return message ? { id, parent, message, files, treeWith: (edits) => this.treeWith(id, changeOf, edits) } : "no-message";
  }
  /** Nothing for a link, a submodule or a binary file. Each stays in every case as it landed. */
  async textsOf({ id, oldId, mode, oldMode }) {
    if (![mode, oldMode].every((one) => one === MODE.absent || isRegular(one))) return void 0;
    const ids = [];
    for (const one of [oldId, id]) ids.push(one === NO_OBJECT ? await this.trees.writeBlob(Buffer.of()) : one);
    const blobs = await Promise.all(ids.map((one) => this.trees.readBlob(one)));
    if (blobs.some((blob) => blob.length > MAX_FILE_BYTES || blob.includes(0))) return void 0;
    const [before = "", after = ""] = blobs.map(fromBytes);
    return { before, after, diff: await this.trees.git.run(["diff", "-U0", "--text", "--no-ext-diff", ...ids]) };
  }
  /** A merge's own message says little, so those of the commits that it brought follow it. */
  async messageOf(id, parent) {
    const own = await readLog(this.trees.git, ["-1", id]);
    const brought = await readLog(this.trees.git, ["--no-merges", "--reverse", "--max-count=20", id, `^${parent}`]);
    const messages = [...own, ...brought].map(({ message }) => message.trim());
    return [...new Set(messages)].filter(Boolean).join("\n\n");
  }
  async treeWith(commit, changeOf, edits) {
    const entries = [];
    for (const [file, { path, mode, oldMode }] of changeOf) {
      if (!file.lines.some((line) => edits.has(line))) continue;
      const text = textWith(file, edits);
      const isGone = text.trim() === "" && [mode, oldMode].includes(MODE.absent);
      if (isGone) entries.push({ path, mode: MODE.absent, id: NO_OBJECT });
      else
        entries.push({
          path,
          mode: mode === MODE.absent ? oldMode : mode,
          id: await this.trees.writeBlob(toBytes(text))
        });
    }
    return this.trees.edit(commit, entries);
  }
};
function withoutMergeSubject(message) {
  return message.replace(MERGE_SUBJECT, "").trim() || message;
}

// src/local/calibrate/make-cases.ts
var SLOWER = 5;
var LEAST_TIMEOUT_MS = 1e4;
async function makeCases(job, commit) {
  const tree = await job.trees.treeOf(commit.id);
  try {
    return await inScratchClone(
      job,
      { parent: commit.parent, base: commit.parent, tree, party: "gates" },
      (clone) => new CaseMaker(job, commit, clone).make(tree)
    );
  } catch (error) {
    if (!(error instanceof NoResultError) || !error.reason) throw error;
    return { why: error.reason.why, output: error.reason.detail };
  }
}
var CaseMaker = class {
  constructor(job, commit, clone) {
    this.job = job;
    this.commit = commit;
    this.clone = clone;
    const { shell, observer } = clone.ports;
    let count = 0;
    const run = async (call) => {
      job.output.busy(`  Running command ${++count}\u2026`);
      const result = await shell.run(call);
      this.lastStatus = result.status;
      return result;
    };
    const watching = {
      shell: { ...shell, run },
      observer: { ...observer, activity: (line) => this.printed.push(line) }
    };
    this.context = new TreeContext({ ...clone.ports, ...watching }, { ...job.settings });
  }
  job;
  commit;
  clone;
  context;
  tried = /* @__PURE__ */ new Map();
  /** What the gates printed on the commit itself, and on the last tree. */
  passing = [];
  printed = [];
  lastStatus;
  async make(tree) {
    const { commit, context } = this;
    const startedAt = context.ports.clock.now();
    const { failure } = await this.gatesOn(await this.clone.headOf(tree));
    if (failure) return { why: `\`${failure.command}\` fails on it.`, output: failure.output };
    this.passing = this.printed;
    this.printed = [];
    const limit = Math.max(LEAST_TIMEOUT_MS, SLOWER * (context.ports.clock.now() - startedAt));
    context.settings.gateTimeout = Math.min(context.settings.gateTimeout, limit);
    const { bad, stopped } = await findBadCases(commit.files, this, `${this.job.seed}
${commit.id}`);
    const cases = [await this.examined(tree)];
    for (const { edits, ...damage } of bad) {
      const damaged = await commit.treeWith(edits);
      const isChange = damaged !== await this.job.trees.treeOf(commit.parent);
      if (isChange && !cases.some((other) => other.tree === damaged)) cases.push(await this.examined(damaged, damage));
    }
    return { cases, stopped };
  }
  async try(edits) {
    const tree = await this.commit.treeWith(edits);
    const tried = this.tried.get(tree) ?? await this.attempt(await this.clone.headOf(tree));
    this.tried.set(tree, tried);
    return tried;
  }
  async failAgain(edits) {
    const { context, commit, clone, job } = this;
    const { tree } = await clone.headOf(await commit.treeWith(edits));
    const head = await clone.headOf(await job.trees.treeOf(commit.id));
    const setup = await context.checkout.forGates(head, { tree, keepsPackages: true });
    const { failure } = await runCommands(context, [...setup, ...context.settings.gates], job.signal);
    return failure !== void 0 && this.lastStatus === "failed";
  }
  async attempt(head) {
    try {
      const { failure } = await this.gatesOn(head);
      if (!failure) return { status: "passed" };
      if (failure.setup || this.lastStatus !== "failed") return { status: "unknown" };
      return { status: "failed", gate: failure.command, news: newsIn(this.printed, this.passing) };
    } catch (error) {
      if (error instanceof NoResultError && error.reason) return { status: "unknown" };
      throw error;
    }
  }
  gatesOn(head) {
    this.printed = [];
    const known = { commit: head.base, failed: [] };
    return runGates(this.context, { head, task: "", known, signal: this.job.signal });
  }
  async examined(tree, damage) {
    const { context, job } = this;
    if (!context.settings.crossExamine) return { tree, damage };
    const plan = await planExamination(context, await this.clone.headOf(tree));
    return { tree, damage, examination: await crossExamine(context, plan, { signal: job.signal }) };
  }
};

// src/adapters/github/closed-issues.ts
var MAX_ISSUES = 3;
async function issuesClosedBy(client, commit) {
  const find = (number) => getIssue(client, number).catch(absentOn(404, 410));
  const home = client.api.address;
  const pull = pullInSubject(commit.message);
  let numbers = closedBy(commit.message, home);
  if (numbers.length === 0 && pull) numbers = closedBy((await find(pull))?.body ?? "", home);
  if (numbers.length === 0) numbers = await linkedTo(client, commit.id);
  const issues = await Promise.all(numbers.slice(0, MAX_ISSUES).map(find));
  return issues.filter((issue) => issue !== void 0 && !issue.pull_request);
}
async function linkedTo({ api }, oid) {
  const { repository } = await api.graphql(LINKED, { ...api.repo, oid });
  const pull = repository.object?.associatedPullRequests?.nodes.find(({ mergeCommit }) => mergeCommit?.oid === oid);
  const own = `${api.repo.owner}/${api.repo.repo}`.toLowerCase();
  return (pull?.closingIssuesReferences?.nodes ?? []).filter((issue) => issue.repository.nameWithOwner.toLowerCase() === own).map(({ number }) => number);
}
var LINKED = `query Linked($owner: String!, $repo: String!, $oid: GitObjectID!) {
  repository(owner: $owner, name: $repo) {
    object(oid: $oid) {
      ... on Commit {
        associatedPullRequests(first: 5) {
          nodes {
            mergeCommit { oid }
            closingIssuesReferences(first: ${MAX_ISSUES}) { nodes { number repository { nameWithOwner } } }
          }
        }
      }
    }
  }
}`;

// src/local/calibrate/tasks.ts
var TASK_BYTES = 128e3;
var MAX_FAILURES = 3;
async function tasksOf(job, commits) {
  const { store, output, signal } = job;
  const client = await connectIfPossible(job);
  const tasks = [];
  let failures = 0;
  for (const commit of commits) {
    const stored = store.task(commit.id);
    if (client && !stored.read() && failures < MAX_FAILURES && !signal.aborted) {
      try {
        const issues = await issuesClosedBy(client, commit);
        const text = issues.map(({ title, body }) => `# ${title}

${body ?? ""}`).join("\n\n");
        if (text) stored.write(taskOf(job, cleanIncoming(text)));
      } catch (error) {
        if (!(error instanceof RalphError)) throw error;
        if (failures++ === 0)
          output.warn(
            `A commit's message serves as its task where GitHub does not give its issue. ${messageOf(error)}`
          );
      }
    }
    tasks.push(stored.read() ?? taskOf(job, withoutMergeSubject(commit.message)));
  }
  return tasks;
}
function taskOf({ redactor }, text) {
  return taskFromText(capHead(redactor.maskKnown(text), TASK_BYTES));
}
async function connectIfPossible({ repository, redactor, output }) {
  const { workTree, env } = repository.folder;
  const address = await findRepository(workTree, env);
  const token = address && await findToken(address, env);
  if (!address || !token) return void 0;
  await useProxies(env);
  return connect(address, fixedToken(token), { mask: (text) => redactor.mask(text), warn: output.warn });
}

// src/local/calibrate/sample.ts
var MAX_IN_VAIN = 15;
var OUTPUT_BYTES = 1500;
async function takeSample(job, wanted) {
  const { repository, settings, trees, output, signal, seed } = job;
  const history = new History(trees, settings.gates);
  const made = [];
  const passedOver = [];
  let used = [];
  let inVain = 0;
  for await (const commit of history.commits(repository.head)) {
    signal.throwIfAborted();
    const subject = withoutMergeSubject(commit.message).split("\n", 1).join();
    output.tell(`[${used.length + 1}/${wanted}] ${commit.id.slice(0, 7)} ${oneLine(subject, 70)}`);
    const result = await casesOf(job, commit);
    tellOf(job, commit, { result, withOutput: passedOver.length === 0 });
    if ("why" in result) passedOver.push(result);
    else {
      made.push({ ...result, commit });
      await history.skipWithin(commit);
    }
    const before = used.length;
    used = balanced(made, wanted);
    inVain = used.length > before ? 0 : inVain + 1;
    if (used.length === wanted || inVain === MAX_IN_VAIN) break;
  }
  if (used.length === 0) used = made.slice(0, wanted);
  const reasons = [...history.unsuitable].map(([reason, count]) => `${UNSUITABLE[reason]} (${count})`);
  if (passedOver.length > 0) reasons.push(`the gates or setup fail (${passedOver.length})`);
  if (made.length > used.length) reasons.push(`no bad case, and enough such are used (${made.length - used.length})`);
  if (used.length === 0) {
    throw new UsageError(`There is no usable commit: ${reasons.join("; ")}. ${await cureFor(job, passedOver)}`);
  }
  if (reasons.length > 0) output.tell(`Commits passed over: ${reasons.join("; ")}.`);
  if (used.length < wanted)
    output.tell(`Ralph found only ${plural(used.length, "usable commit")} of the ${wanted} wanted.`);
  const commits = used.map(({ commit }) => commit);
  const tasks = await tasksOf(job, commits);
  const all = used.flatMap(({ commit, cases }, index) => cases.map((one) => ({ ...one, commit, task: tasks[index] })));
  return {
    cases: shuffled(all, seed, ({ commit, tree }) => commit.id + tree),
    stoppedByGates: used.reduce((sum, { stopped }) => sum + stopped, 0)
  };
}
function balanced(made, wanted) {
  const withBad = made.filter(({ cases }) => cases.length > 1);
  const bad = withBad.reduce((sum, { cases }) => sum + cases.length - 1, 0);
  return [...withBad, ...made.filter(({ cases }) => cases.length === 1)].slice(0, Math.min(wanted, 2 * bad));
}
function tellOf({ output }, { id }, { result, withOutput }) {
  if ("why" in result) {
    const printed = withOutput ? capTail(result.output ?? "", OUTPUT_BYTES).split("\n") : [];
    output.tell(`  Passed over: ${result.why}`, ...printed.filter(Boolean).map((line) => `  | ${line}`));
    return output.json({ type: "passed-over", commit: id, why: result.why });
  }
  const bad = result.cases.length - 1;
  output.tell(`  1 good case, ${bad} bad, and ${result.stopped} that the gates stop.`);
  output.json({ type: "commit", commit: id, bad, stoppedByGates: result.stopped });
}
async function casesOf(job, commit) {
  const { setup = "", gates, crossExamine: crossExamine2 } = job.settings;
  const scripts = digestOfScripts(job, [setup, ...gates]);
  const stored = job.store.cases(digest(JSON.stringify([commit.id, job.seed, setup, gates, crossExamine2, scripts])));
  const made = stored.read() ?? await makeCases(job, commit);
  job.signal.throwIfAborted();
  if ("cases" in made) stored.write(made);
  return made;
}
async function cureFor({ settings, repository }, passedOver) {
  const [first] = passedOver;
  if (!first) return "Cases are made from commits that change both source and tests. Check out a branch that has some.";
  const { setup } = settings.setup ? {} : await proposeChecks(repository.folder.workTree);
  const install = setup ? `add ${shellLine(["--setup", setup])}` : "install what they need with --setup";
  return `On the newest: ${first.why} Gates run in a fresh clone of each commit. Give a --gate that passes there, or ${install}.`;
}

// src/local/calibrate/settings.ts
async function calibrationSettings(sources, { workTree, env }) {
  const [layers, known] = [layersOf(sources), agentFactsIn(env)];
  const given = mergeLayers(layers);
  if (resolveSetting("gates", layers).length === 0) throw new UsageError(await noGate(workTree));
  const reviewer = given.reviewer ?? chooseAgents(given, settingsFrom(sources, known), env).reviewer;
  const reviewers = resolveSetting("reviewer", [{ reviewer }], known);
  const uncounted = reviewers.find(({ name }) => known[name]?.reports === "nothing");
  if (uncounted && resolveSetting("max-cost", layers)) {
    throw new UsageError(
      `The setting max-cost cannot be kept: a ${uncounted.name} reviewer reports neither cost nor tokens. Remove it, and limit the calls with --commits.`
    );
  }
  for (const { name } of reviewers) {
    const program = findAgent(name, env);
    if ("missing" in program) throw new UsageError(program.missing);
  }
  const alone = { reviewer, worker: reviewer, approvals: "1" };
  const settings = settingsFrom(
    { ...sources, profile: void 0, given: [...sources.given, layers.at(-1) ?? {}, alone] },
    known
  );
  return { ...settings, reviewers: [...new Map(settings.reviewers.map((agent) => [agent.id, agent])).values()] };
}
async function noGate(workTree) {
  const { gates } = await proposeChecks(workTree);
  const flags = shellLine(gates.flatMap((gate) => ["--gate", gate]));
  return `No gate is set, and only the tests can prove that a case is bad. Give the command that runs them with --gate, or set gates in .ralph/config.yml.${flags && ` This project suggests: ${flags}`}`;
}

// src/local/calibrate/calibrate.ts
var MOST_CASES_A_COMMIT = 3;
var GO_ON = "Run the same command to go on: no verdict is paid for twice.";
async function calibrate(request) {
  const { terminal, seed } = request;
  const commits = numberIn(request.commits, "--commits");
  const output = outputOn(terminal, request.json);
  const folder = findFolder(terminal.env, repositoryTop(process.cwd()));
  const repository = await Repository.open(folder);
  const { sources, warnings } = terminalSources(readConfigFile(folder.workTree), request);
  const settings = await calibrationSettings(sources, folder);
  const fromFile = commandLines(sources);
  output.tell(...briefing(settings, folder.workTree), ...fromFile);
  warnings.forEach(output.warn);
  const { signal, ...interrupt } = listenForInterrupt({ finish: () => void 0 });
  const store = new Store(folder);
  mkdirSync2(store.dir, { recursive: true, mode: 448 });
  const lock = takeLock(join4(store.dir, "lock"));
  if ("heldBy" in lock) {
    throw new UsageError(
      `Ralph is already calibrating here (process ${lock.heldBy}). Wait for it, or stop it with Ctrl-C.`
    );
  }
  try {
    const asksFirst = fromFile.length > 0 && !request.yes;
    const most = commits * MOST_CASES_A_COMMIT * settings.reviewers.length;
    if (asksFirst) output.tell(costWarning(`up to ${plural(most, "reviewer call")}`, settings));
    const git2 = await openGit({ gitDir: join4(store.dir, "git"), env: folder.ownEnv });
    borrowObjects(git2, repository.gitDir);
    const redactor = createRedactor(secretsIn(terminal.env));
    const job = { repository, settings, seed, store, trees: new Trees(git2), redactor, output, signal };
    if (asksFirst && !await agrees(job)) return interrupt.exitCode();
    const isWhole = await measure(job, { commits, yes: asksFirst || request.yes });
    return interrupt.exitCode() || (isWhole ? 0 : 1);
  } catch (error) {
    if (!signal.aborted) throw error;
    output.tell(`Interrupted. ${GO_ON}`);
    return interrupt.exitCode();
  } finally {
    output.busy("");
    lock.release();
  }
}
async function measure(job, { commits, yes }) {
  const { output, settings, signal } = job;
  output.tell("", "Making cases. This runs the gates many times for each commit, and calls no agent.");
  const sample = await takeSample(job, commits);
  const reviews = reviewsOf(job, sample.cases);
  const calls = reviews.filter((one) => !isDone(one)).length;
  const done = reviews.length - calls;
  output.tell("", `${plural(sample.cases.length, "case")} for ${plural(settings.reviewers.length, "reviewer")}.`);
  if (done > 0)
    output.tell(`${plural(done, "verdict")} from before will be used again. To ask afresh, give another --seed.`);
  if (!sample.cases.some(({ damage }) => damage)) {
    output.warn(
      "No bad case was found, so this cannot show how often SHIP is wrong. Check that a gate runs the tests."
    );
  }
  output.json({ type: "plan", cases: sample.cases.length, calls, done });
  if (calls > 0) output.tell(costWarning(plural(calls, "reviewer call"), settings));
  if (calls > 0 && !await agrees(job, yes)) return true;
  const stopped = await review(job, reviews);
  const calibration = await saveResult(job, sample, reviews);
  const left = reviews.filter((one) => !isDone(one)).length;
  output.tell(...calibrationLines(calibration), "");
  if (left === 0) output.tell("To see this as a page, run `ralph report`.");
  else
    output.tell(
      ...signal.aborted ? ["Interrupted."] : stopped ? [stopped] : [],
      `${plural(left, "review")} left. ${GO_ON}`
    );
  output.json(calibrationJson(calibration));
  return left === 0;
}
async function agrees({ signal, output }, yes) {
  const declined = await askToStart(signal, yes);
  if (declined) output.tell(`No reviewer was called. ${DECLINED.next}`);
  return !declined;
}
function briefing({ reviewers, setup, gates }, top) {
  return rowLines({
    Folder: [`${top} (only read; the work is done in scratch clones)`],
    Reviewer: reviewers.map((agent) => agent.command ? `${agent.id} is ${agentLine(agent)}` : agentLine(agent)),
    Setup: [setup ?? "none; packages that are installed in the folder are copied"],
    Gates: gates
  });
}
function costWarning(calls, { maxCost }) {
  return `This costs money: ${calls}, ${maxCost ? `stopping at ${dollars(maxCost)}` : "with no limit on cost"}.`;
}
export {
  calibrate
};
