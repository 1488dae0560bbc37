// A repository whose CI also runs on the base, where it fails for a file that passes on a pull request.
import { expect } from "@jest/globals";
import { write } from "./scripts.js";

export const RERUN = "POST /actions/runs/{id}/rerun-failed-jobs";
export const LOG = "the migration cannot be applied";
export const BAD = write({ "a.txt": "breaks\n" });
export const GOOD = write({ "a.txt": "sound\n" });

export const failsOnBase = ({ files, event }) => event !== "push" || !Object.values(files).includes("breaks\n") || LOG;

/** Gives `setUp` as `useRepository` does. The base starts green, and the token may re-run CI. */
export const withBaseCi =
  (setUp) =>
  async ({ workflows = [{ command: failsOnBase }], inputs, permissions = { actions: "write" }, ...options } = {}) => {
    const onBase = workflows.map((workflow) => ({ onBasePush: true, ...workflow }));
    const repo = await setUp({ worker: [BAD, GOOD], workflows: onBase, ...options });
    const { github, maintainer } = repo;
    const own = { "github-token": github.personalToken("admin", permissions), ...inputs };
    const idle = async (job) => (await github.ciIdle(), job);
    const run = async (event, more) => idle(await repo.run(event, { inputs: { ...own, ...more } }));
    const push = async (files) => idle(await maintainer.push("main", files));
    await push({ "b.txt": "green\n" });
    return {
      ...repo,
      ...{ run, push },
      start: (event) => repo.start(event, { inputs: own }),
      sweep: (more) => run(github.scheduleEvent(), more),
      /** Merges the labelled issue, and has its failure on the base run again. */
      async breakBase() {
        expect((await run()).outputs.outcome).toBe("merged");
        await run(github.scheduleEvent());
      },
      mentions: (number = 1) => github.issue(number).comments.filter(({ body }) => body.includes("@maintainer")),
    };
  };
