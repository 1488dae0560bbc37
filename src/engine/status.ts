import { messageOf, OutageError } from "../core/errors.js";
import type { Event } from "../core/events.js";
import { NEEDS_YOU_LABEL } from "../core/names.js";
import { noticeDue } from "../core/needs-you.js";
import type { Observations } from "../core/observations.js";
import { type Run, STATUS_KEY } from "../core/run.js";
import type { JournalWriter } from "./journal-writer.js";
import { warn } from "./mask.js";
import type { Ports } from "./ports.js";

/** Keeps the run's status comment up to date, and tells a person when it needs one. */
export class Status {
  #shown = false;
  /** Whether all was said that `show` last had to say. */
  isCurrent = false;

  constructor(private readonly context: { run: Run; ports: Ports; journal: JournalWriter; seen: Observations }) {}

  /** A token that cannot report must be found before anything is spent. Later, a stale status is no reason to stop. */
  async show({ isNew = false } = {}): Promise<void> {
    const { run, ports, journal, seen } = this.context;
    const first = !this.#shown;
    this.#shown = true;
    this.isCurrent = false;
    try {
      await ports.pullRequests?.ensureStatus(run, { isFirst: isNew && seen.people?.issue?.hasComments === false });
    } catch (error) {
      if (first && run.calls.length === 0 && !run.ending && !run.parked) throw error;
      return warn(ports, `The status comment could not be updated. ${messageOf(error)}`);
    }
    this.isCurrent = await this.#notify();
    if (this.isCurrent && run.statusOutdated) journal.defer({ type: "posted", key: STATUS_KEY });
  }

  /** False if it has to be tried again. What GitHub refuses is not. */
  async #notify(): Promise<boolean> {
    const { run, ports, journal, seen } = this.context;
    const post = noticeDue(run, seen.people);
    if (!post) return true;
    try {
      await ports.pullRequests?.ensurePosted(run, post);
    } catch (error) {
      warn(ports, `The label ${NEEDS_YOU_LABEL} or its comment is not up to date. ${messageOf(error)}`);
      if (error instanceof OutageError) return false;
    }
    journal.defer({ type: "posted", key: post.key });
    return true;
  }

  /** Each edit of the comment is a request, so it shows only the changes that last. */
  async showAfter(events: Event[]): Promise<void> {
    if (events.some(isLasting)) await this.show();
  }
}

function isLasting(event: Event): boolean {
  if (event.type === "began") return event.phase === "work" || event.phase === "review";
  if (event.type === "readied") return event.ready;
  return event.type === "parked" || event.type === "ended";
}
