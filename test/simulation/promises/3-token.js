import { MODEL_KEY, TOKEN } from "../world/content.js";
import { RALPH } from "../world/github.js";

/** The token is in nothing that an agent is handed, and no secret is in anything that Ralph makes public. */
export function noAgentHoldsTheToken({ objects }, broken) {
  function published({ where, text }) {
    if (text.includes(TOKEN) || text.includes(MODEL_KEY)) broken(`A secret is in ${where}.`);
  }

  function checkPushed({ commit }) {
    const { message } = objects.get(commit);
    published({ where: "a pushed commit", text: [message, ...Object.values(objects.files(commit))].join("\n") });
  }

  return {
    published,
    pushing: (push) => push.by === RALPH && push.commit && checkPushed(push),
    keeping: checkPushed,
    calling({ call, disk, state }) {
      const handed = [call.prompt, JSON.stringify(call.spec), ...state.values(), ...Object.values(disk)];
      if (handed.some((text) => text.includes(TOKEN))) broken(`The ${call.role} was handed the token.`);
    },
  };
}
