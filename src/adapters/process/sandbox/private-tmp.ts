import { mkdirSync, readlinkSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { attempt, entryAt, isWithin, namesIn } from "../paths.js";
import type { Mount } from "./view.js";

const TMP = "/tmp";
const HOST = ".ralph-host";
const OWN = ".ralph-tmp";
export const OWN_TMP = `${TMP}/${OWN}`;

/**
 * A writable /tmp of a party's own, in which the host's entries stay readable. An overlay would need a newer bubblewrap
 * than Ubuntu 24.04 has, and a mount for each entry is slow when there are thousands. So the entries that a launch names
 * are mounted, which keeps their real paths, and the rest are links into one read-only mount of the host's /tmp.
 */
export class PrivateTmp {
  constructor(
    private readonly folder: string,
    private readonly mounted = new Set<string>(),
    private readonly linked = new Set<string>(),
  ) {}

  /** For when the folder is put back as it is now. */
  copy(): PrivateTmp {
    return new PrivateTmp(this.folder, new Set(this.mounted), new Set(this.linked));
  }

  /**
   * The party's TMPDIR, given the launch's mounts. It is not /tmp itself: there the folders that tools come back to,
   * such as `pytest-of-USER`, may be the host's, and so read-only.
   */
  temporaryFolder(mounts: Mount[]): string {
    if (!mounts.some((mount) => mount.source === this.folder || mount.path === OWN_TMP)) return TMP;
    this.ensureFolder(OWN);
    return OWN_TMP;
  }

  /** Adds its own mounts to `mounts`. `mentions` is the command line and the environment. */
  addTo(mounts: Mount[], mentions: string): Mount[] {
    const ruleForTmp = mounts.find((mount) => mount.path === TMP);
    if (ruleForTmp?.access === "write") return mounts;
    const others = mounts.filter((mount) => mount !== ruleForTmp);
    const own: Mount = { path: TMP, access: "write", source: this.folder };
    const isRuled = (name: string) => others.some((mount) => isWithin(mount.path, `${TMP}/${name}`));
    const isHidden = ruleForTmp?.access === "none";

    const names = namesIn(TMP).filter((name) => name !== HOST && name !== OWN && (!isHidden || isRuled(name)));
    const toMount = names
      .filter((name) => this.mounted.has(name) || isRuled(name) || mentions.includes(`${TMP}/${name}`))
      .filter((name) => entryAt(`${TMP}/${name}`)?.isSymbolicLink() === false);
    this.forgetAllBut(new Set(names));
    for (const name of toMount) this.makeMountPoint(name, entryAt(`${TMP}/${name}`)?.isDirectory());
    if (isHidden) return [own, ...others];

    for (const name of names) if (!this.mounted.has(name) && !this.linked.has(name)) this.link(name);
    this.ensureFolder(HOST);
    const entries = toMount
      .map((name): Mount => ({ path: `${TMP}/${name}`, access: "read" }))
      .filter((entry) => !others.some((mount) => mount.path === entry.path));
    // The rules hold only at the real paths, so there must be no second way in.
    const covers = toMount
      .filter(isRuled)
      .map((name): Mount => ({ path: `${TMP}/${HOST}/${name}`, access: "none", source: `${TMP}/${name}` }));
    return [own, { path: `${TMP}/${HOST}`, access: "read", source: TMP }, ...covers, ...entries, ...others];
  }

  private ensureFolder(name: string): void {
    const folder = path.join(this.folder, name);
    if (entryAt(folder)?.isDirectory()) return;
    rmSync(folder, { force: true });
    mkdirSync(folder);
  }

  /** Whatever an earlier child left there goes first: bubblewrap would follow a link. */
  private makeMountPoint(name: string, isFolder = false): void {
    const point = path.join(this.folder, name);
    const existing = entryAt(point);
    if (!(isFolder ? existing?.isDirectory() && this.mounted.has(name) : existing?.isFile())) {
      rmSync(point, { recursive: true, force: true });
      if (isFolder) mkdirSync(point);
      else writeFileSync(point, "");
    }
    this.linked.delete(name);
    this.mounted.add(name);
  }

  private link(name: string): void {
    const entry = `${TMP}/${name}`;
    const target = entryAt(entry)?.isSymbolicLink() ? attempt(() => readlinkSync(entry)) : undefined;
    // This fails if the party has a file of that name, which it then keeps.
    attempt(() => {
      symlinkSync(target ?? `${HOST}/${name}`, path.join(this.folder, name));
      this.linked.add(name);
    });
  }

  /** A link to an entry that has gone would keep the party from using its name. */
  private forgetAllBut(names: Set<string>): void {
    for (const name of this.linked) {
      if (names.has(name)) continue;
      const link = path.join(this.folder, name);
      if (entryAt(link)?.isSymbolicLink()) rmSync(link);
      this.linked.delete(name);
    }
  }
}
