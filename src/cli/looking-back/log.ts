import { logOf } from "../../report/log.js";
import { localTime, print, printJson } from "../print.js";
import { type Choice, lookAt } from "./subject.js";

export function log(choice: Choice): Promise<void> {
  return lookAt(
    choice,
    ({ events }) => (choice.json ? printJson(events) : print(logOf(events).flatMap(stamped))),
    (absent) => void (choice.json ? process.stderr : process.stdout).write(`${absent}\n`),
  );
}

function stamped({ at, lines }: { at: string; lines: string[] }): string[] {
  const time = localTime(at);
  return lines.map((line, index) => `${index === 0 ? time : " ".repeat(time.length)}  ${line}`);
}
