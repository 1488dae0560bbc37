import type { Inbox } from "../../engine/ports.js";
import type { Remote } from "../git/remote.js";
import type { Command, People } from "../../core/observations.js";
import type { Run } from "../../core/run.js";
import { editedTitle } from "../../content/reports/pull.js";
import { traitsOf } from "../../core/subjects.js";
import { isFor } from "../../job/commands.js";
import { commandsIn } from "./commands.js";
import { acknowledge, listComments } from "./comments.js";
import { readHolds } from "./holds.js";
import { getIssue, type Labelling } from "./issues.js";
import { labelAsCommand, LABEL_SLACK_MS, type Labeller, trustedLabelling, UNLISTED } from "./label.js";
import { branchTip } from "./run-ports.js";
import { getPull, stateOfPull } from "./pull-request.js";
import { listReviews } from "./reviews.js";
import { writersThreads } from "./threads.js";
import { readWords } from "./writers-words.js";

export interface InboxOptions extends Labeller {
  remote: Remote;
  /** Commands that came another way than by comment: a dispatch, a terminal. */
  extra: Command[];
}

/** Comments are the inbox: a command is applied by whichever job holds the run, even if its own job never ran. */
export function createInbox(options: InboxOptions): Inbox {
  const { client, remote } = options;
  const createdAt = client.clock.now();
  return {
    async listen(run) {
      const people: People = { commands: [...options.extra] };
      const { issue, ownsChange } = traitsOf(run);
      const justMerged = run.ending?.outcome === "merged" && run.updatedAt >= createdAt;
      if (issue !== undefined && !justMerged) await readIssue(options, run, issue, people);
      if (run.pull && run.ending?.outcome === "merged") people.pull = "merged";
      else if (run.pull) {
        const pull = await getPull(client, run.pull.number);
        people.pull = stateOfPull(pull);
        if (ownsChange) people.title = editedTitle(run, pull);
      }
      for (const number of [issue, run.pull?.number]) {
        if (number !== undefined) people.commands.push(...(await readComments(options, run, number, people)));
      }
      people.commands.sort(inOrderGiven);
      people.tip = await branchTip(remote, run.branch?.name ?? "");
      return people;
    },
    conversation: {
      async comments(run) {
        const reviews = run.pull ? await listReviews(client, run.pull.number) : [];
        return (await readWords(client, run, reviews)).comments;
      },
      holds: (run, holdLabels) => readHolds(client, run, holdLabels),
    },
  };
}

async function readIssue(options: InboxOptions, run: Run, number: number, people: People): Promise<void> {
  const issue = await getIssue(options.client, number);
  const open = issue.state === "open";
  const labelling = open ? await trustedLabelling(options, issue) : undefined;
  people.issue = { open, labelled: labelling !== undefined };
  if (!labelling || labelling === "unknown" || !isNew(labelling, run)) return;
  const command = await labelAsCommand(options, issue, labelling);
  if (command) people.commands.push(command);
}

function isNew({ id, at }: Labelling, { heard, trigger }: Run): boolean {
  if (heard.has(id)) return false;
  const slack = trigger?.id.startsWith(UNLISTED) ? LABEL_SLACK_MS : 0;
  return !trigger || Date.parse(at) >= Date.parse(trigger.at) + slack;
}

async function readComments({ client }: InboxOptions, run: Run, number: number, people: People): Promise<Command[]> {
  const commands = await commandsIn(client, await listComments(client, number), (command) => isFor(run, command));
  for (const command of commands) {
    await acknowledge(client, { comment: command.commentId });
    if (command.name === "revise" && !command.words && run.pull && people.pull === "open") {
      // A review's body cannot be answered or resolved, so only the journal knows that it has been dealt with.
      const heard = run.instructions.flatMap(({ threads }) => threads).filter(({ commentId }) => !commentId);
      const threads = await writersThreads(client, run.pull.number, run.threadsHeard);
      command.threads = threads.filter(({ commentId, text }) => commentId || !heard.some((old) => old.text === text));
    }
  }
  return commands;
}

/** Times are to the second. Within one, a label comes first and comments keep the order of their ids. */
function inOrderGiven(a: Command, b: Command): number {
  const rank = ({ id, name }: Command): number => (name === "label" ? 0 : Number(/\d+$/.exec(id)?.[0] ?? 0));
  return Date.parse(a.at) - Date.parse(b.at) || rank(a) - rank(b);
}
