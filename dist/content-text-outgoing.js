import {
  blocksOf
} from "./content-text-blocks.js";
import {
  BREAK,
  MENTION,
  breakComments,
  breakDirectives,
  breakMentions,
  breakRawTriggers,
  plain
} from "./content-text-triggers.js";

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

// src/content/text/outgoing.ts
var CLAIMING_TRAILER = /^[ \t]*(?:(?:signed-off|co-authored|co-developed|reviewed|approved|acked|tested)-by|on-behalf-of|ralph-[a-z-]{1,40}|change-id|skip-checks)[ \t]*:.*\n?/gim;
var CLOSES_ISSUE = /(?<![a-z0-9])((?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)(?![a-z0-9])(?:[ \t]{0,9}:)?)(\s*)(?=#\d|GH-\d|[\w.-]{1,100}\/[\w.-]{1,100}#\d|<?(?:https?:\/\/|www\.|github\.com\/)\S{1,300}\/(?:issues|pull)\/\d)/gi;
var TEAM_NAME = /(?:^|-)(?:teams?|maintainers|admins|owners|reviewers|developers|devs|everyone)$/i;
var SCOPED_NAME = /(?<=^|[\s([*"',“‘])@[a-z0-9][a-z0-9-]{0,99}\/(?:\*|[a-z0-9](?:[\w./@^-]{0,200}[a-z0-9])?)(?![\w`])/g;
function defuse(text) {
  const source = breakDefinitions(breakComments(breakRawTriggers(plain(text))));
  const blocks = blocksOf(blocksOf(source, { html: false }).map(withPackagesAsCode).join(""), { html: false });
  const body = blocks.map(defuseBlock).join("");
  const closer = blocks.at(-1)?.closer;
  return closer ? `${body}${body.endsWith("\n") ? "" : "\n"}${closer}` : body;
}
function defuseInline(line) {
  const text = breakComments(breakRawTriggers(plain(line).replaceAll("\n", " ")));
  const source = withPackagesAsCode({ kind: "prose", text, bare: text });
  return defuseParagraph({ text: source, bare: source }).replace(/^(\s*)~~~/, `$1${BREAK}~~~`);
}
function defuseCommit(text, owner) {
  const visible = plain(text).replace(CLAIMING_TRAILER, "").replace(CLOSES_ISSUE, (_, keyword, space) => `${keyword}${space || " "}issue `);
  const mentionsNobody = (at, source) => {
    const [, scope, name = ""] = /^@([\w-]{1,100})\/([\w*-]{1,100})/.exec(source.slice(at, at + 210)) ?? [];
    if (/https?:\/\/[\w-]+\.[\w.-]+\/[^\s<]*$/.test(source.slice(Math.max(at - 200, 0), at))) return true;
    return scope !== void 0 && scope.toLowerCase() !== owner?.toLowerCase() && !TEAM_NAME.test(name);
  };
  return breakComments(breakDirectives(visible)).replace(MENTION, (sign, at, source) => mentionsNobody(at, source) ? sign : sign + BREAK).trimEnd();
}
function withPackagesAsCode({ kind, text, bare }) {
  if (kind !== "prose" || !text.includes("@")) return text;
  const spans = spansOf(bare, { html: false });
  return text.replace(
    SCOPED_NAME,
    (name, at) => spans.some((span) => span.kind === "code" && span.start <= at && at < span.end) ? name : `\`${name}\``
  );
}
function defuseBlock(block) {
  if (block.kind === "fence") return withoutSuggestion(block.text);
  return block.kind === "prose" ? defuseParagraph(block) : breakMarkup(block.text);
}
function defuseParagraph({ text, bare }) {
  let result = "";
  let cursor = 0;
  for (const { kind, start, end } of spansOf(bare, { html: false })) {
    if (kind !== "code" || text.slice(start, end).includes("\n")) continue;
    result += breakMarkup(escapeBackticks(text.slice(cursor, start))) + text.slice(start, end);
    cursor = end;
  }
  return result + breakMarkup(escapeBackticks(text.slice(cursor)));
}
function escapeBackticks(prose) {
  return prose.replace(/\\[^]|`/g, (match) => match === "`" ? "\\`" : match);
}
function breakMarkup(prose) {
  const withSafeUrls = prose.replace(/https?:\/\/[^\s<]*/g, (url) => url.replaceAll("/@", "/%40"));
  return breakMentions(withSafeUrls).replace(
    /<(?!https?:\/\/[^\s<>`]*>|[\w.+-]{1,64}@[a-zA-Z0-9.-]{1,200}>)(?=[^\s\u200B])|!(?=\[)|&(?=#|(?!(?:amp|lt|gt|quot);)\w{2,32};)/g,
    `$&${BREAK}`
  );
}
function breakDefinitions(markdown) {
  const blocks = blocksOf(markdown, { html: false });
  const opensWithDefinition = ({ kind, bare }) => kind === "prose" && /^\s*\[(?:[^[\]\\]|\\[^]){1,999}\]:/.test(bare);
  return blocks.map((block) => opensWithDefinition(block) ? block.text.replaceAll("]:", `]${BREAK}:`) : block.text).join("").replace(/(\[\^[^\s[\]]+\]):/g, `$1${BREAK}:`);
}
function withoutSuggestion(fence) {
  return fence.replace(/^([^`~]*(?:`+|~+))[ \t]*suggestion\b/i, "$1");
}

export {
  isDelimiterRow,
  withoutSurplusCells,
  spansOf,
  defuse,
  defuseInline,
  defuseCommit
};
