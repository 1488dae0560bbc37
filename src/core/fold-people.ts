import { MENDED } from "./broken-base-reasons.js";
import type { Ended, Heard, Parked, Thread } from "./events.js";
import { hearForSplit } from "./fold-split.js";
import { NEEDS_NOBODY, NEEDS_YOU_KEY } from "./needs-you.js";
import { type Folds, type NamedThread, redOnBase, RESOLVE_THREADS, type Run, STATUS_KEY } from "./run.js";
import { OUT_OF_TRIES, PARENT_STOPPED } from "./split-reasons.js";
import { asStoryOf, traitsOf } from "./subjects.js";

export const CLOSE_REVERT_KEY = "close-revert";

export const PEOPLE_FOLDS = {
  heard(run, event, at) {
    run.heard.add(event.id);
    run.subject = asStoryOf(event.parent, run.subject);
    if (event.task) run.labelledAt = Date.parse(event.givenAt);
    if (event.reply) run.outbox.push({ kind: "reply", key: replyKey(event.id), ...event.reply });
    if (event.effect === "none") return;
    if (event.effect === "stop") {
      run.stoppedBy = event.by;
      const isOfSplit = run.stories.length > 0 || traitsOf(run).parent !== undefined;
      if (isOfSplit && !run.ending?.merge) run.ending = undefined;
      return;
    }

    if (event.parent) return goOnWithParent(run, event, at);

    // To go on with an issue that was found to need nothing is to disagree.
    const disputed = run.ending?.reason.code === "nothing-left" && traitsOf(run).issue !== undefined;
    // A command that came while the reviewer was thinking is no answer to a question that nobody had seen.
    const question = run.ending && run.headStatus.question;
    if (event.effect === "renew") hearForSplit(run, event, at);
    if (event.effect === "renew") renew(run, event, at);
    const { words, task } = event;
    const threads = withIds(event.threads ?? [], run);
    const instructed = Boolean(words) || threads.length > 0;
    if (instructed && event.id.startsWith("comment-")) run.reviewsTakenAt = Date.parse(event.givenAt);
    if (event.requestedChanges && traitsOf(run).ownsChange) {
      const request = { key: `request-${event.id}`, reviewer: event.by, at: event.givenAt };
      run.toAskAgain = [...run.toAskAgain.filter(({ reviewer }) => reviewer !== event.by), request];
    }
    const retasked = task !== undefined && (task.title !== run.task.title || task.body !== run.task.body);
    if (instructed || question) run.instructions.push({ question, words, threads, fresh: instructed });
    // An answer in words may be about something else, so the next reviewer gets the comments beside it.
    if (question && !instructed) for (const key of run.headStatus.askedWith ?? []) run.commentsRead.set(key, "settled");
    for (const thread of threads) {
      if (!thread.commentId) continue;
      run.threadsHeard.add(thread.lastCommentId ?? thread.commentId);
      const since = run.iterations.length;
      const waiting = run.unanswered.find((answer) => answer.thread.commentId === thread.commentId);
      if (waiting) waiting.since = since;
      else run.unanswered.push({ key: `answer-${event.id}-${thread.commentId}`, thread, since });
    }
    // A story's links hold its parent's task.
    if (retasked) run.task = traitsOf(run).parent ? { ...task, links: run.task.links } : task;
    // Words about a plan that was proposed may be to do without one.
    if (instructed && !event.plan && run.proposedAt) run.planWanted = false;
    const replanned = event.plan === "wanted";
    if (!instructed && !retasked && !disputed && !question && !replanned) return;
    // What is put to the reviewer has changed, so its earlier answers do not use up its reviews of this tree.
    run.reviews.clear();
    run.headStatus.question = undefined;
    // Nor do they count, unless all that a person said was to go on.
    if (instructed || retasked || disputed || replanned) {
      run.needsWork = true;
      run.headStatus.ships = [];
      run.headStatus.red = undefined;
    }
  },

  unread(run, { bots, followUps }) {
    run.unread = { bots, followUps };
  },

  parked(run, event, at) {
    run.parked = event;
    expectNotice(run, event);
    if (event.on !== "time") run.restedAt = at;
    run.waitingSince = event.on === "person" ? undefined : (run.waitingSince ?? at);
    if (event.reason.code === "base-red") run.headStatus.baseWasRed = true;
  },

  ended(run, event, at) {
    run.ending = event;
    run.endedAt = at;
    expectNotice(run, event);
    if (event.outcome === "shipped") run.restedAt = at;
    run.inFlight = undefined;
    // A stop that came too late for a revert is for the second try.
    if (event.outcome !== "merged" || !traitsOf(run).reverts) run.stoppedBy = undefined;
    if (!run.branch) return;
    run.baseAtFault ||= ["setup-failed", "program-missing"].includes(event.reason.code) || redOnBase(run) !== undefined;
    run.statusOutdated = true;
    const { withheld, tree } = run.head;
    if (withheld) run.outbox.push({ kind: "patch", key: `patch-${tree}`, patch: withheld });
    const isMended = event.reason.code === MENDED;
    if (isMended && run.pull) run.outbox.push({ kind: "close-pull", key: CLOSE_REVERT_KEY, number: run.pull.number });
    if ((event.outcome === "merged" && traitsOf(run).ownsChange) || isMended) {
      run.outbox.push({ kind: "clean-up", key: `clean-up-${run.startedAt}` });
    }
  },

  posted(run, { key }) {
    run.outbox = run.outbox.filter((post) => post.key !== key);
    run.unanswered = run.unanswered.filter((answer) => answer.key !== key);
    run.toAskAgain = run.toAskAgain.filter((request) => request.key !== key);
    if (key.startsWith(NEEDS_YOU_KEY)) run.notified = true;
    if (key === NEEDS_NOBODY.key) run.mayHaveLabel = false;
    if (key === STATUS_KEY) run.statusOutdated = false;
    if (key === RESOLVE_THREADS.key) run.headStatus.threadsOpen = false;
  },
} satisfies Partial<Folds>;

export function replyKey(commandId: string): string {
  return `reply-${commandId}`;
}

/** A thread keeps its id through all rounds. */
function withIds(threads: Thread[], { instructions }: Run): NamedThread[] {
  const all = [...instructions.flatMap((instruction) => instruction.threads), ...threads];
  const known = [...new Set(all.flatMap(({ commentId }) => commentId ?? []))];
  return threads.map((thread) =>
    thread.commentId ? { ...thread, id: `T${known.indexOf(thread.commentId) + 1}` } : thread,
  );
}

/** The label counts as on from here, since a job can die just after adding it. */
function expectNotice(run: Run, { notify }: Parked | Ended): void {
  run.notified = false;
  run.mayHaveLabel ||= notify;
}

/** Whoever resumes a parent has not read this story, so that answers no question and lifts no hold here. */
function goOnWithParent(run: Run, event: Heard, at: number): void {
  const { resumedAt, ending } = run;
  if (ending?.reason.code === PARENT_STOPPED) run.ending = undefined;
  else if (ending && OUT_OF_TRIES.includes(ending.outcome)) renew(run, event, at);
  run.resumedAt = resumedAt;
}

function renew(run: Run, event: Heard, at: number): void {
  run.startedBy ??= event.by;
  run.renewed = { iterations: run.iterations.length, calls: run.calls.length, ms: run.ms, at };
  run.ending = run.parked = run.waitingSince = run.stoppedBy = run.inFlight = run.warning = undefined;
  run.resumedAt = Date.parse(event.givenAt);
  run.reportsOnly = undefined;
  run.deaths = 0;
  run.limits.clear();
  // The person may have mended the machine that the gates run on, or allowed more hosts.
  run.onBase = undefined;
  run.refusedHosts = [];
  run.needsLabel = event.labelled ?? run.needsLabel;
  if (run.ready) run.ready = undefined;

  const { headStatus } = run;
  headStatus.noAnswers = [];
  headStatus.updates = 0;
  // The person may have mended CI by hand, and looking again is free.
  if (headStatus.red?.commit === run.head.commit) {
    headStatus.ships = headStatus.red.ships;
    headStatus.red = undefined;
    run.needsWork = false;
  }
}
