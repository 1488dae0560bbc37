import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { holdsAny } from "../environment.js";
import { attempt, entryAt, realPath } from "../paths.js";
import type { View } from "./view.js";

/** Where a config file holds a credential, such as the header that actions/checkout stores, shows a copy without it. */
export function maskCredentials(view: View, files: string[], secrets: string[], folder: string): void {
  for (const file of files) {
    const text = readConfig(file) ?? "";
    const cleaned = withoutCredentials(text, secrets);
    if (cleaned === text) continue;
    const copy = path.join(folder, createHash("sha256").update(file).digest("hex"));
    writeFileSync(copy, cleaned);
    view.replace(file, copy);
  }
}

export function withoutCredentials(config: string, secrets: string[]): string {
  return config
    .replace(/^[ \t]*extraheader[ \t]*=.*$/gim, "")
    .replace(/(https?:\/\/)[^\s/@"]+@/g, "$1")
    .split("\n")
    .filter((line) => !holdsAny(line, secrets))
    .join("\n");
}

/** Only a regular file: reading a pipe would never end. */
export function readConfig(file: string): string | undefined {
  const real = realPath(file);
  return real && entryAt(real)?.isFile() ? attempt(() => readFileSync(real, "utf8")) : undefined;
}
