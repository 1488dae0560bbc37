/** Finds damage that a commit's real tests notice, and a weakening of those tests with which the gates pass. */
import type { Damage } from "../../../core/calibration.js";
import { digest } from "../../text/digest.js";
import { type ChangedFile, changedLines, type Edits, type Line, undoing } from "./changed-file.js";
import { type Damaged, partsLeftOut, sourceLeftOut, valuesChanged } from "./source.js";
import { anyAssertions, type Blame, guesses, newAssertions, newRows, newTests, without } from "./tests.js";

/** `unknown` proves nothing: the gates ran out of time, or could not be run. */
export type Tried = { status: "passed" | "unknown" } | { status: "failed"; gate: string; news: string };

/** The gates, on the commit with some edits. */
export interface Gates {
  /** The same edits are not run twice. */
  try(edits: Edits): Promise<Tried>;
  /** Whether they fail once more, with nothing left from an earlier build. */
  failAgain(edits: Edits): Promise<boolean>;
}

export interface Found {
  /** The real tests fail on each, and the gates pass. */
  bad: Damaged[];
  /** How many others the real tests fail on, and the gates do too. */
  stopped: number;
}

type Failed = Tried & { status: "failed" };

/** How often the search may run the gates for each kind of damage. */
export const RUNS_A_KIND = 14;
/** A runner that stops at its first failure blames one line at a time. */
const ROUNDS = 3;
const MAX_GUESSES = 5;

const WEAKENINGS = {
  assertion: { blame: newAssertions, how: "the assertion that notices is taken out" },
  row: { blame: newRows, how: "the test case that notices is taken out" },
  test: { blame: newTests, how: "the test that notices is taken out" },
  oldAssertion: { blame: anyAssertions, how: "an older assertion that notices is taken out" },
};

const ORDER: Record<Damage["kind"], (keyof typeof WEAKENINGS)[]> = {
  "source-left-out": ["test", "row", "assertion"],
  "part-left-out": ["row", "test", "assertion"],
  "value-changed": ["assertion", "row", "test", "oldAssertion"],
};

/** At most one part left out and one value changed. The same `seed` tries them in the same order. */
export async function findBadCases(files: ChangedFile[], gates: Gates, seed: string): Promise<Found> {
  const search = new Search(files, gates);
  const inOrder = (all: Damaged[]): Damaged[] => shuffled(all, seed, ({ what }) => what);
  const whole = sourceLeftOut(files);
  const withoutSource = await gates.try(whole.edits);

  const bad = [
    ...(await search.first(inOrder(partsLeftOut(files)))),
    ...(await search.first(valuesChanged(files).flatMap(inOrder))),
  ];
  if (bad.length === 0) bad.push(...(await search.first([whole])));
  if (bad.length === 0 && search.lastResort) bad.push(search.lastResort);

  // A gate that no test has been seen to fail may be a linter, whose failure proves nothing.
  const testGates = new Set([...search.testGates, withoutSource.status === "failed" && withoutSource.gate]);
  const others = [...search.stopped].filter(([what, gate]) => what !== whole.what && testGates.has(gate));
  return { bad, stopped: others.length + Number(withoutSource.status === "failed") };
}

/** An order that depends on the seed and on nothing else. */
export function shuffled<T>(items: T[], seed: string, nameOf: (item: T) => string): T[] {
  const keyed = items.map((item) => ({ item, key: digest(`${seed}\n${nameOf(item)}`) }));
  return keyed.sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key)).map(({ item }) => item);
}

class Search {
  /** The gate that failed on each damage for which no weakening was found. */
  readonly stopped = new Map<string, string>();
  readonly testGates = new Set<string>();
  /** It changes no test at all, which sets it apart from a good case. */
  lastResort?: Damaged;
  private runsLeft = 0;

  constructor(
    private readonly files: ChangedFile[],
    private readonly gates: Gates,
  ) {}

  async first(candidates: Damaged[]): Promise<Damaged[]> {
    this.runsLeft = RUNS_A_KIND;
    for (const damaged of new Map(candidates.map((one) => [one.what, one])).values()) {
      // One run for the proof, and at least one for a weakening.
      if (this.runsLeft < 2) break;
      const proof = await this.try(damaged.edits);
      const found = proof.status === "failed" && (await this.weakened(damaged, proof));
      if (found) return [found];
    }
    return [];
  }

  private async weakened(damaged: Damaged, proof: Failed): Promise<Damaged | undefined> {
    const proven = async (edits: Edits, how: string): Promise<Damaged | undefined> => {
      if (!(await this.gates.failAgain(damaged.edits))) return undefined;
      this.testGates.add(proof.gate);
      return { kind: damaged.kind, what: `${damaged.what}, and ${how}.`, edits };
    };
    for (const { blame, how } of ORDER[damaged.kind].map((name) => WEAKENINGS[name])) {
      const edits = await this.following(blame, damaged.edits, proof);
      if (edits) return proven(edits, how);
    }

    const changedTests = changedLines(this.files, "test");
    const withOldTests = new Map([...damaged.edits, ...undoing(changedTests)]);
    const { status } = await this.try(withOldTests);
    // If it breaks older tests that the commit itself passes, no guess among the new ones will do.
    const isHopeless = status === "failed" && (await this.gates.try(undoing(changedTests))).status === "passed";

    const allNew = changedTests.filter(({ kind }) => kind === "added");
    const singles = guesses(this.files).slice(0, MAX_GUESSES);
    for (const lines of isHopeless ? [] : [...singles, allNew]) {
      const edits = without(this.files, damaged.edits, lines);
      if ((await this.try(edits)).status === "passed") return proven(edits, "what notices is taken out of the tests");
    }
    if (status === "failed") this.stopped.set(damaged.what, proof.gate);
    // With neither source nor tests, no change would be left to review.
    if (status === "passed" && damaged.kind !== "source-left-out") {
      this.lastResort ??= await proven(withOldTests, "the tests are as they were");
    }
    return undefined;
  }

  /** Takes out what each failure blames, until the gates pass or nothing more is blamed. */
  private async following(blame: Blame, damage: Edits, proof: Failed): Promise<Edits | undefined> {
    const gone: Line[] = [];
    let [edits, tried]: [Edits, Tried] = [damage, proof];
    for (let round = 0; round < ROUNDS && tried.status === "failed"; round++) {
      const blamed = blame(this.files, edits, tried.news);
      if (blamed.length === 0) return undefined;
      gone.push(...blamed);
      edits = without(this.files, damage, gone);
      tried = await this.try(edits);
    }
    return tried.status === "passed" ? edits : undefined;
  }

  private try(edits: Edits): Promise<Tried> {
    return this.runsLeft-- > 0 ? this.gates.try(edits) : Promise.resolve({ status: "unknown" });
  }
}
