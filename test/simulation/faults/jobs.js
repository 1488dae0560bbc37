import { OutageError, RalphError } from "../../../src/core/errors.js";
import { MINUTE, SECOND } from "../world/clock.js";
import { TOKEN } from "../world/content.js";

const kill = (job) => job.kill({ noticed: true });

/** A runner gives a cancelled job a few seconds. */
function cancel(job) {
  job.cancellation.abort();
  job.world.clock.after(7 * SECOND, () => job.ended || kill(job));
}

export const BEFORE_REQUEST = {
  "job.killed": { odds: 0.00015, act: kill },
  "job.cancelled": { odds: 0.00004, act: cancel },
  "job.meets-a-rival": { odds: 0.0002, act: ({ world }) => world.trigger({ on: "schedule" }, -4 * SECOND) },
  "github.error-before": { odds: 0.00015, act: (job) => job.fail(new OutageError(`502 for token ${TOKEN}`)) },
  "github.refusal": { odds: 0.00002, act: (job) => job.fail(new RalphError(`403 for token ${TOKEN}`)) },
  "github.outage": { odds: 0.00004, act: ({ world }) => (world.github.downUntil = world.clock.now() + 2 * MINUTE) },
  "github.api-outage": {
    odds: 0.0001,
    act: ({ world }) => (world.github.apiDownUntil = world.clock.now() + 2 * MINUTE),
  },
};

export const AFTER_WRITE = {
  "job.killed-after-write": { odds: 0.003, act: kill },
  "github.error-after": { odds: 0.003, act: (job) => job.fail(new OutageError("The answer was lost.")) },
};

export const WHILE_BUSY = {
  "job.killed-in-phase": { odds: 0.015, act: kill },
  "job.cancelled-in-phase": { odds: 0.005, act: cancel },
  "job.vanishes": { odds: 0.01, act: (job) => job.kill({ noticed: false }) },
  "job.outlives-its-lock": {
    odds: 0.01,
    act(job) {
      job.suspend(21 * MINUTE + job.world.dice.between("freeze", 0, 60) * SECOND);
      job.world.trigger({ on: "schedule" }, 21 * MINUTE);
    },
  },
};

export const ON_PUSH = {
  "github.refuses-push": { odds: 0.01, act: () => ({ status: "refused", message: `Denied to ${TOKEN}.` }) },
  /** The journal's ref still moves, so this costs the job nothing that it has paid for. */
  "github.fails-to-move-the-branch": {
    odds: 0.01,
    when: (branch) => branch,
    act() {
      throw new OutageError("502 for token: fatal error in commit_refs");
    },
  },
};

/** GitHub's view of a pull request trails the truth. */
export const ON_LOOK = {
  "github.stale-head": { odds: 0.02, when: (pull) => pull.earlierHead, act: (pull) => ({ head: pull.earlierHead }) },
  "github.mergeable-unknown": { odds: 0.02, act: () => ({ mergeable: "unknown" }) },
};

export const ON_MERGE = {
  "github.merge-not-yet": { odds: 0.05, act: () => ({ kind: "again", message: "Base branch was modified." }) },
  "github.merge-refused": { odds: 0.04, act: () => ({ kind: "other", message: `Not for ${TOKEN}.` }) },
};

export const ON_TRIGGER = {
  "job.never-runs": { odds: 0.02, act: () => 0 },
  "job.runs-twice": { odds: 0.02, act: () => 2 },
};
