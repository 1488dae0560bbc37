import {
  withHostedJournals
} from "./local-history-hosted-journals.js";
import "./local-github-access.js";
import "./local-config-file.js";
import {
  runsIn
} from "./local-history-runs.js";
import "./local-init-project.js";
import "./config-file.js";
import {
  issueTarget
} from "./job-target.js";
import "./adapters-open-journals.js";
import "./adapters-github-issues.js";
import "./adapters-github-client.js";
import "./core-commands.js";
import "./adapters-clock.js";
import "./adapters-agents-find.js";
import "./package-zod.js";
import "./adapters-git-git.js";
import "./core-fold.js";
import "./core-run.js";
import "./adapters-agents-table.js";
import "./package-jsonc-parser.js";
import "./core-spending.js";
import "./adapters-git-isolation.js";
import "./package-octokit-request.js";
import "./config-config.js";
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
import "./content-text-yaml.js";
import "./content-text-duration.js";
import "./content-text-decode.js";
import "./content-text-lines.js";
import "./content-text-cap.js";
import "./adapters-network-proxy.js";
import "./core-errors.js";
import "./esbuild-helpers.js";

// src/local/history/issue-archive.ts
function withIssueArchive(number, request, use) {
  const { key } = issueTarget(number);
  return withHostedJournals(request, async ({ journals, prefix, git, remote }) => {
    const stored = await journals.read(key);
    await use({
      runs: runsIn(stored.events),
      hasCurrent: true,
      live: await journals.isHeld(stored),
      absent: `Issue #${number} has no run: there is no journal at ${prefix}/${key}. Check the number and --journal-refs.`,
      async snapshots({ branch, pull }) {
        await journals.fetchKeptWork(key);
        const branches = branch ? [branch.base, branch.name].map((name) => `refs/heads/${name}`) : [];
        const refs = [...branches, ...pull ? [`refs/pull/${pull.number}/head`] : []].filter(isRefName);
        for (const [index, ref] of refs.entries()) await remote.fetch(ref, `refs/seen/${index}`);
        return git;
      }
    });
  });
}
export {
  withIssueArchive
};
