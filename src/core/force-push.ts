import type { Reason } from "./events.js";
import type { BaseFacts } from "./observations.js";
import type { Rules } from "./rules.js";
import type { Run } from "./run.js";
import { end, type Step } from "./steps.js";

/** A branch made before its base was force-pushed still holds what was taken out, and any merge would bring that back. */
export function afterForcePush(run: Run, rules: Rules, base: BaseFacts | undefined): Step | undefined {
  if (!base?.rewritten) return undefined;
  if (!run.branch?.shared) return { do: "rebase", baseTip: base.tip };
  // A pull request that looks ready invites the very merge that must not happen.
  if (run.pull && run.ready !== false) return { do: "set-ready", ready: false };
  return end("blocked", cannotRebase(run, rules, "it holds someone else's commits"));
}

export function cannotRebase({ branch, head }: Run, rules: Rules, because: string): Reason {
  return {
    code: "base-rewritten",
    why: `The base branch was force-pushed, and merging would bring back what was taken out of it. Ralph cannot rebase its branch: ${because}.`,
    detail: `git rebase --onto origin/${branch?.base} ${head.base} ${branch?.name}`,
    next: `Do not merge it as it is. Rebase it with that command and force-push it, then ${rules.howToResume}.`,
  };
}
