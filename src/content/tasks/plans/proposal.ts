/** The plan that a worker writes. It is an ordinary plan file, held to stricter limits. */
import { stringify } from "yaml";
import { UsageError } from "../../../core/errors.js";
import type { Story } from "../../../core/events.js";
import { oneLine } from "../../text/cap.js";
import { type Plan, readPlan } from "./plan.js";

export const PLAN_FILE = "RALPH-PLAN.json";
export const [MIN_STORIES, MAX_STORIES] = [2, 20];
/** A person must be able to read all that they approve in one comment. */
const MAX_BYTES = 40_000;
const TITLE_CHARS = 200;

export function readProposal(text: string | undefined): { plan: Story[] } | { badPlan: string } {
  if (text === undefined)
    return { badPlan: `There is no ${PLAN_FILE} that can be read, and a maintainer has asked for one.` };
  if (Buffer.byteLength(text) > MAX_BYTES)
    return { badPlan: `${PLAN_FILE} is larger than 40 KB. Say less in each story.` };
  try {
    const plan = readPlan(Buffer.from(text), PLAN_FILE);
    const badPlan = faultIn(plan);
    if (badPlan) return { badPlan };
    return {
      plan: plan.stories.map(({ key: id, title, description, criteria, dependsOn = [] }) => {
        return { id, title: oneLine(title, TITLE_CHARS), description, criteria, dependsOn };
      }),
    };
  } catch (error) {
    if (error instanceof UsageError) return { badPlan: error.message };
    throw error;
  }
}

/** As a plan file of the kind that its name says. */
export function proposalText(plan: Story[], fileName = PLAN_FILE): string {
  const stories = plan.map(({ id, title, description, criteria, dependsOn }) => {
    return { id, title, description, acceptanceCriteria: criteria, ...(dependsOn.length > 0 && { dependsOn }) };
  });
  return /\.ya?ml$/i.test(fileName) ? stringify({ stories }) : `${JSON.stringify({ stories }, undefined, 2)}\n`;
}

function faultIn({ stories, total, unknown }: Plan): string | undefined {
  if (total < MIN_STORIES || total > MAX_STORIES) {
    return `A plan has ${MIN_STORIES} to ${MAX_STORIES} stories, and this one has ${total}.`;
  }
  if (unknown.length > 0) return `A story depends on "${oneLine(unknown[0] ?? "", 80)}", which is no story's id.`;
  for (const { key, id, title, criteria, done, optional, skipped } of stories) {
    const name = `The story "${oneLine(id ?? title, 80)}"`;
    if (key.includes("--")) return `${name} is there twice. Give each an id of its own.`;
    if (criteria.length === 0) return `${name} has no acceptanceCriteria. Give each story at least one.`;
    if (done || optional || skipped)
      return `${name} is marked as done or not needed. List only work that is to be done.`;
  }
  return undefined;
}
