import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Git, openGit } from "../../adapters/git/git.js";
import { Remote, type RemoteOptions } from "../../adapters/git/remote.js";
import { connect, repositoryUrl } from "../../adapters/github/client.js";
import { fixedToken } from "../../adapters/github/credentials.js";
import { openJournals } from "../../adapters/open-journals.js";
import { withTrustedSearch } from "../../adapters/process/search-paths.js";
import { layersOf } from "../../config/config.js";
import { resolveSetting } from "../../config/settings.js";
import { readConfigFile, terminalSources } from "../config-file.js";
import { requireAccess } from "../github-access.js";
import type { CommandRequest } from "../terminal/terminal.js";

export interface Hosted {
  journals: ReturnType<typeof openJournals>;
  /** Where their refs are. */
  prefix: string;
  git: Git;
  remote: Remote;
}

/** The journals on GitHub, fetched into a scratch directory. Neither GitHub nor the person's repository is written to. */
export async function withHostedJournals<T>(
  { layers, terminal, triesOnce }: CommandRequest & Pick<RemoteOptions, "triesOnce">,
  use: (hosted: Hosted) => Promise<T>,
): Promise<T> {
  const env = withTrustedSearch(terminal.env, { workTree: process.cwd() });
  const prefix = resolveSetting(
    "journal-refs",
    layersOf(terminalSources(readConfigFile(process.cwd()), { layers }).sources),
  );
  const { address, token } = await requireAccess(process.cwd(), env);
  const credentials = fixedToken(token);
  const client = connect(address, credentials, { mask: (text) => text, warn: () => undefined });

  const scratch = mkdtempSync(join(tmpdir(), "ralph-"));
  try {
    const git = await openGit({ gitDir: join(scratch, "git"), env });
    const remote = new Remote({ git, url: `${repositoryUrl(address)}.git`, token: credentials.token, triesOnce });
    return await use({ journals: openJournals({ git, remote, client, prefix }), prefix, git, remote });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
