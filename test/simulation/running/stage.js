import { resolveSettings } from "../../../src/config/settings.js";
import { readPlan } from "../../../src/content/tasks/plans/plan.js";
import { digest } from "../../../src/content/text/digest.js";
import { command, label } from "../faults/people.js";
import { followUp } from "../faults/reviews.js";
import { strangersWords } from "../faults/scenes.js";
import { DAY } from "../world/clock.js";
import { SETUPS } from "../faults/setups.js";
import { LEAKED, PLAN, WORKFLOW } from "../world/content.js";
import { BASE, WRITER } from "../world/github.js";
import { neckAndNeck } from "../world/neck-and-neck.js";
import { attachStrangersIssue, openWritersStories } from "../world/stories.js";

export const FILES = {
  "README.md": "A project.\n",
  "AGENTS.md": "Be careful.\n",
  [WORKFLOW]: "run: test\n",
  [PLAN]: "- [ ] Add a feature\n",
};

/** Short times keep the polls few. */
const INPUTS = {
  gates: ["test"],
  "max-iterations": "6",
  "work-timeout": "40s",
  "review-timeout": "30s",
  "gate-timeout": "20s",
  "ci-wait": "30s",
  "ci-settle": "8s",
};

/** Chooses the settings and the repository's rules, and asks Ralph for work. */
export function stage(world) {
  const { github, objects } = world;
  const setup = {
    inputs: { ...INPUTS },
    github,
    ci: world.ci,
    baseCi: world.baseCi,
    rules: github.rules,
    kinds: ["issue"],
  };
  for (const [site, table] of Object.entries(SETUPS)) world.dice.roll(site, table, setup)?.act(setup);
  const leak = Object.fromEntries(LEAKED.map((path) => [path, `${path} leaked\n`]));
  if (setup.leak) github.push(BASE, objects.edit(github.base, leak, WRITER), WRITER);
  const plan = setup.kinds.includes("story") ? PLAN : undefined;
  world.settings = resolveSettings([setup.inputs, { plan }], { claude: { reports: "cost" } });
  world.profiles = { careful: { ...world.settings, merge: "none" } };
  for (const kind of setup.kinds) ASK[kind](world);
  if (!setup.onset) return;
  world.dice.waiting = true;
  world.watchers.push({ deciding: ({ step }) => (world.dice.waiting &&= step.do !== setup.onset) });
}

const ASK = {
  issue(world, body = "It should work.") {
    const issue = world.github.openIssue({ title: "Add a feature", body });
    const scene = { world, target: add(world, { kind: "issue", key: `issue-${issue.number}`, issue }) };
    if (world.github.hasFollowUps) {
      followUp(scene);
      issue.comments[0].created_at = issue.comments[0].updated_at = new Date(world.clock.now() - DAY).toISOString();
    }
    label(scene, WRITER);
  },

  /** An issue whose change renames what the other calls, and whose job keeps abreast of the other's. */
  rival(world) {
    ASK.issue(world);
    world.targets.at(-1).renames = true;
    world.watchers.push(neckAndNeck(world));
  },

  dependentInWords(world) {
    ASK.issue(world, "## Prerequisites\n\n- The other feature (#1)\n");
    world.targets[1].dependsOn = world.targets[0].issue;
  },

  dependentByLink(world) {
    ASK.issue(world);
    const [first, second] = world.targets;
    second.issue.blockers.push((second.dependsOn = first.issue));
  },

  /** Its worker plans it, and a maintainer approves each plan that is posted. */
  large(world, before = () => undefined) {
    const issue = world.github.openIssue({ title: "Add a large feature", body: "It should work." });
    const scene = { world, target: add(world, { kind: "issue", key: `issue-${issue.number}`, issue, large: true }) };
    before(scene);
    const approve = () => world.clock.after(20_000, () => command(scene, "resume"));
    world.watchers.push({ posting: ({ body }) => body.includes("ralph:plan-") && approve() });
    label(scene, WRITER);
  },

  /** Two are a writer's. A stranger has attached one of their own, and one that a writer wrote for something else. */
  withSubIssues(world) {
    ASK.large(world, (scene) => {
      openWritersStories(world, scene.target);
      for (const by of [undefined, WRITER])
        attachStrangersIssue(world, scene.target.issue, strangersWords(scene), { by });
    });
  },

  story(world) {
    const { key } = readPlan(Buffer.from(FILES[PLAN]), PLAN).next;
    add(world, { kind: "story", key: `story-${key}-${digest(PLAN).slice(0, 6)}` });
    world.trigger({ on: "schedule" });
  },

  pull(world) {
    const { github, objects } = world;
    github.push("feature", objects.edit(github.base, { "src/feature.js": "by hand\n" }, WRITER), WRITER);
    const pull = github.openPull("feature", { title: "A feature", body: "", draft: false, by: WRITER });
    const target = add(world, { kind: "pull", key: `pr-${pull.number}`, branch: "feature", pull });
    command({ world, target }, "revise", world.fresh("request"));
  },
};

function add(world, fields) {
  const target = { branch: `ralph/${fields.key}`, file: `src/${fields.key}.js`, ...fields };
  world.targets.push(target);
  return target;
}
