import { spawnSync } from "node:child_process";
import { describe, test } from "@jest/globals";

// Not Ralph's own probe: a fault in that one must not make the tests skip.
const PROBE = "--ro-bind / / --dev /dev --proc /proc --unshare-pid --unshare-ipc --cap-drop ALL /bin/sh -c :";

export const hasSandbox = spawnSync("bwrap", PROBE.split(" "), { stdio: "ignore" }).status === 0;

if (!hasSandbox && process.env.REQUIRE_SANDBOX === "1") {
  throw new Error("REQUIRE_SANDBOX=1, but bubblewrap is missing or does not work here. Install and enable it.");
}

export const describeSandboxed = hasSandbox ? describe : describe.skip;
export const testSandboxed = hasSandbox ? test : test.skip;
