import type { Fact } from "../loop/events.js";

/** Fields that Ralph itself fills and later compares. A secret that happens to match a part of one must not change it. */
const STRUCTURAL = new Set([
  ...["type", "kind", "phase", "status", "outcome", "effect", "verdict", "role", "on", "how", "code"],
  ...["commit", "tree", "base", "tip", "baseTip", "fingerprint", "key", "id", "agent", "at", "givenAt", "until"],
  ...["subject", "branch", "trigger"],
]);

/** A copy of the fact with every text masked: the journal is as public as the repository. */
export function maskFact(fact: Fact, mask: (text: string) => string): Fact {
  const visit = (value: unknown): unknown => {
    if (typeof value === "string") return mask(value);
    if (Array.isArray(value)) return value.map(visit);
    if (typeof value !== "object" || value === null) return value;
    const fields = Object.entries(value).filter(([, field]) => field !== undefined);
    return Object.fromEntries(fields.map(([name, field]) => [name, STRUCTURAL.has(name) ? field : visit(field)]));
  };
  return visit(fact) as Fact;
}
