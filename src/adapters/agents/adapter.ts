import type { AgentSpec, Role } from "../../core/agent.js";
import type { Fields } from "../../content/text/fields.js";
import type { Transcript } from "./stream/transcript.js";
import type { ApiName } from "../gateway/apis.js";
import type { Env } from "../process/options.js";

/** All that Ralph knows about one agent CLI. */
export interface Adapter {
  /** The names that its program goes by on PATH, the likeliest first. */
  programs: string[];
  /** The build that the Action installs when there is none on PATH. */
  release?: Release;
  /** How a person installs it. Completes "Install it …". */
  installHint: string;
  reports: "cost" | "tokens" | "nothing";
  homePaths?: { login: string[]; settings: string[] };
  /** Undefined when Ralph cannot tell what it signs in with. */
  credentials(spec: AgentSpec, env: Env): Credentials | undefined;
  /** How it reaches its model. `direct` completes "It does not go through the gateway, because …". */
  access?(spec: AgentSpec, env: Env): KeyAccess | { direct: string };
  /** An HTTP status that it does not retry, if it retries 400. */
  finalStatus?: number;
  /** Where it goes with a login of its maker's. */
  hosts?: string[];
  /** What it calls by itself and works without. On a closed network these are refused without a word. */
  optionalHosts?: string[];
  /** The folders of the work tree from which it may take settings while it runs. */
  projectFolders?: string[];
  invoke(request: Request): Invocation | Promise<Invocation>;
  /** Absent when the program's standard output is the reply itself. */
  createReader?(transcript: Transcript): Reader;
}

export interface Release {
  /** An npm package that works without its install scripts. */
  package: string;
  version: string;
  /** The program, relative to the package. A `.js` file is run by Ralph's own Node. */
  bin: string;
}

export interface Credentials {
  /** The variable that a message asks for. */
  usual: string;
  /** Others that show a way to sign in: a token, a cloud provider, another server. */
  others: string[];
}

/** An API key that the gateway can stand in for. */
export interface KeyAccess {
  api: ApiName;
  /** The base URL that the CLI would use, in the form of the API's own `address`. */
  upstream: string;
  /** The variables from which it may take the key. */
  keys: string[];
  /** Variables with another way to sign in, which would lead around the gateway. */
  spare?: string[];
}

export interface Request {
  spec: AgentSpec;
  role: Role;
  budgetUsd?: number;
  /** With a gateway, it holds this call's keys in the place of the real ones. */
  env: Env;
  /** The address to send the CLI to, without a path. */
  gateway?: string;
  /** Whether the network is closed. */
  isClosed: boolean;
  /** An empty folder that Ralph and the CLI can both write, for this call only. */
  scratch: string;
}

export interface Invocation {
  args: string[];
  env?: Record<string, string>;
  /** The variables that it may see. `ANTHROPIC_*` stands for all that start so. */
  keys: string[] | "all";
  readable?: string[];
  /** Set when the CLI brings its own instructions, and must not get Ralph's. */
  withoutPrompt?: boolean;
}

export interface Reader {
  /** Takes one JSON line of standard output. */
  event(event: Fields): void;
  /** For a CLI that tells of its retries only on standard error. */
  stderr?(line: string): void;
  /** For a CLI that leaves some of its result in its exit code or in a file. */
  exited?(ending: { code?: number; scratch: string }): void | Promise<void>;
}

/** `[name, value]`, or nothing when there is no value. */
export function flag(name: string, value: string | undefined): string[] {
  return value ? [name, value] : [];
}
