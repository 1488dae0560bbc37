import { getNodeValue, type Node, printParseErrorCode } from "jsonc-parser";
import { readJson } from "../../text/json.js";
import { lineAt } from "../../text/lines.js";
import { type Edit, PlanError, type PlanFormat } from "./format.js";
import { entriesIn } from "./records.js";

export const json: PlanFormat = {
  name: "json",
  extensions: ["json", "jsonc"],
  read(text) {
    const { root, error } = readJson(text);
    if (error) {
      throw new PlanError(
        `is not valid JSON (${printParseErrorCode(error.error)} on line ${lineAt(text, error.offset)})`,
      );
    }
    if (!root) return [];
    return entriesIn(getNodeValue(root), (path, field, value) =>
      setField(text, path.reduce(childOf, root), field, JSON.stringify(value)),
    );
  },
};

function setField(text: string, record: Node | undefined, field: string, value: string): Edit {
  const current = childOf(record, field);
  if (current) return { start: current.offset, end: current.offset + current.length, text: value };

  const last = record?.children?.at(-1) as Node;
  const before = text.slice(0, last.offset);
  const gap = before.slice(before.trimEnd().length);
  const end = last.offset + last.length;
  return { start: end, end, text: `,${gap}${JSON.stringify(field)}: ${value}` };
}

/** Of two fields with one name the last counts, as it does for `JSON.parse`. */
function childOf(parent: Node | undefined, name: string | number): Node | undefined {
  if (typeof name === "number") return parent?.children?.[name];
  return parent?.children?.findLast((property) => property.children?.[0]?.value === name)?.children?.[1];
}
