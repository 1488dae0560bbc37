import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { HomeStore } from "./gate-homes.js";
import type { Code } from "./launcher.js";
import { attempt, entryAt, realPath } from "./paths.js";

/** Files in the home that change what a shell, a package manager or a test runner does. */
const SETTINGS = [
  ...[".profile", ".bash_profile", ".bashrc", ".zshenv", ".gitconfig", ".config/git/config", ".tool-versions"],
  ...[".npmrc", ".yarnrc", ".yarnrc.yml", ".config/pnpm/rc", ".bunfig.toml", ".gemrc", ".bundle/config", ".rspec"],
  ...[".config/pip/pip.conf", ".pip/pip.conf", ".config/uv/uv.toml", ".config/go/env", ".bazelrc"],
  ...[".cargo/config", ".cargo/config.toml", ".mavenrc", ".m2/settings.xml"],
  ...[".gradle/gradle.properties", ".gradle/init.gradle", ".gradle/init.gradle.kts"],
];

type Contents = Map<string, { bytes: Buffer; mode: number } | undefined>;

/** Without a sandbox, children write to the real home. Of all that is there, Ralph puts back only these files. */
export class ToolSettings implements HomeStore {
  private readonly files: string[];
  private readonly saved = new Map<Code | undefined, Contents>();

  constructor(home: string) {
    this.files = SETTINGS.map((name) => path.join(home, name)).map((file) => realPath(file) ?? file);
    this.saved.set(undefined, this.read());
  }

  save(as: Code): Promise<void> {
    this.saved.set(as, this.read());
    return Promise.resolve();
  }

  restore(from?: Code): Promise<void> {
    const now = this.read();
    for (const [file, was] of this.saved.get(from) ?? []) {
      const is = now.get(file);
      if (was ? is?.bytes.equals(was.bytes) : !is) continue;
      rmSync(file, { recursive: true, force: true });
      if (!was) continue;
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileSync(file, was.bytes, { mode: was.mode });
    }
    return Promise.resolve();
  }

  private read(): Contents {
    const contentOf = (file: string) => {
      const entry = entryAt(realPath(file) ?? file);
      return entry?.isFile() ? attempt(() => ({ bytes: readFileSync(file), mode: entry.mode & 0o777 })) : undefined;
    };
    return new Map(this.files.map((file) => [file, contentOf(file)]));
  }
}
