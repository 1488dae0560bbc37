import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { secretFinder } from "../environment.js";
import { ancestorsOf, entryAt, isWithin, namesIn } from "../paths.js";
import { readConfig } from "./credentials.js";
import { PrivateTmp } from "./private-tmp.js";

export interface Home {
  /** Holds the home and its /tmp. */
  root: string;
  folder: string;
  tmp: PrivateTmp;
}

const GIT_CONFIG = `[user]
\tname = Ralph
\temail = ralph@localhost
[safe]
\tdirectory = *
`;

/** They say which version of a tool to run, and where packages come from. */
const TOOL_SETTINGS = [
  ...[".npmrc", ".config/pip/pip.conf", ".pip/pip.conf", ".config/uv/uv.toml", ".cargo/config.toml"],
  ...[".config/go/env", ".m2/settings.xml", ".m2/toolchains.xml", ".tool-versions", ".config/mise/config.toml"],
];

/** A scratch home in which git and the user's tools work. `shared` are writable paths that it should lead to. */
export function makeHome(root: string, user: { home: string; shared: string[]; secrets: string[] }): Home {
  const folder = path.join(root, "home");
  const tmp = path.join(root, "tmp");
  for (const name of [".cache", ".config", ".local/share", ".local/state"]) {
    mkdirSync(path.join(folder, name), { recursive: true });
  }
  mkdirSync(tmp);
  const write = (name: string, text: string) => writeFileSync(clearPlace(folder, name), text);

  const holdsSecret = secretFinder(user.secrets);
  write(".gitconfig", GIT_CONFIG);
  for (const name of TOOL_SETTINGS) {
    const text = readConfig(path.join(user.home, name));
    if (text !== undefined && !holdsSecret(text)) write(name, text);
  }
  // With this, what the user installed by `pip install --user` is found, and new installs have somewhere to go.
  for (const python of namesIn(path.join(user.home, ".local/lib")).filter((name) => name.startsWith("python"))) {
    const packages = `.local/lib/${python}/site-packages`;
    write(
      `${packages}/user-home.pth`,
      `import site; site.addsitedir(${JSON.stringify(path.join(user.home, packages))})\n`,
    );
  }
  for (const file of user.shared.filter((shared) => shared !== user.home && isWithin(shared, user.home))) {
    symlinkSync(file, clearPlace(folder, path.relative(user.home, file)));
  }
  return { root, folder, tmp: new PrivateTmp(tmp) };
}

/** Frees a path in a scratch home for Ralph to write to, without following any link that a child laid on the way. */
export function clearPlace(home: string, name: string): string {
  const file = path.join(home, name);
  for (const folder of ancestorsOf(file).reverse()) {
    if (!isWithin(folder, home) || entryAt(folder)?.isDirectory()) continue;
    rmSync(folder, { force: true });
    mkdirSync(folder);
  }
  rmSync(file, { recursive: true, force: true });
  return file;
}
