/** How tests are declared, switched off and asserted in JavaScript, Python, Go, Rust, Java, Ruby and shell. */

const QUOTED = String.raw`(?<quote>["'${"`"}])(?<name>(?:\\.|(?!\k<quote>)[^\\])*)\k<quote>`;

const DECLARATIONS = [
  new RegExp(
    String.raw`^(?:await )?(?:t\.|Deno\.)?[xf]?(?:it|test|specify|scenario|describe|context|suite)(?:\.\w+){0,3}(?:\(.{0,300}?\))?[( ]\s*${QUOTED}`,
  ),
  new RegExp(String.raw`^(?:@test |t\.Run\()${QUOTED}`),
  /^(?:async )?def (?<name>test\w*)/,
  /^func (?:\([^()]*\) )?(?<name>(?:Test|Fuzz|Example|test)\w*)\(/,
  /^(?:function )?(?<name>test\w+) ?\(\) ?\{?$/,
  /^(?:public )?(?:void|function) (?<name>test\w+)\(/,
];

/** In these languages any function is a test if it follows the attribute. */
const TEST_ATTRIBUTE =
  /^(?:#\[(?:\w+::)?(?:rs)?test\b|@(?:Parameterized|Repeated)?Test\b|\[(?:Fact|Theory|Test|TestMethod)\b)/;
const FUNCTION = /\b(?:fn|void|fun|def|class|Task) (?:(\w+)|`([^`]+)`)/;

const SKIPS: [where: SkipPlace, pattern: RegExp][] = [
  ["here", /^(?:[xf](?:it|describe)|x(?:test|specify|context))[( .]/],
  ["here", /^(?:it|test|describe|context|suite)(?:\.\w+){0,2}\.(?:skip|skipIf|todo|only|failing|fails|fixme)\b/],
  [
    "here",
    /^(?:it|test|describe|context|suite)\b.*["'`], (?:\{ ?)?(?:(?:skip|todo|only|focus): (?!false)|:(?:skip|focus)\b)/,
  ],
  [
    "above",
    /^(?:@(?:(?:pytest\.)?mark\.(?:skip|xfail)|(?:unittest\.)?(?:skip|expectedFailure)|Disabled|Ignore)|#\[ignore|\[Ignore)/,
  ],
  [
    "inside",
    /^(?:(?:t|b|this|self|ctx|pytest|s\.T\(\))\.(?:[sS]kip(?:f|Now|Test)?|todo|xfail)\(|(?:skip|pending)(?:$|\(| ["'])|raise (?:unittest\.)?SkipTest|pytestmark = .*\bskip)/,
  ],
];

const ASSERTION =
  /\b(?:(?:debug_)?assert(?:[A-Z_]\w*)?|refute\w*|expect(?= ?[({.])|require(?=\.[A-Z])|verify(?=\()|pytest\.raises|t\.(?:Error|Fatal|Fail)\w*|(?:ASSERT|EXPECT)_\w+|Assert(?=\.))\b|\.should\b|\bt\.(?:is|not|ok|true|false|equal|deepEqual|throws)\(|^(?:\[\[? |test -?["$\w]|grep -q)/g;

/** Where a mark that switches a test off stands, seen from the test's name. */
export type SkipPlace = "here" | "above" | "inside";

/** For each line, the name of the test that it declares. Lines must come from `codeOf`. */
export function namesDeclared(lines: string[]): (string | undefined)[] {
  let isAttributed = false;
  return lines.map((line, index) => {
    isAttributed ||= TEST_ATTRIBUTE.test(line);
    const attributed = isAttributed ? functionName(line) : undefined;
    if (attributed) isAttributed = false;
    const whole = line.endsWith("(") ? line + (lines[index + 1] ?? "") : line;
    return attributed ?? DECLARATIONS.map((pattern) => pattern.exec(whole)?.groups?.name).find(Boolean);
  });
}

export function functionName(line: string): string | undefined {
  const match = FUNCTION.exec(line);
  return match?.[1] ?? match?.[2];
}

export function skipIn(line: string): SkipPlace | undefined {
  return SKIPS.find(([, pattern]) => pattern.test(line))?.[0];
}

export function assertionsIn(line: string): number {
  const isImport = /^(?:import|from|use) |\brequire\(/.test(line);
  return isImport ? 0 : (line.match(ASSERTION)?.length ?? 0);
}

/** The start of a line without its indentation, and nothing for a comment: a test that is commented out is gone. */
export function codeOf(line: string): string {
  const code = line.trim().slice(0, 1000);
  return /^(?:\/\/|\/\*|\*|#(?!\[))/.test(code) ? "" : code;
}
