import { type Document, isMap, isNode } from "yaml";
import { messageOf } from "../../../core/errors.js";
import { lineAt } from "../../text/lines.js";
import { readYaml } from "../../text/yaml.js";
import { type Edit, PlanError, type PlanFormat } from "./format.js";
import { entriesIn } from "./records.js";

export const yaml: PlanFormat = {
  name: "yaml",
  extensions: ["yaml", "yml"],
  read(text) {
    // The check for repeated keys takes quadratic time.
    const document = readYaml(text, { uniqueKeys: false, merge: true });
    const [error] = document.errors;
    if (error) throw new PlanError(`is not valid YAML (${error.message} on line ${lineAt(text, error.pos[0])})`);
    return entriesIn(valueOf(document), (path, field, value) =>
      setField(text, document.getIn(path), field, String(value)),
    );
  },
};

/** An alias may name nothing, or grow without bound. */
function valueOf(document: Document): unknown {
  try {
    const value: unknown = document.toJS();
    JSON.stringify(value);
    return value;
  } catch (error) {
    throw new PlanError(`is not valid YAML (${messageOf(error).split("\n")[0]})`);
  }
}

function setField(text: string, record: unknown, field: string, value: string): Edit {
  if (!isMap(record)) throw new PlanError("has a story that is an alias of another, and cannot be ticked alone");
  const current = record.items.findLast(({ key }) => String(key) === field)?.value;
  if (isNode(current)) {
    const [start, end] = rangeOf(current);
    const [before, after] = [text[start - 1] === ":" ? " " : "", text[end] === "#" ? " " : ""];
    return { start, end, text: before + value + after };
  }

  const last = record.items.at(-1);
  const contentEnd = text.slice(0, rangeOf(last?.value ?? last?.key)[1]).trimEnd().length;
  if (record.flow) return { start: contentEnd, end: contentEnd, text: `, ${field}: ${value}` };
  const firstKey = rangeOf(record.items[0]?.key)[0];
  const indent = " ".repeat(firstKey - text.lastIndexOf("\n", firstKey) - 1);
  const lineEnd = `${text}\n`.indexOf("\n", contentEnd);
  return { start: lineEnd, end: lineEnd, text: `\n${indent}${field}: ${value}` };
}

function rangeOf(node: unknown): [start: number, end: number] {
  const [start = 0, end = 0] = (isNode(node) && node.range) || [];
  return [start, end];
}
