import type { BaseTried, Fact, Moved } from "../loop/events.js";
import { needsPush } from "../loop/fold-phases.js";
import type { Head } from "../loop/head.js";
import { stops } from "../loop/reasons.js";
import { tickStory } from "../tasks/plans/plan.js";
import { capMiddle } from "../text/cap.js";
import { runGates } from "./gates.js";
import { baseTip } from "./observe.js";
import { inPhase } from "./phase.js";
import type { Session } from "./session.js";
import { ensureSetup } from "./setup.js";

type WithHead = Extract<Fact, { head?: Head }> & { head: Head };

const DEPENDENCY_FILE =
  /(^|\/)(package(-lock)?\.json|[\w-]+\.lock|pnpm-lock\.yaml|go\.(mod|sum)|requirements[\w-]*\.txt|pyproject\.toml)$/;
const MESSAGE_BYTES = 2_000;

/** Records a fact that brings a new head, and moves the branch to it in the same push. */
export async function publish(session: Session, fact: WithHead, then: Fact[] = []): Promise<void> {
  const { run, settings, ports } = session;
  const { head } = fact;
  const branch = run.branch && {
    ...run.branch,
    tip: fact.type === "moved" && fact.why !== "tick" ? fact.tip : run.branch.tip,
  };
  if (!branch || !needsPush({ ...run, branch }, head)) {
    // After a conflict with a person's push, Ralph's side of the merge is on no branch.
    const keep = branch && fact.type === "moved" ? head.merging?.commit : undefined;
    const appended = keep ? await session.deliver([fact, ...then], { keep }) : undefined;
    return appended?.status === "recorded" ? undefined : session.record(fact, ...then);
  }

  const descends = !branch.tip || (await ports.workspace.contains(head.commit, branch.tip));
  if (!descends) throw new Error(`Ralph will not push ${head.commit}: it does not contain ${branch.tip}.`);
  const delivery = { name: branch.name, commit: head.commit, expected: branch.tip };
  const pushed = await session.deliver([fact, ...then], { branch: delivery });
  if (pushed.status === "recorded") return;

  // The work has been paid for, so it is kept on the journal's ref until the branch can take it.
  session.forget("people");
  const refusal = pushed.status === "refused" ? capMiddle(ports.mask(pushed.message), MESSAGE_BYTES) : undefined;
  const after: Fact[] =
    refusal === undefined ? then : [{ type: "ended", outcome: "failed", reason: stops.pushRefused(refusal, settings) }];
  const kept = await session.deliver([{ ...fact, unpushed: true } as Fact, ...after], { keep: head.commit });
  if (kept.status !== "refused") return;
  const { iteration, agent, ms, usage } = fact as Partial<Extract<Fact, { type: "worked" }>>;
  await session.record(
    { type: "abandoned", why: "error", iteration, agent, ms, usage },
    { type: "ended", outcome: "failed", reason: stops.pushRefused(refusal ?? kept.message, settings) },
  );
}

/** Brings the run and its branch together again: after a person's push, or one of Ralph's that did not get through. */
export async function sync(session: Session): Promise<void> {
  const { run, forge } = session;
  const tip = await forge.fetch(run.branch?.name ?? "");
  const ours = await forge.holds(run.head.commit);
  if (ours && (tip === undefined || tip === run.branch?.tip)) {
    return publish(session, { type: "moved", why: "push", tip, head: run.head });
  }
  await publish(session, { type: "moved", why: "person", tip, ...(await takeIn(session, tip, ours)) });
}

async function takeIn(
  session: Session,
  tip: string | undefined,
  ours: boolean,
): Promise<Pick<Moved, "head" | "dropped">> {
  const { run, forge } = session;
  const { workspace } = session.ports;
  const base = await baseTip(session);
  const theirs = await workspace.headAt(tip ?? base, base);
  const before = run.branch?.tip;
  const rewritten =
    before !== undefined && !((await forge.holds(before)) && (await workspace.contains(theirs.commit, before)));
  // Merging old work into a branch that was rewritten would bring back what the person took out.
  if (!ours || rewritten) return { head: theirs, dropped: tip === undefined || run.head.commit !== before };

  const merge = (head: Head, commit: string): Promise<Head> =>
    workspace.merge(head, { commit, baseTip: base, message: `Merge the new commits on ${run.branch?.name}` });
  const { merging } = run.head;
  if (merging) return { head: (await forge.holds(merging.commit)) ? await merge(theirs, merging.commit) : theirs };
  const merged = await merge(run.head, theirs.commit);
  // A conflict is worked out on top of the person's commit, so that the branch needs no push until it is resolved.
  return { head: merged.merging ? await merge(theirs, run.head.commit) : merged };
}

/** Merges the base into a copy of the head and runs the gates on it. */
export async function tryBase(session: Session, push: boolean): Promise<void> {
  const { run, settings, ports, seen } = session;
  const { workspace } = ports;
  const tip = seen.base?.tip ?? (await baseTip(session));
  const message = `Merge ${run.branch?.base} into ${run.branch?.name}`;
  const merged = await workspace.merge(run.head, { commit: tip, baseTip: tip, message });
  const tried: BaseTried = { type: "base-tried", baseTip: tip, ms: 0 };
  if (merged.merging) return publish(session, { ...tried, head: merged });
  if (settings.gates.length === 0 || run.standing.baseChecked === tip) {
    return push ? publish(session, { ...tried, head: merged }) : session.record(tried);
  }

  await inPhase(session, { phase: "base", iteration: run.iterations.length }, async (phase) => {
    if (!(await ensureSetup(session, phase))) return;
    const incoming = await workspace.changes(run.head.commit, merged.commit);
    const setup = settings.setup && incoming.some(({ path }) => DEPENDENCY_FILE.test(path)) ? [settings.setup] : [];
    await workspace.lend(run.head, merged.tree);
    const result = await runGates(session, [...setup, ...settings.gates], phase);
    await workspace.show(run.head);
    if ("instead" in result) return session.record(...result.instead);
    const fact = { ...tried, ms: phase.elapsed(), failure: result.failure };
    await (push || result.failure ? publish(session, { ...fact, head: merged }) : session.record(fact));
  });
}

/** Marks the run's story as done in its plan, as a commit of Ralph's own. */
export async function tick(session: Session): Promise<void> {
  const { run, ports } = session;
  if (run.subject.kind !== "story") return;
  const { plan: path, story } = run.subject;
  const content = tickStory((await ports.workspace.readFile(run.head.commit, path)) ?? new Uint8Array(), path, story);
  const head = await ports.workspace.rewrite(run.head, { path, content, message: "Tick the story in the plan" });
  await publish(session, { type: "moved", why: "tick", head });
}
