import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:net";
import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import { privatePaths } from "../../../../src/adapters/process/sandbox/private-paths.js";
import { describeSandboxed } from "../../../support/sandbox.js";
import { bundledFixture, createWorld, SYSTEM_PATH, temporaryFolder, TOKEN } from "../world.js";

test("the usual daemons' sockets and sudo are among the private paths", () => {
  const usual = ["/run/docker.sock", "/run/containerd", "/run/podman", "/run/dbus", "/usr/bin/sudo"];
  expect(privatePaths({}, "/home/user")).toEqual(expect.arrayContaining(usual));
});

describeSandboxed("the sandbox", () => {
  // /tmp is put together in a way of its own, so each rule is tried inside and outside it.
  describe.each(["/tmp", "/var/tmp"])("with everything under %s", (parent) => {
    test("only the work tree and writable-paths are changed, though the home can be written", async () => {
      const world = createWorld({ parent });
      const launcher = world.launcher({ writable: ["~/.cache/tool", "../extra"] });
      const places = [".", "~", "~/.cache/tool", world.at("extra"), world.root, world.at("home")];
      const { out } = await launcher.sh(places.map((place) => `touch ${place}/x && echo yes || echo no`).join("\n"));
      expect(out.split("\n")).toEqual(["yes", "yes", "yes", "yes", "no", "yes"]);
      expect(["work/x", "home/.cache/tool/x", "extra/x", "home/x"].map(world.has)).toEqual([true, true, true, false]);
    });

    test("private files are out of sight by every route, and the runner's cannot be written", async () => {
      const world = createWorld({ parent });
      const secret = (name) => world.write(name, "PRIVATE\n");
      const inHome = [".config/gh/hosts.yml", ".git-credentials", ".netrc", ".ssh/id", ".codex/auth.json"];
      const others = ["runner/_work/_temp/credentials.config", "runner/.credentials", "git/config"];
      for (const name of [...inHome.map((file) => `home/${file}`), ...others]) secret(name);
      world.write("home/notes", "PUBLIC\n");
      const env = {
        RUNNER_TEMP: world.at("runner/_work/_temp"),
        GITHUB_EVENT_PATH: secret("event.json"),
        GITHUB_OUTPUT: secret("work/output"),
        GITHUB_ENV: secret("env"),
      };
      const launcher = world.launcher({ env, hidden: [world.at("git")], place: "action" });
      const routes = `${world.root} /tmp/.ralph-host/${path.basename(world.root)}`;
      const script = `echo x >> output; rm output; grep -rhs -e PRIVATE -e PUBLIC ${routes}`;
      expect((await launcher.sh(script, { readable: [env.RUNNER_TEMP] })).out).toBe("PUBLIC");
      expect(world.read("work/output")).toBe("PRIVATE\n");
    });

    test("what is asked for under a hidden folder is shown, read-only", async () => {
      const world = createWorld({ parent });
      const [shown, readable] = ["temp/a/shown", "temp/b/readable", "temp/other", "work/kept/file"].map((name) =>
        world.write(name, `${path.basename(name)}\n`),
      );
      world.write("temp/bin/tool", "#!/bin/sh\necho tool", 0o755);
      const launcher = world.launcher({
        env: { RUNNER_TEMP: world.at("temp"), PATH: `${world.at("temp/bin")}:${SYSTEM_PATH}` },
        readOnly: [shown, world.at("work/kept/file")],
        scratchRoot: world.at("temp"),
      });
      const writes = `for f in ${shown} ${readable} kept/file; do echo x > $f; done; mv kept moved`;
      const { out } = await launcher.sh(`${writes}; tool; cat ${shown} ${readable} ../temp/other kept/file`, {
        readable: [readable],
      });
      expect(out).toBe("tool\nshown\nreadable\nfile");
    });

    test("gates share a home and a /tmp, the worker has its own, and each review starts afresh", async () => {
      const world = createWorld({ parent });
      const launcher = world.launcher();
      const name = `${path.basename(world.root)}-note`;
      const visit = async (party) => {
        const script = `cat ~/note /tmp/${name}; echo ${party} | tee ~/note > /tmp/${name}`;
        return (await launcher.sh(script, { party })).out;
      };
      const seen = [];
      for (const party of ["gate", "worker", "reviewer", "gate", "worker", "reviewer"]) seen.push(await visit(party));
      expect(seen).toEqual(["", "", "", "gate\ngate", "worker\nworker", ""]);
      expect((await launcher.sh(`grep -rhs -e worker ${world.at("scratch")}`, { party: "gate" })).out).toBe("");
      expect(fs.existsSync(`/tmp/${name}`)).toBe(false);
    });
  });

  test("the host's /tmp is readable but not writable, and an entry that has gone frees its name", async () => {
    const world = createWorld();
    const other = temporaryFolder("/tmp");
    fs.writeFileSync(`${other}/file`, "text");
    const launcher = world.launcher();
    const withFolder = (script) => launcher.sh(`read -r d; ${script}`, { input: `${other}\n` });
    expect((await withFolder("echo x > $d/file; cat $d/file")).out).toBe("text");
    fs.rmSync(other, { recursive: true });
    expect((await withFolder("mkdir $d")).exit.code).toBe(0);
  });

  test("a program under /tmp keeps its real path, whatever an earlier child left in its place", async () => {
    const other = temporaryFolder("/tmp");
    const launcher = createWorld().launcher();
    await launcher.sh("read -r d; rm $d; ln -s /usr $d", { input: `${other}\n` });
    expect((await launcher.sh(`realpath ${other}`)).out).toBe(other);
  });

  test("a link that a child lays cannot make anything else writable or visible", async () => {
    const world = createWorld();
    world.write("private/file", "PRIVATE");
    const launcher = world.launcher({
      writable: ["out"],
      readOnly: [world.at("work/in")],
      hidden: [world.at("private")],
    });
    await launcher.sh("rm -rf out; ln -s ../home out; ln -s ../private in");
    expect((await launcher.sh("touch out/x; cat in/file")).out).toBe("");
    expect(world.has("home/x")).toBe(false);
  });

  test("writable-paths may not name the whole system", async () => {
    await expect(
      createWorld()
        .launcher({ writable: ["/"] })
        .sh(":"),
    ).rejects.toThrow("would undo the sandbox");
  });

  test("a child has no capabilities, can gain none, and has namespaces and a session of its own", async () => {
    const script = "grep -E '^(CapEff|CapPrm|NoNewPrivs)' /proc/self/status; cut -d' ' -f6 /proc/self/stat";
    const launcher = createWorld().launcher({ env: { COPY: TOKEN } });
    expect((await launcher.sh(script)).out).toMatch(/^CapPrm:\t0+\nCapEff:\t0+\nNoNewPrivs:\t1\n[1-9]$/);
    for (const kind of ["pid", "ipc"]) {
      const link = `/proc/self/ns/${kind}`;
      expect((await launcher.sh(`readlink ${link}`)).out).not.toBe(fs.readlinkSync(link));
    }
    expect((await launcher.sh("cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline")).out).not.toContain(TOKEN);
  });

  test("the network is open, but Docker's and ssh-agent's sockets are not", async () => {
    const world = createWorld();
    const sockets = ["ordinary", "docker", "agent"].map((name) => world.at(`${name}.sock`));
    const servers = [...sockets, { host: "127.0.0.1", port: 0 }].map((at) =>
      createServer((peer) => peer.end()).listen(at),
    );
    await Promise.all(servers.map((server) => once(server, "listening")));
    const addresses = [...sockets, { host: "127.0.0.1", port: servers[3].address().port }];
    const script = `${JSON.stringify(addresses)}.forEach((at, i) => net.connect(at, () => console.log("" + i)).on("error", () => {}))`;
    const env = { DOCKER_HOST: `unix://${sockets[1]}`, SSH_AUTH_SOCK: sockets[2] };
    const launcher = world.launcher({ env, writable: [world.root] });
    const { out } = await launcher.start({ file: process.execPath, args: ["-e", script] });
    for (const server of servers) server.close();
    expect(out.split("\n").sort()).toEqual(["0", "3"]);
  });

  test("a failure of bubblewrap's own is not taken for the program's", async () => {
    const world = createWorld();
    const file = world.write("private/tool", "#!/bin/sh", 0o755);
    const { exit } = await world.launcher({ hidden: [world.at("private")] }).start({ file });
    expect(exit).toEqual({
      how: "not-started",
      message: expect.stringMatching(/sandbox could not start.*No such file/),
    });
  });

  (process.getuid() === 0 ? test : test.skip)("it holds for an ordinary user too", () => {
    const world = createWorld();
    const user = 65534;
    world.write("home/.ssh/id", "PRIVATE");
    world.git("work", "init");
    execFileSync("chown", ["-R", `${user}:${user}`, world.root]);
    const GATE = `id -u; touch made ~/x /tmp/made-$$; git commit -q --allow-empty -m x; exec 2> /dev/null
      for f in ../x .git/hooks/x; do touch $f || echo refused; done; cat ../home/.ssh/id || echo hidden`;
    const args = [bundledFixture("ralph.js"), JSON.stringify({ options: world.options(), user })];
    const result = JSON.parse(execFileSync(process.execPath, args, { env: { GATE }, encoding: "utf8" }));
    expect(result).toMatchObject({ status: "passed", output: `${user}\nrefused\nhidden\n` });
    expect(["home/x", "work/.git/hooks/x"].map(world.has)).toEqual([false, false]);
  });
});
