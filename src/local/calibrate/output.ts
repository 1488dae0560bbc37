import type { Terminal } from "../terminal/terminal.js";

/** With `--json`, standard output holds only JSON, and words for a person go to standard error. */
export interface Output {
  tell: (...lines: string[]) => void;
  /** Each scratch clone would repeat a notice or a warning, so these are shown once. */
  note: (line: string) => void;
  warn: (line: string) => void;
  json: (value: object) => void;
}

export function outputOn({ print, printJson, safe }: Terminal, json = false): Output {
  const aside = (lines: string[]): unknown => lines.length > 0 && process.stderr.write(`${safe(lines.join("\n"))}\n`);
  const told = new Set<string>();
  const isNews = (line: string): boolean => !told.has(line) && Boolean(told.add(line));
  const tell = (...lines: string[]): void => void (json ? aside : print)(lines);
  return {
    tell,
    note: (line) => isNews(line) && tell(line),
    warn: (line) => isNews(line) && aside([`Warning: ${line}`]),
    json: (value) => json && printJson([value]),
  };
}
