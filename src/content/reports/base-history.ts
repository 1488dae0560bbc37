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
  const [, merged, squashed] = PULL_IN_SUBJECT.exec(message.split("\n", 1).join()) ?? [];
  return Number(merged ?? squashed) || undefined;
}

export class BaseHistory {
  readonly #byCommit = new Map<string, LoggedCommit>();
  readonly #byPull = new Map<number, LoggedCommit>();
  /** By a pull request's `#number`, or the first seven digits of a commit. */
  readonly #reverts = new Map<string, LoggedCommit>();

  /** `log` is newest first, so that a later commit which names the same pull request does not pass for its merge. */
  constructor(log: LoggedCommit[]) {
    for (const entry of log) {
      const { commit, message } = entry;
      const pull = pullInSubject(message);
      this.#byCommit.set(commit, entry);
      if (pull) this.#byPull.set(pull, entry);
      for (const [, id = ""] of message.matchAll(BY_COMMIT)) this.#reverts.set(id.slice(0, 7), entry);
      for (const [, ...numbers] of message.matchAll(BY_PULL)) this.#reverts.set(`#${numbers.find(Boolean)}`, entry);
    }
  }

  /** The commit that a pull request became. A rebase merge names none, so there it must be known. */
  mergeOf(pull: number, known?: string): LoggedCommit | undefined {
    return this.#byCommit.get(known ?? "") ?? this.#byPull.get(pull);
  }

  isReverted(pull: number, known?: string): boolean {
    const commit = this.mergeOf(pull, known)?.commit.slice(0, 7) ?? "";
    return this.#reverts.has(`#${pull}`) || this.#reverts.has(commit);
  }
}
