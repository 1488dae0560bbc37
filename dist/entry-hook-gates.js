import {
  createRedactor,
  secretsIn
} from "./content-text-redact.js";
import {
  promiseLine,
  readGateLines,
  readTimeout
} from "./entry-hook-state-file.js";
import {
  formatDuration
} from "./content-text-duration.js";
import {
  capTail,
  oneLine
} from "./content-text-cap.js";

// src/entry/hook/block-cap.ts
var VARIABLE = "CLAUDE_CODE_STOP_HOOK_BLOCK_CAP";
var DEFAULT_CAP = 8;
var TOOL_CALL_REQUEST = "Use at least one tool in this iteration, if only to check your work. Claude Code halts a loop of bare replies.";
function isNearCap({ iteration }, { afterBlock, env }) {
  return afterBlock && iteration >= capIn(env);
}
function canMeetCap({ iteration, maxIterations }, { env }) {
  return (maxIterations === 0 ? Infinity : maxIterations - iteration) > capIn(env);
}
function describeCap({ env }) {
  return `Claude Code pauses the loop after ${capIn(env)} repeats in a row with no tool call; any message resumes it. Start Claude Code with ${VARIABLE}=0 to lift that.`;
}
function capIn(env) {
  const cap = Number.parseInt(env[VARIABLE] ?? "", 10);
  if (Number.isNaN(cap)) return DEFAULT_CAP;
  return cap > 0 ? cap : Infinity;
}

// src/entry/hook/gates.ts
import { stripVTControlCharacters } from "node:util";
var ALL_GATES_MS = 55 * 6e4;
var DEFAULT_TIMEOUT = "15m";
var MAX_OUTPUT_BYTES = 6 * 1024;
function gatesOf(state, env) {
  return state.gates.length > 0 ? state.gates : readGateLines(env.RALPH_GATES ?? "");
}
async function runGates(state, cwd, env) {
  const deadline = Date.now() + ALL_GATES_MS;
  for (const command of gatesOf(state, env)) {
    const limitMs = state.gateTimeoutMs ?? readTimeout("RALPH_GATE_TIMEOUT", env.RALPH_GATE_TIMEOUT || DEFAULT_TIMEOUT);
    const timeoutMs = Math.max(1, Math.min(limitMs, deadline - Date.now()));
    const { runAsUser } = await import("./adapters-process-user-shell.js");
    const { status, exitCode, output } = await runAsUser(command, { cwd, env, timeoutMs });
    if (status === "passed") continue;
    const failed = exitCode === void 0 ? "could not be started" : `failed (exit ${exitCode})`;
    const ending = status === "timed-out" ? `timed out after ${formatDuration(timeoutMs)}` : failed;
    const masked = createRedactor(secretsIn(env)).mask(stripVTControlCharacters(output));
    return { command, ending, output: capTail(masked.trimEnd(), MAX_OUTPUT_BYTES) };
  }
  return void 0;
}

// src/entry/hook/wording.ts
function instructions({ prompt, promise }, gates, notes = []) {
  if (promise === void 0) return [prompt, ...notes].join("\n\n");
  const checks = gates.map((gate) => `
- ${gate}`).join("");
  return [
    prompt,
    ...notes,
    ...checks ? [`Your promise counts only if these commands pass:${checks}`] : [],
    `When it is entirely true, and never just to leave the loop, end your reply with this exact line:
${promiseLine(promise)}`
  ].join("\n\n");
}
function rejection({ command, ending, output }) {
  return `Your promise did not count, because a gate ${ending}.
$ ${command}
${output || "(no output)"}`;
}
function progress({ iteration, maxIterations, promise }) {
  const limit = maxIterations === 0 ? ", no limit" : ` of ${maxIterations}`;
  const ends = promise === void 0 ? "" : `${promiseLine(promise)} or `;
  return `Ralph iteration ${iteration}${limit}. It ends on ${ends}/cancel-ralph.`;
}
function failedGate({ command, ending }) {
  return `The promise did not count: \`${oneLine(command, 120)}\` ${ending}.`;
}

export {
  TOOL_CALL_REQUEST,
  isNearCap,
  canMeetCap,
  describeCap,
  gatesOf,
  runGates,
  instructions,
  rejection,
  progress,
  failedGate
};
