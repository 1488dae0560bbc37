import { storiesIn } from "../world/stories.js";

/** However often jobs are killed, each story is opened once. */
export function storiesAreOpenedOnce(world, broken) {
  return {
    openingStory({ job, parent, marker }) {
      const isThere = storiesIn(world, parent).some(({ issue }) => issue.body.startsWith(marker));
      if (isThere && !job.outlivedItsLocks) broken("A story was opened twice.");
    },
  };
}
