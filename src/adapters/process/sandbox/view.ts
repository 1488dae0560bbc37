import path from "node:path";
import { ancestorsOf, realPath } from "../paths.js";

export interface Mount {
  path: string;
  /** What is written to a `copy` goes to a layer over the real folder. */
  access: "write" | "copy" | "read" | "none";
  /** What appears at `path`, if that is not the host's own file. */
  source?: string;
}

/** What a child may do with each path. The deepest rule decides, and of two for one path the later. */
export class View {
  private readonly rules = new Map<string, Mount>();

  allowWriting(file: string): void {
    this.set(file, "write");
  }

  overlay(folder: string): void {
    this.set(folder, "copy");
  }

  /** Makes a path readable, and no more, wherever it is. */
  show(file: string): void {
    this.set(file, "read");
  }

  /** Takes away the right to write, and reveals nothing. */
  protect(file: string): void {
    if (this.accessTo(realPath(file) ?? "/") === "write") this.set(file, "read");
  }

  hide(file: string): void {
    this.set(file, "none");
  }

  /** Shows another file in the place of one that is visible. */
  replace(file: string, source: string): void {
    const real = realPath(file);
    if (real && this.accessTo(real) !== "none") this.put(real, source);
  }

  /** Shows `source` at a place that need not exist, if it is in an overlay or in /dev. */
  put(place: string, source: string): void {
    this.rules.set(place, { path: place, access: "read", source });
  }

  /** Puts `source`, writable, at another place. Both paths are without links. */
  share(place: string, source: string): void {
    this.rules.set(place, { path: place, access: "write", source });
  }

  /** Takes back the rule for a path without links. */
  forget(place: string): void {
    this.rules.delete(place);
  }

  /** For a path without links. */
  accessTo(file: string): Mount["access"] {
    const ruled = this.ruleFor(file);
    return ruled ? this.rules.get(ruled)!.access : "read";
  }

  /** The path whose rule decides for this one. */
  ruleFor(file: string): string | undefined {
    return [file, ...ancestorsOf(file)].find((candidate) => this.rules.has(candidate));
  }

  /** Whether a child could have laid a link on the way to this path, to point a rule at something else. */
  isDiverted(file: string): boolean {
    return [file, ...ancestorsOf(file)].some((step) => {
      const parent = realPath(path.dirname(step));
      if (!parent || this.accessTo(parent) !== "write") return false;
      return realPath(step) !== path.join(parent, path.basename(step));
    });
  }

  /** Outer mounts come first. */
  mounts(): Mount[] {
    const outside = (rule: Mount) => (rule.path === "/" ? "read" : this.accessTo(path.dirname(rule.path)));
    const needed = [...this.rules.values()].filter((rule) => rule.access !== "none" || outside(rule) !== "none");
    // A mount point cannot be renamed, but the folder that holds it can, and a look-alike put in its place.
    const pins = new Set(needed.flatMap((rule) => ancestorsOf(rule.path)));
    const pinned = [...pins]
      .filter((folder) => !this.rules.has(folder) && this.accessTo(folder) === "write")
      .map((folder): Mount => ({ path: folder, access: "write" }));
    return [...needed, ...pinned].sort((a, b) => a.path.length - b.path.length);
  }

  private set(file: string, access: Mount["access"]): void {
    const real = realPath(file);
    // A file may be a link to /dev/null, which must go on working.
    if (real && path.dirname(real) !== "/dev") this.rules.set(real, { path: real, access });
  }
}
