import type { Terminal } from "../terminal/terminal.js";

/** With `--json`, standard output holds only JSON, and words for a person go to standard error. */
export interface Output {
  tell: (...lines: string[]) => void;
  /** Each scratch clone would repeat a notice or a warning, so these are shown once. */
  note: (line: string) => void;
  warn: (line: string) => void;
  json: (value: object) => void;
  /** What Ralph is busy with. Only a terminal shows it, and the next line takes its place. */
  busy: (words: string) => void;
}

const ERASE_LINE = "\x1b[2K";

export function outputOn({ env, print, printJson, safe }: Terminal, json = false): Output {
  const aside = (lines: string[]): unknown => lines.length > 0 && process.stderr.write(`${safe(lines.join("\n"))}\n`);
  const told = new Set<string>();
  const isNews = (line: string): boolean => !told.has(line) && Boolean(told.add(line));
  const isLive = process.stderr.isTTY && !env.NO_COLOR && env.TERM !== "dumb";
  const busy = (words: string): void => void (isLive && process.stderr.write(`${ERASE_LINE}${words}\r`));
  const show = (write: (lines: string[]) => unknown, lines: string[]): void => {
    busy("");
    write(lines);
  };
  const tell = (...lines: string[]): void => show(json ? aside : print, lines);
  return {
    tell,
    note: (line) => isNews(line) && tell(line),
    warn: (line) => isNews(line) && show(aside, [`Warning: ${line}`]),
    busy,
    json: (value) => json && printJson([value]),
  };
}
