import {
  ESCAPE
} from "./content-text-ansi.js";
import {
  MIN_SECRET_LENGTH,
  encodedForms,
  wrappedForms
} from "./content-text-encoded-forms.js";

// src/content/text/fragments.ts
var PIECE = 16;
var RUN = /\\(?:u[0-9A-Fa-f]{4}|.)|[A-Za-z0-9+/]{16}[A-Za-z0-9+/]*/g;
var Fragments = class {
  pieces = /* @__PURE__ */ new Set();
  /** Indexed at the first search, since most redactors never make one. */
  waiting = [];
  add(secret) {
    this.waiting.push(secret);
  }
  findIn(text) {
    for (const form of this.waiting.splice(0).flatMap(wrappedForms)) {
      for (let at = 0; at + PIECE <= form.length; at++) this.pieces.add(form.slice(at, at + PIECE));
    }
    const found = [];
    for (const { 0: run, index } of text.matchAll(RUN)) {
      const edges = [run.slice(0, PIECE), run.slice(1, PIECE + 1), run.slice(-PIECE)];
      if (edges.some((edge) => this.pieces.has(edge))) found.push([index, index + run.length]);
    }
    return found;
  }
};

// src/content/text/gaps.ts
function findAcross(text, gaps, find) {
  const joined = text.replace(gaps, "");
  const found = joined.length < text.length ? find(joined) : [];
  if (found.length === 0) return [];
  const places = new Uint32Array(joined.length);
  let next = 0;
  let cursor = 0;
  for (const gap of text.matchAll(gaps)) {
    while (cursor < gap.index) places[next++] = cursor++;
    cursor += gap[0].length;
  }
  while (cursor < text.length) places[next++] = cursor++;
  return found.map(([start, end]) => [places[start], places[end - 1] + 1]);
}

// src/content/text/redact.ts
var WORD_START = String.raw`(?:(?<![A-Za-z0-9])|(?<=\\[nrt]|%[0-9A-F]{2}|\[[0-9;]{0,12}m))`;
var SHAPES = [
  /gh[pour]_[A-Za-z0-9]{20}\w*/g,
  /ghs_[\w-][\w.-]{18}[\w.-]*[\w-]/g,
  /github_pat_\w{20}\w*/g,
  /sk-ant-[\w-]{16}[\w-]*/g,
  new RegExp(String.raw`${WORD_START}sk-(?=[\w-]{0,40}[A-Z0-9])[\w-]{20}[\w-]*`, "g"),
  /(?:AKIA|ASIA)[A-Z0-9]{16}(?![A-Za-z0-9])/g,
  /AIza[\w-]{35}[\w-]*/g,
  /ya29\.[\w-]{20}[\w-]*/g,
  /npm_[A-Za-z0-9]{36}[A-Za-z0-9]*/g,
  /(?:xox[abeprs]|xapp)-[A-Za-z0-9-]{10}[A-Za-z0-9-]*/g
];
var UNSEEN = new RegExp(
  String.raw`${ESCAPE.source}|[\p{Default_Ignorable_Code_Point}\uFFF9-\uFFFB\p{Cs}]|(?![\t\n\r])\p{Cc}`,
  "gu"
);
var LINE_BREAK = /[\r\n][\r\n \t]*/g;
var MIN_WRAPPED_LENGTH = 16;
var PIECE_CHARS = 64 * 1024;
function createRedactor(secrets) {
  const forms = /* @__PURE__ */ new Set();
  const fragments = new Fragments();
  function add(secret) {
    for (const form of encodedForms(secret)) forms.add(form);
    fragments.add(secret);
  }
  secrets.forEach(add);
  const longForms = () => [...forms].filter((form) => form.length >= MIN_WRAPPED_LENGTH);
  const findKnown = (text) => [
    ...[...forms].flatMap((form) => occurrences(text, form)),
    ...findAcross(text, LINE_BREAK, (joined) => longForms().flatMap((form) => occurrences(joined, form))),
    ...fragments.findIn(text)
  ];
  const findAny = (text) => [
    ...findKnown(text),
    ...SHAPES.flatMap((shape) => [...text.matchAll(shape)].map(rangeOf)),
    ...privateKeys(text)
  ];
  const hideAll = (text, find) => hide(text, [...find(text), ...findAcross(text, UNSEEN, find)]);
  return {
    add,
    mask(text) {
      const masked = hideAll(text, findAny);
      return masked === text ? text : hideAll(masked, findAny);
    },
    maskKnown: (text) => hideAll(text, findKnown),
    holdsSecret: (text) => holdsAny(text, [...forms]) || holdsWrapped(text, longForms())
  };
}
function holdsAny(text, forms) {
  return forms.some((form) => text.includes(form));
}
function holdsWrapped(text, forms) {
  const overlap = Math.max(0, ...forms.map((form) => form.length));
  let joined = "";
  for (let at = 0; at < text.length && overlap > 0; at += PIECE_CHARS) {
    joined = joined.slice(-overlap) + text.slice(at, at + PIECE_CHARS).replace(LINE_BREAK, "");
    if (holdsAny(joined, forms)) return true;
  }
  return false;
}
function rangeOf(match) {
  return [match.index, match.index + match[0].length];
}
function occurrences(text, form) {
  const found = [];
  for (let at = text.indexOf(form); at >= 0; at = text.indexOf(form, at + form.length)) {
    found.push([at, at + form.length]);
  }
  return found;
}
function privateKeys(text) {
  const edges = [...text.matchAll(/-----(BEGIN|END) [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----/g)];
  const body = /(?:(?:\s|\\[nr]){1,20}[A-Za-z0-9+/=]{16,4096}){0,200}/y;
  return edges.flatMap((edge, index) => {
    if (edge[1] === "END") return [];
    const next = edges[index + 1];
    if (next?.[1] === "END") return [[edge.index, rangeOf(next)[1]]];
    body.lastIndex = rangeOf(edge)[1];
    body.test(text);
    return [[edge.index, body.lastIndex]];
  });
}
function hide(text, ranges) {
  let result = "";
  let cursor = 0;
  for (const [start, end] of ranges.sort((a, b) => a[0] - b[0])) {
    if (start >= cursor) result += `${text.slice(cursor, start)}***`;
    cursor = Math.max(cursor, end);
  }
  return result + text.slice(cursor);
}

// src/content/text/secrets.ts
var SECRET_WORD = /^(?:KEY|PAT|PASS|AUTH|JWT|COOKIE|SECRETS|CREDS|CREDENTIALS?|PASSPHRASE)$|(?:(?:API|ACCESS|PRIVATE|SECRET)KEY|TOKEN|SECRET|PASSWORD|PASSWD)$/;
var DESCRIBING_WORD = /^(?:FILE|PATH|DIR|SOCK|URL|URI|ENDPOINT|HOST|ID|NAME|USER|USERNAME|TYPE|MODE|METHOD|HELPER|STORE|PROVIDER|LIMIT|COUNT|LENGTH|TTL|MS|ENABLED)$/;
var HARMLESS_NAME = /(?:^|_)(?:PUBLIC|PUBLISHABLE|CACHE|SORT)_KEY$|^GIT_CONFIG_KEY_\d+$|^GPG_KEY$/;
function secretsIn(env) {
  const values = Object.entries(env).map(
    ([name, value = ""]) => isSecretName(name) && !/^[a-z+]+:\/\/[^@]*$/.test(value) ? value.trim() : passwordInUrl(value)
  );
  return [...new Set([...values, ...proxyLoginsIn(env)].filter(couldBeSecret))];
}
function proxyLoginsIn(env) {
  return Object.entries(env).flatMap(([name, value = ""]) => {
    const [, login, password = ""] = /_proxy$/i.test(name) && /^(?:\w+:\/\/)?([^:/]*:(?!\/\/)(.+))@/.exec(value.trim()) || [];
    return login ? [login, password].flatMap((text) => [text, percentDecoded(text)]) : [];
  });
}
function percentDecoded(text) {
  return new URLSearchParams(`v=${text.replace(/[+&]/g, encodeURIComponent)}`).get("v") ?? text;
}
function isSecretName(name) {
  const words = name.replace(/([a-z])([A-Z])/g, "$1_$2").toUpperCase().split(/[^A-Z0-9]+/);
  if (HARMLESS_NAME.test(words.join("_")) || DESCRIBING_WORD.test(words.at(-1) ?? "")) return false;
  return words.some((word) => SECRET_WORD.test(word));
}
function passwordInUrl(value) {
  const password = /^[a-z][a-z0-9+.-]*:\/\/[^\s:/@]*:([^\s/@]+)@/i.exec(value)?.[1] ?? "";
  return /^[a-z]*$/.test(password) ? "" : password;
}
function couldBeSecret(value) {
  if (value.length < MIN_SECRET_LENGTH) return false;
  if (/^(?:disabled|required|optional|undefined|password|postgres|changeme|[\d.]{1,15})$/i.test(value)) return false;
  return !isPath(value);
}
function isPath(value) {
  if (/^(?:~\/|\.\.?\/|[A-Za-z]:\\)/.test(value)) return true;
  const looksRandom = /^[A-Za-z0-9+/=]{32,}$/.test(value) && /[A-Z]/.test(value) && /\d/.test(value);
  return value.startsWith("/") && !looksRandom;
}

export {
  createRedactor,
  secretsIn,
  isSecretName
};
