/** How the stories of a split issue stand, read from their journals and from GitHub. */
import type { Story, StoryState } from "../core/events.js";
import { fold } from "../core/fold.js";
import type { StoriesFacts } from "../core/observations.js";
import { isReverted } from "../core/after-merge.js";
import type { Run } from "../core/run.js";
import { chargedSince, spent } from "../core/spending.js";
import { OUT_OF_TRIES, PARENT_STOPPED } from "../core/split-reasons.js";
import { traitsOf } from "../core/subjects.js";
import { whyBlocked } from "./dependencies.js";
import type { Job } from "./job.js";
import type { Issue } from "./ports.js";
import { issueTarget } from "./target.js";

type Reader = Pick<Job, "journals" | "issues">;
type Standing = Pick<StoryState, "status" | "text">;

export interface StoriesRead extends StoriesFacts {
  /** By number, of those that have started. */
  runs: Map<number, Run>;
}

export async function runOfIssue({ journals }: Pick<Job, "journals">, number: number): Promise<Run | undefined> {
  return fold((await journals.read(issueTarget(number).key)).events);
}

export async function readStories(job: Reader, parent: Run): Promise<StoriesRead> {
  const started = await job.journals.list();
  const keys = parent.stories.map(({ number = 0 }) => issueTarget(number).key).filter((key) => started.has(key));
  const { stored, unreadable } = await job.journals.readEach(keys);
  const runs = new Map<number, Run>();
  const issues = new Map<number, Issue>();
  const standings = new Map<number, Standing | undefined>();
  for (const { number = 0 } of parent.stories) {
    const isOwn = ({ key }: { key: string }): boolean => key === issueTarget(number).key;
    const [run, issue] = [fold(stored.find(isOwn)?.events ?? []), await job.issues.find(number)];
    if (run) runs.set(number, run);
    if (issue) issues.set(number, issue);
    const isDamaged = unreadable.some(isOwn) && issue?.state === "open";
    standings.set(
      number,
      isDamaged
        ? { status: "held", text: "its journal cannot be read" }
        : await standingOf(job, { parent, run, issue }),
    );
  }

  const isDone = (number = 0): boolean => standings.get(number)?.status === "done";
  const dependencies = job.issues.dependencies([...issues.values()]);
  // A sub-issue that says "part of" or "after" its parent does not wait for it.
  for (const number of [traitsOf(parent).issue ?? 0, ...[...standings.keys()].filter(isDone)])
    dependencies.markClosed(number);
  const states: StoryState[] = [];
  for (const { number = 0, dependsOn } of parent.stories) {
    // The plan's order holds even where someone has taken a link off, or GitHub has none.
    let standing = standings.get(number);
    const named = standing ? [] : await dependencies.namedBy(`#${number}`);
    const comesFirst = ({ id, number: other }: Story): boolean =>
      dependsOn.includes(id) || (named.includes(`#${other}`) && issues.get(other ?? 0)?.state !== "open");
    const planned = parent.stories.filter((other) => comesFirst(other) && !isDone(other.number));
    if (!standing && planned.length > 0)
      standing = { status: "waiting", text: `waits for ${planned.map((other) => `#${other.number}`).join(" and ")}` };
    const blocked = standing ? undefined : await whyBlocked(dependencies, number);
    if (blocked) standing = { status: blocked.code === "depends" ? "waiting" : "held", text: blocked.why };
    const { pull, calls = [] } = runs.get(number) ?? {};
    const costUsd = calls.length > 0 ? spent(calls).costUsd : undefined;
    states.push({ number, ...(standing ?? { status: "ready", text: "not started" }), pull: pull?.number, costUsd });
  }

  const all = [parent, ...runs.values()].flatMap(({ callsOfEarlierRuns = [], calls }) => [
    ...callsOfEarlierRuns,
    ...calls,
  ]);
  const own = states.every(({ status }) => status === "done") && (await job.issues.find(traitsOf(parent).issue ?? 0));
  const attached = own ? await job.issues.writersSubIssues(own) : [];
  return {
    states,
    runs,
    others: attached.filter((number) => !standings.has(number)),
    costUsd: chargedSince(parent.totalSince, all),
  };
}

/** Nothing, for one that has yet to start. */
async function standingOf(
  { issues }: Reader,
  { parent, run, issue }: { parent: Run; run?: Run; issue?: Issue },
): Promise<Standing | undefined> {
  const { outcome, reason } = run?.ending ?? {};
  const isOpen = issue?.state === "open";
  const isMerged =
    !(run && traitsOf(run).reverts) &&
    (outcome === "merged" ||
      (run?.pull && (outcome || !isOpen) && (await issues.pullRequest(run.pull.number)).state === "merged"));
  // One that was merged before the parent was labelled, and is open all the same, has more to it.
  if (isMerged && (!isOpen || (run?.updatedAt ?? 0) >= parent.startedAt)) return { status: "done", text: "merged" };
  if (issue && !isOpen && (await issues.wasClosedByStranger(issue.number))) {
    return {
      status: "held",
      text: "closed by someone without write access: reopen it, and close it again if you agree",
    };
  }
  if (!isOpen) return { status: "done", text: "closed without a merge of Ralph's" };
  if (!run) return undefined;
  if (!outcome ? !run.parked : isReverted(run)) return { status: "going", text: "working" };
  if (!outcome)
    return { status: run.parked?.on === "person" ? "held" : "going", text: `waiting (\`${run.parked?.reason.code}\`)` };
  const isAskedAgain = OUT_OF_TRIES.includes(outcome) && (run.endedAt ?? 0) < parent.storiesAskedAt;
  const status = reason?.code === PARENT_STOPPED || isAskedAgain ? "ready" : "held";
  return { status, text: `${outcome} (\`${reason?.code}\`)` };
}
