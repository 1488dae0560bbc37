import {
  listenForInterrupt
} from "./local-terminal-interrupt.js";
import {
  createView,
  showFailure
} from "./local-terminal-views-create.js";
import {
  exitCodeOf
} from "./content-reports-results.js";

// src/local/run/with-view.ts
async function withView({ terminal, json }, action) {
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

export {
  withView
};
