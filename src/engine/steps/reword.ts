import { messageOf } from "../../core/errors.js";
import type { Worked } from "../../core/events.js";
import { failureOf, isContentFault } from "../../core/push-failure.js";
import { waitsForGates } from "../../core/pushing.js";
import type { Run } from "../../core/run.js";
import { traitsOf } from "../../core/subjects.js";
import { changeTitle, commitMessage } from "../../content/reports/commits.js";
import { warn } from "../mask.js";
import type { RunContext } from "../run-context.js";
import { FORCE_REFUSED, keepingInOutage, publish, sendBack } from "./publish.js";
import { possibleSecrets } from "./refused.js";

const SHARED = "The branch holds someone else's commits, so its earlier commit messages stay as they are.";

/**
 * Publishes a worker's iteration. `worded` is the run with that worker's commit message. After a check has refused the
 * change, the fault may lie in a message, which no later commit could mend: the branch then becomes one commit.
 */
export async function publishWork(context: RunContext, payload: Worked, worded: Run): Promise<void> {
  const { run, settings, ports, commitStyle } = context;
  const { head } = payload;
  const { branch } = run;
  if (!branch) return publish(context, payload);

  const title = changeTitle(worded, commitStyle);
  const retitled = run.pull !== undefined && traitsOf(run).ownsChange && title !== changeTitle(run, commitStyle);
  // Before the push, since the check that the push starts reads the title as it is then. One that may quote a secret
  // waits until GitHub has taken the files.
  if (retitled && !(await possibleSecrets(context, run.head.commit, head.tree)).some((word) => title.includes(word)))
    await context.pullRequests.ensureTitle(worded).catch((error: unknown) => warn(context.ports, messageOf(error)));

  const why = whyReword(context, payload);
  if (!why || payload.status !== "done" || payload.refusal || head.merging || head.empty)
    return publish(context, payload);

  const message = commitMessage(worded, commitStyle);
  const kept: Worked = { ...payload, reworded: (retitled && why === "refused") || undefined };
  const withNotice = (notice: string): Worked => ({ ...kept, notices: [...(payload.notices ?? []), notice] });
  if (branch.shared) return publish(context, payload.message === undefined ? kept : withNotice(SHARED));
  const messages = await ports.workspace.messages(head.commit, { since: head.base });
  if (messages.every((old) => old === message)) return publish(context, kept);

  const squashed = await ports.workspace.squash(head, message);
  const worked: Worked = { ...payload, head: squashed, reworded: why === "refused" || undefined };
  if (waitsForGates(worked, run, settings))
    return publish(context, { ...worked, ...(branch.tip && { squashed: true }) });

  // The lease fails if anyone has pushed. Earlier iterations' commits stay reachable from the journal.
  const delivery = { branch: { name: branch.name, commit: squashed.commit, expected: branch.tip }, keep: head.commit };
  const push = { payload: kept, then: [], tip: branch.tip };
  const pushed = await keepingInOutage(context, push, () => context.journal.deliver([worked], delivery));
  if (pushed.status === "refused" && isContentFault(failureOf(pushed.message))) {
    return sendBack(context, { ...push, payload: { ...payload, head: squashed } }, pushed.message);
  }
  if (pushed.status !== "recorded")
    await publish(context, withNotice(pushed.status === "refused" ? FORCE_REFUSED : SHARED));
}

/** Only an answer to a check that may have refused the old words is progress. */
function whyReword({ run, settings, commitStyle }: RunContext, payload: Worked): "refused" | "changed" | undefined {
  const { feedback } = run;
  // The check stays red while GitHub refuses the new words.
  if (feedback?.from === "ci" || (feedback?.from === "refusal" && run.headStatus.red)) return "refused";
  if (payload.head.tree !== run.head.tree) return undefined;
  if (feedback?.from === "gate") {
    const [subject = ""] = commitMessage(run, commitStyle).split("\n");
    return feedback.failure.output.includes(subject) ? "refused" : "changed";
  }
  // Any other way of merging puts the branch's own commits on the base.
  return payload.message !== undefined && settings.merge !== "squash" ? "changed" : undefined;
}
