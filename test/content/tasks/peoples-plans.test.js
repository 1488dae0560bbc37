import { describe, expect, test } from "@jest/globals";
import { planLines, whyHeld } from "../../../src/content/reports/plan.js";
import { readPlan, statusFilesOf, taskOf, tickStory, withoutDetails } from "../../../src/content/tasks/plans/plan.js";
import { proposalText, readProposal } from "../../../src/content/tasks/plans/proposal.js";

const bytesOf = (plan) => Buffer.from(typeof plan === "string" ? plan : JSON.stringify(plan, undefined, 2));
const nameOf = (plan) => (typeof plan === "string" ? "plan.md" : "plan.json");
const read = (plan) => readPlan(bytesOf(plan), nameOf(plan));

/** The titles of the stories that would be worked on, in turn. */
function worked(plan) {
  const titles = [];
  for (let bytes = bytesOf(plan), next; (next = readPlan(bytes, nameOf(plan)).next);) {
    titles.push(next.title);
    bytes = tickStory(bytes, nameOf(plan), next.key);
  }
  return titles;
}

const task = (id, more) => ({ id, title: `T${id}`, status: "pending", ...more });

describe("stories that are not to be worked on", () => {
  test.each([
    "cancelled",
    "Canceled",
    "deferred",
    "won't do",
    "WONTFIX",
    "on_hold",
    "not-planned",
    "deferred to v2",
    "blocked",
  ])("%s", (status) => {
    expect(worked({ tasks: [task(1, { status }), task(2)] })).toEqual(["T2"]);
    expect(read({ tasks: [task(1, { status, passes: false }), task(2)] })).toMatchObject({
      total: 2,
      done: 0,
      next: { id: "2" },
    });
  });

  test.each([
    "- [ ] ~~One~~\n- [ ] Two",
    "- [ ] One (deferred)\n- [ ] Two",
    "- [ ] Two\n\n## Out of scope\n\n- [ ] One",
    "### Task 1: One\n\n**Status:** Cancelled\n\n- [ ] a\n\n### Task 2: Two\n\n- [ ] b",
    "### Task 1: One ✅\n\nWords.\n\n### Task 2: Two\n\nWords.",
    "### Task 1: One\n\nStatus: done\n\n### Task 2: Two\n\nWords.",
  ])("%j", (text) => expect(worked(text)).toEqual(["Two"]));

  test("by a field of that name", () => {
    expect(worked({ tasks: [task(1, { cancelled: true }), task(2, { skipped: false })] })).toEqual(["T2"]);
  });

  test("a title that merely has such a word is worked on", () => {
    expect(
      worked(
        "- [ ] Show cancelled orders\n- [ ] Deferred loading\n- [ ] Handle 409 (duplicate)\n- [ ] ~~Old~~ New\n## Archived items\n- [ ] List",
      ),
    ).toHaveLength(5);
    const about =
      "### US-1: Show a ✅ there\n\n### US-2: Parse\n\n```\nstatus: completed\n```\n\n### US-3: Badge\n\n- Status: cancelled, shipped or open\n";
    expect(worked(about)).toHaveLength(3);
  });

  test("what needs one is held, and the plan is not called finished", () => {
    const plan = {
      tasks: [task(1, { status: "deferred" }), task(2, { dependencies: [1] }), task(3, { dependencies: [2] }), task(4)],
    };
    expect(worked(plan)).toEqual(["T4"]);
    expect(whyHeld(read(plan)).detail).toBe('[ ] 2: T2 (waits for "1: T1")\n[ ] 3: T3 (waits for "1: T1")');
  });
});

describe("dependencies", () => {
  test.each([
    [
      [task(1, { dependencies: [3], priority: "high" }), task(2), task(3, { priority: "low" })],
      ["T3", "T1", "T2"],
    ],
    [
      [task(1, { dependsOn: ["T2"] }), task(2, { depends_on: "3, react" }), task(3)],
      ["T3", "T2", "T1"],
    ],
    [
      [task(1, { dependencies: ["2.1", "1.1"] }), task(2)],
      ["T2", "T1"],
    ],
    [
      [task(1, { status: "blocked", blockedBy: [2] }), task(2, { optional: true })],
      ["T2", "T1"],
    ],
    [[task(1, { dependencies: [2] }), task(2, { status: "done", dependencies: [1] })], ["T1"]],
  ])("decide the order of %j", (tasks, order) => expect(worked({ tasks })).toEqual(order));

  test("are read under a story's heading", () => {
    expect(worked("### US-1: One\n\n**Depends on:** US-2\n\n- [ ] a\n\n### US-2: Two\n\n- [ ] b")).toEqual([
      "Two",
      "One",
    ]);
  });

  test.each(["Depends on: 2", "**Dependencies:**\n\n- Step 2 (its table)"])(
    "are read from %j under a numbered heading",
    (words) => {
      expect(worked(`## 1. One\n\n${words}\n\nSteps:\n\n- [ ] a\n\n## 2. Two\n\n- [ ] b`)).toEqual(["Two", "One"]);
    },
  );

  test("that name no story are said to be ignored", () => {
    expect(planLines(read({ tasks: [task(1, { dependencies: [9] })] }))[0]).toMatch(/ignored: 9$/);
  });

  test("in a cycle are refused, and a long chain is not", () => {
    expect(() => read({ tasks: [task(1, { dependencies: [2] }), task(2, { dependencies: [1] })] })).toThrow(
      "(1 needs 2 needs 1)",
    );
    const chain = Array.from({ length: 20_000 }, (_, index) => task(index, { dependencies: [index + 1] }));
    expect(read({ tasks: chain }).next.id).toBe("19999");
  });
});

describe("Task Master's file", () => {
  const subtasks = [
    task(1, { status: "done" }),
    task(2, { details: "Oldest first." }),
    task(3, { status: "cancelled" }),
  ];
  const master = {
    tasks: [task(7, { description: "Find them.", details: "By date.", testStrategy: "Three days.", subtasks })],
  };

  test("gives the worker the details, the test strategy and the subtasks", () => {
    const plan = read({ other: { tasks: [task(1)] }, master });
    expect(plan).toMatchObject({ tag: "master", total: 1 });
    expect(taskOf(plan.next, plan).body).toContain(
      "Find them.\n\nDetails: By date.\n\nTest strategy: Three days.\n\nSubtasks:\n- (already done) T1\n- T2\n  Details: Oldest first.\n\n",
    );
  });

  test("has a story's text as it was before those were read, by which an unfinished run is known", () => {
    const bodyOf = (more) =>
      ((plan) => taskOf(plan.next, plan).body)(
        read({ tasks: [task(1, { description: "Do.", notes: "N.", steps: ["S"], ...more })] }),
      );
    expect(withoutDetails(bodyOf({ details: "D.\n\nMore.", testStrategy: "T.", subtasks }))).toBe(bodyOf({}));
  });

  test("is ticked in its own tag alone", () => {
    const ticked = JSON.parse(Buffer.from(tickStory(bytesOf({ other: master, master }), "tasks.json", "7")));
    expect([ticked.other, ticked.master.tasks[0].status]).toEqual([master, "done"]);
  });

  test("with one tag that has tasks is read, and with several but no master is refused", () => {
    expect(read({ master: { tasks: [] }, v2: master }).tag).toBe("v2");
    expect(() => read({ v1: master, v2: master })).toThrow("several tags (v1, v2)");
  });
});

describe("Markdown", () => {
  const STEPS =
    "## 1. Goal\n\nWords.\n\n## 2. Rows\n\n- [x] a\n\n## 3. Docs\n\nSay so.\n\n## 4. Command\n\n- [ ] b\n- [ ] c\n\n## 5. Success metrics\n\nNone.\n";

  test("has a story for each numbered task heading, whose boxes are its criteria", () => {
    expect(read(STEPS).stories).toMatchObject([
      { done: true },
      { title: "Docs" },
      { title: "Command", criteria: ["b", "c"] },
    ]);
    expect(worked(`${STEPS}\n## Definition of done\n\n- [ ] d\n`)).toEqual(["Docs", "Command"]);
  });

  test.each([
    ["one numbered section has them all", "## 1. Goal\n\n## 2. Tasks\n\n- [ ] a\n- [ ] b\n", 2],
    ["some lie outside", `${STEPS}\n## More\n\n- [ ] d\n`, 4],
  ])("has a story for each box where %s", (_, text, total) =>
    expect(read(text)).toMatchObject({ format: "checklist", total }),
  );

  test("still ticks the box that an earlier release took for the story", () => {
    const { key } = read("- [ ] b").next;
    expect(Buffer.from(tickStory(bytesOf(STEPS), "plan.md", key)).toString()).toBe(STEPS.replace("[ ] b", "[x] b"));
  });

  test("takes Kiro's starred box for optional, as a story and as a criterion", () => {
    const text =
      "- [ ] 1. In\n  - [ ]* 1.1 Timing\n    - [ ] Deep\n  - [ ] 1.2 Refuse\n- [ ]* 2. Extra\n- [ ]**Bold**\n";
    expect(read(text).stories).toMatchObject([
      { title: "1. In", criteria: ["1.2 Refuse"], optional: false },
      { title: "2. Extra", optional: true },
      { optional: false },
    ]);
  });

  test("of BMAD's kind may have its status in another file", () => {
    expect(statusFilesOf(read("## Epic 1\n\n### Story 1.1: In\n\nWords."), "docs/epics.md")).toContain(
      "docs/sprint-status.yaml",
    );
    expect(statusFilesOf(read("### US-1: In\n\nWords."), "docs/epics.md")).toEqual([]);
  });
});

test("other words for done are read, and a list of lists is refused rather than miscounted", () => {
  expect(
    read({
      tasks: [
        { title: "a", state: "Closed." },
        { title: "b", isComplete: true },
      ],
    }).done,
  ).toBe(2);
  expect(() => read({ features: [{ title: "Epic", stories: [task(1)] }] })).toThrow("itself a list of stories");
  expect(() => readPlan(Buffer.from('{"id":"a","title":"A"}\n{"id":"b","title":"B"}\n'), "issues.jsonl")).toThrow(
    "not valid JSON",
  );
});

describe("a worker's plan", () => {
  const story = (id, more) => ({ id, title: id, description: "Do it.", acceptanceCriteria: ["It works"], ...more });
  const propose = (stories) => readProposal(JSON.stringify({ stories }));

  test.each(["plan.json", "plan.yaml"])("is put in working order, and reads back from %s", (name) => {
    const { plan } = propose([story("api", { dependsOn: ["store"] }), story("store")]);
    expect(readPlan(Buffer.from(proposalText(plan, name)), name).stories).toMatchObject([
      { id: "store" },
      { id: "api", dependsOn: ["store"] },
    ]);
  });

  test.each([
    [[story("a")], "2 to 20 stories"],
    [Array.from({ length: 21 }, (_, index) => story(`s${index}`)), "this one has 21"],
    [[story("a"), story("b", { acceptanceCriteria: [] })], '"b" has no acceptanceCriteria'],
    [[story("a"), story("a")], "there twice"],
    [[story("a"), story("b", { dependsOn: ["c"] })], '"c", which is no story'],
    [[story("a"), story("b", { dependsOn: ["b"] })], "cycle"],
    [[story("a"), story("b", { passes: true })], "marked as done"],
    [[story("a"), story("b", { description: "x".repeat(40_000) })], "40 KB"],
    ["none", "no stories"],
  ])("number %# is bad", (stories, words) =>
    expect(propose(stories)).toEqual({ badPlan: expect.stringContaining(words) }),
  );
});
