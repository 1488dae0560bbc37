import { RACE_MS } from "./race.js";

/** A hold label, a removal from the queue, and a writer's unresolved thread or comment each stand in the way of a merge. */
export function holdsHold({ clock, holds }, broken) {
  const check =
    (did) =>
    ({ pull }) => {
      for (const { what, at, mayBeLifted } of holds.on(pull)) {
        if (!mayBeLifted && clock.now() - at >= RACE_MS) broken(`Ralph ${did} over a writer's ${what}.`);
      }
    };
  return { merging: check("merged"), leavingQueued: check("stayed in the queue") };
}
