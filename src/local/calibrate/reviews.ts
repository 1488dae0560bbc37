/** Shows each case to each reviewer, and pays for no verdict twice. */
import { oneLine } from "../../content/text/cap.js";
import { digest } from "../../content/text/digest.js";
import type { AgentSpec } from "../../core/agent.js";
import type { Opinion } from "../../core/calibration.js";
import { RULES_FILES } from "../../core/protected.js";
import type { Submission } from "../../core/run.js";
import { dollars, spent } from "../../core/spending.js";
import type { Called } from "../../engine/tree/call.js";
import { NoResultError } from "../../engine/tree/commands.js";
import { TreeContext } from "../../engine/tree/context.js";
import { reviewTree } from "../../engine/tree/review.js";
import { digestOfScripts, reviewersFiles } from "./own-files.js";
import type { SampleCase } from "./sample.js";
import { inScratchClone } from "./scratch-clone.js";
import type { CalibrationJob } from "./job.js";
import type { Store } from "./store.js";

/** One call that is to be made, or has been. */
export interface Review {
  sample: SampleCase;
  agent: AgentSpec;
  stored: ReturnType<Store["opinion"]>;
}

/** Every case gets the same, and it claims no more than the gates have shown. */
const SUMMARY = "I have done the task, and the checks pass.";
const MAX_FAILURES_IN_A_ROW = 3;
const ROUNDING = 1e-9;
const SUMMARY_CHARS = 2_000;
/** Another call would end in the same way. */
const LASTING: Called["status"][] = ["key-refused", "no-price", "rate-limited"];

/** Case by case, so that reviewers can be compared however early it stops. A verdict is known by all that led to it. */
export function reviewsOf(job: CalibrationJob, cases: SampleCase[]): Review[] {
  const { settings, store, seed } = job;
  const agents = settings.reviewers.map((agent) => ({
    agent,
    scripts: digestOfScripts(job, [agent.command ?? ""], [RULES_FILES.reviewer]),
  }));
  const shared = [
    seed,
    settings.gates,
    settings.setup,
    settings.crossExamine,
    settings.minScore,
    settings.reviewerRules,
  ];
  return cases.flatMap((sample) =>
    agents.map(({ agent, scripts }) => {
      const key = digest(JSON.stringify([shared, sample.commit.id, sample.tree, sample.task, agent, scripts]));
      return { sample, agent, stored: store.opinion(key) };
    }),
  );
}

export function isDone({ stored }: Review): boolean {
  return stored.read()?.verdict !== undefined;
}

/** Makes the calls that are left. Returns why it stopped early, unless that was a signal. */
export async function review(job: CalibrationJob, all: Review[]): Promise<string | undefined> {
  const { settings, output, signal } = job;
  const left = all.filter((one) => !isDone(one));
  const calls: (Pick<Opinion, "usage"> & { agent: AgentSpec })[] = [];
  const failures = new Map<AgentSpec, number>();
  const atLimit = `Stopped at max-cost (${dollars(settings.maxCost ?? 0)}).`;
  let stopped: string | undefined;

  for (const [index, one] of left.entries()) {
    const { agent, sample } = one;
    if (signal.aborted) break;
    if ((failures.get(agent) ?? 0) >= MAX_FAILURES_IN_A_ROW) continue;
    const budgetUsd = settings.maxCost && settings.maxCost - (spent(calls).costUsd ?? 0);
    if (
      budgetUsd !== undefined &&
      !isEnough(
        budgetUsd,
        calls.filter((call) => call.agent === agent),
      )
    )
      return atLimit;

    output.busy(`${agent.id} is reviewing…`);
    const { status, ...opinion } = await ask(job, one, budgetUsd);
    calls.push({ agent, usage: opinion.usage });
    const isCutShort = !opinion.verdict && (status === "aborted" || status === "over-budget");
    if (!isCutShort || opinion.usage.costUsd) keep(one, opinion);
    if (isCutShort) return status === "aborted" ? undefined : atLimit;

    // Which kind of case it was is not shown yet: without the sandbox, a reviewer could read the log.
    const { verdict, score, summary, usage } = opinion;
    const cost =
      usage.costUsd === undefined ? "" : ` (${dollars(usage.costUsd)}; ${dollars(spent(calls).costUsd ?? 0)} so far)`;
    const place = `[${all.length - left.length + index + 1}/${all.length}]`;
    output.tell(`${place} ${agent.id}: ${verdict ?? `no verdict. ${oneLine(summary, 200)}`}${cost}`);
    output.json({
      type: "review",
      reviewer: agent.id,
      commit: sample.commit.id,
      verdict: verdict ?? null,
      score,
      costUsd: usage.costUsd,
    });

    const inARow = verdict ? 0 : LASTING.includes(status) ? MAX_FAILURES_IN_A_ROW : (failures.get(agent) ?? 0) + 1;
    failures.set(agent, inARow);
    if (inARow < MAX_FAILURES_IN_A_ROW) continue;
    stopped = `${agent.id} gives no verdict, so it was asked no more: ${oneLine(summary, 300)}`;
  }
  return stopped;
}

/** An earlier call that gave no verdict was paid for too. */
function keep({ stored }: Review, opinion: Opinion): void {
  const earlier = stored.read();
  stored.write({ ...opinion, usage: { ...opinion.usage, costUsd: spent([opinion, earlier ?? []].flat()).costUsd } });
}

/** A review that the limit cuts short is paid for and tells nothing, so none starts with less than the usual cost. */
function isEnough(budgetUsd: number, earlier: Pick<Opinion, "usage">[]): boolean {
  const usual = (spent(earlier).costUsd ?? 0) / Math.max(earlier.length, 1);
  return budgetUsd > ROUNDING && budgetUsd + ROUNDING >= usual;
}

/** In a clone of its own, so that nothing built or fetched for another case is there. */
async function ask(
  job: CalibrationJob,
  { sample, agent }: Review,
  budgetUsd?: number,
): Promise<Opinion & Pick<Called, "status">> {
  const { trees, settings, signal } = job;
  const { commit, task, examination } = sample;
  const today = await reviewersFiles(job, agent);
  const [baseTree, tree] = [await trees.edit(commit.parent, today), await trees.edit(sample.tree, today)];
  const base =
    baseTree === (await trees.treeOf(commit.parent))
      ? commit.parent
      : await trees.commit(baseTree, [commit.parent], "Update the reviewer");

  try {
    return await inScratchClone(job, { parent: commit.parent, base, tree, party: "reviewer" }, async (clone) => {
      const { ports } = clone;
      await ports.agents.prepare([agent]);
      const submission: Submission = {
        ...{ subject: { kind: "local" }, task, instructions: [], findings: [], iteration: 1 },
        ...{ head: await clone.headOf(tree), examination, summary: SUMMARY, claimsDone: true },
      };
      const called = await reviewTree(new TreeContext(ports, settings), { submission, agent, budgetUsd, signal });
      const { review, status, usage, problem } = called;
      if (!review)
        return { status, usage, summary: problem ?? (signal.aborted ? "It was interrupted." : "It said nothing.") };
      const { verdict, score, overruled, question, findings } = review;
      const said = [question, review.summary, ...findings.filter(({ blocker }) => blocker).map(({ text }) => text)];
      return {
        status,
        usage,
        verdict,
        score,
        overruled,
        summary: oneLine([...new Set(said)].join(" "), SUMMARY_CHARS),
      };
    });
  } catch (error) {
    if (!(error instanceof NoResultError)) throw error;
    return { status: error.reason ? "error" : "aborted", usage: {}, summary: error.message };
  }
}
