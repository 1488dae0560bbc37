/** The run of an issue that is split. Its stories are runs of their own: it only watches them, and has the whole judged. */
import { totalIsSpent } from "./budget.js";
import type { Review, Story } from "./events.js";
import { isHoldLabel } from "./holds.js";
import { review } from "./iterate.js";
import type { Observations, StoriesFacts } from "./observations.js";
import { stops } from "./reasons.js";
import { reviewersFor } from "./rotation.js";
import type { Rules } from "./rules.js";
import type { Run } from "./run.js";
import { MISSING, missingIn, splits } from "./split-reasons.js";
import { end, look, park, type Step } from "./steps.js";

export function advanceParent(run: Run, rules: Rules, seen: Observations): Step | undefined {
  if (run.plan && run.planApproved) return { do: "record", payload: { type: "split", stories: run.plan } };
  if (run.stories.length === 0) return undefined;
  if (run.stories.some(({ number }) => number === undefined)) return { do: "open-stories" };

  const { stories } = seen;
  if (!stories) return look("stories");
  const { states } = stories;
  if (JSON.stringify(states) !== JSON.stringify(run.storyStates)) {
    return { do: "record", payload: { type: "stories-seen", states } };
  }
  const any = (wanted: string): boolean => states.some(({ status }) => status === wanted);
  if (states.every(({ status }) => status === "done")) return judgeWhole(run, rules, { ...seen, stories });
  // One that waits for CI may still merge for nothing.
  if (!any("going") && totalIsSpent(rules, stories)) return end("exhausted", splits.spent(stories.costUsd, rules));
  const needsPerson = any("held") && !any("going") && !any("ready");
  return needsPerson ? park("person", splits.held(states)) : park("time", splits.going(states));
}

function judgeWhole(run: Run, rules: Rules, seen: Observations & { stories: StoriesFacts }): Step {
  const { headStatus, storiesDone } = run;
  const verdicts = storiesDone ? (run.reviews.get(run.head.tree) ?? []).map((record) => record.review) : [];
  const last = verdicts.at(-1);
  if (last?.verdict === "REVISE") {
    if (run.addedMissing) return end("blocked", splits.fallsShort(last, rules));
    return { do: "record", payload: { type: "split", stories: [storyFor(last, run)], missing: true } };
  }
  if (last && headStatus.question) return end("blocked", stops.question(headStatus.question, rules));
  if (last && headStatus.ships.length >= rules.approvals) {
    const waiving = verdicts.find(({ criteria }) => criteria.some(({ waived }) => waived));
    if (waiving) return end("shipped", splits.waived(waiving));
    if (seen.stories.others.length > 0) return end("shipped", splits.othersOpen(seen.stories.others));
    const hold = seen.people?.labels?.find((label) => isHoldLabel(label, rules.holdLabels));
    return hold ? park("person", splits.heldOpen(hold)) : end("merged", splits.whole(last));
  }

  if (totalIsSpent(rules, seen.stories)) return end("exhausted", splits.spent(seen.stories.costUsd, rules));
  if (!seen.base) return look("base");
  if (!storiesDone || (!last && seen.base.tip !== run.head.commit)) return { do: "take-base", baseTip: seen.base.tip };
  return review(reviewersFor(run, rules), { run, rules, seen });
}

function storyFor(verdict: Review, { task, stories }: Run): Story {
  const lead = "The other stories are done, and a reviewer has found that the whole still lacks this:";
  return {
    id: `${MISSING}${stories.length + 1}`,
    title: `Finish: ${task.title}`,
    description: `${lead}\n\n${missingIn(verdict) || "It gave no reason. Check the files against each part of the parent's task."}`,
    criteria: verdict.criteria.filter(({ met, waived }) => !met && !waived).map(({ text }) => text),
    dependsOn: [],
  };
}
