import { existsSync, mkdirSync, mkdtempSync, realpathSync } from "node:fs";
import { rm } from "node:fs/promises";
import path from "node:path";
import { execa } from "execa";
import { messageOf, RalphError } from "../../core/errors.js";

/** The launcher's private folder. It is made when it is first needed. */
export class Scratch {
  private made: string | undefined;

  constructor(private readonly parent: string) {}

  get root(): string {
    try {
      if (this.made) return this.made;
      mkdirSync(this.parent, { recursive: true });
      return (this.made = realpathSync(mkdtempSync(path.join(this.parent, "ralph-"))));
    } catch (error) {
      throw new RalphError(
        `Ralph cannot make a scratch folder in ${this.parent} (${messageOf(error)}). Make it writable.`,
      );
    }
  }

  folder(name: string): string {
    const folder = path.join(this.root, name);
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return folder;
  }

  async remove(): Promise<void> {
    if (this.made) await removeFolder(this.made);
    this.made = undefined;
  }
}

/** Never fails: scratch files that are left behind are no reason to lose a run. */
export async function removeFolder(folder: string): Promise<void> {
  const remove = () => rm(folder, { recursive: true, force: true });
  await remove().catch(async () => {
    // Go, for one, makes the folders of its module cache read-only.
    await execa("/bin/chmod", ["-R", "u+rwX", folder], { extendEnv: false, env: {}, stdio: "ignore", reject: false });
    await remove().catch(() => {});
  });
}

/** Unlike `removeFolder`, fails if anything stays: a later child would find it. */
export async function discardFolder(folder: string): Promise<void> {
  await removeFolder(folder);
  if (existsSync(folder)) throw new RalphError(`Ralph cannot remove its scratch folder ${folder}. Check that disk.`);
}

/** Makes `to` a copy of `from`. Node's own copy would lose the marks with which an overlay notes a deletion. */
export async function copyFolder(from: string, to: string): Promise<void> {
  const copy = async () => {
    await discardFolder(to);
    return execa("/bin/cp", ["-a", from, to], { extendEnv: false, env: {}, stdin: "ignore", reject: false });
  };
  if (!(await copy()).failed) return;
  await execa("/bin/chmod", ["-R", "u+rX", from], { extendEnv: false, env: {}, stdio: "ignore", reject: false });
  const { failed, stderr } = await copy();
  if (failed) throw new RalphError(`Ralph cannot copy what \`setup\` installed: ${stderr.split("\n")[0]}`);
}
