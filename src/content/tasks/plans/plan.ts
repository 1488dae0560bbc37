import { posix } from "node:path";
import { UsageError } from "../../../core/errors.js";
import type { Task } from "../../../core/events.js";
import { oneLine } from "../../text/cap.js";
import { digest } from "../../text/digest.js";
import { stripInvisible } from "../../text/invisible.js";
import { LimitError } from "../../text/nesting.js";
import { normalise } from "../../text/similar.js";
import { checklist } from "./checklist.js";
import { type Entry, PlanError, type PlanFormat } from "./format.js";
import { headings } from "./headings.js";
import { json } from "./json.js";
import { numbered } from "./numbered.js";
import { dependenciesIn, inWorkingOrder } from "./order.js";
import { type Source, sourceOf } from "./source.js";
import { yaml } from "./yaml.js";

export const MAX_PLAN_BYTES = 5 * 1024 * 1024;

/** Of the formats for a file's extension, the first that finds stories is the one. */
const FORMATS = [json, yaml, headings, numbered, checklist];

const SHAPES =
  'Ralph reads JSON or YAML with a "userStories", "stories" or "tasks" list (or a bare list) whose items have a ' +
  'title or description, Task Master\'s tasks.json, and Markdown with "- [ ]" checkboxes or story headings such as "### US-001: …".';

export interface Plan {
  format: PlanFormat["name"];
  /** In working order: each after those that it depends on, and otherwise by priority, then as in the file. */
  stories: Story[];
  total: number;
  done: number;
  /** The first open story that has to be done, and can be. */
  next?: Story;
  /** The Task Master tag that was read. */
  tag?: string;
  /** What stories depend on that is no story of the plan. */
  unknown: string[];
}

export interface Story extends Omit<Entry, "priority" | "tick" | "needs" | "number" | "tag"> {
  /** Unique in the plan, unchanged by ticks, and safe in a branch or file name. */
  key: string;
  /** Keys. */
  dependsOn?: string[];
  /** The title of a skipped story that it needs, without which it is not worked on. */
  heldBy?: string;
}

type ParsedPlan = { format: Plan["format"]; source: Source; entries: Map<string, Entry> };

export function readPlan(bytes: Uint8Array, fileName: string): Plan {
  return explained(fileName, () => {
    const { format, entries } = parse(bytes, fileName);
    const { of: dependencies, unknown } = dependenciesIn(entries);
    const rank = ({ priority }: Entry) => priority ?? Number.MAX_VALUE;
    const ranked = [...entries].sort(([, a], [, b]) => rank(a) - rank(b));
    const byKey = new Map(ranked.map(([key, entry]) => [key, storyOf(key, entry, dependencies.get(key) ?? [])]));
    const openNeeds = ({ done, skipped, dependsOn = [] }: Story): Story[] =>
      done || skipped ? [] : dependsOn.flatMap((key) => byKey.get(key) ?? []).filter((other) => !other.done);
    const storyAt = (key: string): Story => byKey.get(key) as Story;
    const order = inWorkingOrder([...byKey.keys()], (key) => openNeeds(storyAt(key)).map((other) => other.key));

    const stories = order.map(storyAt);
    for (const story of stories) {
      const heldBy = openNeeds(story)
        .map((other) => (other.skipped ? titleOf(other) : other.heldBy))
        .find(Boolean);
      if (heldBy) story.heldBy = heldBy;
    }
    const isDue = ({ done, optional, skipped, heldBy }: Story): boolean => !done && !optional && !skipped && !heldBy;
    // What a story that has to be done needs has to be done too.
    for (const story of stories.toReversed())
      if (isDue(story)) for (const other of openNeeds(story)) other.optional = false;
    const done = stories.filter((story) => story.done).length;
    return {
      format,
      stories,
      total: stories.length,
      done,
      next: stories.find(isDue),
      tag: ranked[0]?.[1].tag,
      unknown,
    };
  });
}

/** BMAD keeps the status of its `epics.md` in another file. If one of these is there, the plan itself does not say what is done. */
export function statusFilesOf({ stories }: Plan, path: string): string[] {
  if (!stories.some(({ id = "" }) => /^story \d+\.\d+$/i.test(id))) return [];
  const folders = [".", "sprint-artifacts", "../implementation-artifacts"];
  return folders.map((folder) => posix.join(posix.dirname(path), folder, "sprint-status.yaml"));
}

export function refuseStatusFile(fileName: string, statusFile: string): never {
  throw new UsageError(
    `The plan ${fileName} keeps its stories' status in ${statusFile}, which Ralph does not read, so it would redo finished work. Copy the open stories to a file in another folder, and give Ralph that.`,
  );
}

/** The file with one story marked done, and every other byte as it was. */
export function tickStory(bytes: Uint8Array, fileName: string, key: string): Uint8Array {
  return explained(fileName, () => {
    const { source, entries } = parse(bytes, fileName, key);
    const entry = entries.get(key);
    if (!entry)
      throw new UsageError(`The plan ${fileName} no longer has the story "${key}". Put it back, or tick it by hand.`);
    if (entry.done) return bytes;

    const ticked = source.edited(entry.tick());
    const after = parse(ticked, fileName, key).entries;
    // A YAML anchor, for one, can make a single value count for several stories.
    if ([...entries].some(([other, { done }]) => after.get(other)?.done !== (done || other === key))) {
      throw new UsageError(`Ticking "${key}" in ${fileName} would change other stories too. Tick it by hand.`);
    }
    return ticked;
  });
}

export function taskOf(story: Story, plan: Plan): Task {
  const isListed = plan.format === "headings" || story.criteria.length === 0;
  const criteria = isListed ? "" : `Acceptance criteria:\n${story.criteria.map((text) => `- ${text}`).join("\n")}`;
  const scope = "This is one story of a plan. Do this story only, and leave the plan file alone: Ralph ticks it.";
  const body = [story.description === story.title ? "" : story.title, story.description, criteria, scope];
  return { title: titleOf(story), body: body.filter(Boolean).join("\n\n"), criteria: story.criteria };
}

/** The body of a story's task, less what comes from `details`, `testStrategy` and `subtasks`. */
export function withoutDetails(body: string): string {
  const start = body.search(/\n\n(?:Details|Test strategy|Subtasks):/);
  if (start < 0) return body;
  const rest = body.slice(start);
  const notes = /\n\nNotes: [^]*?(?=\n\n(?:Subtasks:|Acceptance criteria:|This is one story))/.exec(rest)?.[0] ?? "";
  return body.slice(0, start) + notes + rest.slice(rest.search(/\n\n(?:Acceptance criteria:|This is one story)/));
}

export function titleOf({ id, title }: Story): string {
  return oneLine(id && id !== title ? `${id}: ${title}` : title, 200);
}

/** What `ralph plan --json` prints. `next` is the story's id, or its title if it has none or each tag counts from 1. */
export function planSummary({ total, done, next, format, tag, stories }: Plan): object {
  return { total, done, next: (tag === undefined ? next?.id : undefined) ?? next?.title ?? null, format, tag, stories };
}

/** With `key`, in the format that has that story: a run may have begun under a release that read the file in another. */
function parse(bytes: Uint8Array, fileName: string, key?: string): ParsedPlan {
  if (bytes.length > MAX_PLAN_BYTES) throw new PlanError("is larger than 5 MB, so it must be split");
  const source = sourceOf(bytes);
  let first: ParsedPlan | undefined;
  for (const format of formatsFor(fileName, source.text)) {
    const parsed = { format: format.name, source, entries: keyed(format.read(source.text)) };
    if (key === undefined ? parsed.entries.size > 0 : parsed.entries.has(key)) return parsed;
    if (parsed.entries.size > 0) first ??= parsed;
  }
  if (first) return first;
  throw new PlanError("has no stories in a shape that Ralph knows");
}

function formatsFor(fileName: string, text: string): PlanFormat[] {
  const withExtension = (extension = "") => FORMATS.filter(({ extensions }) => extensions.includes(extension));
  const named = withExtension(/\.(\w+)$/.exec(fileName.toLowerCase())?.[1]);
  if (named.length > 0) return named;
  if (/^\s*[[{]/.test(text)) return [json];
  return withExtension(/^(?:tasks|stories|userStories):[^\S\n]*\n\s*- (?!\[)/m.test(text) ? "yaml" : "md");
}

function keyed(entries: Entry[]): Map<string, Entry> {
  const seen = new Map<string, number>();
  return new Map(
    entries.map((entry) => {
      const name = nameOf(entry);
      const count = (seen.get(name.toLowerCase()) ?? 0) + 1;
      seen.set(name.toLowerCase(), count);
      // No name has two dashes in a row, so a numbered repeat cannot be another story's key.
      return [count === 1 ? name : `${name}--${count}`, entry];
    }),
  );
}

function nameOf({ id, title }: Entry): string {
  const words = (id ?? title.toLowerCase()).slice(0, 40).normalize("NFKD").replace(/\p{M}/gu, "");
  const slug = words.match(/[A-Za-z0-9]+/g)?.join("-") ?? "story";
  return slug === id?.replaceAll(" ", "-") ? slug : `${slug}-${digest(id ?? normalise(title)).slice(0, 6)}`;
}

function storyOf(
  key: string,
  { id, title, description, criteria, done, optional, skipped }: Entry,
  dependsOn: string[],
): Story {
  return {
    key,
    ...(id !== undefined && { id: oneLine(stripInvisible(id), 100) }),
    title: oneLine(stripInvisible(title), Infinity),
    description: stripInvisible(description),
    criteria: criteria.map(stripInvisible),
    done,
    optional,
    ...(skipped && !done && { skipped }),
    ...(dependsOn.length > 0 && { dependsOn }),
  };
}

function explained<T>(fileName: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (error instanceof PlanError || error instanceof LimitError)
      throw new UsageError(`The plan ${fileName} ${error.message}. ${SHAPES}`);
    throw error;
  }
}
