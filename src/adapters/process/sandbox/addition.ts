import type { PrivateTmp } from "./private-tmp.js";
import type { Undo } from "./read-only.js";
import type { View } from "./view.js";

/** What one feature adds to one sandbox. */
export interface Addition {
  /** For bubblewrap. */
  arguments?: string[];
  /** Given the child's variables, from which secrets have been withheld. */
  env?(own: Record<string, string>): Record<string, string>;
  /** What comes before the command, given a POSIX shell that runs in this sandbox. */
  prefix?(shell: string): string[];
  /** That shell, if /bin/sh is not one. */
  shell?: string;
  readable?: string[];
  /** The machine's sockets to hide, besides those in its temporary folders. */
  sockets?: string[];
  /** A /tmp that is shared with another sandbox. */
  tmp?: PrivateTmp;
  arrange?(view: View): Undo[] | void;
  close?(): Promise<void>;
}
