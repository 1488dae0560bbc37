/** `setup` runs as a gate. Each party has its own copy-on-write view of the home in the sandbox. */
export type Party = "worker" | "reviewer" | "gate";

/** Whose code a gate or `setup` runs. */
export type Code = "base" | "change";

export interface Launch {
  party: Party;
  /** For `setup`: the other parties get what it installs in the home. */
  installs?: boolean;
  /** A path, or a name to find on PATH. */
  file: string;
  args: string[];
  /** Added to the party's environment. */
  env?: Record<string, string>;
  /** The model keys that this child may see, by name or glob. `all` is for a `command:` agent, whose key Ralph cannot know. */
  keys?: string[] | "all";
  /** Real keys that the gateway stands in for. No variable that holds one is passed, whatever grants it. */
  withheld?: string[];
  /** What it may reach on a closed network besides the allowed hosts, written as they are. */
  reaches?: string[];
  /** Called with the line of `allowed-hosts` that would have let a connection through. */
  onRefusedHost?: (host: string) => void;
  /** With this, what a reviewer's CLI starts runs in a second sandbox. Relative paths are in the work tree. */
  commands?: { readOnly: string[] };
  /** Where the CLI keeps its login and its settings, relative to the user's home. */
  homePaths?: { login: string[]; settings: string[] };
  /** Further files or folders that it must be able to read, wherever they are. */
  readable?: string[];
  /** With this, Docker's socket seems to be there, and hangs up on whoever connects. */
  onDockerCall?: () => void;
  input?: string;
  timeoutMs: number;
  /** Aborting ends the child and all that it started. */
  signal: AbortSignal;
  /** Called for each line of output, without its line break. `cut` is set when the line was longer than the limit. */
  onLine(line: string, stream: "stdout" | "stderr", cut: boolean): void;
}

export type Exit =
  { how: "exited"; code: number } | { how: "timed-out" | "aborted" } | { how: "not-started"; message: string };

/** Starts agents and gates in the work tree, in the sandbox if there is one. */
export interface Launcher {
  readonly sandboxed: boolean;
  /** Whether the network is closed. */
  readonly isClosed: boolean;
  /** A folder for files that Ralph hands to, or takes from, a party's children. It is theirs alone. */
  scratch(party: Party): Promise<string>;
  /** Nothing that the child started is alive when this returns. */
  run(launch: Launch): Promise<Exit>;
  /** As the Shell port's. */
  useHomeOf(code: Code): void;
  reset(): Promise<void>;
  /** Removes the scratch homes. */
  close(): Promise<void>;
}
