import { cp, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { execa } from "execa";
import { REPOSITORY, tool } from "./support/tools.js";

const filesIn = async (folder) =>
  (await readdir(join(REPOSITORY, folder))).filter((name) => /\.ya?ml$/.test(name)).map((name) => `${folder}/${name}`);
const WORKFLOWS = [...(await filesIn("examples")), ...(await filesIn(".github/workflows"))];
const read = (path) => readFile(join(REPOSITORY, path), "utf8");

let project;
beforeAll(async () => {
  project = await mkdtemp(join(tmpdir(), "ralph-lint-"));
  for (const folder of [".git", ".github/workflows"]) await mkdir(join(project, folder), { recursive: true });
  for (const name of ["action.yml", "dist"]) await cp(join(REPOSITORY, name), join(project, name), { recursive: true });
});
afterAll(() => rm(project, { recursive: true, force: true }));

describe.each(WORKFLOWS)("%s", (path) => {
  test("passes actionlint", async () => {
    expect(await actionlint(await read(path))).toMatchObject({ exitCode: 0, all: "" });
  });

  test("passes zizmor", async () => {
    expect(await zizmor(await read(path))).toMatchObject({ exitCode: 0, all: expect.stringContaining("No findings") });
  });
});

test("actionlint holds Ralph's inputs and outputs to action.yml", async () => {
  const workflow = await read("examples/matrix.yml");
  const { all } = await actionlint(
    workflow.replace("gates:", "gate:").replace("due.outputs.issues", "due.outputs.due"),
  );

  expect(all).toContain('input "gate" is not defined');
  expect(all).toContain('property "due" is not defined');
});

test("zizmor still sees what the workflows' comments do not excuse", async () => {
  const workflow = await read("examples/ralph.yml");
  const { all } = await zizmor(workflow.replace(/checkout@\w+/, "checkout@v6"));

  expect(all).toContain("unpinned-uses");
});

/** actionlint knows the inputs of an action only when it is local. */
function actionlint(workflow) {
  return lint("actionlint", [], workflow.replaceAll("your-org/ralph@v1", "./"));
}

function zizmor(workflow) {
  return lint("zizmor", ["--offline"], workflow);
}

async function lint(name, args, workflow) {
  const path = ".github/workflows/workflow.yml";
  await writeFile(join(project, path), workflow);
  const options = { cwd: project, env: { HOME: project }, all: true, reject: false };
  const { exitCode, all } = await execa(tool(name), [...args, path], options);
  return { exitCode, all };
}
