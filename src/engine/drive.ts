import { LockLostError, OutageError, messageOf } from "../core/errors.js";
import type { EventPayload, Outcome } from "../core/events.js";
import { next } from "../core/next.js";
import { profileMayHaveChanged } from "../core/profiles.js";
import { stops } from "../core/reasons.js";
import type { Run } from "../core/run.js";
import { isPhase, type LookStep, type Step } from "../core/steps.js";
import { waits } from "../core/waits.js";
import { capMiddle } from "../content/text/cap.js";
import { warn } from "./mask.js";
import { forget, observe } from "./observe.js";
import { type DriveOptions, RunContext } from "./run-context.js";
import { unlockMerges } from "./steps/landing.js";
import { perform } from "./steps/perform.js";
import { recordStart } from "./steps/publish.js";

export interface DriveResult {
  run: Run;
  /** `skipped` when the run had ended before, and nobody asked for more. */
  outcome: Outcome;
  /** Something happened just as the lock was let go, and no other job may hear of it, or the settings have changed: drive the run again. */
  again: boolean;
}

type Act = Exclude<Step, LookStep>;

const PROBLEM_BYTES = 4_000;

/** Asks for the next step, performs it, records it, and repeats until the run rests. It then lets go of the journal. */
export async function drive(options: DriveOptions): Promise<DriveResult> {
  const context = new RunContext(options);
  const { ports, journal, status, signal } = context;
  let acted = options.start !== undefined || !context.run.ending;
  let failed = false;
  let settingsOutdated = false;
  try {
    if (options.start) {
      await recordStart(context, options.start);
      // Before the status comment is posted, what has just been read of the issue is unchanged and costs no request.
      await observe(context, "people");
    }
    if (options.start || context.run.statusOutdated) await status.show();
    for (let step = await decide(context); step.do !== "rest"; step = await decide(context)) {
      settingsOutdated = profileMayHaveChanged(context.settings, context.seen);
      if (signal.aborted || settingsOutdated) break;
      if (!keepsLock(step)) await unlockMerges(context);
      if (!isPhase(step)) await restoreHead(context);
      await perform(context, step);
      acted ||= !context.run.ending;
      if (step.do === "record" && step.payload.type === "parked") break;
    }
    if (signal.aborted && !context.run.ending) await journal.record(interruption(context));
    // The job that ended or parked the run may have died before it could say so.
    else await status.show();
  } catch (error) {
    failed = true;
    await recordError(context, error, acted);
  } finally {
    await restoreHead(context).catch((error: unknown) =>
      warn(ports, `The folder was not put back. ${messageOf(error)}`),
    );
    await unlockMerges(context);
    await journal.release().catch((error: unknown) => warn(ports, `The lock was not released. ${messageOf(error)}`));
  }

  const { run } = context;
  const outcome = !acted ? "skipped" : (run.ending?.outcome ?? "waiting");
  return { run, outcome, again: !failed && !signal.aborted && (settingsOutdated || (await hasNewActivity(context))) };
}

/** Looks at whatever the decision asks to see, until it names an act. */
async function decide(context: RunContext): Promise<Act> {
  for (;;) {
    context.seen.now = context.ports.clock.now();
    const step = next(context.run, context.settings, context.seen);
    if (step.do !== "look") return step;
    await observe(context, step.at);
  }
}

/** Each phase checks out the tree that it needs, so between phases only a person's own folder has to be put back. */
async function restoreHead(context: RunContext): Promise<void> {
  if (context.checkout.isTemporary && !context.run.branch) await context.checkout.show(context.run.head);
}

function keepsLock(step: Act): boolean {
  return step.do === "wait" ? step.keepLock === true : ["try-base", "merge", "enqueue"].includes(step.do);
}

function interruption({ seen, settings }: RunContext): EventPayload {
  const how = seen.job.parks ? `wait for the next sweep, or ${settings.howToResume}` : settings.howToResume;
  return { type: "parked", on: "time", reason: waits.interrupted(how) };
}

/** An outage parks the run and any other error ends it, so that the person is told in either case. */
async function recordError(context: RunContext, error: unknown, acted: boolean): Promise<void> {
  if (error instanceof LockLostError || !acted || !context.journal.run) throw error;
  const { run, settings, ports } = context;
  const message = capMiddle(ports.mask(messageOf(error)), PROBLEM_BYTES);
  if (run.ending) return warn(ports, message);

  const payloads: EventPayload[] = run.inFlight ? [{ type: "abandoned", why: "error" }] : [];
  if (context.signal.aborted) payloads.push(interruption(context));
  else if (error instanceof OutageError) payloads.push({ type: "parked", on: "time", reason: waits.outage(message) });
  else payloads.push({ type: "ended", outcome: "failed", reason: stops.error(message, settings) });
  await context.journal.record(...payloads).catch((failure: unknown) => {
    throw failure instanceof LockLostError ? failure : error;
  });
}

/** A job that was triggered while this one held the lock has given up, so the last look is taken after letting go. */
async function hasNewActivity(context: RunContext): Promise<boolean> {
  if (!context.ports.pullRequests) return false;
  forget(context.seen, "people", "pull", "base", "stories");
  try {
    const step = await decide(context);
    if (profileMayHaveChanged(context.settings, context.seen)) return true;
    if (step.do === "wait") return ciHasPassed(context);
    return step.do === "record" ? step.payload.type !== "parked" : step.do !== "rest";
  } catch (error) {
    warn(context.ports, `The last look for commands failed; the next sweep will find any. ${messageOf(error)}`);
    return false;
  }
}

/** No further event will come for a run that parked on CI which has passed since, so what is left must be waited out. */
function ciHasPassed({ run, seen }: RunContext): boolean {
  const parkedOnCi = ["ci-running", "ci-held", "ci-skipped"].includes(run.parked?.reason.code ?? "");
  return parkedOnCi && (seen.pull?.checks ?? []).every(({ state }) => state === "passed" || state === "skipped");
}
