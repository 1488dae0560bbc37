import {
  fields,
  list,
  parseFields
} from "./content-text-fields.js";
import {
  TOOL_CALL_REQUEST,
  describeCap,
  failedGate,
  gatesOf,
  instructions,
  isNearCap,
  progress,
  rejection,
  runGates
} from "./entry-hook-gates.js";
import "./content-text-redact.js";
import "./content-text-ansi.js";
import "./content-text-encoded-forms.js";
import {
  isOwnedByAnother,
  makesPromise,
  readState,
  updateState
} from "./entry-hook-state-file.js";
import "./content-text-yaml.js";
import "./content-text-duration.js";
import "./content-text-decode.js";
import "./content-text-lines.js";
import "./content-text-cap.js";
import "./esbuild-helpers.js";

// src/entry/hook/stop.ts
import { rmSync } from "node:fs";
import { dirname } from "node:path";

// src/entry/hook/transcript.ts
import { closeSync, openSync, readSync, statSync } from "node:fs";
var TAIL_BYTES = 8 * 1024 * 1024;
function lastMessageIn(transcriptPath) {
  const texts = [];
  let messageId;
  for (const line of readTail(transcriptPath).split("\n").reverse()) {
    const entry = parseFields(line);
    if (!entry || entry.isSidechain) continue;
    const message = fields(entry.message);
    const role = message.role ?? entry.role ?? entry.type;
    const said = textsOf(message.content);
    if (said.length === 0) continue;
    if (role === "user") break;
    if (role !== "assistant") continue;
    if (texts.length > 0 && (messageId === void 0 || message.id !== messageId)) break;
    messageId = message.id;
    texts.push(said.join("\n"));
  }
  return texts.reverse().join("\n");
}
function textsOf(content) {
  if (typeof content === "string") return [content];
  return list(content).flatMap(({ type, text }) => type === "text" && typeof text === "string" ? [text] : []);
}
function readTail(path) {
  const stats = path ? statSync(path, { throwIfNoEntry: false }) : void 0;
  if (!path || !stats?.isFile()) return "";
  const tail = Buffer.alloc(Math.min(stats.size, TAIL_BYTES));
  const file = openSync(path, "r");
  try {
    return tail.toString("utf8", 0, readSync(file, tail, 0, tail.length, stats.size - tail.length));
  } finally {
    closeSync(file);
  }
}

// src/entry/hook/stop.ts
async function answerStop(call, paths) {
  for (const path of paths) {
    const state = readOwnLoop(path, call);
    if (state) return judge(path, state, call);
  }
  return void 0;
}
async function judge(path, state, call) {
  const promised = state.promise && makesPromise(call.lastMessage ?? lastMessageIn(call.transcriptPath), state.promise);
  if (!promised) return repeat(path, state, call);
  const failure = await runGates(state, dirname(dirname(path)), call.env);
  const current = readOwnLoop(path, call);
  if (!current) return void 0;
  if (failure) return repeat(path, current, call, failure);
  const gates = gatesOf(state, call.env).length > 0 ? " and the gates passed" : "";
  return end(path, `Ralph finished in iteration ${current.iteration}: Claude made its promise${gates}.`);
}
function repeat(path, state, call, failure) {
  const forUser = failure ? [failedGate(failure)] : [];
  if (state.maxIterations > 0 && state.iteration >= state.maxIterations) {
    const limit = `Ralph stopped at its limit (max iterations: ${state.maxIterations}). Run /ralph-loop again for more.`;
    return end(path, [limit, ...forUser].join(" "));
  }
  const claim = state.sessionId === void 0 && call.sessionId ? { session_id: call.sessionId } : void 0;
  const next = updateState(path, { iteration: state.iteration + 1, ...claim });
  const forClaude = failure ? [rejection(failure)] : [];
  if (isNearCap(next, call)) {
    forClaude.push(TOOL_CALL_REQUEST);
    forUser.push(describeCap(call));
  }
  return {
    decision: "block",
    reason: instructions(next, gatesOf(next, call.env), forClaude),
    systemMessage: [progress(next), ...forUser].join(" ")
  };
}
function end(path, systemMessage) {
  rmSync(path, { force: true });
  return { systemMessage };
}
function readOwnLoop(path, call) {
  const state = readState(path);
  return state?.active && !isOwnedByAnother(state, call.sessionId) ? state : void 0;
}
export {
  answerStop
};
