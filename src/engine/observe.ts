import { type BaseCheck, MAX_LATER, mendedIn, withoutStuck } from "../core/broken-base.js";
import { RalphError } from "../core/errors.js";
import type { BaseFacts, Observations } from "../core/observations.js";
import type { LookStep } from "../core/steps.js";
import { traitsOf } from "../core/subjects.js";
import type { RunContext } from "./run-context.js";

/** Fills in one part of the observations. */
export async function observe(context: RunContext, at: LookStep["at"]): Promise<void> {
  const { run, seen, ports, settings } = context;
  switch (at) {
    case "people":
      seen.people = await ports.inbox.listen(run);
      seen.listenedAt = ports.clock.now();
      seen.holds = undefined;
      return;

    case "holds":
      if (!ports.inbox.conversation) throw new Error("A run with a pull request needs an inbox on GitHub.");
      seen.holds = await ports.inbox.conversation.holds(run, settings.holdLabels);
      return;

    case "stories":
      seen.stories = await context.stories.look(run);
      return;

    case "paths":
      if (ports.pullRequests && !(await fetchUnlessMoved(context))) return;
      seen.protectedPaths = await protectedBetween(context, run.head.base, run.head.commit);
      return;

    case "pull": {
      seen.pull = await context.pullRequests.lookAtPull(run);
      const now = ports.clock.now();
      const lastPull = JSON.stringify(seen.pull);
      seen.landing.since ??= now;
      if (lastPull !== seen.landing.lastPull) Object.assign(seen.landing, { lastPull, changedAt: now });
      return;
    }

    case "base": {
      if (!(await fetchUnlessMoved(context))) return;
      const tip = await baseTip(context);
      const { checks = [], queue } = seen.pull ?? {};
      const failing = checks.some(({ state }) => state === "failed") || queue?.removal?.why === "failed";
      const red = failing ? await context.pullRequests.failingOn(tip) : [];
      seen.base = { tip, red, mended: await mendedAt(context, tip), ...(await compareWithBase(context, tip)) };
      return;
    }
  }
}

/** Fetches the history. False if a force push since the last look at the branch has taken Ralph's commit. */
async function fetchUnlessMoved({ run: { branch }, seen, pullRequests }: RunContext): Promise<boolean> {
  await pullRequests.fetchHistory();
  if (!branch?.tip || seen.people?.tip !== branch.tip || (await pullRequests.holds(branch.tip))) return true;
  seen.people.tip = await pullRequests.fetch(branch.name);
  return seen.people.tip === branch.tip;
}

async function mendedAt({ run, pullRequests, ports }: RunContext, tip: string): Promise<BaseFacts["mended"]> {
  const { broke } = run;
  if (!broke || !traitsOf(run).reverts || !(await ports.workspace.contains(tip, broke.commit))) return undefined;
  const times = { since: run.startedAt, now: ports.clock.now() };
  const later: BaseCheck[][] = [];
  const since = await ports.workspace.firstParents(tip, { since: broke.commit });
  // Someone may have run the merge's own CI once more.
  for (const { commit } of [...since.slice(0, MAX_LATER), broke]) {
    later.push(withoutStuck(await pullRequests.checksOnBase(commit, run.branch?.base ?? ""), times));
  }
  return mendedIn(
    later,
    broke.checks.map(({ id }) => id),
  );
}

async function compareWithBase(context: RunContext, tip: string): Promise<Omit<BaseFacts, "tip" | "red">> {
  const { head } = context.run;
  const { workspace } = context.ports;
  // A run that has made nothing stands on a commit of the base. If a force push took that, its next phase starts from the tip.
  const isLost = head.empty && !(await context.pullRequests.holds(head.commit));
  if (tip === head.base || isLost) return { contained: true, rewritten: false, protectedPaths: [] };
  const contained = await workspace.contains(head.commit, tip);
  if (!(await workspace.contains(tip, head.base))) return { contained, rewritten: true, protectedPaths: [] };
  const merged = await workspace.merge(head, { commit: tip, baseTip: tip, message: "Trial merge" });
  const protectedPaths = merged.merging ? [] : await protectedBetween(context, tip, merged.commit);
  return { contained, rewritten: false, protectedPaths };
}

async function protectedBetween({ run, ports, settings }: RunContext, from: string, to: string): Promise<string[]> {
  const changes = await ports.workspace.changes(from, to);
  // Only Ralph's tick changes the plan, so a plan may live in a protected folder.
  const { ticks, reverts } = traitsOf(run);
  const plan = (ticks ?? reverts)?.plan;
  return changes.map(({ path }) => path).filter((path) => path !== plan && settings.protects(path));
}

/** Drops what may have changed while a step took its time. */
export function forget(
  seen: Observations,
  ...parts: ("people" | "pull" | "base" | "protectedPaths" | "stories")[]
): void {
  for (const part of parts) seen[part] = undefined;
}

export async function baseTip({ run, pullRequests }: RunContext): Promise<string> {
  const base = run.branch?.base ?? "";
  const tip = await pullRequests.fetch(base);
  if (!tip) throw new RalphError(`The base branch "${base}" no longer exists. Restore it.`);
  return tip;
}
