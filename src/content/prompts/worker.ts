import { breakerOf } from "../../core/breaker.js";
import { planningOf } from "../../core/plan.js";
import type { Run } from "../../core/run.js";
import { traitsOf } from "../../core/subjects.js";
import type { Settings } from "../../config/settings.js";
import { wordingOf } from "../subjects.js";
import { capHead, capMiddle } from "../text/cap.js";
import { type PromptContext, rulesSections } from "./conventions.js";
import { feedbackText } from "./feedback.js";
import { bullets, join, quoted, section } from "./layout.js";
import { QUOTED } from "./limits.js";
import { planSection } from "./plan.js";
import { instructionsText, taskSection } from "./task.js";

/** What a worker is told. The things to do first come first. */
export function workerPrompt(run: Run, rules: Settings, context: PromptContext): string {
  const left = rules.maxIterations - (run.iterations.length - run.renewed.iterations);
  const fresh = instructionsText(run.instructions.filter(({ fresh }) => fresh));
  const earlier = instructionsText(run.instructions.filter(({ fresh }) => !fresh));
  const feedback = feedbackText(run, QUOTED.feedback);
  const { forWorker } = wordingOf(run);
  const planning = planningOf(run, rules);

  return `${join(
    `You are the worker in an unattended loop, in iteration ${run.iterations.length + 1}; ${left === 1 ? "this is the last one" : `at most ${left - 1} more may follow`}. You remember nothing of earlier iterations: their work is in the files of the current folder, and what they knew is below. When you finish, the project's checks run, and then an independent reviewer judges the files against the task. Nobody is there to answer a question.`,
    section("First: what a maintainer asks", fresh, fresh && "Where this and the task differ, this wins."),
    section(
      "Feedback to deal with before anything else",
      feedback && quoted("feedback", feedback),
      feedback &&
        `All of it is in ${context.stateDir}/review-feedback.txt. Find the cause of each blocker and mend it wherever it occurs, without undoing an earlier fix. If a finding is wrong, leave the code and say why in your summary, with evidence.`,
    ),
    section("How the last iteration went", lastIteration(run)),
    taskSection(run, context),
    section("What maintainers added earlier, which still holds", earlier),
    forWorker && section(forWorker.heading, forWorker.text),
    section("Notes from earlier iterations", run.notes.trim() && quoted("notes", capMiddle(run.notes, QUOTED.notes))),
    planSection(run, planning, context.stateDir),
    planning !== "wanted" && section("How to work", method(run, rules)),
    rulesSections(context),
    section("Before you finish", planning !== "wanted" && closing(run, context), ifBlocked(context)),
  )}\n`;
}

function lastIteration(run: Run): string {
  const last = run.iterations.at(-1);
  if (!last) return "";
  const breaker = breakerOf(run);
  const told = join(
    breaker.state !== "closed" &&
      `The loop is repeating itself. ${breaker.repeats} The same again will stop the run, so try a different approach: question the assumption that the attempts share, and reproduce the problem before you edit. If two demands conflict, find the change that meets both, or say that you are blocked.`,
    last.status === "failed" &&
      `It ended early, and its edits were kept, perhaps half done. Work in smaller steps. The cause: ${capMiddle(last.problem ?? "", 1_000)}`,
    run.head.empty &&
      last.status === "done" &&
      !last.claimsDone &&
      !last.planned &&
      "No file has been changed so far, so there is nothing to review.",
    run.head.merging &&
      run.feedback?.from !== "conflict" &&
      `A merge is unfinished. Leave no conflict marker in: ${capHead(run.head.merging.paths.join(", "), 1_000)}`,
    bullets(last.notices),
  );
  return join(
    capHead(told, QUOTED.summary),
    last.summary && quoted("last_summary", capMiddle(last.summary, QUOTED.summary)),
  );
}

function method(run: Run, { gates, setup }: Settings): string {
  return join(
    bullets([
      "Read the code that you are about to change, and its tests, first. Follow the project's conventions.",
      "Work test-first: write or extend a test that fails for the right reason, then make it pass.",
      "Do all of the task, and nothing beside it. Leave no stub, placeholder or scratch file.",
      "Never delete, skip or weaken a test or a check to get past it, and never special-case a test's input. The reviewer is shown such changes.",
      "Edit files and leave them in place. Do not commit, push or switch branches: the loop does that.",
      run.branch &&
        "Leave CI workflows and agents' instruction files alone unless the task is about them: such a change waits for a person.",
      run.task.plan && `Do not edit ${run.task.plan} or start on its other stories. The loop ticks this one.`,
      "Never write a key or token into a file.",
    ]),
    setup &&
      `This has installed the dependencies. It runs again if you change a manifest, so keep lock files in step:\n\n${quoted("setup", capHead(setup, QUOTED.gates))}`,
    gates.length > 0
      ? `These checks must pass before anyone reviews your work. Run them yourself:\n\n${quoted("checks", capHead(gates.join("\n"), QUOTED.gates))}`
      : "Find the project's own build and tests, and run them.",
  );
}

function closing(run: Run, { stateDir, conventions: { template } }: PromptContext): string {
  const { ownsChange } = traitsOf(run);
  const ownPull = run.branch && ownsChange;
  const describe =
    ownPull && template
      ? `Fill in ${template} for the whole change, keeping its headings and ticking only what is true`
      : "Begin with a short paragraph on what the whole change does and why";
  const covers = ownsChange ? "the whole change" : "your edits";
  return bullets([
    `Always write ${stateDir}/work-summary.txt. ${describe}${ownPull ? "; it becomes the pull request's description" : ""}. Give every caveat that still holds: what you could not check, assumed or left out. Then, under a line "Answers:", say what you did about each finding, by its id.`,
    run.unanswered.length > 0 &&
      `There, also give each review thread a line of its own that starts with its id and a colon (${capHead(run.unanswered.map(({ thread }) => thread.id).join(", "), 1_000)}): what you changed, or why you did not. It is posted in that thread as your reply, so write it for that person.`,
    `${run.message ? "Keep" : "Write"} ${stateDir}/commit-message.txt${run.message ? " true" : ""} for ${covers}, in the style of this repository's commits: a subject, a blank line, a body. Leave out issue numbers and sign-offs, which the loop adds.${ownPull ? " The subject is the pull request's title. If a check refuses the title or a commit message, mend this file; no other file needs to change." : ""}`,
    `Keep ${stateDir}/notes.md up to date for your successor: what you learnt, what failed and why, what is left. Keep it short, and drop what no longer holds.`,
    `If you have checked that all of the task is done, create ${stateDir}/work-complete.txt. If you find that nothing needs changing, change nothing, create that file, and give your evidence in the summary: the reviewer checks the claim.`,
  ]);
}

function ifBlocked({ stateDir }: PromptContext): string {
  return `If you cannot go on without a person (the task contradicts itself, needs access that you lack, or turns on a decision that is not yours), write ${stateDir}/RALPH-BLOCKED.md: what stands in the way, what you tried, and the alternatives. That stops the loop and shows your words to a maintainer, which is far better than a guess or a faked result. Where a sensible reading exists, take it and say so.`;
}
