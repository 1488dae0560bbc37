import { execa } from "execa";
import { accessOf, directNotice } from "../../adapters/agents/access.js";
import { findAgent, findKey, installedAgents } from "../../adapters/agents/find.js";
import { CLI_NAMES } from "../../adapters/agents/table.js";
import type { AgentSpec } from "../../core/agent.js";
import { messageOf } from "../../core/errors.js";
import type { Env } from "../../adapters/process/options.js";
import { ensureSandbox } from "../../adapters/process/sandbox.js";
import type { Settings } from "../../config/settings.js";
import { oneLine } from "../../content/text/cap.js";
import { type Check, fromSentences, ok, problem, warning } from "./check.js";

/** Checks the agents that were chosen, or else all that are installed. */
export async function checkAgents(
  chosen: AgentSpec[],
  settings: Settings,
  { dir, env }: { dir: string; env: Env },
): Promise<Check[]> {
  const specs = chosen.length > 0 ? chosen : installedAgents(env).map((name) => ({ id: name, name, args: [] }));
  if (specs.length === 0) {
    const cure = `Install one of ${CLI_NAMES.join(", ")}, or name your own with --worker "command:…" and --reviewer "command:…".`;
    return [problem("No agent CLI is on PATH.", cure)];
  }
  const distinct = [...new Map(specs.map((spec) => [spec.id, spec])).values()];
  const checks = await Promise.all(distinct.map((spec) => checkAgent(spec, dir, env)));
  return [...checks, ...distinct.map((spec) => checkGateway(spec, settings, env))];
}

/** Going around it is a choice and not a fault, so it is no warning. */
function checkGateway(spec: AgentSpec, { gateway }: Settings, env: Env): Check {
  const access = accessOf(spec, env, gateway);
  if ("direct" in access) return ok(directNotice(spec, access.direct));
  return ok(`${spec.id} goes through the gateway to ${new URL(access.upstream).host}, and is not given its key.`);
}

export async function checkSandbox({ sandbox: mode, network }: Settings, env: Env): Promise<Check[]> {
  try {
    const found = await ensureSandbox({ mode, network, env, onGitHubHostedRunner: false, say: () => undefined });
    if ("program" in found) return [ok(`bubblewrap works (${found.program}).`)];
    if (network === "closed")
      return [problem(found.off, "A closed network needs the sandbox. Provide one, or set network to open.")];
    if (mode === "off") return [warning(found.off, "Set sandbox to auto or required.")];
    return [fromSentences("warning", found.off)];
  } catch (error) {
    return [fromSentences("problem", messageOf(error))];
  }
}

/** What can be told of a shell line without running it: that it parses, and that its first program exists. */
export async function checkCommand(line: string, dir: string, env: Env): Promise<Check> {
  const bash = (...args: string[]) =>
    execa("bash", args, { cwd: dir, env: { PATH: env.PATH }, extendEnv: false, stdin: "ignore", reject: false });
  const shown = `\`${oneLine(line, 100)}\``;
  const syntax = await bash("-n", "-c", "--", line);
  if (syntax.failed) {
    const why = oneLine(syntax.stderr || "bash did not start", 200);
    return problem(`bash cannot read ${shown}: ${why}`, "Mend the command.");
  }
  const program = /^(?:\w+=[^\s"'$`]*\s+)*([\w./+-]+)(?:\s|$)/.exec(line)?.[1];
  if (program && !/\bPATH=/.test(line) && (await bash("-c", 'command -v -- "$0"', program)).failed) {
    return problem(`${shown} starts ${program}, which was not found.`, `Install ${program}, or change the command.`);
  }
  return ok(`${shown} can be started.`);
}

async function checkAgent(spec: AgentSpec, dir: string, env: Env): Promise<Check> {
  if (spec.command) return checkCommand(spec.command, dir, env);
  const [program, key] = [findAgent(spec.name, env), findKey(spec, env)];
  if ("missing" in program) return fromSentences("problem", `${spec.id}: ${program.missing}`);
  const found = `${spec.id} is installed (${program.path})`;
  if (key.status === "found") return ok(`${found}, with a key or login in ${key.source}.`);
  if (key.status === "unknown") return ok(`${found}. Ralph cannot tell which key it needs.`);
  const cure = `Set ${key.variable} or log in, unless a keychain holds the login.`;
  return warning(`${found}, but no key or login was found.`, cure);
}
