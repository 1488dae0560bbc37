import {
  stripAnsi
} from "./content-text-ansi.js";
import {
  withLf
} from "./content-text-lines.js";

// src/content/text/invisible.ts
var IGNORABLE = String.raw`\p{Default_Ignorable_Code_Point}`;
var JOINING_LETTER = String.raw`(?![${IGNORABLE}\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Han}])[\p{L}\p{M}]`;
var EMOJI = String.raw`\p{Extended_Pictographic}`;
var SHAPING = [
  String.raw`[\u200C\u200D](?<=${JOINING_LETTER}.)`,
  String.raw`\u200D(?<=(?:${EMOJI}\uFE0F?|\p{Emoji_Modifier}).)(?=${EMOJI})`,
  String.raw`[\uFE0E\uFE0F](?<=${EMOJI}.)`,
  String.raw`\uFE0F(?<=[0-9#*].)(?=\u20E3)`,
  String.raw`[\uFE00-\uFE02\u{E0100}-\u{E011F}](?<=\p{sc=Han}.)`,
  String.raw`[\u180B-\u180F](?<=[\u1820-\u18AA].)`,
  ...["gbeng", "gbsct", "gbwls"].map(flagOf)
];
var INVISIBLE = new RegExp(
  String.raw`(${SHAPING.join("|")})|[${IGNORABLE}\uFFF9-\uFFFB\p{Cs}]|(?![\t\n\r])\p{Cc}`,
  "gu"
);
function stripInvisible(text) {
  return text.replace(INVISIBLE, "$1");
}
function flagOf(region) {
  return String.fromCodePoint(127988, ...[...region].map((letter) => 917504 + letter.charCodeAt(0)), 917631);
}

// src/content/text/triggers.ts
var BREAK = "\u200B";
var REFERENCE = String.raw`#\d|GH-\d|[\w.-]{1,100}(?:/[\w.-]{1,100})?\\?#\d|https?://|www\.|github\.com/|(?<=\[)[^[\]\n]{1,200}\]\(`;
var CLOSING_KEYWORD = new RegExp(
  String.raw`(?<![a-z0-9])(?=(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)(?![a-z0-9])[^a-z0-9]*?(?:${REFERENCE}))[cfr]`,
  "gi"
);
function plain(text) {
  return stripInvisible(withLf(stripAnsi(text)));
}
function breakRawTriggers(text) {
  return breakDirectives(text.replace(CLOSING_KEYWORD, `$&${BREAK}`));
}
function breakDirectives(text) {
  return text.replace(
    /\[\s*(?:skip(?=[\s_-]+(?:ci|actions)\s*\])|(?:ci|actions)(?=[\s_-]+skip\s*\])|no(?=[\s_-]+ci\s*\]))/gi,
    `$&${BREAK}`
  ).replace(/skip(?=-checks\s*:)/gi, `$&${BREAK}`).replace(/^(?:[^\S\n\u2028\u2029]|>)*\/(?=ralph)/gim, `$&${BREAK}`);
}
var MENTION = /(?<![A-Za-z0-9])(?!(?<=[^\s(])@[a-z0-9-]{1,63}\.[a-z]{2})@(?=[\w\\&])/gi;
function breakMentions(text) {
  return text.replace(MENTION, `@${BREAK}`);
}
function breakComments(text) {
  return text.replaceAll("<!--", `<${BREAK}!--`);
}
function breakMarkers(text) {
  return text.replace(/<(?=!--\s*\/?ralph)/gi, `<${BREAK}`);
}
function defuseLog(text) {
  return plain(text).replace(/^([^\S\n\u2028\u2029]*):(?=:)/gm, "$1: ").replaceAll("##[", "## [");
}

export {
  stripInvisible,
  BREAK,
  plain,
  breakRawTriggers,
  breakDirectives,
  MENTION,
  breakMentions,
  breakComments,
  breakMarkers,
  defuseLog
};
