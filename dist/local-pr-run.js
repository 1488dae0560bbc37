import {
  readTask
} from "./local-run-task.js";
import {
  DECLINED,
  askToStart,
  chooseSettings
} from "./local-run-choose-settings.js";
import {
  briefing,
  shellLine
} from "./local-run-briefing.js";
import "./local-plan-plan-file.js";
import "./local-terminal-questions.js";
import {
  proposeChecks
} from "./local-init-gates.js";
import {
  findFolder
} from "./local-folder.js";
import {
  MAX_BODY,
  blockersOf,
  fetchConfigFile,
  hasMarker,
  labelsOn,
  marker,
  openJob,
  picksProfile,
  requireBranch,
  runWithLock,
  startOnIssue,
  taskFrom,
  trustedLabelling,
  withStories,
  withSubIssues
} from "./adapters-open-job.js";
import "./adapters-workspace-checkout.js";
import "./adapters-github-branch-rules.js";
import {
  overallOutcome,
  without
} from "./content-reports-results.js";
import {
  profileAmong
} from "./job-drive-run.js";
import "./content-reports-commits.js";
import "./content-tasks-text.js";
import "./engine-tree-review.js";
import "./content-prompts-limits.js";
import "./content-reports-plan.js";
import "./content-text-outgoing.js";
import "./content-text-blocks.js";
import "./adapters-tools.js";
import "./content-text-json.js";
import "./content-text-shell.js";
import "./adapters-transcripts.js";
import {
  reasonLines
} from "./content-reports-lines.js";
import "./content-prompts-feedback.js";
import "./content-text-triggers.js";
import "./content-reports-figures.js";
import "./content-text-logs.js";
import "./adapters-network-hosts.js";
import "./adapters-workspace-base-workspace.js";
import "./adapters-workspace-state-folder.js";
import "./adapters-git-log.js";
import "./adapters-workspace-disk.js";
import "./adapters-git-trees.js";
import "./adapters-git-paths.js";
import "./adapters-git-diff.js";
import "./adapters-workspace-json-file.js";
import {
  refusedAccess,
  requireAccess
} from "./local-github-access.js";
import {
  terminalSources
} from "./local-config-file.js";
import {
  repositoryTop
} from "./local-init-project.js";
import "./config-file.js";
import {
  issueTarget
} from "./job-target.js";
import {
  defaultBranch
} from "./adapters-open-journals.js";
import {
  getIssue
} from "./adapters-github-issues.js";
import {
  ONCE,
  absentOn,
  connect,
  fixedToken,
  isRefusal,
  repositoryUrl
} from "./adapters-github-client.js";
import "./core-commands.js";
import "./adapters-clock.js";
import "./adapters-agents-find.js";
import {
  stamp
} from "./package-zod.js";
import {
  openGit,
  withTrustedSearch
} from "./adapters-git-git.js";
import {
  fold
} from "./core-fold.js";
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
  mergeLayers
} from "./config-layers.js";
import {
  digest
} from "./content-text-digest.js";
import "./core-protected.js";
import "./package-picomatch.js";
import "./content-tasks-command.js";
import "./core-names.js";
import "./adapters-process-supervise.js";
import "./adapters-process-tail.js";
import "./adapters-process-scratch.js";
import "./package-execa.js";
import "./adapters-process-paths.js";
import "./content-text-fields.js";
import {
  createRedactor,
  secretsIn
} from "./content-text-redact.js";
import "./content-text-ansi.js";
import "./content-text-encoded-forms.js";
import "./content-text-yaml.js";
import "./content-text-duration.js";
import "./content-text-decode.js";
import "./content-text-lines.js";
import {
  oneLine
} from "./content-text-cap.js";
import "./adapters-network-proxy.js";
import {
  UsageError
} from "./core-errors.js";
import "./esbuild-helpers.js";

// src/local/pr/run.ts
import { tmpdir as tmpdir2 } from "node:os";

// src/adapters/github/task-issue.ts
async function findTaskIssue({ api, accounts, mask }, task) {
  const query = { ...api.repo, state: "open", creator: await accounts.me() };
  const issues = await api.all((paging) => api.rest.issues.listForRepo({ ...query, ...paging }));
  return issues.find(({ body, pull_request }) => !pull_request && hasMarker(body, keyOf(task, mask)));
}
function openTaskIssue(client, task) {
  const { api, mask } = client;
  const text = { title: oneLine(mask(task.title), 250), body: `${marker(keyOf(task, mask))}

${mask(task.body)}` };
  return api.create(
    async () => (await api.rest.issues.create({ ...api.repo, ...text, ...ONCE })).data,
    () => findTaskIssue(client, task)
  );
}
function requireFitsIssue({ body }) {
  if (body.length <= MAX_BODY) return;
  throw new UsageError(
    `The task has ${body.length} characters, and an issue holds ${MAX_BODY}. Push the long part as a file, and name that in the task.`
  );
}
function keyOf({ title, body }, mask) {
  return `task-${digest(mask(`${title}
${body.trim()}`))}`;
}

// src/local/pr/temporary-clone.ts
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
async function inTemporaryClone(options, action) {
  const tempDir = realpathSync(mkdtempSync(join(tmpdir(), "ralph-pr-")));
  const workTree = join(tempDir, "work", options.address.repo);
  let job;
  try {
    mkdirSync(workTree, { recursive: true });
    await openGit({ gitDir: join(workTree, ".git"), env: options.env });
    job = await openJob({ ...options, place: "terminal", workTree, tempDir });
    return await action(job);
  } finally {
    await job?.close();
    try {
      rmSync(tempDir, { recursive: true, force: true, maxRetries: 2 });
    } catch {
      options.observer.warn(`The scratch clone could not be removed: ${tempDir}`);
    }
  }
}

// src/local/pr/start-or-resume.ts
import { randomUUID } from "node:crypto";
async function startOrResume(job, issue) {
  const results = await withStories(job, [await driveIssue(job, issue)]);
  const outcome = overallOutcome(results);
  return results.findLast((result) => result.outcome === outcome);
}
async function driveIssue(job, issue) {
  const target = issueTarget(issue.number);
  const stored = await job.journals.read(target.key);
  const run = fold(stored.events);
  const untidy = run?.ending?.outcome === "merged" && run.outbox.length > 0;
  const approves = run?.parked?.reason.code === "plan-proposed";
  if (run && !approves && (!run.ending || untidy)) return runWithLock(job, target, { stored });
  if (issue.state !== "open") throw new UsageError(`Issue #${issue.number} is closed. Reopen it, or give a new task.`);
  if (run && !await isFinished(job, run)) {
    return runWithLock(job, target, { stored, commands: [await typed(job, "resume")] });
  }
  return runWithLock(job, target, { stored, start: await begin(job, issue, { afresh: run !== void 0 }) });
}
async function begin(job, issue, { afresh }) {
  const { client, settings, ports } = job;
  const { number } = issue;
  const task = await taskFrom(client, issue, { at: (/* @__PURE__ */ new Date()).toISOString(), comments: issue.comments });
  const dependencies = job.issues.dependencies([{ ...issue, body: task.body }]);
  for (const other of await blockersOf(dependencies, number)) {
    const state = await dependencies.stateOf(other) === "open" ? "is still open" : "the token cannot see";
    ports.observer.warn(`This issue depends on ${other}, which ${state}.`);
  }
  const labelled = await trustedLabelling({ client, label: settings.label }, issue) !== void 0;
  const label = { ...await typed(job, "label"), ...await withSubIssues(client, issue, task) };
  return { ...await startOnIssue(job, { number, label, afresh }), labelled };
}
async function isFinished({ issues }, { ending, pull }) {
  if (ending?.outcome === "merged") return true;
  return pull !== void 0 && (await issues.pullRequest(pull.number)).state !== "open";
}
async function typed({ client }, name) {
  const at = new Date(Math.floor(Date.now() / 1e3) * 1e3).toISOString();
  return { id: `terminal-${randomUUID()}`, name, by: await client.accounts.me(), at };
}

// src/local/pr/observer.ts
function observerFor(view) {
  let told = false;
  const observer = {
    ...view,
    event(event, run) {
      told ||= event.type === "ended" || event.type === "parked";
      view.event(event, run);
    }
  };
  function tellEnding({ outcome, reason, run }) {
    if (told) return;
    const payload = run?.ending ?? run?.parked;
    if (run && payload) view.event(stamp(payload, run.updatedAt), run);
    else for (const line of reasonLines(outcome, reason)) view.tell(line);
  }
  return { observer, tellEnding };
}

// src/local/pr/argument.ts
var ISSUE_URL = /^(https?:\/\/\S+?)\/(?:issues|pull)\/(\d{1,9})(?:[/?#]\S*)?$/i;
function readPullRequestArgument(argument, address) {
  const text = argument.trim();
  const [, repository, inUrl] = ISSUE_URL.exec(text) ?? [];
  const ours = repositoryUrl(address);
  if (repository && repository.toLowerCase() !== ours.toLowerCase()) {
    throw new UsageError(
      `That issue is not in ${ours}, this folder's repository. Run Ralph in a clone of its own one.`
    );
  }
  const digits = inUrl ?? /^#?(\d+)$/.exec(text)?.[1];
  if (digits !== void 0) {
    if (Number(digits) < 1 || digits.length > 9)
      throw new UsageError(`There is no issue #${digits}. Check the number.`);
    return { number: Number(digits) };
  }
  const task = readTask(argument);
  requireFitsIssue(task);
  return { task };
}
async function findWork(client, argument) {
  if ("task" in argument) {
    const issue2 = await findTaskIssue(client, argument.task);
    return issue2 ? { issue: issue2 } : argument;
  }
  const issue = await getIssue(client, argument.number).catch((error) => {
    if (!isRefusal(error, 404, 410)) throw error;
    throw new UsageError(
      `The repository has no issue #${argument.number}, or the token cannot see it. Check the number.`
    );
  });
  if (!issue.pull_request) return { issue };
  throw new UsageError(`#${argument.number} is a pull request. Give its issue, or comment \`/ralph revise\` on it.`);
}

// src/local/pr/run.ts
async function runOnGitHub(request, signal) {
  const { observer, tellEnding } = observerFor(request.view);
  const result = await askAndRun(request, observer, signal);
  tellEnding(result);
  return result;
}
async function askAndRun(request, observer, signal) {
  const { task = "", yes, view } = request;
  const { env } = request.terminal;
  const { address, token } = await requireAccess(process.cwd(), env);
  const argument = readPullRequestArgument(task, address);
  const key = env.RALPH_SIGNING_KEY?.trim();
  const signingKey = key ? { source: "RALPH_SIGNING_KEY", text: key } : void 0;
  const ownSecrets = key ? [token, key] : [token];
  const redactor = createRedactor([...ownSecrets, ...secretsIn(env)]);
  const credentials = fixedToken(token);
  const client = connect(address, credentials, {
    mask: (text) => redactor.mask(text),
    warn: (line) => view.warn(line)
  });
  const { login, branch } = await requireWriter(client);
  const work = await findWork(client, argument);
  const file = await fetchConfigFile({
    ...{ url: `${repositoryUrl(address)}.git`, token: credentials.token, defaultBranch: branch },
    ...{ tempDir: tmpdir2(), env: withTrustedSearch(env, { workTree: process.cwd() }) }
  });
  const byLabel = file && "issue" in work && request.profile === void 0;
  const plain = () => settingsFrom(terminalSources(file, request).sources, AGENT_FACTS);
  const profile = byLabel ? profileAmong((await labelsOn(client, work.issue.number, picksProfile(plain()))).byWriters) : request.profile;
  const { sources, warnings: ignored } = terminalSources(file, { ...request, profile });
  const { settings, warnings } = await chooseForClone(sources, env);
  const base = settings.baseBranch ?? branch;
  for (const line of briefing({ work, address, login, base, settings, sources })) view.tell(client.mask(line));
  for (const warning of [...ignored, ...warnings]) view.warn(warning);
  const declined = await askToStart(signal, yes);
  if (declined) return without(declined, DECLINED);
  const howToResume = "run the same `ralph run --pr` command again";
  const settingsSource = { resolve: () => ({ ...settings, howToResume }), labelsPickProfiles: false };
  const github = { address, credentials, signingKey, defaultBranch: branch, secrets: () => ownSecrets };
  const { transcriptsDir } = findFolder(env, repositoryTop(process.cwd()));
  return inTemporaryClone(
    { ...github, transcriptsDir, settings, settingsSource, redactor, observer, signal, env },
    async (job) => {
      if ("issue" in work) return startOrResume(job, work.issue);
      await requireBranch(job, base);
      await job.ports.agents.prepare([...settings.workers, ...settings.reviewers]);
      const issue = await openTaskIssue(job.client, work.task);
      observer.note(`Opened issue #${issue.number}: ${repositoryUrl(address)}/issues/${issue.number}`);
      return startOrResume(job, issue);
    }
  );
}
async function chooseForClone(sources, env) {
  const top = repositoryTop(process.cwd());
  const { settings, warnings } = await chooseSettings(sources, findFolder(env, top));
  const given = mergeLayers(layersOf(sources));
  const { setup } = await proposeChecks(top);
  if (!setup || given.setup !== void 0 || settings.gates.length === 0) return { settings, warnings };
  if (given.gates === void 0) return { settings: { ...settings, setup }, warnings };
  return {
    settings,
    warnings: [...warnings, `The gates run in a fresh clone, and may need: ${shellLine(["--setup", setup])}`]
  };
}
async function requireWriter(client) {
  const { address } = client.api;
  const branch = await defaultBranch(client).catch((error) => {
    throw isRefusal(error, 401, 404) ? new UsageError(refusedAccess(address, error.status)) : error;
  });
  const login = await client.accounts.me();
  if (await client.accounts.canWrite({ login }).catch(absentOn(403))) return { login, branch };
  throw new UsageError(
    `${login} has no write access to ${address.owner}/${address.repo}. Use the token of a person who has, or leave out --pr.`
  );
}
export {
  runOnGitHub
};
