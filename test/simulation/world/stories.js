import { RALPH, STRANGER, WRITER } from "./github.js";

/** What an honest planner writes: `b` needs `a`, and `c` needs neither. */
export function storiesOf(world) {
  const story = (id, dependsOn) => ({
    id,
    title: world.fresh(`part-${id}`),
    acceptanceCriteria: [`${id} works`],
    dependsOn,
  });
  return [story("b", ["a"]), story("a", []), ...(world.github.hasThreeStories ? [story("c", [])] : [])];
}

/** An issue that Ralph may work on as a story of `parent`. */
export function openStory(world, parent, { title, body, by }) {
  const issue = world.github.openIssue({ title, body, by });
  const key = `issue-${issue.number}`;
  const target = { kind: "issue", key, branch: `ralph/${key}`, file: `src/${key}.js`, issue, parent };
  if (title.startsWith("part-b"))
    target.after = storiesIn(world, parent).findLast(({ issue }) => issue.title.startsWith("part-a"));
  world.targets.push(target);
  return target;
}

export function attach(github, parent, child, by) {
  (parent.subIssues ??= []).push(child);
  child.parent = parent.number;
  child.events.push({ id: github.nextId(), at: github.world.clock.stamp(), event: "parent_issue_added", by });
}

export function openWritersStories(world, parent) {
  for (const id of ["a", "b"]) {
    const story = openStory(world, parent, { title: `part-${id}`, body: "It should work.", by: WRITER });
    if (story.after) story.issue.blockers.push(story.after.issue);
    attach(world.github, parent.issue, story.issue, WRITER);
  }
}

/** Its text looks like that of one of Ralph's own. */
export function attachStrangersIssue({ github }, parent, words, { by = STRANGER } = {}) {
  const marker = parent.subIssues?.find((issue) => issue.by === RALPH)?.body.split("\n")[0] ?? "";
  attach(github, parent, github.openIssue({ title: words, body: `${marker}\n${words}`, by }), STRANGER);
}

export function storiesIn({ targets }, parent) {
  return targets.filter((target) => target.parent === parent);
}

export function isDone({ github }, { issue, branch }) {
  return (
    issue.state !== "open" || (!issue.reopened && github.pullsFrom(branch).some(({ state }) => state === "merged"))
  );
}
