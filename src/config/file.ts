/** Reads `.ralph/config.yml`. Every value is checked here, so that a fault is told with its line. */
import { type Document, isAlias, isMap, isNode, visit } from "yaml";
import { messageOf, UsageError } from "../core/errors.js";
import { CONFIG_FILE } from "../core/protected.js";
import { oneLine } from "../content/text/cap.js";
import { decodeText } from "../content/text/decode.js";
import { lineAt } from "../content/text/lines.js";
import { LimitError } from "../content/text/nesting.js";
import { nearest } from "../content/text/nearest.js";
import { readYaml } from "../content/text/yaml.js";
import { type Config, faultAt, type FileLayer } from "./config.js";
import type { KnownAgents } from "./parsers.js";
import { resolveSetting } from "./settings.js";
import { SETTING_NAMES, type SettingName, settingOf } from "./table.js";

type Path = string[];
type Mapping = Map<unknown, unknown>;

interface Source {
  known: KnownAgents;
  lineOf: (path: Path) => number;
}

const CREDENTIALS = ["github-token", "job-token", "app-id", "private-key", "signing-key"];
const BLANK = ["~", "null", ""];

export function readConfig(bytes: Uint8Array, known: KnownAgents): Config {
  const text = decodeText(bytes);
  const document = parse(text);
  const source: Source = { known, lineOf: (path) => lineAt(text, offsetOf(document, path)) };
  const top = mappingAt([], valueOf(document), source);
  const profiles: Config["profiles"] = new Map();
  for (const [key, value] of mappingAt(["profiles"], top.get("profiles"), source)) {
    const [name, path] = [String(key).trim().toLowerCase(), ["profiles", String(key)]];
    if (profiles.has(name)) throw faultAt(source.lineOf(path), `There are two profiles "${name}". Rename one.`);
    profiles.set(name, layerAt(path, mappingAt(path, value, source), source));
  }
  top.delete("profiles");
  return { ...layerAt([], top, source), profiles };
}

/** Every value stays the text that was typed, so `base-branch: 1.10` is not a number. */
function parse(text: string): Document {
  try {
    const document = readYaml(text, { schema: "failsafe", merge: true });
    const [error] = document.errors;
    if (error) throw faultAt(lineAt(text, error.pos[0]), `This is not valid YAML: ${error.message}. Mend it.`);
    // `! grep -q TODO` would otherwise lose its first word, and pass just when it should fail.
    visit(document, (_, node) => {
      if (!isNode(node) || !(isAlias(node) ? !node.resolve(document) : node.tag)) return;
      throw faultAt(
        lineAt(text, node.range?.[0] ?? 0),
        "In YAML a leading ! or * has a meaning. Put the value in quotes.",
      );
    });
    return document;
  } catch (error) {
    throw error instanceof LimitError ? new UsageError(`${CONFIG_FILE} ${error.message}. Simplify it.`) : error;
  }
}

function valueOf(document: Document): unknown {
  try {
    return document.toJS({ mapAsMap: true });
  } catch (error) {
    throw new UsageError(`${CONFIG_FILE} is not valid YAML: ${messageOf(error)}. Mend it.`);
  }
}

function mappingAt(path: Path, value: unknown, { lineOf }: Source): Mapping {
  if (value instanceof Map) return new Map(value as Mapping);
  if (isBlank(value)) return new Map();
  const what = path.length === 0 ? "The file" : `"${oneLine(path.at(-1) ?? "", 80)}"`;
  throw faultAt(lineOf(path), `${what} must be a mapping. Write one "name: value" a line.`);
}

function layerAt(parent: Path, mapping: Mapping, { known, lineOf }: Source): FileLayer {
  const layer: FileLayer = { values: {}, lines: {} };
  for (const [key, written] of mapping) {
    const line = lineOf([...parent, String(key)]);
    try {
      const name = settingNamed(String(key), { inProfile: parent.length > 0 });
      [layer.values[name], layer.lines[name]] = [settingValue(name, written), line];
      resolveSetting(name, [layer.values], known);
    } catch (error) {
      throw error instanceof UsageError ? faultAt(line, error.message) : error;
    }
  }
  return layer;
}

function settingNamed(key: string, { inProfile }: { inProfile: boolean }): SettingName {
  if (CREDENTIALS.includes(key)) {
    throw new UsageError(`${key} does not belong in a file that is committed. Give it as an input, from a secret.`);
  }
  const name = SETTING_NAMES.find((known) => known === key);
  if (!name) {
    const guess = nearest(key, [...SETTING_NAMES, ...(inProfile ? [] : ["profiles"])]);
    throw new UsageError(`There is no setting "${oneLine(key, 80)}". The nearest is ${guess}.`);
  }
  const { notInFile, scope } = settingOf(name);
  if (notInFile) throw new UsageError(`${name} is needed before this file can be read. Give it as an input or a flag.`);
  if (inProfile && scope.per === "job") {
    throw new UsageError(`${name} holds for all of a job's runs, so a profile cannot change it. Move it to the top.`);
  }
  return name;
}

function settingValue(name: SettingName, written: unknown): string | string[] {
  if (isBlank(written)) return "";
  if (typeof written === "string") return written;
  if (!Array.isArray(written) || written.some((item) => typeof item !== "string")) {
    throw new UsageError(`The setting ${name} takes text. If that has ": " or a brace in it, put it in quotes.`);
  }
  if (!settingOf(name).list) throw new UsageError(`The setting ${name} takes one value, not a list.`);
  // An empty list would otherwise mean the default.
  return written.length === 0 && name === "hold-labels" ? "none" : (written as string[]);
}

function isBlank(value: unknown): boolean {
  return value === undefined || value === null || BLANK.includes(value as string);
}

/** Of the key, or of the nearest one above it where the key came by an alias. */
function offsetOf(document: Document, path: Path): number {
  if (path.length === 0) return document.contents?.range?.[0] ?? 0;
  const parent = document.getIn(path.slice(0, -1), true);
  const key = isMap(parent) ? parent.items.find((item) => String(item.key) === path.at(-1))?.key : undefined;
  return isNode(key) && key.range ? key.range[0] : offsetOf(document, path.slice(0, -1));
}
