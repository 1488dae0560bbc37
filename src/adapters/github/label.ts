import { RalphError } from "../../core/errors.js";
import type { Task } from "../../core/events.js";
import type { Command } from "../../core/observations.js";
import { countProfileEvents } from "../../core/profiles.js";
import type { Author, Issue, Issues } from "../../job/ports.js";
import { skips } from "../../job/reasons.js";
import { loginOf } from "./accounts.js";
import { ensureNotice } from "./comments.js";
import type { GitHubClient } from "./client.js";
import {
  editedByStranger,
  findLabelling,
  getIssue,
  hasLabel,
  type Labelling,
  labelNames,
  listEvents,
  sameLabel,
} from "./issues.js";
import { writersSubIssues } from "./sub-issues.js";
import { taskFrom } from "./task.js";

/** The `issues` event that started this job. Its copy of the issue is the text at the moment of the label. */
export interface LabelEvent {
  issue: Issue;
  sender: Author;
  /** The labelling that it has been matched with. */
  labelling?: string;
}

export interface Labeller {
  client: GitHubClient;
  label: string;
  event?: LabelEvent;
}

/** A label that GitHub has told of in an event but does not list yet. */
export const UNLISTED = "label-unlisted";

/** An event's time and the list's time for one label differ by a little. */
export const LABEL_SLACK_MS = 2_000;

/** The newest labelling, if the issue has the label and a writer put it there. */
export async function trustedLabelling(
  { client, label, event }: Labeller,
  issue: Issue,
): Promise<Labelling | "unknown" | undefined> {
  if (!hasLabel(issue, label)) return undefined;
  const told = event?.issue.number === issue.number ? event : undefined;
  const labelling =
    (await findLabelling(client, issue.number, label)) ??
    (told && { id: `${UNLISTED}-${told.issue.updated_at}`, by: told.sender, at: told.issue.updated_at, renamers: [] });
  if (!labelling) return "unknown";
  return (await client.accounts.canWrite(labelling.by, labelling.at)) ? labelling : undefined;
}

/** The label as a command, with the task as it was then. Nothing, if that text can no longer be had. */
export async function labelAsCommand(
  { client, label, event }: Labeller,
  issue: Issue,
  labelling: Labelling,
): Promise<Command | undefined> {
  const { id, at } = labelling;
  const by = loginOf(labelling.by) ?? "";
  const told = event && announces(event, issue, labelling) ? event.issue : undefined;
  if (!told && (await editedByStranger(client, issue.number, labelling))) {
    const { why, next } = skips.edited(label);
    await ensureNotice(client, issue.number, { key: `edited-${id}`, text: `${why}\n\n**Next:** ${next}` });
    return undefined;
  }
  const task = await taskFrom(
    client,
    { ...issue, ...told, comments: issue.comments },
    { at, comments: told?.comments },
  );
  return { id, name: "label", by, at, on: issue.number, ...(await withSubIssues(client, issue, task)) };
}

export async function withSubIssues(
  client: GitHubClient,
  issue: Issue,
  task: Task,
): Promise<Pick<Command, "task" | "stories">> {
  const { stories, leftOut } = await writersSubIssues(client, issue);
  return { stories, task: leftOut.length > 0 ? { ...task, leftOut: [...(task.leftOut ?? []), ...leftOut] } : task };
}

/** Someone who may triage may add and remove labels, and must neither pick settings nor undo a writer's pick. */
export async function labelsOn(
  client: GitHubClient,
  number: number,
  wanted: (label: string) => boolean,
): ReturnType<Issues["labelsOn"]> {
  const present = labelNames(await getIssue(client, number));
  const byWriters = new Map<string, string>();
  const lastEvent = new Map<string, string | undefined>();
  const all = await listEvents(client, number);
  for (const { event, label: { name } = { name: "" }, actor, created_at } of all) {
    if (!wanted(name)) continue;
    const key = name.toLowerCase();
    lastEvent.set(key, event);
    if (!(await client.accounts.canWrite(actor, created_at))) continue;
    byWriters.delete(key);
    if (event === "labeled") byWriters.set(key, name);
  }
  const unlisted = present.find((name) => wanted(name) && !lastEvent.has(name.toLowerCase()));
  if (unlisted) {
    throw new RalphError(`GitHub does not say who added the label "${unlisted}". Take it off and add it again.`);
  }
  // One that a non-writer took off stands until a writer picks another. Deleting or renaming a label leaves no event.
  const stands = ([key, name]: [string, string], index: number): boolean =>
    lastEvent.get(key) === "labeled" ? present.some((other) => sameLabel(other, name)) : index === byWriters.size - 1;
  return { present, events: countProfileEvents(all), byWriters: [...byWriters].filter(stands).map(([, name]) => name) };
}

/** Whether the event is of this very labelling. A later one by the same person may be for a corrected text. */
function announces(event: LabelEvent, issue: Issue, { id, by, at }: Labelling): boolean {
  const same = event.issue.number === issue.number && loginOf(event.sender) === loginOf(by);
  if (!same || Date.parse(at) > Date.parse(event.issue.updated_at) + LABEL_SLACK_MS) return false;
  return (event.labelling ??= id) === id;
}
