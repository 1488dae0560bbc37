import { isMap, stringify, visit } from "yaml";
import { lineAt } from "../../content/text/lines.js";
import { LimitError } from "../../content/text/nesting.js";
import { readYaml } from "../../content/text/yaml.js";

export type FieldValue = string | number | boolean | null | string[];

// Parsing YAML takes more than linear time in the number of keys.
const MAX_FRONT_MATTER_CHARS = 32 * 1024;

/** Splits a file into its fields and its body. Every scalar is read as text, so a promise of `007` stays `007`. */
export function parseFrontMatter(text: string): { fields: Map<string, unknown>; body: string } {
  const lines = text.split("\n");
  const { start, end } = findFences(lines);
  const source = lines.slice(start + 1, end).join("\n");
  if (source.length > MAX_FRONT_MATTER_CHARS) throw new Error("its front matter is over 32 KB.");

  const fields = new Map<string, unknown>();
  for (const [key, value] of mapOf(source, start + 2)) {
    const name = fieldName(String(key));
    if (fields.has(name)) throw new Error(`it sets ${name} twice.`);
    fields.set(name, value);
  }
  return { fields, body: lines.slice(end + 1).join("\n") };
}

export function formatFrontMatter(fields: Record<string, FieldValue>, body: string): string {
  const yaml = stringify(fields, {
    defaultStringType: "QUOTE_DOUBLE",
    defaultKeyType: "PLAIN",
    doubleQuotedAsJSON: true,
  });
  return `---\n${yaml}---\n\n${body}\n`;
}

/** Sets or adds one field, and leaves every other character as it is. What it inserts is ASCII, to suit any encoding. */
export function withField(text: string, name: string, value: FieldValue): string {
  const lineBreak = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  const { start, end } = findFences(lines);
  const [head, source] = [lines.slice(0, start + 1).join(""), lines.slice(start + 1, end).join("")];
  const json = JSON.stringify(value).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  // A promise that is not YAML is blanked, so that every offset holds.
  const blank = (line: string) => line.slice(0, line.indexOf(":") + 1).padEnd(line.length);
  const { contents } = parseYaml(source.replace(/\r(?!\n)/g, "\n"), blank).document;
  const pair = isMap(contents) ? contents.items.find(({ key }) => fieldName(String(key)) === name) : undefined;
  if (!pair?.value) {
    const margin = /^ *(?=[^\s#])/m.exec(source)?.[0] ?? "";
    return `${head}${source}${margin}${name}: ${json}${lineBreak}${lines.slice(end).join("")}`;
  }
  const key = source.slice(0, source.indexOf(":", pair.key.range[1]));
  const rest = text.slice(head.length + source.slice(0, pair.value.range[1]).trimEnd().length);
  return `${head}${key}: ${json}${rest.replace(/^ +(?=[\r\n])/, "")}`;
}

// Only the first two `---` lines are fences. Later ones belong to the prompt.
function findFences(lines: string[]): { start: number; end: number } {
  const start = lines.findIndex((line) => line.trim() !== "");
  if (lines[start]?.trim() !== "---") throw new Error("it does not begin with a --- line and front matter.");
  const end = lines.findIndex((line, n) => n > start && line.trimEnd() === "---");
  if (end < 0) throw new Error("its front matter has no closing --- line.");
  return { start, end };
}

function mapOf(text: string, firstLineNumber: number): Map<unknown, unknown> {
  const { source, document } = parseYaml(text, requotePromise);
  const [error] = document.errors;
  if (error) throw new Error(`line ${lineAt(source, error.pos[0]) - 1 + firstLineNumber} is not valid YAML.`);
  visit(document, {
    Alias() {
      throw new Error("a value that begins with * must be in quotes.");
    },
  });
  const value: unknown = document.toJS({ mapAsMap: true }) ?? new Map();
  if (!(value instanceof Map)) throw new Error("its front matter is not made of `name: value` lines.");
  return value as Map<unknown, unknown>;
}

/** Anthropic's plugin puts the promise between quotes without escaping it, and people write `DONE: all green` bare. */
function parseYaml(text: string, mendPromise: (line: string) => string) {
  const parse = (source: string) => {
    try {
      return { source, document: readYaml(source, { schema: "failsafe" }) };
    } catch (error) {
      throw error instanceof LimitError ? new Error(`its front matter ${error.message}.`) : error;
    }
  };
  const asWritten = parse(text);
  if (asWritten.document.errors.length === 0) return asWritten;
  return parse(text.replace(/^ *["']?completion[-_ ]promise["']?[ \t]*:[^\r\n]*/gim, mendPromise));
}

function requotePromise(line: string): string {
  const colon = line.indexOf(":");
  const value = line.slice(colon + 1).trim();
  return `${line.slice(0, colon)}: ${JSON.stringify(value.replace(/^(["'])(.*)\1$/, "$2"))}`;
}

// `Max-Iterations` must not be passed over: that would leave the loop with no limit.
function fieldName(key: string): string {
  return key.trim().replace(/["']/g, "").toLowerCase().replace(/[- ]/g, "_");
}
