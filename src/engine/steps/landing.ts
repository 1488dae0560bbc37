import { OutageError, messageOf } from "../../core/errors.js";
import type { Check, MergeRefusal } from "../../core/observations.js";
import { stops } from "../../core/reasons.js";
import type { MergeMethod } from "../../core/rules.js";
import type { Post } from "../../core/run.js";
import type { Step } from "../../core/steps.js";
import { capMiddle } from "../../content/text/cap.js";
import { warn } from "../mask.js";
import { baseTip, forget } from "../observe.js";
import type { RunContext } from "../run-context.js";
import { LISTEN_MS } from "./phase.js";

const LOCK_POLL_MS = 1_000;
const LOCK_WAIT_MS = 30 * 60_000;
const RETRY_MERGE_MS = 1_500;
export const CI_FEEDBACK_BYTES = 32_000;

/** One of these that fails ends the run. Any other post that fails is only a warning. */
const ESSENTIAL: Post["kind"][] = ["review", "patch", "plan", "dequeue", "reopen"];

export async function post({ pullRequests, run, ports, journal, seen }: RunContext, item: Post): Promise<void> {
  try {
    await pullRequests.ensurePosted(run, item);
  } catch (error) {
    if (error instanceof OutageError || ESSENTIAL.includes(item.kind)) throw error;
    warn(ports, messageOf(error));
  }
  journal.defer({ type: "posted", key: item.key });
  // The queue may have been quicker.
  if (item.kind === "dequeue") forget(seen, "people", "pull");
  if (item.kind === "reopen") forget(seen, "people");
}

export async function wait({ ports, signal, seen, run }: RunContext, step: Step & { do: "wait" }): Promise<void> {
  const { clock, observer } = ports;
  observer.note(`Waiting. ${step.for}`);
  await clock.sleep(Math.min(step.until - clock.now(), LISTEN_MS), signal);
  const headDiffers = seen.pull !== undefined && seen.pull.head !== run.head.commit;
  // With the lock held, the next step may be the merge, which must not go on an old reading.
  const mayMerge = seen.landing.lock === "held";
  if (headDiffers || mayMerge || clock.now() - seen.listenedAt >= LISTEN_MS) forget(seen, "people");
  forget(seen, "pull", "base");
}

export async function rerun({ pullRequests, journal, seen }: RunContext, checks: Check[]): Promise<void> {
  const again = await pullRequests.rerun(checks);
  await journal.record({ type: "reran", checks: again.map(({ key }) => key) });
  if (again.length > 0) forget(seen, "pull");
}

export async function readFailures(
  { ports, pullRequests, journal }: RunContext,
  { checks, inQueue, beforeWork }: Step & { do: "read-failures" },
): Promise<void> {
  const feedback = capMiddle(ports.mask(await pullRequests.explain(checks)), CI_FEEDBACK_BYTES);
  await journal.record({ type: "ci-failed", checks: checks.map(({ name }) => name), feedback, inQueue, beforeWork });
}

/** Waits its turn, but returns now and then to read commands. All that was seen before is then looked at again. */
export async function lockMerges(context: RunContext): Promise<void> {
  const { seen, signal, settings } = context;
  const { clock, observer } = context.ports;
  const since = (seen.landing.queuedAt ??= clock.now());
  const deadline = Math.min(since + Math.max(settings.ciWait, LOCK_WAIT_MS), seen.job.endsAt ?? Infinity);
  const listenAt = clock.now() + LISTEN_MS;
  let held = await context.pullRequests.lockMerges();
  while (!held && clock.now() < Math.min(deadline, listenAt) && !signal.aborted) {
    observer.note("Waiting. Another of Ralph's jobs is merging.");
    await clock.sleep(LOCK_POLL_MS, signal);
    held = await context.pullRequests.lockMerges();
  }
  if (held) Object.assign(seen.landing, { lock: "held", queuedAt: undefined });
  else if (clock.now() >= deadline) seen.landing.lock = "busy";
  forget(seen, "people", "pull", "base");
}

export async function unlockMerges(context: RunContext): Promise<void> {
  if (context.seen.landing.lock !== "held") return;
  context.seen.landing.lock = undefined;
  await context.pullRequests.unlockMerges().catch((error: unknown) => {
    warn(context.ports, `The merge lock was not released; it is free once this job ends. ${messageOf(error)}`);
  });
}

export async function merge(context: RunContext, method: MergeMethod): Promise<void> {
  const { run, seen } = context;
  const answer = await context.pullRequests.merge(run, method);
  if (!("commit" in answer)) return judgeAgain(context, answer);
  const base = method === "rebase" ? await rebasedOnto(context, answer.commit) : undefined;
  const appChecks = seen.pull?.checks.some(({ id, runId }) => id !== undefined && runId === undefined) || undefined;
  const merge = { commit: answer.commit, base, byRalph: true, appChecks };
  const reason = stops.merged(run);
  await context.journal.recordWith({ unlocksMerges: true }, { type: "ended", outcome: "merged", reason, merge });
}

/** The base's tip before a rebase merge, unless someone's push came between Ralph's last look and the merge. */
async function rebasedOnto(context: RunContext, commit: string): Promise<string | undefined> {
  const { workspace } = context.ports;
  const since = context.seen.base?.tip;
  if (!since || !(await workspace.contains(await baseTip(context), commit))) return undefined;
  const own = await workspace.messages(context.run.head.commit, { since });
  const landed = await workspace.firstParents(commit, { since });
  return landed.length <= own.length && landed.every(({ message }) => own.includes(message)) ? since : undefined;
}

export async function enqueue(context: RunContext, { removals, baseTip }: Step & { do: "enqueue" }): Promise<void> {
  const { run, journal, pullRequests } = context;
  // Asking again after a refusal is no progress, and must not put off the end of the wait.
  if (run.headStatus.queued?.removals !== removals) await journal.record({ type: "enqueued", removals, baseTip });
  await judgeAgain(context, await pullRequests.enqueue(run));
}

async function judgeAgain(context: RunContext, refusal: MergeRefusal | undefined): Promise<void> {
  if (refusal) context.seen.landing.refusals.push(refusal);
  if (refusal?.kind === "again") await context.ports.clock.sleep(RETRY_MERGE_MS, context.signal);
  forget(context.seen, "people", "pull", "base");
}
