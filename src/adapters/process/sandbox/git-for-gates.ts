import { createHash } from "node:crypto";
import * as fs from "node:fs";
import path from "node:path";
import { attempt, entryAt, namesIn } from "../paths.js";
import type { Undo } from "./read-only.js";
import { gitDirectoriesOf, type Repository } from "./repository.js";
import type { View } from "./view.js";

const SETTINGS = ["config", "hooks"];
/** These must agree with the refs and the files, which a gate writes in place. */
const WRITTEN_BACK = /^([A-Z_]+|index|sharedindex\.\w+|shallow)$/;

/**
 * Lets `setup` and gates write git's config and hooks, as husky and `git submodule` do, and keeps that from the user.
 * Git replaces a file by renaming, which a mounted file forbids, so each git directory is shown as another folder:
 * with copies of the real one's files, and its subfolders mounted in it.
 */
export class GitForGates {
  constructor(
    private readonly repository: Repository,
    private readonly root: string,
  ) {}

  /** `configOf` gives a config file's text without its credentials. */
  show(view: View, configOf: (file: string) => string): Undo[] {
    const visible = gitDirectoriesOf(this.repository).filter((real) => view.accessTo(real) !== "none");
    return visible.flatMap((real) => {
      const isWritable = view.accessTo(real) === "write";
      const undo = isWritable ? holdPlaces(real) : [];
      const folder = this.folderFor(real, configOf(path.join(real, "config")));
      for (const name of SETTINGS) view.forget(path.join(real, name));
      view.share(real, folder);

      const stamps = new Map<string, string>();
      for (const name of namesIn(real).filter((name) => !SETTINGS.includes(name) && !name.endsWith(".lock"))) {
        const [file, copy] = [path.join(real, name), path.join(folder, name)];
        // Packing refs deletes the loose ones, so a copy of that file could come to hold the only record of a branch.
        if (entryAt(file)?.isDirectory() || name === "packed-refs") {
          if (isWritable) view.allowWriting(file);
          else view.show(file);
        } else attempt(() => fs.cpSync(file, copy, { preserveTimestamps: true }));
        stamps.set(file, stampOf(file)).set(copy, stampOf(copy));
      }
      return isWritable ? [() => writeBack(folder, real, stamps), ...undo] : [];
    });
  }

  /** Its config and hooks last from one gate to the next, until the user changes their own config. */
  private folderFor(real: string, config: string): string {
    const folder = path.join(this.root, `git-${createHash("sha1").update(`${real}\0${config}`).digest("hex")}`);
    for (const name of namesIn(folder)) {
      if (!SETTINGS.includes(name)) fs.rmSync(path.join(folder, name), { recursive: true, force: true });
    }
    if (entryAt(folder)) return folder;
    fs.mkdirSync(folder, { mode: 0o700 });
    fs.writeFileSync(path.join(folder, "config"), config);
    const hooks = path.join(folder, "hooks");
    fs.mkdirSync(hooks);
    // A link is copied as one: its target may be a file that children must not see.
    for (const name of namesIn(path.join(real, "hooks"))) {
      attempt(() => fs.cpSync(path.join(real, "hooks", name), path.join(hooks, name), { recursive: true }));
    }
    return folder;
  }
}

/** What is made in these belongs with the user's files, and only what exists can be mounted. */
function holdPlaces(real: string): Undo[] {
  const folders = ["modules", "lfs", "logs"].map((name) => path.join(real, name)).filter((file) => !entryAt(file));
  for (const folder of folders) attempt(() => fs.mkdirSync(folder));
  const undo = folders.map((folder) => () => fs.rmdirSync(folder));
  const packed = path.join(real, "packed-refs");
  if (entryAt(packed)) return undo;
  attempt(() => fs.writeFileSync(packed, "", { flag: "wx" }));
  return [...undo, () => entryAt(packed)?.size === 0 && fs.rmSync(packed)];
}

/** Where the user has changed a file meanwhile, theirs stands. */
function writeBack(folder: string, real: string, stamps: Map<string, string>): void {
  const isAsItWas = (file: string): boolean => stampOf(file) === (stamps.get(file) ?? "");
  for (const name of namesIn(folder).filter((name) => WRITTEN_BACK.test(name))) {
    const [file, copy] = [path.join(real, name), path.join(folder, name)];
    if (!entryAt(copy)?.isFile() || isAsItWas(copy) || !isAsItWas(file) || entryAt(`${file}.lock`)) continue;
    fs.cpSync(copy, `${file}.lock`, { preserveTimestamps: true });
    fs.renameSync(`${file}.lock`, file);
  }
}

function stampOf(file: string): string {
  const entry = entryAt(file);
  return entry ? `${entry.ino} ${entry.size} ${entry.ctimeMs}` : "";
}
