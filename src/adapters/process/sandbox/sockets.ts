import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Env } from "../options.js";
import { attempt, entryAt, isWithin, realPath } from "../paths.js";
import type { View } from "./view.js";

/** The paths at which the machine's programs take connections or datagrams. */
export function listeningSockets(): string[] {
  const paths = rowsOf("unix").flatMap((row) => /^(?:\S+ +){7}(\/.*)$/.exec(row)?.[1] ?? []);
  return [...new Set(paths)].flatMap((file) => realPath(file) ?? []);
}

export function listeningPorts(): number[] {
  const rows = [...rowsOf("tcp"), ...rowsOf("tcp6")];
  const ports = rows.flatMap((row) => /^ *\d+: \w+:(\w+) \w+:\w+ 0A /.exec(row)?.[1] ?? []);
  return [...new Set(ports)].map((port) => parseInt(port, 16));
}

/**
 * Hides `others`, and the sockets and named pipes in the shared temporary folders: a read-only mount stops neither a
 * connection nor a write to one. The runner is a .NET program, whose debugger listens there. Gives those that it hid.
 */
export function hideSockets(view: View, env: Env, others: string[]): string[] {
  const folders = [...new Set(["/tmp", "/var/tmp", env.TMPDIR].flatMap((folder) => realPath(folder ?? "") ?? []))];
  const atTop = folders.flatMap((folder) =>
    (attempt(() => readdirSync(folder, { withFileTypes: true })) ?? [])
      .filter((entry) => entry.isSocket() || entry.isFIFO())
      .map(({ name }) => path.join(folder, name)),
  );
  const below = listeningSockets().filter((file) => folders.some((folder) => isWithin(file, folder)));
  // One that the user has made writable, by itself or with a folder of its own, is meant to be used.
  const isGranted = (file: string) => view.accessTo(file) === "write" && !folders.includes(view.ruleFor(file) ?? "");
  const hidden = [...new Set([...atTop, ...below, ...others])].filter(
    (file) => isOpen(file) && view.accessTo(file) !== "none" && view.accessTo(file) !== "copy" && !isGranted(file),
  );
  for (const file of hidden) view.hide(file);
  return hidden;
}

export function isOpen(file: string): boolean {
  const entry = entryAt(file);
  return Boolean(entry?.isSocket() || entry?.isFIFO());
}

function rowsOf(table: string): string[] {
  return (attempt(() => readFileSync(`/proc/net/${table}`, "utf8")) ?? "").split("\n");
}
