/** What the base's commit messages tell of pull requests: which were merged, and which were reverted. */

export interface LoggedCommit {
  commit: string;
  message: string;
}

/** As GitHub words the subject of a merge and of a squash. */
const PULL_IN_SUBJECT = /^Merge pull request #(\d{1,9})\b|^.*\(#(\d{1,9})\)$/;
/** As git words it; as GitHub's button words the body; and the subject that both quote. */
const BY_COMMIT = /^This reverts commit ([0-9a-f]{7,40})\b/gm;
const BY_PULL =
  /^Reverts (?:[\w.-]+\/[\w.-]+)?#(\d{1,9})\b|^Revert "(?!Revert ").*\(#(\d{1,9})\)"|^Merge pull request #\d+ from \S+\/revert-(\d{1,9})-/gm;

export function pullInSubject(message: string): number | undefined {
  const [, merged, squashed] = PULL_IN_SUBJECT.exec(message.split("\n", 1).join().trimEnd()) ?? [];
  return Number(merged ?? squashed) || undefined;
}

/** A pull request of a run. History that was imported may name its number too, so only what came after `base` counts. */
export interface OwnPull {
  number: number;
  base: string;
  /** The commit that it became, if the journal has that. A rebase merge names no pull request. */
  commit?: string;
}

export class BaseHistory {
  /** Places in the log, by a commit, by `#number` for a merge, and by `revert` and either of those. */
  readonly #places = new Map<string, number[]>();

  /** No commit in `log` comes before one that descends from it. */
  constructor(private readonly log: LoggedCommit[]) {
    log.forEach(({ commit, message }, place) => {
      const pull = pullInSubject(message);
      const keys = [
        commit,
        ...(pull ? [`#${pull}`] : []),
        ...Array.from(message.matchAll(BY_COMMIT), ([, id = ""]) => `revert ${id.slice(0, 7)}`),
        ...Array.from(message.matchAll(BY_PULL), ([, ...numbers]) => `revert #${numbers.find(Boolean)}`),
      ];
      for (const key of keys) this.#places.set(key, [...(this.#places.get(key) ?? []), place]);
    });
  }

  mergeOf(pull: OwnPull): LoggedCommit | undefined {
    return this.oldest(pull.commit ?? "", pull) ?? this.oldest(`#${pull.number}`, pull);
  }

  isReverted(pull: OwnPull): boolean {
    const keys = [`#${pull.number}`, this.mergeOf(pull)?.commit.slice(0, 7)];
    return keys.some((key) => this.oldest(`revert ${key}`, pull));
  }

  private oldest(key: string, { base }: OwnPull): LoggedCommit | undefined {
    const [start = Infinity] = this.#places.get(base) ?? [];
    return this.log[this.#places.get(key)?.findLast((place) => place < start) ?? -1];
  }
}
