import type { AgentSpec } from "../core/agent.js";
import { UsageError } from "../core/errors.js";
import { oneLine } from "../content/text/cap.js";
import { parseDuration } from "../content/text/duration.js";

/** The agents that there are adapters for, and what each says about its spending. */
export type KnownAgents = Record<
  string,
  { reports: "cost" | "tokens" | "nothing"; usesGateway?(spec: AgentSpec): boolean }
>;

/** What was given for a setting, or else its default. */
export interface Given {
  name: string;
  text: string;
  /** The same as a list, without blank lines and comments. */
  items: string[];
  known: KnownAgents;
}

/** Returns a setting's value, or calls `refuse`. `schema` is what editors are told, where that is more than "text". */
export type Parser<T> = ((given: Given) => T) & { schema?: object };

export class SettingError extends UsageError {
  constructor(
    readonly setting: string,
    message: string,
  ) {
    super(message);
  }
}

/** Node's timers go wrong past 24 days. */
const LONGEST_MS = 20 * 24 * 3_600_000;

export const text: Parser<string> = (given) => given.text;

export const items: Parser<string[]> = (given) => given.items;

export const boolean: Parser<boolean> = withSchema(
  { type: "boolean" },
  (given) => choice("true", "false")(given) === "true",
);

export function choice<const T extends string>(...choices: T[]): Parser<T> {
  return withSchema(
    { enum: choices },
    ({ name, text }) =>
      choices.find((candidate) => candidate === text.toLowerCase()) ??
      refuse(name, text, `${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}`),
  );
}

export function count(least: number, most = 1_000_000_000): Parser<number> {
  const range = most < 1_000_000_000 ? `from ${least} to ${most}` : `of ${least} or more`;
  return withSchema({ type: "integer", minimum: least, maximum: most }, ({ name, text }) => {
    const count = /^#?\d+$/.test(text) ? Number(text.replace("#", "")) : NaN;
    return count >= least && count <= most ? count : refuse(name, text, `a whole number ${range}`);
  });
}

export function dollars({ name, text }: Given): number {
  return parseDollars(text) || refuse(name, text, "an amount of US dollars above 0, such as 5 or 2.50");
}

/** In milliseconds. */
export function duration({ mayBeZero = false } = {}): Parser<number> {
  return ({ name, text }) => {
    const ms = parseDuration(text);
    if (ms !== undefined && ms <= LONGEST_MS && (ms > 0 || mayBeZero)) return ms;
    return refuse(name, text, `a duration${mayBeZero ? "" : " above 0"} and up to 480h, such as 90s, 30m or 1h30m`);
  };
}

/** A number without a unit is megabytes. */
export function bytes({ name, text }: Given): number {
  const [, amount, unit = "m"] = /^(\d{1,9}(?:\.\d{1,9})?) ?(?:([kmg])i?b?)?$/i.exec(text) ?? [];
  const bytes = Math.round(Number(amount) * 1024 ** ("kmg".indexOf(unit.toLowerCase()) + 1));
  return bytes > 0 ? bytes : refuse(name, text, "a size above 0, such as 500KB, 25MB or 1GB");
}

/** A limit that has no default may be spelt out as `none`. */
export function orNone<T>(parse: Parser<T>): Parser<T | undefined> {
  const schema = parse.schema && { anyOf: [parse.schema, { const: "none" }] };
  return withSchema(schema, (given) => (given.text.toLowerCase() === "none" ? undefined : parse(given)));
}

/** A limit that 0 turns off. */
export function orZero(parse: Parser<number>): Parser<number | undefined> {
  return withSchema(parse.schema, (given) => parse(given) || undefined);
}

export function parseDollars(text: string): number | undefined {
  return /^\$?(\d{1,9}(\.\d{0,9})?|\.\d{1,9})$/.test(text) ? Number(text.replace("$", "")) : undefined;
}

export function refuse(name: string, value: string, accepts: string): never {
  throw new SettingError(name, `The setting ${name} cannot be "${oneLine(value, 80)}". It accepts ${accepts}.`);
}

function withSchema<T>(schema: object | undefined, parse: (given: Given) => T): Parser<T> {
  return Object.assign(parse, { schema });
}
