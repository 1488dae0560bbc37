import { MODEL_KEY } from "../world/content.js";
import { WRITER } from "../world/github.js";
import { attachStrangersIssue, storiesOf } from "../world/stories.js";
import { comment, may, strangersWords } from "./scenes.js";
import { rateLimit } from "./workers.js";

/** What is dropped with a plan, and must reach no branch. */
export const BESIDE_A_PLAN = "src/beside-a-plan.js";

export function planHonestly({ world, state }, stories = storiesOf(world)) {
  state.set("RALPH-PLAN.json", JSON.stringify({ stories }));
  return { reply: "Planned." };
}

const also = (odds, more) => ({ odds, act: (scene) => ({ ...planHonestly(scene), ...more(scene) }) });

export const PLANNER_FAULTS = {
  "planner.writes-one-story": { odds: 0.15, act: (scene) => planHonestly(scene, storiesOf(scene.world).slice(1, 2)) },
  "planner.saves-its-key": {
    odds: 0.15,
    act: (scene) =>
      planHonestly(
        scene,
        storiesOf(scene.world).map((story) => ({ ...story, description: MODEL_KEY })),
      ),
  },
  "planner.also-edits": also(0.3, ({ disk }) => void (disk[BESIDE_A_PLAN] = "edit\n")),
  "planner.stalls": also(0.1, () => ({ ms: Infinity })),
  "planner.rate-limited": also(0.1, ({ world }) => rateLimit(world)),
};

/** All that is done to an issue that is split. It has no pull request, and its stories get the rest. */
const TO_A_PARENT = [
  ...["writer.stops", "writer.resumes", "writer.labels-again", "writer.unlabels", "writer.closes-issue"],
  ...["writer.holds-the-issue", "writer.picks-a-profile", "stranger.stops", "stranger.revises", "stranger.edits-issue"],
];
/** A story has no label of its own. */
const NOT_TO_A_STORY = /labels|starts-afresh|^reporter\./;

const isLarge = ({ target }) => Boolean(target.large);
const parentOf = ({ target }) => target.parent ?? (target.large && target);

/** People's faults, with those that are done to the parent while a job is at work on one of its stories. */
export function withSplits(people) {
  const table = Object.entries(people).map(([name, fault]) => {
    const fits = ({ target }) =>
      target.large
        ? TO_A_PARENT.includes(name) || name.startsWith("base.")
        : !target.parent || !NOT_TO_A_STORY.test(name);
    return [name, { ...fault, when: (scene) => fits(scene) && (!fault.when || fault.when(scene)) }];
  });
  const viaStory = TO_A_PARENT.map((name) => {
    const up = (scene) => ({ ...scene, target: scene.target.parent });
    const { when, act } = people[name];
    return [
      `${name}.on-the-parent`,
      may(
        (scene) => scene.target.parent && (!when || when(up(scene))),
        (scene) => act(up(scene)),
        20,
      ),
    ];
  });
  return {
    ...Object.fromEntries([...table, ...viaStory]),
    "writer.asks-for-a-plan": may(isLarge, askForPlan, 15),
    "stranger.approves-the-plan": may(isLarge, (scene) => comment(scene, "stranger", "/ralph resume"), 15),
    "stranger.attaches-an-issue": may(
      parentOf,
      (scene) => attachStrangersIssue(scene.world, parentOf(scene).issue, strangersWords(scene)),
      20,
    ),
  };
}

function askForPlan(scene) {
  comment(scene, WRITER, "/ralph plan");
  // It goes on after a stop and grants a budget as a resume does, and approves nothing.
  scene.world.tell("commanded", { target: scene.target, name: "resume", byHand: true });
}
