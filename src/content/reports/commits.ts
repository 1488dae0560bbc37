import { COMMIT_AUTHOR } from "../../core/author.js";
import { revertMessage } from "../../core/broken-base-reasons.js";
import type { Broke } from "../../core/events.js";
import type { Assignment, Change, Progress, Run } from "../../core/run.js";
import { traitsOf } from "../../core/subjects.js";
import { capHead, oneLine } from "../text/cap.js";
import { defuseCommit } from "../text/outgoing.js";
import { plural } from "./figures.js";
import { latestSummary } from "./work-summary.js";

export interface CommitStyle {
  signOff?: boolean;
  /** The repository's owner, whose teams a commit could mention. */
  owner?: string;
  /** The pull request's title, if a person has edited it. */
  title?: string;
}

type Work = Assignment & Change & Progress;

const SUBJECT_CHARS = 72;
const TITLE_CHARS = 200;
const BODY_BYTES = 2_000;
const MADE_BY = "Made by Ralph in";
const TRAILER = /^(?:[\w-]+|BREAKING CHANGE): \S/;

/** The title of the pull request, and of the commit that it becomes. A person's wins, and then the worker's. */
export function changeTitle(run: Work, { owner, title }: CommitStyle = {}): string {
  if (title) return title;
  // Every step of a standing task has the same task, so the worker's words tell them apart.
  const [step] = traitsOf(run).standingTask ? latestSummary(run).description.split("\n") : [];
  const fallback = oneLine(step || run.task.title, step ? SUBJECT_CHARS : TITLE_CHARS);
  return defuseCommit(workersMessage(run).subject || fallback, owner) || "Ralph's change";
}

/** A commit on the branch. The worker's subject stands even under a person's title, or it could not answer a linter. */
export function commitMessage(run: Work, style: CommitStyle): string {
  const { subject, body } = workersMessage(run);
  const title = changeTitle(run, subject ? { owner: style.owner } : style);
  return `${title}\n\n${withTrailers(bodyAfter(title, body, style), [], style)}`.trimEnd();
}

/** The commit that lands on the base. */
export function mergeMessage(run: Work, style: CommitStyle = {}): { title: string; body: string } {
  const reviewers = run.headStatus.ships.join(" and ");
  const { issue, reverts } = traitsOf(run);
  const made = `${MADE_BY} ${plural(run.iterations.length, "iteration")}, and reviewed by ${reviewers}.`;
  const own = reverts ? [] : [defuseCommit(made), ...(issue === undefined ? [] : [`Closes #${issue}`])];
  const words = run.message ? workersMessage(run).body : capHead(latestSummary(run).description, BODY_BYTES);
  return {
    title: `${changeTitle(run, style)}${run.pull ? ` (#${run.pull.number})` : ""}`,
    body: withTrailers(defuseCommit(words, style.owner), own, style),
  };
}

/**
 * A job may have died before it heard of its merge, and a queue merges while no job is there. A person who merges gets
 * GitHub's message, not Ralph's.
 */
export function isRalphsMerge({ ending, headStatus }: Run, message: string): boolean {
  const saysSo = message.split("\n").some((line) => line.startsWith(MADE_BY));
  return Boolean(ending?.merge?.byRalph || headStatus.queued) || saysSo;
}

export function revertCommitMessage(broke: Broke, style: CommitStyle): string {
  const [subject = "", ...body] = defuseCommit(revertMessage(broke), style.owner).split("\n\n");
  return `${subject}\n\n${withTrailers(body.join("\n\n"), [], style)}`;
}

/** In git's own words, which commit linters know to pass over. */
export function mergingMessage({ branch }: Change, from: string, style: CommitStyle): string {
  return `Merge branch '${from}' into ${branch?.name}\n\n${withTrailers("", [], style)}`.trimEnd();
}

export function afreshMessage(branch: string, base: string, style: CommitStyle): string {
  return `Merge branch '${base}' into ${branch}\n\n${withTrailers("Start afresh from the base.", [], style)}`;
}

/** A keyword that ends the subject could pair with a number that begins the body. */
function bodyAfter(subject: string, body: string, { owner }: CommitStyle): string {
  return defuseCommit(`> ${subject}\n${body}`, owner).split("\n").slice(1).join("\n");
}

function workersMessage({ message = "" }: Change): { subject: string; body: string } {
  const [subject = "", ...rest] = message.replace(/^```\w*\n([^]*)\n```$/, "$1").split("\n");
  const body = rest.join("\n").replace(/^\s*\n/, "");
  return { subject: oneLine(subject, TITLE_CHARS), body: body.trimEnd() };
}

/** Git reads trailers only in the last paragraph, so Ralph's own paragraphs go before the worker's trailers. */
function withTrailers(body: string, own: string[], { signOff }: CommitStyle): string {
  const paragraphs = body.trimEnd().split(/\n\s*\n/);
  const last = paragraphs.at(-1)?.split("\n") ?? [];
  const trailers = TRAILER.test(last[0] ?? "") ? [paragraphs.pop()] : [];
  const signature = signOff && `Signed-off-by: ${COMMIT_AUTHOR.name} <${COMMIT_AUTHOR.email}>`;
  const together = last.every((line) => TRAILER.test(line) && !line.startsWith("BREAKING CHANGE"));
  const ending = [...trailers, signature].filter(Boolean).join(together ? "\n" : "\n\n");
  return [...paragraphs, ...own, ending].filter(Boolean).join("\n\n");
}
