import type { Run } from "../loop/run.js";
import { capMiddle, oneLine } from "../text/cap.js";
import { fence, inlineCode } from "../text/markdown.js";
import { defuse } from "../text/outgoing.js";
import { changeDescription } from "./commits.js";
import { marker, MAX_BODY } from "./marker.js";
import { reasonText } from "./status.js";
import { reasonOf, stateOf } from "./story.js";

const BEGIN = marker("begin");
const END = marker("end");

/** Ralph's part of the pull request's description. */
export function pullText(run: Run): string {
  const reason = run.ending?.outcome === "merged" ? undefined : reasonOf(run);
  // Without an issue the status comment is on the pull request itself, and says the same.
  const stop = reason && run.subject.kind === "issue" && `### Ralph: ${stateOf(run)}\n\n${reasonText(reason)}`;
  const steer = "Steer with `/ralph revise`, `/ralph stop` or `/ralph resume`.";
  return [BEGIN, defuse(changeDescription(run)), `${origin(run)} ${steer}`, stop, END].filter(Boolean).join("\n\n");
}

/** The description with Ralph's part brought up to date. One that a person has taken over is left alone. */
export function withPullText(body: string, text: string): string {
  const [begin, end] = [body.indexOf(BEGIN), body.indexOf(END)];
  return begin < 0 || end < begin ? body : body.slice(0, begin) + text + body.slice(end + END.length);
}

export function patchText(patch: string): string {
  const lead =
    "The worker changed workflow files. Ralph never pushes those, because they would run with this repository's secrets. Read this patch, then apply it with `git apply`:";
  const whole = fence(patch, "diff");
  if (whole.length < MAX_BODY - 1_000) return `${lead}\n\n${whole}`;
  return `${lead}\n\n${fence(capMiddle(patch, 20_000), "diff")}\n\nIt is too long to show whole. All of it is in the run's journal, as \`withheld\`.`;
}

export function answerText(run: Run): string {
  const summary = run.iterations.at(-1)?.summary;
  const lead = `Dealt with as of ${run.head.commit}, which the reviewer has passed.`;
  return summary ? `${lead} The worker says:\n\n${defuse(capMiddle(summary, 2_000))}` : lead;
}

function origin({ subject, task }: Run): string {
  if (subject.kind === "issue") return `Closes #${subject.number}, where Ralph keeps its status comment.`;
  if (subject.kind === "story") return `A story of ${inlineCode(subject.plan)}.`;
  return `A step of the standing task ${inlineCode(oneLine(task.title, 100))}.`;
}
