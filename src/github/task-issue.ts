import { UsageError } from "../loop/errors.js";
import type { Task } from "../loop/events.js";
import { hasMarker, marker, MAX_BODY } from "../report/marker.js";
import { oneLine } from "../text/cap.js";
import { digest } from "../text/digest.js";
import { ONCE } from "./api.js";
import type { Hub } from "./hub.js";
import type { Issue } from "./issues.js";

/** The open issue that this account made for the same task earlier. Anyone can type a marker, so the author counts. */
export async function findTaskIssue({ api, accounts, mask }: Hub, task: Task): Promise<Issue | undefined> {
  const query = { ...api.repo, state: "open", creator: await accounts.me() } as const;
  const issues = await api.all((paging) => api.rest.issues.listForRepo({ ...query, ...paging }));
  return issues.find(({ body, pull_request }) => !pull_request && hasMarker(body, keyOf(task, mask)));
}

/** It gets no label, which would start a second run in the repository's workflow. */
export function openTaskIssue(hub: Hub, task: Task): Promise<Issue> {
  const { api, mask } = hub;
  const text = { title: oneLine(mask(task.title), 250), body: `${marker(keyOf(task, mask))}\n\n${mask(task.body)}` };
  return api.create<Issue>(
    async () => (await api.rest.issues.create({ ...api.repo, ...text, ...ONCE })).data,
    () => findTaskIssue(hub, task),
  );
}

export function requireFitsIssue({ body }: Task): void {
  if (body.length <= MAX_BODY) return;
  throw new UsageError(
    `The task has ${body.length} characters, and an issue holds ${MAX_BODY}. Push the long part as a file, and name that in the task.`,
  );
}

function keyOf({ title, body }: Task, mask: Hub["mask"]): string {
  return `task-${digest(mask(`${title}\n${body.trim()}`))}`;
}
