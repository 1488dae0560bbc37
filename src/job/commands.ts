import { isStopped } from "../core/commands.js";
import type { Command } from "../core/observations.js";
import type { Run } from "../core/run.js";
import { traitsOf } from "../core/subjects.js";
import type { GivenCommand, Listener } from "./ports.js";

/** How far back Ralph looks for a command that no run has been started for. */
export const COMMAND_LIFE_MS = 7 * 24 * 3_600_000;

export function isRecent({ at }: GivenCommand, now: number): boolean {
  return now - Date.parse(at) < COMMAND_LIFE_MS;
}

export function isQuestion({ name }: Pick<GivenCommand, "name">): boolean {
  return name === "ask" || name === "review";
}

export function steers(command: GivenCommand): command is GivenCommand & Command {
  return !isQuestion(command);
}

export function listenerOf(run: Run): Listener {
  // On a person's pull request, a request for changes is for that person.
  return { heard: [...run.heard], since: run.trigger?.at, takesRequests: traitsOf(run).ownsChange && !isStopped(run) };
}

/** Whether the run has yet to hear a command. One that is older than the run was meant for something else. */
export function isFor({ heard, since, takesRequests }: Listener, command: GivenCommand): boolean {
  const { id, at, implied } = command;
  if (!steers(command) || (implied && !takesRequests)) return false;
  return !heard.includes(id) && (!since || Date.parse(at) >= Date.parse(since));
}

/** Whether a command is to be dealt with where there is no run. */
export function standsAlone(command: GivenCommand, now: number): boolean {
  return !command.implied && isRecent(command, now);
}
