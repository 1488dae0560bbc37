import {
  readUpTo
} from "./local-plan-plan-file.js";
import {
  MAX_TASK_BYTES,
  taskFromText
} from "./content-tasks-text.js";
import {
  decodeText
} from "./content-text-decode.js";
import {
  withLf
} from "./content-text-lines.js";
import {
  oneLine
} from "./content-text-cap.js";
import {
  UsageError
} from "./core-errors.js";

// src/local/run/task.ts
import { existsSync, statSync } from "node:fs";
var DOCUMENT = /\.(md|markdown|mdx|txt|text|rst|org|json|ya?ml)$/i;
function readTask(argument) {
  if (argument === "-" || existsSync(argument)) return taskFromText(fileText(argument));
  if (looksLikePath(argument)) {
    throw new UsageError(
      `There is no file ${oneLine(argument, 200)}. Check its name, or give the task itself as a sentence in quotes.`
    );
  }
  return taskFromText(withLf(argument));
}
function taskFiles(argument) {
  return existsSync(argument) && statSync(argument).isFile() && !/^\/(dev|proc)\//.test(argument) ? [argument] : [];
}
function looksLikePath(text) {
  if (!/\s/.test(text)) return text.includes("/") || DOCUMENT.test(text);
  return /^(\.{0,2}|~)\/.*$|^[^\s/]+\/\S* \S+$/.test(text) && DOCUMENT.test(text);
}
function fileText(path) {
  const most = 4 * MAX_TASK_BYTES + 2;
  const text = decodeText(readUpTo(path, most + 1, "task"));
  if (text.includes("\0")) throw new UsageError(`The task ${path} is not text. Save it as plain text or Markdown.`);
  return text;
}

export {
  readTask,
  taskFiles
};
