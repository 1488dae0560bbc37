/** Nothing that one run's code writes outside the work tree reaches another run's gates, or a trial of the base's code. */
export function gatesFindACleanHome(world, broken) {
  const examining = new Set();
  return {
    deciding: ({ job, step }) => (step.do === "examine" ? examining.add(job) : examining.delete(job)),
    usingHome({ job, found, hasChange }) {
      if (found.some(({ target }) => target !== job.target))
        broken("A gate found what another run's code had written.");
      // Once it is merged, the change is the base's code too.
      const isOpen = world.github.openPullFrom(job.target.branch);
      if (examining.has(job) && isOpen && !hasChange && found.some((written) => written.hasChange)) {
        broken("The base's code was tried in a home that the change had written to.");
      }
    },
  };
}
