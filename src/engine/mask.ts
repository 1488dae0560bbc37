import type { EventPayload } from "../core/events.js";
import type { Observer, Ports } from "./ports.js";

/** Fields that Ralph itself fills and later compares. A secret that happens to match a part of one must not change it. */
const STRUCTURAL = new Set([
  ...["type", "kind", "phase", "status", "outcome", "effect", "verdict", "role", "on", "how", "code"],
  ...["commit", "tree", "base", "tip", "baseTip", "fingerprint", "key", "id", "agent", "at", "givenAt", "until"],
  ...["subject", "branch", "trigger", "commentKeys"],
]);

/** What people wrote for the agents. A key that they made up for an example must arrive as it is. */
const PEOPLES_WORDS = new Set(["task", "words", "threads"]);

type Mask = (text: string) => string;

/** A copy of the event with every text masked: the journal is as public as the repository. */
export function maskPayload(payload: EventPayload, masks: { any: Mask; known: Mask }): EventPayload {
  const visit = (value: unknown, mask: Mask): unknown => {
    if (typeof value === "string") return mask(value);
    if (Array.isArray(value)) return value.map((item) => visit(item, mask));
    if (typeof value !== "object" || value === null) return value;
    const fields = Object.entries(value).filter(([, field]) => field !== undefined);
    return Object.fromEntries(
      fields.map(([name, field]) => [
        name,
        STRUCTURAL.has(name) ? field : visit(field, PEOPLES_WORDS.has(name) ? masks.known : mask),
      ]),
    );
  };
  return visit(payload, masks.any) as EventPayload;
}

/** For people's words that go to an agent without passing through a journal. */
export function maskTexts<T extends object>(value: T, mask: Mask): T {
  return JSON.parse(
    JSON.stringify(value, (_, field: unknown) => (typeof field === "string" ? mask(field) : field)),
  ) as T;
}

export function warn(ports: Pick<Ports, "mask"> & { observer: Pick<Observer, "warn"> }, line: string): void {
  ports.observer.warn(ports.mask(line));
}
