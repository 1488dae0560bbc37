/** What the steps that move the branch do with commits, before anything is pushed. */
import type { Head } from "../../core/head.js";
import { commitMessage, mergingMessage } from "../../content/reports/commits.js";
import type { RunContext } from "../run-context.js";

/** An unpushed commit that GitHub refused to keep is lost with its job, and one being merged in may be forced off the base. */
export async function lacksCommits({ run: { head }, pullRequests }: RunContext): Promise<boolean> {
  if (!(await pullRequests.holds(head.commit))) return true;
  return head.merging !== undefined && !(await pullRequests.holds(head.merging.commit));
}

/** The head, made so that the branch can take it without a force push. */
export async function onTopOf(
  context: RunContext,
  head: Head,
  tip: string | undefined,
  message = commitMessage(context.run, context.commitStyle),
): Promise<Head> {
  const { workspace } = context.ports;
  if (!tip || (await workspace.contains(head.commit, tip))) return head;
  const { commit } = (await workspace.contains(tip, head.base))
    ? await workspace.squash({ ...head, base: tip }, message)
    : await workspace.startOver(tip, head.commit, message);
  return { ...head, commit };
}

export function mergeBase({ run, ports, commitStyle }: RunContext, head: Head, tip: string): Promise<Head> {
  const message = mergingMessage(run, run.branch?.base ?? "", commitStyle);
  return ports.workspace.merge(head, { commit: tip, baseTip: tip, message });
}
