import type { Worked } from "../../core/events.js";
import { planningOf } from "../../core/plan.js";
import { stops } from "../../core/reasons.js";
import { WILL_BE_UNSIGNED } from "../../core/shipped.js";
import type { Step } from "../../core/steps.js";
import { traitsOf } from "../../core/subjects.js";
import { workerPrompt } from "../../content/prompts/worker.js";
import { commitMessage } from "../../content/reports/commits.js";
import { readProposal } from "../../content/tasks/plans/proposal.js";
import { signalOf } from "../../content/tasks/signals.js";
import { capHead, capMiddle } from "../../content/text/cap.js";
import { plain } from "../../content/text/triggers.js";
import { warn } from "../mask.js";
import type { Capture } from "../ports.js";
import type { RunContext } from "../run-context.js";
import { callAgent } from "../tree/call.js";
import { writeForWorker, readState, STATE } from "../tree/state-files.js";
import { cutShort } from "./cut-short.js";
import { inPhase } from "./phase.js";
import { publish } from "./publish.js";
import { secretHider } from "./refused.js";
import { endOrPark } from "./end-or-park.js";
import { publishWork } from "./reword.js";

const SUMMARY_BYTES = 16_000;
const PROBLEM_BYTES = 8_000;
const MESSAGE_BYTES = 8_000;
const NOTES_BYTES = 128_000;
const NO_TOTAL =
  "`split` is `auto` and no `max-total-cost` is set, so nothing limits what a plan's stories cost together.";
const WRITTEN = [STATE.summary, STATE.message, STATE.complete, STATE.notes, STATE.blocked];

/** One worker, then a snapshot of whatever it left, pushed together with the event. */
export async function work(context: RunContext, { agent, iteration, budgetUsd }: Step & { do: "work" }): Promise<void> {
  const { run, settings, ports, checkout } = context;
  const { workspace } = ports;
  // The reviewers and the token too: what is missing must show before the worker is paid.
  await ports.agents.prepare([...settings.workers, ...settings.reviewers]);
  const merges = settings.merge !== "none" && traitsOf(run).ownsChange;
  await ports.pullRequests?.requireAccess(run, { toCi: merges });
  const clash = run.branch && !run.branch.tip && (await context.pullRequests.clashWith(run.branch.name));
  if (clash)
    return context.journal.record({ type: "ended", outcome: "failed", reason: stops.nameClash(clash, settings) });
  const planning = planningOf(run, settings);
  const unsigned = merges && (await ports.pullRequests?.lacksSigningKey(run));
  const unlimited = planning && run.branch && settings.split === "auto" && settings.maxTotalCost === undefined;
  const warning = [unsigned && WILL_BE_UNSIGNED, unlimited && NO_TOTAL].filter(Boolean).join(" ") || undefined;
  if (warning && !run.warning) warn(ports, warning);

  const { files: images = [], leftOut = [] } = (await ports.inbox.conversation?.images(run)) ?? {};
  const began = { iteration, agent: agent.id, warning, leftOut: leftOut.length > 0 ? leftOut : undefined };
  await inPhase(context, { phase: "work", ...began }, async ({ signal, elapsed }) => {
    await checkout.ensureSetup(run.head, "work", signal);
    await checkout.show(run.head);
    await writeForWorker(workspace, run, { iteration, images });
    const prompt = workerPrompt(run, settings, { ...(await context.conventions.forPrompt(run, "worker")), images });
    const called = await callAgent(context, { role: "worker", spec: agent, iteration, prompt, budgetUsd, signal });
    // A worker that takes out a refused secret tends to say which one it was.
    const hide = await secretHider(
      context,
      run.head,
      run.feedback?.from === "refusal" ? run.feedback.refusal.message : "",
    );
    const { usage } = called;
    const reply = hide(called.reply);
    const call = { iteration, agent: agent.id, ms: elapsed(), usage };
    const instead = cutShort(context, called, { role: "worker", ...call });

    const { written, unread } = await readState(ports, planning ? [...WRITTEN, STATE.plan] : WRITTEN);
    const isPlan = planning === "wanted" || written.has(STATE.plan) || unread.includes(STATE.plan);
    if (isPlan) for (const name of [STATE.message, STATE.complete]) written.delete(name);
    for (const [name, text] of written) written.set(name, hide(text));
    const summary = capMiddle((written.get(STATE.summary)?.trim() || reply).trim(), SUMMARY_BYTES);
    const message = capHead(plain(written.get(STATE.message) ?? "").trim(), MESSAGE_BYTES) || run.message;
    const worded = { ...run, message };
    const captured = await workspace.capture(run.head, commitMessage(worded, context.commitStyle));
    const { head, refusal, notices }: Capture = isPlan ? { head: run.head, notices: [] } : captured;
    if (isPlan) await checkout.show(run.head);
    if (instead) {
      const [payload, ending] = instead;
      await publish(context, { ...payload, head });
      return ending && !run.ending ? endOrPark(context, ending) : undefined;
    }

    const said = called.problem === undefined ? signalOf(reply) : undefined;
    const blocked = written.get(STATE.blocked) ?? (said === "blocked" ? reply : undefined);
    const status = blocked !== undefined ? "blocked" : called.problem === undefined ? "done" : "failed";
    const notes = written.get(STATE.notes);
    const payload: Worked = {
      type: "worked",
      ...call,
      status,
      ...(isPlan && status === "done" && readProposal(written.get(STATE.plan))),
      summary,
      problem:
        blocked === undefined
          ? called.problem && hide(called.problem)
          : capMiddle(blocked.trim() || summary, PROBLEM_BYTES),
      notes: notes === undefined || notes === run.notes ? undefined : capMiddle(notes, NOTES_BYTES),
      claimsDone: written.has(STATE.complete) || said === "complete",
      message: message === run.message ? undefined : message,
      head,
      refusal,
      notices: notices.length > 0 ? notices : undefined,
    };
    await (isPlan ? context.journal.record(payload) : publishWork(context, payload, worded));
  });
}
