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

/** A label that was added or taken off during a run may mean other settings, such as not to merge. */
export function profileMayHaveChanged({ profileLabels }: Rules, { people }: Observations): boolean {
  return (
    profileLabels !== undefined && people?.labels !== undefined && profileLabelsIn(people.labels) !== profileLabels
  );
}
