/** The ways in which people say "not yet" without a command. */
import type { Reason } from "./events.js";
import type { HoldFacts, HoldLabel, Moment, WritersComment } from "./hold-facts.js";
import { reviewAgain } from "./iterate.js";
import { quotedName } from "./names.js";
import type { Observations, People } from "./observations.js";
import { isProfileLabel } from "./profiles.js";
import type { Rules } from "./rules.js";
import type { Run } from "./run.js";
import { look, park, type Step } from "./steps.js";
import { traitsOf } from "./subjects.js";
import { vetoOf } from "./veto.js";
import { LATER } from "./waits.js";

const MAX_REVIEWS_FOR_BOTS = 3;
const THEN = `Then ${LATER}.`;
const APPROVE = "approve the pull request";

export function isHoldLabel(label: string, holdLabels: string[]): boolean {
  const spelt = spelling(label);
  return holdLabels.map(spelling).some((name) => spelt.startsWith(name) && /^($|[/:])/.test(spelt.slice(name.length)));
}

/** Parks the run while someone holds it, and has a reviewer read what has been said since the SHIP. */
export function awaitPeople(run: Run, rules: Rules, seen: Observations): Step | undefined {
  const held = parkIfHeld(run, rules, seen);
  if (held || traitsOf(run).reverts) return held;
  const { comments = [], claims = [] } = seen.holds ?? {};
  const isUnread = ({ key }: { key: string }): boolean => !run.commentsRead.has(key);
  if (forReviewer(run, rules, comments).some(isUnread)) return reviewAgain(run, rules, seen);
  const unchecked = claims.filter(isUnread);
  if (unchecked.length === 0) return undefined;
  // A bot that answers each review with another comment would otherwise have Ralph pay without end.
  const lastWorker = run.calls.findLastIndex(({ role }) => role === "worker");
  const paid = run.calls.slice(Math.max(lastWorker + 1, run.renewed.calls)).filter(({ whole }) => whole);
  const reviews = Math.min(paid.length, run.reviews.get(run.head.tree)?.length ?? 0);
  if (reviews < rules.approvals + MAX_REVIEWS_FOR_BOTS) return reviewAgain(run, rules, seen);
  return park("person", {
    code: "bot-comments",
    why: `New comments from ${authors(unchecked)} keep coming, and the reviewer has been paid ${reviews} times for the same files.`,
    link: run.pull?.url,
    next: "Resolve those threads, or comment `/ralph resume` to have them checked too.",
  });
}

export function parkIfHeld(run: Run, rules: Rules, { holds, people, pull }: Observations): Step | undefined {
  if (!holds) return look("holds");
  const reason =
    heldByLabel(holds) ??
    heldByProfileLabel(rules, people) ??
    heldByTitle(rules, people?.title) ??
    // A round that was asked for goes on to green CI, and the request for changes then holds only the merge.
    (run.instructions.length === 0 ? vetoOf(run, pull) : undefined) ??
    heldByThread(run, holds) ??
    heldByComment(run, rules, holds);
  return reason && park("person", reason);
}

/** The comments that a reviewer is shown. */
export function forReviewer(run: Run, rules: Rules, comments: WritersComment[]): WritersComment[] {
  if (rules.holdOnComments) return [];
  return comments.filter(({ key, inTask, altered }) => !inTask && !altered && run.commentsRead.get(key) !== "settled");
}

function heldByLabel({ labels, resumes }: HoldFacts): Reason | undefined {
  const present = labels.filter(({ removed }) => !removed);
  if (present.length > 0) {
    return {
      code: "hold-label",
      why: `The merge is held by the label ${present.map(named).join(" and by ")}.`,
      next: `Take it off when this may merge. If Ralph does not go on then, ${LATER}.`,
    };
  }
  const label = labels.find(({ removed }) => removed && !follows(resumes, removed));
  if (!label) return undefined;
  return {
    code: "hold-label",
    why: `The merge is still held by the label ${named(label)}: \`${label.removed?.by}\`, who took it off, has no write access.`,
    next: "Comment `/ralph resume` when this may merge.",
  };
}

/** Whoever put it there may have meant `merge: none`. */
function heldByProfileLabel(
  { profileLabels }: Rules,
  { labels = [], pullLabels = [] }: Partial<People> = {},
): Reason | undefined {
  const astray = pullLabels.find((label) => isProfileLabel(label) && !labels.includes(label));
  if (profileLabels === undefined || !astray) return undefined;
  return {
    code: "hold-label",
    why: `The merge is held by the label ${quotedName(astray)} on the pull request: only the issue's labels pick a profile.`,
    next: `Move it to the issue, or take it off. ${THEN}`,
  };
}

/** Only where it is set apart, as in "[WIP] …" or "Do not merge: …". "Hold the lock longer" is a title like any other. */
function heldByTitle({ holdLabels }: Rules, title = ""): Reason | undefined {
  const [, ...marks] = /^\W*?(?:[[(]([^\])]+)[\])]|([\w -]+?)(?::| - ))/.exec(title) ?? [];
  const mark = marks.find((words) => words && isHoldLabel(words, holdLabels));
  if (!mark) return undefined;
  return {
    code: "hold-title",
    why: `The merge is held, because the pull request's title begins with ${quotedName(mark)}.`,
    next: `Change the title when this may merge. ${THEN}`,
  };
}

function heldByThread({ threadsHeard }: Run, { threads, approvals, resumes }: HoldFacts): Reason | undefined {
  // By now each thread that a round was asked to deal with has its answer.
  const open = threads.filter(
    (thread) => !threadsHeard.has(thread.commentId) && !follows([...approvals, ...resumes], thread),
  );
  if (open.length === 0) return undefined;
  const one = open.length === 1;
  return {
    code: "hold-thread",
    why: `The merge is held by ${one ? "an unresolved review thread" : `${open.length} unresolved review threads`} from ${authors(open)}.`,
    link: open[0]?.url,
    next: `Comment \`/ralph revise\` to have ${one ? "it" : "them"} dealt with, or \`/ralph resume\` to merge as it is. Or ${APPROVE}, or resolve ${one ? "it" : "them"} and wait for the next sweep.`,
  };
}

function heldByComment(run: Run, rules: Rules, { comments, approvals, resumes }: HoldFacts): Reason | undefined {
  const { reverts } = traitsOf(run);
  const holds = ({ key, inTask, altered }: WritersComment): boolean | undefined =>
    rules.holdOnComments || altered || (reverts && !inTask && !run.commentsRead.has(key));
  const standing = comments.filter((comment) => holds(comment) && !follows([...approvals, ...resumes], comment));
  if (standing.length === 0) return undefined;
  const because = reverts
    ? "no reviewer reads comments on a revert"
    : rules.holdOnComments
      ? "`hold-on-comments` is on"
      : "someone without write access has edited it";
  return {
    code: "hold-comment",
    why: `The merge is held by a comment from ${authors(standing)}, because ${because}.`,
    link: standing[0]?.url,
    next: `When this may merge, comment \`/ralph resume\`, or ${APPROVE}.`,
  };
}

/** An approval follows the comments that were submitted with it. Where the order cannot be told, the hold stands. */
function follows(later: Moment[], { at, sequence, id, onParent }: Moment): boolean {
  // To resume a parent says nothing about what holds one of its stories.
  return later
    .filter((other) => onParent || !other.onParent)
    .some((other) => other.at > at || (other.at === at && other.sequence === sequence && other.id >= id));
}

function spelling(label: string): string {
  return label
    .toLowerCase()
    .replace(/[\s_-]+/g, " ")
    .replace(/ ?([/:]) ?/g, "$1")
    .trim();
}

function named({ name, on }: HoldLabel): string {
  return `${quotedName(name)} on #${on}`;
}

function authors(said: { by: string }[]): string {
  return [...new Set(said.map(({ by }) => `\`${by}\``))].join(" and ");
}
