import { forEachChild, parse, type Statement, type SyntaxNode } from "unbash";
import { print } from "unbash/printer";
import { MAX_TEXT } from "./expressions.js";
import { shellQuote } from "../../../content/text/shell.js";

/** One command of a script, or one compound such as a loop. */
export interface Line {
  /** With no line break. */
  text: string;
  /** The simple commands in it, each as its words with single spaces between and no leading variables. */
  commands: string[];
  /** `either` has `||` at its top, and `compound` has commands inside it. */
  shape: "simple" | "pipeline" | "either" | "compound";
  background: boolean;
}

/** The lines of a bash script, or nothing if it is too long or bash could not read it. */
export function linesOf(script: string): Line[] | undefined {
  if (script.length > MAX_TEXT) return undefined;
  const { commands, errors } = parse(script);
  return errors?.length ? undefined : commands.flatMap((statement) => split(statement, script));
}

/** One line that stops at the first failure, as the script did. */
export function joined(lines: Line[]): string {
  if (lines.length === 1) return lines[0]?.text ?? "";
  // Left of `&&`, bash would not stop for a failure inside a compound.
  if (lines.slice(0, -1).some(({ shape }) => shape === "compound")) return lines.map(({ text }) => text).join("; ");
  return lines.map(({ text, shape }) => (shape === "either" ? `{ ${text}; }` : text)).join(" && ");
}

export function quoted(word: string): string {
  if (/^[\w@%+=:,./-]+$/.test(word)) return word;
  if (!/[\r\n]/.test(word)) return shellQuote(word);
  return `$'${word.replace(/[\\']/g, "\\$&").replaceAll("\n", "\\n").replaceAll("\r", "\\r")}'`;
}

function split(statement: Statement, script: string): Line[] {
  const { command, background = false } = statement;
  const taken = takenBranch(command);
  if (taken) return taken.flatMap((inner) => split(inner, script));
  // What follows `||` only explains the failure, if it then fails too.
  const [first] = command.type === "AndOr" && command.operators.join() === "||" ? command.commands : [];
  const exits = /\bexit 1[;\s]*[)}]$/.test(script.slice(command.pos, command.end).slice(-50));
  if (first && exits) return split({ ...statement, command: first }, script);
  const isChain = command.type === "AndOr" && !command.operators.includes("||");
  return (isChain ? command.commands : [command]).map((node) => ({
    text: onOneLine(node, script),
    commands: nodesIn(node).flatMap((one) =>
      one.type === "Command" && one.name ? [[one.name.value, ...one.args.map(wordOf)].join(" ")] : [],
    ),
    shape: SHAPES[node.type] ?? "compound",
    background,
  }));
}

const SHAPES: Record<string, Line["shape"]> = { Command: "simple", Pipeline: "pipeline", AndOr: "either" };

function wordOf(word: SyntaxNode & { text: string }): string {
  return word.type === "Word" ? word.value : word.text;
}

/** Once a matrix is filled in, a script may compare two constants. Only the branch that runs is worth copying. */
function takenBranch(node: SyntaxNode): readonly Statement[] | undefined {
  if (node.type !== "If") return undefined;
  for (const { clause, then } of [node, ...node.elif]) {
    const test = print({ type: "Script", pos: 0, end: 0, shebang: undefined, commands: clause.commands }).trim();
    const [, , left, operator, , right] =
      /^\[\[? (["']?)([\w. -]*)\1 (==?|!=) (["']?)([\w. -]*)\4 \]\]?$/.exec(test) ?? [];
    if (operator === undefined) return undefined;
    if ((left === right) !== (operator === "!=")) return then.commands;
  }
  return node.else?.commands ?? [];
}

function onOneLine(node: SyntaxNode, script: string): string {
  const nodes = nodesIn(node);
  const end = Math.max(node.end, ...nodes.map((one) => (one.type === "HereDoc" ? (one.closing?.end ?? 0) : 0)));
  const source = script.slice(node.pos, end);
  if (!source.includes("\n")) return source;
  const rows = print(parse(source.replace(/[ \t]*\\\n\s+/g, " "))).split("\n");
  const flat = rows
    .map((row) => row.trim())
    .filter(Boolean)
    .reduce(
      (line, row) =>
        `${line}${/(?:^|\s)(?:then|do|else|in)$|[{(|&;]$/.test(line) || /^[^(]*\)$/.test(line.split(/;| in /).at(-1) ?? "") || row === ";;" ? "" : ";"} ${row}`,
    );
  const again = parse(flat);
  // A here-document, or a quoted text of several lines, means something else on one line.
  return !again.errors?.length && print(again) === print(parse(source)) ? flat : `eval ${quoted(source)}`;
}

function nodesIn(node: SyntaxNode, found: SyntaxNode[] = []): SyntaxNode[] {
  found.push(node);
  forEachChild(node, (child) => void nodesIn(child, found));
  return found;
}
