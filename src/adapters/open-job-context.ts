import { join } from "node:path";
import type { Redactor } from "../content/text/redact.js";
import type { Observer, Workspace } from "../engine/ports.js";
import type { JobContext } from "../job/drive-run.js";
import { systemClock } from "./clock.js";
import { createTools, type ToolsOptions } from "./tools.js";
import { withTranscripts } from "./transcripts.js";

export interface JobContextOptions extends Pick<
  ToolsOptions,
  "settings" | "env" | "workTree" | "place" | "secrets" | "agents"
> {
  redactor: Redactor;
  observer: Observer;
  signal: AbortSignal;
  /** Where each call's transcript is kept. A runner keeps none. */
  transcriptsDir?: string;
}

interface Machine extends Pick<ToolsOptions, "hidden" | "throwawayGit" | "scratchRoot" | "installDir"> {
  workspace: Workspace & { readonly readOnly: string[]; withoutState<T>(action: () => Promise<T>): Promise<T> };
  startedAt: number;
}

/** Real agents, gates and time around a workspace. */
export function openJobContext(
  options: JobContextOptions,
  machine: Machine,
): JobContext & { close: () => Promise<void> } {
  const { settings, redactor, observer, signal } = options;
  const { workspace, startedAt } = machine;
  const mask = (text: string): string => redactor.mask(text);
  const { agents, shell, close } = createTools({
    ...options,
    ...machine,
    readOnly: workspace.readOnly,
    aroundGate: (run) => workspace.withoutState(run),
    stateDir: join(options.workTree, workspace.stateDir),
    note: (line) => observer.note(mask(line)),
    warn: (line) => observer.warn(mask(line)),
  });
  const maskKnown = (text: string): string => redactor.maskKnown(text);
  const plain = { agents, shell, workspace, observer, mask, maskKnown, clock: systemClock };
  const ports = options.transcriptsDir ? withTranscripts(plain, options.transcriptsDir) : plain;
  return { settings, ports, signal, startedAt, parks: options.place === "action", calls: [], close };
}
