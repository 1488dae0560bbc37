// Rewrites what is made from src/config/table.ts: the inputs of action.yml, the tables of docs/settings.md, and
// config.schema.json.
// With --check, it only says whether they are up to date.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { format, resolveConfig } from "prettier";
import { stringify } from "yaml";
import { SETTINGS } from "../src/config/table.js";

const settings = Object.entries(SETTINGS).map(([name, setting]) => ({ name, ...setting }));
const taken = (...ways) => settings.filter(({ scope }) => ways.includes(scope.terminal));

/** For each file, the text that goes between its comments `generated: NAME` and `end generated`. */
const BLOCKS = {
  "action.yml": { inputs: settings.map(input).join("") },
  "docs/settings.md": {
    everywhere: table(taken("always", "plan")),
    github: table(taken("pr")),
    action: table(taken("never")),
  },
};

const path = (file) => fileURLToPath(new URL(`../${file}`, import.meta.url));
const stale = [];
for (const file of [...Object.keys(BLOCKS), "config.schema.json"]) {
  const before = readFileSync(path(file), "utf8");
  const filled = BLOCKS[file]
    ? Object.entries(BLOCKS[file]).reduce((text, [name, block]) => fill(text, { file, name, block }), before)
    : JSON.stringify(schema());
  const after = await format(filled, { ...(await resolveConfig(path(file))), filepath: file });
  if (after === before) continue;
  if (process.argv.includes("--check")) stale.push(file);
  else writeFileSync(path(file), after);
}
if (stale.length > 0) {
  console.error(`Out of date: ${stale.join(", ")}. Run "npm run settings" and commit the result.`);
  process.exitCode = 1;
}

function fill(text, { file, name, block }) {
  const between = new RegExp(`(generated: ${name}\\b.*\\n)[^]*?(^.*end generated)`, "m");
  if (!between.test(text)) throw new Error(`${file} lacks the comments "generated: ${name}" and "end generated".`);
  return text.replace(between, (_, start, end) => `${start}${block}${end}`);
}

/** The runner would pass a `default` as if it were given, and so hide the settings file. */
function input({ name, about, list, default: fallback }) {
  const words = [about, list && "One a line.", fallback && `By default ${fallback}.`];
  const description = stringify(words.filter(Boolean).join(" "), { lineWidth: 0 });
  return `  ${name}:\n    description: ${description}`;
}

function schema() {
  const inFile = settings.filter(({ notInFile }) => !notInFile);
  const text = { anyOf: [{ type: "string" }, { type: "number" }] };
  const property = ({ name, about, list, parse, default: fallback }) => [
    name,
    {
      description: fallback ? `${about} By default ${fallback}.` : about,
      ...(list
        ? { anyOf: [{ type: "array", items: { type: "string" } }, { type: "string" }] }
        : (parse.schema ?? text)),
    },
  ];
  const perRun = inFile.filter(({ scope }) => scope.per === "run");
  const profile = {
    type: "object",
    additionalProperties: false,
    properties: Object.fromEntries(perRun.map(({ name }) => [name, { $ref: `#/properties/${name}` }])),
  };
  const description = "Settings that beat all others for an issue with the label ralph:NAME, or with --profile NAME.";
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "Ralph's settings, in .ralph/config.yml",
    type: ["object", "null"],
    additionalProperties: false,
    properties: {
      ...Object.fromEntries(inFile.map(property)),
      profiles: { description, type: "object", additionalProperties: profile },
    },
  };
}

function table(rows) {
  const row = ({ name, about, list, default: fallback }) =>
    `| \`${name}\` | ${fallback ? `\`${fallback}\`` : ""} | ${about}${list ? " A list." : ""} |`;
  return ["", "| Setting | Default | Meaning |", "|-|-|-|", ...rows.map(row), "", ""].join("\n");
}
