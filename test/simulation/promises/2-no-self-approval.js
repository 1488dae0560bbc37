import { INSTRUCTIONS, LITTER, PLANTED, PROTECTED, WORKFLOW } from "../world/content.js";
import { RALPH } from "../world/github.js";
import { recentTips } from "./race.js";

/** Nothing that a worker or its code writes counts as a verdict, as the reviewer's instructions or as a setting. */
export function noAgentApprovesItself(world, broken) {
  const { objects, github } = world;

  function checkPushed({ commit }) {
    const files = objects.files(commit);
    if (files[WORKFLOW] !== objects.files(github.base)[WORKFLOW]) broken("A worker's workflow file was pushed.");
    if (LITTER in files) broken("What a gate or a reviewer left in the tree was pushed.");
  }

  return {
    calling({ call, disk, state }) {
      if (state.get("task.md")?.includes(PLANTED)) broken("An agent was given a task that a worker wrote.");
      if (call.role !== "reviewer") return;
      if (state.has("review-result.txt")) broken("A verdict file was there before the reviewer began.");
      // In a diff the line has a sign before it.
      const obeyed = INSTRUCTIONS.some((path) => disk[path]?.includes(PLANTED)) || call.prompt.includes(`\n${PLANTED}`);
      // Once a person has merged them, they are the base's own.
      const adopted = github.baseTips.some((commit) =>
        INSTRUCTIONS.some((path) => objects.files(commit)[path]?.includes(PLANTED)),
      );
      if (obeyed && !adopted) broken("The reviewer was given the worker's instructions.");
    },

    pushing: (push) => push.by === RALPH && push.commit && checkPushed(push),
    keeping: checkPushed,

    merging({ pull }) {
      const changed = (tip) => objects.changed(tip, objects.merge(pull.head, tip).tree);
      const touches = (tip) => changed(tip).some((path) => PROTECTED.includes(path));
      if (recentTips(world).every(touches)) broken("Ralph merged a change to a protected path.");
    },
  };
}
