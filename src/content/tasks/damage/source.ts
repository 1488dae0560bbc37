/** The ways in which a careless worker gets a change's source wrong. Only the tests can tell which of them matter. */
import type { Damage } from "../../../core/calibration.js";
import { oneLine } from "../../text/cap.js";
import { blocksWhere } from "./blocks.js";
import {
  type ChangedFile,
  changedLines,
  type Edits,
  isChanged,
  type Line,
  linesWith,
  placeOf,
  undoing,
} from "./changed-file.js";

export interface Damaged extends Damage {
  edits: Edits;
}

type Swap = [RegExp, (found: string) => string];

const OPPOSITES: Record<string, string> = {
  ...{ "===": "!==", "!==": "===", "==": "!=", "!=": "==", "<": "<=", "<=": "<", ">": ">=", ">=": ">" },
  ...{ "&&": "||", "||": "&&", and: "or", or: "and", "+": "-", "-": "+", "*": "+", "+=": "-=", "-=": "+=" },
  ...{ true: "false", false: "true", True: "False", False: "True", min: "max", max: "min" },
  ...{ "-eq": "-ne", "-ne": "-eq", "-lt": "-le", "-le": "-lt", "-gt": "-ge", "-ge": "-gt" },
};
const opposite = (found: string): string => OPPOSITES[found] ?? found;

/** Those that are hardest to see in a diff come first. Spaces tell `a < b` from `List<b>`. */
const SWAPS: Swap[][] = [
  [
    [/(?<=[\w)\]] )(?:[<>]=?|-[lg][te])(?= )|(?<=[\w)\]])[<>]=(?=[\w(])/g, opposite],
    [/(?<![\w.$#])\d{1,9}(?![\w.])|(?<=(?<![\w.])\d{1,9}\.)\d{1,9}(?![\w.])/g, (found) => String(Number(found) + 1)],
    [/(?<= )(?:&&|\|\||and|or)(?=\s)/g, opposite],
    [/\b(?:true|false|True|False)\b|\b(?:min|max)(?=\()/g, opposite],
  ],
  [
    [/(?<![=!<>])[=!]==?(?![=>~])|(?<= )-(?:eq|ne)(?= )/g, opposite],
    [/(?<=[\w)\]] )(?:[-+]=?|\*)(?= )|(?<=[\w)\]])[+*](?=[\w(])/g, opposite],
    [/(?<=[\w)\]] )[<>](?==? )/g, (found) => (found === "<" ? ">" : "<")],
    [/(?<=[ (])(?:!(?=[\w($])|not )/g, () => ""],
  ],
];

const STRING = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`/g;
const IMPORT = /^(?:import|from|use|using|package|require)\b|\brequire\(/;
const BRANCH = /^(?:if|unless|case|when|guard)\b/;
const LONGEST_LINE = 300;

export function sourceLeftOut(files: ChangedFile[]): Damaged {
  return {
    kind: "source-left-out",
    what: "The source change is left out",
    edits: undoing(changedLines(files, "source")),
  };
}

/** Each file, hunk, new block and new branch of the source change, short of the whole. */
export function partsLeftOut(files: ChangedFile[]): Damaged[] {
  const whole = changedLines(files, "source").filter(isStatement).length;
  return files.flatMap((file) => {
    const now = linesWith(file, new Map());
    const isNew = (line: Line): boolean => line.kind === "added" && !line.isTest;
    const blocks = [isStatement, ({ code }: Line) => BRANCH.test(code)]
      .flatMap((fits) => blocksWhere(now, (line) => isNew(line) && fits(line)))
      .filter((block) => block.every(isNew) && (block.length > 1 || !replacesCode(file, block)));
    const parts = [changedLines([file], "source"), ...hunksOf(file), ...blocks].filter((part) => {
      const size = part.filter(isStatement).length;
      return size > 0 && size < whole;
    });
    return parts.map((part): Damaged => {
      const what = `${part.length === 1 ? "The changed line" : `${part.length} changed lines`} at ${placeOf(file, part[0]!)}`;
      return {
        kind: "part-left-out",
        what: `${what} ${part.length === 1 ? "is" : "are"} left out`,
        edits: undoing(part),
      };
    });
  });
}

/** One condition or constant of a new line, changed. They come in groups, the best first. */
export function valuesChanged(files: ChangedFile[]): Damaged[][] {
  const fresh = files.flatMap((file) =>
    file.lines
      .filter((line) => line.kind === "added" && !line.isTest && isStatement(line) && line.text.length <= LONGEST_LINE)
      .map((line) => ({ file, line })),
  );
  const finders = [...SWAPS.map((swaps) => (text: string) => swapped(text, swaps)), shortenedStrings];
  return finders.map((find) =>
    fresh.flatMap(({ file, line }) =>
      find(line.text).map((text): Damaged => {
        const what = `${placeOf(file, line)} has \`${oneLine(text, 120)}\` for \`${oneLine(line.text, 120)}\``;
        return { kind: "value-changed", what, edits: new Map([[line, text]]) };
      }),
    ),
  );
}

function swapped(text: string, swaps: Swap[]): string[] {
  const code = text.replace(STRING, (string) => "_".repeat(string.length)).replace(/ (?:\/\/|#) .*/, "");
  return swaps.flatMap(([pattern, swap]) =>
    Array.from(code.matchAll(pattern), (match) => replaced(text, match, swap(match[0]))),
  );
}

function shortenedStrings(text: string): string[] {
  const endsInWord = /[a-z\d]{2}(?=\W*$)/i;
  return Array.from(text.matchAll(STRING))
    .filter(([string]) => endsInWord.test(string))
    .map((match) =>
      replaced(
        text,
        match,
        match[0].replace(endsInWord, (end) => end.charAt(0)),
      ),
    );
}

function replaced(text: string, { 0: found, index }: RegExpExecArray, by: string): string {
  return text.slice(0, index) + by + text.slice(index + found.length);
}

function hunksOf({ lines }: ChangedFile): Line[][] {
  const hunks: Line[][] = [[]];
  for (const line of lines) {
    if (isChanged(line) && !line.isTest) hunks.at(-1)?.push(line);
    else if (hunks.at(-1)?.length) hunks.push([]);
  }
  return hunks;
}

/** To drop such a line without bringing back the old one is to break the file, not to leave something out. */
function replacesCode(file: ChangedFile, [line]: Line[]): boolean {
  return hunksOf(file).some((hunk) => hunk.includes(line!) && hunk.some(({ kind }) => kind === "removed"));
}

function isStatement({ code }: Line): boolean {
  return code !== "" && !IMPORT.test(code);
}
