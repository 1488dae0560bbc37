import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { describeSandboxed } from "../../support/sandbox.js";
import { createWorld, SYSTEM_PATH } from "../world.js";

const homePaths = { login: [".tool"], settings: [".tool/settings.json", ".tool/local.json", ".tool/skills"] };

function withLogin() {
  const world = createWorld();
  world.write("home/.tool/auth", "login\n");
  world.write("home/.tool/settings.json", "settings\n");
  return world;
}

describeSandboxed("logins and settings", () => {
  const MEDDLE = `cd ~/.tool; cat auth settings.json; echo renewed > new; mv new auth
    rm settings.json; mkdir skills; for f in settings.json local.json skills/a; do echo planted > $f; done`;

  test("in a terminal a login is renewed in place, and settings can be neither changed nor planted", async () => {
    const world = withLogin();
    expect((await world.launcher().sh(MEDDLE, { homePaths })).out).toBe("login\nsettings");
    expect(fs.readdirSync(world.at("home/.tool"))).toEqual(["auth", "settings.json"]);
    expect(["home/.tool/auth", "home/.tool/settings.json"].map(world.read)).toEqual(["renewed\n", "settings\n"]);
  });

  test("a login that is one file is renewed in place, even by a program that tries a rename first", async () => {
    const world = withLogin();
    const launch = { homePaths: { login: [".tool/auth"], settings: [".tool/settings.json"] } };
    await world
      .launcher()
      .sh("cd ~/.tool; echo renewed > new; mv new auth || cat new > auth; echo x > settings.json", launch);
    expect(["home/.tool/auth", "home/.tool/settings.json"].map(world.read)).toEqual(["renewed\n", "settings\n"]);
  });

  test("a setting that is a link is put back", async () => {
    const world = withLogin();
    fs.symlinkSync(world.write("home/dotfiles/local.json", "mine"), world.at("home/.tool/local.json"));
    await world.launcher().sh("cd ~/.tool; rm local.json; echo planted > local.json", { homePaths });
    expect(world.read("home/.tool/local.json")).toBe("mine");
  });

  test("in the Action an agent works on copies, which the reviewer does not inherit", async () => {
    const world = withLogin();
    const launcher = world.launcher({ place: "action" });
    expect((await launcher.sh(MEDDLE, { homePaths })).out).toBe("login\nsettings");
    expect((await launcher.sh("cat ~/.tool/*", { party: "reviewer", homePaths })).out).toBe("login\nsettings");
    expect(world.read("home/.tool/auth")).toBe("login\n");
  });

  test.each(["terminal", "action"])("gates and other agents cannot read a login (%s)", async (place) => {
    const world = withLogin();
    const launcher = world.launcher({ place });
    const script = `cat ~/.tool/auth || cat ${world.at("home/.tool/auth")}`;
    expect((await launcher.sh(script, { homePaths })).out).toBe("login");
    for (const party of ["gate", "worker"]) expect((await launcher.sh(script, { party })).out).toBe("");
  });

  test("a link in the scratch home does not lead Ralph to write elsewhere", async () => {
    const world = withLogin();
    world.write("elsewhere/auth", "untouched");
    const launcher = world.launcher();
    await launcher.sh(`ln -s ${world.at("elsewhere")} ~/.tool`);
    const { out } = await launcher.sh("cat ~/.tool/auth", { homePaths: { login: [".tool/auth"], settings: [] } });
    expect([out, world.read("elsewhere/auth")]).toEqual(["login", "untouched"]);
  });

  test("when the work tree is the home folder, credentials stay hidden and settings read-only", async () => {
    const world = withLogin();
    world.write("home/.config/gh/hosts.yml", "PRIVATE");
    const launcher = world.launcher({ workTree: world.at("home"), scratchRoot: world.at("home/.cache") });
    await launcher.sh("mv .config moved; echo planted > .tool/settings.json; touch made", { homePaths });
    expect((await launcher.sh("grep -rh PRIVATE .")).out).toBe("");
    expect([world.has("home/made"), world.read("home/.tool/settings.json")]).toEqual([true, "settings\n"]);
  });
});

describeSandboxed("ordinary work", () => {
  test("version managers find their installs, and caches point somewhere writable", async () => {
    const world = createWorld();
    world.write("home/.rustup/settings.toml", "toolchain\n");
    const elsewhere = { XDG_CACHE_HOME: world.at("home"), CARGO_HOME: world.at("home"), TMPDIR: world.at("home") };
    const launcher = world.launcher({ env: { ...elsewhere, PIP_CACHE_DIR: world.at("work/cache") } });
    const script =
      "cat $RUSTUP_HOME/settings.toml; touch $XDG_CACHE_HOME/x ${CARGO_HOME:-~}/x $TMPDIR/x$$; echo $PIP_CACHE_DIR";
    expect(await launcher.gate(script)).toMatchObject({
      status: "passed",
      output: `toolchain\n${world.at("work/cache")}\n`,
    });
  });

  test("pyenv can rewrite its shims, though not the user's or another party's", async () => {
    const world = createWorld();
    world.write("home/.pyenv/shims/python", "#!/bin/sh\necho shim", 0o755);
    const launcher = world.launcher({ env: { PATH: `${world.at("home/.pyenv/shims")}:${SYSTEM_PATH}` } });
    expect((await launcher.gate("touch $PYENV_ROOT/shims/new; python")).output).toBe("shim\n");
    expect((await launcher.sh("ls $PYENV_ROOT/shims")).out).toBe("python");
    expect(world.has("home/.pyenv/shims/new")).toBe(false);
  });

  test("npm installs a local package, with the user's settings", async () => {
    const world = createWorld();
    world.write("home/.npmrc", "save-prefix=~\n");
    world.write("lib/package.json", '{"name": "lib", "version": "1.0.0"}');
    world.write("lib/index.js", "console.log('installed')");
    world.write("work/package.json", "{}");
    const launcher = world.launcher({ env: { PATH: `${path.dirname(process.execPath)}:${SYSTEM_PATH}` } });
    const { output } = await launcher.gate(`export npm_config_offline=true npm_config_update_notifier=false
      npm pack -s ../lib; npm install -s ./lib-1.0.0.tgz; node -r lib -e 0; npm config get save-prefix`);
    expect(output).toMatch(/installed\n~\n$/);
  });

  const python = spawnSync("python3", [
    "-c",
    "import sys, pip; assert sys.prefix == sys.base_prefix; print(sys.executable)",
  ]);
  (python.status === 0 ? test : test.skip)("pip installs a local wheel beside the user's own packages", async () => {
    const world = createWorld();
    const program = python.stdout.toString().trim();
    const env = { HOME: world.at("home") };
    const userSite = execFileSync(program, ["-c", "import site; print(site.getusersitepackages())"], { env });
    world.write(path.relative(world.root, `${userSite.toString().trim()}/earlier.py`), "");
    world.write("work/src/fresh.py", "print('installed')");
    world.write("work/src/fresh-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: fresh\nVersion: 1\n");
    world.write("work/src/fresh-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n");
    world.write("work/src/fresh-1.dist-info/RECORD", "");
    const launcher = world.launcher({ env: { PIP_BREAK_SYSTEM_PACKAGES: "1", PIP_DISABLE_PIP_VERSION_CHECK: "1" } });
    const wheel = "fresh-1-py3-none-any.whl";
    const setup = await launcher.gate(
      `${program} -m zipfile -c ${wheel} src/*; ${program} -m pip install --no-index ${wheel}`,
    );
    expect(setup).toMatchObject({ status: "passed" });
    expect((await launcher.gate(`${program} -c 'import earlier, fresh'`)).output).toBe("installed\n");
  });
});
