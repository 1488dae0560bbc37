import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openGit } from "../../adapters/git/git.js";
import { Remote } from "../../adapters/git/remote.js";
import { fixedToken } from "../../adapters/github/credentials.js";
import { connect, repositoryUrl } from "../../adapters/github/client.js";
import { openJournals } from "../../adapters/open-journals.js";
import { withTrustedSearch } from "../../adapters/process/search-paths.js";
import { layersOf } from "../../config/config.js";
import { isRefName } from "../../config/names.js";
import { resolveSetting } from "../../config/settings.js";
import { issueTarget } from "../../job/target.js";
import { readConfigFile, terminalSources } from "../config-file.js";
import { requireAccess } from "../github-access.js";
import { type Archive, runsIn } from "./runs.js";
import type { CommandRequest } from "../terminal/terminal.js";

/** An issue's journal, fetched into a scratch directory. Neither GitHub nor the person's repository is written to. */
export async function withIssueArchive(
  number: number,
  { layers, terminal }: CommandRequest,
  use: (archive: Archive) => void | Promise<void>,
): Promise<void> {
  const env = withTrustedSearch(terminal.env, { workTree: process.cwd() });
  const prefix = resolveSetting(
    "journal-refs",
    layersOf(terminalSources(readConfigFile(process.cwd()), { layers }).sources),
  );
  const { address, token } = await requireAccess(process.cwd(), env);
  const credentials = fixedToken(token);
  const client = connect(address, credentials, { mask: (text) => text, warn: () => undefined });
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
        // A merged branch is deleted, but GitHub keeps its commits under the pull request.
        const branches = branch ? [branch.base, branch.name].map((name) => `refs/heads/${name}`) : [];
        const refs = [...branches, ...(pull ? [`refs/pull/${pull.number}/head`] : [])].filter(isRefName);
        for (const [index, ref] of refs.entries()) await remote.fetch(ref, `refs/seen/${index}`);
        return git;
      },
    });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
