import { OutageError } from "../../core/errors.js";
import type { AgentCalled, Began, EventPayload, Started } from "../../core/events.js";
import type { Head } from "../../core/head.js";
import { failureOf, isContentFault } from "../../core/push-failure.js";
import { mayForcePush, waitsForGates, type WithHead } from "../../core/pushing.js";
import { stops } from "../../core/reasons.js";
import { needsPush } from "../../core/run.js";
import { traitsOf } from "../../core/subjects.js";
import { capMiddle } from "../../content/text/cap.js";
import { baseTip, forget } from "../observe.js";
import type { Appended } from "../ports.js";
import type { RunContext } from "../run-context.js";
import { mergeBase, onTopOf } from "./commits.js";
import { purgeKeptWork, pushWhatIsAccepted, type RefusedPush, withoutRefused } from "./refused.js";

/** An event that brings a new head, those that follow it, and where the branch is known to be. */
interface Push {
  payload: WithHead;
  then: EventPayload[];
  tip: string | undefined;
  /** Its commits have been made again, with this job's key. */
  signedAgain?: boolean;
  /** The run is about to end or park, so it goes on the branch whatever the gates say. */
  isLast?: boolean;
  /** A phase that begins only if the branch takes this very head. */
  began?: Began;
}

const MESSAGE_BYTES = 2_000;
export const FORCE_REFUSED =
  "GitHub refused a force push to the branch, so its earlier commit messages stay as they are.";

/** Records an event that brings a new head, and in the same push moves the branch to it, or keeps it for the gates. */
export function publish(context: RunContext, payload: WithHead): Promise<void> {
  const tip = payload.type === "moved" && payload.why !== "tick" ? payload.tip : context.run.branch?.tip;
  return moveBranch(context, { payload, then: [], tip });
}

/** Moves the branch to work that the journal has kept. */
export function pushHead(context: RunContext, how: Pick<Push, "isLast" | "began"> = {}): Promise<void> {
  const { head, branch: { tip } = {} } = context.run;
  return moveBranch(context, { payload: { type: "moved", why: "push", tip, head }, then: [], tip, ...how });
}

async function moveBranch(context: RunContext, { began, ...push }: Push): Promise<void> {
  const { run, settings, ports, seen } = context;
  const { payload, then, tip } = push;
  const { head } = payload;
  const branch = run.branch && { ...run.branch, tip };
  if (!branch || !needsPush({ ...run, branch }, head)) {
    // After a conflict with a person's push, Ralph's side of the merge is on no branch.
    const ourSide = payload.type === "moved" ? head.merging?.commit : undefined;
    return recordKeeping(context, [payload, ...then], branch && (ourSide ?? unreachable(head, branch.tip)));
  }

  if (!push.isLast && waitsForGates(payload, run, settings)) {
    const kept = await keep(context, push);
    if (kept.status !== "refused") return;
    if (isContentFault(failureOf(kept.message))) return sendBack(context, push, kept.message, { byJournal: true });
    // Work that has been paid for must be somewhere, and the branch may take what the journal's ref does not.
  }

  const descends = !branch.tip || (await ports.workspace.contains(head.commit, branch.tip));
  if (!descends && !mayForcePush(run) && !("squashed" in payload))
    throw new Error(`Ralph will not push ${head.commit}: it does not contain ${branch.tip}.`);
  const delivery = { branch: { name: branch.name, commit: head.commit, expected: branch.tip } };
  const payloads = [payload, ...then, ...(began ? [began] : [])];
  const pushed = await keepingInOutage(context, push, () => context.journal.deliver(payloads, delivery));
  if (pushed.status === "recorded") return void (seen.people &&= { ...seen.people, tip: head.commit });
  forget(seen, "people");
  if (pushed.status === "refused" && !descends && !isContentFault(failureOf(pushed.message))) {
    ports.observer.note(FORCE_REFUSED);
    return moveBranch(context, { ...push, payload: { ...payload, head: await onTopOf(context, head, tip) } });
  }
  if (pushed.status === "refused") return afterRefusal(context, push, pushed.message);

  const kept = await keep(context, push);
  if (kept.status !== "refused") return;
  await (isContentFault(failureOf(kept.message)) ? sendBack : giveUp)(context, push, kept.message);
}

/** A server that keeps failing to move the branch may still take the journal, and a worker need not be paid again. */
export async function keepingInOutage(
  context: RunContext,
  push: Push,
  deliver: () => Promise<Appended>,
): Promise<Appended> {
  try {
    return await deliver();
  } catch (error) {
    if (error instanceof OutageError && "agent" in push.payload) await keep(context, push);
    throw error;
  }
}

async function afterRefusal(context: RunContext, push: Push, words: string): Promise<void> {
  const { payload, tip } = push;
  const failure = failureOf(words);
  if (isContentFault(failure)) return sendBack(context, push, words);
  // GitHub may say this of a branch whose workflow files are merely older than the base's.
  const current = failure === "workflows" && (await withNewBase(context, payload.head));
  if (current) {
    const merged =
      payload.type === "moved" && payload.why === "push" ? ({ ...payload, why: "base" } as const) : payload;
    return moveBranch(context, { ...push, payload: { ...merged, head: current } });
  }
  // Work that an earlier job kept may be older than the key.
  if (failure === "signatures" && payload.type === "moved" && !push.signedAgain) {
    const head = await context.ports.workspace.sign(payload.head, tip);
    const signed = { ...push, payload: { ...payload, head }, signedAgain: true };
    if (head.commit !== payload.head.commit) return moveBranch(context, signed);
  }
  const kept = await keep(context, { ...push, then: [ending(context, words)] });
  if (kept.status === "refused") await giveUp(context, push, words);
}

/** Refused content is the next worker's feedback, and its commit is kept nowhere. */
export async function sendBack(
  context: RunContext,
  push: Push,
  words: string,
  { byJournal = false } = {},
): Promise<void> {
  const { run } = context;
  // No worker may edit the plan, so none could mend a tick.
  if (push.payload.type === "moved" && push.payload.why === "tick") return giveUp(context, push, words);
  const refusal: RefusedPush = { ...push, words };
  // A rule that reaches the journal's ref has passed the work that is kept there.
  const kept = byJournal && "agent" in push.payload && needsPush(run, run.head) ? run.head.commit : undefined;
  if (!kept && (await pushWhatIsAccepted(context, refusal))) return;
  const [payload, refused] = await withoutRefused(context, refusal, kept);
  if (payload.head.commit === push.payload.head.commit) return giveUp(context, push, words);
  if (!kept) await purgeKeptWork(context, refusal);
  await moveBranch(context, { ...push, payload, then: [refused, ...push.then] });
}

/** The work has been paid for, so it is kept on the journal's ref until the branch can take it. */
function keep({ journal }: RunContext, { payload, then }: Push): Promise<Appended> {
  return journal.deliver([{ ...payload, unpushed: true } as EventPayload, ...then], { keep: payload.head.commit });
}

/** Ends the run without the new head. Only what it cost is recorded. */
function giveUp(context: RunContext, { payload }: Push, words: string): Promise<void> {
  const { iteration, agent, ms, usage } = payload as Partial<AgentCalled>;
  return context.journal.record(
    { type: "abandoned", why: "error", iteration, agent, ms, usage },
    ending(context, words),
  );
}

function ending({ ports, settings }: RunContext, words: string): EventPayload {
  const reason = stops.pushRefused(capMiddle(ports.mask(words), MESSAGE_BYTES), settings);
  return { type: "ended", outcome: "failed", reason };
}

/** Records the start of a run. One that starts afresh begins on a commit that is not pushed until there is work on it. */
export function recordStart(context: RunContext, start: Started): Promise<void> {
  return recordKeeping(context, [start], start.branch && unreachable(start.head, start.branch.tip));
}

/** The head's commit, if another runner could not fetch it from the branch or the base. */
function unreachable({ commit, base }: Head, tip: string | undefined): string | undefined {
  return commit === base || commit === tip ? undefined : commit;
}

async function recordKeeping(context: RunContext, payloads: EventPayload[], keep: string | undefined): Promise<void> {
  const appended = keep ? await context.journal.deliver(payloads, { keep }) : undefined;
  if (appended?.status !== "recorded") await context.journal.record(...payloads);
}

/** The head with the base merged in, if the base has moved and merges cleanly. Its gates have yet to run. */
async function withNewBase(context: RunContext, head: Head): Promise<Head | undefined> {
  const { run } = context;
  const tip = await baseTip(context);
  // Work that has its SHIP takes in the base only after the gates have passed on the merge.
  const hasShip = !run.needsWork && run.headStatus.ships.length > 0;
  const { ownsChange, reverts } = traitsOf(run);
  if (tip === head.base || head.merging || hasShip || !ownsChange || (reverts && !run.needsWork)) return undefined;
  // A merge would keep what a force push took out of the base.
  if (!(await context.ports.workspace.contains(tip, head.base))) return undefined;
  const merged = await mergeBase(context, head, tip);
  return merged.merging || merged.commit === head.commit ? undefined : merged;
}
