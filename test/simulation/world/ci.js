import { CI_FAULTS } from "../faults/ci.js";
import { SECOND } from "./clock.js";
import { passesCi } from "./content.js";

/**
 * The checks on each commit. They run on a pull request's merge with the base, and not at all if that conflicts.
 * Each has a workflow run of its own, unless it is an `app`'s or is `filedUnder` another's.
 */
export class Ci {
  /** Whether the workflow of the tests skips drafts, and whether it runs when one is marked ready. */
  skipsDrafts = false;
  runsOnReady = false;
  #checks = new Map();

  constructor(world) {
    this.world = world;
  }

  start(pull) {
    const { objects, github, dice } = this.world;
    const { tree, conflicts } = objects.merge(pull.head, github.base);
    if (this.#checks.has(pull.head) || conflicts.length > 0) return;
    const honest = passesCi(objects.files(tree)) ? "passed" : "failed";
    const check = { name: "test", honest, result: honest, delay: SECOND, ms: dice.between("ci time", 2, 12) * SECOND };
    const checks = this.skipsDrafts
      ? [
          { ...check, testsDraft: true, ...(pull.draft && { result: "skipped" }) },
          { ...check, name: "lint", honest: "passed", result: "passed" },
        ]
      : (dice.roll("ci", CI_FAULTS, github.rules)?.act(check) ?? [check]);
    this.#checks.set(pull.head, checks);
    for (const each of checks) {
      const skippedOnDraft = pull.draft && each.result === "skipped";
      this.#run(Object.assign(each, { branch: pull.branch, commit: pull.head, skippedOnDraft }));
    }
  }

  /** New runs of what was skipped on the draft, as marking it ready or reopening it may start. */
  startSkipped({ head }) {
    for (const old of this.all(head).filter(({ skippedOnDraft }) => skippedOnDraft)) {
      const result = old.testsDraft ? old.honest : "skipped";
      this.#checks.get(head).push({ ...old, result, skippedOnDraft: false, runId: undefined });
      old.replaced = true;
      this.#run(this.#checks.get(head).at(-1));
    }
  }

  /** Every check that counts for a commit, or is about to. */
  all(commit) {
    return this.#checks.get(commit)?.filter(({ replaced }) => !replaced) ?? [];
  }

  /** What GitHub lists, which includes what has been replaced. */
  registered(commit) {
    return this.#checks.get(commit)?.filter(({ registersAt }) => registersAt <= this.world.clock.now()) ?? [];
  }

  lacksRequired(commit) {
    return this.world.github.rules.requiredChecks.some(
      (name) => !this.all(commit).some((check) => check.name === name),
    );
  }

  lacksRunSinceDraft(commit) {
    const { requiredChecks } = this.world.github.rules;
    return this.all(commit).some(
      ({ name, skippedOnDraft, testsDraft }) => skippedOnDraft && (testsDraft || requiredChecks.includes(name)),
    );
  }

  stateOf({ held, endsAt, result }) {
    return held ? "held" : this.world.clock.now() < endsAt ? "pending" : result;
  }

  /** Approves a held check, or runs a finished one again. */
  runAgain(check) {
    this.#run(Object.assign(check, { held: false, delay: 0, ms: 5 * SECOND, result: check.honest }));
  }

  #run(check) {
    const { clock, github } = this.world;
    check.id = github.nextId();
    check.registersAt = clock.now() + check.delay;
    check.endsAt = check.registersAt + check.ms;
    if (!check.runId) Object.assign(check, { runId: check.id, createdAt: check.registersAt });
    if (check.held || check.ms === Infinity) return;
    const payload = { action: "completed", workflow_run: { head_branch: check.branch, head_sha: check.commit } };
    this.world.trigger({ on: "workflow_run", payload }, check.delay + check.ms);
  }
}
