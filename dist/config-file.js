import {
  faultAt,
  nearest,
  resolveSetting
} from "./config-config.js";
import {
  SETTING_NAMES,
  settingOf
} from "./config-layers.js";
import {
  CONFIG_FILE
} from "./core-protected.js";
import {
  LimitError,
  readYaml,
  require_dist
} from "./content-text-yaml.js";
import {
  decodeText
} from "./content-text-decode.js";
import {
  lineAt
} from "./content-text-lines.js";
import {
  oneLine
} from "./content-text-cap.js";
import {
  UsageError,
  messageOf
} from "./core-errors.js";
import {
  __toESM
} from "./esbuild-helpers.js";

// src/config/file.ts
var import_yaml = __toESM(require_dist(), 1);
var CREDENTIALS = ["github-token", "job-token", "app-id", "private-key", "signing-key"];
var BLANK = ["~", "null", ""];
function readConfig(bytes, known) {
  const text = decodeText(bytes);
  const document = parse(text);
  const source = { known, lineOf: (path) => lineAt(text, offsetOf(document, path)) };
  const top = mappingAt([], valueOf(document), source);
  const profiles = /* @__PURE__ */ new Map();
  for (const [key, value] of mappingAt(["profiles"], top.get("profiles"), source)) {
    const [name, path] = [String(key).trim().toLowerCase(), ["profiles", String(key)]];
    if (profiles.has(name)) throw faultAt(source.lineOf(path), `There are two profiles "${name}". Rename one.`);
    profiles.set(name, layerAt(path, mappingAt(path, value, source), source));
  }
  top.delete("profiles");
  return { ...layerAt([], top, source), profiles };
}
function parse(text) {
  try {
    const document = readYaml(text, { schema: "failsafe", merge: true });
    const [error] = document.errors;
    if (error) throw faultAt(lineAt(text, error.pos[0]), `This is not valid YAML: ${error.message}. Mend it.`);
    (0, import_yaml.visit)(document, (_, node) => {
      if (!(0, import_yaml.isNode)(node) || !((0, import_yaml.isAlias)(node) ? !node.resolve(document) : node.tag)) return;
      throw faultAt(
        lineAt(text, node.range?.[0] ?? 0),
        "In YAML a leading ! or * has a meaning. Put the value in quotes."
      );
    });
    return document;
  } catch (error) {
    throw error instanceof LimitError ? new UsageError(`${CONFIG_FILE} ${error.message}. Simplify it.`) : error;
  }
}
function valueOf(document) {
  try {
    return document.toJS({ mapAsMap: true });
  } catch (error) {
    throw new UsageError(`${CONFIG_FILE} is not valid YAML: ${messageOf(error)}. Mend it.`);
  }
}
function mappingAt(path, value, { lineOf }) {
  if (value instanceof Map) return new Map(value);
  if (isBlank(value)) return /* @__PURE__ */ new Map();
  const what = path.length === 0 ? "The file" : `"${oneLine(path.at(-1) ?? "", 80)}"`;
  throw faultAt(lineOf(path), `${what} must be a mapping. Write one "name: value" a line.`);
}
function layerAt(parent, mapping, { known, lineOf }) {
  const layer = { values: {}, lines: {} };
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
function settingNamed(key, { inProfile }) {
  if (CREDENTIALS.includes(key)) {
    throw new UsageError(`${key} does not belong in a file that is committed. Give it as an input, from a secret.`);
  }
  const name = SETTING_NAMES.find((known) => known === key);
  if (!name) {
    const guess = nearest(key, [...SETTING_NAMES, ...inProfile ? [] : ["profiles"]]);
    throw new UsageError(`There is no setting "${oneLine(key, 80)}". The nearest is ${guess}.`);
  }
  const { notInFile, scope } = settingOf(name);
  if (notInFile) throw new UsageError(`${name} is needed before this file can be read. Give it as an input or a flag.`);
  if (inProfile && scope.per === "job") {
    throw new UsageError(`${name} holds for all of a job's runs, so a profile cannot change it. Move it to the top.`);
  }
  return name;
}
function settingValue(name, written) {
  if (isBlank(written)) return "";
  if (typeof written === "string") return written;
  if (!Array.isArray(written) || written.some((item) => typeof item !== "string")) {
    throw new UsageError(`The setting ${name} takes text. If that has ": " or a brace in it, put it in quotes.`);
  }
  if (!settingOf(name).list) throw new UsageError(`The setting ${name} takes one value, not a list.`);
  return written.length === 0 && name === "hold-labels" ? "none" : written;
}
function isBlank(value) {
  return value === void 0 || value === null || BLANK.includes(value);
}
function offsetOf(document, path) {
  if (path.length === 0) return document.contents?.range?.[0] ?? 0;
  const parent = document.getIn(path.slice(0, -1), true);
  const key = (0, import_yaml.isMap)(parent) ? parent.items.find((item) => String(item.key) === path.at(-1))?.key : void 0;
  return (0, import_yaml.isNode)(key) && key.range ? key.range[0] : offsetOf(document, path.slice(0, -1));
}

export {
  readConfig
};
