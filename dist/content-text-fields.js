// src/content/text/fields.ts
function parseFields(line) {
  const json = line.trim();
  if (!json.startsWith("{") || !json.endsWith("}")) return void 0;
  try {
    return JSON.parse(json);
  } catch {
    return void 0;
  }
}
function fields(value) {
  return typeof value === "object" && value !== null ? value : {};
}
function list(value) {
  return Array.isArray(value) ? value.map(fields) : [];
}
function text(value) {
  return typeof value === "string" ? value : "";
}
function amount(value) {
  return typeof value === "number" && value >= 0 && value <= Number.MAX_SAFE_INTEGER ? value : void 0;
}
function sum(...values) {
  const known = values.map(amount).filter((value) => value !== void 0);
  return known.length === 0 ? void 0 : known.reduce((total, value) => total + value);
}

export {
  parseFields,
  fields,
  list,
  text,
  amount,
  sum
};
