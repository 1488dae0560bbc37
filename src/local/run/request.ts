import type { CommandRequest } from "../terminal/terminal.js";
import type { View } from "../terminal/views/view.js";

export type RunOptions = {
  plan?: string;
  profile?: string;
  commit?: boolean;
  pr?: boolean;
  worktree?: boolean;
  yes?: boolean;
  json?: boolean;
};

export interface RunRequest extends CommandRequest, RunOptions {
  /** As it was typed: a task, a file, or with `pr` an issue's number or address. */
  task?: string;
  /** The whole command line, which is also what resumes the run. */
  args: string[];
  view: View;
}
