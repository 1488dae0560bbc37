import { replyKey } from "../../core/fold-people.js";
import type { Workspace } from "../../engine/ports.js";
import type { Repository } from "../../job/ports.js";
import type { Remote } from "../git/remote.js";
import { labelledIssues, labellings, recentComments } from "./backlog.js";
import { commandsIn, commandsOn } from "./commands.js";
import { acknowledge, ensureNotice } from "./comments.js";
import { DependencyReader } from "./dependencies.js";
import { absentOn } from "./errors.js";
import { readImages } from "./images.js";
import { editedByStranger, getIssue, listEvents, renamersSince } from "./issues.js";
import { labelAsCommand, type Labeller, labelsOn, trustedLabelling } from "./label.js";
import { closedNeedingYou } from "./needs-you.js";
import { getPull, pullFrom, pullRequestOf } from "./pull-request.js";
import { recentReviewCommands } from "./recent-reviews.js";
import { ensureReview } from "./reviews.js";
import { announce, notice } from "./status.js";
import { ensureStoryIssues } from "./story-issues.js";
import { parentOf, storyTask, writersSubIssues } from "./sub-issues.js";
import { taskFrom, withLinks } from "./task.js";
import { ensureThreadReply, writersThread } from "./threads.js";
import { waitingState } from "./waiting-state.js";

/** The job's ports that GitHub's API serves. */
export function createJobPorts(
  labeller: Labeller,
  { workspace, remote }: { workspace: Pick<Workspace, "diff">; remote: Pick<Remote, "tips"> },
): Pick<Repository, "issues" | "comments" | "listings"> {
  const { client, label } = labeller;
  return {
    issues: {
      owner: client.api.repo.owner,
      find: (number) => getIssue(client, number).catch(absentOn(404, 410)),
      pullRequest: async (number) => pullRequestOf(await getPull(client, number)),
      pullFrom: (branch, forkOwner) => pullFrom(client, branch, forkOwner),
      async taskAt(issue, at) {
        const renamers = await renamersSince(client, issue.number, at);
        return (await editedByStranger(client, issue.number, { at, renamers }))
          ? undefined
          : taskFrom(client, issue, { at });
      },
      parentOf: (issue, options) => parentOf(client, issue, options),
      storyTask: (issue, story) => storyTask(client, issue, story),
      writersSubIssues: async (issue) =>
        (await writersSubIssues(client, issue)).stories?.flatMap(({ number }) => number ?? []) ?? [],
      async wasClosedByStranger(number) {
        const { actor, created_at } =
          (await listEvents(client, number)).findLast(({ event }) => event === "closed") ?? {};
        return Boolean(actor) && !(await client.accounts.isWriterOrMe(actor, created_at));
      },
      ensureStories: (run) => ensureStoryIssues(client, run),
      withLinks: (task, own) => withLinks(client, task, own),
      images: (places, text) => readImages(client, places, text),
      labelsOn: (number, wanted) => labelsOn(client, number, wanted),
      canWrite: (author) => client.accounts.canWrite(author),
      async labelOn(issue) {
        const labelling = await trustedLabelling(labeller, issue);
        if (!labelling || labelling === "unknown") return "unlabelled";
        return (await labelAsCommand(labeller, issue, labelling)) ?? "edited";
      },
      isLabelled: async (issue) => (await trustedLabelling(labeller, issue)) !== undefined,
      dependencies: (issues) => new DependencyReader(client.api, issues),
    },
    comments: {
      commandsOn: (place, wanted) => commandsOn(client, place, wanted),
      threadOf: async ({ on, thread }) => (thread ? writersThread(client, on, thread) : undefined),
      acknowledge: (what) => acknowledge(client, what),
      async reply({ id, on, thread }, text) {
        const post = { key: replyKey(id), text };
        if (!thread) return ensureNotice(client, on, post);
        await client.withNoticeLock(() => ensureThreadReply(client, on, { ...post, thread }));
      },
      review: ({ id, on }, verdict) => ensureReview(client, on, { ...verdict, key: replyKey(id) }, { workspace }),
      async announce(number, text, options) {
        const post = (): Promise<void> => announce(client, number, text);
        await (options?.withNoticeLock ? client.withNoticeLock(post) : post());
      },
      notice: (number, text) => notice(client, number, text),
    },
    listings: {
      labelledIssues: () => labelledIssues(client, label),
      labellings: (issues) => labellings(client, label, issues),
      async recentCommands(wanted) {
        const comments = await recentComments(client);
        return comments && commandsIn(client, comments, wanted);
      },
      recentReviewCommands: (wanted, pulls) => recentReviewCommands(client, wanted, pulls),
      closedNeedingYou: () => closedNeedingYou(client),
      stateOf: (run, sources, listed) => waitingState({ client, remote }, run, sources, listed),
    },
  };
}
