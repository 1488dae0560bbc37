import type { Role } from "./agent.js";
import type { Abandoned, AgentCalled, Limited } from "./events.js";
import { trackFindings } from "./findings.js";
import { takePlan } from "./fold-split.js";
import type { Head } from "./head.js";
import {
  type Folds,
  initialHeadStatus,
  type Iteration,
  knownOfBase,
  MAX_REFUSED_HOSTS,
  needsPush,
  type Run,
} from "./run.js";

/** A new commit message is easy to write, so a worker that cannot mend the real cause must not keep a run going by rewording. */
const MAX_REWORDINGS = 2;

export const PHASE_FOLDS = {
  began(run, event, at) {
    const died = run.inFlight;
    if (event.afterDeath) run.deaths++;
    if (died) {
      run.deaths++;
      // The dead job's call was paid for, at a price that nobody recorded.
      if (died.agent) addCall(run, { agent: died.agent, iteration: event.iteration, ms: 0, usage: {} }, died.at, false);
    }
    run.inFlight = { phase: event.phase, agent: event.agent, at };
    run.baseAtFault = false;
    if (event.phase === "work")
      Object.assign(run, { needsWork: true, warning: event.warning, imagesLeftOut: event.leftOut });
  },

  worked(run, event, at) {
    const before = run.head;
    const iteration: Iteration = {
      number: event.iteration,
      worker: event.agent,
      status: event.status,
      summary: event.summary,
      problem: event.problem,
      claimsDone: event.claimsDone,
      notices: event.notices ?? [],
      head: event.head,
      message: event.message,
      reworded: event.reworded,
      squashed: event.squashed,
      planned: event.plan || event.badPlan ? true : undefined,
      reviews: [],
      ms: 0,
    };
    run.iterations.push(iteration);
    addCall(run, event, at, event.status !== "failed", "worker");
    finishPhase(run, event.ms);
    moveHead(run, event, at);
    run.notes = event.notes ?? run.notes;
    run.message = event.message ?? run.message;

    const { gatesKey, examination, red } = run.headStatus;
    const sameFiles = before.tree === event.head.tree;
    const stillRed = sameFiles && red?.commit === event.head.commit && !event.reworded;
    run.headStatus = initialHeadStatus();
    if (sameFiles) Object.assign(run.headStatus, { gatesKey, red: stillRed ? red : undefined });
    if (sameFiles && gatesKey) iteration.gates = run.iterations.findLast(({ gates }) => gates && !gates.failure)?.gates;
    // The reviewers judged these files, and only CI has anything to say about the new words.
    if (sameFiles && red && event.reworded) Object.assign(run.headStatus, { ships: red.ships, examination });
    run.needsWork = event.status !== "done" || event.refusal !== undefined || stillRed;

    if (event.refusal) run.feedback = { from: "refusal", refusal: event.refusal };
    else if (event.status === "blocked") run.feedback = { from: "blocked", problem: event.problem ?? "" };
    const isNewPlan = takePlan(run, event);
    if (event.status !== "done") return;

    for (const instruction of run.instructions) instruction.fresh = false;
    if (isNewPlan) return;
    const first = run.seen.get(event.head.tree);
    const rewordings = run.iterations.filter(({ reworded, head }) => reworded && head.tree === event.head.tree).length;
    if (first === undefined) run.seen.set(event.head.tree, event.iteration);
    else if (sameFiles && event.reworded && rewordings <= MAX_REWORDINGS) return;
    else if (event.plan || event.badPlan)
      iteration.repeats = event.plan ? "it wrote the same plan" : "it wrote no plan that can be used";
    else if (sameFiles) iteration.repeats = "it changed no file";
    else iteration.repeats = `it went back to the files of ${first === 0 ? "the start" : `iteration ${first}`}`;
  },

  refused(run, { refusal }) {
    run.headStatus = { ...initialHeadStatus(), red: run.headStatus.red };
    run.needsWork = true;
    run.feedback = { from: "refusal", refusal };
  },

  "hosts-refused"(run, { hosts }) {
    run.refusedHosts = [...run.refusedHosts, ...hosts].slice(-MAX_REFUSED_HOSTS);
  },

  gated(run, event) {
    finishPhase(run, event.ms);
    const { key, passed, failure } = event;
    if (event.onBase) run.onBase = { ...event.onBase, key };
    const failsOnBase = knownOfBase(run, key)?.failed.some(({ command }) => command === failure?.command);
    const iteration = run.iterations.at(-1);
    if (iteration) iteration.gates = { passed, failure, failsOnBase };
    if (failure) {
      run.needsWork = true;
      run.feedback = { from: "gate", failure, failsOnBase };
      run.headStatus.gatesKey = undefined;
      return;
    }
    run.headStatus.gatesKey = key;
    // If this tree has had all its reviews, the next worker needs what they said, not a failure that is mended.
    const record = run.reviews.get(run.head.tree)?.at(-1);
    if (record?.review.verdict === "REVISE") run.feedback = { from: "review", review: record.review };
    else if (run.feedback?.from !== "ci") run.feedback = undefined;
  },

  examined(run, { examination, ms }) {
    finishPhase(run, ms);
    run.headStatus.examination = examination;
    for (const trial of [examination.newTests, examination.oldTests]) if (trial) run.trials.set(trial.tree, trial);
    const iteration = run.iterations.at(-1);
    if (iteration) iteration.examination = examination;
  },

  reviewed(run, event, at) {
    addCall(run, event, at, true, "reviewer");
    finishPhase(run, event.ms);
    const { review, agent } = event;
    const record = { agent, iteration: event.iteration, commit: run.head.commit, review };
    run.reviews.set(run.head.tree, [...(run.reviews.get(run.head.tree) ?? []), record]);
    run.headStatus.noAnswers = [];

    const returned = trackFindings(run.findings, record);
    // The review of a split issue's whole is not of its last iteration, which wrote the plan.
    const iteration = run.storiesDone ? undefined : run.iterations.at(-1);
    iteration?.reviews.push(record);
    if (iteration && returned.length > 0) iteration.repeats ??= `${returned.join(", ")} came back after being fixed`;

    run.feedback = undefined;
    // A reviewer who is asked again, for a new comment, answers afresh.
    run.headStatus.ships = run.headStatus.ships.filter((other) => other !== agent);
    switch (review.verdict) {
      case "SHIP":
        run.headStatus.ships.push(agent);
        for (const key of event.commentKeys ?? []) run.commentsRead.set(key, "shipped");
        run.headStatus.threadsOpen = run.findings.some(({ line }) => line !== undefined);
        break;
      case "ASK":
        run.headStatus.question = review.question ?? review.summary;
        run.headStatus.askedWith = event.commentKeys;
        break;
      case "REVISE":
        run.needsWork = true;
        run.feedback = { from: "review", review };
    }
    // A SHIP on the pull request would pass for one of its change.
    if (run.pull && !run.plan) {
      const key = `review-${run.startedAt}-${run.calls.length}`;
      run.outbox.push({ kind: "review", key, record, base: run.head.base, examination: run.headStatus.examination });
    }
  },

  unanswered(run, event, at) {
    addCall(run, event, at, false, "reviewer");
    finishPhase(run, event.ms);
    run.headStatus.noAnswers.push(event.problem);
  },

  limited(run, event, at) {
    // A call that was turned away before it used anything is no call.
    if (event.usage.costUsd || event.usage.inputTokens) addCall(run, event, at, false, event.role);
    finishPhase(run, 0);
    keepUnfinished(run, event, at);
    run.limits.set(event.agent, { until: Date.parse(event.until), exact: event.exact, at });
  },

  abandoned(run, event, at) {
    const { agent, iteration = 0, ms = 0, usage = {} } = event;
    if (agent) addCall(run, { agent, iteration, ms, usage }, at, false);
    const deaths = run.deaths + (event.why === "cancelled" ? 1 : 0);
    finishPhase(run, 0);
    run.ms += ms;
    run.deaths = deaths;
    keepUnfinished(run, event, at);
  },
} satisfies Partial<Folds>;

/** The edits of a worker that was cut short are kept, and have earned nothing. */
function keepUnfinished(run: Run, event: Limited | Abandoned, at: number): void {
  if (event.head && event.head.tree !== run.head.tree) run.headStatus = initialHeadStatus();
  moveHead(run, event, at);
}

export function finishPhase(run: Run, ms: number): void {
  run.inFlight = undefined;
  run.deaths = 0;
  run.ms += ms;
  const iteration = run.iterations.at(-1);
  if (iteration) iteration.ms += ms;
}

export function moveHead(run: Run, { head, unpushed }: { head?: Head; unpushed?: boolean }, at: number): void {
  if (!head) return;
  if (run.branch && !unpushed && needsPush(run, head)) {
    Object.assign(run.branch, { tip: head.commit, pushedAt: at });
    run.pushedAfter = at;
  }
  run.head = head;
}

function addCall(run: Run, { agent, iteration, ms, usage }: AgentCalled, at: number, whole: boolean, by?: Role): void {
  const role = by ?? (run.inFlight?.phase === "review" ? "reviewer" : "worker");
  run.calls.push({ role, agent, iteration, at: at - ms, ms, usage, whole });
}
