// src/core/push-failure.ts
var SIGNING_KEY = "`signing-key` (in a terminal, `RALPH_SIGNING_KEY`) to an SSH key that the token's owner has added to GitHub as a signing key";
var NAME_CLASH = /'(refs\/\S+)' exists; cannot create|directory.file conflict|refname conflict/i;
var FAILURES = [
  ["passing", /fatal error in commit_refs/i],
  ["secret", /\bGH009\b|contains? secrets|secrets? detected|push protection/i],
  ["files", /\bGH00[18]\b|large files detected|exceeds (the )?maximum/i],
  ["message", /commit message/i],
  // GitHub words no two of its rules for files alike, but each reason speaks of the file.
  [
    "files",
    /^(?=[^]*(GH013|rule violations|pre-receive hook declined))[^]*\s((max_)?files?|paths?|extensions?)[\s_:.]/i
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
    /(error:|HTTP) (429|5\d\d)|could not resolve|(failed to|couldn't) connect|connection (reset|refused)|timed out|too slow|early EOF|hung up unexpectedly|empty reply|unexpected disconnect|recv failure|internal server error/i
  ]
];
function failureOf(words) {
  const reasons = words.replace(/required (status check|workflow) .*/gi, "");
  return FAILURES.find(([, pattern]) => pattern.test(reasons))?.[0] ?? "other";
}
function isContentFault(failure) {
  return failure === "secret" || failure === "files" || failure === "message";
}
function clashes(ref, other) {
  return ref.startsWith(`${other}/`) || other.startsWith(`${ref}/`);
}
function clashText(ref, other) {
  return `'${other}' exists; cannot create '${ref}'`;
}
function cureOf(words) {
  switch (failureOf(words)) {
    case "name-clash": {
      const ref = NAME_CLASH.exec(words)?.[1];
      if (!ref) return "Rename the branch that is in the way";
      return `Rename ${ref.startsWith("refs/heads/") ? "the branch" : "or delete the ref"} \`${ref.replace(/^refs\/heads\//, "")}\``;
    }
    case "signatures":
      return `Set ${SIGNING_KEY}`;
    default:
      return void 0;
  }
}
function journalCure(words) {
  const cure = cureOf(words);
  if (cure) return `${cure}, or set \`journal-refs\` to another prefix.`;
  if (isContentFault(failureOf(words))) return "Exempt the journal from that rule, or allow what it found.";
  return "Give the token `contents: write` (in a workflow, under `permissions`). If it has that and custom refs are refused, set `journal-refs` to a branch prefix such as `ralph-journal`.";
}

export {
  SIGNING_KEY,
  failureOf,
  isContentFault,
  clashes,
  clashText,
  cureOf,
  journalCure
};
