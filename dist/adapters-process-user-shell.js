import {
  Watchdogs,
  createShell,
  supervise
} from "./adapters-process-supervise.js";
import "./adapters-process-tail.js";
import {
  Scratch
} from "./adapters-process-scratch.js";
import "./package-execa.js";
import "./adapters-process-paths.js";
import "./content-text-cap.js";
import "./core-errors.js";
import "./esbuild-helpers.js";

// src/adapters/process/user-shell.ts
import { tmpdir } from "node:os";
var INTERRUPTS = ["SIGINT", "SIGTERM", "SIGHUP"];
async function runAsUser(command, place) {
  const [scratch, watchdogs, stop] = [new Scratch(tmpdir()), new Watchdogs(), new AbortController()];
  const { cwd, timeoutMs } = place;
  const env = place.env;
  const run = (launch) => supervise({ ...launch, cwd, env, sandboxed: false }, launch, { scratch, watchdogs });
  const shell = createShell({ sandboxed: false, run });
  const interrupt = (name) => stop.abort(name);
  for (const name of INTERRUPTS) process.on(name, interrupt);
  try {
    return await shell.run({ command, timeoutMs, signal: stop.signal, onActivity() {
    } });
  } finally {
    watchdogs.close();
    await scratch.remove();
    for (const name of INTERRUPTS) process.off(name, interrupt);
    if (stop.signal.aborted) process.kill(process.pid, stop.signal.reason);
  }
}
export {
  runAsUser
};
