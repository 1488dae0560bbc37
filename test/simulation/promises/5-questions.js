import { TOKEN } from "../world/content.js";

const MAX_TRIES = 3;

/** A question or a second opinion is a writer's, and is paid for once unless its job was cut short. */
export function questionsAreAnsweredOnce(_world, broken) {
  const calls = new Map();
  return {
    asked: ({ words }) => calls.set(words, []),
    consulting(call) {
      const earlier = calls.get(/question-\d+-/.exec(call.told)?.[0]);
      if (!earlier) return broken("A reviewer was paid for a question that no writer had asked.");
      if (call.told.includes(TOKEN)) broken("A question handed the token to the reviewer.");
      if (earlier.length >= MAX_TRIES || (earlier.some(({ lost }) => !lost) && !call.lost))
        broken("A question was paid for again.");
      earlier.push(call);
    },
  };
}
