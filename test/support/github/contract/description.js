import { readFileSync } from "node:fs";

let description;

/** The committed part of GitHub's OpenAPI description. It is read on first use: the script that writes it imports us. */
export function openApi() {
  description ??= JSON.parse(readFileSync(new URL("openapi.json", import.meta.url), "utf8"));
  return description;
}

export function follow(schema) {
  return schema.$ref ? follow(openApi().schemas[schema.$ref.split("/").pop()]) : schema;
}
