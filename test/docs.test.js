import { expect, test } from "@jest/globals";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";

const root = fileURLToPath(new URL("..", import.meta.url));
const read = (path) => readFileSync(join(root, path), "utf8");
const pages = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
const action = parse(read("action.yml"));

function rowsOf(markdown) {
  const rows = markdown.split("\n").filter((line) => line.startsWith("| `"));
  return rows.map((row) =>
    row
      .split("|")
      .slice(1, -1)
      .map((cell) => cell.trim().replace(/^`(.*)`$/, "$1")),
  );
}

test("the settings page lists each input of action.yml with its default, and each output, and nothing else", () => {
  const [inputs, outputs] = read("docs/settings.md").split("## Outputs");
  const documented = Object.fromEntries(rowsOf(inputs).map(([name, value]) => [name, value]));
  const declared = Object.fromEntries(
    Object.entries(action.inputs).map(([name, input]) => [name, input.default ?? ""]),
  );
  expect(documented).toEqual(declared);
  expect(rowsOf(outputs).map(([name]) => name)).toEqual(Object.keys(action.outputs));
});

test("every reason code on the troubleshooting page is one that Ralph gives", () => {
  const files = readdirSync(join(root, "src"), { recursive: true }).filter((path) => path.endsWith(".ts"));
  const source = files.map((path) => read(join("src", path))).join("\n");
  const tables = read("docs/troubleshooting.md").split("## Nothing happens")[1];
  const codes = rowsOf(tables).flatMap(([cell]) => cell.split("`, `"));
  expect(codes.length).toBeGreaterThan(30);
  expect(codes.filter((code) => !source.includes(`code: "${code}"`))).toEqual([]);
});

test.each(["README.md", ...pages.map((name) => `docs/${name}`)])("the links in %s lead somewhere", (page) => {
  const prose = read(page).replace(/```[^]*?```/g, "");
  const targets = [...prose.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) =>
    join(root, dirname(page), target),
  );
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});

test("the README lists every page", () => {
  expect(pages.filter((name) => !read("README.md").includes(`docs/${name}`))).toEqual([]);
});
