import { LockLostError } from "../../core/errors.js";
import type { Delivery } from "../../engine/ports.js";
import type { Timers } from "../clock.js";
import type { Pushed, RefUpdate } from "../git/remote.js";
import type { FetchedRef, JournalRefs } from "./refs.js";

/** Who holds a lock: a job of a workflow run, or a process in a terminal. */
export interface Holder {
  runId?: number;
  attempt?: number;
  job?: string;
  machine?: string;
  pid?: number;
}

export interface LeaseContext {
  refs: JournalRefs;
  clock: Timers;
  me: Holder;
  /** Whether the holder is known to have ended. */
  isGone(holder: Holder): Promise<boolean>;
}

interface Extra extends Pick<Delivery, "keep"> {
  also?: RefUpdate;
  /** `lines` take the place of the journal, and the ref's history is dropped. */
  purge?: boolean;
}

const LEASE_MS = 20 * 60_000;
const RENEW_MS = 5 * 60_000;

/** A ref on the server that one job at a time may write. Each write is a compare-and-swap, and so takes or renews the lock. */
export class Lease {
  readonly ref: string;
  #commit: string | undefined;
  #journal: string | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #stopRenewing: (() => void) | undefined;

  constructor(
    private readonly context: LeaseContext,
    { key, commit, journal }: FetchedRef,
  ) {
    [this.ref, this.#commit, this.#journal] = [`${context.refs.prefix}/${key}`, commit, journal];
  }

  get wasTaken(): boolean {
    return this.#stopRenewing !== undefined;
  }

  /** `moved` means that another job was quicker. */
  take(): Promise<Pushed> {
    return this.push("", { locked: true });
  }

  /** Adds `lines` to the journal. */
  write(lines: string, extra: Extra = {}): Promise<Pushed> {
    return this.enqueue(() => this.push(lines, { locked: true, ...extra }));
  }

  async release(lines = "", fingerprint?: string): Promise<void> {
    this.#stopRenewing?.();
    if (this.wasTaken) await this.enqueue(() => this.push(lines, { locked: false, fingerprint }));
  }

  /** What lets go of it as part of another ref's push. */
  async releasing(): Promise<RefUpdate> {
    this.#stopRenewing?.();
    await this.#queue;
    const commit = await this.context.refs.commit({ journal: this.#journal }, this.#commit ? [this.#commit] : []);
    return { ref: this.ref, commit, expected: this.#commit };
  }

  /** Lets go by deleting the ref, where the server allows that. */
  async remove(): Promise<void> {
    this.#stopRenewing?.();
    const deleted = await this.context.refs.push([{ ref: this.ref, commit: "", expected: this.#commit }]);
    if (deleted.status === "refused") await this.release();
  }

  private enqueue(write: () => Promise<Pushed>): Promise<Pushed> {
    const turn = this.#queue.then(async () => {
      const pushed = await write();
      if (pushed.status === "moved" && pushed.refs.includes(this.ref)) {
        this.#stopRenewing?.();
        throw new LockLostError(`Another job has taken over ${this.ref}.`);
      }
      return pushed;
    });
    this.#queue = turn.catch(() => undefined);
    return turn;
  }

  private async push(lines: string, options: Extra & { locked: boolean; fingerprint?: string }): Promise<Pushed> {
    const { refs, clock, me } = this.context;
    const { locked, fingerprint, keep, purge, also } = options;
    const deadline = new Date(clock.now() + LEASE_MS).toISOString();
    const lock = locked ? `${JSON.stringify({ ...me, deadline })}\n` : undefined;
    const journal = purge ? lines : this.#journal?.concat(lines);
    const parents = [purge ? undefined : this.#commit, keep].filter((parent) => parent !== undefined);
    const commit = await refs.commit({ journal, lock, fingerprint }, parents);
    const own = { ref: this.ref, commit, expected: this.#commit, hasWork: keep !== undefined };
    const pushed = await refs.push(also ? [own, also] : [own]);
    if (pushed.status !== "pushed") return pushed;
    [this.#commit, this.#journal] = [commit, journal];
    // A failed renewal shows at the next real write.
    if (locked) this.#stopRenewing ??= clock.every(RENEW_MS, () => void this.write("").catch(() => undefined));
    return pushed;
  }
}
