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

// src/content/text/verbatim.ts
function verbatimBlock(text, language = "") {
  const ticks = "`".repeat(Math.max(3, longestBacktickRun(text) + 1));
  return `${ticks}${language.replace(/[^\w+#.-]/g, "")}
${text.replace(/\n$/, "")}
${ticks}`;
}
function longestBacktickRun(text) {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}

// src/content/text/tables.ts
var CELL_END = /(?<!\\)\|/g;
function isDelimiterRow(line) {
  return /^[\s|:-]+$/.test(line) && line.includes("-");
}
function withoutSurplusCells(text, bare) {
  const bareRows = bare.split("\n");
  const delimiter = bareRows.findIndex((row, index) => index > 0 && isDelimiterRow(row) && /[|:]/.test(row));
  const columns = bareRows[delimiter]?.match(/-+/g)?.length;
  if (columns === void 0 || columns !== cellCount(bareRows[delimiter - 1] ?? "")) return text;
  const rows = text.split("\n").map((row, index) => {
    const bareRow = bareRows[index] ?? "";
    const end = index > delimiter && cellCount(bareRow) > columns ? cellEnds(bareRow)[columns - 1] : void 0;
    return end === void 0 ? row : row.slice(0, end + 1);
  });
  return rows.join("\n");
}
function cellCount(row) {
  const ends = cellEnds(row);
  return ends.length + (ends.at(-1) === row.trimEnd().length - 1 ? 0 : 1);
}
function cellEnds(row) {
  const start = row.search(/\S/);
  return [...row.matchAll(CELL_END)].map(({ index }) => index).filter((index) => index !== start);
}

// src/content/text/spans.ts
var TAG = /<\/?[A-Za-z][A-Za-z0-9-]*(?:\s+[A-Za-z_:][\w.:-]*(?:\s*=\s*(?:[^\s"'=<>`]+|'[^']*'|"[^"]*"))?){0,500}\s*\/?>/y;
var AUTOLINK = /<(?:[A-Za-z][A-Za-z0-9+.-]{1,31}:[^\s<>]*|[^\s<>@]+@[\w.-]+)>/y;
var TARGET = /\]\(\s*(?!\s)(?:<[^<>\n]*>|(?:[^\s()\\]|\\\S|\([^\s()]*\)){0,2000})(?:\s+(?:"(?:[^"\\]|\\[^])*"|'(?:[^'\\]|\\[^])*'|\((?:[^()\\]|\\[^])*\)))?\s*\)/y;
var COMMENT = /<!(?=--)[^]*?(?:-->|$)/y;
var DECLARATION = /<\?[^]*?(?:\?>|$)|<!\[CDATA\[[^]*?(?:\]\]>|$)|<![A-Z][^>]*>?/y;
var BARE_URL = /[^\s<]*/y;
function spansOf(paragraph, { html = true } = {}) {
  const spans = [];
  const codeEnd = codeEndFinder(paragraph);
  const openers = /\\[!-/:-@[-`{-~]|`+|<|\]\(|\]\[(?=[^[\]`]*`)|:\/\/|www\./g;
  const endOf = (pattern, start) => {
    pattern.lastIndex = start;
    return pattern.test(paragraph) ? pattern.lastIndex : void 0;
  };
  let cursor = 0;
  let isInDoubt = false;
  let urlEnd = 0;
  const take = (kind, start, end) => {
    if (end === void 0) return false;
    spans.push({ kind: "text", start: cursor, end: start }, { kind, start, end });
    cursor = openers.lastIndex = end;
    return true;
  };
  for (let match; match = openers.exec(paragraph); ) {
    const { 0: opener, index: start } = match;
    if (opener.startsWith("`")) {
      isInDoubt ||= start < urlEnd;
      if (!isInDoubt) take("code", start, codeEnd(start, opener.length));
    } else if (opener === "<" && html) {
      if (take("comment", start, endOf(COMMENT, start) ?? endOf(DECLARATION, start))) continue;
      if (!take("tag", start, endOf(TAG, start))) take("text", start, endOf(AUTOLINK, start));
    } else if (opener === "](") {
      const end = endOf(TARGET, start);
      if (end === void 0 || /[`<]/.test(paragraph.slice(start, end))) isInDoubt = true;
      if (!/<[!?]|<[^<>]*=|\]\(/.test(paragraph.slice(start + 2, end ?? start))) take("target", start, end);
    } else if (opener === "\\<" && start < urlEnd) {
      openers.lastIndex = start + 1;
    } else if (opener === "][") {
      isInDoubt = true;
    } else if ((opener === "://" || opener === "www.") && start >= urlEnd) {
      urlEnd = endOf(BARE_URL, start) ?? start;
    }
  }
  spans.push({ kind: "text", start: cursor, end: paragraph.length });
  return spans.filter(({ start, end }) => end > start);
}
function codeEndFinder(paragraph) {
  const runs = /* @__PURE__ */ new Map();
  for (const { 0: run, index } of [...paragraph.matchAll(/`+/g)].reverse()) {
    if (!runs.has(run.length)) runs.set(run.length, []);
    runs.get(run.length)?.push(index);
  }
  const isTable = paragraph.split("\n").some(isDelimiterRow);
  const cellEnds2 = isTable ? [...paragraph.matchAll(/(?<!\\)\||\n/g)].map(({ index }) => index).reverse() : [];
  return (start, length) => {
    const close = firstAfter(runs.get(length) ?? [], start);
    return close < firstAfter(cellEnds2, start) ? close + length : void 0;
  };
}
function firstAfter(descending, position) {
  while ((descending.at(-1) ?? Infinity) <= position) descending.pop();
  return descending.at(-1) ?? Infinity;
}

export {
  SIGNING_KEY,
  failureOf,
  isContentFault,
  clashes,
  clashText,
  cureOf,
  journalCure,
  verbatimBlock,
  longestBacktickRun,
  isDelimiterRow,
  withoutSurplusCells,
  spansOf
};
