import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { decodeText } from "../../content/text/decode.js";
import type { Env } from "../process/options.js";
import { attempt } from "../process/paths.js";

export function inHome(env: Env, path: string): string {
  return join(env.HOME || homedir(), path);
}

/** A CLI's own settings file; empty if there is none. What is wrong with one is for that CLI to report. */
export function readConfigFile(path: string): string {
  return attempt(() => decodeText(readFileSync(path))) ?? "";
}

/** The value in a line `NAME=value` or `NAME: value` of such a file. */
export function valueIn(config: string, name: string): string | undefined {
  return new RegExp(`^(?:export +)?${name} *[=:] *["']?([^\\s"'#]+)`, "m").exec(config)?.[1];
}
