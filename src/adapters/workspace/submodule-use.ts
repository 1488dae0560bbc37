import type { Declared } from "../git/gitmodules.js";

type Seen = Map<string, { depth: number; isFetched: boolean }>;

/** Which submodules the job uses. Ralph cannot read the checkout step's inputs, so it goes by what was fetched. */
export class SubmoduleUse {
  private seen: Seen = new Map();
  private original: Seen = new Map();

  /** A temporary clone starts empty, which says nothing about submodules. */
  constructor(private readonly hasCheckout: boolean) {}

  note(path: string, depth: number, isFetched: boolean): void {
    if (isFetched || !this.seen.has(path)) this.seen.set(path, { depth, isFetched });
  }

  keepAsOriginal(): void {
    this.original = new Map(this.seen);
  }

  reset(): void {
    this.seen = new Map(this.original);
  }

  /** One that is new is treated as the others at its depth were. If only some were fetched, Ralph just tries. */
  needOf(path: string, depth: number, declared: Declared | undefined): "required" | "optional" | "none" {
    const known = this.seen.get(path);
    if (known) return known.isFetched ? "required" : "none";
    if (!declared || declared.update === "none") return "none";
    const others = [...this.seen.values()].filter((other) => other.depth === depth);
    if (others.length === 0) return this.hasCheckout ? "required" : "none";
    if (others.every(({ isFetched }) => isFetched)) return "required";
    return others.some(({ isFetched }) => isFetched) ? "optional" : "none";
  }
}
