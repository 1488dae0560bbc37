/** A plan and its stories, as a maintainer reads them on the parent. */
import type { Story } from "../../core/events.js";
import type { Run } from "../../core/run.js";
import { dollars, spent } from "../../core/spending.js";
import { join } from "../prompts/layout.js";
import { storyBody } from "../prompts/story.js";
import { oneLine } from "../text/cap.js";
import { tableCell } from "../text/markdown.js";
import { defuseInline } from "../text/outgoing.js";
import { fitBody } from "./marker.js";

export const CLOSED_FOR_STORIES =
  "The issue has been split into stories, each with a pull request of its own, so Ralph closes this one. Its branch is kept.";

export function planText(stories: Story[]): string {
  const placeOf = (id: string): number => stories.findIndex((story) => story.id === id) + 1;
  return fitBody([
    `### Ralph's plan: ${stories.length} stories`,
    "Once a maintainer approves with `/ralph resume`, each becomes a sub-issue and a pull request. `/ralph plan` and what to change asks for another plan.",
    ...stories.map((story, index) =>
      join(
        `#### ${index + 1}. ${defuseInline(story.title)}`,
        story.dependsOn.length > 0 &&
          `_After story ${story.dependsOn
            .map(placeOf)
            .sort((a, b) => a - b)
            .join(" and ")}._`,
        storyBody(story, { shown: true }).replace(/^- \[ \] /gm, "- "),
      ),
    ),
  ]);
}

export function storiesTable({ stories, storyStates, calls }: Run): string | undefined {
  if (storyStates.length === 0) return undefined;
  const rows = storyStates.map(({ number, text, pull, costUsd }) => {
    const title = tableCell(oneLine(stories.find((story) => story.number === number)?.title ?? "", 80));
    return `| #${number} ${title} | ${text} | ${pull ? `#${pull}` : ""} | ${costUsd === undefined ? "" : dollars(costUsd)} |`;
  });
  const { costUsd } = spent([...calls, ...storyStates.map((usage) => ({ usage }))]);
  return join(
    ["| Story | State | Pull request | Cost |", "|---|---|---|---|", ...rows].join("\n"),
    Boolean(costUsd) && `**Known cost of all, with the plan and its reviews:** ${dollars(costUsd ?? 0)}`,
  );
}
