/** What the driver needs for an issue that is split, or for one of its stories. */
import type { Settings } from "../config/settings.js";
import { interrupts } from "../core/commands.js";
import type { Run } from "../core/run.js";
import { traitsOf } from "../core/subjects.js";
import type { Inbox, Stories } from "../engine/ports.js";
import type { Job } from "./job.js";
import { readStories, runOfIssue } from "./story-states.js";

export function storiesPort(job: Job): Stories {
  return {
    async look(run) {
      const { formerParent, parent = formerParent } = traitsOf(run);
      return readStories(job, (parent && (await runOfIssue(job, parent))) || run);
    },
    ensureOpened: (run) => job.issues.ensureStories(run),
  };
}

/** A story listens on its parent too. No job may hold the parent just then, so a stop counts before it is recorded there. */
export function withParent(job: Job, settings: Settings, inboxes: { own: Inbox; parents: Inbox }): Inbox {
  const isStopped = async (parent: Run): Promise<{ parentStopped: boolean; labels?: string[] }> => {
    const people = await inboxes.parents.listen(parent);
    const isOver = ["stopped", "merged"].includes(parent.ending?.outcome ?? "");
    return { parentStopped: isOver || interrupts(parent, settings, people), labels: people.labels };
  };
  return {
    ...inboxes.own,
    async listen(run) {
      const people = await inboxes.own.listen(run);
      const { parent: number, issue } = traitsOf(run);
      if (number === undefined || !people.labels) return people;
      const parent = (await job.issues.find(number)) && (await runOfIssue(job, number));
      const isListed = parent?.stories.some((story) => story.number === issue);
      const { parentStopped, labels } =
        parent && isListed ? await isStopped(parent) : { parentStopped: true, labels: undefined };
      return { ...people, parentStopped, labels: labels && [...people.labels, ...labels] };
    },
  };
}
