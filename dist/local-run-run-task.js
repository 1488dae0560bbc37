import {
  PERSON,
  Steering
} from "./local-run-steering.js";
import {
  noteFolder
} from "./local-nearest-run.js";
import {
  STATE_DIR,
  openSnapshots
} from "./local-folder.js";
import {
  driveRun
} from "./job-drive-run.js";
import {
  maskPayload,
  openJobContext
} from "./engine-tree-review.js";
import {
  withoutDetails
} from "./content-reports-plan.js";
import {
  plural
} from "./content-reports-figures.js";
import {
  configPaths
} from "./local-config-file.js";
import {
  newestRun,
  openLocalJournal
} from "./local-history-runs.js";
import {
  stamp
} from "./package-zod.js";
import {
  apply,
  fold,
  waits
} from "./core-fold.js";
import {
  digest
} from "./content-text-digest.js";
import {
  createRedactor,
  secretsIn
} from "./content-text-redact.js";

// src/local/run/context.ts
import { tmpdir } from "node:os";
import { dirname } from "node:path";
var SAVED = "`ralph restore` lists the saved copies.";
var TOKEN_VARIABLES = ["GITHUB_TOKEN", "GH_TOKEN"];
async function withLocalContext(options, action) {
  const { folder, view, stateDir = STATE_DIR } = options;
  const { workTree, env, transcriptsDir } = folder;
  const startedAt = Date.now();
  noteFolder(folder);
  const { git, workspace } = await openSnapshots(folder, stateDir);
  const secrets = () => TOKEN_VARIABLES.flatMap((name) => env[name] || []);
  const shared = openJobContext(
    {
      ...options,
      env,
      workTree,
      transcriptsDir,
      secrets,
      place: "terminal",
      observer: view,
      redactor: createRedactor(secretsIn(env))
    },
    // Other folders' snapshots lie beside this one's.
    { workspace, startedAt, hidden: [dirname(folder.privateDir)], scratchRoot: tmpdir() }
  );
  const openedAt = Date.now();
  if (await hasSavedSince(workspace, startedAt)) {
    view.warn(`The last run died in the middle of a phase, and Ralph has tidied up after it. ${SAVED}`);
  }
  try {
    return await action({ ...shared, ...options, git, workspace });
  } finally {
    await shared.close();
    if (await hasSavedSince(workspace, openedAt)) {
      view.note(`Some edits were undone, such as those made during gates or a review. ${SAVED}`);
    }
  }
}
async function record({ folder, view, ports }, payload) {
  const journal = openLocalJournal(folder.journalFile);
  const event = stamp(maskPayload(payload, { any: ports.mask, known: ports.maskKnown }), ports.clock.now());
  await journal.append([event]);
  view.event(event, apply(fold(journal.events), event));
}
async function hasSavedSince(workspace, since) {
  return (await workspace.saved().catch(() => [])).some(({ at }) => at >= since);
}

// src/local/run/run-task.ts
async function runTask(context, local) {
  const { folder, settings, view, workspace } = context;
  const newest = newestRun(folder);
  const resumed = local.afresh ? void 0 : unfinishedRunOf(local, newest);
  const steering = new Steering(folder);
  steering.dropHeard(newest);
  for (const words of steering.dropOthers(resumed)) view.warn(`This was for an earlier run, and is dropped: ${words}`);
  workspace.pinFiles([]);
  await workspace.writeState({});
  workspace.pinFiles([...local.pinned ?? [], ...configPaths(folder.workTree)]);
  if (resumed) await recordOwnEdits(context, resumed);
  const { run, outcome } = await driveRun(context, {
    from: resumed ?? await begin(context, local),
    settings,
    journal: openLocalJournal(folder.journalFile),
    inbox: steering.inbox({ renew: resumed?.ending !== void 0, plan: local.wantsPlan })
  });
  context.calls.push(...run.calls);
  if (run.ending && outcome !== "shipped") await workspace.capture(run.head, "The run ended");
  if (outcome === "blocked" && !local.wantsPlan) view.note('To give an answer, first run: ralph steer "YOUR ANSWER"');
  if (run.ending && outcome !== "skipped") return run.ending;
  return { outcome: "waiting", reason: run.parked?.reason ?? waits.interrupted(settings.howToResume) };
}
function unfinishedRunOf(local, run) {
  return run && isRunOf(local, run) && run.ending?.outcome !== "shipped" ? run : void 0;
}
function isRunOf(local, { trigger, task: { criteria } }) {
  const earlier = { ...local.task, criteria, body: local.story ? withoutDetails(local.task.body) : local.task.body };
  return [local.task, { ...local.task, criteria }, earlier].some(
    (task) => identityOf({ ...local, task }) === trigger?.id
  );
}
function identityOf({ task, story = "task", identity }) {
  return identity ?? `${story}:${digest(JSON.stringify([task.plan, task.title, task.body.trim(), task.criteria]))}`;
}
async function begin({ workspace }, local) {
  const trigger = { id: identityOf(local), by: PERSON, at: (/* @__PURE__ */ new Date()).toISOString() };
  return { type: "started", subject: { kind: "local" }, task: local.task, head: await workspace.begin(), trigger };
}
async function recordOwnEdits(context, run) {
  const { workspace, view } = context;
  view.note(`Resuming "${run.task.title}" with ${plural(run.iterations.length, "iteration")} done.`);
  const worker = run.inFlight?.phase === "work" ? run.inFlight.agent : void 0;
  const message = worker ? "Left by a worker that was killed" : "Changed between runs";
  let captured = await workspace.capture(run.head, message);
  if (captured.refusal && !worker) {
    await workspace.ignoreUntracked();
    captured = await workspace.capture(run.head, message);
  }
  const { head } = captured;
  if (head.tree === run.head.tree) return;
  if (!worker) return record(context, { type: "moved", why: "person", head });
  const call = { agent: worker, iteration: run.iterations.length + 1, ms: 0, usage: {} };
  await record(context, { type: "abandoned", why: "cancelled", ...call, head });
}

export {
  withLocalContext,
  record,
  runTask,
  unfinishedRunOf,
  isRunOf,
  identityOf
};
