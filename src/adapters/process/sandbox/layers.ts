import { mkdtempSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Code, Launch } from "../launcher.js";
import { ancestorsOf, attempt, entryAt, isWithin, realPath } from "../paths.js";
import { copyFolder, discardFolder, removeFolder } from "../scratch.js";
import { readConfig } from "./credentials.js";
import { type Machine, selectForReviewer } from "./for-reviewer.js";
import { USUAL_FOLDERS } from "./home.js";
import { adoptForeignFolders, mirrorFolder, uncover } from "./layer-files.js";
import { type Mounting, mounting } from "./overlay.js";
import type { OverlaySupport } from "./overlay-support.js";
import type { Mount } from "./view.js";

export type LayeredLaunch = Pick<Launch, "party" | "installs"> & { code: Code };

/** The overlays of one launch. */
export interface Stack extends Mounting {
  /** Those that are left for bubblewrap to make. */
  mounts: Mount[];
  remove(): Promise<void>;
}

/**
 * Copy-on-write views of the home and of the other folders that tools install into, at their real paths. Over the real
 * files lies what `setup` wrote, and over that what the party itself wrote. Each layer is a folder that stands for `/`.
 */
export class Layers {
  constructor(
    readonly support: OverlaySupport,
    private readonly options: Machine & { bubblewrap: string },
  ) {
    const { folders } = support;
    const searchPath = (options.env.PATH ?? "").split(":").flatMap((folder) => realPath(folder) ?? []);
    adoptForeignFolders(searchPath, folders, this.layer("prepared"));
    for (const folder of USUAL_FOLDERS.map((name) => path.join(options.homes[0]!, name))) {
      // A folder in a layer would cover a link of the user's.
      const nearest = [folder, ...ancestorsOf(folder)].find(entryAt)!;
      if (nearest !== folder && realPath(nearest) === nearest) mirrorFolder(folder, this.layer("prepared"));
    }
  }

  /** `own` are the launch's logins and settings, which it gets as the user has them, and does not leave behind. */
  async stack(launch: LayeredLaunch, mounts: Mount[], own: string[]): Promise<Stack> {
    if (launch.installs) await this.beforeSetup(launch.code);
    const folder = mkdtempSync(path.join(this.support.root, "launch-"));
    const written = this.writtenLayers(launch, folder);
    const [upper, ...installed] = written as [string, ...string[]];

    const masks = path.join(folder, "masks");
    const inOverlay = mounts.filter((mount) => ruleAround(mount.path, mounts)?.access === "copy");
    const masked = inOverlay.filter((mount) => mask(mount, masks));
    for (const layer of written) {
      // Bubblewrap would follow a link on the way to a mount point.
      for (const { path: file } of inOverlay.filter((mount) => !masked.includes(mount))) {
        uncover(file, layer, entryAt(file)?.isDirectory());
      }
      for (const file of own.filter((one) => this.holds(one))) uncover(file, layer);
    }

    const overlays = this.support.folders.map((real) => ({
      path: real,
      upper: mirrorFolder(real, upper),
      lower: [
        ...[...installed, masks, this.layer("prepared")].map((layer) => mirrorFolder(real, layer)),
        this.support.bottomOf(real),
      ],
    }));
    return {
      ...mounting(this.support.mounter, overlays, this.options.bubblewrap, folder),
      mounts: mounts.filter((mount) => !masked.includes(mount)),
      remove: async () => {
        for (const file of own.filter((one) => this.holds(one))) attempt(() => uncover(file, upper));
        await removeFolder(folder);
      },
    };
  }

  dropGates(): Promise<void> {
    return this.drop("gate");
  }

  dropAll(): Promise<void> {
    return this.drop("gate", "worker", "reviewed", "setup-base", "setup-change");
  }

  private async beforeSetup(code: Code): Promise<void> {
    // What was written over the last installation could hide parts of the next.
    await this.drop("gate", "worker", "reviewed");
    if (code === "change") await copyFolder(mirrorFolder("/", this.layer("setup-base")), this.layer("setup-change"));
  }

  private async drop(...names: string[]): Promise<void> {
    for (const name of names) await discardFolder(this.layer(name));
  }

  /** Top first. The reviewer runs the worker's tests, which could leave something for the next review. */
  private writtenLayers({ party, installs, code }: LayeredLaunch, launchFolder: string): string[] {
    const setup = this.layer(entryAt(this.layer(`setup-${code}`)) ? `setup-${code}` : "setup-base");
    if (installs) return [setup];
    if (party !== "reviewer") return [this.layer(party), setup];
    const reviewed = this.layer("reviewed");
    if (!entryAt(reviewed)) selectForReviewer(setup, reviewed, this.support.folders, this.options);
    return [path.join(launchFolder, "reviewer"), reviewed];
  }

  private holds(file: string): boolean {
    return this.support.folders.some((folder) => file !== folder && isWithin(file, folder));
  }

  private layer(name: string): string {
    return path.join(this.support.root, name);
  }
}

function ruleAround(file: string, mounts: Mount[]): Mount | undefined {
  return ancestorsOf(file)
    .map((folder) => mounts.find((mount) => mount.path === folder))
    .find(Boolean);
}

/** A file that is hidden or replaced is covered in a layer and not by a mount, so that `npm config set` can write it. */
function mask({ path: file, access, source }: Mount, layer: string): boolean {
  const isCovered = access === "none" ? !entryAt(file)?.isDirectory() : access === "read" && source !== undefined;
  if (!isCovered) return false;
  const text = source ? readConfig(source) : file.endsWith(".json") ? "{}\n" : "";
  writeFileSync(path.join(mirrorFolder(path.dirname(file), layer), path.basename(file)), text ?? "", { mode: 0o600 });
  return true;
}
