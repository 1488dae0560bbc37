import {
  attempt
} from "./adapters-process-paths.js";
import {
  isOwnedByAnother,
  readState
} from "./entry-hook-state-file.js";
import "./content-text-yaml.js";
import "./content-text-duration.js";
import "./content-text-decode.js";
import "./content-text-lines.js";
import "./content-text-cap.js";
import "./esbuild-helpers.js";

// src/entry/hook/cancel.ts
import { rmSync } from "node:fs";
function cancelLoop(call, paths) {
  const loops = paths.map((path2) => ({ path: path2, state: attempt(() => readState(path2)) }));
  const loop = loops.find(({ state: state2 }) => state2 && !isOwnedByAnother(state2, call.sessionId)) ?? loops[0];
  if (!loop) return { continue: false, stopReason: "There is no Ralph loop to cancel." };
  const { path, state } = loop;
  rmSync(path, { force: true });
  if (!state) return { continue: false, stopReason: `Removed ${path}, which was broken.` };
  const whose = isOwnedByAnother(state, call.sessionId) ? "another conversation's" : "the";
  return { continue: false, stopReason: `Cancelled ${whose} Ralph loop at iteration ${state.iteration}.` };
}
export {
  cancelLoop
};
