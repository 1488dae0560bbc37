import {
  STATE_FILE
} from "./entry-hook-locate.js";
import "./adapters-process-paths.js";
import {
  canMeetCap,
  describeCap,
  gatesOf,
  instructions,
  progress
} from "./entry-hook-gates.js";
import "./content-text-redact.js";
import "./content-text-ansi.js";
import "./content-text-encoded-forms.js";
import {
  cleanPromise,
  createState,
  isOwnedByAnother,
  readCount,
  readState,
  readTimeout,
  updateState
} from "./entry-hook-state-file.js";
import "./content-text-yaml.js";
import "./content-text-duration.js";
import "./content-text-decode.js";
import "./content-text-lines.js";
import "./content-text-cap.js";
import "./esbuild-helpers.js";

// src/entry/hook/start.ts
import { join } from "node:path";

// src/entry/hook/arguments.ts
var MAX_CHARS = 1024 * 1024;
var QUOTED = /"(?:[^"\\]|\\[^])*"|'[^']*'|“[^“”]*”|‘[^‘’]*’/.source;
var TOKEN = new RegExp(`(?:--[a-z_-]+=)?(?:${QUOTED}|\`[^\`]*\`)[.,;:!?)]*(?=\\s|$)|\\S+`, "g");
var ALL_QUOTED = new RegExp(`^(?:${QUOTED})$`);
var FLAG = /^(?:--|[–—])(max[-_]?iter[\w-]*|completion[-_]?prom[\w-]*|gates?|gate[-_]timeout)(?:=([^]*))?$/i;
function parseArguments(typed) {
  if (typed.length > MAX_CHARS) throw new Error("the prompt is over 1 MB. Put it in a file and name that.");
  const text = unquote(typed.trim());
  const tokens = text.matchAll(TOKEN);
  const settings = {};
  const kept = [];
  let position = 0;
  let gateFollowsPrompt = false;
  for (const token of tokens) {
    const [, name, attached] = FLAG.exec(token[0]) ?? [];
    const last = name === void 0 || attached !== void 0 ? token : tokens.next().value;
    const end = last ? last.index + last[0].length : text.length;
    if (name === void 0) {
      if (gateFollowsPrompt) throw new Error(`text follows --gate. Put the command, or else the prompt, in quotes.`);
      kept.push(text.slice(position, end));
    } else {
      const flag = `--${name.toLowerCase().replaceAll("_", "-")}`;
      applyFlag(settings, flag, attached ?? last?.[0] ?? "");
      gateFollowsPrompt ||= flag === "--gate" && kept.length > 0;
    }
    position = end;
  }
  const prompt = kept.join("").trim();
  return { prompt: text === typed.trim() ? unquote(prompt).trim() : prompt, settings };
}
function applyFlag(settings, flag, written) {
  const value = unquote(written).trim();
  if (value === "" || FLAG.test(written)) throw new Error(`${flag} needs a value.`);
  if (value === written && /^["'“‘]/.test(written))
    throw new Error(`put the whole value of ${flag} in one pair of quotes.`);
  if (flag === "--max-iterations") settings.max_iterations = readCount(flag, value);
  else if (flag === "--completion-promise") settings.completion_promise = cleanPromise(value);
  else if (flag === "--gate") (settings.gates ??= []).push(value);
  else if (flag === "--gate-timeout") {
    readTimeout(flag, value);
    settings.gate_timeout = value;
  } else {
    throw new Error(`${flag} is not a flag. Use --max-iterations, --completion-promise, --gate or --gate-timeout.`);
  }
}
function unquote(text) {
  if (!ALL_QUOTED.test(text)) return text;
  return text.startsWith('"') ? text.slice(1, -1).replaceAll('\\"', '"') : text.slice(1, -1);
}

// src/entry/hook/start.ts
var USAGE = '/ralph-loop PROMPT [--max-iterations N] [--completion-promise "TEXT"] [--gate "COMMAND"]\u2026 [--gate-timeout 15m]';
function startLoop(call, existingPath) {
  if (["--help", "-h"].includes(call.commandArguments.trim()))
    return { continue: false, stopReason: `Usage: ${USAGE}` };
  const given = parseArguments(call.commandArguments);
  const existing = existingPath === void 0 ? void 0 : readState(existingPath);
  if (given.settings.gates && !(given.settings.completion_promise ?? existing?.promise)) {
    throw new Error("gates run when Claude makes its promise, so --gate needs --completion-promise.");
  }
  const state = existingPath && existing ? resumeLoop(existingPath, existing, given, call) : create(given, call);
  const gates = state.promise === void 0 ? [] : gatesOf(state, call.env);
  const forUser = [progress(state)];
  if (gates.length > 0) forUser.push(`Gates: ${gates.map((gate) => `\`${gate}\``).join(", ")}.`);
  if (existing && isOwnedByAnother(existing, call.sessionId))
    forUser.push("It was taken over from another conversation.");
  if (canMeetCap(state, call)) forUser.push(describeCap(call));
  return {
    systemMessage: forUser.join(" "),
    hookSpecificOutput: {
      hookEventName: "UserPromptExpansion",
      // Claude Code moves a long note to a file and shows only its start, so the promise is named there too.
      additionalContext: `${progress(state)} The task:

${instructions(state, gates)}`
    }
  };
}
function create({ prompt, settings }, call) {
  if (prompt === "") throw new Error(`there is no prompt, and no ${STATE_FILE} to take one from. Usage: ${USAGE}`);
  const fields = {
    active: true,
    iteration: 1,
    session_id: call.sessionId ?? "",
    max_iterations: 0,
    completion_promise: null,
    started_at: (/* @__PURE__ */ new Date()).toISOString().replace(/\.\d+Z$/, "Z"),
    ...settings
  };
  return createState(join(call.projectDir ?? call.cwd, STATE_FILE), fields, prompt);
}
function resumeLoop(path, existing, { prompt, settings }, call) {
  if (prompt !== "") {
    const whose = isOwnedByAnother(existing, call.sessionId) ? "another conversation's loop" : "a loop";
    throw new Error(
      `${path} already holds ${whose}, at iteration ${existing.iteration}. End it with /cancel-ralph, or go on with it here by /ralph-loop with no prompt.`
    );
  }
  return updateState(path, {
    ...existing.active ? {} : { active: true },
    session_id: call.sessionId ?? "",
    ...settings
  });
}
export {
  startLoop
};
