import { isRefName } from "../../config/names.js";
import { issueTarget } from "../../job/target.js";
import type { CommandRequest } from "../terminal/terminal.js";
import { withHostedJournals } from "./hosted-journals.js";
import { type Archive, runsIn } from "./runs.js";

/** An issue's runs, from its journal on GitHub. */
export function withIssueArchive(
  number: number,
  request: CommandRequest,
  use: (archive: Archive) => void | Promise<void>,
): Promise<void> {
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
        // A merged branch is deleted, but GitHub keeps its commits under the pull request.
        const branches = branch ? [branch.base, branch.name].map((name) => `refs/heads/${name}`) : [];
        const refs = [...branches, ...(pull ? [`refs/pull/${pull.number}/head`] : [])].filter(isRefName);
        for (const [index, ref] of refs.entries()) await remote.fetch(ref, `refs/seen/${index}`);
        return git;
      },
    });
  });
}
