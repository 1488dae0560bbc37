import type { Reason, Review, Story, StoryState } from "./events.js";
import { quotedName } from "./names.js";
import type { Rules } from "./rules.js";
import { dollars } from "./spending.js";

export const PARENT_STOPPED = "parent-stopped";
/** The endings of a story that resuming its parent undoes. What a person stopped or has to decide is theirs. */
export const OUT_OF_TRIES = ["failed", "stuck", "exhausted"];
/** How the id begins of a story for what the whole lacks. No plan's id has two dashes in a row. */
export const MISSING = "missing--";

/** Why a plan, a parent or one of its stories waits or ends. */
export const splits = {
  drafted: ({ length }: Story[]): Reason => ({
    code: "plan-drafted",
    why: `The reviewer said SHIP to a plan of ${length} stories.`,
    next: "Read the plan, and edit it as you like.",
  }),
  proposed: ({ length }: Story[], rules: Rules): Reason => ({
    code: "plan-proposed",
    why: `A plan of ${length} stories is posted on the issue, and waits for your approval.`,
    next: `To have them worked on, ${rules.howToResume}. For another plan, comment \`/ralph plan\` and what to change.`,
  }),
  going: (states: StoryState[]): Reason => ({
    code: "stories-open",
    why: `${progress(states)}.`,
    next: "Ralph goes on with the rest, in this job or at the next sweep. To stop them all, comment `/ralph stop` here.",
  }),
  held: (states: StoryState[]): Reason => ({
    code: "stories-held",
    why: `${progress(states)}, and none can go on without you.`,
    next: `See to ${states.flatMap(({ status, number }) => (status === "held" ? `#${number}` : [])).join(" and ")}. To do without a story, close it. Ralph goes on then, or at the next sweep.`,
  }),
  spent: (costUsd: number, rules: Rules): Reason => ({
    code: "max-total-cost",
    why: `The issue and its stories have spent ${dollars(costUsd)}, which reaches \`max-total-cost\`.`,
    next: `For as much again, ${rules.howToResume}.`,
  }),
  spentByFormerParent: (parent: number, costUsd: number, rules: Rules): Reason => ({
    code: "max-total-cost",
    why: `This was a story of #${parent}. That and its stories have spent ${dollars(costUsd)}, which reaches \`max-total-cost\`.`,
    next: `For as much again, ${rules.howToResume}.`,
  }),
  whole: ({ summary }: Review): Reason => ({
    code: "merged",
    why: "Every story is done, and the reviewer finds that the base now does all that this issue asks.",
    detail: summary || undefined,
    next: "Nothing is left to do.",
  }),
  waived: ({ criteria }: Review): Reason => ({
    code: "criteria-waived",
    why: "Every story is done, and the reviewer said SHIP to the whole, but waived what no change could show.",
    detail: criteria.flatMap(({ waived, text, evidence }) => (waived ? `${text}\n  ${evidence}` : [])).join("\n"),
    next: "See to what was waived, and close the issue yourself.",
  }),
  othersOpen: (numbers: number[]): Reason => ({
    code: "sub-issues-open",
    why: `Every story is done, and the reviewer said SHIP to the whole, but the issue has other open sub-issues: ${numbers.map((number) => `#${number}`).join(", ")}.`,
    next: "To have them worked on, take the label off and add it again. Otherwise close the issue yourself.",
  }),
  heldOpen: (label: string): Reason => ({
    code: "hold-label",
    why: `Every story is done, and the reviewer said SHIP to the whole, but the label ${quotedName(label)} keeps the issue open.`,
    next: "Take it off when this may close. Ralph goes on then, or at the next sweep.",
  }),
  fallsShort: (review: Review, rules: Rules): Reason => ({
    code: "falls-short",
    why: "Every story is done, and one more for what was missing, but the reviewer finds that the whole still falls short.",
    detail: missingIn(review),
    next: `If you disagree, close the issue. To have it judged again, with one more pull request if need be, ${rules.howToResume}.`,
  }),
  parentStopped: (parent: number): Reason => ({
    code: PARENT_STOPPED,
    why: `This is a story of #${parent}, which has been stopped.`,
    next: `It goes on when #${parent} does.`,
  }),
  parentSpent: (parent: number): Reason => ({
    code: PARENT_STOPPED,
    why: `This is a story of #${parent}, which has reached \`max-total-cost\`.`,
    next: `It goes on when #${parent} does.`,
  }),
};

export function missingIn({ summary, findings, criteria, overruled }: Review): string {
  const points = [
    ...findings.map(({ path, line, text }) => `- ${path ? `${path}${line ? `:${line}` : ""}: ` : ""}${text}`),
    ...criteria.flatMap(({ met, waived, text, evidence }) =>
      met || waived ? [] : `- Not shown: ${text} ${evidence}`.trim(),
    ),
  ];
  return [points.join("\n"), summary, overruled].filter(Boolean).join("\n\n");
}

function progress(states: StoryState[]): string {
  return `${states.filter(({ status }) => status === "done").length} of ${states.length} stories are done`;
}
