import {
  waits
} from "./core-fold.js";

// src/local/terminal/interrupt.ts
import { constants } from "node:os";
var ECHO_MS = 1e3;
function listenForInterrupt(view) {
  const stop = new AbortController();
  let first;
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(name, () => {
      first ??= { at: Date.now(), code: 128 + constants.signals[name] };
      stop.abort();
      if (Date.now() - first.at < ECHO_MS) return;
      view.finish({ outcome: "waiting", reason: waits.interrupted("run the same command again") });
      process.exit(first.code);
    });
  }
  return { signal: stop.signal, exitCode: () => first?.code ?? 0 };
}

export {
  listenForInterrupt
};
