import { afterAll, expect, test } from "@jest/globals";
import { replay, stopThreads } from "./running/explore.js";

afterAll(stopThreads);

/** Faults that once broke a promise. A turn shifts when Ralph's requests change, so each must still strike. */
const SCRIPTS = {
  "an ending whose status edit was refused is posted by a later sweep": [
    "push#3=github.refuses-push",
    "edit comment#1=github.refusal",
    "edit comment#2=github.refusal",
  ],
  "a run goes on when its unpushed starting commit was lost": [
    "worker#1=worker.gives-up",
    "idle#1=writer.starts-afresh",
    "push#4=github.refuses-push",
    "in worker#2=job.killed-in-phase",
  ],
  "a run that starts afresh goes on in another job": [
    "worker#1=worker.gives-up",
    "idle#1=writer.starts-afresh",
    "in worker#2=job.killed-in-phase",
  ],
  "an ending that could not be posted is posted by a later sweep": [
    "worker#1=worker.key-refused",
    "append#3=github.api-outage",
  ],
  "going on after one reviewer's question keeps the other's SHIP": [
    "reviewers#1=setup.two-approvals",
    "reviewer#2=reviewer.asks",
    "idle#1=writer.labels-again",
  ],
  "a story that is reworded after its tick keeps its SHIP": [
    "work#1=setup.story",
    "ci#2=ci.registers-late",
    "worker#2=worker.only-rewords",
  ],
  "a refused change with a withheld workflow edit is sent back by a later job": [
    "worker#1=worker.edits-workflow",
    "gate#1=gate.flaky",
    "worker#2=worker.saves-another-key",
    "push#3=github.error-before",
  ],
  "a person's push to the draft, noticed after it was marked ready, still needs its skipped check": [
    "drafts#1=setup.ci-skips-drafts",
    "near review#1=writer.pushes",
  ],
  "a conflict with a commit that is then forced off the base is dropped": [
    "history#1=setup.leak",
    "near in reviewer#1=base.conflicts",
    "in worker#2=job.killed-in-phase",
    "idle#1=base.is-purged",
  ],
  "a run that has made nothing goes on when its starting commit is forced off the base": [
    "gates#1=setup.two-gates",
    "history#1=setup.leak",
    "gate#1=gate.flaky",
    "gate#2=gate.flaky",
    "idle#1=base.is-purged",
    "idle#2=writer.resumes",
  ],
  "a stop that comes while CI runs on an updated branch prevents the merge": [
    "rules#1=setup.up-to-date",
    "near in worker#1=base.moves",
    "near look at pull#7=writer.stops",
  ],
};

/** These need the timing of their own seed. */
const RACES = [
  [
    "a force push before a resumed job has fetched the history is taken as a person's push",
    [
      "gates#1=setup.no-gates",
      "merging#1=setup.no-ci-wait",
      "reviewer#1=reviewer.contradicts-itself",
      "ci#2=ci.registers-late",
      "near rerun#1=writer.force-pushes",
    ],
    65252,
  ],
  [
    "a bot's comment that is resolved just before its review costs nothing",
    [
      "work#1=setup.neck-and-neck",
      "bots#1=setup.review-bots",
      "near look at pull#1=review-bot.comments",
      "near unlock merges#2=writer.resolves",
    ],
    7217,
  ],
  [
    "a job that fails while another starts the run posts no second status",
    [
      "work#1=setup.two-issues",
      "branches#1=setup.branch-named-ralph",
      "label#1=job.meets-a-rival",
      "fetch#6=github.refusal",
    ],
    68226,
  ],
  [
    "a stop on a story that has failed holds when its parent is resumed",
    [
      "work#1=setup.large-issue-on-auto",
      "onset#1=setup.faults-begin-at-the-split",
      "worker#2=worker.key-refused",
      "near in worker#2=writer.stops",
      "idle#2=writer.resumes.on-the-parent",
    ],
    78251,
  ],
  [
    "a frozen job that fails does not reply to a command that another has answered",
    [
      "work#1=setup.persons-pull",
      "gates#1=setup.two-gates",
      "near react#1=writer.asks-for-a-review",
      "gate#2=gate.reaches-out",
      "in gate#1=job.killed-in-phase",
      "in gate#5=job.outlives-its-lock",
      "gate#6=gate.reaches-out",
      "gate#7=gate.reaches-out",
      "gate#8=gate.reaches-out",
      "in gate#8=job.outlives-its-lock",
    ],
    65190,
  ],
];

test.each([...Object.entries(SCRIPTS).map((entry) => [...entry, 1]), ...RACES])("%s", async (_, script, seed) => {
  const { failure, script: struck } = await replay({ seed, script });
  expect({ failure, struck }).toEqual({ failure: undefined, struck: script });
});
