import { LockLostError, OutageError, RalphError, messageOf } from "../core/errors.js";
import type { Ended, Outcome, Parked } from "../core/events.js";
import { awaitedBy } from "../core/fingerprint.js";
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
import { showWork } from "./steps/end-or-park.js";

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
  let acted = !options.start && !context.run.ending;
  let fingerprint: string | undefined;
  let failed = false;
  let settingsOutdated = false;
  try {
    if (options.start) {
      await recordStart(context, options.start);
      acted = true;
      // Before the status comment is posted, what has just been read of the issue is unchanged and costs no request.
      await observe(context, "people");
    }
    if (options.start || context.run.statusOutdated) await status.show({ isNew: options.start !== undefined });
    for (let step = await decide(context); step.do !== "rest"; step = await decide(context)) {
      settingsOutdated = profileMayHaveChanged(context.settings, context.seen);
      if (signal.aborted || settingsOutdated) break;
      if (!keepsLock(step)) await unlockMerges(context);
      if (!isPhase(step)) await restoreHead(context);
      await perform(context, step);
      acted ||= !context.run.ending;
      if (step.do === "record" && step.payload.type === "parked" && context.run.parked) break;
    }
    if (signal.aborted && !context.run.ending) await endOrParkAnyway(context, interruption(context));
    // The job that ended or parked the run may have died before it could say so.
    else await status.show();
    if (!signal.aborted && !settingsOutdated) fingerprint = await takeFingerprint(context);
  } catch (error) {
    failed = true;
    await recordError(context, error, acted);
  } finally {
    await restoreHead(context).catch((error: unknown) =>
      warn(ports, `The folder was not put back. ${messageOf(error)}`),
    );
    await unlockMerges(context);
    await journal
      .release(fingerprint)
      .catch((error: unknown) => warn(ports, `The lock was not released. ${messageOf(error)}`));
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

function interruption({ seen, settings }: RunContext): Parked {
  const how = seen.job.parks ? `wait for the next sweep, or ${settings.howToResume}` : settings.howToResume;
  return { type: "parked", on: "time", reason: waits.interrupted(how) };
}

/** An outage parks the run and any other error ends it, so that the person is told in either case. */
async function recordError(context: RunContext, error: unknown, acted: boolean): Promise<void> {
  if (error instanceof LockLostError || !acted || !context.journal.run) throw error;
  const { run, settings, ports } = context;
  const message = capMiddle(ports.mask(messageOf(error)), PROBLEM_BYTES);
  if (run.ending) return warn(ports, message);

  if (run.inFlight) context.journal.defer({ type: "abandoned", why: "error" });
  const recorded = context.signal.aborted
    ? endOrParkAnyway(context, interruption(context))
    : error instanceof OutageError
      ? context.journal.record({ type: "parked", on: "time", reason: waits.outage(message) })
      : endOrParkAnyway(context, { type: "ended", outcome: "failed", reason: stops.error(message, settings) });
  await recorded.catch((failure: unknown) => {
    throw failure instanceof LockLostError ? failure : error;
  });
}

/** Why the run stops matters more than where its work can be seen. */
async function endOrParkAnyway(context: RunContext, stop: Parked | Ended): Promise<void> {
  await showWork(context, stop).catch((error: unknown) => {
    if (error instanceof LockLostError) throw error;
    warn(context.ports, `The work is kept, but is not in a pull request. ${messageOf(error)}`);
  });
  if (!context.run.ending) await context.journal.record(stop);
}

/** What lets a sweep pass over a parked run. The run is judged once more after it is read, so that it hides no change. */
async function takeFingerprint(context: RunContext): Promise<string | undefined> {
  const { run, seen, ports, status } = context;
  const awaited = status.isCurrent ? awaitedBy(run, seen) : undefined;
  if (!awaited || !ports.fingerprint) return undefined;
  const { landing } = seen;
  try {
    const fingerprint = await ports.fingerprint(run, awaited);
    // As the next job would judge it.
    seen.landing = { baseTries: 0, refusals: [], lastPull: landing.lastPull, changedAt: landing.changedAt };
    forget(seen, "people", "pull", "base");
    const step = await decide(context);
    const isSame = step.do === "rest" || (step.do === "wait" && step.for === run.parked?.reason.why);
    return isSame && !profileMayHaveChanged(context.settings, seen) ? fingerprint : undefined;
  } catch (error) {
    if (!(error instanceof RalphError)) throw error;
    return undefined;
  } finally {
    seen.landing = landing;
  }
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
