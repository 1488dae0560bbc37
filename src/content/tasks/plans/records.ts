/** Stories as JSON and YAML hold them: a list of records, whose field names differ from tool to tool. */
import { oneLine } from "../../text/cap.js";
import { type Edit, type Entry, PlanError } from "./format.js";
import { FINISHED, saysDone, skippedBy } from "./status.js";

type Fields = Record<string, unknown>;

/** Says how to set a field of the record at `path`. The field may be missing. */
type SetField = (path: (string | number)[], field: string, value: string | number | boolean) => Edit;

/** Each name for the list, and the field that marks a story done in the tool that uses that name. */
const LISTS: Record<string, string> = {
  userstories: "passes",
  stories: "status",
  tasks: "completed",
  features: "passes",
};
const DONE_FIELDS = [
  ...["passes", "completed", "done", "status", "state"],
  ...["complete", "iscomplete", "iscompleted", "isdone", "finished", "passed", "passing", "implemented"],
];
const STATUS_FIELDS = ["status", "state"];
const SKIP_FIELDS = ["cancelled", "canceled", "deferred", "skipped", "skip"];
const NO = /^(?:false|no|n|0|)$/i;
const RANKS = ["critical", "high", "medium", "low"];
/** What the worker is told besides the description, under these labels. */
const MORE = { details: "Details", teststrategy: "Test strategy", notes: "Notes" };

type List = { path: string[]; list: unknown[]; usualField: string; tag?: string };

export function entriesIn(document: unknown, setField: SetField): Entry[] {
  const { path, list, usualField, tag } = listIn(document) ??
    taggedListIn(document) ?? { path: [], list: [], usualField: "" };
  if (!list.some(isRecord)) return [];
  const records = list.map((item, index) => {
    if (isRecord(item)) return item;
    throw new PlanError(`has a story (number ${index + 1}) that is not a set of fields`);
  });
  const sharedField = records.map((record) => fieldNamed(record, DONE_FIELDS)).find(Boolean) ?? usualField;

  return records.map((record, index) => {
    const field = fieldNamed(record, DONE_FIELDS) ?? sharedField;
    const description = textOf(valueOf(record, ["description"]));
    const title = textOf(valueOf(record, ["title"])) || (description && textOf(valueOf(record, ["name"])));
    if (!title && !description) throw new PlanError(`has a story (number ${index + 1}) with no title or description`);
    if (!(field in record) && listIn(record)) {
      throw new PlanError(`has a story (number ${index + 1}) that is itself a list of stories`);
    }
    const needs = needsOf(record);
    const skipped =
      skippedBy(textOf(valueOf(record, STATUS_FIELDS)), "field") ??
      SKIP_FIELDS.find((name) => valueOf(record, [name]) === true);
    return {
      id: textOf(valueOf(record, ["id"])) || undefined,
      title: title || oneLine(description, 100),
      description: descriptionOf(record),
      criteria: listOf(valueOf(record, ["acceptancecriteria", "acceptance", "criteria", "steps"])),
      done: isDone(record[field], field, index),
      optional: FINISHED.test(textOf(valueOf(record, ["optional"]))),
      // Beside dependencies, "blocked" only says that they were open when it was written.
      skipped: skipped === "blocked" && needs.length > 0 ? undefined : skipped,
      needs,
      priority: priorityOf(textOf(valueOf(record, ["priority"]))),
      tag,
      tick: () => [setField([...path, index], field, doneValue(record[field], field))],
    };
  });
}

function listIn(document: unknown): List | undefined {
  if (Array.isArray(document)) return { path: [], list: document, usualField: "passes" };
  const lists = Object.entries(isRecord(document) ? document : {}).flatMap(([name, list]) => {
    const usualField = Object.hasOwn(LISTS, plainName(name)) && LISTS[plainName(name)];
    return usualField && Array.isArray(list) && list.some(isRecord) ? [{ path: [name], list, usualField }] : [];
  });
  if (lists.length > 1)
    throw new PlanError(`has more than one list of stories (${lists.flatMap(({ path }) => path).join(", ")})`);
  return lists[0];
}

/** Task Master keeps a separate list under each tag, and works on `master` unless it is told otherwise. */
function taggedListIn(document: unknown): List | undefined {
  const tags = Object.entries(isRecord(document) ? document : {}).flatMap(([tag, content]) => {
    const list = isRecord(content) && content.tasks;
    return Array.isArray(list) && list.some(isRecord)
      ? [{ tag, path: [tag, "tasks"], list, usualField: "status" }]
      : [];
  });
  const chosen = tags.length === 1 ? tags[0] : tags.find(({ tag }) => tag === "master");
  if (chosen || tags.length === 0) return chosen;
  const names = oneLine(tags.map(({ tag }) => tag).join(", "), 200);
  throw new PlanError(
    `has tasks under several tags (${names}) and none under "master", so copy one to a file of its own`,
  );
}

function descriptionOf(record: Fields): string {
  const more = Object.entries(MORE).map(([name, label]) => {
    const text = textOf(valueOf(record, [name]));
    return text && `${label}: ${text}`;
  });
  const subtasks = [valueOf(record, ["subtasks"]) ?? []].flat().flatMap(subtaskLine).join("\n");
  const parts = [textOf(valueOf(record, ["description"])), ...more, subtasks && `Subtasks:\n${subtasks}`];
  return parts.filter(Boolean).join("\n\n");
}

function subtaskLine(subtask: unknown): string[] {
  if (!isRecord(subtask)) return [`- ${textOf(subtask)}`];
  const status = textOf(valueOf(subtask, DONE_FIELDS));
  if (skippedBy(status, "field")) return [];
  const title = `${FINISHED.test(status) ? "(already done) " : ""}${textOf(valueOf(subtask, ["title", "name"]))}`;
  const text = [title, descriptionOf({ ...subtask, subtasks: [] })].filter(Boolean).join("\n");
  return [`- ${text.replace(/\n+/g, "\n  ")}`];
}

function needsOf(record: Fields): string[] {
  const value = valueOf(record, ["dependson", "dependencies", "blockedby", "deps"]);
  return listOf(typeof value === "string" ? value.split(/[,\n]/) : value);
}

/** Any status but a finished one is open. A yes-or-no field that says neither is refused rather than guessed at. */
function isDone(value: unknown, field: string, index: number): boolean {
  const text = textOf(value);
  if (FINISHED.test(text) || saysDone(text)) return true;
  if (NO.test(text) || (STATUS_FIELDS.includes(plainName(field)) && typeof value !== "object")) return false;
  throw new PlanError(
    `has a story (number ${index + 1}) whose "${field}" is "${oneLine(text, 40)}", not true or false`,
  );
}

function doneValue(current: unknown, field: string): string | number | boolean {
  if (STATUS_FIELDS.includes(plainName(field)) && typeof current !== "boolean") return "done";
  return typeof current === "number" ? 1 : true;
}

function priorityOf(text: string): number | undefined {
  const number = /^p?(-?\d+(?:\.\d+)?)$/i.exec(text)?.[1];
  if (number) return Number(number);
  return RANKS.includes(text.toLowerCase()) ? RANKS.indexOf(text.toLowerCase()) : undefined;
}

function listOf(value: unknown): string[] {
  const items: unknown[] = Array.isArray(value) ? value : textOf(value).split("\n");
  return items.map((item) => textOf(item).replace(/^[-*] /, "")).filter(Boolean);
}

function textOf(value: unknown): string {
  if (value === undefined || value === null) return "";
  return typeof value === "string" ? value.trim() : JSON.stringify(value);
}

function valueOf(record: Fields, names: string[]): unknown {
  const field = fieldNamed(record, names);
  return field === undefined ? undefined : record[field];
}

function fieldNamed(record: Fields, names: string[]): string | undefined {
  const fields = Object.keys(record);
  return names.map((name) => fields.find((field) => plainName(field) === name)).find(Boolean);
}

/** `userStories`, `user_stories` and `User Stories` are one name. */
function plainName(field: string): string {
  return field.toLowerCase().replace(/[\s_-]/g, "");
}

function isRecord(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
