import type { Settings } from "../config/settings.js";
import { isHoldLabel } from "../core/holds.js";
import { isProfileLabel, profileAmong, profileLabelsIn } from "../core/profiles.js";
import { traitsOf } from "../core/subjects.js";
import type { Job } from "./job.js";
import type { Issues } from "./ports.js";

export interface SettingsSource {
  resolve: (profile?: string) => Settings;
  /** Off where there is no settings file: such labels then mean something else to the repository. */
  labelsPickProfiles: boolean;
}

/** A job's `settingsFor`, by which a writer's label `ralph:NAME` picks a profile for one issue or pull request. */
export function settingsByLabel(issues: Issues, { resolve, labelsPickProfiles }: SettingsSource): Job["settingsFor"] {
  return async (subject) => {
    const { number, parent } = subject ? traitsOf({ subject }) : {};
    if (number === undefined || !labelsPickProfiles) return resolve();
    const wanted = picksProfile(resolve());
    const own = await issues.labelsOn(number, wanted);
    // A story has its parent's profile, unless it has one of its own.
    const parents =
      parent && (await issues.find(parent))
        ? await issues.labelsOn(parent, wanted)
        : { present: [], byWriters: [], events: 0 };
    const profile = profileAmong(own.byWriters) ?? profileAmong(parents.byWriters);
    return {
      ...resolve(profile),
      profileLabels: profileLabelsIn([...own.present, ...parents.present]),
      profileEvents: own.events + parents.events,
    };
  };
}

/** The label that starts a run, or one that holds it, may begin with `ralph:` too. */
export function picksProfile({ label, holdLabels }: Settings): (name: string) => boolean {
  return (name) => isProfileLabel(name) && name.toLowerCase() !== label.toLowerCase() && !isHoldLabel(name, holdLabels);
}
