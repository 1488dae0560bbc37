import {
  NOTHING_RUNS,
  UserGit
} from "./local-commit-user-git.js";
import {
  identityOf,
  isRunOf,
  record,
  runTask
} from "./local-run-run-task.js";
import {
  PlanFile
} from "./local-plan-plan-file.js";
import {
  totalReached
} from "./job-drive-run.js";
import {
  mergeMessage
} from "./content-reports-commits.js";
import {
  taskOf,
  whyHeld
} from "./content-reports-plan.js";
import {
  reasonLines
} from "./content-reports-lines.js";
import {
  costText
} from "./content-reports-figures.js";
import {
  MODE,
  NO_OBJECT,
  Trees,
  isRegular
} from "./adapters-git-trees.js";
import {
  joinZ,
  splitZ
} from "./adapters-git-paths.js";
import {
  JsonFile
} from "./adapters-workspace-json-file.js";
import {
  newestRun,
  readLocalJournal,
  runsIn
} from "./local-history-runs.js";
import {
  spawnGit
} from "./adapters-git-git.js";
import {
  fold,
  waits
} from "./core-fold.js";
import {
  secretsIn
} from "./content-text-redact.js";
import {
  oneLine
} from "./content-text-cap.js";
import {
  RalphError,
  UsageError,
  messageOf
} from "./core-errors.js";

// src/local/plan/stories.ts
import { relative, resolve } from "node:path";

// src/local/commit/commit.ts
import { rmSync } from "node:fs";
import { join } from "node:path";
async function commitRun(context, git) {
  const all = readLocalJournal(context.folder.journalFile);
  const events = all.slice(all.findLastIndex(({ type }) => type === "started"));
  const run = fold(events);
  if (!run) return;
  const index = join(context.folder.privateDir, `commit-index-${process.pid}`);
  try {
    context.view.note(await commit({ context, git, run, index }, await workersPaths(context, events, run)));
  } catch (error) {
    throw new RalphError(`The work shipped and is in the folder, but is yours to commit: ${messageOf(error)}`);
  } finally {
    rmSync(index, { force: true });
  }
}
async function commit(newCommit, changed) {
  const { git, run, index } = newCommit;
  await git.run(["read-tree", await git.succeeds(["rev-parse", "--verify", "HEAD"]) ? "HEAD" : "--empty"], { index });
  const before = await git.entries(index);
  const paths = changed.map((path) => git.prefix + path);
  if (run.task.plan && before.has(git.prefix + run.task.plan)) paths.push(git.prefix + run.task.plan);
  await git.run(["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], { input: joinZ(paths), index });
  await leaveOutEarlierEdits(newCommit, paths, before);
  const after = await git.entries(index);
  const differing = paths.filter((path) => !isSame(before.get(path), after.get(path)));
  if (differing.length === 0) return "Nothing is committed, since the run's changes add nothing to HEAD.";
  const { title, body } = mergeMessage(run);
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
async function leaveOutEarlierEdits({ context, git, run, index }, paths, before) {
  const started = await new Trees(context.git).list(run.head.base);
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
async function runStories(file, context, repository) {
  const ending = await runOpenStories(file, context, repository);
  const { stories, done, total } = file.read();
  const cost = `Total cost: ${costText(callsFor(stories, file, context))}.`;
  if (ending) {
    context.view.note(`The plan has ${done} of ${total} done. ${cost}`);
    return ending;
  }
  const last = finishedPlan(file, context.view, cost);
  return last.outcome === "skipped" ? { ...last, outcome: "shipped" } : last;
}
function callsFor(stories, file, { folder }) {
  const keys = new Set(stories.map(({ key }) => key));
  return runsIn(readLocalJournal(folder.journalFile)).flatMap((events) => fold(events) ?? []).filter(
    ({ task, trigger }) => task.plan === relative(folder.workTree, file.path) && keys.has(trigger?.id.split(":")[0] ?? "")
  ).flatMap(({ calls }) => calls);
}
async function runOpenStories(file, context, repository) {
  const { view, signal, settings } = context;
  async function conclude(story, run) {
    file.tick(story.key);
    try {
      if (repository) await commitRun(context, repository);
    } finally {
      await record(context, { type: "moved", why: "tick", head: run.head });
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
    const run = newestRun(context.folder);
    if (ending.outcome !== "shipped" || !run) return ending;
    await conclude(plan.next, run);
  }
  return void 0;
}
function finishedPlan(file, view, cost = "") {
  const plan = file.read();
  const { done, total, stories } = plan;
  const held = whyHeld(plan);
  if (held) {
    for (const line of [...reasonLines("blocked", held), `The plan has ${done} of ${total} done. ${cost}`])
      view.note(line.trimEnd());
    return { outcome: "blocked", reason: held };
  }
  const rest = stories.some(({ skipped }) => skipped) ? "not to be worked on" : "optional";
  const why = `The plan is finished: ${done} of ${total} done${done < total ? `, and the rest ${rest}` : ""}.`;
  view.note(`${why} ${cost}`.trimEnd());
  return { outcome: "skipped", reason: { code: "plan-finished", why, next: "For more, add stories to the plan." } };
}
function localTaskOf(story, plan, file, { folder }) {
  const task = { ...taskOf(story, plan), plan: relative(folder.workTree, file.path) };
  return { task, story: story.key, pinned: [resolve(file.name)] };
}
async function shippedButOpen(file, context) {
  const { workspace, folder } = context;
  const run = newestRun(folder);
  if (run?.ending?.outcome !== "shipped" || run.headStatus.ticked) return void 0;
  if (run.task.plan !== relative(folder.workTree, file.path)) return void 0;
  const plan = file.read();
  const id = run.trigger?.id ?? "";
  const story = plan.stories.find(({ key }) => id.startsWith(`${key}:`));
  if (!story || !story.done && !isRunOf(localTaskOf(story, plan, file, context), run)) return void 0;
  const { head } = await workspace.capture(run.head, "Changed between runs");
  const shipped = new Set((await workspace.changes(run.head.base, run.head.tree)).map(({ path }) => path));
  const since = await workspace.changes(run.head.tree, head.tree);
  return since.some(({ path }) => shipped.has(path) && path !== run.task.plan) ? void 0 : { story, run };
}

// src/local/run/saved-request.ts
import { join as join2 } from "node:path";
function saveRequest(folder, request) {
  const named = Object.entries(folder.env).filter(([name, value]) => value && secretsIn({ [name]: value }).length > 0);
  const hide = (text) => named.reduce((left, [name, value = ""]) => left.replaceAll(value, `\0${name}\0`), text);
  fileOf(folder).write({ ...request, settings: mapTexts(request.settings, hide) });
}
function savedRequest(folder) {
  return fileOf(folder).read();
}
function settingsOf({ settings }, { env }) {
  const valueOf = (_, name) => {
    if (env[name]) return env[name];
    throw new UsageError(
      `A command of this run holds the value of ${name}, which is not set now. Set it, and resume again.`
    );
  };
  return mapTexts(settings, (text) => text.replace(/\0([^\0]+)\0/g, valueOf));
}
function mapTexts(layer, change) {
  return JSON.parse(
    JSON.stringify(layer, (_, value) => typeof value === "string" ? change(value) : value)
  );
}
function fileOf({ privateDir }) {
  return new JsonFile(join2(privateDir, "request.json"));
}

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
  const run = uncommitted.size > 0 ? newestRun(folder) : void 0;
  if (!run || run.startedAt < startedAt) return;
  const changes = await workspace.changes(run.head.base, run.head.tree);
  const paths = changes.filter(({ path, status }) => status !== "added" && uncommitted.has(path)).map(({ path }) => path);
  if (paths.length === 0) return;
  view.warn(
    `The run changed files in which you had uncommitted work: ${oneLine(paths.join(", "), 300)}. \`ralph restore 0 --to DIR\` gives them as they were.`
  );
}

// src/local/run/do-work.ts
async function doWork(context, work, { chosen: settings, commit: commit2 }) {
  const { folder } = context;
  const repository = commit2 ? await UserGit.forCommitting(folder) : void 0;
  if (work instanceof PlanFile) {
    saveRequest(folder, { settings, commit: commit2, plan: work.path, pinned: [] });
    return runStories(work, context, repository);
  }
  saveRequest(folder, { settings, commit: commit2, identity: identityOf(work), pinned: work.pinned ?? [] });
  const uncommitted = await uncommittedPaths(folder);
  const ending = await runTask(context, work);
  await warnOfChangesTo(uncommitted, context);
  if (repository && ending.outcome === "shipped") await commitRun(context, repository);
  return ending;
}

export {
  finishedPlan,
  savedRequest,
  settingsOf,
  doWork
};
