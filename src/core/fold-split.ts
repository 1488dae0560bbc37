import type { Heard, Story, Worked } from "./events.js";
import { planKey } from "./plan.js";
import { type Folds, initialHeadStatus, type Run } from "./run.js";

export const SPLIT_FOLDS = {
  proposed(run, _, at) {
    run.proposedAt = at;
    run.outbox.push({ kind: "plan", key: planKey(run), stories: run.plan ?? [] });
  },

  split(run, { stories, missing }) {
    addStories(run, stories);
    run.addedMissing = missing;
  },

  "stories-opened"(run, { numbers }) {
    const left = [...numbers];
    run.stories = run.stories.map((story) => ({ ...story, number: story.number ?? left.shift() }));
  },

  "stories-seen"(run, { states }) {
    run.storyStates = states;
    run.storiesDone &&= states.every(({ status }) => status === "done");
  },

  "stories-done"(run, { head }) {
    Object.assign(run, { head, storiesDone: true, needsWork: false, feedback: undefined });
    run.headStatus = { ...initialHeadStatus(), noAnswers: run.headStatus.noAnswers };
    run.reviews.clear();
  },
} satisfies Partial<Folds>;

/** What a writer's label or command does to a plan and to stories. It comes before the run is renewed. */
export function hearForSplit(run: Run, { plan, stories = [] }: Heard, at: number): void {
  if (run.ending?.reason.code === "max-total-cost") run.totalSince = at;
  if (run.ending?.outcome === "blocked") run.addedMissing = false;
  // A verdict that has yet to take effect is not paid for again.
  if (run.ending?.outcome === "blocked" || run.ending?.outcome === "shipped") run.storiesDone = false;
  run.storiesAskedAt = at;
  if (plan === "wanted") Object.assign(run, { planWanted: true, planApproved: false });
  if (plan === "approved") run.planApproved = true;
  const known = new Set(run.stories.map(({ number }) => number));
  const added = stories.filter(({ number }) => !known.has(number));
  if (added.length > 0) addStories(run, added);
}

/** Returns whether the worker's plan is another than the last. */
export function takePlan(run: Run, { status, plan, badPlan }: Worked): boolean {
  if (status !== "done") return false;
  if (badPlan !== undefined) {
    run.needsWork = true;
    run.feedback = { from: "plan", problem: badPlan };
    return false;
  }
  const isNew = JSON.stringify(plan) !== JSON.stringify(run.plan);
  if (isNew) run.reviews.clear();
  if (run.feedback?.from === "plan") run.feedback = undefined;
  run.plan = plan;
  run.proposedAt = undefined;
  return isNew && plan !== undefined;
}

function addStories(run: Run, stories: Story[]): void {
  if (run.pull) run.outbox.push({ kind: "close-pull", key: `close-${run.pull.number}`, number: run.pull.number });
  if (run.stories.length === 0) run.findings = [];
  run.stories = [...run.stories, ...stories];
  run.plan = run.planWanted = run.planApproved = run.proposedAt = run.pull = run.feedback = run.warning = undefined;
  run.storiesDone = false;
  run.headStatus = initialHeadStatus();
}
