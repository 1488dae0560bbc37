import {
  requireAccess
} from "./local-github-access.js";
import {
  readConfigFile,
  terminalSources
} from "./local-config-file.js";
import {
  runsIn
} from "./local-history-runs.js";
import "./local-init-project.js";
import "./config-file.js";
import {
  Remote,
  issueTarget,
  openJournals
} from "./adapters-open-journals.js";
import {
  connect,
  fixedToken,
  repositoryUrl
} from "./adapters-github-client.js";
import "./core-commands.js";
import "./adapters-clock.js";
import "./adapters-agents-find.js";
import "./package-zod.js";
import {
  openGit,
  withTrustedSearch
} from "./adapters-git-git.js";
import "./core-fold.js";
import "./core-run.js";
import "./adapters-agents-table.js";
import "./core-spending.js";
import "./package-jsonc-parser.js";
import "./adapters-git-isolation.js";
import "./package-octokit-request.js";
import {
  layersOf,
  resolveSetting
} from "./config-config.js";
import {
  isRefName
} from "./config-layers.js";
import "./content-text-digest.js";
import "./core-protected.js";
import "./package-picomatch.js";
import "./core-names.js";
import "./package-execa.js";
import "./adapters-process-paths.js";
import "./content-text-fields.js";
import "./content-text-duration.js";
import "./content-text-yaml.js";
import "./content-text-decode.js";
import "./content-text-lines.js";
import "./content-text-cap.js";
import "./adapters-network-proxy.js";
import "./core-errors.js";
import "./esbuild-helpers.js";

// src/local/history/issue-archive.ts
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
async function withIssueArchive(number, { layers, terminal }, use) {
  const env = withTrustedSearch(terminal.env, { workTree: process.cwd() });
  const prefix = resolveSetting(
    "journal-refs",
    layersOf(terminalSources(readConfigFile(process.cwd()), { layers }).sources)
  );
  const { address, token } = await requireAccess(process.cwd(), env);
  const credentials = fixedToken(token);
  const client = connect(address, credentials, { mask: (text) => text, warn: () => void 0 });
  const { key } = issueTarget(number);
  const scratch = mkdtempSync(join(tmpdir(), "ralph-"));
  try {
    const git = await openGit({ gitDir: join(scratch, "git"), env });
    const remote = new Remote({ git, url: `${repositoryUrl(address)}.git`, token: credentials.token });
    const journals = openJournals({ git, remote, client, prefix });
    const stored = await journals.read(key);
    await use({
      runs: runsIn(stored.events),
      hasCurrent: true,
      live: await journals.isHeld(stored),
      absent: `Issue #${number} has no run: there is no journal at ${prefix}/${key}. Check the number and --journal-refs.`,
      async snapshots({ branch, pull }) {
        const branches = branch ? [branch.base, branch.name].map((name) => `refs/heads/${name}`) : [];
        const refs = [...branches, ...pull ? [`refs/pull/${pull.number}/head`] : []].filter(isRefName);
        for (const [index, ref] of refs.entries()) await remote.fetch(ref, `refs/seen/${index}`);
        return git;
      }
    });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
export {
  withIssueArchive
};
