import { posix } from "node:path";
import type { RepositoryFacts } from "../../adapters/github/repository.js";
import type { Settings } from "../../config/settings.js";
import { EVENTS_WORKFLOW } from "../../core/names.js";
import { usesJobToken } from "./workflows.js";
import { type Check, ok, problem, warning } from "./check.js";
import type { Workflow } from "../init/workflows.js";
import { shellQuote } from "../../content/text/shell.js";

type MergeSettings = Pick<Settings, "merge" | "label" | "requireCi" | "onBrokenBase">;

const UNLESS_SET = " That matters unless the secret in `github-token` is set.";

/** What in the repository's settings would stop a run from starting, or its pull request from merging. */
export function checkRepository(repository: RepositoryFacts, settings: MergeSettings, workflows: Workflow[]): Check[] {
  const merging =
    settings.merge === "none" ? [ok("Merging is left to a person.")] : checkMerging(repository, settings, workflows);
  const checks = [
    ...checkStarting(repository, settings),
    ...checkEnabled(repository, workflows),
    ...checkJobToken(repository, workflows),
    ...merging,
  ];
  return checks.filter((check) => check !== false);
}

function checkStarting(repository: RepositoryFacts, { label }: MergeSettings): (Check | false)[] {
  const { login, name, base } = repository;
  return [
    repository.writes
      ? ok(`${login} can write to ${name}.`)
      : problem(
          `${login} has no write access to ${name}, and only writers steer Ralph.`,
          "Ask for it, or use a writer's token.",
        ),
    repository.archived && problem("The repository is archived.", "Unarchive it under Settings > General."),
    !repository.hasIssues && problem("Issues are turned off.", "Turn them on under Settings > General > Features."),
    !repository.hasBase && problem(`There is no branch ${base}.`, "Push it, or set base-branch to one that exists."),
    repository.hasLabel
      ? ok(`The label \`${label}\` exists.`)
      : warning(`The label \`${label}\` is missing.`, `Create it: gh label create ${shellQuote(label)}`),
  ];
}

/** A workflow that is switched off starts for none of its triggers, and its file does not show it. */
function checkEnabled({ workflows: listed }: RepositoryFacts, workflows: Workflow[]): Check[] {
  const own = workflows.filter(({ ralph, name }) => ralph ?? name === EVENTS_WORKFLOW);
  if (own.length > 0 && !listed) {
    const text = "This token cannot see whether Ralph's workflows are switched off.";
    return [{ status: "skipped", text, cure: "Look under the Actions tab." }];
  }
  const states = own.flatMap(({ path, ralph }) => {
    const state = listed?.find((each) => each.path === path)?.state;
    return state ? [{ path, state, runsRalph: ralph !== undefined }] : [];
  });
  const isRunning = states.some(({ state, runsRalph }) => runsRalph && state === "active");
  return states.flatMap(({ path, state, runsRalph }) => {
    if (!state.startsWith("disabled")) return [];
    const cure = `Enable it under the Actions tab, or run: gh workflow enable ${shellQuote(posix.basename(path))}`;
    const isIdle = state === "disabled_inactivity";
    const how = isIdle ? "GitHub disabled it after 60 days without activity in the repository" : "It is disabled";
    // Someone may have switched off one of several on purpose.
    const fault = runsRalph && (isIdle || !isRunning) ? problem : warning;
    return [fault(`${path} starts for no event. ${how} (\`${state}\`).`, cure)];
  });
}

function checkJobToken({ actionsMayOpenPulls }: RepositoryFacts, workflows: Workflow[]): (Check | false)[] {
  const own = workflows.find(({ ralph }) => ralph)?.ralph;
  const uses = usesJobToken(own?.inputs);
  if (uses === "no") return [];
  const unless = uses === "perhaps" ? UNLESS_SET : "";
  const other = "give Ralph a personal access token or a GitHub App";
  const setting = '"Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General';
  const held = `With the job's token, a person must approve each CI run.${unless}`;
  const approval = own !== undefined && warning(held, `To merge unattended, ${other}.`);
  if (actionsMayOpenPulls) return [ok("Actions may open pull requests."), approval];
  if (actionsMayOpenPulls === undefined) {
    const text = "This token cannot see whether Actions may open pull requests.";
    return [{ status: "skipped", text, cure: `Look at ${setting}.` }, approval];
  }
  const refused = unless ? warning : problem;
  return [refused(`Actions may not open pull requests.${unless}`, `Turn on ${setting}, or ${other}.`), approval];
}

function checkMerging(
  repository: RepositoryFacts,
  { merge, requireCi, onBrokenBase }: MergeSettings,
  workflows: Workflow[],
): (Check | false)[] {
  const { base, mergeMethods } = repository;
  const inputs = workflows.find(({ ralph }) => ralph)?.ralph?.inputs;
  const byHand = "or set `merge: none` and merge by hand";
  const hasCi = repository.hasChecks || workflows.some(({ isCi }) => isCi);
  const others = mergeMethods?.length ? `Set merge to ${mergeMethods.join(" or ")}, or allow` : "Allow";
  return [
    mergeMethods !== undefined &&
      (mergeMethods.includes(merge)
        ? ok(`The merge method ${merge} is allowed.`)
        : problem(
            `The merge method ${merge} is not allowed on ${base}.`,
            `${others} it under Settings > General and in the branch's rules.`,
          )),
    checkApprovals(repository),
    repository.codeOwners &&
      warning(
        `${base} requires a review from code owners.`,
        "Approve the pull requests that touch their files, or drop that rule.",
      ),
    repository.resolvedThreads &&
      warning(
        `${base} requires resolved conversations.`,
        "Ralph resolves its own threads; resolve those that people start.",
      ),
    repository.mergeQueue &&
      (usesJobToken(inputs) === "no"
        ? ok(`${base} has a merge queue, which Ralph enters.`)
        : (usesJobToken(inputs) === "perhaps" ? warning : problem)(
            `${base} has a merge queue, and GitHub runs no CI on what the job's token puts there.`,
            `Give Ralph a personal access token or a GitHub App, ${byHand}.`,
          )),
    repository.signatures &&
      (inputs?.["signing-key"]
        ? ok(`${base} requires signed commits, and Ralph has a signing key.`)
        : problem(`${base} requires signed commits, and Ralph has no key.`, `Set \`signing-key\`, ${byHand}.`)),
    repository.restricted &&
      warning(`Only some accounts may update ${base}.`, `Make Ralph's account one of them, ${byHand}.`),
    onBrokenBase !== "off" &&
      inputs !== undefined &&
      usesJobToken(inputs) !== "no" &&
      warning(
        `A merge made with the job's token starts no CI on ${base}, so Ralph cannot see whether it broke it.${usesJobToken(inputs) === "perhaps" ? UNLESS_SET : ""}`,
        "For `on-broken-base` to work, give Ralph a personal access token or a GitHub App.",
      ),
    ...(hasCi ? [ok("There is CI.")] : checkWithoutCi(repository, requireCi)),
  ];
}

function checkApprovals({ base, approvals }: RepositoryFacts): Check {
  if (approvals === undefined) {
    const text = `${base} is protected, and this token cannot see whether approvals are required.`;
    return warning(text, "Look under Settings > Branches.");
  }
  if (approvals === 0) return ok(`${base} requires no approval.`);
  const text = `${base} requires approving reviews (${approvals}), and Ralph's SHIP is not one.`;
  return problem(text, "Approve each pull request, which Ralph waits for, or drop that rule.");
}

function checkWithoutCi({ base, requiredChecks }: RepositoryFacts, requireCi: boolean): (Check | false)[] {
  const missing = "No CI was found, and Ralph does not merge without a check that passed.";
  const neverRun = `${base} requires checks that nothing seems to run: ${requiredChecks.join(", ")}.`;
  return [
    requireCi
      ? problem(missing, "Add a workflow that runs on pull_request, or set require-ci to false.")
      : ok("There is no CI, and require-ci is off."),
    requiredChecks.length > 0 && problem(neverRun, "Add that CI, or drop the rule."),
  ];
}
