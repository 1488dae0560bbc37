import { Option } from "commander";
import type { SettingName } from "../../../config/table.js";
import type { CalibrateOptions } from "../../../local/calibrate/calibrate.js";
import { type AddCommand, PROFILE_FLAG, requestOf } from "../command.js";
import { addSettingFlags } from "../flags.js";

const SETTINGS: SettingName[] = [
  ...(["gates", "setup", "prices", "min-score", "cross-examine", "agent-args", "reviewer-rules"] as const),
  ...(["review-timeout", "gate-timeout", "sandbox", "gateway", "network", "allowed-hosts"] as const),
  ...(["writable-paths", "agent-env", "gate-env"] as const),
];

export const calibrate: AddCommand = (program, terminal) => {
  const command = program
    .command("calibrate")
    .description("Measure how often reviewers are wrong, on good and damaged changes from this repository's history.")
    .addOption(new Option("--commits <number>", "How many recent commits to make cases from.").default("10", "10"))
    .option("--reviewer <agent>", "An agent to measure. May be repeated.", (one, all: string[] = []) => [...all, one])
    .option("--max-cost <dollars>", "The most that this command spends. Run it again to go on.")
    .addOption(
      new Option("--seed <text>", "Picks the damage and the order. Another seed starts afresh.").default("1", "1"),
    )
    .option(...PROFILE_FLAG)
    .option("-y, --yes", "Start without asking.")
    .option("--json", "Print one JSON object a line. The last holds the figures.");
  addSettingFlags(command, SETTINGS).action(async (options: CalibrateOptions) => {
    const { calibrate } = await import("../../../local/calibrate/calibrate.js");
    process.exitCode = await calibrate(requestOf(options, terminal));
  });
};
