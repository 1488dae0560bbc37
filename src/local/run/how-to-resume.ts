import { shellQuote } from "../../content/text/shell.js";

const LONGEST = 600;

/** The end of a sentence that names the command which goes on with a run: the one that began it. */
export function howToResume(program: string, args: string[]): string {
  const line = shellLine([program, ...args]);
  if (line.length <= LONGEST && !/[\p{Cc}`]/u.test(line)) return `run \`${line}\``;
  return `run the same \`${program === "ralph" ? "ralph run" : program}\` command again`;
}

/** A line that a shell splits back into these words. */
export function shellLine(words: string[]): string {
  return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : shellQuote(word))).join(" ");
}
