import { RACE_MS } from "./race.js";

/** A hold label, a writer's unresolved thread and a writer's comment each stand in the way of a merge. */
export function holdsHold({ clock, holds }, broken) {
  return {
    merging({ pull }) {
      for (const { what, at, mayBeLifted } of holds.on(pull)) {
        if (!mayBeLifted && clock.now() - at >= RACE_MS) broken(`Ralph merged over a writer's ${what}.`);
      }
    },
  };
}
