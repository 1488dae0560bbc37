import type { BaseTried, Moved } from "../../core/events.js";
import type { Head } from "../../core/head.js";
import { traitsOf } from "../../core/subjects.js";
import { commitMessage, mergingMessage } from "../../content/reports/commits.js";
import { tickStory } from "../../content/tasks/plans/plan.js";
import { baseTip } from "../observe.js";
import type { RunContext } from "../run-context.js";
import { runCommands } from "../tree/commands.js";
import { lacksCommits, mergeBase, onTopOf } from "./commits.js";
import { inPhase } from "./phase.js";
import { publish } from "./publish.js";

/** Brings the run and its branch together again: after a person's push, or one of Ralph's that did not get through. */
export async function sync(context: RunContext): Promise<void> {
  const { run, pullRequests } = context;
  const tip = await pullRequests.fetch(run.branch?.name ?? "");
  const holdsHead = await pullRequests.holds(run.head.commit);
  if (holdsHead && (tip === undefined || tip === run.branch?.tip)) {
    if (!(await lacksCommits(context))) return publish(context, { type: "moved", why: "push", tip, head: run.head });
    const head = await context.ports.workspace.headAt(run.head.commit, run.head.base);
    return publish(context, { type: "moved", why: "base", tip, head });
  }
  await publish(context, { type: "moved", why: "person", tip, ...(await mergeTheirPush(context, tip, holdsHead)) });
}

async function mergeTheirPush(
  context: RunContext,
  tip: string | undefined,
  holdsHead: boolean,
): Promise<Pick<Moved, "head" | "dropped">> {
  const { run, pullRequests } = context;
  const { workspace } = context.ports;
  const base = await measuredFrom(context, tip);
  const theirs = await workspace.headAt(tip ?? base, base);
  const before = run.branch?.tip;
  const rewritten =
    before !== undefined && !((await pullRequests.holds(before)) && (await workspace.contains(theirs.commit, before)));
  // Merging old work into a branch that was rewritten would bring back what the person took out.
  if (!holdsHead || rewritten) return { head: theirs, dropped: tip === undefined || run.head.commit !== before };

  const message = mergingMessage(run, `origin/${run.branch?.name}`, context.commitStyle);
  const merge = (head: Head, commit: string): Promise<Head> =>
    workspace.merge(head, { commit, baseTip: base, message });
  const { merging } = run.head;
  if (merging)
    return { head: (await pullRequests.holds(merging.commit)) ? await merge(theirs, merging.commit) : theirs };
  const ours = await onTopOf(context, run.head, before);
  const merged = await merge(ours, theirs.commit);
  // A conflict is worked out on top of the person's commit, so that the branch needs no push until it is resolved.
  return { head: merged.merging ? await merge(theirs, ours.commit) : merged };
}

/** The base's tip, unless their push holds commits that were forced off the base, which would then pass for their work. */
async function measuredFrom(context: RunContext, theirs: string | undefined): Promise<string> {
  const { workspace } = context.ports;
  const { base } = context.run.head;
  const tip = await baseTip(context);
  if (!theirs || !traitsOf(context.run).ownsChange || (await workspace.contains(tip, base))) return tip;
  return (await workspace.contains(theirs, base)) ? base : tip;
}

/** Merges the base in. The gates and the reviewer then start over. */
export async function updateBranch(context: RunContext, tip: string): Promise<void> {
  const { run } = context;
  const head = await mergeBase(context, run.head, tip);
  await publish(context, { type: "moved", why: "base", tip: run.branch?.tip, head });
}

/** Merges the base into a copy of the head and runs the gates on it. */
export async function tryBase(context: RunContext, push: boolean): Promise<void> {
  const { run, settings, checkout, seen } = context;
  const tip = seen.base?.tip ?? (await baseTip(context));
  const merged = await mergeBase(context, run.head, tip);
  const tried: BaseTried = { type: "base-tried", baseTip: tip, ms: 0 };
  if (merged.merging) return publish(context, { ...tried, head: merged });
  if (settings.gates.length === 0 || run.headStatus.baseChecked === tip) {
    return push ? publish(context, { ...tried, head: merged }) : context.journal.record(tried);
  }

  await inPhase(context, { phase: "base", iteration: run.iterations.length }, async ({ signal, elapsed }) => {
    await checkout.ensureSetup(run.head, "base", signal);
    const setup = await checkout.forGates(merged, {});
    const result = await runCommands(context, [...setup, ...settings.gates], signal);
    if (setup.length > 0 && result.passed.length === 0) checkout.setupFailed(result.failure);
    const payload = { ...tried, ms: elapsed(), failure: result.failure };
    await (push || result.failure ? publish(context, { ...payload, head: merged }) : context.journal.record(payload));
  });
}

/** Marks the run's story as done in its plan, as a commit of Ralph's own. */
export async function tick(context: RunContext): Promise<void> {
  const { run, ports } = context;
  const { ticks } = traitsOf(run);
  if (!ticks) return;
  const { plan: path, story } = ticks;
  const content = tickStory((await ports.workspace.readFile(run.head.commit, path)) ?? new Uint8Array(), path, story);
  // The change's own message is the one that the repository's checks are known to take.
  const message = commitMessage(run, context.commitStyle);
  const head = await ports.workspace.rewrite(run.head, { path, content, message });
  await publish(context, { type: "moved", why: "tick", head });
}
