import { RalphError } from "../../core/errors.js";
import type { Event } from "../../core/events.js";
import { journalCure } from "../../core/push-failure.js";
import type { Appended, Delivery, Journal } from "../../engine/ports.js";
import type { Journals, QuestionLock, Stored } from "../../job/ports.js";
import { decodeEvents, encodeEvents, UnreadableJournal } from "./codec.js";
import { type Holder, Lease, type LeaseContext } from "./lease.js";
import { type FetchedRef, FILE_NAMES } from "./refs.js";

const JOURNAL_KEY = /^(issue|pr|task|story)-[^/]+$/;
const MERGE_LOCK = "merge-lock";
const NOTICE_LOCK = "notice-lock";
const NOTICE_TRIES = 30;
const NOTICE_PAUSE_MS = 500;

/** The journals of one repository, each on a ref of its own. */
export class HostedJournals implements Journals {
  constructor(private readonly context: LeaseContext) {}

  async read(key: string): Promise<Stored> {
    const fetched = await this.context.refs.fetch(key);
    return fetched.commit ? this.decode(fetched) : { key, text: "", events: [] };
  }

  async readAll(): ReturnType<Journals["readAll"]> {
    const all: Awaited<ReturnType<Journals["readAll"]>> = { stored: [], unreadable: [] };
    for (const fetched of await this.context.refs.fetchAll()) {
      try {
        if (JOURNAL_KEY.test(fetched.key)) all.stored.push(this.decode(fetched));
      } catch (error) {
        if (!(error instanceof UnreadableJournal)) throw error;
        all.unreadable.push({ key: fetched.key, error });
      }
    }
    return all;
  }

  async take(stored: Stored): Promise<Journal | undefined> {
    const lease = await this.lease({ ...stored, journal: stored.text });
    if (!lease) return undefined;
    return {
      events: stored.events,
      append: (events, delivery) => append(lease, events, delivery),
      release: (events = []) => lease.release(encodeEvents(events)),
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
    const lease = await this.bareLock(MERGE_LOCK);
    return lease && (() => lease.release());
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
    throw new RalphError(
      `GitHub refused Ralph's push to ${this.context.refs.prefix}/${fetched.key}: ${taken.message}\n${journalCure(taken.message)}`,
    );
  }

  private decode({ key, commit, journal: text, lock }: FetchedRef): Stored {
    const place = `${this.context.refs.prefix}/${key}`;
    const discard = `delete it with \`git push origin :${place}\` and start again; the branch keeps its work`;
    if (text === undefined) {
      throw new UnreadableJournal(
        `The journal at ${place} has no ${FILE_NAMES.journal}: it is corrupt or from a newer Ralph, and is left untouched. Upgrade Ralph, or ${discard}.`,
      );
    }
    const events = decodeEvents(text, { place, discard });
    return { key, commit, text: text === "" || text.endsWith("\n") ? text : `${text}\n`, events, lock };
  }
}

async function append(lease: Lease, events: Event[], { branch, ...history }: Delivery = {}): Promise<Appended> {
  const also = branch && { ref: `refs/heads/${branch.name}`, commit: branch.commit, expected: branch.expected };
  const pushed = await lease.write(encodeEvents(events), { also, ...history });
  if (pushed.status === "refused") return pushed;
  return { status: pushed.status === "pushed" ? "recorded" : "branch-moved" };
}
