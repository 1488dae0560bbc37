import type { Adapter } from "../adapter.js";

/** Any shell line: the prompt on standard input, the reply on standard output. */
export const command: Adapter = {
  programs: ["bash", "sh"],
  installHint: "with your system's package manager",
  reports: "nothing",
  credentials: () => undefined,
  access: () => ({ direct: "it is a command" }),
  invoke: ({ spec }) => ({
    // Extra arguments follow as the shell's own, so that it does not interpret them.
    args: spec.args.length > 0 ? ["-c", `${spec.command} "$@"`, "ralph"] : ["-c", spec.command ?? ""],
    keys: "all",
  }),
};
