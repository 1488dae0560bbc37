/** An issue's "blocked by" links. One to a deleted issue is gone. */
export function blockersOf(issue) {
  return (issue.blockedBy ?? []).filter(({ deleted }) => !deleted);
}

export function dependencySummary(world, issue) {
  const open = (issues) => issues.filter(({ state }) => state === "open").length;
  const blockers = blockersOf(issue);
  const blocked = world.issues.filter((other) => other.blockedBy?.includes(issue));
  return {
    ...{ blocked_by: open(blockers), total_blocked_by: blockers.length },
    ...{ blocking: open(blocked), total_blocking: blocked.length },
  };
}

/** An issue of another repository that every token can see. */
export function foreignIssue(world, repository, number) {
  return world.foreignIssues?.find((issue) => issue.repository === repository && issue.number === Number(number));
}
