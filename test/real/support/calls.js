import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach } from "@jest/globals";
import { execa } from "execa";
import { cliEnv, modelFiles, specFor } from "./clis.js";
import { startModel } from "./model.js";
import { REPOSITORY, tool, USERS } from "./tools.js";

/** Gives each test a folder with a `home` and a `tree`, and a way to call one real CLI there on a scripted model. */
export function useCalls(prompt) {
  const world = {};
  const at = (name) => join(world.root, name);

  beforeEach(async () => {
    world.root = await mkdtemp(join(tmpdir(), "ralph-real-"));
  });

  afterEach(async () => {
    await world.model?.stop();
    world.model = undefined;
    await rm(world.root, { recursive: true, force: true });
  });

  /** Options that it does not name go to call-agent.js. */
  async function call(name, turns, options = {}) {
    const { role = "worker", user = USERS[0], files = () => ({}), env = {}, spec, ...more } = options;
    await world.model?.stop();
    const { url } = (world.model = await startModel({ worker: turns, reviewer: turns }));
    const [home, workTree, scratchRoot] = ["home", "tree", "scratch"].map(at);
    for (const folder of [home, workTree, scratchRoot]) await mkdir(folder, { recursive: true });
    const own = Object.entries(modelFiles(name, url)).map(([path, content]) => [`home/${path}`, content]);
    for (const [path, content] of [...own, ...Object.entries(files(url))]) {
      await mkdir(dirname(at(path)), { recursive: true });
      await writeFile(at(path), content);
    }
    if (user.ids.uid) await execa("chown", ["-R", `${user.ids.uid}:${user.ids.gid}`, world.root]);

    const id = specFor(name, role);
    const request = {
      ...{ role, workTree, scratchRoot, prompt, ...more },
      spec: { id, name, model: id.slice(name.length + 1), args: [], ...spec },
    };
    const variables = { ...cliEnv(name, { url, home }), ...(typeof env === "function" ? env(url) : env) };
    const { stdout } = await execa(
      tool("node"),
      ["--import", "tsx", "test/real/support/call-agent.js", JSON.stringify(request)],
      { cwd: REPOSITORY, env: variables, extendEnv: false, ...user.ids },
    );
    return JSON.parse(stdout);
  }

  return { call, at, world };
}
