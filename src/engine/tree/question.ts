import type { AgentSpec } from "../../core/agent.js";
import type { Head } from "../../core/head.js";
import { type Question, questionPrompt } from "../../content/prompts/question.js";
import { reviewerFiles } from "../../config/reviewer-files.js";
import type { Image } from "../ports.js";
import { callAgent, type Called } from "./call.js";
import type { TreeContext } from "./context.js";
import { maskedDiff } from "./review.js";
import { readState, STATE, writeForReviewer } from "./state-files.js";

interface QuestionRequest {
  question: Question;
  head: Head;
  images: Image[];
  agent: AgentSpec;
  signal: AbortSignal;
}

/** One call of a reviewer that only reads, so neither `setup` nor a gate runs. */
export async function answerQuestion(context: TreeContext, request: QuestionRequest): Promise<Called> {
  const { ports, settings, checkout, conventions } = context;
  const { question, head, images, agent: spec, signal } = request;
  await checkout.forReview(head, reviewerFiles(spec));
  const diff = await maskedDiff(context, head.base, head.tree);
  await writeForReviewer(
    ports.workspace,
    { ...question, head, findings: [], iteration: 0 },
    { diff: diff.text, images },
  );
  const prompt = questionPrompt(question, {
    ...(await conventions.forPrompt({ ...question, head }, "reviewer")),
    diff,
    images,
  });
  const budgetUsd = settings.maxCost;
  const called = await callAgent(context, { role: "reviewer", spec, iteration: 0, prompt, budgetUsd, signal });
  // A script or a recipe may have its say in this file, as it does in a review.
  const { written } = await readState(ports, [STATE.feedback]);
  return { ...called, reply: called.reply.trim() || (written.get(STATE.feedback)?.trim() ?? "") };
}
