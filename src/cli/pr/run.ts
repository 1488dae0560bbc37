import type { Observer } from "../../driver/ports.js";
import { defaultBranch } from "../../github/backlog.js";
import { fixedToken } from "../../github/credentials.js";
import { absentOn, isRefusal } from "../../github/errors.js";
import { connect, type Hub, repositoryUrl } from "../../github/hub.js";
import { openTaskIssue } from "../../github/task-issue.js";
import { UsageError } from "../../loop/errors.js";
import type { Reason } from "../../loop/events.js";
import { exitCodeOf, type Result, without } from "../../report/results.js";
import type { Settings } from "../../settings/settings.js";
import type { Source } from "../../settings/values.js";
import { requireBranch } from "../../shift/start.js";
import { createRedactor } from "../../text/redact.js";
import { secretsIn } from "../../text/secrets.js";
import { findFolder } from "../folder.js";
import { proposeChecks } from "../getting-started/gates.js";
import { repositoryTop } from "../getting-started/project.js";
import { refusedAccess, requireAccess } from "../github-access.js";
import { confirm } from "../looking-back/confirm.js";
import { chooseSettings } from "../run/choose.js";
import { shellLine } from "../run/how-to-resume.js";
import { listenForInterrupt } from "../run/interrupt.js";
import type { View } from "../run/views/view.js";
import { briefing } from "./briefing.js";
import { inScratch } from "./scratch.js";
import { takeUp } from "./take-up.js";
import { watching } from "./watching.js";
import { findWork, readWish } from "./wish.js";

export interface GitHubRun {
  /** The argument as it was typed: a task, a file, or an issue's number or address. */
  task: string;
  flags: Source;
  yes?: boolean;
  /** It is finished here, unless an error is thrown. */
  observer: View;
}

const DECLINED: Reason = { code: "declined", why: "Nothing was started.", next: "To start, answer y, or add --yes." };

/** `ralph run --pr`. Returns the exit code. */
export async function runOnGitHub(request: GitHubRun): Promise<number> {
  const view = request.observer;
  const interrupt = listenForInterrupt(view);
  const { observer, tellEnding } = watching(view);
  const result = await carryOut(request, observer, interrupt.signal);
  tellEnding(result);
  view.finish(result);
  return result.outcome === "waiting" ? interrupt.exitCode() : exitCodeOf(result.outcome);
}

async function carryOut(
  { task, flags, yes, observer: view }: GitHubRun,
  observer: Observer,
  signal: AbortSignal,
): Promise<Result> {
  const { env } = process;
  const { address, token } = await requireAccess(process.cwd(), env);
  const wish = readWish(task, address);
  const { settings, warnings } = await chooseForClone(flags);
  const redactor = createRedactor([token, ...secretsIn(env)]);
  const credentials = fixedToken(token);
  const hub = connect(address, credentials, { mask: (text) => redactor.mask(text), warn: (line) => view.warn(line) });
  const { login, branch } = await requireWriter(hub);
  const work = await findWork(hub, wish);
  const base = settings.baseBranch ?? branch;

  for (const line of briefing({ work, address, login, base, settings })) view.tell(hub.mask(line));
  for (const warning of warnings) view.warn(warning);
  const agreed = yes || (await confirm("Start?", signal));
  if (signal.aborted) return without("waiting", DECLINED);
  if (agreed === undefined)
    throw new UsageError("There is no terminal in which to ask before spending. Add --yes to start without asking.");
  if (!agreed) return without("stopped", DECLINED);

  // These words are posted, so they do not repeat the command line, which may name what is private.
  const howToResume = "run the same `ralph run --pr` command again";
  const shared = { address, credentials, redactor, observer, signal, env, ownSecrets: [token], defaultBranch: branch };
  return inScratch({ ...shared, settings: { ...settings, howToResume } }, async (shift) => {
    if ("issue" in work) return takeUp(shift, work.issue);
    // No issue is left behind by a run that could never have begun.
    await requireBranch(shift, base);
    await shift.tools.agents.prepare([...settings.workers, ...settings.reviewers]);
    const issue = await openTaskIssue(shift.hub, work.task);
    observer.note(`Opened issue #${issue.number}: ${repositoryUrl(address)}/issues/${issue.number}`);
    return takeUp(shift, issue);
  });
}

/** Unlike the person's folder, a fresh clone has nothing installed, so proposed gates come with their setup. */
async function chooseForClone(flags: Source): Promise<{ settings: Settings; warnings: string[] }> {
  const top = repositoryTop(process.cwd());
  const { settings, warnings } = await chooseSettings(flags, findFolder(top));
  const { setup } = await proposeChecks(top);
  if (!setup || flags("setup") !== undefined || settings.gates.length === 0) return { settings, warnings };
  if (flags("gates") === undefined) return { settings: { ...settings, setup }, warnings };
  return {
    settings,
    warnings: [...warnings, `The gates run in a fresh clone, and may need: ${shellLine(["--setup", setup])}`],
  };
}

async function requireWriter(hub: Hub): Promise<{ login: string; branch: string }> {
  const { address } = hub.api;
  const branch = await defaultBranch(hub).catch((error: unknown) => {
    throw isRefusal(error, 401, 404) ? new UsageError(refusedAccess(address, error.status)) : error;
  });
  const login = await hub.accounts.me();
  if (await hub.accounts.canWrite({ login }).catch(absentOn(403))) return { login, branch };
  throw new UsageError(
    `${login} has no write access to ${address.owner}/${address.repo}. Use the token of a person who has, or leave out --pr.`,
  );
}
