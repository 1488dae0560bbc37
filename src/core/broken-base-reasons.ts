import type { Broke, Reason } from "./events.js";
import { quotedName } from "./names.js";
import type { Run } from "./run.js";
import { LATER } from "./waits.js";

export const MENDED = "base-mended";

const NOT_REVERTED: Record<NonNullable<Broke["code"]>, string> = {
  report: "",
  "not-own": "Ralph reverts only what it merged itself, and only if all of it is its own work.",
  conflict: "A revert would conflict with later commits, so that is left to you.",
  twice: "It was the second try, so Ralph has stopped.",
  "no-earlier-result": "The commit before it has no result to compare, so the merge may not be the cause.",
  "not-rerun":
    "It was not run again, so the merge may not be the cause. Ralph re-runs only a workflow whose jobs all ran on the pull request, never a deploy or a release, and it needs `actions: write`.",
  "still-red": "It was failing before this merge too, which has not mended it.",
  "far-behind": "Too many commits have followed to tell whether the merge is still the cause.",
};
const PROVEN: Broke["code"][] = [undefined, "report", "not-own", "conflict", "twice"];

/** Whether the merge is known to be the cause. */
export function isProven({ code }: Broke): boolean {
  return PROVEN.includes(code);
}

/** What happened, in a sentence. */
export function whatBroke({ broke, branch }: Pick<Run, "broke" | "branch">): string {
  if (!broke) return "";
  const names = [...new Set(broke.checks.map(({ name }) => quotedName(name)))];
  const checks = `${names.slice(0, 5).join(", ")}${names.length > 5 ? ` and ${names.length - 5} more` : ""}`;
  const merge = `merge of #${broke.pull} (${broke.commit.slice(0, 7)})`;
  const reverted = broke.revertedBy ? ` #${broke.revertedBy} has reverted it.` : "";
  return isProven(broke)
    ? `The ${merge} broke \`${branch?.base}\`: ${checks} passed on the commit before it, and failed on it, also when run again.${reverted}`
    : `On \`${branch?.base}\`, ${checks} failed on the ${merge}.`;
}

/** Why a run stops or waits after a merge that turned the base red. */
export const brokenBase = {
  reported(run: Run, broke: Broke): Reason {
    const { code = "report", revertedBy, paths = [] } = broke;
    const conflicts = paths.length > 0 && `The revert conflicts in:\n${paths.join("\n")}\n`;
    return {
      code: revertedBy ? "reverted" : isProven(broke) ? "broke-base" : "red-on-base",
      why: [whatBroke(run), NOT_REVERTED[code]].filter(Boolean).join(" "),
      detail: [conflicts, broke.log].filter(Boolean).join("\n"),
      link: broke.link,
      next: revertedBy
        ? "To try again with this log, comment `/ralph resume`, with a hint if you have one."
        : "To have Ralph repair it with this log, comment `/ralph resume`. Or mend it or revert it yourself.",
    };
  },
  left: (run: Run, because: string, detail?: string): Reason => ({
    code: "revert-left",
    why: `${whatBroke(run)} Ralph leaves the revert to you, because ${because}.`,
    detail,
    link: run.pull?.url,
    next: "Merge the revert yourself, or close it and mend the base. Once it is merged, `/ralph resume` tries the task again.",
  }),
  undone: (run: Run): Reason => ({
    code: "already-reverted",
    why: `${whatBroke(run)} Someone else has undone it, so there is nothing left to revert.`,
    next: "Close the revert. To try the task again, then add the label again.",
  }),
  mayBeMended: (run: Run): Reason => ({
    code: "base-ci-running",
    why: `CI is running on a newer commit of \`${run.branch?.base}\`, which may have mended it.`,
    next: `When that has ended, ${LATER}.`,
  }),
  mended: (run: Run): Reason => ({
    code: MENDED,
    why: `\`${run.branch?.base}\` is green again, so Ralph does not revert #${run.broke?.pull}.`,
    next: "Nothing is left to do.",
  }),
};

const CONVENTIONAL = /^[a-z]+(?:\([^)]*\))?!?: /;

/** A repository that lints its titles would refuse git's own subject. Not yet defused. */
export function revertMessage({ title, commit, pull }: Broke): string {
  const subject = CONVENTIONAL.test(title) ? `revert: ${title}` : `Revert "${title}"`;
  return `${subject}\n\nThis reverts commit ${commit}.\nCI on the base has failed since pull request ${pull} was merged.`;
}
