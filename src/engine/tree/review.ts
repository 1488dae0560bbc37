import type { AgentSpec } from "../../core/agent.js";
import { readAnswer } from "../../core/answer.js";
import type { Review } from "../../core/events.js";
import type { Diff } from "../../core/head.js";
import { criteriaToMeet, type Submission } from "../../core/run.js";
import { judge } from "../../core/verdict.js";
import { reviewerPrompt } from "../../content/prompts/reviewer.js";
import { capHead, capMiddle } from "../../content/text/cap.js";
import { reviewerFiles } from "../../config/reviewer-files.js";
import type { Image } from "../ports.js";
import { callAgent, type Called } from "./call.js";
import type { TreeContext } from "./context.js";
import { writeForReviewer, readState, STATE } from "./state-files.js";

interface ReviewRequest {
  submission: Submission;
  images?: Image[];
  agent: AgentSpec;
  /** The commit that was last reviewed, so that the reviewer is shown what has changed since. */
  since?: string;
  budgetUsd?: number;
  signal: AbortSignal;
}

const DIFF_BYTES = 1_000_000;
const SUMMARY_BYTES = 128_000;
const ITEM_BYTES = 4_000;

/** One reviewer, under the base's instructions, on a tree that has passed its gates. With no `review`, it gave no verdict. */
export async function reviewTree(context: TreeContext, request: ReviewRequest): Promise<Called & { review?: Review }> {
  const { ports, settings, checkout } = context;
  const { submission, images = [], agent, since, budgetUsd, signal } = request;
  const { head, iteration } = submission;
  const diffFrom = (from: string): Promise<Diff> => maskedDiff(context, from, head.tree);

  await checkout.ensureSetup(head, "review", signal);
  await checkout.forReview(head, reviewerFiles(agent));
  const [diff, sinceLastReview] = await Promise.all([diffFrom(head.base), since ? diffFrom(since) : undefined]);
  await writeForReviewer(ports.workspace, submission, { diff: diff.text, images });
  const prompt = reviewerPrompt(submission, settings, {
    ...(await context.conventions.forPrompt(submission, "reviewer")),
    changes: await ports.workspace.changes(head.base, head.tree),
    diff,
    images,
    sinceLastReview,
  });
  const called = await callAgent(context, { role: "reviewer", spec: agent, iteration, prompt, budgetUsd, signal });

  const { written, unread } = await readState(ports, [STATE.result, STATE.feedback]);
  const answer = readAnswer({
    reply: called.reply,
    resultFile: written.get(STATE.result),
    feedbackFile: written.get(STATE.feedback),
  });
  if (unread.includes(STATE.result)) answer?.forms.push("unclear");
  // A REVISE always stands. Asking again after one would give the same tree another chance at a SHIP.
  const stands = answer && (called.status === "answered" || answer.forms.includes("REVISE"));
  if (!stands) return called;
  const review = judge(answer, {
    criteria: criteriaToMeet(submission),
    minScore: settings.minScore,
    bareShipStands: agent.name === "command" || agent.recipe !== undefined,
    known: submission.findings,
    similarity: context.similarity,
  });
  return { ...called, review: capped(review) };
}

export async function maskedDiff({ ports }: TreeContext, from: string, to: string): Promise<Diff> {
  const { text, trimmed } = await ports.workspace.diff(from, to, { maxBytes: DIFF_BYTES });
  return { text: ports.maskKnown(text), trimmed };
}

function capped({ summary, question, findings, criteria, ...verdict }: Review): Review {
  const cap = (text: string): string => capHead(text, ITEM_BYTES);
  return {
    ...verdict,
    question: question && cap(question),
    summary: capMiddle(summary, SUMMARY_BYTES),
    findings: findings.map((item) => ({ ...item, text: cap(item.text), path: item.path && cap(item.path) })),
    criteria: criteria.map((item) => ({ ...item, text: cap(item.text), evidence: cap(item.evidence) })),
  };
}
