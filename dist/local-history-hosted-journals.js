import {
  requireAccess
} from "./local-github-access.js";
import {
  readConfigFile,
  terminalSources
} from "./local-config-file.js";
import {
  Remote,
  openJournals
} from "./adapters-open-journals.js";
import {
  connect,
  fixedToken,
  repositoryUrl
} from "./adapters-github-client.js";
import {
  openGit,
  withTrustedSearch
} from "./adapters-git-git.js";
import {
  layersOf,
  resolveSetting
} from "./config-config.js";

// src/local/history/hosted-journals.ts
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
async function withHostedJournals({ layers, terminal, triesOnce }, use) {
  const env = withTrustedSearch(terminal.env, { workTree: process.cwd() });
  const prefix = resolveSetting(
    "journal-refs",
    layersOf(terminalSources(readConfigFile(process.cwd()), { layers }).sources)
  );
  const { address, token } = await requireAccess(process.cwd(), env);
  const credentials = fixedToken(token);
  const client = connect(address, credentials, { mask: (text) => text, warn: () => void 0 });
  const scratch = mkdtempSync(join(tmpdir(), "ralph-"));
  try {
    const git = await openGit({ gitDir: join(scratch, "git"), env });
    const remote = new Remote({ git, url: `${repositoryUrl(address)}.git`, token: credentials.token, triesOnce });
    return await use({ journals: openJournals({ git, remote, client, prefix }), prefix, git, remote });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

export {
  withHostedJournals
};
