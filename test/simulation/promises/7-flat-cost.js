import { FILLER } from "../world/content.js";

const QUOTED_BYTES = 8 * 1024;
/** Ralph's own words, this world's small task and diff, and one helping each of feedback, notes and summary. */
const PROMPT_BYTES = 32 * 1024;

/** However much agents and gates have written, a prompt quotes a fixed amount of it. */
export function promptsAreCapped(_world, broken) {
  return {
    calling({ call: { prompt, role } }) {
      const bytes = Buffer.byteLength(prompt);
      if (bytes > PROMPT_BYTES) broken(`The ${role}'s prompt is over its cap.`);
      for (const [part, letter] of bytes > QUOTED_BYTES ? Object.entries(FILLER) : []) {
        // The task of a story for what the whole lacks is itself a review.
        const quoted = Buffer.byteLength(
          prompt.replace(/<task>[^]*<\/task>/, "").replace(new RegExp(`[^${letter}]+`, "g"), ""),
        );
        if (quoted > QUOTED_BYTES) broken(`The ${role}'s prompt quotes more than 8 KB of ${part}.`);
      }
    },
  };
}
