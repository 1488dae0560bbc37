/** `/ralph ask` and `/ralph review`. Neither has a journal: the reply's marker is the record that it was dealt with. */
import { type Result, without } from "../content/reports/results.js";
import { reasonText } from "../content/reports/status.js";
import { capMiddle } from "../content/text/cap.js";
import { LockLostError, messageOf, OutageError } from "../core/errors.js";
import type { Reason } from "../core/events.js";
import { NoResultError } from "../engine/tree/commands.js";
import { isQuestion, isRecent } from "./commands.js";
import { type Answer, ask, review } from "./consult.js";
import { withErrorReport } from "./handle-issue.js";
import type { Job } from "./job.js";
import type { GivenCommand, Issue } from "./ports.js";
import { limitReached } from "./limits.js";
import { noAnswer, skips } from "./reasons.js";

/** A question whose job keeps dying, or whose reply cannot be posted, must not be paid for at every sweep. */
const MAX_TRIES = 3;
const PROBLEM_BYTES = 4_000;

/** Answers all that are open on an issue or a pull request. A run there may be going on meanwhile. */
export async function answerQuestions(job: Job, number: number): Promise<Result[]> {
  const results: Result[] = [];
  const last = await withErrorReport(job, number, async () => {
    const issue = await job.issues.find(number);
    for (const command of issue ? await openOn(job, issue) : []) {
      const limit = limitReached(job);
      const result = limit ? without("skipped", limit, number) : issue && (await answerOnce(job, issue, command));
      if (result) results.push({ ...result, title: issue?.title });
    }
    return without("skipped", skips.answered, number);
  });
  return last.outcome === "skipped" ? results : [...results, last];
}

function openOn({ comments, ports }: Job, { number, pull_request }: Issue): Promise<GivenCommand[]> {
  const wanted = (command: GivenCommand): boolean => isQuestion(command) && isRecent(command, ports.clock.now());
  return comments.commandsOn({ number, isPull: Boolean(pull_request) }, wanted);
}

async function answerOnce(job: Job, issue: Issue, command: GivenCommand): Promise<Result | undefined> {
  const lock = await job.journals.lockQuestion(command.id);
  if (!lock) return undefined;
  let isAnswered = false;
  try {
    const isOpen = async (): Promise<boolean> => (await openOn(job, issue)).some(({ id }) => id === command.id);
    // The job that held the lock may have answered since it was found.
    isAnswered = !(await isOpen());
    if (isAnswered) return undefined;
    await job.comments.acknowledge(command.post);
    const paid = job.calls.length;
    const answer =
      lock.tries < MAX_TRIES ? await attempt(job, issue, command, lock.count) : { failure: noAnswer.gaveUp };
    const result = { number: issue.number, calls: job.calls.slice(paid) };
    if (job.signal.aborted && "failure" in answer) return { ...result, outcome: "skipped", reason: noAnswer.cancelled };

    if ("verdict" in answer) await job.comments.review(command, answer.verdict);
    else if (!("failure" in answer)) await job.comments.reply(command, answer.text);
    // A job that was frozen past its lock may fail after another has answered with a review.
    else if (await isOpen()) await job.comments.reply(command, reasonText(answer.failure));
    isAnswered = !(await isOpen());
    // Where the conversation is locked the reply went to the log, and asking again would do no better.
    if (!isAnswered && lock.tries < MAX_TRIES) await lock.count(MAX_TRIES);
    if ("failure" in answer && lock.tries < MAX_TRIES) return { ...result, outcome: "failed", reason: answer.failure };
    return { ...result, outcome: "skipped", reason: "failure" in answer ? answer.failure : reasonOf(answer) };
  } catch (error) {
    // The job that has taken over answers it.
    if (error instanceof LockLostError) return undefined;
    throw error;
  } finally {
    await lock
      .release({ forget: isAnswered })
      .catch((error: unknown) => job.ports.observer.warn(job.ports.mask(messageOf(error))));
  }
}

async function attempt(job: Job, issue: Issue, command: GivenCommand, count: () => Promise<void>): Promise<Answer> {
  try {
    return await (command.name === "ask" ? ask : review)(job, { issue, command, beforeSpending: count });
  } catch (error) {
    if (error instanceof OutageError || error instanceof LockLostError) throw error;
    const { why = "Ralph met an error.", detail = messageOf(error) } =
      (error instanceof NoResultError && error.reason) || {};
    return { failure: noAnswer.failed(why, capMiddle(job.ports.mask(detail), PROBLEM_BYTES)) };
  }
}

function reasonOf(answer: Exclude<Answer, { failure: Reason }>): Reason {
  return "verdict" in answer ? skips.reviewed(answer.verdict.record.review.verdict) : skips.replied;
}
