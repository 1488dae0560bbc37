import {
  LimitError,
  readYaml,
  require_dist
} from "./content-text-yaml.js";
import {
  parseDuration
} from "./content-text-duration.js";
import {
  decodeText,
  editableText
} from "./content-text-decode.js";
import {
  lineAt
} from "./content-text-lines.js";
import {
  oneLine
} from "./content-text-cap.js";
import {
  __toESM
} from "./esbuild-helpers.js";

// src/entry/hook/promise.ts
var OPEN = "<promise>";
var CLOSE = "</promise>";
function makesPromise(message, promise) {
  const pieces = message.split(CLOSE);
  const wanted = collapse(promise);
  return pieces.some((piece, index) => {
    const after = pieces[index + 1];
    const open = piece.lastIndexOf(OPEN);
    if (after === void 0 || open < 0 || collapse(piece.slice(open + OPEN.length)) !== wanted) return false;
    const endsMessage = index === pieces.length - 2 && after.trim() === "";
    const linesBefore = piece.slice(0, open).split("\n");
    const startsLine = linesBefore.at(-1)?.trim() === "" && (index === 0 || linesBefore.length > 1);
    return endsMessage || startsLine && /^[^\S\n]*\n/.test(after);
  });
}
function promiseLine(promise) {
  return `${OPEN}${promise}${CLOSE}`;
}
function cleanPromise(setting) {
  return collapse(setting.replaceAll(OPEN, " ").replaceAll(CLOSE, " "));
}
function collapse(text) {
  return text.trim().replace(/\s+/g, " ");
}

// src/entry/hook/front-matter.ts
var import_yaml = __toESM(require_dist(), 1);
var MAX_FRONT_MATTER_CHARS = 32 * 1024;
function parseFrontMatter(text) {
  const lines = text.split("\n");
  const { start, end } = findFences(lines);
  const source = lines.slice(start + 1, end).join("\n");
  if (source.length > MAX_FRONT_MATTER_CHARS) throw new Error("its front matter is over 32 KB.");
  const fields = /* @__PURE__ */ new Map();
  for (const [key, value] of mapOf(source, start + 2)) {
    const name = fieldName(String(key));
    if (fields.has(name)) throw new Error(`it sets ${name} twice.`);
    fields.set(name, value);
  }
  return { fields, body: lines.slice(end + 1).join("\n") };
}
function formatFrontMatter(fields, body) {
  const yaml = (0, import_yaml.stringify)(fields, {
    defaultStringType: "QUOTE_DOUBLE",
    defaultKeyType: "PLAIN",
    doubleQuotedAsJSON: true
  });
  return `---
${yaml}---

${body}
`;
}
function withField(text, name, value) {
  const lineBreak = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  const { start, end } = findFences(lines);
  const [head, source] = [lines.slice(0, start + 1).join(""), lines.slice(start + 1, end).join("")];
  const json = JSON.stringify(value).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`
  );
  const blank = (line) => line.slice(0, line.indexOf(":") + 1).padEnd(line.length);
  const { contents } = parseYaml(source.replace(/\r(?!\n)/g, "\n"), blank).document;
  const pair = (0, import_yaml.isMap)(contents) ? contents.items.find(({ key: key2 }) => fieldName(String(key2)) === name) : void 0;
  if (!pair?.value) {
    const margin = /^ *(?=[^\s#])/m.exec(source)?.[0] ?? "";
    return `${head}${source}${margin}${name}: ${json}${lineBreak}${lines.slice(end).join("")}`;
  }
  const key = source.slice(0, source.indexOf(":", pair.key.range[1]));
  const rest = text.slice(head.length + source.slice(0, pair.value.range[1]).trimEnd().length);
  return `${head}${key}: ${json}${rest.replace(/^ +(?=[\r\n])/, "")}`;
}
function findFences(lines) {
  const start = lines.findIndex((line) => line.trim() !== "");
  if (lines[start]?.trim() !== "---") throw new Error("it does not begin with a --- line and front matter.");
  const end = lines.findIndex((line, n) => n > start && line.trimEnd() === "---");
  if (end < 0) throw new Error("its front matter has no closing --- line.");
  return { start, end };
}
function mapOf(text, firstLineNumber) {
  const { source, document } = parseYaml(text, requotePromise);
  const [error] = document.errors;
  if (error) throw new Error(`line ${lineAt(source, error.pos[0]) - 1 + firstLineNumber} is not valid YAML.`);
  (0, import_yaml.visit)(document, {
    Alias() {
      throw new Error("a value that begins with * must be in quotes.");
    }
  });
  const value = document.toJS({ mapAsMap: true }) ?? /* @__PURE__ */ new Map();
  if (!(value instanceof Map)) throw new Error("its front matter is not made of `name: value` lines.");
  return value;
}
function parseYaml(text, mendPromise) {
  const parse = (source) => {
    try {
      return { source, document: readYaml(source, { schema: "failsafe" }) };
    } catch (error) {
      throw error instanceof LimitError ? new Error(`its front matter ${error.message}.`) : error;
    }
  };
  const asWritten = parse(text);
  if (asWritten.document.errors.length === 0) return asWritten;
  return parse(text.replace(/^ *["']?completion[-_ ]promise["']?[ \t]*:[^\r\n]*/gim, mendPromise));
}
function requotePromise(line) {
  const colon = line.indexOf(":");
  const value = line.slice(colon + 1).trim();
  return `${line.slice(0, colon)}: ${JSON.stringify(value.replace(/^(["'])(.*)\1$/, "$2"))}`;
}
function fieldName(key) {
  return key.trim().replace(/["']/g, "").toLowerCase().replace(/[- ]/g, "_");
}

// src/entry/hook/settings.ts
function readCount(name, text) {
  if (!/^\d{1,9}$/.test(text.trim()))
    throw new Error(`${name} is "${oneLine(text, 40)}", not a whole number such as 10.`);
  return Number(text);
}
function readTimeout(name, text) {
  const milliseconds = parseDuration(text);
  if (!milliseconds) throw new Error(`${name} is "${oneLine(text, 40)}", not a duration such as 90s or 15m.`);
  return milliseconds;
}
function readGateLines(text) {
  return text.split("\n").map((line) => line.trim()).filter((line) => line !== "" && !line.startsWith("#"));
}

// src/entry/hook/state.ts
function parseState(text) {
  const { fields, body } = parseFrontMatter(text);
  const prompt = withoutBlankEdges(body);
  if (prompt === "") throw new Error("it has no prompt after the front matter.");
  refuseMisspeltLimit(fields);
  const gateTimeout = scalar(fields, "gate_timeout");
  return {
    active: readSwitch(scalar(fields, "active") ?? "true"),
    iteration: readCount("iteration", scalar(fields, "iteration") ?? "1"),
    maxIterations: readCount("max_iterations", scalar(fields, "max_iterations") ?? "0"),
    promise: cleanPromise(scalar(fields, "completion_promise") ?? "") || void 0,
    sessionId: scalar(fields, "session_id"),
    gates: readGates(fields),
    gateTimeoutMs: gateTimeout === void 0 ? void 0 : readTimeout("gate_timeout", gateTimeout),
    prompt
  };
}
function isOwnedByAnother(state, sessionId) {
  return state.sessionId !== void 0 && state.sessionId !== sessionId;
}
function scalar(fields, name) {
  const value = fields.get(name) ?? "";
  if (typeof value !== "string") throw new Error(`${name} must be a single value; put it in quotes.`);
  const text = value.trim().replace(/^“([^“”]*)”$/, "$1");
  return /^(|~|null|Null|NULL)$/.test(text) ? void 0 : text;
}
function readSwitch(text) {
  if (!/^(true|yes|on|1|false|no|off|0)$/i.test(text)) throw new Error("active must be true or false.");
  return /^(true|yes|on|1)$/i.test(text);
}
function readGates(fields) {
  const gates = fields.get("gates") ?? "";
  if (typeof gates === "string") return readGateLines(scalar(fields, "gates") ?? "");
  if (Array.isArray(gates) && gates.every((gate) => typeof gate === "string"))
    return gates.filter((gate) => gate.trim());
  throw new Error("gates must be a list of commands; put a command that holds a colon in quotes.");
}
function refuseMisspeltLimit(fields) {
  if (fields.has("max_iterations")) return;
  if ([...fields.keys()].some((name) => name.startsWith("max") || name === "iterations")) {
    throw new Error("the limit must be spelt max_iterations.");
  }
}
function withoutBlankEdges(body) {
  const firstCharacter = body.length - body.trimStart().length;
  return body.slice(body.lastIndexOf("\n", firstCharacter) + 1).trimEnd();
}

// src/entry/hook/state-file.ts
import { mkdirSync, readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
var MAX_BYTES = 1024 * 1024;
function readState(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return void 0;
  try {
    if (!stats.isFile()) throw new Error("it is not a regular file.");
    if (stats.size > MAX_BYTES) throw new Error("it is over 1 MB.");
    return parseState(decodeText(readFileSync(path)));
  } catch (cause) {
    const cure = "The file is untouched: mend it, or remove it with /cancel-ralph.";
    throw new Error(`cannot use ${path}: ${cause.message} ${cure}`, { cause });
  }
}
function createState(path, fields, prompt) {
  const text = formatFrontMatter(fields, prompt);
  if (Buffer.byteLength(text) > MAX_BYTES) throw new Error("the prompt is over 1 MB. Put it in a file and name that.");
  const state = parseState(text);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { flag: "wx" });
  return state;
}
function updateState(path, changes) {
  const { text, encode } = editableText(readFileSync(path));
  let bytes;
  let state;
  try {
    bytes = encode(Object.entries(changes).reduce((all, [name, value]) => withField(all, name, value), text));
    state = parseState(decodeText(bytes));
  } catch (cause) {
    throw new Error(`cannot update ${path}: save it as UTF-8, with one \`name: value\` a line.`, { cause });
  }
  replaceAtomically(realpathSync(path), bytes);
  return state;
}
function replaceAtomically(path, bytes) {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, bytes, { mode: statSync(path).mode });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

export {
  makesPromise,
  promiseLine,
  cleanPromise,
  readCount,
  readTimeout,
  readGateLines,
  isOwnedByAnother,
  readState,
  createState,
  updateState
};
