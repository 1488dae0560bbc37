import {
  execa
} from "./package-execa.js";
import {
  RalphError,
  messageOf
} from "./core-errors.js";

// src/adapters/process/scratch.ts
import { existsSync, mkdirSync, mkdtempSync, realpathSync } from "node:fs";
import { rm } from "node:fs/promises";
import path from "node:path";
var Scratch = class {
  constructor(parent) {
    this.parent = parent;
  }
  parent;
  made;
  get root() {
    try {
      if (this.made) return this.made;
      mkdirSync(this.parent, { recursive: true });
      return this.made = realpathSync(mkdtempSync(path.join(this.parent, "ralph-")));
    } catch (error) {
      throw new RalphError(
        `Ralph cannot make a scratch folder in ${this.parent} (${messageOf(error)}). Make it writable.`
      );
    }
  }
  folder(name) {
    const folder = path.join(this.root, name);
    mkdirSync(folder, { recursive: true, mode: 448 });
    return folder;
  }
  async remove() {
    if (this.made) await removeFolder(this.made);
    this.made = void 0;
  }
};
async function removeFolder(folder) {
  const remove = () => rm(folder, { recursive: true, force: true });
  await remove().catch(async () => {
    await execa("/bin/chmod", ["-R", "u+rwX", folder], { extendEnv: false, env: {}, stdio: "ignore", reject: false });
    await remove().catch(() => {
    });
  });
}
async function discardFolder(folder) {
  await removeFolder(folder);
  if (existsSync(folder)) throw new RalphError(`Ralph cannot remove its scratch folder ${folder}. Check that disk.`);
}
async function copyFolder(from, to) {
  const copy = async () => {
    await discardFolder(to);
    return execa("/bin/cp", ["-a", from, to], { extendEnv: false, env: {}, stdin: "ignore", reject: false });
  };
  if (!(await copy()).failed) return;
  await execa("/bin/chmod", ["-R", "u+rX", from], { extendEnv: false, env: {}, stdio: "ignore", reject: false });
  const { failed, stderr } = await copy();
  if (failed) throw new RalphError(`Ralph cannot copy what \`setup\` installed: ${stderr.split("\n")[0]}`);
}

export {
  Scratch,
  removeFolder,
  discardFolder,
  copyFolder
};
