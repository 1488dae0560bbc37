import { tmpdir } from "node:os";
import type { Observer } from "../../engine/ports.js";
import { fetchConfigFile } from "../../adapters/git/config-file.js";
import { labelsOn } from "../../adapters/github/label.js";
import { withTrustedSearch } from "../../adapters/process/search-paths.js";
import { defaultBranch } from "../../adapters/github/backlog.js";
import { fixedToken } from "../../adapters/github/credentials.js";
import { absentOn, isRefusal } from "../../adapters/github/errors.js";
import { connect, type GitHubClient, repositoryUrl } from "../../adapters/github/client.js";
import { openTaskIssue } from "../../adapters/github/task-issue.js";
import { UsageError } from "../../core/errors.js";
import { type Result, without } from "../../content/reports/results.js";
import type { Settings } from "../../config/settings.js";
import { layersOf, type Sources } from "../../config/config.js";
import { mergeLayers } from "../../config/layers.js";
import { AGENT_FACTS } from "../../adapters/agents/table.js";
import { settingsFrom } from "../../config/config.js";
import { profileAmong } from "../../core/profiles.js";
import { picksProfile } from "../../job/profiles.js";
import { requireBranch } from "../../job/start.js";
import { createRedactor } from "../../content/text/redact.js";
import { secretsIn } from "../../content/text/secrets.js";
import { terminalSources } from "../config-file.js";
import { findFolder } from "../folder.js";
import { proposeChecks } from "../init/gates.js";
import { repositoryTop } from "../init/project.js";
import { refusedAccess, requireAccess } from "../github-access.js";
import { askToStart, DECLINED } from "../run/ask-to-start.js";
import { chooseSettings } from "../run/choose-settings.js";
import { shellLine } from "../run/how-to-resume.js";
import { briefing } from "../run/briefing.js";
import { inTemporaryClone } from "./temporary-clone.js";
import { startOrResume } from "./start-or-resume.js";
import { observerFor } from "./observer.js";
import { findWork, readPullRequestArgument } from "./argument.js";
import type { Env } from "../../adapters/process/options.js";
import type { RunRequest } from "../run/request.js";

/** `ralph run --pr`. */
export async function runOnGitHub(request: RunRequest, signal: AbortSignal): Promise<Result> {
  const { observer, tellEnding } = observerFor(request.view);
  const result = await askAndRun(request, observer, signal);
  tellEnding(result);
  return result;
}

async function askAndRun(request: RunRequest, observer: Observer, signal: AbortSignal): Promise<Result> {
  const { task = "", yes, view } = request;
  const { env } = request.terminal;
  const { address, token } = await requireAccess(process.cwd(), env);
  const argument = readPullRequestArgument(task, address);
  const key = env.RALPH_SIGNING_KEY?.trim();
  const signingKey = key ? { source: "RALPH_SIGNING_KEY", text: key } : undefined;
  const ownSecrets = key ? [token, key] : [token];
  const redactor = createRedactor([...ownSecrets, ...secretsIn(env)]);
  const credentials = fixedToken(token);
  const client = connect(address, credentials, {
    mask: (text) => redactor.mask(text),
    warn: (line) => view.warn(line),
  });
  const { login, branch } = await requireWriter(client);
  const work = await findWork(client, argument);
  const file = await fetchConfigFile({
    ...{ url: `${repositoryUrl(address)}.git`, token: credentials.token, defaultBranch: branch },
    ...{ tempDir: tmpdir(), env: withTrustedSearch(env, { workTree: process.cwd() }) },
  });
  // The person agrees to these settings, so a label that comes later picks no others.
  const byLabel = file && "issue" in work && request.profile === undefined;
  const plain = (): Settings => settingsFrom(terminalSources(file, request).sources, AGENT_FACTS);
  const profile = byLabel
    ? profileAmong((await labelsOn(client, work.issue.number, picksProfile(plain()))).byWriters)
    : request.profile;
  const { sources, warnings: ignored } = terminalSources(file, { ...request, profile });
  const { settings, warnings } = await chooseForClone(sources, env);
  const base = settings.baseBranch ?? branch;

  for (const line of briefing({ work, address, login, base, settings, sources })) view.tell(client.mask(line));
  for (const warning of [...ignored, ...warnings]) view.warn(warning);
  const declined = await askToStart(signal, yes);
  if (declined) return without(declined, DECLINED);

  // These words are posted, so they do not repeat the command line, which may name what is private.
  const howToResume = "run the same `ralph run --pr` command again";
  const settingsSource = { resolve: () => ({ ...settings, howToResume }), labelsPickProfiles: false };
  const github = { address, credentials, signingKey, defaultBranch: branch, secrets: () => ownSecrets };
  const { transcriptsDir } = findFolder(env, repositoryTop(process.cwd()));
  return inTemporaryClone(
    { ...github, transcriptsDir, settings, settingsSource, redactor, observer, signal, env },
    async (job) => {
      if ("issue" in work) return startOrResume(job, work.issue);
      // No issue is left behind by a run that could never have begun.
      await requireBranch(job, base);
      await job.ports.agents.prepare([...settings.workers, ...settings.reviewers]);
      const issue = await openTaskIssue(job.client, work.task);
      observer.note(`Opened issue #${issue.number}: ${repositoryUrl(address)}/issues/${issue.number}`);
      return startOrResume(job, issue);
    },
  );
}

/** Unlike the person's folder, a fresh clone has nothing installed, so proposed gates come with their setup. */
async function chooseForClone(sources: Sources, env: Env): Promise<{ settings: Settings; warnings: string[] }> {
  const top = repositoryTop(process.cwd());
  const { settings, warnings } = await chooseSettings(sources, findFolder(env, top));
  const given = mergeLayers(layersOf(sources));
  const { setup } = await proposeChecks(top);
  if (!setup || given.setup !== undefined || settings.gates.length === 0) return { settings, warnings };
  if (given.gates === undefined) return { settings: { ...settings, setup }, warnings };
  return {
    settings,
    warnings: [...warnings, `The gates run in a fresh clone, and may need: ${shellLine(["--setup", setup])}`],
  };
}

async function requireWriter(client: GitHubClient): Promise<{ login: string; branch: string }> {
  const { address } = client.api;
  const branch = await defaultBranch(client).catch((error: unknown) => {
    throw isRefusal(error, 401, 404) ? new UsageError(refusedAccess(address, error.status)) : error;
  });
  const login = await client.accounts.me();
  if (await client.accounts.canWrite({ login }).catch(absentOn(403))) return { login, branch };
  throw new UsageError(
    `${login} has no write access to ${address.owner}/${address.repo}. Use the token of a person who has, or leave out --pr.`,
  );
}
