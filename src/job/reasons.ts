import type { Reason } from "../core/events.js";
import type { Run } from "../core/run.js";

const MAX_NAMED = 20;

/** Why a job drove no run. */
export const skips = {
  notAWriter: (login: string | undefined): Reason => ({
    code: "not-a-writer",
    why: `\`${login}\` does not have write access, which steering Ralph needs.`,
    next: "Someone with write access can do the same.",
  }),
  unlabelled: (number: number, label: string): Reason => ({
    code: "not-labelled",
    why: `#${number} does not have the label \`${label}\` from someone with write access.`,
    next: "To start Ralph, someone with write access adds the label (after taking it off, if it is there).",
  }),
  edited: (label: string): Reason => ({
    code: "edited",
    why: "Someone without write access edited the issue after it was labelled, so Ralph has not taken it up.",
    next: `Read it as it is now. If it is still what you want, take the label \`${label}\` off and add it again.`,
  }),
  dependsOn: (names: string[]): Reason => ({
    code: "depends",
    why: `This issue depends on ${listOf(names)}, still open.`,
    next: `Ralph starts it when ${names.length === 1 ? "that is" : "those are"} closed, or at the first sweep after.`,
  }),
  dependsOnUnseen: (names: string[]): Reason => ({
    code: "depends-unseen",
    why: `This issue depends on ${listOf(names)}, which Ralph's token cannot see, so it may still be open.`,
    next: "Give Ralph a token that can read it, or take the dependency off this issue. The next sweep then starts it.",
  }),
  inCycle: (cycle: string[], { isMember }: { isMember: boolean }): Reason => ({
    code: "depends-cycle",
    why: `This issue ${isMember ? "is in" : "waits behind"} a cycle of dependencies, in which none can start: ${cycle[0]} depends on ${[...cycle.slice(1), cycle[0]].join(", which depends on ")}.`,
    next: "Take one of those dependencies off, in the issue's text or under its “Blocked by”. The next sweep then goes on.",
  }),
  storyWaits: (parent: number, state: string): Reason => ({
    code: "story-waits",
    why: `This is a story of #${parent}, and cannot start yet: ${state.replace(/\.$/, "")}.`,
    next: `Ralph starts it in its turn. The status comment of #${parent} shows the whole.`,
  }),
  parentEnded: (parent: number): Reason => ({
    code: "story-waits",
    why: `This is a story of #${parent}, whose run has ended since this was labelled.`,
    next: `Resume #${parent}. To have this worked on alone, take the label off and add it again.`,
  }),
  notStarted: (because: string, next = "The next scheduled job goes on from here."): Reason => ({
    code: "not-started",
    why: `Not taken up: ${because}.`,
    next,
  }),
  ended: ({ ending }: Run): Reason => ({
    code: "already-ended",
    why: `The run has ended (${ending?.outcome}), and nobody has asked for more.`,
    next: ending?.reason.next ?? "",
  }),
  reverted: {
    code: "reverted",
    why: "The merge that broke the base is reverted.",
    next: "The next sweep goes on with the task.",
  },
  redMerge: (pull: number, { isRerun }: { isRerun: boolean }): Reason => ({
    code: "base-ci-running",
    why: isRerun
      ? `CI failed on the merge of #${pull}, and is being run again.`
      : `CI on the base has yet to show whether the merge of #${pull} broke it.`,
    next: "Ralph looks again when CI fails on the base, or at the next sweep.",
  }),
  answered: {
    code: "no-run",
    why: "There is no run here to start or go on with. Any command has been answered.",
    next: "See Ralph's reply.",
  },
  replied: { code: "replied", why: "Ralph has replied, and has changed nothing.", next: "See the reply." },
  reviewed: (verdict: string): Reason => ({
    code: "reviewed",
    why: `Ralph has posted its review, which says ${verdict}, and has changed nothing.`,
    next: "See the review.",
  }),
  gone: {
    code: "gone",
    why: "The issue has been deleted, or moved out of the token's sight.",
    next: "Delete its branch and its journal's ref, and sweeps will stop listing it.",
  },
  held: {
    code: "held",
    why: "Another job is working on this.",
    next: "That job reads new commands and labels, so nothing is lost.",
  },
  notParked: { code: "not-parked", why: "No run is waiting for CI on that commit.", next: "Nothing needs doing." },
  planDone: { code: "plan-done", why: "Every story of the plan is done.", next: "Add stories for more." },
};

/** Why `/ralph ask` or `/ralph review` has no answer. */
export const noAnswer = {
  failed: (why: string, detail: string): Reason => ({
    code: "no-answer",
    why: `Ralph could not answer. ${why}`,
    detail,
    next: "Mend the cause, and give the command again.",
  }),
  silent: (problem = "It said nothing."): Reason => noAnswer.failed("The reviewer gave no answer.", problem),
  gaveUp: {
    code: "no-answer",
    why: "Ralph has given up on this command: its jobs were killed, or its reply could not be posted.",
    next: "Look in their logs, and give the command again.",
  },
  cancelled: skips.notStarted("the job was cancelled"),
};

export function wrongSettings(detail: string, next: string): Reason {
  return { code: "settings", why: "Ralph's settings are wrong, so nothing was spent.", detail, next };
}

function listOf(names: string[]): string {
  const more = names.length > MAX_NAMED ? [`${names.length - MAX_NAMED} more`] : [];
  return [...names.slice(0, MAX_NAMED), ...more].join(" and ");
}
