import { openDependencies } from "../github/backlog.js";
import { commandsIn, type GivenCommand, isRecent } from "../github/commands.js";
import { acknowledge, ensureNotice, listComments } from "../github/comments.js";
import { isRefusal } from "../github/errors.js";
import { getIssue, type Issue } from "../github/issues.js";
import { freeze, refusals, trustedLabelling } from "../github/label.js";
import { getPull, type Pull, stateOfPull } from "../github/pulls.js";
import { announce } from "../github/status.js";
import type { Stored } from "../journal/hosted.js";
import { OutageError, RalphError, messageOf } from "../loop/errors.js";
import type { Reason } from "../loop/events.js";
import { replyKey } from "../loop/fold-people.js";
import { fold } from "../loop/fold.js";
import { replies } from "../loop/replies.js";
import { waits } from "../loop/waits.js";
import { type Result, without } from "../report/results.js";
import { reasonText } from "../report/status.js";
import { attend } from "./attend.js";
import type { Shift } from "./shift.js";
import { startOnIssue, startOnPull } from "./start.js";
import { branchTarget, isFork, issueTarget, personsTarget } from "./target.js";

const ANSWERED: Reason = {
  code: "no-run",
  why: "There is no run here to start or go on with. Any command has been answered.",
  next: "See Ralph's reply.",
};

const GONE: Reason = {
  code: "gone",
  why: "The issue has been deleted, or moved out of the token's sight.",
  next: "Delete its branch and its journal's ref, and sweeps will stop listing it.",
};

/** Does whatever is due on an issue or a pull request. `mayStart` is off for a command that asks for no work. */
export function visit(shift: Shift, number: number, { mayStart = true } = {}): Promise<Result> {
  return guarded(shift, number, async () => {
    const issue = await getIssue(shift.hub, number).catch(async (error: unknown) => {
      if (!isRefusal(error, 404, 410)) throw error;
      // An unfinished run outlives its issue, and would otherwise fail every sweep from then on.
      if ((await shift.journals.read(issueTarget(number).key)).events.length > 0) return undefined;
      throw new RalphError(`The repository has no issue #${number}, or the token cannot see it. Check the number.`);
    });
    if (!issue) return without("skipped", GONE, number);
    const result = await (issue.pull_request ? visitPull(shift, number) : visitIssue(shift, issue, mayStart));
    return { ...result, title: issue.title };
  });
}

/** One failure must not stop the rest, and must be told where the person will look. */
export async function guarded(shift: Shift, number: number | undefined, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const detail = shift.hub.mask(messageOf(error));
    if (error instanceof OutageError) return without("waiting", waits.outage(detail), number);
    const next = "Mend the cause, then add the label again or comment `/ralph resume`.";
    const reason: Reason = { code: "error", why: "Ralph could not go on.", detail, next };
    if (number !== undefined) {
      // The token may be the very cause. The job's log and summary say it all the same.
      await announce(shift.hub, number, `### Ralph: failed\n\n${reasonText(reason)}`).catch(() => undefined);
    }
    return without("failed", reason, number);
  }
}

async function visitIssue(shift: Shift, issue: Issue, mayStart: boolean): Promise<Result> {
  const { hub, settings } = shift;
  const { number } = issue;
  const target = issueTarget(number);
  const stored = await shift.journals.read(target.key);
  if (stored.events.length > 0) return attend(shift, target, { stored });

  const labeller = { hub, label: settings.label, event: shift.labelEvent };
  const labelling = mayStart && issue.state === "open" ? await trustedLabelling(labeller, issue) : undefined;
  if (!labelling || labelling === "unknown") {
    // On a labelled issue that has not started, a stop or a revise is kept for the run.
    const answerable = ({ name }: GivenCommand): boolean => mayStart || name === "help" || name === "unknown";
    await answerAll(shift, (await strayCommands(shift, number)).filter(answerable), replies.noRun(settings.label));
    return without(
      "skipped",
      mayStart && issue.state === "open" ? refusals.unlabelled(number, settings.label) : ANSWERED,
      number,
    );
  }

  const label = await freeze(labeller, issue, labelling);
  if (!label) return without("skipped", refusals.edited(settings.label), number);
  await acknowledge(hub, { issue: number });
  const blockers = await openDependencies(hub, { number, body: label.task?.body });
  if (blockers.length > 0) {
    const reason = dependsOn(blockers);
    await hub.inTurn(() => announce(hub, number, `### Ralph: waiting\n\n${reasonText(reason)}`));
    return without("waiting", reason, number);
  }
  return attend(shift, target, { stored, start: await startOnIssue(shift, { number, label, afresh: false }) });
}

async function visitPull(shift: Shift, number: number): Promise<Result> {
  const pull = await getPull(shift.hub, number);
  const own = isFork(pull) ? undefined : branchTarget(pull.head.ref);
  const ownJournal = own && (await shift.journals.read(own.key));
  if (own && ownJournal && isAbout(ownJournal, pull)) return attend(shift, own, { stored: ownJournal });

  const target = personsTarget(pull);
  const stored = await shift.journals.read(target.key);
  const refusal = await whyNot(shift, pull);
  if (stored.events.length > 0 && (!refusal || pull.state !== "open")) return attend(shift, target, { stored });

  const heard = ownJournal && fold(ownJournal.events)?.heard;
  const commands = (await strayCommands(shift, number)).filter(({ id }) => !heard?.has(id));
  const first = refusal ? undefined : commands.find(({ name }) => name === "revise");
  const before = commands.slice(0, first ? commands.indexOf(first) : undefined);
  await answerAll(shift, before, refusal ?? replies.noRun(shift.settings.label));
  if (!first) return without("skipped", ANSWERED, number);
  return attend(shift, target, { stored, start: await startOnPull(shift, pull, first) });
}

/** A run that died just after opening its pull request does not know the number yet. */
function isAbout({ events }: Stored, pull: Pull): boolean {
  const run = fold(events);
  return run !== undefined && (run.pull ? run.pull.number === pull.number : pull.state === "open");
}

async function whyNot(shift: Shift, pull: Pull): Promise<string | undefined> {
  const state = stateOfPull(pull);
  if (state !== "open") return replies[state];
  if (isFork(pull)) return replies.fork;
  return Object.values(await shift.branches()).includes(pull.head.ref) ? replies.sharedBranch : undefined;
}

async function strayCommands({ hub }: Shift, number: number): Promise<GivenCommand[]> {
  return commandsIn(hub, await listComments(hub, number), isRecent);
}

/** Without a run there is no journal, so the reply's marker is the record that a command has been dealt with. */
async function answerAll({ hub, acknowledged }: Shift, commands: GivenCommand[], refusal: string): Promise<void> {
  for (const { id, name, on, commentId } of commands) {
    if (!acknowledged.has(commentId)) await acknowledge(hub, { comment: commentId });
    const text = name === "help" || name === "unknown" ? replies[name] : name === "stop" ? replies.notRunning : refusal;
    await ensureNotice(hub, on, { key: replyKey(id), text });
  }
}

export function dependsOn(numbers: number[]): Reason {
  return {
    code: "depends",
    why: `This issue depends on ${numbers.map((number) => `#${number}`).join(" and ")}, still open.`,
    next: `The first sweep after ${numbers.length === 1 ? "that is" : "those are"} closed starts it.`,
  };
}
