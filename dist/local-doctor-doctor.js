import {
  PLACEHOLDER_ACTION,
  asPattern,
  checkAgents,
  checkGates,
  checkSandbox,
  fromSentences,
  linesOfCheck,
  ok,
  problem,
  readWorkflows,
  warning
} from "./local-init-templates.js";
import {
  proposeChecks
} from "./local-init-gates.js";
import "./local-folder.js";
import {
  readBranchRules
} from "./adapters-github-branch-rules.js";
import "./adapters-tools.js";
import "./content-text-json.js";
import {
  shellQuote
} from "./content-text-shell.js";
import {
  plural
} from "./content-reports-figures.js";
import "./content-text-logs.js";
import "./adapters-network-hosts.js";
import {
  NO_REPOSITORY,
  findRepository,
  findToken,
  noToken,
  refusedAccess
} from "./local-github-access.js";
import {
  commandLines,
  ignoredWarning,
  readConfigFile,
  terminalSources
} from "./local-config-file.js";
import {
  openProject,
  repositoryTop
} from "./local-init-project.js";
import "./config-file.js";
import {
  absentOn,
  connect,
  fixedToken,
  isRefusal
} from "./adapters-github-client.js";
import "./adapters-clock.js";
import "./adapters-agents-find.js";
import "./adapters-git-git.js";
import "./core-run.js";
import {
  AGENT_FACTS
} from "./adapters-agents-table.js";
import "./package-jsonc-parser.js";
import "./core-spending.js";
import "./adapters-git-isolation.js";
import "./package-octokit-request.js";
import {
  layersOf,
  settingsFrom
} from "./config-config.js";
import {
  layerOf,
  mergeLayers
} from "./config-layers.js";
import "./content-text-digest.js";
import "./core-protected.js";
import "./package-picomatch.js";
import {
  EVENTS_WORKFLOW
} from "./core-names.js";
import "./adapters-process-supervise.js";
import "./adapters-process-tail.js";
import "./adapters-process-scratch.js";
import "./package-execa.js";
import "./adapters-process-paths.js";
import "./content-text-fields.js";
import "./content-text-redact.js";
import "./content-text-ansi.js";
import "./content-text-encoded-forms.js";
import "./content-text-yaml.js";
import "./content-text-duration.js";
import "./content-text-decode.js";
import "./content-text-lines.js";
import "./content-text-cap.js";
import {
  useProxies
} from "./adapters-network-proxy.js";
import {
  messageOf
} from "./core-errors.js";
import "./esbuild-helpers.js";

// src/adapters/github/repository.ts
var hidden = absentOn(403, 404);
async function readRepository(client, wanted) {
  const { rest, repo } = client.api;
  const { data } = await rest.repos.get(repo);
  const base = wanted.baseBranch ?? data.default_branch;
  const login = await client.accounts.me();
  const [writes, label, actions, branch, rules, workflows] = await Promise.all([
    client.accounts.canWrite({ login }).catch(hidden),
    rest.issues.getLabel({ ...repo, name: wanted.label }).catch(hidden),
    rest.actions.getGithubActionsDefaultWorkflowPermissionsRepository(repo).catch(hidden),
    rest.repos.getBranch({ ...repo, branch: base }).catch(hidden),
    readBranchRules(client, base),
    listWorkflows(client).catch(hidden)
  ]);
  const { forbidden, approvals, ...guards } = await readGuards(client, base, branch?.data.protection?.enabled === true);
  const methods = { squash: data.allow_squash_merge, merge: data.allow_merge_commit, rebase: data.allow_rebase_merge };
  const allowed = Object.entries(methods).flatMap(
    ([method, on]) => on !== false && !forbidden(method) ? [method] : []
  );
  return {
    ...{ requiredChecks: rules.requiredChecks, mergeQueue: rules.mergeQueue, ...guards, base, login },
    signatures: rules.signatures || guards.signatures,
    name: data.full_name,
    // An installation is nobody's collaborator, but GitHub shows the merge settings only to a token that can write.
    writes: login.endsWith("[bot]") ? data.allow_squash_merge !== void 0 : writes === true,
    archived: data.archived === true,
    hasIssues: data.has_issues !== false,
    hasLabel: label !== void 0,
    actionsMayOpenPulls: actions?.data.can_approve_pull_request_reviews,
    workflows,
    hasBase: branch !== void 0,
    hasChecks: branch !== void 0 && await hasChecks(client, branch.data.commit.sha),
    mergeMethods: data.allow_squash_merge === void 0 && allowed.length === 3 ? void 0 : allowed,
    approvals: rules.approvals > 0 ? Math.max(rules.approvals, approvals ?? 0) : approvals
  };
}
function listWorkflows({ api }) {
  return api.all(async (paging) => {
    const reply = await api.rest.actions.listRepoWorkflows({ ...api.repo, ...paging });
    return { ...reply, data: reply.data.workflows };
  });
}
async function readGuards({ api }, branch, hasClassic) {
  const listed = api.all((paging) => api.rest.repos.getBranchRules({ ...api.repo, branch, ...paging }));
  const rules = await listed.catch(hidden) ?? [];
  const classic = hasClassic ? (await api.rest.repos.getBranchProtection({ ...api.repo, branch }).catch(hidden))?.data : {};
  const has = (type) => rules.some((rule) => rule.type === type);
  const pulls = rules.flatMap((rule) => rule.type === "pull_request" && rule.parameters ? [rule.parameters] : []);
  const reviews = classic?.required_pull_request_reviews;
  const linear = has("required_linear_history") || classic?.required_linear_history?.enabled === true;
  return {
    forbidden: (method) => linear && method === "merge" || pulls.some((rule) => rule.allowed_merge_methods?.every((one) => one !== method)),
    approvals: classic && (reviews?.required_approving_review_count ?? 0),
    codeOwners: pulls.some((rule) => rule.require_code_owner_review) || reviews?.require_code_owner_reviews === true,
    resolvedThreads: pulls.some((rule) => rule.required_review_thread_resolution) || classic?.required_conversation_resolution?.enabled === true,
    signatures: classic?.required_signatures?.enabled === true,
    restricted: has("update") || Boolean(classic?.restrictions) || classic?.lock_branch?.enabled === true
  };
}
async function hasChecks({ api }, ref) {
  const [checks, statuses] = await Promise.all([
    api.rest.checks.listForRef({ ...api.repo, ref, per_page: 100 }).catch(hidden),
    api.rest.repos.getCombinedStatusForRef({ ...api.repo, ref }).catch(hidden)
  ]);
  return Boolean(
    statuses?.data.statuses.length || checks?.data.check_runs.some(({ app }) => app?.slug !== "github-actions")
  );
}

// src/local/doctor/repository.ts
import { posix } from "node:path";

// src/local/doctor/workflows.ts
var NEEDED = {
  contents: "write",
  issues: "write",
  "pull-requests": "write",
  checks: "read",
  statuses: "read",
  actions: "read"
};
function checkWorkflows(workflows) {
  const own = workflows.find(({ ralph }) => ralph);
  const ci = workflows.filter(({ isCi }) => isCi);
  const faults = [];
  for (const { path } of workflows.filter(({ unreadable }) => unreadable)) {
    faults.push(warning(`${path} is not a workflow that can be read.`, "Check its YAML."));
  }
  for (const { path } of ci.filter(({ missesReady }) => missesReady)) {
    const cure = "Give its pull_request trigger `types: [opened, synchronize, reopened, ready_for_review]`.";
    faults.push(problem(`${path} skips drafts, and does not run when Ralph marks its pull request ready.`, cure));
  }
  if (!own?.ralph) {
    return [{ status: "skipped", text: "No workflow runs Ralph.", cure: "`ralph init` writes one." }, ...faults];
  }
  const { uses, wokenBy } = own.ralph;
  if (uses === PLACEHOLDER_ACTION) {
    const cure = "Replace that with your copy of Ralph and a tag or commit.";
    faults.push(problem(`${own.path} still uses ${uses}.`, cure));
  }
  const lacking = lackingPermissions(own.ralph);
  if (lacking.length > 0) {
    const cure = "Add them under the job's `permissions`.";
    faults.push(problem(`${own.path} does not grant ${lacking.join(", ")}.`, cure));
  }
  const unlisted = ci.filter(
    ({ name }) => !wokenBy.some((pattern) => [name, asPattern(name), "*", "**"].includes(pattern))
  );
  if (unlisted.length > 0) {
    const names = unlisted.map(({ name }) => JSON.stringify(asPattern(name))).join(", ");
    const text = "Some CI does not wake Ralph when it ends, so a parked run waits for the next sweep.";
    faults.push(warning(text, `Add ${names} to \`workflow_run.workflows\` in ${own.path}.`));
  }
  if (!workflows.some(({ name }) => name === EVENTS_WORKFLOW)) {
    const text = `No workflow is named "${EVENTS_WORKFLOW}", so reviews wait for the next sweep.`;
    faults.push(warning(text, "`ralph init` writes it."));
  } else if (!wokenBy.some((pattern) => [EVENTS_WORKFLOW, "*", "**"].includes(pattern))) {
    const text = "Reviews do not wake Ralph, so they wait for the next sweep.";
    faults.push(warning(text, `Add "${EVENTS_WORKFLOW}" to \`workflow_run.workflows\` in ${own.path}.`));
  }
  return [ok(`${own.path} runs Ralph.`), ...faults];
}
function usesJobToken(inputs = {}) {
  const token = inputs["github-token"] ?? "github.token";
  if (inputs["app-id"] || !/github\.token|secrets\.GITHUB_TOKEN/i.test(token)) return "no";
  return token.includes("||") ? "perhaps" : "yes";
}
function lackingPermissions({ inputs, permissions }) {
  if (usesJobToken(inputs) === "no" || permissions === "write-all") return [];
  const granted = permissions ?? {};
  return Object.entries(NEEDED).filter(([name, level]) => granted[name] !== level && granted[name] !== "write").map(([name, level]) => `\`${name}: ${level}\``);
}

// src/local/doctor/repository.ts
var UNLESS_SET = " That matters unless the secret in `github-token` is set.";
function checkRepository(repository, settings, workflows) {
  const merging = settings.merge === "none" ? [ok("Merging is left to a person.")] : checkMerging(repository, settings, workflows);
  const checks = [
    ...checkStarting(repository, settings),
    ...checkEnabled(repository, workflows),
    ...checkJobToken(repository, workflows),
    ...merging
  ];
  return checks.filter((check) => check !== false);
}
function checkStarting(repository, { label }) {
  const { login, name, base } = repository;
  return [
    repository.writes ? ok(`${login} can write to ${name}.`) : problem(
      `${login} has no write access to ${name}, and only writers steer Ralph.`,
      "Ask for it, or use a writer's token."
    ),
    repository.archived && problem("The repository is archived.", "Unarchive it under Settings > General."),
    !repository.hasIssues && problem("Issues are turned off.", "Turn them on under Settings > General > Features."),
    !repository.hasBase && problem(`There is no branch ${base}.`, "Push it, or set base-branch to one that exists."),
    repository.hasLabel ? ok(`The label \`${label}\` exists.`) : warning(`The label \`${label}\` is missing.`, `Create it: gh label create ${shellQuote(label)}`)
  ];
}
function checkEnabled({ workflows: listed }, workflows) {
  const own = workflows.filter(({ ralph, name }) => ralph ?? name === EVENTS_WORKFLOW);
  if (own.length > 0 && !listed) {
    const text = "This token cannot see whether Ralph's workflows are switched off.";
    return [{ status: "skipped", text, cure: "Look under the Actions tab." }];
  }
  const states = own.flatMap(({ path, ralph }) => {
    const state = listed?.find((each) => each.path === path)?.state;
    return state ? [{ path, state, runsRalph: ralph !== void 0 }] : [];
  });
  const isRunning = states.some(({ state, runsRalph }) => runsRalph && state === "active");
  return states.flatMap(({ path, state, runsRalph }) => {
    if (!state.startsWith("disabled")) return [];
    const cure = `Enable it under the Actions tab, or run: gh workflow enable ${shellQuote(posix.basename(path))}`;
    const isIdle = state === "disabled_inactivity";
    const how = isIdle ? "GitHub disabled it after 60 days without activity in the repository" : "It is disabled";
    const fault = runsRalph && (isIdle || !isRunning) ? problem : warning;
    return [fault(`${path} starts for no event. ${how} (\`${state}\`).`, cure)];
  });
}
function checkJobToken({ actionsMayOpenPulls }, workflows) {
  const own = workflows.find(({ ralph }) => ralph)?.ralph;
  const uses = usesJobToken(own?.inputs);
  if (uses === "no") return [];
  const unless = uses === "perhaps" ? UNLESS_SET : "";
  const other = "give Ralph a personal access token or a GitHub App";
  const setting = '"Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General';
  const held = `With the job's token, a person must approve each CI run.${unless}`;
  const approval = own !== void 0 && warning(held, `To merge unattended, ${other}.`);
  if (actionsMayOpenPulls) return [ok("Actions may open pull requests."), approval];
  if (actionsMayOpenPulls === void 0) {
    const text = "This token cannot see whether Actions may open pull requests.";
    return [{ status: "skipped", text, cure: `Look at ${setting}.` }, approval];
  }
  const refused = unless ? warning : problem;
  return [refused(`Actions may not open pull requests.${unless}`, `Turn on ${setting}, or ${other}.`), approval];
}
function checkMerging(repository, { merge, requireCi, onBrokenBase }, workflows) {
  const { base, mergeMethods } = repository;
  const inputs = workflows.find(({ ralph }) => ralph)?.ralph?.inputs;
  const byHand = "or set `merge: none` and merge by hand";
  const hasCi = repository.hasChecks || workflows.some(({ isCi }) => isCi);
  const others = mergeMethods?.length ? `Set merge to ${mergeMethods.join(" or ")}, or allow` : "Allow";
  return [
    mergeMethods !== void 0 && (mergeMethods.includes(merge) ? ok(`The merge method ${merge} is allowed.`) : problem(
      `The merge method ${merge} is not allowed on ${base}.`,
      `${others} it under Settings > General and in the branch's rules.`
    )),
    checkApprovals(repository),
    repository.codeOwners && warning(
      `${base} requires a review from code owners.`,
      "Approve the pull requests that touch their files, or drop that rule."
    ),
    repository.resolvedThreads && warning(
      `${base} requires resolved conversations.`,
      "Ralph resolves its own threads; resolve those that people start."
    ),
    repository.mergeQueue && (usesJobToken(inputs) === "no" ? ok(`${base} has a merge queue, which Ralph enters.`) : (usesJobToken(inputs) === "perhaps" ? warning : problem)(
      `${base} has a merge queue, and GitHub runs no CI on what the job's token puts there.`,
      `Give Ralph a personal access token or a GitHub App, ${byHand}.`
    )),
    repository.signatures && (inputs?.["signing-key"] ? ok(`${base} requires signed commits, and Ralph has a signing key.`) : problem(`${base} requires signed commits, and Ralph has no key.`, `Set \`signing-key\`, ${byHand}.`)),
    repository.restricted && warning(`Only some accounts may update ${base}.`, `Make Ralph's account one of them, ${byHand}.`),
    onBrokenBase !== "off" && inputs !== void 0 && usesJobToken(inputs) !== "no" && warning(
      `A merge made with the job's token starts no CI on ${base}, so Ralph cannot see whether it broke it.${usesJobToken(inputs) === "perhaps" ? UNLESS_SET : ""}`,
      "For `on-broken-base` to work, give Ralph a personal access token or a GitHub App."
    ),
    ...hasCi ? [ok("There is CI.")] : checkWithoutCi(repository, requireCi)
  ];
}
function checkApprovals({ base, approvals }) {
  if (approvals === void 0) {
    const text2 = `${base} is protected, and this token cannot see whether approvals are required.`;
    return warning(text2, "Look under Settings > Branches.");
  }
  if (approvals === 0) return ok(`${base} requires no approval.`);
  const text = `${base} requires approving reviews (${approvals}), and Ralph's SHIP is not one.`;
  return problem(text, "Approve each pull request, which Ralph waits for, or drop that rule.");
}
function checkWithoutCi({ base, requiredChecks }, requireCi) {
  const missing = "No CI was found, and Ralph does not merge without a check that passed.";
  const neverRun = `${base} requires checks that nothing seems to run: ${requiredChecks.join(", ")}.`;
  return [
    requireCi ? problem(missing, "Add a workflow that runs on pull_request, or set require-ci to false.") : ok("There is no CI, and require-ci is off."),
    requiredChecks.length > 0 && problem(neverRun, "Add that CI, or drop the rule.")
  ];
}

// src/local/doctor/doctor.ts
var FROM_WORKFLOW = [
  "gates",
  "label",
  "base-branch",
  "merge",
  "require-ci",
  "on-broken-base"
];
async function doctor(request) {
  const { env, print, printJson } = request.terminal;
  const dir = process.cwd();
  const workflows = await readWorkflows(await openProject(repositoryTop(dir)));
  const { sources, warnings: ignored } = terminalSources(readConfigFile(dir), request);
  sources.defaults?.unshift({ gates: (await proposeChecks(dir)).gates });
  sources.given.unshift(workflowLayer(workflows));
  const [given, settings] = [mergeLayers(layersOf(sources)), settingsFrom(sources, AGENT_FACTS)];
  const shown = request.runGates ? commandLines(sources) : [];
  if (shown.length > 0) process.stderr.write(`${request.terminal.safe(shown.join("\n"))}

`);
  const chosen = [...given.worker ? settings.workers : [], ...given.reviewer ? settings.reviewers : []];
  const notTracked = await ignoredWarning(repositoryTop(dir), env);
  const sections = {
    Agents: await checkAgents(chosen, settings, { dir, env }),
    Sandbox: [...await checkSandbox(settings, env), ...ignored.map((line) => fromSentences("skipped", line))],
    Gates: await checkGates(settings, { dir, env, run: request.runGates === true }).catch(unfinished),
    Workflows: [...checkWorkflows(workflows), ...notTracked ? [fromSentences("warning", notTracked)] : []],
    GitHub: await checkGitHub(dir, env, settings, workflows).catch(unfinished)
  };
  const checks = Object.entries(sections).flatMap(([section, all]) => all.map((check) => ({ section, ...check })));
  const count = (wanted) => checks.filter(({ status }) => status === wanted).length;
  const [problems, warnings] = [count("problem"), count("warning")];
  if (request.json) printJson([{ ok: problems === 0, checks }]);
  else {
    print(Object.entries(sections).flatMap(([section, all]) => [section, ...all.flatMap(linesOfCheck), ""]));
    print([`${plural(problems, "problem")}, ${plural(warnings, "warning")}.`]);
  }
  process.exitCode = problems > 0 ? 1 : 0;
}
function workflowLayer(workflows) {
  const inputs = workflows.find(({ ralph }) => ralph)?.ralph?.inputs ?? {};
  return layerOf((name) => FROM_WORKFLOW.includes(name) && !inputs[name]?.includes("${{") ? inputs[name] : void 0);
}
async function checkGitHub(dir, env, settings, workflows) {
  const address = await findRepository(dir, env);
  if (!address) return [fromSentences("skipped", NO_REPOSITORY)];
  const token = await findToken(address, env);
  if (!token) return [fromSentences("skipped", noToken(address, env))];
  await useProxies(env);
  const client = connect(address, fixedToken(token), { mask: (text) => text, warn: () => void 0 });
  try {
    return checkRepository(await readRepository(client, settings), settings, workflows);
  } catch (error) {
    if (!isRefusal(error, 401, 404)) throw error;
    return [fromSentences("problem", refusedAccess(address, error.status))];
  }
}
function unfinished(error) {
  return [problem(`These checks could not be made: ${messageOf(error)}`, "Mend that, and run the doctor again.")];
}
export {
  doctor
};
