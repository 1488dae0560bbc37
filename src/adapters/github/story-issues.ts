/** Makes a plan's stories into sub-issues. A job may die at any point, so each thing is looked for before it is made. */
import { messageOf } from "../../core/errors.js";
import type { Story } from "../../core/events.js";
import type { Run } from "../../core/run.js";
import { traitsOf } from "../../core/subjects.js";
import { hasMarker, MARKER_START } from "../../content/reports/marker.js";
import { storyBody } from "../../content/prompts/story.js";
import { oneLine } from "../../content/text/cap.js";
import { defuseCommit } from "../../content/text/outgoing.js";
import { ONCE, type Reply } from "./api.js";
import type { GitHubClient } from "./client.js";
import { findMine, signed } from "./comments.js";
import { isRefusal } from "./errors.js";

type Opened = Pick<Reply<"issues", "create">, "id" | "number" | "body" | "user">;

const DAY_MS = 24 * 3_600_000;

/** They get no label, which would start a job for each and lend them an authority of their own. */
export async function ensureStoryIssues(client: GitHubClient, run: Run): Promise<number[]> {
  const { api } = client;
  const parent = traitsOf(run).issue ?? 0;
  const query = { ...api.repo, state: "all", since: new Date(run.startedAt - DAY_MS).toISOString() } as const;
  const list = (): Promise<Opened[]> => api.all((paging) => api.rest.issues.listForRepo({ ...query, ...paging }));
  const earlier = await list();

  const opened = new Map<string, Opened>();
  for (const [index, story] of run.stories.entries()) {
    if (story.number !== undefined) continue;
    const key = `story-${parent}-${run.startedAt}-${index + 1}`;
    const write = async (): Promise<Opened> =>
      (await api.rest.issues.create({ ...api.repo, ...textOf(client, key, story), ...ONCE })).data;
    const issue =
      (await findMine(client, earlier, key)) ??
      (await api.create(write, async () => findMine(client, await list(), key)));
    opened.set(story.id, issue);

    const place = { ...api.repo, issue_number: parent };
    await ensureLink(client, issue, {
      list: () => api.all((paging) => api.rest.issues.listSubIssues({ ...place, ...paging })),
      add: () => api.rest.issues.addSubIssue({ ...place, sub_issue_id: Number(issue.id), ...ONCE }),
    });
    const own = { ...api.repo, issue_number: issue.number };
    for (const blocker of story.dependsOn.flatMap((id) => opened.get(id) ?? [])) {
      await ensureLink(client, blocker, {
        list: () => api.all((paging) => api.rest.issues.listDependenciesBlockedBy({ ...own, ...paging })),
        add: () => api.rest.issues.addBlockedByDependency({ ...own, issue_id: Number(blocker.id), ...ONCE }),
      });
    }
  }
  return [...opened.values()].map(({ number }) => number);
}

/** Anyone can type such a marker. */
export function parentInMarker(body: string | null | undefined): number | undefined {
  return hasMarker(body)
    ? Number(new RegExp(String.raw`${MARKER_START}story-(\d{1,9})-`).exec(body ?? "")?.[1]) || undefined
    : undefined;
}

function textOf(client: GitHubClient, key: string, story: Story): { title: string; body: string } {
  const title = oneLine(client.mask(defuseCommit(story.title, client.api.repo.owner)), 250);
  return { title, body: signed(client, key, `\n${storyBody(story, { shown: true })}`) };
}

/** The parent's journal has the stories and their order, so a link that GitHub refuses costs only the view of it. */
async function ensureLink(
  { api, warn }: GitHubClient,
  { id, number }: Opened,
  { list, add }: { list: () => Promise<Pick<Opened, "id">[]>; add: () => Promise<unknown> },
): Promise<void> {
  const find = async (): Promise<unknown> => (await list()).find((linked) => linked.id === id);
  try {
    if (!(await find())) await api.create(add, find);
  } catch (error) {
    if (!isRefusal(error, 403, 404, 410, 422)) throw error;
    warn(`A link to #${number} was not made. ${messageOf(error)}`);
  }
}
