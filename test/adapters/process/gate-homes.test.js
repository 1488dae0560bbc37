import { describe, expect, test } from "@jest/globals";
import { describeSandboxed } from "../../support/sandbox.js";
import { createRunner, USERS } from "./runner.js";
import { createWorld } from "./world.js";

const WITHOUT_UNSHARE = ["--ro-bind", "/bin/false", "/usr/bin/unshare"];
const WITHOUT_OVERLAYS = '#!/bin/sh\nfor word; do [ "$word" != --overlay ] || exit 1; done\nexec bwrap "$@"';

describeSandboxed("what gates find outside the work tree", () => {
  describe.each(USERS)("as $title", ({ user }) => {
    test.each([true, false])("is what setup left for that code in this run (overlays: %s)", async (overlays) => {
      const runner = createRunner(user);
      const machine = overlays
        ? {}
        : { mounts: WITHOUT_UNSHARE, sandbox: { program: runner.write("old-bwrap", WITHOUT_OVERLAYS, 0o755) } };
      const files = "~/.cache/notes /tmp/ralph-notes $TMPDIR/notes";
      const note = (word) => `for file in ${files}; do echo ${word} >> $file; done`;
      const look = `for file in ${files}; do echo $(cat $file 2>/dev/null); done | uniq`;
      const steps = [
        ["setup", `${note("base")}; mkdir -p ~/go/pkg; touch ~/go/pkg/a; chmod 0 ~/go/pkg/a; chmod a-w ~/go/pkg`],
        ["home", "change"],
        ["gate", note("gate")],
        ["gate", look, "base gate"],
        ["home", "change"],
        ["gate", look, "base"],
        ["setup", note("first")],
        ["setup", note("second")],
        ["gate", note("gate")],
        ["home", "base"],
        ["gate", `${look}; ${note("trial")}`, "base"],
        ["home", "change"],
        ["gate", look, "base second"],
        ["worker", note("worker")],
        ["reset", ""],
        ["gate", look, ""],
        ["worker", look, ""],
      ];
      const { results, warnings } = await runner.run(steps, machine);
      expect(results.map(({ output }) => output.trim())).toEqual(steps.map(([, , seen = ""]) => seen));
      expect(warnings).toHaveLength(overlays ? 0 : 1);
    });
  });

  test("lacks what setup removed from the real home, for the change too", async () => {
    const world = createWorld();
    for (const name of ["file", "folder/old"]) world.write(`home/tool/${name}`, "");
    const launcher = world.launcher();
    await launcher.setup("cd ~/tool; rm -r file folder; mkdir folder");
    launcher.useHomeOf("change");
    await launcher.setup("touch ~/tool/folder/new");
    expect((await launcher.gate("cd ~/tool; find * -type f")).output).toBe("folder/new\n");
  });

  test("includes, in a terminal, the git config of setup and not that of earlier gates", async () => {
    const world = createWorld();
    world.git("work", "init", "-q");
    const launcher = world.launcher();
    await launcher.setup("git config my.key setup");
    await launcher.gate("git config my.key gate");
    launcher.useHomeOf("base");
    expect((await launcher.gate("git config my.key")).output).toBe("setup\n");
  });
});

test.each([
  ["action", "earlier\nsetup\n", "earlier\n"],
  ["terminal", "earlier\nsetup\ngate\n", "earlier\nsetup\ngate\n"],
])("without a sandbox, tools' settings are put back only in the Action (%s)", async (place, forGates, forNextRun) => {
  const world = createWorld({ sandboxed: false });
  world.write("home/.npmrc", "earlier\n");
  const launcher = world.launcher({ place });
  await launcher.setup("echo setup >> ~/.npmrc");
  await launcher.gate("echo gate >> ~/.npmrc; touch ~/.yarnrc");
  launcher.useHomeOf("change");
  expect((await launcher.gate("cat ~/.npmrc")).output).toBe(forGates);
  await launcher.reset();
  expect([world.read("home/.npmrc"), world.has("home/.yarnrc")]).toEqual([forNextRun, place === "terminal"]);
  await launcher.close();
});
