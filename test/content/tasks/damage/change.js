import { changedFile, roleOf } from "../../../../src/content/tasks/damage/changed-file.js";

/** A changed file, from lines that each start with `+`, `-` or a space. */
export function change(path, ...lines) {
  const side = (leftOut) => lines.flatMap((line) => (line[0] === leftOut ? [] : `${line.slice(1)}\n`)).join("");
  let number = 0;
  const hunks = lines.flatMap((line) => {
    if (line[0] !== "+") number++;
    return { "+": `@@ -${number},0 +0 @@`, "-": `@@ -${number} +0,0 @@` }[line[0]] ?? [];
  });
  const texts = { before: side("+"), after: side("-"), diff: hunks.join("\n") };
  return changedFile({ path, isTest: roleOf(path, []) === "test" }, texts);
}

export const codeOf = (lines) => lines.map(({ text }) => text.trim());
