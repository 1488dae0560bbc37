import { join } from "node:path";
import { Disk, succeeds } from "./disk.js";

/** A runner's disk is small, and a restored build cache may fill most of it. */
const MAX_COPIED_BYTES = 1024 ** 3;

interface Found {
  stamp: string;
  /** Its name in the store. */
  copy?: string;
}

/** What earlier steps of the job left in the work tree that no tree holds, such as installed packages and submodules. */
export class FoundFiles {
  private readonly store: Disk;
  private readonly files = new Map<string, Found>();
  private places: string[] = [];

  constructor(
    private readonly disk: Disk,
    privateDir: string,
  ) {
    this.store = new Disk(join(privateDir, "found"));
  }

  /** Copies these files and folders, the smallest files first. */
  take(places: string[]): void {
    const { disk } = this;
    this.places = places;
    const sized = this.list().map((path) => ({ path, size: disk.stat(path)?.size ?? 0 }));
    let room = MAX_COPIED_BYTES;
    for (const [i, { path, size }] of sized.sort((a, b) => a.size - b.size).entries()) {
      room -= size;
      const isCopied = room >= 0 && !isGit(path) && succeeds(() => disk.duplicate(path, this.store, String(i)));
      this.files.set(path, { stamp: disk.stamp(path), copy: isCopied ? String(i) : undefined });
    }
  }

  /** Makes the places as they were. Returns the files that have changed and have no copy. */
  restore(): string[] {
    const { disk } = this;
    for (const path of this.list()) if (!this.files.has(path)) disk.prune(path);
    const lost = [];
    for (const [path, found] of this.files) {
      if (isGit(path) || disk.stamp(path) === found.stamp) continue;
      if (found.copy && this.store.stat(found.copy)) {
        this.store.duplicate(found.copy, disk, path);
        found.stamp = disk.stamp(path);
      } else lost.push(path);
    }
    return lost;
  }

  private list(): string[] {
    return this.places.flatMap((place) => [...this.disk.walk(place)]);
  }
}

/** These may hold a credential, and are looked after elsewhere. */
function isGit(path: string): boolean {
  return path.endsWith("/.git");
}
