import { cpSync } from "node:fs";
import path from "node:path";
import { attempt, entryAt, realPath } from "../paths.js";
import type { View } from "./view.js";

/** Version managers look for their installs under HOME unless they are told otherwise. */
const INSTALLS = {
  RUSTUP_HOME: ".rustup",
  PYENV_ROOT: ".pyenv",
  RBENV_ROOT: ".rbenv",
  NODENV_ROOT: ".nodenv",
  GOENV_ROOT: ".goenv",
  NVM_DIR: ".nvm",
  VOLTA_HOME: ".volta",
  ASDF_DATA_DIR: ".asdf",
  SDKMAN_DIR: ".sdkman",
  MISE_DATA_DIR: ".local/share/mise",
  PLAYWRIGHT_BROWSERS_PATH: ".cache/ms-playwright",
};

/** Tools write where these point. Without them they write under HOME or in /tmp. */
const WRITTEN_TO =
  /^(TMP|TEMP|CARGO_(HOME|TARGET_DIR)|GO(PATH|BIN|CACHE|MODCACHE|TMPDIR)|GRADLE_USER_HOME|COREPACK_HOME|DOTNET_CLI_HOME|NUGET_PACKAGES|DENO_DIR|S?CCACHE_DIR|npm_config_(cache|store_dir)|\w+_CACHE_(DIR|FOLDER)|XDG_RUNTIME_DIR)$/i;

const SHIM_KEEPERS = ["PYENV_ROOT", "RBENV_ROOT", "NODENV_ROOT", "GOENV_ROOT", "ASDF_DATA_DIR"];

const INSTALLED_PROGRAMS = [".local/bin", ".cargo/bin", "go/bin"];

/** Moves an environment to a scratch home, so that the toolchains in the real one go on working. */
export function movedTo(
  home: string,
  from: { env: Record<string, string>; home: string; view: View },
): Record<string, string> {
  const installs = Object.entries(INSTALLS)
    .map(([name, folder]): [string, string] => [name, path.join(from.home, folder)])
    .filter(([, folder]) => entryAt(folder));
  const isUsable = (folder: string) =>
    !path.isAbsolute(folder) || from.view.accessTo(realPath(folder) ?? folder) === "write";
  const kept = Object.entries(from.env).filter(([name, value]) => !WRITTEN_TO.test(name) || isUsable(value));
  return {
    ...Object.fromEntries([...installs, ...kept]),
    HOME: home,
    XDG_CACHE_HOME: path.join(home, ".cache"),
    XDG_CONFIG_HOME: path.join(home, ".config"),
    XDG_DATA_HOME: path.join(home, ".local/share"),
    XDG_STATE_HOME: path.join(home, ".local/state"),
    PATH: [from.env.PATH ?? "/usr/bin:/bin", ...INSTALLED_PROGRAMS.map((name) => path.join(home, name))].join(":"),
  };
}

/**
 * pyenv and its kin rewrite their shims after `pip install` or `gem install`, and fail the command if they cannot.
 * Each home gets a copy, kept in `folder`, in the place of the real ones.
 */
export function lendShims(view: View, env: Record<string, string>, folder: string): void {
  for (const name of SHIM_KEEPERS) {
    const shims = env[name] && realPath(path.join(env[name], "shims"));
    if (!shims || view.accessTo(shims) !== "read") continue;
    const copy = path.join(folder, name);
    if (!entryAt(copy)) attempt(() => cpSync(shims, copy, { recursive: true }));
    if (entryAt(copy)) view.share(shims, copy);
  }
}
