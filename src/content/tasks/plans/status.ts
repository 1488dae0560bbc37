/** The words with which plans say how a story stands. */

export const FINISHED =
  /^(?:true|yes|y|1|x|done|complete|completed|passed|passing|finished|closed|shipped|merged|implemented|resolved)$/i;

/** In a title or a heading, only these are sure to be about the story and not about what it builds. */
const PLAINLY =
  "cancell?ed|deferred|postponed|skipped|dropped|on hold|descoped|out of scope|not planned|wont ?(?:do|fix)";
const AS_STATUS = `${PLAINLY}|skip|abandoned|obsolete|superseded|duplicate|rejected|archived|removed|icebox|paused|blocked|not needed`;
const SKIPPED = {
  title: new RegExp(`^(${PLAINLY})$`),
  line: new RegExp(`^(${AS_STATUS})$`),
  field: new RegExp(`^(${AS_STATUS})\\b`),
};

/** The word, if it says that a story is not to be worked on. Only a status `field` may go on, as in "deferred to v2". */
export function skippedBy(status: string, place: keyof typeof SKIPPED): string | undefined {
  return SKIPPED[place].exec(plainWords(status))?.[1];
}

export function saysDone(status: string): boolean {
  const words = plainWords(status);
  return words.length > 3 && words !== "true" && FINISHED.test(words);
}

/** What a title in Markdown says of itself, as in "Export (deferred)", "[DONE] Export" or "~~Export~~". */
export function statusInTitle(title: string): string {
  if (/^[✅✔]|[✅✔]\uFE0F?$/u.test(title)) return "done";
  const [, ...marks] = /^[[(]([^\])]{1,20})[\])]|[[(]([^\])]{1,20})[\])]$| [-–—] ([A-Z ]{4,20})$/.exec(title) ?? [];
  return marks.find(Boolean) ?? (/^(?:[\d.]{1,12} )?~~[^~]+~~(?:$|\s*[-–—(:])/.test(title) ? "cancelled" : "");
}

function plainWords(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/['’]/g, "")
    .replace(/[^a-z]+/g, " ")
    .trim();
}
