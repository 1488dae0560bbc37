import { RalphError } from "../../core/errors.js";
import { journalCure } from "../../core/push-failure.js";
import type { Appended, Delivery, Journal } from "../../engine/ports.js";
import type { Index, Journals, QuestionLock, ReadJournals, Stored } from "../../job/ports.js";
import { decodeEvents, encodeEvents, UnreadableJournal } from "./codec.js";
import { readIndex } from "./index-ref.js";
import { type Holder, Lease, type LeaseContext } from "./lease.js";
import { type FetchedRef, FILE_NAMES } from "./refs.js";

const JOURNAL_KEY = /^(issue|pr|task|story)-[^/]+$/;
const MERGE_LOCK = "merge-lock";
const NOTICE_LOCK = "notice-lock";
/** Their names go on a command line. */
const MAX_IN_ONE_FETCH = 500;
const NOTICE_TRIES = 30;
const NOTICE_PAUSE_MS = 500;

/** The journals of one repository, each on a ref of its own. */
export class HostedJournals implements Journals {
  #mergeLease: Lease | undefined;

  constructor(private readonly context: LeaseContext) {}

  async read(key: string): Promise<Stored> {
    const fetched = await this.context.refs.fetch(key);
    return fetched.commit ? this.decode(fetched) : { key, text: "", events: [] };
  }

  async list(): Promise<Map<string, string>> {
    return new Map([...(await this.context.refs.list())].filter(([key]) => JOURNAL_KEY.test(key)));
  }

  async readEach(keys: string[]): Promise<ReadJournals> {
    const all: ReadJournals = { stored: [], unreadable: [] };
    for (let start = 0; start < keys.length; start += MAX_IN_ONE_FETCH) {
      for (const fetched of await this.context.refs.fetchEach(keys.slice(start, start + MAX_IN_ONE_FETCH))) {
        try {
          all.stored.push(this.decode(fetched));
        } catch (error) {
          if (!(error instanceof UnreadableJournal)) throw error;
          all.unreadable.push({ key: fetched.key, error });
        }
      }
    }
    return all;
  }

  readIndex(): Promise<Index> {
    return readIndex(this.context.refs);
  }

  fetchKeptWork(key: string): Promise<void> {
    return this.context.refs.fetchHistory(key);
  }

  async take(stored: Stored, { withFirstWrite = false } = {}): Promise<Journal | undefined> {
    const fetched = { ...stored, journal: stored.text };
    if (withFirstWrite && (await this.isHeld(stored))) return undefined;
    const lease = withFirstWrite ? new Lease(this.context, fetched) : await this.lease(fetched);
    if (!lease) return undefined;
    return {
      events: stored.events,
      wasLeftLocked: stored.lock !== undefined,
      append: (events, delivery) => this.append(lease, encodeEvents(events), delivery),
      release: (events = [], fingerprint) => lease.release(encodeEvents(events), fingerprint),
    };
  }

  /** Whether the lock names a job that may still be at work. */
  async isHeld({ lock }: Pick<Stored, "lock">): Promise<boolean> {
    let parsed: (Holder & { deadline?: string }) | null = null;
    try {
      parsed = JSON.parse(lock ?? "null") as typeof parsed;
    } catch {
      // A lock that nobody can read could never be released, and taking it is safe: every write is a compare-and-swap.
    }
    const { deadline = "", ...holder }: Holder & { deadline?: string } = parsed ?? {};
    return Date.parse(deadline) > this.context.clock.now() && !(await this.context.isGone(holder));
  }

  /** The way to let go of the repository's merge lock; nothing, if another job holds it. */
  async lockMerges(): Promise<(() => Promise<void>) | undefined> {
    this.#mergeLease = await this.bareLock(MERGE_LOCK);
    return this.#mergeLease && (async () => this.#mergeLease?.release());
  }

  /** Runs `post` while no other job does. Saying a thing twice beats not saying it, so a lock that cannot be had is no bar. */
  async withNoticeLock<T>(post: () => Promise<T>): Promise<T> {
    let lease: Lease | undefined;
    try {
      for (let tries = 0; !(lease = await this.bareLock(NOTICE_LOCK)) && tries < NOTICE_TRIES; tries++)
        await this.context.clock.sleep(NOTICE_PAUSE_MS);
    } catch (error) {
      if (!(error instanceof RalphError)) throw error;
      // Another job may have it, and `post` looks first for what that has said.
      await this.context.clock.sleep(NOTICE_PAUSE_MS);
    }
    try {
      return await post();
    } finally {
      await lease?.remove().catch(() => undefined);
    }
  }

  /** In place of a journal, its ref has a line for each try. It is gone once the question is answered. */
  async lockQuestion(commandId: string): Promise<QuestionLock | undefined> {
    const fetched = await this.context.refs.fetch(`question-${commandId}`);
    const lease = await this.lease({ ...fetched, journal: fetched.journal ?? "" });
    if (!lease) return undefined;
    return {
      tries: fetched.journal?.match(/\n/g)?.length ?? 0,
      count: async (tries = 1) => void (await lease.write("{}\n".repeat(tries))),
      release: ({ forget }) => (forget ? lease.remove() : lease.release()),
    };
  }

  private async bareLock(key: string): Promise<Lease | undefined> {
    return this.lease({ ...(await this.context.refs.fetch(key)), journal: undefined });
  }

  private async lease(fetched: FetchedRef): Promise<Lease | undefined> {
    if (await this.isHeld(fetched)) return undefined;
    const lease = new Lease(this.context, fetched);
    const taken = await lease.take();
    if (taken.status !== "refused") return taken.status === "pushed" ? lease : undefined;
    throw refusal(lease, taken.message);
  }

  private async append(lease: Lease, lines: string, delivery: Delivery = {}): Promise<Appended> {
    const { branch, unlocksMerges, ...history } = delivery;
    if (unlocksMerges && this.#mergeLease) {
      const pushed = await lease.write(lines, { also: await this.#mergeLease.releasing() });
      if (pushed.status === "pushed") this.#mergeLease = undefined;
      return pushed.status === "pushed" ? { status: "recorded" } : this.append(lease, lines);
    }
    const also = branch && {
      ref: `refs/heads/${branch.name}`,
      commit: branch.commit,
      expected: branch.expected,
      hasWork: true,
    };
    const pushed = await lease.write(lines, { also, ...history });
    if (pushed.status !== "refused") return { status: pushed.status === "pushed" ? "recorded" : "branch-moved" };
    if (!lease.wasTaken && !history.keep) throw refusal(lease, pushed.message);
    return pushed;
  }

  private decode({ key, commit, journal: text, lock, fingerprint }: FetchedRef): Stored {
    const place = `${this.context.refs.prefix}/${key}`;
    const discard = `delete it with \`git push origin :${place}\` and start again; the branch keeps its work`;
    if (text === undefined) {
      throw new UnreadableJournal(
        `The journal at ${place} has no ${FILE_NAMES.journal}: it is corrupt or from a newer Ralph, and is left untouched. Upgrade Ralph, or ${discard}.`,
      );
    }
    const events = decodeEvents(text, { place, discard });
    return { key, commit, text: text === "" || text.endsWith("\n") ? text : `${text}\n`, events, lock, fingerprint };
  }
}

function refusal({ ref }: Lease, message: string): RalphError {
  return new RalphError(`GitHub refused Ralph's push to ${ref}: ${message}\n${journalCure(message)}`);
}
