import { RalphError } from "../core/errors.js";
import { type Event, type EventPayload, stamp } from "../core/events.js";
import { apply, fold } from "../core/fold.js";
import { withNotice } from "../core/needs-you.js";
import { journalCure } from "../core/push-failure.js";
import type { Rules } from "../core/rules.js";
import type { Run } from "../core/run.js";
import { maskPayload } from "./mask.js";
import type { Appended, Delivery, Ports } from "./ports.js";

/** Masks events and adds them to the journal, and keeps the run that they fold into. */
export class JournalWriter {
  run: Run | undefined;
  #unsaved: Event[] = [];

  constructor(
    private readonly ports: Pick<Ports, "journal" | "clock" | "observer" | "mask" | "maskKnown">,
    private readonly rules: Rules,
    private readonly onRecorded: (events: Event[]) => Promise<void>,
  ) {
    this.run = fold(ports.journal.events);
  }

  /** Stores events, or throws. */
  async record(...payloads: EventPayload[]): Promise<void> {
    const appended = await this.deliver(payloads);
    if (appended.status === "refused") {
      throw new RalphError(`Ralph could not push its journal: ${appended.message}\n${journalCure(appended.message)}`);
    }
  }

  /** Stores events together with a move of the branch. They count only if that succeeds. */
  async deliver(payloads: EventPayload[], delivery?: Delivery): Promise<Appended> {
    const events = payloads.map((payload) => this.#stamp(payload));
    const appended = await this.ports.journal.append([...this.#unsaved, ...events], delivery);
    if (appended.status !== "recorded") return appended;
    this.#unsaved = [];
    for (const event of events) this.#apply(event);
    await this.onRecorded(events);
    return appended;
  }

  /** For an event whose loss only means that something harmless is done again. It goes with the next write. */
  defer(payload: EventPayload): void {
    const event = this.#stamp(payload);
    this.#unsaved.push(event);
    this.#apply(event);
  }

  async release(): Promise<void> {
    await this.ports.journal.release(this.#unsaved);
    this.#unsaved = [];
  }

  #stamp(payload: EventPayload): Event {
    const { mask, maskKnown, clock } = this.ports;
    return stamp(maskPayload(withNotice(payload, this.run, this.rules), { any: mask, known: maskKnown }), clock.now());
  }

  #apply(event: Event): void {
    this.run = apply(this.run, event);
    this.ports.observer.event(event, this.run);
  }
}
