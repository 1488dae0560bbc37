import { createRequire } from "node:module";
import { follow, openApi } from "./description.js";

const require = createRequire(import.meta.url);
let ajv;

/** `invalid` is what GitHub refuses. `unknown` is what it ignores in silence, which is a mistake all the same. */
export function requestProblems(route, { query, body }) {
  const operation = openApi().operations[route];
  const unknown = Object.keys(query).filter((key) => !(key in operation.query));
  const invalid = Object.entries(query)
    .filter(([key]) => key in operation.query)
    .flatMap(([key, text]) => problems(operation.query[key], queryValue(operation.query[key], text), key));
  if (!operation.body) return { invalid, unknown: [...unknown, ...Object.keys(body)] };
  invalid.push(...problems(operation.body, body, "body"));
  return { invalid, unknown: [...unknown, ...unknownKeys([operation.body], body)] };
}

export function replyProblems(route, { status, body }) {
  const schema = openApi().operations[route].replies[status];
  if (schema === undefined) return [`status ${status} is not described`];
  return schema ? problems(schema, JSON.parse(JSON.stringify(body)), "reply") : [];
}

function problems(schema, value, name) {
  ajv ??= createAjv();
  const validate = ajv.compile(schema); // Ajv remembers what it has compiled.
  return validate(value) ? [] : validate.errors.map((error) => `${name}${error.instancePath} ${error.message}`);
}

function createAjv() {
  const Ajv = require("ajv");
  const quickToCompile = { inlineRefs: false, meta: false, validateSchema: false, code: { optimize: false } };
  const instance = require("ajv-formats")(
    new Ajv({ strict: false, logger: false, allErrors: true, ...quickToCompile }),
  );
  return instance.addSchema({ schemas: openApi().schemas }, "github");
}

function queryValue(schema, text) {
  if (schema.type === "integer") return Number(text);
  if (schema.type === "boolean") return { true: true, false: false }[text];
  return text;
}

function unknownKeys(schemas, value, prefix = "") {
  if (value === null || typeof value !== "object") return [];
  const forms = schemas.flatMap(alternatives);
  if (Array.isArray(value)) {
    const items = forms.flatMap((form) => form.items ?? []);
    return value.flatMap((item, index) => unknownKeys(items, item, `${prefix}${index}.`));
  }
  return Object.entries(value).flatMap(([key, inner]) => {
    const described = forms.flatMap((form) => form.properties?.[key] ?? []);
    return described.length > 0 ? unknownKeys(described, inner, `${prefix}${key}.`) : [prefix + key];
  });
}

function alternatives(reference) {
  const schema = follow(reference);
  return [schema, ...(schema.anyOf ?? schema.oneOf ?? schema.allOf ?? []).flatMap(alternatives)];
}
