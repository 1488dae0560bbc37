/** A story of a split issue, as its sub-issue shows it and as its agents are told it. */
import type { Story, Task } from "../../core/events.js";
import type { Run } from "../../core/run.js";
import { MISSING } from "../../core/split-reasons.js";
import { traitsOf } from "../../core/subjects.js";
import { join } from "./layout.js";
import { instructionText } from "./task.js";
import { capHead, capMiddle, oneLine } from "../text/cap.js";
import { defuse, defuseInline } from "../text/outgoing.js";

const DESCRIPTION_BYTES = 40_000;
const MISSING_BYTES = 8_000;
const PARENT_BYTES = 32_000;
const NOTES_BYTES = 1_500;

/** Without `shown`, for an agent. */
export function storyBody({ id, description, criteria }: Story, { shown = false } = {}): string {
  const boxes = criteria.map((text) => `- [ ] ${shown ? defuseInline(oneLine(text, Infinity)) : text}`).join("\n");
  const text = capMiddle(description, id.startsWith(MISSING) ? MISSING_BYTES : DESCRIPTION_BYTES);
  return join(shown ? defuse(text) : text, boxes && `**Acceptance criteria**\n\n${boxes}`);
}

/** The parent's task with what maintainers added to it, and what each merged story's last worker knew. */
export function linksOfStory(parent: Run, merged: Run[]): NonNullable<Task["links"]> {
  const { title, body } = parent.task;
  const added = capHead(join(...parent.instructions.map(instructionText).reverse()), PARENT_BYTES / 4);
  const text = join(capMiddle(body, PARENT_BYTES), added && `Maintainers added:\n\n${added}`);
  return [
    { number: traitsOf(parent).issue ?? 0, title: `${title} (the parent)`, text },
    ...merged.map((run) => ({
      number: traitsOf(run).issue ?? 0,
      title: `${run.task.title} (a story that is merged)`,
      text: capMiddle(run.notes.trim() || (run.iterations.at(-1)?.summary ?? ""), NOTES_BYTES) || undefined,
    })),
  ];
}
