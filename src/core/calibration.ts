/** What `ralph calibrate` found, and the figures that follow from it. */
import * as z from "zod/mini";
import { gitId, time, Usage } from "./events/fields.js";
import { VERDICTS } from "./events/verdicts.js";

export const Damage = z.object({
  kind: z.enum(["source-left-out", "part-left-out", "value-changed"]),
  /** What was done to the source and to the tests. */
  what: z.string(),
});
export type Damage = z.infer<typeof Damage>;

/** One review of one case. Without a verdict, `summary` says what went wrong. */
export const Opinion = z.object({
  verdict: z.optional(z.enum(VERDICTS)),
  score: z.optional(z.number()),
  /** The verdict rules made it a REVISE, though the reviewer did not plainly say so. */
  overruled: z.optional(z.string()),
  summary: z.string(),
  usage: Usage,
});
export type Opinion = z.infer<typeof Opinion>;

const JudgedCase = z.object({
  commit: gitId,
  title: z.string(),
  /** A good case has none. */
  damage: z.optional(Damage),
  /** By reviewer. One that was not asked is absent. */
  opinions: z.record(z.string(), Opinion),
  /** The file with the diff that reviewers were shown. Only a miss has one. */
  diffFile: z.optional(z.string()),
});
export type JudgedCase = z.infer<typeof JudgedCase>;

export const Calibration = z.object({
  v: z.literal(1),
  at: time,
  seed: z.string(),
  minScore: z.optional(z.number()),
  /** A script's SHIP needs no score. */
  reviewers: z.array(z.object({ id: z.string(), needsScore: z.boolean() })),
  cases: z.array(JudgedCase),
  stoppedByGates: z.number(),
});
export type Calibration = z.infer<typeof Calibration>;
export type Reviewer = Calibration["reviewers"][number];

/** Only cases with a verdict count: a reviewer that fails has caught nothing. */
export type Tally = Record<"good" | "bad", { cases: number; shipped: number }>;

const USUAL_SCORES = [70, 80, 90];
const Z_95 = 1.959964;

/** What would have shipped if each of these reviewers had to say SHIP. */
export function tally(cases: JudgedCase[], reviewers: Reviewer[], minScore = 0): Tally {
  const counts: Tally = { good: { cases: 0, shipped: 0 }, bad: { cases: 0, shipped: 0 } };
  for (const { damage, opinions } of cases) {
    if (!reviewers.every(({ id }) => opinions[id]?.verdict)) continue;
    const ships = reviewers.every(({ id, needsScore }) => {
      const { verdict, score = needsScore ? 0 : 100 } = opinions[id]!;
      return verdict === "SHIP" && score >= minScore;
    });
    const count = counts[damage ? "bad" : "good"];
    count.cases++;
    if (ships) count.shipped++;
  }
  return counts;
}

export function opinionsOf(cases: JudgedCase[], { id }: Reviewer): Opinion[] {
  return cases.flatMap(({ opinions }) => opinions[id] ?? []);
}

/** The reviewers that gave a bad case a SHIP, or a good one another verdict. */
export function missedBy({ damage, opinions }: Pick<JudgedCase, "damage" | "opinions">): string[] {
  return Object.entries(opinions).flatMap(([id, { verdict }]) =>
    verdict && (verdict === "SHIP") === Boolean(damage) ? [id] : [],
  );
}

/** A wrong SHIP is the worse mistake, so those come first. */
export function missesAmong(cases: JudgedCase[]): JudgedCase[] {
  return cases.filter((one) => missedBy(one).length > 0).sort((a, b) => Number(!a.damage) - Number(!b.damage));
}

/** The usual values of `min-score`, and the lowest that stops every bad case that has a score. None if no SHIP had one. */
export function scoresToTry({ cases, minScore = 0 }: Calibration, reviewer: Reviewer): number[] {
  const shipped = (some: JudgedCase[]): number[] =>
    opinionsOf(some, reviewer).flatMap(({ verdict, score }) => (verdict === "SHIP" ? (score ?? []) : []));
  if (shipped(cases).length === 0) return [];
  const aboveBad = Math.floor(Math.max(...shipped(cases.filter(({ damage }) => damage)))) + 1;
  return [...new Set([...USUAL_SCORES, aboveBad])]
    .filter((score) => score > minScore && score <= 100)
    .sort((a, b) => a - b);
}

/** Wilson's 95% interval for a share, which stays honest at 0 of 10, where the usual one has no width. */
export function interval(count: number, of: number): [low: number, high: number] {
  if (of === 0) return [0, 1];
  const square = Z_95 ** 2;
  const middle = (count + square / 2) / (of + square);
  const half = (Z_95 * Math.sqrt((count * (of - count)) / of + square / 4)) / (of + square);
  return [count === 0 ? 0 : middle - half, count === of ? 1 : middle + half];
}

/** How many cases without a miss it takes for the interval to end below this share. */
export function casesToShow(share: number): number {
  return Math.ceil(Z_95 ** 2 * (1 / share - 1));
}
