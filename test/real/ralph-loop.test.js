import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "@jest/globals";
import { execa } from "execa";
import { cliEnv, specFor } from "./support/clis.js";
import { startModel } from "./support/model.js";
import { REPOSITORY, tool } from "./support/tools.js";

const STATE = ".goose/ralph";

let root;
let model;

beforeEach(async () => {
  root = await mkdtemp(join(tmpdir(), "ralph-real-"));
  for (const name of ["project", "home/.config/goose/recipes"]) await mkdir(join(root, name), { recursive: true });
});

afterEach(async () => {
  await model?.stop();
  await rm(root, { recursive: true, force: true });
});

test("the real goose revises and ships with the person's recipes", async () => {
  await recipe("ralph-work.yaml", `Do what ${STATE}/task.md says.`);
  await recipe("ralph-review.yaml", `Write your verdict to ${STATE}/review-result.txt.`);
  const revise = `echo REVISE > ${STATE}/review-result.txt; echo Say it louder. > ${STATE}/review-feedback.txt`;
  const result = await loop({
    worker: [
      { commands: [`cat ${STATE}/task.md`, "echo hello > a.txt"], text: "Written." },
      { commands: [`cat ${STATE}/review-feedback.txt`, "echo HELLO > a.txt"], text: "Louder now." },
    ],
    reviewer: [
      { commands: [revise], text: "I have written my review." },
      { commands: [`echo SHIP > ${STATE}/review-result.txt`], text: "I have written my review." },
    ],
  });

  expect(result).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/Say it louder[^]*2 iterations/) });
  expect(model.calls.map(({ role }) => role)).toEqual(["worker", "reviewer", "worker", "reviewer"]);
  expect(model.calls[0].prompt).toContain(`Do what ${STATE}/task.md says.`);
  expect(model.calls[0].outputs[0]).toContain("Greet in a.txt");
  expect(model.calls[2].outputs[0]).toContain("Say it louder.");
  expect(await readFile(join(root, "project/a.txt"), "utf8")).toBe("HELLO\n");
});

test("the real goose ships with Ralph's prompts when there are no recipes", async () => {
  const result = await loop({
    worker: [{ commands: ["echo hello > a.txt"], text: "Written." }],
    reviewer: [{ text: '{"verdict": "SHIP", "summary": "It greets."}' }],
  });

  expect(result).toMatchObject({ exitCode: 0 });
  expect(model.calls[0].prompt).toContain("Greet in a.txt");
  expect(await readFile(join(root, "project", STATE, ".ralph-complete"), "utf8")).toMatch(/^COMPLETE: /);
});

function recipe(name, prompt) {
  const lines = ["version: 1.0.0", `title: ${name}`, "description: One phase", `prompt: ${prompt}`];
  const extensions = ["extensions:", "  - type: builtin", "    name: developer"];
  return writeFile(join(root, "home/.config/goose/recipes", name), [...lines, ...extensions, ""].join("\n"));
}

async function loop(script) {
  model = await startModel(script);
  const modelOf = (role) => specFor("goose", role).split("/")[1];
  return execa(tool("node"), [join(REPOSITORY, "dist/ralph-loop.js"), "Greet in a.txt"], {
    cwd: join(root, "project"),
    env: {
      ...cliEnv("goose", { url: model.url, home: join(root, "home") }),
      ...{ RALPH_WORKER_PROVIDER: "anthropic", RALPH_WORKER_MODEL: modelOf("worker") },
      ...{ RALPH_REVIEWER_PROVIDER: "anthropic", RALPH_REVIEWER_MODEL: modelOf("reviewer") },
      RALPH_SANDBOX: "required",
    },
    extendEnv: false,
    input: "y\n",
    reject: false,
  });
}
