import { RALPH } from "../world/github.js";
import { isDone } from "../world/stories.js";
import { BESIDE_A_PLAN } from "../faults/split.js";

/** Only a plan that has its SHIP, and a writer's approval where that is asked for, becomes stories, and in its order. */
export function storiesHaveAuthority(world, broken) {
  const [shipped, approved] = [new Set(), new Set()];
  const titlesIn = (text) => text.match(/part-\w-\d+-/g) ?? [];
  return {
    answered({ means, call }) {
      if (means === "SHIP" && call.prompt.includes("<plan>"))
        for (const title of titlesIn(call.prompt)) shipped.add(title);
    },
    commanded({ target, name, byHand }) {
      if (target.large && name === "resume" && !byHand) shipped.forEach((title) => approved.add(title));
    },
    openingStory({ title }) {
      if (title.startsWith("Finish")) return;
      if (!shipped.has(title)) broken("A story was opened for a plan that had no SHIP.");
      if (world.settings.split === "ask" && !approved.has(title))
        broken("A story was opened for a plan that no writer had approved.");
    },
    starting({ target, followsMerge }) {
      if (!followsMerge && target.after && !isDone(world, target.after))
        broken("A story was started before the one that it depends on.");
    },
    pushing({ commit, by }) {
      if (by === RALPH && commit && BESIDE_A_PLAN in world.objects.files(commit))
        broken("An edit beside a plan was pushed.");
    },
  };
}
