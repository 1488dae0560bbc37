import {
  defuseLog
} from "./content-text-triggers.js";
import {
  createRedactor,
  secretsIn
} from "./content-text-redact.js";
import {
  oneLine
} from "./content-text-cap.js";
import {
  messageOf
} from "./core-errors.js";

// src/local/terminal/terminal.ts
function openTerminal(env) {
  const { stdout, stderr } = process;
  for (const stream of [stdout, stderr]) stream.on("error", () => void 0);
  const redactor = createRedactor(secretsIn(env));
  const mask = (text) => redactor.mask(text);
  const safe = (text) => mask(defuseLog(mask(text)));
  const masked = (_key, value) => typeof value === "string" ? mask(value) : value;
  return {
    env,
    mask,
    safe,
    print: (lines) => lines.length > 0 && stdout.write(`${safe(lines.join("\n"))}
`),
    printJson: (values) => stdout.write(values.map((one) => jsonLine(JSON.parse(JSON.stringify(one, masked)))).join("")),
    complain: (program, error) => stderr.write(`${program}: ${oneLine(safe(messageOf(error)), 2e3)}
`)
  };
}
function jsonLine(value) {
  const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value).replace(/[\u007f-\u009f\u2028\u2029]/g, escape)}
`;
}
function table(rows) {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const padded = rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)));
  return padded.map((cells) => cells.join("  ").trimEnd());
}
function localTime(at) {
  const time = new Date(at);
  const shifted = new Date(time.getTime() - time.getTimezoneOffset() * 6e4);
  return shifted.toISOString().slice(0, 19).replace("T", " ");
}

export {
  openTerminal,
  jsonLine,
  table,
  localTime
};
