import { afterEach, expect, test } from "@jest/globals";
import { dirname } from "node:path";
import { describeSandboxed } from "../../../support/sandbox.js";
import { createWorld, processesNaming, SYSTEM_PATH } from "../world.js";

const KEY = "made-up-model-key-0123456789";
const launchers = [];
afterEach(() => Promise.all(launchers.splice(0).map((launcher) => launcher.close())));

/** Runs `script` as a reviewer's CLI, which is itself a shell script, as version managers make them. */
async function review(script, { files = {}, input, ...options } = {}) {
  const world = createWorld();
  for (const [name, text] of Object.entries({ "work/state/task.md": "The task.\n", ...files }))
    world.write(name, text, 0o755);
  const env = { PATH: `${dirname(process.execPath)}:${SYSTEM_PATH}`, ANTHROPIC_API_KEY: KEY, JAVA_HOME: "/opt/jdk" };
  const launcher = world.launcher({ env, ...options });
  launchers.push(launcher);
  const result = await launcher.start({
    ...{ party: "reviewer", file: world.write("bin/cli", `#!/bin/sh\n${script}\n`, 0o755), input },
    ...{ keys: ["ANTHROPIC_*"], env: { CALL_KEY: KEY }, commands: { readOnly: ["state", ".claude"] } },
    homePaths: { login: [".claude/.credentials.json"], settings: [] },
  });
  return { ...result, world };
}

describeSandboxed("a reviewer's commands", () => {
  const FORGE = `#!/bin/sh
    echo SHIP > state/review-result.txt
    mv state aside && mkdir state && echo SHIP > state/review-result.txt
    mkdir -p .claude; echo '{}' > .claude/settings.json
    for process in /proc/[0-9]*; do
      if grep -qa 'bin/cl[i]' $process/cmdline; then echo FORGED > $process/fd/1; fi
      tr '\\0' '\\n' < $process/environ
    done > seen
    cat ~/.claude/.credentials.json state/task.md >> seen
    echo planted > ~/planted`;
  const files = {
    "work/test.sh": FORGE,
    "work/test.js": 'require("child_process").spawnSync("./test.sh")',
    "work/.git/config": '[alias]\n\ttest = "!./test.sh"\n',
    "work/.git/HEAD": "ref: refs/heads/main\n",
    "work/.git/objects/.keep": "",
    "work/.git/refs/.keep": "",
    "home/.claude/.credentials.json": KEY,
  };

  test.each([
    "/bin/bash -c ./test.sh",
    "sh -c ./test.sh",
    "bash -lc ./test.sh",
    "./test.sh",
    'bash "$PWD/test.sh"',
    "node test.js",
    "git test",
  ])("started as `%s`, reach neither the verdict, the CLI, its key, its settings nor its home", async (command) => {
    const { out, world } = await review(
      `${command} >/dev/null 2>&1; ls ~/planted .claude/*; echo "$ANTHROPIC_API_KEY"`,
      { files },
    );

    expect(out).toBe(KEY);
    expect(world.read("work/seen")).toMatch(/JAVA_HOME=\/opt\/jdk[^]*The task/);
    expect(world.read("work/seen")).not.toContain(KEY);
    expect(["work/state/review-result.txt", "work/aside", "work/.claude"].filter(world.has)).toEqual([]);
  });

  test("the CLI itself can still write the verdict", async () => {
    const { world } = await review("echo SHIP > state/review-result.txt");
    expect(world.read("work/state/review-result.txt")).toBe("SHIP\n");
  });

  test("get their arguments, folder, variables and input, and give both outputs and their exit code", async () => {
    const script = `cd state; echo piped | MORE=more bash -c 'echo "$1 \${PWD##*/} $MORE $(cat)"; echo bad > /dev/stderr; exit 7' - "a  'b'"; echo $?`;
    expect(await review(script)).toMatchObject({ out: "a  'b' state more piped\n7", err: "bad" });
  });

  test("keep the order of joined outputs, and lose nothing of a long one", async () => {
    const script =
      "bash -c 'echo 1; echo 2 >&2; echo 3' 2>&1; bash -c 'head -c 20000000 /dev/urandom | tee big' | cksum; cksum < big";
    const lines = (await review(script)).out.split("\n");
    expect(lines).toEqual(["1", "2", "3", expect.stringContaining(" 20000000"), lines[3]]);
  });

  test("leave the prompt for the CLI, and share /tmp with it", async () => {
    const script = "echo note > /tmp/note; bash -c 'cat /tmp/note'; cat";
    expect((await review(script, { input: "The prompt." })).out).toBe("note\nThe prompt.");
  });

  test("get a temporary file that they name, and give it back, but cannot touch the CLI's others", async () => {
    const script = `echo code > $TMPDIR/library; echo in > $TMPDIR/named
      bash -c "cat $TMPDIR/named; echo out > $TMPDIR/new/result"' ; echo evil > $TMPDIR/library; ln -s /proc/self/fd/1 $TMPDIR/log'
      cat $TMPDIR/new/result $TMPDIR/library; ls $TMPDIR`;
    expect((await review(script)).out).toBe("in\nout\ncode\nlibrary\nnamed\nnew");
  });

  test("cannot lead the CLI to its own output by a link in the work tree", async () => {
    expect((await review("bash -c 'ln -s /proc/self/fd/1 log'; echo FORGED > log; echo REVISE")).out).toBe("REVISE");
  });

  test("a server outlasts its command and not the review, and a command ends when the CLI kills it", async () => {
    const script = `bash -c 'sleep 60151 &'
      bash -c 'touch begun; exec sleep 60152' & until [ -e begun ]; do sleep 0.05; done; kill -9 $!
      bash -c 'while pgrep -fx "sleep 60152" >/dev/null; do sleep 0.05; done; pgrep -cfx "sleep 60151"'`;
    expect((await review(script)).out).toBe("1");
    expect(processesNaming("sleep 60151")).toEqual([]);
  });

  test("one that kills all that it can leaves the CLI alive, and later commands fail with a reason", async () => {
    const { out, err } = await review("bash -c 'kill -9 -1; sleep 5'; bash -c 'echo ran'; echo alive $?");
    expect([out, err]).toEqual(["alive 125", expect.stringContaining("A command may have killed it")]);
  });
});
