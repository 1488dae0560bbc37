import type { Subject } from "./events/run.js";

/** What a run may do, given what it is for. Its wording is in content/subjects.ts. No other file asks for the kind. */
export interface Traits {
  /** The issue or pull request on which it was asked for, and which has its status comment. */
  number?: number;
  /** The issue that it works on. Closing it or taking its label off stops the run, and the merge closes it. */
  issue?: number;
  /** The issue that this one is a story of. Its writer's say holds for this run too. */
  parent?: number;
  /** The finished issue that this one was a story of. Only its `max-total-cost` still holds. */
  formerParent?: number;
  /** Whether a plan can be asked for. */
  mayPlan?: boolean;
  /** The story that it ticks before the merge. No worker may change that plan file. */
  ticks?: { plan: string; story: string };
  /** Whether the change is all Ralph's. Only then may it edit the pull request, bring in the base, and merge. */
  ownsChange: boolean;
  /** The task is never finished: the worker names each step, and the reviewer judges even one that changes nothing. */
  standingTask?: boolean;
  /** It works in a person's own folder, where a command steers it without renewing its budget. */
  inTerminal?: boolean;
  /** It undoes a merge, with no agent. That takes back the tick in the `plan`, and leaves the issue open. */
  reverts?: { plan?: string };
}

/** A table with a row for each kind of subject. */
export type ByKind<Row> = { [Kind in Subject["kind"]]: (subject: Subject & { kind: Kind }) => Row };

const TRAITS: ByKind<Traits> = {
  issue: ({ number, parent, formerParent }) => ({
    ownsChange: true,
    number,
    issue: number,
    parent,
    formerParent,
    mayPlan: parent === undefined,
  }),
  pull: ({ number }) => ({ ownsChange: false, number }),
  story: (story) => ({ ownsChange: true, ticks: story }),
  increment: () => ({ ownsChange: true, standingTask: true }),
  local: () => ({ ownsChange: true, inTerminal: true, mayPlan: true }),
  revert: ({ of }) => {
    const { number, issue, parent, ticks } = traitsOf({ subject: of });
    return { ownsChange: true, number, issue, parent, reverts: { plan: ticks?.plan } };
  },
};

export function traitsOf({ subject }: { subject: Subject }): Traits {
  return rowOf(TRAITS, subject);
}

/** For an issue whose run began before it had a parent. */
export function asStoryOf(parent: number | undefined, subject: Subject): Subject {
  return parent !== undefined && subject.kind === "issue" ? { ...subject, parent } : subject;
}

/** The work itself, also where the run undoes it. */
export function workOf(subject: Subject): Exclude<Subject, { kind: "revert" }> {
  return subject.kind === "revert" ? subject.of : subject;
}

export function revertOf(subject: Subject): Subject {
  return { kind: "revert", of: workOf(subject) };
}

export function withoutParent(subject: Subject): Subject {
  return subject.kind === "issue" ? { kind: "issue", number: subject.number, formerParent: subject.parent } : subject;
}

export function rowOf<Row>(table: ByKind<Row>, subject: Subject): Row {
  return (table[subject.kind] as (subject: Subject) => Row)(subject);
}
