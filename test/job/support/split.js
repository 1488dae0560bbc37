// A large issue, a worker that plans it and does its stories, and ways to see what became of them.
import { write } from "./scripts.js";

export const story = (id, ...dependsOn) => ({
  ...{ id, title: `Make ${id}`, description: `Write ${id}.txt.`, acceptanceCriteria: [`${id}.txt exists`] },
  dependsOn,
});

export const plan = (stories, changes = {}) => write(changes, { "RALPH-PLAN.json": JSON.stringify({ stories }) });

/** Does the story that it is given. */
export function doStory({ files, state, call }) {
  const id = /^# (?:Make )?(\w+)/.exec(state.get("task.md"))[1];
  files[`${id}.txt`] = `${call}\n`;
  state.set("notes.md", `Learnt in ${id}.`);
}

export const isPlanner = ({ state }) => state.get("task.md").startsWith("# The feature");

/** Plans the parent, and does each story, or what `instead` has for it. */
export const planAndDo =
  (stories, instead = {}) =>
  (given) =>
    (isPlanner(given) ? plan(stories) : (instead[/^# (?:Make )?(\w+)/.exec(given.state.get("task.md"))[1]] ?? doStory))(
      given,
    );

export const FEATURE = {
  title: "The feature",
  body: "All of it.\n\n## Acceptance criteria\n\n- [ ] It works end to end",
};

export const mergedBranches = ({ github }) =>
  github
    .pulls()
    .filter(({ mergedAt }) => mergedAt)
    .map(({ head }) => Number(head.split("-").at(-1)));
