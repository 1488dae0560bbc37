import { readFileSync } from "node:fs";

/** The first workflow that the README prints, as a reader would copy it. */
export function readmeWorkflow() {
  const readme = readFileSync(new URL("../../README.md", import.meta.url), "utf8");
  return /^```yaml\n(.*?)^```$/ms.exec(readme)[1];
}
