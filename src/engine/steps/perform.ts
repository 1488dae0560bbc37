import type { Observations } from "../../core/observations.js";
import { isPhase, type LookStep, needsHistory, type Step } from "../../core/steps.js";
import { forget } from "../observe.js";
import type { RunContext } from "../run-context.js";
import { writeEnding } from "../tree/state-files.js";
import { sync, tick, tryBase, updateBranch } from "./branch.js";
import { lacksCommits } from "./commits.js";
import { enqueue, lockMerges, merge, post, readFailures, rerun, wait } from "./landing.js";
import { pushHead, recordStart } from "./publish.js";
import { rebase } from "./rebase.js";
import { endOrPark, openPull } from "./end-or-park.js";
import { examine, gates, review } from "./review.js";
import { work } from "./work.js";

/** Does one step and records what came of it. */
export async function perform(context: RunContext, step: Exclude<Step, LookStep | { do: "rest" }>): Promise<void> {
  const { run, seen, journal } = context;
  if (run.branch && needsHistory(step)) await context.pullRequests.fetchHistory();
  const needsHead = run.branch && (isPhase(step) || step.do === "push");
  if (needsHead && (await lacksCommits(context))) return perform(context, { do: "sync" });
  switch (step.do) {
    case "record":
      if (step.payload.type === "parked" || step.payload.type === "ended")
        await endOrPark(context, step.payload, { canWait: true });
      else await journal.record(step.payload);
      if (step.payload.type === "ended" && !run.branch) await writeEnding(context.ports, run);
      // Nothing is opened for an issue that was stopped meanwhile.
      if (step.payload.type === "split") forget(seen, "people");
      if (step.payload.type === "heard" && step.payload.effect === "renew") startLandingOver(seen);
      return;
    case "start-afresh":
      await context.checkout.startOver();
      await recordStart(context, await context.pullRequests.startAfresh(step.label));
      return startLandingOver(seen);
    case "post":
      return post(context, step.post);
    case "sync":
      await sync(context);
      return startLandingOver(seen);
    case "push":
      return pushHead(context);
    case "update-branch":
      await updateBranch(context, step.baseTip);
      return startLandingOver(seen);
    case "rebase":
      await rebase(context, step.baseTip);
      return startLandingOver(seen);

    case "work":
      await work(context, step);
      return startLandingOver(seen);
    case "open-pull":
      await openPull(context);
      return forget(seen, "people");
    case "gates":
      await gates(context);
      // On GitHub a look costs requests, and the poll will come. In a terminal a steer is for the very next iteration.
      return context.ports.pullRequests ? undefined : forget(seen, "people");
    case "examine":
      return examine(context);
    case "review":
      await review(context, step);
      return startLandingOver(seen);

    case "open-stories":
      await journal.record({ type: "stories-opened", numbers: await context.stories.ensureOpened(run) });
      return startLandingOver(seen);
    case "take-base":
      return journal.record({
        type: "stories-done",
        head: await context.ports.workspace.headAt(step.baseTip, step.baseTip),
      });

    case "tick":
      await tick(context);
      return startLandingOver(seen);
    case "set-ready":
      await context.pullRequests.ensureReady(run, step.ready);
      forget(seen, "pull");
      return journal.record({ type: "readied", ready: step.ready });
    case "wait":
      return wait(context, step);
    case "rerun":
      return rerun(context, step.checks);
    case "read-failures":
      return readFailures(context, step);
    case "lock":
      return lockMerges(context);
    case "try-base":
      await tryBase(context, step.push);
      seen.landing.baseTries++;
      if (step.push) seen.landing.since = undefined;
      return forget(seen, "people", "pull", "base", "protectedPaths");
    case "merge":
      return merge(context, step.method);
    case "enqueue":
      return enqueue(context, step);
  }
}

/** The head or what a person asks for has changed, so nothing that was seen before still holds. */
function startLandingOver(seen: Observations): void {
  seen.landing = { baseTries: 0, refusals: [] };
  forget(seen, "people", "pull", "base", "protectedPaths", "stories");
}
