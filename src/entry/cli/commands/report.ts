import { type AddCommand, commandOnRun, requestOf } from "../command.js";

export const report: AddCommand = (program, terminal) =>
  commandOnRun(program, "report")
    .description("Write the run, the track record and the last calibration as one HTML page.")
    .option("-o, --output <file>", "Where to write it; - for standard output. Default: .ralph/reports/report.html.")
    .action(async (options: { output?: string }) =>
      (await import("../../../local/history/report.js")).report(requestOf(options, terminal)),
    );
