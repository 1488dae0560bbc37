/** The words with which plans say how a story stands. */

export const FINISHED =
  /^(?:true|yes|y|1|x|done|complete|completed|passed|passing|finished|closed|shipped|merged|implemented|resolved)$/i;

const SKIPPED =
  /^(?:cancell?ed|deferred|postponed|skip(?:ped)?|dropped|abandoned|obsolete|superseded|duplicate|rejected|archived|removed|icebox|paused|on hold|blocked|descoped|out of scope|not planned|not needed|wont ?(?:do|fix))$/;

/** The word, if it says that a story is not to be worked on. */
export function skippedBy(status: string): string | undefined {
  const word = status
    .toLowerCase()
    .replace(/['’]/g, "")
    .replace(/[^a-z]+/g, " ")
    .trim();
  return SKIPPED.test(word) ? word : undefined;
}

/** What a title in Markdown says of itself, as in "Export (deferred)", "[DONE] Export" or "~~Export~~". */
export function statusInTitle(title: string): string {
  if (/✅|✔/u.test(title)) return "done";
  const [, ...marks] = /^[[(]([^\])]{1,20})[\])]|[[(]([^\])]{1,20})[\])]$| [-–—] ([A-Z ]{4,20})$/.exec(title) ?? [];
  return marks.find(Boolean) ?? (/^(?:[\d.]{1,12} )?~~[^~]+~~/.test(title) ? "cancelled" : "");
}
