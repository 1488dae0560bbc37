/** A plan file as Ralph has read it, in plain lines. They still need defusing. */
import type { Reason } from "../../core/events.js";
import { type Plan, type Story, titleOf } from "../tasks/plans/plan.js";
import { oneLine } from "../text/cap.js";

/** Before a run. */
export const MAX_LISTED = 30;

/** Where there are more than `most` stories, those that are done give way first. */
export function planLines({ stories, tag, unknown }: Plan, most = Infinity): string[] {
  const shown = (stories.length > most ? stories.filter(({ done }) => !done) : stories).slice(0, most);
  return [
    ...(tag === undefined ? [] : [`Only the tag "${oneLine(tag, 80)}" is read.`]),
    ...(unknown.length > 0
      ? [`These dependencies name no story, and are ignored: ${oneLine(unknown.join(", "), 200)}`]
      : []),
    ...shown.map(storyLine),
    ...(shown.length < stories.length ? [`And ${stories.length - shown.length} more.`] : []),
  ];
}

/** Why a plan with no next story is not finished, if it is not. */
export function whyHeld({ stories }: Plan): Reason | undefined {
  const held = stories.filter(({ heldBy, optional }) => heldBy && !optional);
  if (held.length === 0) return undefined;
  return {
    code: "plan-held",
    why: "What is left of the plan depends on a story that is not to be worked on.",
    detail: held.slice(0, 20).map(storyLine).join("\n"),
    next: "Reopen that story, or take the dependency out.",
  };
}

function storyLine(story: Story): string {
  const { done, optional, skipped, heldBy } = story;
  const note = skipped ? `${skipped}: not worked on` : heldBy ? `waits for "${heldBy}"` : optional && "optional";
  return `[${done ? "x" : " "}] ${titleOf(story)}${note ? ` (${note})` : ""}`;
}
