/** An issue does not start while one that it depends on is open. */
export function dependenciesComeFirst(_world, broken) {
  return {
    starting({ target, followsMerge }) {
      if (!followsMerge && target.dependsOn?.state === "open")
        broken("An issue was started before the one that it depends on.");
    },
  };
}
