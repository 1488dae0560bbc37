/** The three steps that judge the head. Each has ../tree do the work, and records the result. */
import type { Gated } from "../../core/events.js";
import { forReviewer } from "../../core/holds.js";
import { knownOfBase, needsPush, submissionOf } from "../../core/run.js";
import type { Step } from "../../core/steps.js";
import { taskFile } from "../../content/prompts/task.js";
import type { RunContext } from "../run-context.js";
import { crossExamine, planExamination } from "../tree/examine.js";
import { runGates } from "../tree/gates.js";
import { reviewTree } from "../tree/review.js";
import { cutShort } from "./cut-short.js";
import { inPhase } from "./phase.js";
import { pushHead } from "./publish.js";

export async function gates(context: RunContext): Promise<void> {
  const { run, settings, journal } = context;
  const { head } = run;
  const iteration = run.iterations.length;
  const gated: Gated = { type: "gated", iteration, key: settings.gatesKey, ms: 0, passed: [] };
  if (settings.gates.length === 0 && !(await context.checkout.setupIsDue(head))) return journal.defer(gated);

  await inPhase(context, { phase: "gates", iteration }, async ({ signal, elapsed }) => {
    const known = knownOfBase(run, settings.gatesKey);
    const result = await runGates(context, { head, task: taskFile(run), known, signal });
    const payload = { ...gated, ...result, ms: elapsed() };
    // The push that moves the branch comes next.
    if (!result.failure && needsPush(run, head)) journal.defer(payload);
    else await journal.record(payload);
  });
}

export async function examine(context: RunContext): Promise<void> {
  const { run, journal } = context;
  const iteration = run.iterations.length;
  const plan = await planExamination(context, run.head);
  const { trees, weakened } = plan;
  if (trees.size === 0) return journal.defer({ type: "examined", iteration, ms: 0, examination: { weakened } });

  await inPhase(context, { phase: "examine", iteration }, async ({ signal, elapsed }) => {
    const examination = await crossExamine(context, plan, { known: run.trials, signal });
    journal.defer({ type: "examined", iteration, ms: elapsed(), examination });
  });
}

export async function review(context: RunContext, step: Step & { do: "review" }): Promise<void> {
  const { run, settings, ports, journal } = context;
  const { agent, budgetUsd } = step;
  const iteration = run.iterations.length;
  await ports.agents.prepare([agent]);
  const { conversation } = ports.inbox;
  const { comments: said = [], claims = [] } = (await conversation?.comments(run)) ?? {};
  // Only the push tells which claims are about lines that have changed since.
  if (claims.length > 0 && needsPush(run, run.head)) return pushHead(context);
  const comments = forReviewer(run, settings, said);
  const submission = { ...submissionOf(run), comments, claims };
  const keys = [...comments, ...claims].map(({ key }) => key);
  // What called for this review may have been resolved or deleted since the last look.
  if (step.forComments && keys.every((key) => run.commentsRead.has(key))) return;
  const commentKeys = keys.length > 0 ? keys : undefined;
  const images = (await conversation?.images(run))?.files;

  await inPhase(context, { phase: "review", iteration, agent: agent.id }, async ({ signal, elapsed }) => {
    const since = await lastReviewed(context, agent.id);
    const called = await reviewTree(context, { submission, images, agent, since, budgetUsd, signal });
    const { review, usage, problem = "The reviewer said nothing." } = called;
    const call = { iteration, agent: agent.id, ms: elapsed(), usage };
    const instead = cutShort(context, called, { role: "reviewer", ...call });
    if (instead) return journal.record(...instead);
    if (review) return journal.record({ type: "reviewed", ...call, review, commentKeys });
    await journal.record({ type: "unanswered", ...call, problem });
  });
}

/** The commit that this reviewer last saw, or else any other, unless it has been lost. */
async function lastReviewed({ run, ports }: RunContext, agent: string): Promise<string | undefined> {
  const reviews = run.iterations.flatMap(({ reviews }) => reviews);
  const last = reviews.findLast((record) => record.agent === agent) ?? reviews.at(-1);
  if (!last || !ports.pullRequests) return last?.commit;
  // What has changed since a force push of the base is what was purged from it, which may be a secret.
  const baseThen = run.iterations[last.iteration - 1]?.head.base ?? run.head.base;
  const usable =
    (await ports.pullRequests.holds(last.commit)) && (await ports.workspace.contains(run.head.base, baseThen));
  return usable ? last.commit : undefined;
}
