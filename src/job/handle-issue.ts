import { type Result, without } from "../content/reports/results.js";
import { announcementText } from "../content/reports/status.js";
import { OutageError, RalphError, messageOf } from "../core/errors.js";
import type { Reason } from "../core/events.js";
import { fold } from "../core/fold.js";
import { replies } from "../core/replies.js";
import { earlierPulls } from "../core/run.js";
import { waits } from "../core/waits.js";
import { standsAlone, steers } from "./commands.js";
import { whyBlocked } from "./dependencies.js";
import type { Job } from "./job.js";
import type { GivenCommand, Issue, Place, PullRequest, Stored } from "./ports.js";
import { skips } from "./reasons.js";
import { runWithLock } from "./run-with-lock.js";
import { startOnIssue, startOnPull } from "./start.js";
import { parentRunOf, workOnStory } from "./start-story.js";
import { readStories } from "./story-states.js";
import { branchTarget, issueTarget, pullTarget } from "./target.js";

/** Does whatever is to be done on an issue or a pull request. `mayStart` is off for a command that asks for no work. */
export function handleIssueOrPull(job: Job, number: number, { mayStart = true } = {}): Promise<Result> {
  return withErrorReport(job, number, async () => {
    const issue = await job.issues.find(number);
    if (!issue) {
      // An unfinished run outlives its issue, and would otherwise fail every sweep from then on.
      const { events } = await job.journals.read(issueTarget(number).key);
      if (events.length > 0) return without("skipped", skips.gone, number);
      throw new RalphError(`The repository has no issue #${number}, or the token cannot see it. Check the number.`);
    }
    const result = await (issue.pull_request ? handlePull(job, number) : handleIssue(job, issue, mayStart));
    return { ...result, title: issue.title };
  });
}

/** One failure must not stop the rest, and must be told where the person will look. */
export async function withErrorReport<Done extends Result | undefined>(
  job: Job,
  number: number | undefined,
  work: () => Promise<Done>,
): Promise<Done | Result> {
  try {
    return await work();
  } catch (error) {
    const detail = job.ports.mask(messageOf(error));
    if (error instanceof OutageError) return without("waiting", waits.outage(detail), number);
    const next = "Mend the cause, then add the label again or comment `/ralph resume`.";
    const reason: Reason = { code: "error", why: "Ralph could not go on.", detail, next };
    // The token may be the very cause. The job's log and summary say it all the same.
    if (number !== undefined) await announceFailure(job, number, reason).catch(() => undefined);
    return without("failed", reason, number);
  }
}

/** Once a run has started, the status comment is its own to post, and another job may be doing that just now. */
async function announceFailure({ comments, journals }: Job, number: number, reason: Reason): Promise<void> {
  const text = announcementText("failed", reason);
  const stored = await journals.read(issueTarget(number).key).catch(() => undefined);
  await (stored?.events.length ? comments.notice(number, text) : comments.announce(number, text));
}

/** Says on an issue why it has not started. */
export function announceWait({ comments }: Job, number: number, reason: Reason): Promise<void> {
  return comments.announce(number, announcementText("waiting", reason), { withNoticeLock: true });
}

async function handleIssue(job: Job, issue: Issue, mayStart: boolean): Promise<Result> {
  const { issues, comments, settings } = job;
  const { number } = issue;
  const target = issueTarget(number);
  const stored = await job.journals.read(target.key);
  if (stored.events.length > 0) return runWithLock(job, target, { stored });

  const starts = mayStart && issue.state === "open";
  const label = starts ? await issues.labelOn(issue) : "unlabelled";
  const parent = starts ? await parentRunOf(job, issue, typeof label === "string" ? undefined : label) : undefined;
  if (parent) return workOnStory(job, issue, parent, await readStories(job, parent));
  if (label === "edited") return without("skipped", skips.edited(settings.label), number);
  if (label === "unlabelled") {
    // On a labelled issue that has not started, a stop or a revise is kept for the run.
    const answerable = ({ name }: GivenCommand): boolean => mayStart || name === "help" || name === "unknown";
    const commands = (await commandsWithoutRun(job, { number, isPull: false })).filter(answerable);
    const plan = starts ? commands.find(({ name }) => name === "plan") : undefined;
    const task = plan && (await issues.taskAt(issue, plan.at));
    if (plan && !task) await comments.reply(plan, replies.editedSince);
    await answerAll(job, commands.slice(0, plan && commands.indexOf(plan)), replies.noRun(settings.label));
    if (plan && task) {
      const start = await startOnIssue(job, { number, label: { ...plan, name: "plan", task }, afresh: false });
      return runWithLock(job, target, { stored, start: { ...start, labelled: false } });
    }
    return without("skipped", starts ? skips.unlabelled(number, settings.label) : skips.answered, number);
  }

  const reason = await whyBlocked(issues.dependencies([{ ...issue, body: label.task?.body }]), number);
  if (reason) {
    await comments.acknowledge({ issue: number });
    await announceWait(job, number, reason);
    return without("waiting", reason, number);
  }
  return runWithLock(job, target, { stored, start: await startOnIssue(job, { number, label, afresh: false }) });
}

async function handlePull(job: Job, number: number): Promise<Result> {
  const pull = await job.issues.pullRequest(number);
  const own = pull.isFork ? undefined : branchTarget(pull.branch);
  const ownJournal = own && (await job.journals.read(own.key));
  if (own && ownJournal && isAbout(ownJournal, pull)) return runWithLock(job, own, { stored: ownJournal });

  const target = pullTarget(pull);
  const stored = await job.journals.read(target.key);
  const refusal = await whyNot(job, pull);
  if (stored.events.length > 0 && (!refusal || pull.state !== "open")) return runWithLock(job, target, { stored });

  const heard = ownJournal && fold(ownJournal.events)?.heard;
  const commands = (await commandsWithoutRun(job, { number, isPull: true })).filter(({ id }) => !heard?.has(id));
  const first = refusal ? undefined : commands.find(({ name }) => name === "revise");
  const before = commands.slice(0, first ? commands.indexOf(first) : undefined);
  await answerAll(job, before, refusal ?? replies.noRun(job.settings.label));
  if (!first) return without("skipped", skips.answered, number);
  return runWithLock(job, target, { stored, start: await startOnPull(job, pull, first) });
}

/** A run that died just after opening its pull request does not know the number yet. */
function isAbout({ events }: Stored, pull: PullRequest): boolean {
  const run = fold(events);
  if (run && earlierPulls(run).includes(pull.number)) return true;
  return run !== undefined && (run.pull ? run.pull.number === pull.number : pull.state === "open");
}

async function whyNot(job: Job, pull: PullRequest): Promise<string | undefined> {
  if (pull.state !== "open") return replies[pull.state];
  if (pull.isFork) return replies.fork;
  const { baseBranch, profileBases = [] } = await job.settingsFor();
  const shared = [await job.branches.defaultBranch(), baseBranch, ...profileBases];
  return shared.includes(pull.branch) ? replies.sharedBranch : undefined;
}

function commandsWithoutRun({ comments, ports }: Job, place: Place): Promise<GivenCommand[]> {
  return comments.commandsOn(place, (command) => steers(command) && standsAlone(command, ports.clock.now()));
}

/** Without a run there is no journal, so the reply's marker is the record that a command has been dealt with. */
async function answerAll({ comments }: Job, commands: GivenCommand[], refusal: string): Promise<void> {
  for (const command of commands) {
    const { name, post } = command;
    await comments.acknowledge(post);
    const text = name === "help" || name === "unknown" ? replies[name] : name === "stop" ? replies.notRunning : refusal;
    await comments.reply(command, text);
  }
}
