import { type Assignment, type Run, type Submission, submissionOf } from "../../core/run.js";
import { claimsText, commentsText } from "../../content/prompts/comments.js";
import { feedbackText } from "../../content/prompts/feedback.js";
import { taskFile } from "../../content/prompts/task.js";
import { PLAN_FILE } from "../../content/tasks/plans/proposal.js";
import { warn } from "../mask.js";
import type { Image, StateFiles, TreePorts } from "../ports.js";

export const STATE = {
  task: "task.md",
  iteration: "iteration.txt",
  feedback: "review-feedback.txt",
  summary: "work-summary.txt",
  complete: "work-complete.txt",
  message: "commit-message.txt",
  notes: "notes.md",
  blocked: "RALPH-BLOCKED.md",
  plan: PLAN_FILE,
  result: "review-result.txt",
  diff: "changes.diff",
  comments: "comments.md",
  claims: "bot-comments.md",
  done: ".ralph-complete",
} as const;

type Files = Record<string, string | Uint8Array | undefined>;

export function writeForWorker(
  workspace: StateFiles,
  run: Run,
  { iteration, images }: { iteration: number; images: Image[] },
): Promise<void> {
  return write(workspace, run, iteration, {
    ...imageFiles(images),
    [STATE.feedback]: feedbackText(run),
    [STATE.notes]: run.notes,
    [STATE.message]: run.message && `${run.message}\n`,
  });
}

/** No verdict file and no feedback file: whatever is there afterwards, the reviewer wrote. */
export function writeForReviewer(
  workspace: StateFiles,
  submission: Submission,
  { diff, images }: { diff: string; images: Image[] },
): Promise<void> {
  return write(workspace, submission, submission.iteration, {
    ...imageFiles(images),
    ...workersWords(submission),
    [STATE.diff]: diff,
    [STATE.comments]: commentsText(submission),
    [STATE.claims]: claimsText(submission),
  });
}

/** Scripts read the state folder after a run in a terminal, so it is left telling the truth. */
export function writeEnding(ports: TreePorts, run: Run): Promise<void> {
  const last = run.iterations.at(-1);
  const verdict = last?.reviews.at(-1)?.review.verdict;
  const shipped = run.ending?.outcome === "shipped";
  return write(ports.workspace, run, run.iterations.length, {
    ...workersWords(submissionOf(run)),
    [STATE.notes]: run.notes,
    [STATE.feedback]: shipped ? undefined : feedbackText(run),
    [STATE.result]: verdict && `${verdict}\n`,
    [STATE.blocked]: last?.status === "blocked" ? `${last.problem}\n` : undefined,
    [STATE.done]: shipped ? `COMPLETE: ${new Date(ports.clock.now()).toISOString()}\n` : undefined,
  });
}

/** The masked text of the files that an agent left, and the names of those that may not be read. */
export async function readState(
  ports: TreePorts,
  names: string[],
): Promise<{ written: Map<string, string>; unread: string[] }> {
  const state = { written: new Map<string, string>(), unread: [] as string[] };
  for (const name of names) {
    const file = await ports.workspace.readState(name);
    if (!file) continue;
    if ("text" in file) state.written.set(name, ports.mask(file.text));
    else {
      state.unread.push(name);
      warn(ports, `${name} was not read: ${file.unreadable}`);
    }
  }
  return state;
}

function imageFiles(images: Image[]): Files {
  return Object.fromEntries(images.map(({ name, bytes }) => [name, bytes]));
}

function workersWords({ summary, message, claimsDone }: Submission): Files {
  return {
    [STATE.summary]: summary && `${summary}\n`,
    [STATE.message]: message && `${message}\n`,
    [STATE.complete]: claimsDone ? "done\n" : undefined,
  };
}

function write(workspace: StateFiles, run: Assignment, iteration: number, files: Files): Promise<void> {
  const all = Object.entries<Files[string]>({
    [STATE.task]: taskFile(run),
    [STATE.iteration]: `${iteration}\n`,
    ...files,
  });
  return workspace.writeState(
    Object.fromEntries(all.filter((file): file is [string, string | Uint8Array] => Boolean(file[1]))),
  );
}
