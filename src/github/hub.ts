import { Accounts } from "./accounts.js";
import { type Address, Api } from "./api.js";
import type { Credentials } from "./credentials.js";

/** One repository on GitHub, as one account. */
export interface Hub {
  api: Api;
  accounts: Accounts;
  /** Every text passes through this on its way to GitHub. */
  mask: (text: string) => string;
  warn: (line: string) => void;
  /** Keeps two jobs from posting the same notice at once, where no run's lock does. */
  inTurn: (post: () => Promise<unknown>) => Promise<unknown>;
}

export function connect(address: Address, credentials: Credentials, output: Pick<Hub, "mask" | "warn">): Hub {
  const api = new Api(address, { token: credentials.token, warn: output.warn });
  return { api, accounts: new Accounts(api, credentials), inTurn: (post) => post(), ...output };
}

export function repositoryUrl({ serverUrl, owner, repo }: Address): string {
  return `${serverUrl}/${owner}/${repo}`;
}
