import { exitCodeOf } from "../../content/reports/results.js";
import { listenForInterrupt } from "../terminal/interrupt.js";
import type { Terminal } from "../terminal/terminal.js";
import { createView, showFailure } from "../terminal/views/create.js";
import type { View } from "../terminal/views/view.js";
import type { Ending } from "./context.js";

/** Shows a command that calls agents, to its ending or its error, and returns its exit code. */
export async function withView(
  { terminal, json }: { terminal: Terminal; json?: boolean },
  action: (view: View, signal: AbortSignal) => Promise<Ending>,
): Promise<number> {
  const view = createView(terminal, { json });
  try {
    const interrupt = listenForInterrupt(view);
    const { outcome, reason } = await action(view, interrupt.signal);
    view.finish({ outcome, reason });
    return outcome === "waiting" ? interrupt.exitCode() : exitCodeOf(outcome);
  } catch (error) {
    showFailure(view, error);
    throw error;
  }
}
