import {
  digest
} from "./content-text-digest.js";
import {
  stripAnsi
} from "./content-text-ansi.js";
import {
  withLf
} from "./content-text-lines.js";
import {
  capMiddle,
  capTail
} from "./content-text-cap.js";

// src/content/text/log-lines.ts
var any = (...patterns) => new RegExp(patterns.map(({ source }) => source).join("|"));
var FAILURE = any(
  /^##\[error\]|^::error\b|^E {3}|^\s*(?:[✕✖✗×]|● (?!Console)|not ok\b|--- FAIL|FAIL(?:ED)?[: ]|\[ *FAILED *\])|\bFAILED(?: \[ *\d+%\])?$/,
  /[\d)]: (?:fatal )?error\b|^\s*\d+:\d+ +error | - error TS|^error(?:\[\w+\])?: |^e: |^\S+\.go:\d+:\d+: |undefined reference/,
  /^panic: |' (?:\(\d+\) )?panicked at |^\[ERROR\] {1,3}\S+(?::\d+|:\[\d)|<<< (?:FAILURE|ERROR)|^\* What went wrong/,
  /^CMake Error|\*\*\*(?:Failed|Exception|Timeout)|: Failure$|Failure\/Error:|Assertion(?:Failed)?Error/
);
var TROUBLE = /(?:error|exception)\b|\b(?:errors|fail(?:s|ed|ing|ures?)?|fatal|panic(?:ked)?|traceback|err!)(?!\w)|^\s*\d+\) /i;
var NONE = /\b(?:0|no|zero|without) (?:errors?|fail(?:ed|ing|ures?))\b|\b(?:errors?|fail(?:ed|ures?)?)[:=] ?0\b/gi;
var PART_OF_A_NAME = /\w-error\b|\berror[-_./]\w/gi;
var PASSED = /^\s*(?:[✓✔√]|ok\s|PASS\b|--- PASS|\[ +OK +\])|^PASSED |\] PASSED |(?<![:=]) PASSED(?: +\[ *\d+%\])?$|\.\.\. ok$|\.{3} +Passed /;
var PROGRESS = any(
  /^\s*(?:\[INFO\] |go: )?(?:[Dd]ownload(?:ing|ed)|Compiling|Collecting|Using cached|Requirement already|Unpacking|Progress)\b/,
  /^=== (?:RUN|PAUSE|CONT)|^\[ *\d+(?:%|\/\d+)\] (?:Buil|Link)|^> Task \S+(?: [A-Z]+-[A-Z-]+)?$|^\s*Start +\d+: |^##\[debug\]/,
  /^(?:remote: )?\w+ (?:objects|deltas|files): +\d+%|[█━]{3}|\[[=#]{3,}[> .-]*\]|^\S* ?\.+ *\[ *\d+%\]$/
);
var BOILERPLATE = any(
  /^\[(?:INFO|ERROR)\][ -]*$|^\[ERROR\] (?:To see the full|Re-run Maven|For more information|(?:-> )?\[Help|Please refer to|After correcting)/,
  /^\* (?:Try:|Get more help)|^> (?:Run with --|Get more help)|A complete log of this run/,
  /^\s+at (?:.*(?:node_modules|node:internal)|(?:app\/\/)?(?:java|jdk|sun|org\.(?:junit|gradle|apache\.maven))\.)/
);
function lineKindOf(line) {
  if (!/[^\s.=_⎯─-]/.test(line) || PASSED.test(line) || BOILERPLATE.test(line)) return "padding";
  if (FAILURE.test(line)) return "failure";
  if (TROUBLE.test(line.replace(NONE, "").replace(PART_OF_A_NAME, ""))) return "trouble";
  const isAllClear = line.search(NONE) >= 0 && !/[1-9]\d* warning|expect/i.test(line);
  return isAllClear || PROGRESS.test(line) ? "padding" : "plain";
}
function squeezed(line) {
  return line.trimEnd().replace(/\s{12}\s*/g, "    ").replace(/[-=_.*#~⎯─]{12}[-=_.*#~⎯─]*/g, (rule) => rule.slice(0, 4));
}

// src/content/text/excerpt.ts
var GAP = "\u2026";
var MAX_LINES = 1e5;
var GAP_BYTES = Buffer.byteLength(GAP) + 1;
var LINE_BYTES = { least: 200, most: 1e3 };
var AROUND = [0, 1, -1, 2, 3, -2, 4, 5, -3, 6, 7, 8, 9, 10, 11, 12];
var FEW = 3;
var STEP_END = /^##\[error\]Process completed/;
function excerpt(log, maxBytes) {
  const entries = entriesOf(log, Math.min(LINE_BYTES.most, Math.max(LINE_BYTES.least, maxBytes / 4)));
  const isRoutine = routineIn(entries);
  const ends = entries.flatMap(({ text }, index) => STEP_END.test(text) || index === entries.length - 1 ? index : []);
  const backwards = backwardsFrom(ends.slice(-FEW));
  const errors = (kind) => withContext(
    entries.flatMap(
      (entry, index) => entry.kind === kind && !STEP_END.test(entry.text) && (kind === "failure" || !isRoutine(index)) ? index : []
    )
  );
  const kept = /* @__PURE__ */ new Set();
  let room = maxBytes - GAP_BYTES;
  const follows = (index) => entries[index]?.number === (entries[index - 1]?.number ?? NaN) + 1;
  const take = (index) => {
    const entry = entries[index];
    if (!entry || kept.has(index)) return 0;
    const joins = Number(kept.has(index - 1) && follows(index)) + Number(kept.has(index + 1) && follows(index + 1));
    const bytes = Buffer.byteLength(entry.text) + 1 + (1 - joins) * GAP_BYTES;
    if (bytes > room) return 0;
    kept.add(index);
    room -= bytes;
    return bytes;
  };
  const last = backwards.filter((index, place) => place < 2 * FEW || !isRoutine(index));
  inTurns([last, [...errors("failure"), ...errors("trouble")]], take, () => room < maxBytes / 50);
  inTurns([backwards], take, () => room < maxBytes / 50);
  return entries.flatMap(({ text, number }, index) => {
    if (!kept.has(index)) return [];
    return number === 1 || kept.has(index - 1) && follows(index) ? text : [GAP, text];
  }).join("\n");
}
function entriesOf(log, lineBytes) {
  const all = log.split("\n");
  all.splice(MAX_LINES / 2, all.length - MAX_LINES);
  const lines = all.map((line) => capMiddle(squeezed(line), lineBytes).replaceAll("\n", " "));
  const lastPlace = new Map(lines.map((text, index) => [text, index]));
  const seen = /* @__PURE__ */ new Map();
  const entries = [];
  let number = 0;
  lines.forEach((text, index) => {
    if (text === "" || text === lines[index - 1]) return;
    number++;
    const kind = text === GAP ? "padding" : lineKindOf(text);
    const times = (seen.get(text) ?? 0) + 1;
    seen.set(text, times);
    const isRepeat = times > FEW && lastPlace.get(text) !== index;
    if (index === lines.length - 1 || kind !== "padding" && !isRepeat) entries.push({ text, kind, number });
  });
  return entries;
}
function routineIn(entries) {
  const shapes = entries.map(({ text }) => text.replace(/\d+/g, "0"));
  const counts = /* @__PURE__ */ new Map();
  for (const shape of shapes) counts.set(shape, (counts.get(shape) ?? 0) + 1);
  return (index) => (counts.get(shapes[index]) ?? 0) > FEW;
}
function backwardsFrom(ends) {
  const distance = (index) => (ends.find((end) => end >= index) ?? index) - index;
  return Array.from({ length: (ends.at(-1) ?? -1) + 1 }, (_, index) => index).sort((a, b) => distance(a) - distance(b));
}
function withContext(errors) {
  return errors.slice(0, 500).flatMap((index, place) => AROUND.map((offset, step) => ({ index: index + offset, rank: 2 * place + step }))).sort((a, b) => a.rank - b.rank).map(({ index }) => index);
}
function inTurns(queues, take, isFull) {
  const turns = queues.map((queue) => ({ left: queue.toReversed(), bytes: 0 }));
  while (!isFull()) {
    const [turn] = turns.filter(({ left }) => left.length > 0).sort((a, b) => a.bytes - b.bytes);
    if (!turn) return;
    turn.bytes += take(turn.left.pop() ?? -1);
  }
}

// src/content/text/logs.ts
var LEADING_TIME = /^\[?(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d[\d.,:+Z-]*/;
var STATED_VALUE = /\b(?:expected|received|actual|got|want|assert)\b[:= ]{1,4}(?:"[^"]{0,80}"|\S{1,80})/gi;
var TIMES = [
  /\b\d{4}[-/]\d\d[-/]\d\d(?:[T _]\d\d[:_-]\d\d[:_-]\d\d(?:[.,_]\d+)?(?:Z|[+-]\d\d:?\d\d)?)?/g,
  /\b(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? )?(?:\d\d? )?(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) {1,2}\d{1,4}\b/g,
  /(?<![\w:.])\d\d?:\d\d(?::\d\d)?(?:[.,]\d+)?\b/g,
  /(?<![\w.])(?:\d+h)?(?:\d+m ?)?\d+(?:\.\d+)? ?(?:[nµμum]?s|secs?|(?:milli)?seconds?|mins?|minutes?)\b/g,
  /\b(?:duration|elapsed|took|time(?:stamp)?|pid|process|port|seed|goroutine)(?:_?ms|_id)?["']?[ :=#]{1,4}-?\d+(?:\.\d+)?/gi,
  /\b1\d{9}(?:\d{3}){0,3}\b/g
];
var PLACES = [
  /\(node:\d+\)|==\d+==|(?<=thread '[^']{1,200}' )\(\d+\)/g,
  /(?:localhost|\b\d{1,3}(?:\.\d{1,3}){3}|::1?\]?):\d{2,5}\b/g,
  /(?:\/tmp(?:\/\.ralph-tmp)?|\/var\/folders\/[\w+-]+\/[\w+-]+\/T|\/_temp|\\Temp)[/\\][\w.-]+(?:\/pytest-\d+)?/g,
  /\b0x[0-9a-f]{9,16}\b|(?<=\w)@[0-9a-f]{6,8}\b/gi,
  /\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b/gi
];
function logExcerpt(log, maxBytes) {
  const text = readable(log);
  if (Buffer.byteLength(text) <= maxBytes) return text;
  return excerpt(text, maxBytes) || capTail(text, maxBytes);
}
function fingerprint(output) {
  const lines = readable(output).split("\n").map(withoutNoise);
  return digest(lines.filter(Boolean).sort().join("\n"));
}
function withoutNoise(line) {
  const untimed = line.replace(/[([]\d[\d.]* ?m?s[)\]]\s*$/, "").replace(LEADING_TIME, "");
  const without = (noise, text) => noise.reduce((rest, pattern) => rest.replace(pattern, "~"), text);
  const values = untimed.match(STATED_VALUE)?.join(" ") ?? "";
  return `${without([...TIMES, ...PLACES], untimed)} ${without(PLACES, values)}`.replace(/\s+/g, " ").trim();
}
function readable(log) {
  return withLf(stripAnsi(log)).trimEnd();
}

// src/content/refused-hosts.ts
function refusedHostsLine(hosts) {
  const [them, lines] = hosts.length > 1 ? ["them", "each as a line"] : ["it", "that as a line"];
  return `The closed network refused ${hosts.join(", ")}. To allow ${them}, add ${lines} to allowed-hosts.`;
}
function refusedHostsFeedback(hosts) {
  return `${refusedHostsLine(hosts)} Only a maintainer can, and trying again will not help. Do without, or say that you are blocked and name the host.`;
}
function allowingLines(hosts) {
  return ["allowed-hosts: |", ...hosts.map((host) => `  ${host}`)].join("\n");
}

export {
  lineKindOf,
  logExcerpt,
  fingerprint,
  refusedHostsLine,
  refusedHostsFeedback,
  allowingLines
};
