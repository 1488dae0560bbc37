import { follow, openApi } from "./description.js";

const NEUTRAL = { integer: 0, number: 0, boolean: false, array: [], string: "" };
const UNUSED_URL = "https://stand-in.invalid/unused";
const FORMATS = { uri: UNUSED_URL, "date-time": "2020-01-01T00:00:00Z", email: "unused@stand-in.invalid" };
const blanks = new Map();

/** GitHub's objects require dozens of fields that mean nothing here. Those not given get a neutral value. */
export function complete(schemaName, fields) {
  if (!blanks.has(schemaName)) blanks.set(schemaName, blank(present(openApi().schemas[schemaName])));
  return { ...blanks.get(schemaName), ...fields };
}

/** Some objects are described as nullable everywhere. One that is being built is there. */
function present(schema) {
  return schema.anyOf?.find(({ type }) => type !== "null") ?? schema;
}

function blank(reference) {
  const schema = follow(reference);
  const choices = schema.anyOf ?? schema.oneOf;
  if (schema.type === "null") return null;
  if (choices) return blank(choices[0]);
  if (schema.enum) return schema.enum[0];
  if (schema.type in NEUTRAL) return FORMATS[schema.format] ?? NEUTRAL[schema.type];
  return Object.fromEntries((schema.required ?? []).map((key) => [key, blank(schema.properties[key])]));
}
