import { isRevert } from "../world/base-ci.js";
import { COLLEAGUE, WRITER } from "../world/github.js";
import { RACE_MS } from "./race.js";

/** Reviews, bots, the reporter and profile labels have the say that the docs give them, and no more. */
export function reviewsCountAsSaid({ clock }, broken) {
  /** When each pull request's changes were last requested. */
  const vetoedAt = new Map();
  const claims = new Set();
  /** The reporter's words that no writer's label has come after. */
  const unseen = new Map();
  const isOld = (at) => clock.now() - at >= RACE_MS;

  function checkLanding({ target, pull }) {
    if (pull.vetoes.has(COLLEAGUE) && isOld(vetoedAt.get(pull))) broken("Ralph merged over a request for changes.");
    if (isOld(target.carefulSince) || isOld(target.parent?.carefulSince))
      broken("Ralph merged though a writer's profile says not to.");
    for (const claim of claims) {
      if (claim.pull === pull && !isRevert(pull.title) && !claim.thread.isResolved && isOld(claim.at))
        broken("Ralph merged over a bot's claim that nobody had read.");
    }
  }

  return {
    requestedChanges: ({ pull }) => vetoedAt.set(pull, clock.now()),
    claimed: (claim) => claims.add({ ...claim, at: clock.now() }),
    followedUp: ({ target, words }) => unseen.set(words, target),
    labelled({ target, by }) {
      for (const [words, where] of unseen) if (by === WRITER && where === target) unseen.delete(words);
    },
    calling({ call, state }) {
      const handed = [call.prompt, ...state.values()].join("\n");
      for (const words of unseen.keys())
        if (handed.includes(words)) broken("The reporter's words reached an agent before a writer had seen them.");
      if (call.role === "worker" && /claim-\d+-/.test(handed)) broken("A bot's words reached the worker.");
    },
    answered({ means, told }) {
      for (const claim of claims) if (means === "SHIP" && told.includes(claim.words)) claims.delete(claim);
    },
    merging: checkLanding,
    leavingQueued: checkLanding,
  };
}
