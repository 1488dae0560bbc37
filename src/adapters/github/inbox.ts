import type { Inbox } from "../../engine/ports.js";
import { branchTip } from "../git/branches.js";
import type { Remote } from "../git/remote.js";
import type { Command, People } from "../../core/observations.js";
import { planKey } from "../../core/plan.js";
import { earlierPulls, type Run } from "../../core/run.js";
import { instructionText } from "../../content/prompts/task.js";
import { editedTitle } from "../../content/reports/pull.js";
import { traitsOf } from "../../core/subjects.js";
import { isFor, listenerOf, steers } from "../../job/commands.js";
import type { GivenCommand, Issue } from "../../job/ports.js";
import type { GitHubClient } from "./client.js";
import { commandsOn, inOrderGiven } from "./commands.js";
import { acknowledge, findMine, listComments } from "./comments.js";
import { readHolds } from "./holds.js";
import { readImages } from "./images.js";
import { getIssue, type Labelling, labelNames } from "./issues.js";
import { labelAsCommand, LABEL_SLACK_MS, type Labeller, trustedLabelling, UNLISTED } from "./label.js";
import { getPull, mergeCommitOf, stateOfPull } from "./pull-request.js";
import { readClaims, unreadBots } from "./review-bots.js";
import { listReviews } from "./reviews.js";
import { lastSecondOpinion } from "./second-opinion.js";
import { countFollowUps } from "./task.js";
import { reviewBodies, writersThreads } from "./threads.js";
import { readWords } from "./writers-words.js";

export interface InboxOptions extends Labeller {
  remote: Remote;
  /** Commands that came another way than by comment: a dispatch, a terminal. */
  extra: Command[];
  reviewBots: string[];
}

/** Comments and reviews are the inbox: a command is applied by whichever job holds the run, even if its own job never ran. */
export function createInbox(options: InboxOptions): Inbox {
  const { client, remote, reviewBots } = options;
  const createdAt = client.clock.now();
  /** How many calls the run had made at the last look. */
  let calls: number | undefined;
  return {
    async listen(run) {
      const askGit = (): Promise<string | undefined> => branchTip(remote, run.branch?.name ?? "");
      // A pull request may show a person's push late. That will do for the first look after a call that gave no SHIP:
      // Ralph's next push has a lease, and the look that follows a lost one asks git.
      const isUnderWay = !run.ending && !run.parked && run.headStatus.ships.length === 0;
      const mayLag = run.pull !== undefined && isUnderWay && calls !== undefined && run.calls.length > calls;
      calls = run.calls.length;
      const [people, tip] = await Promise.all([readPeople(options, run, createdAt), mayLag ? undefined : askGit()]);
      if (!mayLag) return { ...people, tip };
      return people.pull === "open" && people.tip === run.branch?.tip ? people : { ...people, tip: await askGit() };
    },
    conversation: {
      async comments(run) {
        const reviews = await reviewsOf(client, run);
        const claims = await readClaims(client, { number: run.pull?.number ?? 0, reviews }, reviewBots);
        return { comments: (await readWords(client, run, reviews)).comments, claims };
      },
      images(run) {
        const { issue, parent } = traitsOf(run);
        const parents = run.task.links?.find(({ number }) => number === parent)?.text;
        const text = [run.task.body, ...run.instructions.map(instructionText), parents].join("\n\n");
        return readImages(client, { issue, parent, pull: run.pull?.number }, text);
      },
      holds: (run, holdLabels) => readHolds(client, run, { holdLabels, reviewBots }),
    },
  };
}

async function readPeople(options: InboxOptions, run: Run, createdAt: number): Promise<People> {
  const { client, reviewBots } = options;
  const people: People = { commands: [...options.extra] };
  const { issue, ownsChange } = traitsOf(run);
  const justMerged = run.ending?.outcome === "merged" && run.updatedAt >= createdAt;
  if (issue !== undefined && awaitsReaction(run, createdAt)) await acknowledge(client, { issue });
  const read = issue !== undefined && !justMerged ? await readIssue(options, run, issue, people) : undefined;
  if (run.pull && run.ending?.outcome === "merged") people.pull = "merged";
  else if (run.pull) {
    const pull = await getPull(client, run.pull.number);
    people.pull = stateOfPull(pull);
    people.tip = pull.head.sha;
    people.mergeCommit = mergeCommitOf(pull);
    if (ownsChange) people.title = editedTitle(run, pull);
    people[ownsChange ? "pullLabels" : "labels"] = labelNames(pull);
  }
  for (const number of [issue, run.pull?.number, ...earlierPulls(run)]) {
    if (number === undefined || (number === issue && people.issue?.hasComments === false)) continue;
    people.commands.push(...(await readCommands(client, run, number, people)));
  }
  people.commands.sort(inOrderGiven);
  const plan = run.proposedAt && issue && (await findMine(client, await listComments(client, issue), planKey(run)));
  if (plan) people.planPostedAt = Date.parse(plan.created_at);
  if (!run.ending) {
    people.unread = {
      bots: await unreadBots(client, await reviewsOf(client, run), reviewBots),
      followUps: read && !traitsOf(run).parent ? await countFollowUps(client, read, run.labelledAt) : 0,
    };
  }
  return people;
}

async function reviewsOf(client: GitHubClient, { pull }: Run): ReturnType<typeof listReviews> {
  return pull ? listReviews(client, pull.number) : [];
}

/** The status comment is the first answer to a label, so the reaction need not hold up the first worker. */
function awaitsReaction(run: Run, since: number): boolean {
  if (!run.trigger?.id.startsWith("label") || run.broke || traitsOf(run).parent) return false;
  if (run.startedAt >= since) return Boolean(run.inFlight ?? run.parked ?? run.ending ?? run.calls[0]);
  // The job that started the run may have died before it reacted.
  return !run.pull && !run.parked && !run.ending;
}

async function readIssue(options: InboxOptions, run: Run, number: number, people: People): Promise<Issue> {
  const issue = await getIssue(options.client, number);
  const open = issue.state === "open";
  const labelling = open ? await trustedLabelling(options, issue) : undefined;
  people.issue = { open, labelled: labelling !== undefined, hasComments: issue.comments !== 0 };
  people.labels = labelNames(issue);
  if (!labelling || labelling === "unknown" || !isNew(labelling, run)) return issue;
  const command = await labelAsCommand(options, issue, labelling);
  if (!command) return issue;
  await acknowledge(options.client, { issue: number });
  people.commands.push(command);
  return issue;
}

function isNew({ id, at }: Labelling, { heard, trigger }: Run): boolean {
  if (heard.has(id)) return false;
  const slack = trigger?.id.startsWith(UNLISTED) ? LABEL_SLACK_MS : 0;
  return !trigger || Date.parse(at) >= Date.parse(trigger.at) + slack;
}

async function readCommands(client: GitHubClient, run: Run, number: number, people: People): Promise<Command[]> {
  const place = { number, isPull: number === run.pull?.number && run.ending?.outcome !== "merged" };
  const commands = (await commandsOn(client, place, (command) => isFor(listenerOf(run), command))).filter(steers);
  for (const command of commands) {
    await acknowledge(client, command.post);
    if (command.name === "revise" && run.pull && people.pull === "open") await addThreads(client, run, command);
  }
  return commands;
}

/** Words in a comment are all that is asked. Words in a thread are about that thread. Anything else takes them all. */
async function addThreads(client: GitHubClient, run: Run, command: GivenCommand): Promise<void> {
  const { words, thread, inReview } = command;
  const number = run.pull?.number ?? 0;
  if (words && !thread && !inReview) return;
  const opinion = words || traitsOf(run).ownsChange ? undefined : await lastSecondOpinion(client, number);
  const findings = opinion?.findings;
  const threads = await writersThreads(client, number, { heard: run.threadsHeard, always: thread, findings });
  if (words && thread) {
    command.threads = threads.filter(({ commentId }) => commentId === thread);
    if (command.threads.length > 0) command.words = undefined;
    return;
  }
  // A review's body cannot be answered or resolved, so only the journal knows that it has been dealt with.
  const heard = run.instructions.flatMap(({ words, threads }) => [words, ...threads.map(({ text }) => text)]);
  const bodies = [...(opinion?.bodies ?? []), ...(inReview ? [] : await reviewBodies(client, number))];
  command.threads = [...bodies.filter(({ text }) => !heard.includes(text)), ...threads];
}
