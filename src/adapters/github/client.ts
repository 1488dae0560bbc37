import type { Clock } from "../../engine/ports.js";
import { systemClock } from "../clock.js";
import { Accounts } from "./accounts.js";
import { type Address, Api } from "./api.js";
import type { Credentials } from "./credentials.js";

export type Download = { bytes: Uint8Array; extension: string } | { because: string };

/** One repository on GitHub, as one account. */
export interface GitHubClient {
  api: Api;
  accounts: Accounts;
  /** What an App's installation has been granted. No other kind of token tells. */
  permissions?: Credentials["permissions"];
  /** Whether the job's token is there to fall back on, and has not been needed so far. */
  hasSpareToken: () => boolean;
  /** What the token has been seen to read. */
  verified: Set<string>;
  /** The issues and comments that have had their reaction. */
  acknowledged: Set<string>;
  /** The attached images that have been asked for, by address. */
  downloads: Map<string, Download>;
  clock: Clock;
  /** Every text passes through this on its way to GitHub. */
  mask: (text: string) => string;
  warn: (line: string) => void;
  /** Keeps two jobs from posting the same notice at once, where no run's lock does. */
  withNoticeLock: (post: () => Promise<unknown>) => Promise<unknown>;
}

export function connect(
  address: Address,
  credentials: Credentials,
  output: Pick<GitHubClient, "mask" | "warn">,
): GitHubClient {
  const { token, jobToken, permissions } = credentials;
  const refused = new Set<string>();
  const api = new Api(address, { token, jobToken, refused, warn: output.warn });
  const accounts = new Accounts(api, credentials);
  const seen = { verified: new Set<string>(), acknowledged: new Set<string>(), downloads: new Map<string, Download>() };
  return {
    api,
    accounts,
    permissions,
    hasSpareToken: () => jobToken !== undefined && refused.size === 0,
    ...seen,
    clock: systemClock,
    withNoticeLock: (post) => post(),
    ...output,
  };
}

export function repositoryUrl({ serverUrl, owner, repo }: Address): string {
  return `${serverUrl}/${owner}/${repo}`;
}
