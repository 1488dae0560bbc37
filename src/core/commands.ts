import type { Heard } from "./events.js";
import type { Command, People, PullFacts } from "./observations.js";
import { failedIn } from "./persons-pull.js";
import { approves } from "./plan.js";
import { stops } from "./reasons.js";
import { replies } from "./replies.js";
import type { Rules } from "./rules.js";
import type { Run } from "./run.js";
import { OUT_OF_TRIES, PARENT_STOPPED, splits } from "./split-reasons.js";
import { end, endMerged, look, type Step } from "./steps.js";
import { traitsOf } from "./subjects.js";

/** What to do about the oldest command that the run has not heard. */
export function applyCommand(run: Run, people: People, pull?: PullFacts): Step | undefined {
  const mayRestart = !isStopped(run) && !(run.needsLabel && people.issue?.labelled === false);
  const command = people.commands.find(({ id, implied }) => !run.heard.has(id) && (mayRestart || !implied));
  if (!command) return undefined;
  if (command.name === "label" && finishedPull(run, people) && people.issue?.open && people.issue.labelled) {
    return { do: "start-afresh", label: command };
  }

  let { effect, reply } = effectOf(command, run, people);
  if (reply === replies.reviseWhat && !traitsOf(run).ownsChange) {
    // On a person's pull request, a new push or red CI is reason enough.
    if (!pull) return look("pull");
    if (people.tip !== run.head.commit || failedIn(pull).length > 0) [effect, reply] = ["renew", undefined];
  }
  const { id, by, at, on, thread, words, threads, task, requestedChanges } = command;
  const payload: Heard = { type: "heard", id, by, givenAt: at, effect, parent: command.parent };
  if (effect === "renew" || effect === "steer") {
    Object.assign(payload, { words, threads, task, requestedChanges, labelled: people.issue?.labelled });
    if (command.name === "plan") payload.plan = "wanted";
    if (approves(command, run, people)) payload.plan = "approved";
    if (traitsOf(run).mayPlan) payload.stories = command.stories;
  }
  if (reply && on !== undefined && command.name !== "label" && !command.implied)
    payload.reply = { on, thread, text: reply };
  return { do: "record", payload };
}

/** Ends a run that a person has stopped, closed, merged or taken the label off. */
export function endIfStopped(run: Run, rules: Rules, people: People): Step | undefined {
  if (people.pull === "merged") return endMerged(run, people.mergeCommit);
  if (run.stoppedBy !== undefined) return end("stopped", stops.told(run.stoppedBy, rules));
  if (people.pull === "closed") return end("stopped", stops.pullClosed(run));
  if (people.issue && !people.issue.open) return end("stopped", stops.issueClosed(rules));
  if (people.parentStopped) return end("stopped", splits.parentStopped(traitsOf(run).parent ?? 0));
  if (people.issue && run.needsLabel && !people.issue.labelled) return end("stopped", stops.unlabelled(rules));
  return undefined;
}

/** Whether what people have done should end the phase in flight. */
export function interrupts(run: Run, rules: Rules, people: People): boolean {
  const told = people.commands.some(({ id, name }) => name === "stop" && !run.heard.has(id));
  return told || endIfStopped(run, rules, people) !== undefined;
}

function effectOf(command: Command, run: Run, people: People): { effect: Heard["effect"]; reply?: string } {
  if (command.name === "help") return { effect: "none", reply: replies.help };
  if (command.name === "unknown") return { effect: "none", reply: replies.unknown };
  // A story may still be on its way to a merge when its parent has ended.
  const hasStoryLeft = !isStopped(run) && run.storyStates.some(({ status }) => status !== "done");
  // And a story that has ended may go on when its parent is resumed.
  const { outcome = "merged", reason } = run.ending ?? {};
  const followsParent =
    traitsOf(run).parent !== undefined && (OUT_OF_TRIES.includes(outcome) || reason?.code === PARENT_STOPPED);
  if (command.name === "stop" && run.ending?.merge) return { effect: "stop", reply: replies.notReverting };
  if (command.name === "stop") {
    if (!run.ending || hasStoryLeft || followsParent) return { effect: "stop" };
    // A request for changes would start it again.
    const mayRestart = people.pull === "open" && traitsOf(run).ownsChange && !traitsOf(run).reverts && !isStopped(run);
    return mayRestart
      ? { effect: "stop", reply: replies.notRestarting }
      : { effect: "none", reply: replies.notRunning };
  }

  const finished = finishedPull(run, people);
  if (finished) return { effect: "none", reply: replies[finished] };
  if (people.issue && !people.issue.open) return { effect: "none", reply: replies.issueClosed };
  if (command.name === "label" && !people.issue?.labelled) return { effect: "none" };

  if (traitsOf(run).reverts && (command.name === "plan" || command.name === "revise"))
    return command.implied ? { effect: "none" } : { effect: run.ending ? "none" : "stop", reply: replies.onlyReverts };
  if (command.name === "plan" && !traitsOf(run).mayPlan) return { effect: "none", reply: replies.planWhat };
  if (command.name === "plan" && run.stories.length > 0) return { effect: "none", reply: replies.alreadySplit };
  // Under an earlier release, a request for changes waited for someone to type the command.
  if (command.implied && Date.parse(command.at) < (run.reviewsTakenAt ?? 0)) return { effect: "none" };
  const nothingSaid = !command.words && !command.threads?.length;
  if (command.name === "revise" && nothingSaid && !run.needsWork) return { effect: "none", reply: replies.reviseWhat };
  // `ralph steer` adds to a run that is going. It is no new grant of iterations or money.
  return { effect: command.name === "revise" && traitsOf(run).inTerminal && !run.ending ? "steer" : "renew" };
}

/** Someone who stopped Ralph may have taken the work over, so a request for changes waits until a command undoes that. */
export function isStopped({ stoppedBy, ending }: Run): boolean {
  return stoppedBy !== undefined || ending?.outcome === "stopped";
}

/** Keeps the journal, and so the status comment, true about what no agent is shown. */
export function noteUnread({ unread: known }: Run, { unread }: People): Step | undefined {
  const same = !unread || (unread.followUps === known.followUps && unread.bots.join() === known.bots.join());
  return same ? undefined : { do: "record", payload: { type: "unread", ...unread } };
}

function finishedPull(run: Run, people: People): "merged" | "closed" | undefined {
  // A revert that a person has merged goes on, to the second try.
  if (run.ending?.outcome === "merged" || people.pull === "merged") return traitsOf(run).reverts ? undefined : "merged";
  return people.pull === "closed" ? "closed" : undefined;
}
