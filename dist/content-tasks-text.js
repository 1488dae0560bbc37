import {
  criteriaOf
} from "./content-reports-plan.js";
import {
  oneLine
} from "./content-text-cap.js";
import {
  UsageError
} from "./core-errors.js";

// src/content/tasks/text.ts
var MAX_TASK_BYTES = 512 * 1024;
function taskFromText(body) {
  if (Buffer.byteLength(body) > MAX_TASK_BYTES) {
    throw new UsageError(
      "The task is larger than 512 KB. Put the bulk in a file of the project, and have the task point to it."
    );
  }
  const first = body.split("\n").find((line) => line.trim());
  if (first === void 0) throw new UsageError("The task is empty. Say what is to be done.");
  return { title: oneLine(first.replace(/^\s{0,3}#{1,6}\s/, ""), 200), body, criteria: criteriaOf(body) };
}

export {
  MAX_TASK_BYTES,
  taskFromText
};
