import type { Moved } from "../../core/events.js";
import { cannotRebase } from "../../core/force-push.js";
import { commitMessage, mergingMessage } from "../../content/reports/commits.js";
import type { RunContext } from "../run-context.js";
import { publish } from "./publish.js";

/** Makes the change one commit on a base that was force-pushed. The gates and the reviewer then start over. */
export async function rebase(context: RunContext, tip: string): Promise<void> {
  const { run, settings, journal, commitStyle } = context;
  const { workspace } = context.ports;
  const { branch } = run;
  // As a child of the old base, the new one's files make a merge that takes out what the force push took out.
  const message = mergingMessage(run, branch?.base ?? "", commitStyle);
  const { commit } = await workspace.squash({ ...run.head, commit: tip }, message);
  const merged = await workspace.merge(run.head, { commit, baseTip: commit, message });
  const moved: Moved = { type: "moved", why: "base", tip: branch?.tip, head: merged, rebased: true };
  // The worker resolves the conflict. Its result still lacks the tip, so it comes here again, and merges cleanly.
  if (merged.merging) return publish(context, moved);

  const head = await workspace.squash({ ...merged, base: tip }, commitMessage(run, commitStyle));
  if (!branch?.tip) return publish(context, { ...moved, head });
  const delivery = { branch: { name: branch.name, commit: head.commit, expected: branch.tip } };
  const pushed = await journal.deliver([{ ...moved, tip: head.commit, head }], delivery);
  if (pushed.status !== "refused") return;
  if (run.pull) await context.pullRequests.ensureReady(run, false);
  const reason = cannotRebase(run, settings, "GitHub refused the force push");
  await journal.record({ type: "readied", ready: false }, { type: "ended", outcome: "blocked", reason });
}
