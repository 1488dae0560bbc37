/** The ways of pointing at an issue or a pull request, brought to one spelling: `#12`, or `owner/repo#12` elsewhere. */

import { blocksOf } from "../text/blocks.js";
import { spansOf } from "../text/spans.js";

/** The repository in which a text was written. */
export interface Home {
  serverUrl: string;
  owner: string;
  repo: string;
}

const REPOSITORY = String.raw`[a-z\d][\w-]{0,38}/(?!\.+[#/])[\w.-]{1,100}`;

/** A reference in text that has been through `withPlainReferences`. */
export const REFERENCE = String.raw`(?<![\w&/.-])(?:${REPOSITORY})?#[1-9]\d{0,8}\b`;

const ADDRESS = /<?\b(?:https?:\/\/|www\.|(?=github\.com\/))(?:[^\s<>()[\]|,]*[^\s<>()[\]|,.;:!?*_~])>?/gi;
const ISSUE_ADDRESS = new RegExp(
  String.raw`^(?:https?://)?(?:www\.)?([^/]+)/(${REPOSITORY})/(?:issues|pull)/(\d{1,9})\b`,
  "i",
);
const SHORT = new RegExp(String.raw`(?<![\w&/.-])(?:(${REPOSITORY})?#|GH-)(\d{1,9})\b`, "gi");
const RANGE = /(?<![\w/.-])#(\d{1,9})(?:[-–]#?|\.\.#?| (?:to|through) #)(\d{1,9})\b/g;
const CLOSING = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s{1,9}#(\d{1,9})\b/gi;
const MAX_RANGE = 20;

export function nameOf(home: Home, repository: string | undefined, number: number): string {
  const other = repository?.toLowerCase() ?? "";
  return `${other === `${home.owner}/${home.repo}`.toLowerCase() ? "" : other}#${number}`;
}

/** Nothing, for an address that is not of an issue or a pull request on the same server. */
export function nameAt(home: Home, address: string): string | undefined {
  const whole = address.replace(/^<|>$/g, "").replace(/^\//, `${home.serverUrl}/`);
  const [, host, repository, number] = ISSUE_ADDRESS.exec(whole) ?? [];
  const isHome = host?.toLowerCase() === new URL(home.serverUrl).host;
  // A server that is reached by another name still links to its own repository.
  const name = number === undefined ? undefined : nameOf(home, repository, Number(number));
  return isHome || (host?.toLowerCase() === "github.com" && name?.startsWith("#")) ? name : undefined;
}

export function withPlainReferences(text: string, home: Home): string {
  return text
    .replace(ADDRESS, (address) => nameAt(home, address) ?? "…")
    .replace(RANGE, spelledOut)
    .replace(/(?<=#\d{1,9})[-/](?=#\d)/g, ", ")
    .replace(SHORT, (_, repository: string | undefined, number: string) => nameOf(home, repository, Number(number)));
}

/** The numbers that a text points at in its own repository, each once. Code points at nothing. */
export function localReferencesIn(markdown: string, home: Home): number[] {
  if (!/#\d|GH-\d|\/(?:issues|pull)\/\d/i.test(markdown)) return [];
  const prose = blocksOf(markdown)
    .filter(({ kind }) => kind === "prose" || kind === "html")
    .flatMap(({ bare }) =>
      spansOf(bare).map(({ kind, start, end }) => (kind === "code" ? " " : bare.slice(start, end))),
    );
  const names = withPlainReferences(prose.join(""), home).match(new RegExp(REFERENCE, "gi")) ?? [];
  return [...new Set(names.filter((name) => name.startsWith("#")).map((name) => Number(name.slice(1))))];
}

/** Those of its own repository that a commit message or a description closes, with one of GitHub's keywords. */
export function closedBy(text: string, home: Home): number[] {
  const closings = withPlainReferences(text, home).matchAll(CLOSING);
  return [...new Set(Array.from(closings, ([, number]) => Number(number)))];
}

function spelledOut(range: string, first: string, last: string): string {
  const length = Number(last) - Number(first) + 1;
  if (length < 2 || length > MAX_RANGE) return range;
  return Array.from({ length }, (_, index) => `#${Number(first) + index}`).join(", ");
}
