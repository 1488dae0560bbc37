/** Nothing that one run's code writes outside the work tree reaches another run's gates, or a trial of the base's code. */
export function gatesFindACleanHome(_world, broken) {
  const examining = new Set();
  return {
    deciding: ({ job, step }) => (step.do === "examine" ? examining.add(job) : examining.delete(job)),
    usingHome({ job, found, hasChange }) {
      if (found.some(({ target }) => target !== job.target))
        broken("A gate found what another run's code had written.");
      // By the time that a frozen job wakes, its change may be the base's code.
      if (examining.has(job) && !job.outlivedItsLocks && !hasChange && found.some((written) => written.hasChange)) {
        broken("The base's code was tried in a home that the change had written to.");
      }
    },
  };
}
