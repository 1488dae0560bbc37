import type { Command } from "commander";
import { addSettingFlags } from "../flags.js";

/** Adds `run`, `steer` and `plan`. */
export function addRunning(program: Command): void {
  addSettingFlags(program.command("run").description("Work on a task in this folder until it ships."));
}
