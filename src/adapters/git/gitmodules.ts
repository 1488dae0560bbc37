import type { Git, GitOptions } from "./git.js";
import { splitZ } from "./paths.js";

/** One section of a `.gitmodules` file. */
export interface Declared {
  name: string;
  path?: string;
  url?: string;
  update?: string;
}

/** A name becomes a folder in `.git`, and both it and an address become lines of a config file. */
const UNFIT_NAME = /(^|[/\\])\.{0,2}([/\\]|$)|\p{Cc}/u;
const OVER_SSH = /^(?:ssh:\/\/(?:[^@/]+@)?([^:/]+)(?::\d+)?\/|[^@/:]+@([^:/]+):\/?)(.+)$/;

/** What a revision's `.gitmodules` says. It may be a worker's, so it is only parsed, and includes nothing. */
export async function readGitmodules(git: Git, revision: string, options?: GitOptions): Promise<Declared[]> {
  const args = ["config", "--no-includes", "--blob", `${revision}:.gitmodules`, "--list", "-z"];
  const sections = new Map<string, Declared>();
  for (const setting of splitZ((await git.spawn(args, options)).stdout)) {
    const [, name, key = "", value] = /^submodule\.(.+)\.(path|url|update)\n(\P{Cc}+)$/u.exec(setting) ?? [];
    if (name && !UNFIT_NAME.test(name)) sections.set(name, { ...sections.get(name), name, [key]: value });
  }
  return [...sections.values()];
}

/** Where to fetch from, given the address of the repository that holds the submodule. Ralph has no SSH key. */
export function addressOf(url: string | undefined, parent: string | undefined): string | undefined {
  if (!url) return undefined;
  const outer = parent && URL.canParse(parent) ? new URL(`${parent.replace(/\/$/, "")}/`) : undefined;
  if (/^\.\.?\//.test(url)) return outer && URL.canParse(url, outer.href) ? new URL(url, outer).href : undefined;
  if (url.startsWith("/")) return `file://${url}`;
  const [, named, short, path] = OVER_SSH.exec(url) ?? [];
  const host = named ?? short;
  const address = host ? `${host === outer?.hostname ? outer.origin : `https://${host}`}/${path}` : url;
  return /^(https?|git|file):\/\//.test(address) && URL.canParse(address) ? address : undefined;
}
