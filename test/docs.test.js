import { expect, test } from "@jest/globals";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";
import { SETTINGS } from "../src/config/table.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const read = (path) => readFileSync(join(root, path), "utf8");
const proseOf = (path) => read(path).replace(/```[^]*?```/g, "");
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
    Object.entries(action.inputs).map(([name, input]) => [name, input.default ?? SETTINGS[name]?.default ?? ""]),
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

/** The anchors that GitHub gives to a page's headings. */
function anchorsOf(page) {
  const headings = proseOf(page).match(/(?<=^#+ ).*/gm);
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

test.each(["README.md", ...pages.map((name) => `docs/${name}`)])("the links in %s lead somewhere", (page) => {
  const links = proseOf(page).match(/(?<=\]\()(?!https?:)[^)]+/g) ?? [];
  const broken = links.filter((link) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(root, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test("the README lists every page once, as a guide, as reference or as internals", () => {
  const groups = read("README.md").split("## Manual")[1].split("\n### ").slice(1);
  expect(groups.map((group) => group.split("\n")[0])).toEqual(["Guides", "Reference", "Internals"]);
  const listed = groups.flatMap((group) => group.match(/(?<=\]\(docs\/)[^)]+/g));
  expect(listed.toSorted()).toEqual(pages.toSorted());
});
