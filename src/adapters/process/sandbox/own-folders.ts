import { mkdirSync, mkdtempSync } from "node:fs";
import path from "node:path";
import type { Code, Party } from "../launcher.js";
import { copyFolder, discardFolder, type Scratch } from "../scratch.js";
import { makeEmptyHome } from "./home.js";
import { PrivateTmp } from "./private-tmp.js";

/** A party's private /tmp, and its home where the real one cannot be overlaid. */
export interface Own {
  root: string;
  tmp: PrivateTmp;
  emptyHome?: string;
}

/** Each party's own folders, and copies of the gates' as `setup` left them. */
export class OwnFolders {
  private readonly current = new Map<Party, Own>();
  private readonly saved = new Map<Code, Own>();

  constructor(
    private readonly scratch: Scratch,
    private readonly user: { home: string; shared: string[] },
  ) {}

  of(party: Party, needsHome: boolean): Own {
    const known = this.current.get(party);
    if (known) return known;
    // What `setup` installs may name its own path, so the gates' is always the same.
    const root = party === "gate" ? this.scratch.folder(party) : mkdtempSync(path.join(this.scratch.root, `${party}-`));
    mkdirSync(path.join(root, "tmp"));
    const emptyHome = needsHome ? path.join(root, "home") : undefined;
    if (emptyHome) makeEmptyHome(emptyHome, this.user);
    const own = { root, tmp: new PrivateTmp(path.join(root, "tmp")), emptyHome };
    // The reviewer runs the worker's tests, which could leave something for the next review.
    if (party !== "reviewer") this.current.set(party, own);
    return own;
  }

  async saveGates(as: Code): Promise<void> {
    const own = this.current.get("gate")!;
    await copyFolder(own.root, `${own.root}-${as}`);
    this.saved.set(as, { ...own, tmp: own.tmp.copy() });
  }

  async restoreGates(from?: Code): Promise<void> {
    await this.drop("gate");
    const own = from && this.saved.get(from);
    if (!own) return;
    await copyFolder(`${own.root}-${from}`, own.root);
    this.current.set("gate", { ...own, tmp: own.tmp.copy() });
  }

  async dropAll(): Promise<void> {
    for (const party of ["gate", "worker", "reviewer"] as const) await this.drop(party);
    for (const [code, { root }] of this.saved) await discardFolder(`${root}-${code}`);
    this.saved.clear();
  }

  private async drop(party: Party): Promise<void> {
    const own = this.current.get(party);
    this.current.delete(party);
    if (own) await discardFolder(own.root);
    await discardFolder(this.scratch.folder(`${party}-files`));
  }
}
