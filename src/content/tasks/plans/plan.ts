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
import { type Source, sourceOf } from "./source.js";
import { yaml } from "./yaml.js";

export const MAX_PLAN_BYTES = 5 * 1024 * 1024;

/** Of the formats for a file's extension, the first that finds stories is the one. */
const FORMATS = [json, yaml, headings, checklist];

const SHAPES =
  'Ralph reads JSON or YAML with a "userStories", "stories" or "tasks" list (or a bare list) whose items have a ' +
  'title or description, and Markdown with "- [ ]" checkboxes or story headings such as "### US-001: …".';

export interface Plan {
  format: PlanFormat["name"];
  /** In working order: by priority, then as in the file. */
  stories: Story[];
  total: number;
  done: number;
  /** The first open story that is not optional. Without one, the plan is finished. */
  next?: Story;
}

export interface Story extends Omit<Entry, "priority" | "tick"> {
  /** Unique in the plan, unchanged by ticks, and safe in a branch or file name. */
  key: string;
}

type ParsedPlan = { format: Plan["format"]; source: Source; entries: Map<string, Entry> };

export function readPlan(bytes: Uint8Array, fileName: string): Plan {
  const { format, entries } = explained(fileName, () => parse(bytes, fileName));
  const rank = ({ priority }: Entry) => priority ?? Number.MAX_VALUE;
  const stories = [...entries].sort(([, a], [, b]) => rank(a) - rank(b)).map(([key, entry]) => storyOf(key, entry));
  const next = stories.find(({ done, optional }) => !done && !optional);
  return { format, stories, total: stories.length, done: stories.filter(({ done }) => done).length, next };
}

/** The file with one story marked done, and every other byte as it was. */
export function tickStory(bytes: Uint8Array, fileName: string, key: string): Uint8Array {
  return explained(fileName, () => {
    const { source, entries } = parse(bytes, fileName);
    const entry = entries.get(key);
    if (!entry)
      throw new UsageError(`The plan ${fileName} no longer has the story "${key}". Put it back, or tick it by hand.`);
    if (entry.done) return bytes;

    const ticked = source.edited(entry.tick());
    const after = parse(ticked, fileName).entries;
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

export function titleOf({ id, title }: Story): string {
  return oneLine(id && id !== title ? `${id}: ${title}` : title, 200);
}

/** What `ralph plan --json` prints. `next` is the next story's id, or its title if it has none. */
export function planSummary({ total, done, next, format, stories }: Plan): object {
  return { total, done, next: next?.id ?? next?.title ?? null, format, stories };
}

function parse(bytes: Uint8Array, fileName: string): ParsedPlan {
  if (bytes.length > MAX_PLAN_BYTES) throw new PlanError("is larger than 5 MB, so it must be split");
  const source = sourceOf(bytes);
  for (const format of formatsFor(fileName, source.text)) {
    const entries = format.read(source.text);
    if (entries.length > 0) return { format: format.name, source, entries: keyed(entries) };
  }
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

function storyOf(key: string, { id, title, description, criteria, done, optional }: Entry): Story {
  return {
    key,
    ...(id !== undefined && { id: oneLine(stripInvisible(id), 100) }),
    title: oneLine(stripInvisible(title), Infinity),
    description: stripInvisible(description),
    criteria: criteria.map(stripInvisible),
    done,
    optional,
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
