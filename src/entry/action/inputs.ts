import * as core from "@actions/core";
import { context } from "@actions/github";
import type { SigningKey } from "../../adapters/git/signing.js";
import type { Address } from "../../adapters/github/api.js";
import { appTokens, type Credentials, fixedToken } from "../../adapters/github/credentials.js";
import { UsageError } from "../../core/errors.js";
import { type Layer, layerOf } from "../../config/layers.js";

/** The runner passes an input that was left out as an empty one. */
export function inputsLayer(): Layer {
  return layerOf((name) => core.getInput(name) || undefined);
}

export function readAddress(): Address {
  const plain = (url: string): string => url.replace(/\/$/, "");
  const { apiUrl, graphqlUrl, serverUrl } = context;
  return { ...context.repo, apiUrl: plain(apiUrl), graphqlUrl: plain(graphqlUrl), serverUrl: plain(serverUrl) };
}

export function secretInputs(): string[] {
  return ["github-token", "job-token", "private-key", "signing-key"].map((name) => core.getInput(name)).filter(Boolean);
}

export function readSigningKey(): SigningKey | undefined {
  const text = core.getInput("signing-key");
  return text ? { source: "The input signing-key", text } : undefined;
}

export async function readCredentials(
  address: Address,
  listeners: { onToken: (token: string) => void; warn: (line: string) => void },
): Promise<Credentials> {
  const [token, appId, privateKey] = ["github-token", "app-id", "private-key"].map((name) => core.getInput(name));
  const jobToken = core.getInput("job-token") || undefined;
  if (appId && privateKey) {
    if (!/^[\w.]+$/.test(appId))
      throw new UsageError("The input app-id accepts the App's numeric ID or its client ID.");
    return { ...(await appTokens(address, { appId, privateKey, ...listeners })), jobToken };
  }
  if (appId || privateKey) {
    const [given, missing] = appId ? ["app-id", "private-key"] : ["private-key", "app-id"];
    throw new UsageError(
      `The input ${given} is set, but ${missing} is empty. A GitHub App needs both: check the name of the secret or variable.`,
    );
  }
  if (token) return { ...fixedToken(token), jobToken: jobToken === token ? undefined : jobToken };
  throw new UsageError(
    "The input github-token is empty. Check the name of its secret, or leave the input out to use the job's token.",
  );
}
