/** Parsers for the names of refs, files, labels, accounts, hosts and variables. */
import { type Given, refuse } from "./parsers.js";

export function branch({ name, text }: Given): string {
  const branch = text.replace(/^refs\/heads\//, "");
  return isRefName(branch) ? branch : refuse(name, branch, "the name of a branch");
}

/** The prefix as a full ref, without a slash at its end. */
export function refPrefix({ name, text }: Given): string {
  const prefix = (text.startsWith("refs/") ? text : `refs/heads/${text}`).replace(/\/$/, "");
  // refs/heads/ralph/issue-1 is the work's own branch.
  if (isRefName(prefix) && !/^refs(\/heads(\/ralph)?|\/(pull|tags)(\/.*)?)?$/.test(prefix)) return prefix;
  refuse(name, text, "a ref prefix such as refs/ralph, or a branch prefix other than ralph, such as ralph-journal");
}

/** Stricter than git's own rule, and enough for any branch that people make by hand. */
export function isRefName(name: string): boolean {
  return name
    .split("/")
    .every((part) => /^(?![.-])[^\p{Cc} ~^:?*[\\]+$/u.test(part) && !/\.\.|@\{|\.lock$|\.$/.test(part));
}

export function repositoryPath({ name, text }: Given): string {
  const path = text.replace(/^\.\//, "");
  if (/^\/|(^|\/)\.\.(\/|$)|\n/.test(path)) refuse(name, path, "a path inside the repository, such as docs/plan.md");
  return path;
}

/** Globs are read as in .gitignore: one without a slash matches at any depth, and a folder covers what is in it. */
export function globs({ name, items }: Given): string[] {
  return items.flatMap((glob) => {
    if (glob.startsWith("!")) refuse(name, glob, "globs to add; nothing can be taken off the list");
    const bare = glob.replace(/\/$/, "");
    const pattern = bare.includes("/") ? bare.replace(/^\.?\//, "") : `**/${bare}`;
    return [pattern, `${pattern}/**`];
  });
}

/** A label may hold spaces, so only commas and lines part one from the next. */
export function labelNames({ text, items }: Given): string[] {
  if (text.toLowerCase() === "none") return [];
  return items.flatMap((line) => line.split(",").map((name) => name.trim())).filter(Boolean);
}

export function logins({ name, text, items }: Given): string[] {
  if (text.toLowerCase() === "none") return [];
  const logins = items.flatMap(wordsOf).map((login) => login.replace(/^@/, ""));
  const wrong = logins.find((login) => !/^[\w-]{1,100}(\[bot\])?$/i.test(login));
  return wrong ? refuse(name, wrong, "logins, such as coderabbitai[bot] or Copilot") : logins;
}

/** A wildcard must leave a name to match, so that a closed network cannot be opened by a slip. */
export function hosts({ name, items }: Given): string[] {
  const entries = items.flatMap((line) => wordsOf(line.replace(/(^|\s)#.*/, "")));
  return entries.map((entry) => {
    const bare = entry.toLowerCase().replace(/^https?:\/\/|\/$/g, "");
    const [, host = "", port = 1] = /^(\[[\da-f:.]+\]|[\w*-]+(?:\.[\w*-]+)*)\.?(?::(\d{1,5}))?$/.exec(bare) ?? [];
    if (/[^*.]/.test(host) && Number(port) > 0 && Number(port) < 65_536) return bare;
    // What comes before an at sign is probably a secret, so it is not repeated.
    return refuse(
      name,
      entry.replace(/^.*@/, "…@"),
      "hosts without a path, such as example.com, *.example.com or localhost:5432",
    );
  });
}

export function variableNames({ name, items }: Given): string[] {
  const variables = items.flatMap(wordsOf);
  const wrong = variables.find((variable) => !/^[\w*?]+$/.test(variable));
  // What follows an equals sign is probably a secret, so it is not repeated.
  return wrong ? refuse(name, wrong.replace(/=.*/, "=…"), "names or globs of variables, without values") : variables;
}

function wordsOf(line: string): string[] {
  return line.split(/[\s,]+/).filter(Boolean);
}
