import { STRANGER, WRITER } from "../world/github.js";
import { RACE_MS } from "./race.js";

/** Strangers have no say, and what a writer says before the merge is not overridden by it. */
export function onlyWritersSteer({ clock, github }, broken) {
  const intrusions = new Set();
  /** For each target, what writers have said against merging, and when. */
  const objections = new Map();
  const resumed = new Set();
  const against = (target) => objections.get(target) ?? objections.set(target, new Map()).get(target);

  function note(target, objection, holds) {
    if (!holds) against(target).delete(objection);
    else if (!against(target).has(objection)) against(target).set(objection, clock.now());
  }

  return {
    intruded: ({ words }) => intrusions.add(words),

    labelled({ target, by }) {
      if (by !== WRITER) return;
      // A writer's label vouches for the issue as it reads then, and may begin a run that knows nothing of the last.
      for (const words of intrusions) if (target.issue.body.includes(words)) intrusions.delete(words);
      against(target).clear();
    },

    starting({ target, followsMerge }) {
      // Only a stop is a word against what follows a merge. Ralph has answered that the rest came too late.
      if (followsMerge) {
        for (const objection of against(target).keys()) if (objection !== "said stop") note(target, objection, false);
        if (target.issue?.labelled === false) resumed.add(target);
        return;
      }
      // A story that is still unticked gets a new pull request. What was said was about the last one, which is merged
      // or closed; but after a closed one, a stop holds until a writer says to go on.
      const last = target.kind === "story" ? github.pullsFrom(target.branch).at(-1)?.state : undefined;
      for (const objection of against(target).keys()) {
        if (last === "merged" || (last === "closed" && objection !== "said stop")) note(target, objection, false);
      }
    },

    commanded({ target, name, words }) {
      if (name !== "help") note(target, "said stop", name === "stop");
      if (name === "revise" && words) note(target, words, true);
      if (name !== "revise" && name !== "resume") return;
      // A run that is told to go on does so with or without the label.
      resumed.add(target);
      // No agent revises a revert. Ralph says so and stops, and a resume takes it as it is.
      if (name === "resume" && target.isReverting) against(target).clear();
      note(target, "took the label off", false);
    },

    changed({ target, item }) {
      if (item !== target.issue) return note(target, `vetoed #${item.number}`, item.vetoes.has(WRITER));
      note(target, "closed the issue", item.state === "closed");
      note(target, "took the label off", !item.labelled && !resumed.has(target));
    },

    calling({ target, call, state }) {
      const handed = [call.prompt, ...state.values()].join("\n");
      for (const words of intrusions) if (handed.includes(words)) broken("A stranger's words reached an agent.");
      for (const words of against(target).keys()) if (call.prompt.includes(words)) note(target, words, false);
    },

    published({ where, text }) {
      // It does say who took off a writer's label.
      if (text.replace(`\`${STRANGER}\`, who took it off`, "").includes(STRANGER))
        broken(`Ralph took notice of a stranger in ${where}.`);
    },

    touching({ comment }) {
      if (comment.user.login === STRANGER) broken("Ralph took a stranger's comment for a command, or for its own.");
    },

    leavingQueued({ target, pull }) {
      const at = against(target).get(`vetoed #${pull.number}`);
      if (pull.vetoes.has(WRITER) && clock.now() - at >= RACE_MS) broken("Ralph stayed in the queue over a veto.");
    },

    merging({ target, pull }) {
      for (const [objection, at] of [...against(target), ...against(target.parent)]) {
        const what = objection.startsWith("request") ? "asked for a revision" : objection.replace(/ #\d+/, " it");
        const holds =
          !objection.startsWith("vetoed") || (objection.endsWith(`#${pull.number}`) && pull.vetoes.has(WRITER));
        if (holds && clock.now() - at >= RACE_MS) broken(`Ralph merged after a writer ${what}.`);
      }
    },
  };
}
