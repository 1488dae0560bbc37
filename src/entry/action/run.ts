import * as core from "@actions/core";
import { context } from "@actions/github";
import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { AGENT_FACTS } from "../../adapters/agents/table.js";
import { repositoryUrl } from "../../adapters/github/client.js";
import { openJob, type OpenJob } from "../../adapters/open-job.js";
import { withTrustedSearch } from "../../adapters/process/search-paths.js";
import { OutageError, UsageError, messageOf } from "../../core/errors.js";
import type { Reason } from "../../core/events.js";
import { waits } from "../../core/waits.js";
import { reasonLines } from "../../content/reports/lines.js";
import { exitCodeOf, overallOutcome, type Result, without } from "../../content/reports/results.js";
import { summaryText } from "../../content/reports/summary.js";
import { resolveSetting, warningsOf } from "../../config/settings.js";
import { SETTING_NAMES } from "../../config/table.js";
import { createRedactor, type Redactor } from "../../content/text/redact.js";
import { secretsIn } from "../../content/text/secrets.js";
import { dispatch, type JobResult, refuseSettings, type Trigger } from "../../job/dispatch.js";
import { wrongSettings } from "../../job/reasons.js";
import { inputsLayer, readAddress, readCredentials, readSigningKey, secretInputs } from "./inputs.js";
import { createLog, type Log } from "./log.js";
import { setOutputs } from "./outputs.js";
import { readSettings } from "./settings.js";

/** The runner kills a cancelled step after ten seconds. What is not saved by then is done again by the next job. */
const CANCEL_GRACE_MS = 9_000;

/** One job of the action, from its inputs to its outputs. Returns the exit code. */
export async function runJob(trigger: Trigger): Promise<number> {
  const ownSecrets = secretInputs();
  const redactor = createRedactor([...ownSecrets, ...secretsIn(process.env)]);
  const mask = (text: string): string => redactor.mask(text);
  const log = createLog(mask);

  let done: JobResult;
  let job: OpenJob | undefined;
  try {
    const opened = await open(trigger, { ownSecrets, redactor, log });
    job = opened.job;
    done = opened.fault ? await refuseSettings(job, trigger, opened.fault) : await dispatch(job, trigger);
  } catch (error) {
    done = { results: [failure(error)], issues: [] };
  }
  await job?.close().catch((error: unknown) => log.warn(`Ralph could not tidy up. ${messageOf(error)}`));

  const { results, issues } = done;
  for (const result of results) tell(result, trigger, log);
  if (results.length === 0 && job?.settings.mode !== "list") log.note("skipped: Nothing was due.");
  setOutputs(results, { issues, mask });
  if (process.env.GITHUB_STEP_SUMMARY) {
    const place = {
      repositoryUrl: job ? repositoryUrl(job.client.api.address) : "",
      sweep: trigger.kind === "sweep" && !job?.settings.issue,
    };
    const summary =
      job?.settings.mode === "list" && results.length === 0
        ? `Due: ${JSON.stringify(issues)}`
        : summaryText(results, place);
    await core.summary
      .addRaw(mask(summary), true)
      .write()
      .catch((error: unknown) => log.warn(messageOf(error)));
  }
  return exitCodeOf(overallOutcome(results));
}

async function open(
  trigger: Trigger,
  { ownSecrets, redactor, log }: { ownSecrets: string[]; redactor: Redactor; log: Log },
): Promise<{ job: OpenJob; fault?: UsageError }> {
  const { env } = process;
  const inputs = inputsLayer();
  // A wrong input is refused before any request.
  for (const name of SETTING_NAMES) resolveSetting(name, [inputs], AGENT_FACTS);
  const runs = resolveSetting("mode", [inputs]) === "run";
  const workTree = env.GITHUB_WORKSPACE ?? process.cwd();
  if (runs && !existsSync(join(workTree, ".git"))) {
    throw new UsageError("The workspace holds no checkout. Add `- uses: actions/checkout@v6` before Ralph's step.");
  }

  const address = readAddress();
  const onToken = (token: string): void => {
    ownSecrets.push(token);
    redactor.add(token);
    core.setSecret(token);
  };
  const credentials = await readCredentials(address, { onToken, warn: (line) => log.warn(line) });
  const place = {
    env,
    tempDir: env.RUNNER_TEMP ?? tmpdir(),
    defaultBranch: context.payload.repository?.default_branch as string | undefined,
  };
  const remote = { url: `${repositoryUrl(address)}.git`, token: credentials.token, checkout: workTree };
  const { fault, ...settings } = await readSettings(
    inputs,
    { ...place, ...remote, env: withTrustedSearch(env, { workTree }) },
    (line) => log.note(line),
  );
  if (runs && !fault) for (const warning of warningsOf(settings.settings)) log.warn(warning);
  const job = await openJob({
    ...settings,
    ...place,
    address,
    redactor,
    secrets: () => ownSecrets,
    workTree,
    credentials,
    signingKey: runs ? readSigningKey() : undefined,
    observer: log,
    signal: onCancel(),
    place: "action",
    workflowRun: context.runId
      ? { runId: context.runId, attempt: context.runAttempt || 1, job: context.job }
      : undefined,
    workflow: context.workflow,
    labelEvent: trigger.kind === "label" ? { issue: trigger.issue, sender: trigger.sender } : undefined,
  });
  return { job, fault };
}

/** The runner signals only this process, so it is Ralph that must end the agents. */
function onCancel(): AbortSignal {
  const cancel = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"] as const) {
    process.on(name, () => {
      if (!cancel.signal.aborted) setTimeout(() => process.exit(1), CANCEL_GRACE_MS).unref();
      cancel.abort();
    });
  }
  return cancel.signal;
}

function failure(error: unknown): Result {
  const detail = messageOf(error);
  if (error instanceof OutageError) return without("waiting", waits.outage(detail));
  const reason: Reason =
    error instanceof UsageError
      ? wrongSettings(detail, "Mend the workflow, and trigger it again.")
      : { code: "error", why: "Ralph met an error.", detail, next: "Mend the cause, and trigger the workflow again." };
  return without("failed", reason);
}

/** A run has told its own ending as it went. A failure is also an annotation, which shows on the run's page. */
function tell({ outcome, number, run, reason, calls }: Result, trigger: Trigger, log: Log): void {
  const text = `${number === undefined ? "" : `#${number} `}${reasonLines(outcome, reason).join("\n")}`;
  if (exitCodeOf(outcome) !== 0) log.error(text);
  // A wait that goes on is no new event, and would leave a sweep's log empty.
  else if (!run || (trigger.kind === "sweep" && outcome === "waiting" && calls.length === 0)) log.note(text);
}
