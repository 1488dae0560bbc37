/** What the worker can mend: a secret, a file's size or path, a commit's message. */
export type ContentFault = "secret" | "files" | "message";

/** Only a `passing` fault is worth another try. */
export type PushFailure = ContentFault | "passing" | "name-clash" | "workflows" | "signatures" | "other";

/** What follows "set" wherever signatures are lacking. */
export const SIGNING_KEY =
  "`signing-key` (in a terminal, `RALPH_SIGNING_KEY`) to an SSH key that the token's owner has added to GitHub as a signing key";

const NAME_CLASH = /'(refs\/\S+)' exists; cannot create|directory.file conflict|refname conflict/i;

/** The first that matches decides. Content comes before other rules, so that it is never kept on the journal's ref. */
const FAILURES: [PushFailure, RegExp][] = [
  ["passing", /fatal error in commit_refs/i],
  ["secret", /\bGH009\b|contains? secrets|secrets? detected|push protection/i],
  ["files", /\bGH00[18]\b|large files detected|exceeds (the )?maximum/i],
  ["message", /commit message/i],
  // GitHub words no two of its rules for files alike, but each reason speaks of the file.
  [
    "files",
    /^(?=[^]*(GH013|rule violations|pre-receive hook declined))[^]*\s((max_)?files?|paths?|extensions?)[\s_:.]/i,
  ],
  ["passing", /unable to determine if workflow can be/i],
  ["workflows", /create or update workflow/i],
  ["signatures", /verified signatures|signed commits|must be signed/i],
  ["name-clash", NAME_CLASH],
  ["other", /(error:|HTTP) 40[34]|rejected\] \(.*(declined|denied|refusing)/i],
  ["passing", /rejected\] \((failure|failed)\)/],
  ["other", /\s(declined|denied|refusing)/i],
  ["passing", /cannot lock ref|failed to update ref|atomic transaction failed/i],
  [
    "passing",
    /(error:|HTTP) (429|5\d\d)|could not resolve|(failed to|couldn't) connect|connection (reset|refused)|timed out|too slow|early EOF|hung up unexpectedly|empty reply|unexpected disconnect|recv failure|internal server error/i,
  ],
];

/** Why a push failed, from the words of git and the server. A fetch fails in the same words. */
export function failureOf(words: string): PushFailure {
  // A check can be called anything, such as "commit message".
  const reasons = words.replace(/required (status check|workflow) .*/gi, "");
  return FAILURES.find(([, pattern]) => pattern.test(reasons))?.[0] ?? "other";
}

export function isContentFault(failure: PushFailure): failure is ContentFault {
  return failure === "secret" || failure === "files" || failure === "message";
}

/** Git keeps refs as files, so `a` and `a/b` cannot both exist. */
export function clashes(ref: string, other: string): boolean {
  return ref.startsWith(`${other}/`) || other.startsWith(`${ref}/`);
}

/** A clash in git's own words, which `failureOf` knows. */
export function clashText(ref: string, other: string): string {
  return `'${other}' exists; cannot create '${ref}'`;
}

/** What a person must do about a refusal, where that is not to give the token more rights. */
export function cureOf(words: string): string | undefined {
  switch (failureOf(words)) {
    case "name-clash": {
      const ref = NAME_CLASH.exec(words)?.[1];
      if (!ref) return "Rename the branch that is in the way";
      return `Rename ${ref.startsWith("refs/heads/") ? "the branch" : "or delete the ref"} \`${ref.replace(/^refs\/heads\//, "")}\``;
    }
    case "signatures":
      return `Set ${SIGNING_KEY}`;
    default:
      return undefined;
  }
}

export function journalCure(words: string): string {
  const cure = cureOf(words);
  if (cure) return `${cure}, or set \`journal-refs\` to another prefix.`;
  if (isContentFault(failureOf(words))) return "Exempt the journal from that rule, or allow what it found.";
  return "Give the token `contents: write` (in a workflow, under `permissions`). If it has that and custom refs are refused, set `journal-refs` to a branch prefix such as `ralph-journal`.";
}
