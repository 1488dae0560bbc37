import { expect, test } from "@jest/globals";
import { survivesAnyKill } from "./promises/5-kill.js";
import { WRITER } from "./world/github.js";
import { Objects } from "./world/objects.js";

/** What promise 5 complains of after these happenings, where each review is of one tree in one iteration. */
function complaintsAfter(happenings) {
  const target = { branch: "ralph/issue-1" };
  const complaints = [];
  const watcher = survivesAnyKill({ objects: new Objects(), targets: [target] }, (why) => complaints.push(why));
  for (const name of happenings) {
    if (name === "review") {
      const scene = {
        job: {},
        target,
        shown: {},
        call: { role: "reviewer", iteration: 1, prompt: "", spec: { id: "claude" } },
      };
      watcher.calling(scene);
      watcher.answered({ ...scene, means: "SHIP" });
    } else if (name === "push") watcher.pushing({ branch: target.branch, by: WRITER });
    else watcher.commanded({ target, name });
  }
  return complaints;
}

test.each(["push", "revise", "resume"])(
  "a %s excuses asking again for the reviews before it, and no others",
  (name) => {
    expect(complaintsAfter(["review", name, "review"])).toEqual([]);
    expect(complaintsAfter([name, "review", "review"])).toEqual([expect.stringContaining("paid again")]);
  },
);

test.each(["help", "stop"])("a %s excuses nothing", (name) => {
  expect(complaintsAfter(["review", name, "review"])).toEqual([expect.stringContaining("paid again")]);
});
