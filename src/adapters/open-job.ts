import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { UsageError } from "../core/errors.js";
import type { Job } from "../job/job.js";
import { settingsByLabel, type SettingsSource } from "../job/profiles.js";
import { branchTip, fetchBranch } from "./git/branches.js";
import { openGit } from "./git/git.js";
import { Remote } from "./git/remote.js";
import type { Signer, SigningKey } from "./git/signing.js";
import type { Address } from "./github/api.js";
import { defaultBranch } from "./github/backlog.js";
import { createBaseCi } from "./github/base-ci.js";
import { connect, type GitHubClient, repositoryUrl } from "./github/client.js";
import type { Credentials } from "./github/credentials.js";
import { createInbox } from "./github/inbox.js";
import { createJobPorts } from "./github/job-ports.js";
import type { LabelEvent } from "./github/label.js";
import { createPullRequests } from "./github/run-ports.js";
import { openJournals } from "./open-journals.js";
import { openJobContext, type JobContextOptions } from "./open-job-context.js";
import { withTrustedSearch } from "./process/search-paths.js";
import { openCheckout } from "./workspace/checkout.js";

export interface JobOptions extends JobContextOptions {
  settingsSource: SettingsSource;
  settingsKey?: string;
  address: Address;
  credentials: Credentials;
  /** Signs the commits that go on a branch. */
  signingKey?: SigningKey;
  /** Where Ralph's private folder is made. */
  tempDir: string;
  workflowRun?: { runId: number; attempt: number; job: string };
  /** The name of its workflow. */
  workflow?: string;
  labelEvent?: LabelEvent;
  /** Saves a request, where the event has told it. */
  defaultBranch?: string;
}

export interface OpenJob extends Job {
  client: GitHubClient;
  close(): Promise<void>;
}

/** A job on GitHub. `workTree` is a checkout of the repository that it may use as it likes, and puts back afterwards. */
export async function openJob(options: JobOptions): Promise<OpenJob> {
  const { settings, address, credentials, redactor, workTree, workflowRun } = options;
  const startedAt = Date.now();
  const mask = (text: string): string => redactor.mask(text);
  const client = connect(address, credentials, { mask, warn: (line) => options.observer.warn(mask(line)) });
  const labeller = { client, label: settings.label, event: options.labelEvent };
  const url = repositoryUrl(address);

  const root = mkdtempSync(join(options.tempDir, "ralph-"));
  const privateDir = join(root, "private");
  const env = withTrustedSearch(options.env, { workTree, writable: settings.writablePaths });
  const signer = await signerFor(options.signingKey, { client, privateDir, env }).catch((error: unknown) => {
    rmSync(root, { recursive: true, force: true });
    throw error;
  });
  const git = await openGit({ gitDir: join(privateDir, "git"), env, signer });
  const remote = new Remote({ git, url: `${url}.git`, token: credentials.token });
  const journals = openJournals({ git, remote, client, prefix: settings.journalRefs, holder: workflowRun });
  client.withNoticeLock = (post) => journals.withNoticeLock(post);
  const workspace = await openCheckout({
    workTree,
    git,
    remote,
    privateDir,
    token: credentials.token,
    holdsSecret: (text) => redactor.holdsSecret(text),
    maxChangeSize: settings.maxChangeSize,
  });
  // It must exist to be hidden from agents.
  if (options.transcriptsDir) mkdirSync(options.transcriptsDir, { recursive: true, mode: 0o700 });
  const shared = openJobContext(options, {
    workspace,
    startedAt,
    hidden: [privateDir, ...(options.transcriptsDir ? [dirname(dirname(options.transcriptsDir))] : [])],
    throwawayGit: true,
    scratchRoot: root,
    installDir: options.place === "action" ? join(root, "agents") : undefined,
  });

  let repositoryDefault = options.defaultBranch;
  const jobPorts = createJobPorts(labeller, { workspace, remote });
  const ownRun = workflowRun && {
    id: workflowRun.runId,
    job: workflowRun.job,
    workflow: options.workflow,
    url: `${url}/actions/runs/${workflowRun.runId}`,
  };
  return {
    ...shared,
    ...jobPorts,
    settingsFor: settingsByLabel(jobPorts.issues, options.settingsSource),
    settingsKey: options.settingsKey ?? "",
    baseCi: createBaseCi(client, ownRun),
    client,
    journals,
    workspace,
    branches: {
      defaultBranch: async () => (repositoryDefault ??= await defaultBranch(client)),
      fetch: (branch) => fetchBranch(remote, branch),
      tip: (branch) => branchTip(remote, branch),
    },
    portsForRun: ({ settings: { signOff, reviewBots }, commands, startAfresh, fetchHistory }) => ({
      inbox: createInbox({ ...labeller, remote, extra: commands, reviewBots }),
      pullRequests: createPullRequests({
        client,
        git,
        remote,
        workspace,
        signOff,
        signsCommits: signer !== undefined,
        workflowRun: ownRun,
        startAfresh,
        fetchHistory,
        lockMerges: () => journals.lockMerges(),
      }),
    }),
    async close() {
      await shared.close();
      const warnings = await workspace.close();
      warnings.forEach(client.warn);
      // What could not be put back is still in there.
      if (warnings.length === 0) rmSync(root, { recursive: true, force: true, maxRetries: 2 });
    },
  };
}

async function signerFor(
  key: SigningKey | undefined,
  { client, ...place }: { client: GitHubClient; privateDir: string; env: NodeJS.ProcessEnv },
): Promise<Signer | undefined> {
  if (!key) return undefined;
  const committer = await client.accounts.committer();
  if (committer) return (await import("./git/signing.js")).openSigner({ key, committer, ...place });
  throw new UsageError(
    `${key.source} needs the personal access token of the key's owner: neither a GitHub App nor the job's token can have a signing key. Give Ralph that token (in a workflow, as github-token, without app-id), or leave the key out.`,
  );
}
