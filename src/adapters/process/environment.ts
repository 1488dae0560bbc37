import picomatch from "picomatch";
import { createRedactor } from "../../content/text/redact.js";
import { isSecretName, secretsIn } from "../../content/text/secrets.js";
import { type Cloud, CLOUDS, modelClouds } from "./clouds.js";
import type { Launch } from "./launcher.js";
import type { Env, LauncherOptions } from "./options.js";

const NEVER_PASSED = [
  /^(INPUT|ACTIONS|STATE)_/i,
  /^(RALPH_)?(GH|GITHUB)_(\w+_)?(TOKEN|PAT|PRIVATE_KEY)$/i,
  /^RALPH_PRIVATE_KEY$/i,
  // The event's payload holds the text before it was cleaned.
  /^GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY|EVENT_PATH)$/,
  /^RUNNER_TEMP$/,
  /^GIT_(CONFIG(_.*)?|DIR|COMMON_DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|NAMESPACE)$/,
  /ASKPASS|^VSCODE_GIT_|^GIT_SSH(_COMMAND)?$|^SSH_(AUTH_SOCK|AGENT_PID)$/,
];

const MODEL_VENDOR =
  /^(ANTHROPIC|CLAUDE|OPENAI|AZURE_(OPENAI|API)|CODEX|GEMINI|GOOGLE_(API|GENERATIVE)|AWS_BEARER|COPILOT|CURSOR|GOOSE|AIDER|OPENCODE|OPENROUTER|AMP|FACTORY|QWEN|DASHSCOPE|DEEPSEEK|GROQ|MISTRAL|XAI)_/i;

/** A shorter one is a word that a local server accepts, such as `lm-studio`, and may be part of PATH. */
const SHORTEST_MODEL_KEY = 14;

type Grants = Pick<LauncherOptions, "agentEnv" | "gateEnv">;

/** The variables that a child gets, with or without a sandbox. */
export function childEnvironment(
  options: Pick<LauncherOptions, "env" | "secrets" | "agents" | "agentEnv" | "gateEnv">,
  launch: Pick<Launch, "party" | "keys" | "env" | "withheld">,
): Record<string, string> {
  const isGate = launch.party === "gate";
  const isGranted = grantsOf(options, launch);
  const clouds = grantedClouds(options, launch);
  const guarded = modelClouds(options);
  function mayPass(name: string): boolean {
    if (NEVER_PASSED.some((pattern) => pattern.test(name))) return false;
    const cloud = guarded.find((one) => [...one.secrets, ...one.companions, ...one.pointers].includes(name));
    return (!cloud || clouds.includes(cloud)) && (!isSecretName(name) || isGranted(name));
  }
  const inherited = variablesOf(options.env).filter(([name]) => mayPass(name));
  const { withheld = [] } = launch;
  const keys = isGate ? modelKeysIn(options.env) : withheld.filter((key) => key.length >= SHORTEST_MODEL_KEY);
  const holdsSecret = secretFinder([...options.secrets(), ...keys]);
  const isWithheld = (name: string, value: string) =>
    holdsSecret(value) || (isSecretName(name) && withheld.includes(value.trim()));
  const variables = variablesOf({ ...Object.fromEntries(inherited), ...launch.env });
  return Object.fromEntries(variables.filter(([name, value]) => !isWithheld(name, value)));
}

/** The variables of the commands that a reviewer's CLI starts: its own, without its keys. */
export function commandsEnvironment(...[options, launch]: Parameters<typeof childEnvironment>): Record<string, string> {
  const env = Object.fromEntries(variablesOf(launch.env ?? {}).filter(([name]) => !isSecretName(name)));
  return childEnvironment(options, { ...launch, keys: [], env });
}

/** To be granted a cloud's secret, or a variable that leads to it, is to be granted that cloud's login. */
export function grantedClouds(options: Grants, launch: Pick<Launch, "party" | "keys">): Cloud[] {
  const isGranted = grantsOf(options, launch);
  return CLOUDS.filter(({ secrets, pointers }) => [...secrets, ...pointers].some(isGranted));
}

/** Encoded forms count. A secret that is too short to be told inside other text is still known on its own. */
export function secretFinder(secrets: string[]): (text: string) => boolean {
  const redactor = createRedactor(secrets);
  return (text) => text !== "" && (secrets.includes(text) || redactor.holdsSecret(text));
}

function grantsOf(options: Grants, launch: Pick<Launch, "party" | "keys">): (name: string) => boolean {
  if (launch.party === "gate") return grantedToGates(options.gateEnv);
  return launch.keys === "all" ? () => true : matcher([...(launch.keys ?? []), ...options.agentEnv]);
}

/** Any `…_API_KEY` may be the key of a vendor that Ralph has not heard of, so a glob is not enough to grant one. */
function grantedToGates(gateEnv: string[]): (name: string) => boolean {
  const matches = matcher(gateEnv);
  return (name) => !MODEL_VENDOR.test(name) && (/_API_KEY$/i.test(name) ? gateEnv.includes(name) : matches(name));
}

function modelKeysIn(env: Env): string[] {
  const keys = variablesOf(env).filter(([name]) => MODEL_VENDOR.test(name) && isSecretName(name));
  return secretsIn(Object.fromEntries(keys));
}

function matcher(globs: string[]): (name: string) => boolean {
  const matches = picomatch(globs.filter(Boolean), { nonegate: true });
  return (name) => matches(name);
}

function variablesOf(env: Env): [string, string][] {
  return Object.entries(env).filter((entry): entry is [string, string] => entry[1] !== undefined);
}
