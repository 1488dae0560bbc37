import { constants } from "node:os";
import { waits } from "../../core/waits.js";
import type { View } from "./views/view.js";

export interface Interrupt {
  signal: AbortSignal;
  /** As a shell gives it: 130 after Ctrl-C, and 0 if there has been no signal. */
  exitCode(): number;
}

/** `npx` and its like pass on the Ctrl-C that the terminal has already sent. */
const ECHO_MS = 1_000;

/** The first signal ends the agent and saves its work. A later one leaves at once, which a run also survives. */
export function listenForInterrupt(view: Pick<View, "finish">): Interrupt {
  const stop = new AbortController();
  let first: { at: number; code: number } | undefined;

  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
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
