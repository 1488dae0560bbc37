import type { Code, Launch } from "./launcher.js";

/** What gates and `setup` can write outside the work tree. */
export interface HomeStore {
  save(as: Code): Promise<void>;
  /** Goes back to what was saved or, without a name, to how it was before any child ran. */
  restore(from?: Code): Promise<void>;
}

/**
 * Decides what each gate and `setup` starts from. There are two homes: what `setup` left on the base, and what it left
 * on the change. `setup` always starts from the first, so an earlier version of the change leaves nothing in the second.
 */
export class GateHomes {
  code: Code = "base";
  private readonly saved = new Set<Code>();
  private mustRestore = false;

  use(code: Code): void {
    this.code = code;
    this.mustRestore = true;
  }

  async around<T>(store: HomeStore, { party, installs }: Launch, run: () => Promise<T>): Promise<T> {
    if (party !== "gate") return run();
    const wanted: Code[] = installs ? ["base"] : [this.code, "base"];
    if (installs || this.mustRestore) await store.restore(wanted.find((code) => this.saved.has(code)));
    this.mustRestore = false;
    const result = await run();
    if (installs) {
      await store.save(this.code);
      this.saved.add(this.code);
    }
    return result;
  }
}
