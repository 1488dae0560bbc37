import { beforeCommands } from "./after-merge.js";
import { applyCommand, endIfStopped, noteUnread } from "./commands.js";
import { iterate } from "./iterate.js";
import { land } from "./land.js";
import { dequeueBefore } from "./merge-queue.js";
import type { Observations } from "./observations.js";
import { advanceParent } from "./parent.js";
import { endIfTakenBack } from "./persons-pull.js";
import { afterPlanShips } from "./plan.js";
import { isFitForCi, needsPull } from "./pushing.js";
import { stops } from "./reasons.js";
import { advanceRevert } from "./revert.js";
import type { Rules } from "./rules.js";
import { needsPush, type Run } from "./run.js";
import { end, look, type Step } from "./steps.js";
import { traitsOf } from "./subjects.js";
import { MAX_WAIT_MS } from "./waits.js";

const MAX_DEATHS = 3;

/** The one decision: what a run does next. It has no I/O and no clock, and asks for what it needs to see. */
export function next(run: Run, rules: Rules, seen: Observations): Step {
  const { people } = seen;
  if (!people) return look("people");

  const [post] = run.outbox;
  const step = beforeCommands(run) ?? applyCommand(run, people, seen.pull) ?? (post && { do: "post", post });
  if (step) return step;
  if (run.ending) return { do: "rest" };
  const unread = noteUnread(run, people);
  if (unread) return unread;
  const wanted = endIfStopped(run, rules, people) ?? boundWaiting(advance(run, rules, seen), run, rules, seen);
  return dequeueBefore(wanted, run, seen) ?? unlessParked(wanted, run);
}

function advance(run: Run, rules: Rules, seen: Observations): Step {
  // Decisions are made between steps, so a phase that is still in flight belongs to a job that died.
  if (run.deaths + (run.inFlight ? 1 : 0) >= MAX_DEATHS) return end("failed", stops.deaths(rules));
  const instead = endIfTakenBack(run, seen) ?? advanceParent(run, rules, seen);
  if (instead) return instead;
  if (run.branch) {
    if (seen.people?.tip !== run.branch.tip) return { do: "sync" };
    if (needsPush(run, run.head) && isFitForCi(run, rules)) {
      // These move the branch as they begin, which saves a push.
      const step = run.pull && !traitsOf(run).reverts ? iterate(run, rules, seen) : undefined;
      return step?.do === "examine" || step?.do === "review" ? step : { do: "push" };
    }
    if (needsPull(run)) return { do: "open-pull" };
  }
  if (traitsOf(run).reverts) return advanceRevert(run, rules, seen);
  return iterate(run, rules, seen) ?? afterPlanShips(run, rules) ?? land(run, rules, seen);
}

/** Only a wait for a person has no end, and one for stories, each of which has an end of its own. */
function boundWaiting(step: Step, run: Run, rules: Rules, { now }: Observations): Step {
  if (step.do !== "record" || step.payload.type !== "parked") return step;
  const { on, reason } = step.payload;
  const expired =
    on !== "person" &&
    reason.code !== "stories-open" &&
    run.waitingSince !== undefined &&
    now - run.waitingSince >= MAX_WAIT_MS;
  if (expired) return end("failed", stops.expired(reason, rules));
  return step;
}

/** A wait is recorded once, however many jobs find it unchanged. */
function unlessParked(step: Step, run: Run): Step {
  if (step.do !== "record" || step.payload.type !== "parked") return step;
  const { reason } = step.payload;
  const { code, why, link } = run.parked?.reason ?? {};
  return code === reason.code && why === reason.why && link === reason.link ? { do: "rest" } : step;
}
