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
  #saved: readonly Event[];
  #unsaved: Event[] = [];

  constructor(
    private readonly ports: Pick<Ports, "journal" | "clock" | "observer" | "mask" | "maskKnown">,
    private readonly rules: Rules,
    private readonly onRecorded: (events: Event[]) => Promise<void>,
  ) {
    this.#saved = ports.journal.events;
    this.run = fold(this.#saved);
  }

  /** Stores events, or throws. */
  record(...payloads: EventPayload[]): Promise<void> {
    return this.recordWith({}, ...payloads);
  }

  async recordWith(delivery: Pick<Delivery, "unlocksMerges">, ...payloads: EventPayload[]): Promise<void> {
    const appended = await this.deliver(payloads, delivery);
    if (appended.status === "refused") {
      throw new RalphError(`Ralph could not push its journal: ${appended.message}\n${journalCure(appended.message)}`);
    }
  }

  /** Stores events together with a move of the branch. They count only if that succeeds. */
  async deliver(payloads: EventPayload[], delivery?: Delivery): Promise<Appended> {
    const events = payloads.map((payload) => this.#stamp(payload));
    const appended = await this.ports.journal.append([...this.#unsaved, ...events], delivery);
    if (appended.status !== "recorded") return appended;
    [this.#saved, this.#unsaved] = [[...this.#saved, ...this.#unsaved, ...events], []];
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

  /** As `deliver`, but it drops every commit that the journal has kept, and takes what `hide` finds out of all its events. */
  async purge(hide: (text: string) => string, payloads: EventPayload[], delivery: Delivery): Promise<Appended> {
    const hidden = (event: Event): Event =>
      ({
        ...maskPayload(event, { any: hide, known: (text) => text }),
        ...("head" in event && { head: event.head }),
      }) as Event;
    const earlier = [...this.#saved, ...this.#unsaved].map(hidden);
    const events = payloads.map((payload) => hidden(this.#stamp(payload)));
    const appended = await this.ports.journal.append([...earlier, ...events], { ...delivery, purge: true });
    if (appended.status !== "recorded") return appended;
    [this.#saved, this.#unsaved] = [[...earlier, ...events], []];
    Object.assign(this.run ?? {}, fold(earlier));
    for (const event of events) this.#apply(event);
    await this.onRecorded(events);
    return appended;
  }

  async release(fingerprint?: string): Promise<void> {
    await this.ports.journal.release(this.#unsaved, fingerprint);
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
