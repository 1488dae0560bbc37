/** What the reviewer makes of a question or of a person's pull request. Nothing here writes to GitHub. */
import type { AgentSpec } from "../core/agent.js";
import type { Reason, Review, Task } from "../core/events.js";
import { fold } from "../core/fold.js";
import type { Head } from "../core/head.js";
import { replies } from "../core/replies.js";
import type { Assignment, Call, Run, Verdict } from "../core/run.js";
import { taskFile } from "../content/prompts/task.js";
import { gateVerdict, opinionLead, questionAnswer } from "../content/reports/questions.js";
import { statusText } from "../content/reports/status.js";
import { maskTexts } from "../engine/mask.js";
import type { Called } from "../engine/tree/call.js";
import { TreeContext } from "../engine/tree/context.js";
import { crossExamine, planExamination } from "../engine/tree/examine.js";
import { runGates } from "../engine/tree/gates.js";
import { answerQuestion } from "../engine/tree/question.js";
import { reviewTree } from "../engine/tree/review.js";
import type { Job } from "./job.js";
import type { GivenCommand, Issue, PullRequest } from "./ports.js";
import { noAnswer } from "./reasons.js";
import { descriptionOf, requireBranch } from "./start.js";
import { branchTarget, issueTarget, pullTarget } from "./target.js";

export type Answer = { text: string } | { verdict: Verdict } | { failure: Reason };

interface Request {
  issue: Issue;
  command: GivenCommand;
  beforeSpending: () => Promise<void>;
}

export async function ask(job: Job, request: Request): Promise<Answer> {
  const { issue, command } = request;
  const { by, words } = command;
  if (!words) return { text: replies.askWhat };
  const pull = issue.pull_request ? await job.issues.pullRequest(issue.number) : undefined;
  if (pull?.isFork) return { text: replies.fork };
  const target = pull ? (branchTarget(pull.branch) ?? pullTarget(pull)) : issueTarget(issue.number);
  const run = fold((await job.journals.read(target.key)).events);
  const task = await taskToAskAbout(job, { ...request, pull, run });
  if (!task) return { text: replies.editedSince };

  const isAtWork = run?.pull && run.ending?.outcome !== "merged";
  const branches = pull ?? (isAtWork ? { branch: target.branch, base: run.branch?.base } : {});
  const { context, head, agent, assignment } = await prepare(job, request, { task, ...branches });
  const thread = await job.comments.threadOf(command);
  const places = { issue: target.number, pull: pull?.number };
  const { files: images, leftOut } = await job.issues.images(places, [task.body, words, thread?.text].join("\n\n"));
  const question = {
    ...assignment,
    ...maskTexts({ words, thread }, job.ports.maskKnown),
    by,
    status: run && statusText(run),
  };
  const { called, call } = await paidCall(job, agent, () =>
    answerQuestion(context, { question, head, images, agent, signal: job.signal }),
  );
  if (called.status !== "answered" || !called.reply) return { failure: noAnswer.silent(called.problem) };
  return { text: questionAnswer(called.reply, { call, commit: head.commit, leftOut }) };
}

export async function review(job: Job, request: Request): Promise<Answer> {
  const { issue, command } = request;
  const pull = issue.pull_request ? await job.issues.pullRequest(issue.number) : undefined;
  if (!pull || pull.state !== "open") return { text: replies.reviewWhat };
  if (pull.isFork) return { text: replies.fork };
  const own = branchTarget(pull.branch);
  if (own && (await job.journals.read(own.key)).events.length > 0) return { text: replies.reviewsItsOwn };

  const task = await pullTask(job, pull, command);
  await requireBranch(job, pull.branch);
  const { context, head, agent, assignment } = await prepare(job, request, { ...pull, task });
  const { settings } = context;
  const { signal } = job;
  const verdict = (review: Review, lead: string, more?: Partial<Verdict>): Answer => ({
    verdict: { record: { agent: agent.id, iteration: 0, commit: head.commit, review }, base: head.base, lead, ...more },
  });

  const { failure, onBase } = await runGates(context, { head, task: taskFile(assignment), signal });
  if (failure) {
    const failsOnBase = onBase?.failed.some(({ command }) => command === failure.command) === true;
    return verdict(gateVerdict(failure, { failsOnBase }), opinionLead({ gates: settings.gates, leftOut: [] }));
  }
  const plan = settings.crossExamine ? await planExamination(context, head) : undefined;
  const examination = plan && (await crossExamine(context, plan, { signal }));

  const instructions = command.words ? [{ words: job.ports.maskKnown(command.words), threads: [], fresh: true }] : [];
  const submission = {
    ...assignment,
    instructions,
    head,
    findings: [],
    iteration: 0,
    examination,
    secondOpinion: true,
  };
  const { files: images, leftOut } = await job.issues.images({ pull: pull.number }, taskFile(submission));
  const { called, call } = await paidCall(job, agent, () =>
    reviewTree(context, { submission, images, agent, budgetUsd: settings.maxCost, signal }),
  );
  if (!called.review) return { failure: noAnswer.silent(called.problem) };
  const lead = opinionLead({ call, gates: settings.gates, leftOut: [...(task.leftOut ?? []), ...leftOut] });
  return verdict(called.review, lead, { examination });
}

async function taskToAskAbout(
  job: Job,
  { issue, command, pull, run }: Request & { pull?: PullRequest; run?: Run },
): Promise<Task | undefined> {
  if (!pull) return job.issues.taskAt(issue, command.at);
  return run && branchTarget(pull.branch) ? run.task : pullTask(job, pull, command);
}

async function pullTask(job: Job, pull: PullRequest, { at }: GivenCommand): Promise<Task> {
  const description = await descriptionOf(job, pull);
  const task: Task = {
    title: `Pull request #${pull.number}`,
    body: description || "Its description is left out. Take its purpose from the change itself.",
    criteria: [],
    leftOut: description ? [] : ["The title and description: their author has no write access."],
  };
  return job.issues.withLinks(task, { number: pull.number, at });
}

/** Checks out nothing yet. A branch that is gone leaves the base to be read. */
async function prepare(
  job: Job,
  { issue, beforeSpending }: Request,
  { task, branch, base }: { task: Task; branch?: string; base?: string },
): Promise<{ context: TreeContext; head: Head; agent: AgentSpec; assignment: Assignment }> {
  const subject = { kind: issue.pull_request ? "pull" : "issue", number: issue.number } as const;
  const settings = await job.settingsFor(subject);
  const baseBranch = base ?? settings.baseBranch ?? (await job.branches.defaultBranch());
  const baseTip = await requireBranch(job, baseBranch);
  const tip = branch === undefined ? undefined : await job.branches.fetch(branch);
  await job.workspace.reset();
  await job.ports.shell.reset();
  job.workspace.setBaseBranch(baseBranch);
  job.workspace.pinFiles([]);

  const [agent] = settings.reviewers as [AgentSpec];
  await job.ports.agents.prepare([agent]);
  await beforeSpending();
  const head = await job.workspace.headAt(tip ?? baseTip, baseTip);
  return {
    context: new TreeContext(job.ports, settings),
    head,
    agent,
    assignment: { subject, task: maskTexts(task, job.ports.maskKnown), instructions: [] },
  };
}

async function paidCall<T extends Called>(
  { ports, calls }: Job,
  { id }: AgentSpec,
  make: () => Promise<T>,
): Promise<{ called: T; call: Call }> {
  const at = ports.clock.now();
  ports.observer.note(`Calling the reviewer (${id}).`);
  const called = await make();
  const { usage, status } = called;
  const call: Call = {
    role: "reviewer",
    agent: id,
    iteration: 0,
    at,
    ms: ports.clock.now() - at,
    usage,
    whole: status === "answered",
  };
  calls.push(call);
  return { called, call };
}
