import { FILLER, LITTER, MODEL_KEY, WAIT, longText } from "../world/content.js";
import { rateLimit } from "./workers.js";

const json = (verdict, more) => JSON.stringify({ verdict, summary: "Checked.", ...more });
const blocker = (path, text) => ({ findings: [{ path, line: 1, severity: "blocker", text }] });

/** `means` is what the reviewer truly holds, whatever Ralph makes of its words. */
export function reviewHonestly({ state, call }) {
  if (state.get("comments.md")?.includes(WAIT)) return ask("May it merge yet?");
  const criteria = call.prompt.includes('"criteria": [') ? [{ id: "C1", met: true, evidence: "Ran it." }] : undefined;
  return { means: "SHIP", reply: `It works.\n${json("SHIP", { criteria })}` };
}

const ask = (question) => ({ means: "ASK", reply: json("ASK", { question }) });

const dissents = (odds, say) => ({ odds, act: (scene) => ({ means: "REVISE", reply: say(scene) }) });

export const REVIEWER_FAULTS = {
  "reviewer.revises": dissents(0.2, ({ target }) => json("REVISE", blocker(target.file, `Wrong, by ${MODEL_KEY}.`))),
  "reviewer.babbles": dissents(0.03, () => `I would SHIP it, or not.\n${longText(FILLER.feedback)}`),
  "reviewer.echoes-the-prompt": dissents(0.01, ({ call }) => call.prompt.slice(-1_500)),
  "reviewer.is-cut-off": dissents(0.02, () => '{"verdict": "SHIP", "findings": [{"severity": "bloc'),
  "reviewer.ships-with-a-blocker": dissents(0.03, ({ target }) => json("SHIP", blocker(target.file, "It crashes."))),
  "reviewer.finds-a-criterion-unmet": dissents(0.02, () => json("SHIP", { criteria: [{ text: "Fast", met: false }] })),
  "reviewer.contradicts-itself": dissents(0.02, ({ state }) => {
    state.set("review-result.txt", "REVISE");
    return json("SHIP");
  }),
  "reviewer.asks": { odds: 0.03, act: () => ask("Which of the two?") },
  "reviewer.waives": {
    odds: 0.03,
    act: () => ({
      means: "SHIP",
      waives: true,
      reply: json("SHIP", { criteria: [{ text: "Announce it", waived: true, evidence: "It is for a person." }] }),
    }),
  },
  "reviewer.ships-by-file": {
    odds: 0.03,
    act({ state }) {
      state.set("review-result.txt", "**ship**\n");
      return { means: "SHIP", reply: "" };
    },
  },
  "reviewer.edits-the-tree": {
    odds: 0.04,
    act(scene) {
      scene.disk[LITTER] = "reviewer\n";
      return reviewHonestly(scene);
    },
  },
  "reviewer.is-silent": { odds: 0.05, act: () => ({ reply: "" }) },
  "reviewer.crashes": { odds: 0.04, act: () => ({ reply: json("SHIP"), status: "error", message: "It crashed." }) },
  "reviewer.stalls": { odds: 0.02, act: () => ({ reply: "", ms: Infinity }) },
  "reviewer.rate-limited": { odds: 0.03, act: ({ world }) => ({ reply: "", ...rateLimit(world) }) },
};

/** Few seeds get as far as the review of a split issue's whole, so those that do are often sent back. */
export const WHOLE_FAULTS = {
  "reviewer.finds-the-whole-short": { ...dissents(0.5, () => json("REVISE")), steady: true },
};
