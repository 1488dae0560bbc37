/** The rules of a run that undoes a merge. It calls no agent, so whatever would need one is left to a person. */
import { brokenBase } from "./broken-base-reasons.js";
import { land } from "./land.js";
import type { Observations } from "./observations.js";
import type { Rules } from "./rules.js";
import type { Run } from "./run.js";
import { end, look, type Step } from "./steps.js";

/** By the code with which other work would have ended `shipped`. Those reasons speak of a reviewer. */
const NOT_MERGED: Record<string, string> = {
  "merge-off": "`merge` is `none`, or `on-broken-base` is no longer `revert`",
  "no-ci": "no CI check has passed on it",
  "protected-paths": "it touches protected paths",
  "profile-base": "the issue's profile now names another base",
  retargeted: "it now targets another branch",
  behind: "the base keeps moving",
  unsigned: "the base requires signed commits",
  "merge-queue": "the job's token cannot use the merge queue",
};

/** While the head is still the exact revert, it lands as any change does. */
export function advanceRevert(run: Run, rules: Rules, seen: Observations): Step {
  const { feedback, head, headStatus } = run;
  const leave = (because: string, detail?: string): Step => {
    if (!seen.base) return look("base");
    const isNeedless = seen.base.mended === "yes" && !run.branch?.shared;
    return isNeedless ? end("stopped", brokenBase.mended(run)) : end("blocked", brokenBase.left(run, because, detail));
  };
  if (run.branch?.shared || feedback?.from === "rewrite") return leave("someone has changed its branch");
  if (seen.base?.rewritten) return leave("the base was force-pushed");
  if (head.merging) return leave("it conflicts with the base", head.merging.paths.join("\n"));
  if (head.empty) return end("stopped", brokenBase.undone(run));
  if (feedback?.from === "refusal") return leave("GitHub refused it", feedback.refusal.message);
  if (feedback?.from === "ci" && headStatus.red) return leave("CI fails on it", feedback.text);
  if (feedback?.from === "gate") return leave("a gate fails on its merge with the base", feedback.failure.output);

  const merge = rules.onBrokenBase === "revert" ? rules.merge : "none";
  const step = land(run, { ...rules, merge, requireCi: true }, seen);
  if (step.do !== "record" || step.payload.type !== "ended" || step.payload.outcome !== "shipped") return step;
  const { code, detail } = step.payload.reason;
  return leave(NOT_MERGED[code] ?? "GitHub refused the merge", detail);
}
