import fs from "node:fs";
import { expect, test } from "@jest/globals";
import { describeSandboxed } from "../../support/sandbox.js";
import { createWorld, TOKEN } from "../world.js";

function withRepository(folder = "work") {
  const world = createWorld();
  world.write(`${folder}/sub/file`, "one\n");
  world.git(folder, "init");
  world.git(folder, "add", ".");
  world.git(folder, "commit", "-m", "First");
  return world;
}

const PLANT = `common=$(git rev-parse --git-common-dir); own=$(git rev-parse --git-dir)
git config core.fsmonitor planted; echo '[core] fsmonitor = planted' >> $common/config
mkdir -p $common/hooks; echo planted > $common/hooks/post-commit
echo /planted > $own/commondir; mv .git moved; echo 'gitdir: /planted' > .git`;

describeSandboxed("the user's repository", () => {
  test.each([
    ["its top", "work", "work"],
    ["a subfolder", "work", "work/sub"],
    ["a linked worktree", "work", "linked"],
    ["the home folder", "home", "home"],
  ])("in %s a child can commit, but not plant hooks or config", async (_, top, workTree) => {
    const world = withRepository(top);
    if (workTree === "linked") world.git(top, "worktree", "add", "../linked");
    const launcher = world.launcher({ workTree: world.at(workTree) });
    expect(await launcher.gate("echo two > new; git add new; git commit -qm Second")).toMatchObject({
      status: "passed",
    });
    await launcher.sh(workTree === "work/sub" ? PLANT.replace(/; mv .*/, "") : PLANT);

    expect(world.git(workTree, "log", "--format=%s")).toBe("Second\nFirst\n");
    expect(world.git(workTree, "config", "--list")).not.toContain("planted");
    expect([`${top}/.git/hooks/post-commit`, `${workTree}/moved`].filter(world.has)).toEqual([]);
  });

  test("a missing hooks folder cannot be made, in the Action either", async () => {
    const world = withRepository();
    fs.rmSync(world.at("work/.git/hooks"), { recursive: true, force: true });
    await world.launcher({ place: "action" }).sh(PLANT);
    expect(world.has("work/.git/hooks")).toBe(false);
  });

  test("a submodule's config is read-only too", async () => {
    const world = withRepository();
    world.write("work/.git/modules/libs/a/HEAD", "");
    const config = world.write("work/.git/modules/libs/a/config", "");
    await world.launcher().sh(`echo planted > ${config}`);
    expect(fs.readFileSync(config, "utf8")).toBe("");
  });

  test("a .git file that an earlier worker wrote makes nothing writable", async () => {
    const world = withRepository("other");
    world.write("work/.git", `gitdir: ${world.at("other/.git")}\n`);
    await world.launcher().sh("touch ../other/.git/x");
    expect(world.has("other/.git/x")).toBe(false);
  });

  test("checkout's credential is out of sight wherever it was stored, and git still works", async () => {
    const world = withRepository();
    const header = "AUTHORIZATION: basic CREDENTIAL";
    const included = world.write("temp/git-credentials.config", `[http]\nextraheader = ${header}\n`);
    world.git("work", "config", "http.https://example.com/.extraheader", header);
    world.git("work", "config", `includeIf.gitdir:${world.at("work/.git")}.path`, included);
    world.git("work", "remote", "add", "origin", "https://x:CREDENTIAL@example.com/a.git");
    world.git("work", "config", "--global", "github.token", TOKEN);
    const launcher = world.launcher({ place: "action", env: { RUNNER_TEMP: world.at("temp") } });
    const { status, output } = await launcher.gate(
      "git config -l; cat .git/config ../home/.gitconfig; git log; git diff",
    );
    expect(status).toBe("passed");
    expect(output).toContain("https://example.com/a.git");
    expect(output).not.toMatch(new RegExp(`CREDENTIAL|${TOKEN}`));
    expect(world.read("work/.git/config")).toContain(header);
  });
});
