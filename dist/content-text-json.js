import {
  parseTree,
  visit
} from "./package-jsonc-parser.js";
import {
  MAX_DEPTH,
  tooDeep
} from "./content-text-yaml.js";

// src/content/text/json.ts
var OPTIONS = { allowTrailingComma: true, allowEmptyContent: true };
function readJson(text) {
  let depth = 0;
  const open = (offset) => {
    if (++depth > MAX_DEPTH) throw tooDeep(text, offset);
  };
  const close = () => void depth--;
  visit(text, { onObjectBegin: open, onArrayBegin: open, onObjectEnd: close, onArrayEnd: close }, OPTIONS);
  const errors = [];
  return { root: parseTree(text, errors, OPTIONS), error: errors[0] };
}

export {
  readJson
};
