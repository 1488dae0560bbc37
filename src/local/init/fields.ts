import { getNodeValue } from "jsonc-parser";
import { readJson } from "../../content/text/json.js";
import { readYaml } from "../../content/text/yaml.js";

/** A YAML mapping that nobody has checked. */
export type Fields = Record<string, unknown>;

/** A file that cannot be read has no fields. */
export function parsed(text: string): Fields {
  try {
    const document = readYaml(text, { merge: true });
    if (document.errors.length > 0) return {};
    const value = fields(document.toJS());
    // It throws for an alias that contains itself.
    JSON.stringify(value);
    return value;
  } catch {
    return {};
  }
}

/** As `parsed`, for a file such as package.json. What comes before a fault in it is kept. */
export function parsedJson(text: string): Fields {
  try {
    const { root } = readJson(text);
    return fields(root && getNodeValue(root));
  } catch {
    return {};
  }
}

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function fields(value: unknown): Fields {
  return isFields(value) ? value : {};
}

/** A scalar, or a list of them. */
export function texts(value: unknown): string[] {
  return [value]
    .flat()
    .filter((item) => ["string", "number", "boolean"].includes(typeof item))
    .map(String);
}

export function text(value: unknown): string {
  return texts(value).join();
}
