import { isStopped } from "../core/commands.js";
import type { Command } from "../core/observations.js";
import type { Run } from "../core/run.js";
import { traitsOf } from "../core/subjects.js";
import type { GivenCommand } from "./ports.js";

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

/** Whether the run has yet to hear a command. One that is older than the run was meant for something else. */
export function isFor(run: Run, command: GivenCommand): boolean {
  const { id, at, implied } = command;
  // On a person's pull request, a request for changes is for that person.
  if (!steers(command) || (implied && (!traitsOf(run).ownsChange || isStopped(run)))) return false;
  return !run.heard.has(id) && (!run.trigger || Date.parse(at) >= Date.parse(run.trigger.at));
}

/** Whether a command is to be dealt with where there is no run. */
export function standsAlone(command: GivenCommand, now: number): boolean {
  return !command.implied && isRecent(command, now);
}
