import {
  Composer,
  CST,
  type Document,
  isAlias,
  isCollection,
  isNode,
  isPair,
  Lexer,
  Parser,
  YAMLParseError,
} from "yaml";
import { LimitError, MAX_DEPTH, tooDeep } from "./nesting.js";

/** Each alias is resolved by a search through all the others. */
const MAX_ALIASES = 500;
/** Each takes one character of the file, and can take a kilobyte of memory. */
const MAX_MARKS = 200_000;
const MAX_REPEATED_CHARS = 5 * 1024 * 1024;

type Options = ConstructorParameters<typeof Composer>[0];

/** The one way in which Ralph parses YAML. Faults are in the document's `errors`; past a limit it throws a `LimitError`. */
export function readYaml(text: string, options: Options): Document.Parsed {
  const [first, second] = new Composer({ logLevel: "error", ...options }).compose(tokensOf(text), true, text.length);
  // Even an empty text gives one document.
  const document = first as Document.Parsed;
  if (second)
    document.errors.push(new YAMLParseError([second.range[0], second.range[1]], "MULTIPLE_DOCS", "a second document"));
  checkAliases(document);
  return document;
}

/** The parser is fed by hand, so that it can be stopped where a limit is passed or the text stops making sense. */
function* tokensOf(text: string): Generator<CST.Token> {
  const parser = new Parser();
  let marks = 0;
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === "error") return;
    }
    if (parser.stack.length > MAX_DEPTH && parser.stack.filter(CST.isCollection).length > MAX_DEPTH) {
      throw tooDeep(text, parser.offset);
    }
    if (/^[[{,&!]/.test(lexeme) && ++marks > MAX_MARKS) {
      throw new LimitError("has more than 200,000 YAML brackets, commas, anchors and tags");
    }
  }
  yield* parser.end();
}

/** The library's own check counts scalars, so it lets an empty list be doubled without end. */
function checkAliases(document: Document): void {
  const lengths = new Map<string, number>();
  let [aliases, repeated] = [0, 0];
  const walk = (node: unknown): void => {
    const before = repeated;
    if (isPair(node)) [node.key, node.value].forEach(walk);
    if (isCollection(node)) node.items.forEach(walk);
    if (isAlias(node)) {
      aliases++;
      repeated += lengths.get(node.source) ?? 0;
    } else if (isNode(node) && node.anchor && node.range) {
      lengths.set(node.anchor, node.range[1] - node.range[0] + repeated - before);
    }
  };
  walk(document.contents);
  if (aliases > MAX_ALIASES) throw new LimitError(`has ${aliases} YAML aliases, and Ralph reads up to ${MAX_ALIASES}`);
  if (repeated > MAX_REPEATED_CHARS) throw new LimitError("has YAML aliases that stand for more than 5 MB");
}
