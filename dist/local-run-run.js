import {
  DECLINED,
  askToStart,
  chooseSettings
} from "./local-run-choose-settings.js";
import {
  isRunOf,
  listenForInterrupt,
  record,
  runTask,
  withLocalContext
} from "./local-run-run-task.js";
import {
  briefing,
  howToResume,
  readTask,
  taskFiles
} from "./local-run-briefing.js";
import "./local-run-steering.js";
import {
  PlanFile
} from "./local-plan-plan-file.js";
import "./local-terminal-questions.js";
import {
  createView,
  showFailure
} from "./local-terminal-views-create.js";
import "./local-terminal-terminal.js";
import {
  exitCodeOf
} from "./content-reports-results.js";
import {
  mergeMessage,
  totalReached
} from "./job-drive-run.js";
import "./content-prompts-limits.js";
import {
  taskOf
} from "./content-tasks-plans-plan.js";
import "./content-reports-lines.js";
import "./content-text-triggers.js";
import {
  MODE,
  NO_OBJECT,
  Trees,
  indexInfo,
  isRegular
} from "./adapters-git-trees.js";
import "./adapters-workspace-json-file.js";
import {
  joinZ,
  splitZ
} from "./adapters-git-paths.js";
import {
  waits
} from "./core-commands.js";
import "./package-picocolors.js";
import {
  newestRun,
  readLocalJournal
} from "./local-history-runs.js";
import "./package-zod.js";
import {
  fold
} from "./core-fold.js";
import "./local-init-gates.js";
import "./adapters-tools.js";
import "./content-text-json.js";
import "./content-text-logs.js";
import "./content-reports-figures.js";
import {
  readConfigFile,
  terminalSources
} from "./local-config-file.js";
import "./config-file.js";
import "./adapters-clock.js";
import "./adapters-agents-find.js";
import "./package-jsonc-parser.js";
import "./core-spending.js";
import "./config-config.js";
import "./config-layers.js";
import {
  CONFIG_FILE
} from "./package-picomatch.js";
import {
  findFolder,
  withLock
} from "./local-folder.js";
import {
  spawnGit
} from "./adapters-git-git.js";
import "./adapters-git-isolation.js";
import "./content-text-digest.js";
import "./core-names.js";
import "./adapters-process-supervise.js";
import "./package-execa.js";
import "./adapters-process-paths.js";
import "./adapters-agents-stream-fields.js";
import "./content-text-redact.js";
import "./content-text-ansi.js";
import "./content-text-yaml.js";
import "./content-text-duration.js";
import "./content-text-decode.js";
import "./content-text-lines.js";
import {
  oneLine
} from "./content-text-cap.js";
import {
  RalphError,
  UsageError,
  messageOf
} from "./core-errors.js";
import "./esbuild-helpers.js";

// src/local/run/run.ts
import { isDeepStrictEqual } from "node:util";

// src/local/commit/commit.ts
import { rmSync } from "node:fs";
import { join } from "node:path";
async function commitRun(context, git) {
  const all = readLocalJournal(context.folder.journalFile);
  const events = all.slice(all.findLastIndex(({ type }) => type === "started"));
  const run2 = fold(events);
  if (!run2) return;
  const index = join(context.folder.privateDir, `commit-index-${process.pid}`);
  try {
    context.view.note(await commit({ context, git, run: run2, index }, await workersPaths(context, events, run2)));
  } catch (error) {
    throw new RalphError(`The work shipped and is in the folder, but is yours to commit: ${messageOf(error)}`);
  } finally {
    rmSync(index, { force: true });
  }
}
async function commit(newCommit, changed) {
  const { git, run: run2, index } = newCommit;
  await git.run(["read-tree", await git.succeeds(["rev-parse", "--verify", "HEAD"]) ? "HEAD" : "--empty"], { index });
  const before = await git.entries(index);
  const paths = changed.map((path) => git.prefix + path);
  if (run2.task.plan && before.has(git.prefix + run2.task.plan)) paths.push(git.prefix + run2.task.plan);
  await git.run(["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], { input: joinZ(paths), index });
  await leaveOutEarlierEdits(newCommit, paths, before);
  const after = await git.entries(index);
  const differing = paths.filter((path) => !isSame(before.get(path), after.get(path)));
  if (differing.length === 0) return "Nothing is committed, since the run's changes add nothing to HEAD.";
  const { title, body } = mergeMessage(run2);
  await git.run(["commit", "--quiet", "--cleanup=whitespace", "--file=-"], { input: `${title}

${body}
`, index });
  await catchUpIndex(git, differing, { before, after });
  return `Committed ${(await git.run(["log", "-1", "--no-show-signature", "--format=%h %s"])).toString().trim()}`;
}
async function workersPaths({ workspace }, events, { head }) {
  const touched = /* @__PURE__ */ new Set();
  let tree = head.base;
  for (const event of events) {
    if (!("head" in event) || !event.head) continue;
    const changes = event.type === "moved" ? [] : await workspace.changes(tree, event.head.tree);
    for (const { path } of changes) touched.add(path);
    tree = event.head.tree;
  }
  return (await workspace.changes(head.base, head.tree)).map(({ path }) => path).filter((path) => touched.has(path));
}
async function leaveOutEarlierEdits({ context, git, run: run2, index }, paths, before) {
  const started = await new Trees(context.git).list(run2.head.base);
  const atStart = new Map(started.map((one) => [git.prefix + one.path, one]));
  const now = await git.entries(index);
  const own = [];
  const mixed = [];
  for (const path of paths) {
    const [committed, found, final] = [before.get(path), atStart.get(path), now.get(path)];
    if (!found || !final || !isRegular(final.mode) || found.id === committed?.id) continue;
    const from = await git.store(await context.git.bytes(["cat-file", "blob", found.id]), path);
    const id = committed && await git.carry(committed.id, { from, to: final.id });
    if (id) own.push({ ...final, id });
    else mixed.push(path);
  }
  await git.setEntries(own, index);
  if (mixed.length === 0) return;
  const names = oneLine(mixed.join(", "), 300);
  context.view.warn(`The run built on your uncommitted work in ${names}, so that goes in too.`);
}
async function catchUpIndex(git, paths, { before, after }) {
  const staged = await git.entries();
  const entries = [];
  for (const path of paths) {
    const [old, theirs, made] = [before.get(path), staged.get(path), after.get(path)];
    const both = old && theirs && made && await git.carry(theirs.id, { from: old.id, to: made.id });
    entries.push(made ? { ...made, id: both || made.id } : { path, mode: MODE.absent, id: NO_OBJECT });
  }
  await git.setEntries(entries);
  await git.succeeds(["update-index", "-q", "--refresh"]);
}
function isSame(a, b) {
  return a?.id === b?.id && a?.mode === b?.mode;
}

// src/local/plan/stories.ts
import { relative } from "node:path";
async function runStories(file, context, repository) {
  const { view, signal, settings } = context;
  async function conclude(story, run2) {
    file.tick(story.key);
    try {
      if (repository) await commitRun(context, repository);
    } finally {
      await record(context, { type: "moved", why: "tick", head: run2.head });
    }
  }
  const unticked = await shippedButOpen(file, context);
  if (unticked) await conclude(unticked.story, unticked.run);
  for (let plan = file.read(); plan.next; plan = file.read()) {
    if (signal.aborted) return { outcome: "waiting", reason: waits.interrupted(settings.howToResume) };
    const calls = context.calls.filter(({ at }) => at >= context.startedAt);
    const total = totalReached(settings, { calls, ms: Date.now() - context.startedAt });
    if (total) {
      const why = `The plan has ${total.done}, with ${plan.done} of ${plan.total} done.`;
      const next = `For as much again, ${settings.howToResume}.`;
      view.warn(`${why} ${next}`);
      return { outcome: "exhausted", reason: { code: total.code, why, next } };
    }
    view.note(`Story ${plan.done + 1} of ${plan.total}.`);
    const ending = await runTask(context, localTaskOf(plan.next, plan, file, context));
    const run2 = newestRun(context.folder);
    if (ending.outcome !== "shipped" || !run2) return ending;
    await conclude(plan.next, run2);
  }
  return { ...finishedPlan(file, view), outcome: "shipped" };
}
function finishedPlan(file, view) {
  const { done, total } = file.read();
  const why = `The plan is finished: ${done} of ${total} done${done < total ? ", and the rest optional" : ""}.`;
  view.note(why);
  return { outcome: "skipped", reason: { code: "plan-finished", why, next: "For more, add stories to the plan." } };
}
function localTaskOf(story, plan, file, { folder }) {
  const task = { ...taskOf(story, plan), plan: relative(folder.workTree, file.path) };
  return { task, story: story.key, pinned: [file.name] };
}
async function shippedButOpen(file, context) {
  const { workspace, folder } = context;
  const run2 = newestRun(folder);
  if (run2?.ending?.outcome !== "shipped" || run2.headStatus.ticked) return void 0;
  if (run2.task.plan !== relative(folder.workTree, file.path)) return void 0;
  const plan = file.read();
  const id = run2.trigger?.id ?? "";
  const story = plan.stories.find(({ key }) => id.startsWith(`${key}:`));
  if (!story || !story.done && !isRunOf(localTaskOf(story, plan, file, context), run2)) return void 0;
  const { head } = await workspace.capture(run2.head, "Changed between runs");
  const shipped = new Set((await workspace.changes(run2.head.base, run2.head.tree)).map(({ path }) => path));
  const since = await workspace.changes(run2.head.tree, head.tree);
  return since.some(({ path }) => shipped.has(path) && path !== run2.task.plan) ? void 0 : { story, run: run2 };
}

// src/local/commit/user-git.ts
import { existsSync, mkdtempSync, rmSync as rmSync2, writeFileSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { join as join2 } from "node:path";
var NOTHING_RUNS = ["-c", `core.hooksPath=${devNull}`, "-c", "core.fsmonitor=false"];
var UNDER_WAY = ["MERGE_HEAD", "CHERRY_PICK_HEAD", "REVERT_HEAD", "rebase-merge", "rebase-apply"];
var UserGit = class _UserGit {
  constructor(top, prefix, env) {
    this.top = top;
    this.prefix = prefix;
    this.env = env;
  }
  top;
  prefix;
  env;
  /** Whatever would stop the commit is found before the work is paid for. */
  static async forCommitting({ workTree, ownEnv: env }) {
    const args = ["rev-parse", "--show-toplevel", "--show-prefix", "--absolute-git-dir"];
    const found = await spawnGit(args, { cwd: workTree, env });
    const [top = "", prefix = "", gitDir = ""] = found.stdout.toString().split("\n");
    const git = new _UserGit(top, prefix, env);
    if (found.code !== 0 || prefix && await git.succeeds(["check-ignore", "-q", `./${prefix.slice(0, -1)}`])) {
      throw new UsageError("--commit needs a git repository, and this folder is in none. Run `git init`, or drop it.");
    }
    if (UNDER_WAY.some((name) => existsSync(join2(gitDir, name)))) {
      throw new UsageError("--commit cannot work in the middle of a merge or rebase. Finish that first, or drop it.");
    }
    if (!await git.succeeds(["var", "GIT_AUTHOR_IDENT"]) || !await git.succeeds(["var", "GIT_COMMITTER_IDENT"])) {
      throw new UsageError("--commit needs to know who you are. Set user.name and user.email with `git config`.");
    }
    return git;
  }
  async run(args, call) {
    const { code, stdout, stderr } = await this.spawn(args, call);
    if (code !== 0) throw new RalphError(`git ${args[0]} failed: ${stderr.trim() || `exit code ${code}`}`);
    return stdout;
  }
  async succeeds(args) {
    return (await this.spawn(args)).code === 0;
  }
  async entries(index) {
    const entries = /* @__PURE__ */ new Map();
    for (const line of splitZ(await this.run(["ls-files", "--stage", "-z"], { index }))) {
      const [mode = "", id = ""] = line.split(" ", 2);
      const path = line.slice(line.indexOf("	") + 1);
      entries.set(path, { path, mode, id });
    }
    return entries;
  }
  async setEntries(entries, index) {
    await this.run(["update-index", "-z", "--index-info"], { input: indexInfo(entries), index });
  }
  /** With `path`, the content goes through that path's filters and line-end rules. */
  async store(content, path) {
    const args = ["hash-object", "-w", "--stdin", path === void 0 ? "--no-filters" : `--path=${path}`];
    return (await this.run(args, { input: content })).toString().trim();
  }
  /** The blob `onto`, with the edits that lead from one blob to another. Undefined if they overlap with its own. */
  async carry(onto, edits) {
    if (onto === edits.from || onto === edits.to) return edits.to;
    const dir = mkdtempSync(join2(tmpdir(), "ralph-merge-"));
    try {
      const ids = [onto, edits.from, edits.to];
      for (const id of ids) writeFileSync(join2(dir, id), await this.run(["cat-file", "blob", id]));
      const { code, stdout } = await this.spawn(["merge-file", "--stdout", ...ids.map((id) => join2(dir, id))]);
      return code === 0 ? await this.store(stdout) : void 0;
    } finally {
      rmSync2(dir, { recursive: true, force: true });
    }
  }
  spawn(args, { input, index } = {}) {
    const env = { ...this.env, ...index && { GIT_INDEX_FILE: index } };
    return spawnGit([...NOTHING_RUNS, ...args], { cwd: this.top, env, input });
  }
};

// src/local/commit/uncommitted.ts
async function uncommittedPaths({ workTree, ownEnv }) {
  const list = async (...args) => {
    const env = { ...ownEnv, GIT_OPTIONAL_LOCKS: "0" };
    const { code, stdout } = await spawnGit([...NOTHING_RUNS, ...args], { cwd: workTree, env });
    return code === 0 ? splitZ(stdout) : [];
  };
  const lists = await Promise.all([
    list("ls-files", "-z", "--modified", "--others", "--exclude-standard"),
    list("diff-index", "-z", "--cached", "--name-only", "--relative", "HEAD")
  ]);
  return new Set(lists.flat());
}
async function warnOfChangesTo(uncommitted, { folder, workspace, view, startedAt }) {
  const run2 = uncommitted.size > 0 ? newestRun(folder) : void 0;
  if (!run2 || run2.startedAt < startedAt) return;
  const changes = await workspace.changes(run2.head.base, run2.head.tree);
  const paths = changes.filter(({ path, status }) => status !== "added" && uncommitted.has(path)).map(({ path }) => path);
  if (paths.length === 0) return;
  view.warn(
    `The run changed files in which you had uncommitted work: ${oneLine(paths.join(", "), 300)}. \`ralph restore 0 --to DIR\` gives them as they were.`
  );
}

// src/local/run/run.ts
async function run(given, checkFlags) {
  const view = createView(given.terminal, given);
  try {
    checkFlags();
    const start = given.pr ? (await import("./local-pr-run.js")).runOnGitHub : runInFolder;
    const interrupt = listenForInterrupt(view);
    const { outcome, reason } = await start({ ...given, view }, interrupt.signal);
    view.finish({ outcome, reason });
    return outcome === "waiting" ? interrupt.exitCode() : exitCodeOf(outcome);
  } catch (error) {
    showFailure(view, error);
    throw error;
  }
}
async function runInFolder(request, signal) {
  const { task: given, args, terminal, view } = request;
  const folder = findFolder(terminal.env);
  const work = given === void 0 ? new PlanFile(request.plan ?? "") : readTask(given);
  if (work instanceof PlanFile && !work.read().next) return finishedPlan(work, view);
  if (work instanceof PlanFile) work.requireWritable();
  const file = readConfigFile(folder.workTree);
  const { sources, warnings } = terminalSources(file, request);
  const chosen = await chooseSettings(sources, folder);
  const settings = { ...chosen.settings, howToResume: howToResume("ralph", args) };
  const repository = request.commit ? await UserGit.forCommitting(folder) : void 0;
  return withLock(folder, async () => {
    for (const line of briefing({ work, folder, settings, sources, commit: repository !== void 0 })) view.tell(line);
    for (const warning of [...warnings, ...chosen.warnings]) view.warn(warning);
    const declined = await askToStart(signal, request.yes);
    if (declined) {
      view.tell(DECLINED.why);
      return { outcome: declined, reason: DECLINED };
    }
    return withLocalContext({ folder, settings, view, signal }, async (context) => {
      if (!isDeepStrictEqual(readConfigFile(folder.workTree), file)) {
        throw new UsageError(`${CONFIG_FILE} has changed since it was read. Look at it, and run the command again.`);
      }
      if (work instanceof PlanFile) return runStories(work, context, repository);
      const uncommitted = await uncommittedPaths(folder);
      const ending = await runTask(context, { task: work, pinned: taskFiles(given ?? "") });
      await warnOfChangesTo(uncommitted, context);
      if (repository && ending.outcome === "shipped") await commitRun(context, repository);
      return ending;
    });
  });
}
export {
  run
};
