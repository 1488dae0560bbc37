import { UsageError } from "./errors.js";
import type { Observations } from "./observations.js";
import type { Rules } from "./rules.js";

const PREFIX = "ralph:";

export function isProfileLabel(label: string): boolean {
  return label.toLowerCase().startsWith(PREFIX);
}

/** The profile that these profile labels pick. */
export function profileAmong([label, other]: string[]): string | undefined {
  if (other) throw new UsageError(`The labels "${label}" and "${other}" each pick a profile. Take one off.`);
  return label?.slice(PREFIX.length).trim();
}

/** The profile labels among these, in a form that can be compared. */
export function profileLabelsIn(labels: string[]): string {
  return JSON.stringify(labels.filter(isProfileLabel).sort());
}

export function countProfileEvents(events: { label?: { name: string } }[]): number {
  return events.filter(({ label }) => label && isProfileLabel(label.name)).length;
}

/** A label that was added or taken off during a run may mean other settings, such as not to merge. */
export function profileMayHaveChanged(
  { profileLabels, profileEvents = 0 }: Rules,
  { people, holds }: Observations,
): boolean {
  if (profileLabels === undefined) return false;
  // A writer's label that someone else took off between two looks shows only in the events.
  return (
    (holds?.profileEvents ?? 0) > profileEvents ||
    (people?.labels !== undefined && profileLabelsIn(people.labels) !== profileLabels)
  );
}
