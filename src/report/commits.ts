import type { Run } from "../loop/run.js";
import { capHead, oneLine } from "../text/cap.js";
import { defuseCommit } from "../text/outgoing.js";

const SUBJECT_CHARS = 72;
const TITLE_CHARS = 200;
const BODY_BYTES = 2_000;

export function iterationMessage(iteration: number, summary: string): string {
  const [first = ""] = description(summary).split("\n");
  return defuseCommit(oneLine(`Iteration ${iteration}${first && `: ${first}`}`, SUBJECT_CHARS));
}

/** The title of the pull request, and of the commit that it becomes. */
export function changeTitle(run: Run): string {
  // Every step of a standing task has the same task, so the worker's words tell them apart.
  const [step] = run.subject.kind === "increment" ? changeDescription(run).split("\n") : [];
  return defuseCommit(oneLine(step || run.task.title, step ? SUBJECT_CHARS : TITLE_CHARS)) || "Ralph's change";
}

/** What the change does, in the worker's latest words. Not yet defused. */
export function changeDescription(run: Run): string {
  const latest = run.iterations.findLast(({ status, summary }) => status === "done" && description(summary));
  return description(latest?.summary ?? "");
}

/** The commit that lands on the base. */
export function mergeMessage(run: Run): { title: string; body: string } {
  const count = run.iterations.length;
  const reviewers = run.standing.ships.join(" and ");
  const parts = [
    defuseCommit(changeDescription(run)),
    defuseCommit(`Made by Ralph in ${count} iteration${count === 1 ? "" : "s"}, and reviewed by ${reviewers}.`),
    run.subject.kind === "issue" && `Closes #${run.subject.number}`,
  ];
  return {
    title: `${changeTitle(run)}${run.pull ? ` (#${run.pull.number})` : ""}`,
    body: parts.filter(Boolean).join("\n\n"),
  };
}

/** A summary without its answers to findings, which mean nothing once the review is over. */
function description(summary: string): string {
  const answers = summary.search(/^[#* ]{0,6}answers[*:]{1,3}/im);
  return capHead((answers < 0 ? summary : summary.slice(0, answers)).trim(), BODY_BYTES);
}
