import { replyKey } from "../../core/fold-people.js";
import type { Repository } from "../../job/ports.js";
import { labelledIssues, labellings, recentComments } from "./backlog.js";
import { commandsIn } from "./commands.js";
import { acknowledge, ensureNotice, listComments } from "./comments.js";
import { DependencyReader } from "./dependencies.js";
import { absentOn } from "./errors.js";
import { getIssue } from "./issues.js";
import { labelAsCommand, type Labeller, trustedLabelling } from "./label.js";
import { getPull, pullRequestOf } from "./pull-request.js";
import { announce } from "./status.js";

/** The job's ports that GitHub's API serves. */
export function createJobPorts(labeller: Labeller): Pick<Repository, "issues" | "comments" | "listings"> {
  const { client, label } = labeller;
  return {
    issues: {
      find: (number) => getIssue(client, number).catch(absentOn(404, 410)),
      pullRequest: async (number) => pullRequestOf(await getPull(client, number)),
      canWrite: (author) => client.accounts.canWrite(author),
      async labelOn(issue) {
        const labelling = await trustedLabelling(labeller, issue);
        if (!labelling || labelling === "unknown") return "unlabelled";
        return (await labelAsCommand(labeller, issue, labelling)) ?? "edited";
      },
      dependencies: (issues) => new DependencyReader(client.api, issues),
    },
    comments: {
      commandsOn: async (number, wanted) => commandsIn(client, await listComments(client, number), wanted),
      acknowledge: (what) => acknowledge(client, what),
      reply: ({ id, on }, text) => ensureNotice(client, on, { key: replyKey(id), text }),
      async announce(number, text, options) {
        const post = (): Promise<void> => announce(client, number, text);
        await (options?.withNoticeLock ? client.withNoticeLock(post) : post());
      },
    },
    listings: {
      labelledIssues: () => labelledIssues(client, label),
      labellings: (issues) => labellings(client, label, issues),
      async recentCommands(wanted) {
        const comments = await recentComments(client);
        return comments && commandsIn(client, comments, wanted);
      },
    },
  };
}
