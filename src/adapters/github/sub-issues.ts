/** The sub-issues that writers have made, and the task of any story. */
import type { Story, Task } from "../../core/events.js";
import { storyBody } from "../../content/prompts/story.js";
import { stripInvisible } from "../../content/text/invisible.js";
import type { Issue } from "../../job/ports.js";
import type { GitHubClient } from "./client.js";
import { absentOn } from "./errors.js";
import { editorsSince, type IssueEvent, listEvents, renamersSince } from "./issues.js";
import { visible } from "./posts.js";
import { parentInMarker } from "./story-issues.js";
import { taskFrom } from "./task.js";

/** Those that are open, in this repository, and both written and attached by writers. Anyone who may triage can attach one. */
export async function writersSubIssues(
  client: GitHubClient,
  parent: Issue,
): Promise<{ stories?: Story[]; leftOut: string[] }> {
  const { api, accounts } = client;
  if (parent.sub_issues_summary?.total === 0) return { leftOut: [] };
  const all = await api
    .all((paging) => api.rest.issues.listSubIssues({ ...api.repo, issue_number: parent.number, ...paging }))
    .catch(absentOn(403, 404, 410));
  const stories: Story[] = [];
  const leftOut: string[] = [];
  for (const { number, title, body, user, created_at, repository_url } of all?.filter(
    ({ state }) => state === "open",
  ) ?? []) {
    if (!isLocal(client, `${repository_url}/issues/${number}`)) leftOut.push("A sub-issue in another repository.");
    else if (!(await accounts.canWrite(user, created_at)) || !(await isAttachedByWriter(client, parent.number, number)))
      leftOut.push(`The sub-issue #${number}: it was not both written and attached by someone with write access.`);
    else
      stories.push({
        id: `#${number}`,
        title: stripInvisible(title),
        description: visible(body ?? ""),
        criteria: [],
        dependsOn: [],
        number,
        byWriter: true,
      });
  }
  return { stories: stories.length > 0 ? stories : undefined, leftOut: [...new Set(leftOut)] };
}

/** Only where to look: the parent's journal says whether it is a story. With `ask`, it may cost a request. */
export async function parentOf(
  client: GitHubClient,
  issue: Issue,
  { ask }: { ask: boolean },
): Promise<number | undefined> {
  const { api } = client;
  const marked = parentInMarker(issue.body);
  if (marked) return marked;
  const asked = ask && issue.parent_issue_url === undefined;
  const url = asked
    ? (await api.rest.issues.getParent({ ...api.repo, issue_number: issue.number }).catch(absentOn(403, 404, 410)))
        ?.data.url
    : issue.parent_issue_url;
  return url && isLocal(client, url) ? Number(url.split("/").at(-1)) : undefined;
}

/** The title and the text are each as they were approved, unless a writer was the last to edit them. */
export async function storyTask(client: GitHubClient, issue: Issue, story: Story): Promise<Task> {
  const since = issue.created_at ?? "";
  const renamer = (await renamersSince(client, issue.number, since)).at(-1);
  const [editor] = await editorsSince(client, issue.number, since);
  const isRenamed = await client.accounts.canWrite(renamer?.by, renamer?.at);
  const isEdited = await client.accounts.canWrite(editor?.by, editor?.at);
  const approved = story.byWriter ? story.description : storyBody(story);
  const text = { title: isRenamed ? issue.title : story.title, body: isEdited ? issue.body : approved };
  // No reporter wrote it, so no comment counts for being its author's.
  const task = await taskFrom(
    client,
    { ...issue, ...text, user: undefined },
    { at: new Date(client.clock.now()).toISOString() },
  );
  return isEdited || story.byWriter ? task : { ...task, criteria: story.criteria };
}

/**
 * GitHub records the link on both issues, in lists that do not all show it. An issue has one parent, so its newest link is
 * this one. Where none tells, the writer who labelled the parent has at least seen it there.
 */
async function isAttachedByWriter(client: GitHubClient, parent: number, number: number): Promise<boolean> {
  const { api } = client;
  const timeline = async (issue_number: number): Promise<IssueEvent[]> =>
    (await api
      .all((paging) => api.rest.issues.listEventsForTimeline({ ...api.repo, issue_number, ...paging }))
      .catch(absentOn(403, 404))) ?? [];
  for (const read of [(issue: number) => listEvents(client, issue), timeline]) {
    const added =
      (await read(number)).findLast(({ event }) => event === "parent_issue_added") ??
      (await read(parent)).findLast(
        ({ event, sub_issue }) => event === "sub_issue_added" && sub_issue?.number === number,
      );
    if (added) return client.accounts.canWrite(added.actor, added.created_at);
  }
  return true;
}

function isLocal({ api: { repo } }: GitHubClient, url: string): boolean {
  return url.toLowerCase().includes(`/repos/${repo.owner}/${repo.repo}/issues/`.toLowerCase());
}
