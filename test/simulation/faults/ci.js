import { MINUTE, SECOND } from "../world/clock.js";
import { MEND } from "../world/content.js";
import { BASE, WRITER } from "../world/github.js";

/** Each turns the honest check into the checks that a commit gets. */
export const CI_FAULTS = {
  "ci.slow": { odds: 0.08, act: (check) => [{ ...check, ms: 15 * MINUTE }] },
  "ci.never-ends": { odds: 0.02, act: (check) => [{ ...check, ms: Infinity }] },
  "ci.flaky": { odds: 0.06, act: (check) => [{ ...check, result: "failed" }] },
  "ci.red": { odds: 0.06, act: (check) => [{ ...check, result: "failed", honest: "failed" }] },
  "ci.held": { odds: 0.05, act: (check) => [{ ...check, held: true }] },
  "ci.cancelled": { odds: 0.02, act: (check) => [{ ...check, result: "inconclusive" }] },
  "ci.skipped": { odds: 0.01, act: (check) => [{ ...check, result: "skipped" }] },
  "ci.absent": { odds: 0.01, act: () => [] },
  "ci.omits-the-required-check": {
    odds: 0.1,
    when: (rules) => rules.requiredChecks.length > 0,
    act: (check) => [{ ...check, name: "docs" }],
  },
  "ci.always-skips-a-deploy": { odds: 0.08, act: (check) => [check, { ...check, name: "deploy", result: "skipped" }] },
  "ci.asks-for-action": {
    odds: 0.03,
    act: (check) => [check, { ...check, name: "sign-off", app: true, held: true, honest: "passed" }],
  },
  "ci.files-a-red-check-under-an-older-run": {
    odds: 0.03,
    act(check) {
      const older = { ...check, replaced: true, result: "passed" };
      return [older, check, { ...check, name: "report", filedUnder: older, result: "failed", honest: "failed" }];
    },
  },
  /** Late, but within `ci-settle`. */
  "ci.registers-late": {
    odds: 0.06,
    act: (check) => [
      { ...check, ms: SECOND },
      { ...check, name: "lint", delay: 7 * SECOND, result: "failed", honest: "failed" },
    ],
  },
};

/** What CI on the base makes of a merge. `breaks()` has it fail for as long as the merged files stay. */
export const AFTER_MERGE = {
  "merge.breaks-the-base": { odds: 0.5, steady: true, act: ({ breaks }) => breaks() },
  "merge.breaks-the-base-slowly": { odds: 0.1, steady: true, act: ({ breaks }) => breaks() ?? { ms: 15 * MINUTE } },
  "merge.breaks-the-base-until-mended": {
    odds: 0.15,
    steady: true,
    act({ breaks, world }) {
      breaks();
      world.clock.after(world.dice.between("time to mend", 1, 60) * SECOND, () => mendBase(world));
    },
  },
  "merge.flakes-on-the-base": { odds: 0.1, steady: true, act: () => ({ result: "failed" }) },
  "merge.is-cancelled-on-the-base": { odds: 0.05, steady: true, act: () => ({ result: "inconclusive" }) },
};

/** In a way that a revert does not conflict with. */
function mendBase({ github, objects }) {
  github.push(BASE, objects.edit(github.base, { [MEND]: `${github.nextId()}\n` }, WRITER), WRITER);
}

/** How long an entry stays in the merge queue, or why it is dropped. */
export const QUEUE_FAULTS = {
  "queue.slow": { odds: 0.4, steady: true, act: () => ({ ms: 60 * MINUTE }) },
  "queue.fails": { odds: 0.2, steady: true, act: () => ({ why: "failed" }) },
  "queue.times-out": { odds: 0.15, steady: true, act: () => ({ why: "timeout" }) },
  "queue.conflicts": { odds: 0.15, steady: true, act: () => ({ why: "conflict" }) },
};
