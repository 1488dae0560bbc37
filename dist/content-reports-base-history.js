// src/content/reports/base-history.ts
var PULL_IN_SUBJECT = /^Merge pull request #(\d{1,9})\b|^.*\(#(\d{1,9})\)$/;
var BY_COMMIT = /^This reverts commit ([0-9a-f]{7,40})\b/gm;
var BY_PULL = /^Reverts (?:[\w.-]+\/[\w.-]+)?#(\d{1,9})\b|^Revert "(?!Revert ").*\(#(\d{1,9})\)"|^Merge pull request #\d+ from \S+\/revert-(\d{1,9})-/gm;
function pullInSubject(message) {
  const [, merged, squashed] = PULL_IN_SUBJECT.exec(message.split("\n", 1).join()) ?? [];
  return Number(merged ?? squashed) || void 0;
}
var BaseHistory = class {
  #byCommit = /* @__PURE__ */ new Map();
  #byPull = /* @__PURE__ */ new Map();
  /** By a pull request's `#number`, or the first seven digits of a commit. */
  #reverts = /* @__PURE__ */ new Map();
  /** `log` is newest first, so that a later commit which names the same pull request does not pass for its merge. */
  constructor(log) {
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
  mergeOf(pull, known) {
    return this.#byCommit.get(known ?? "") ?? this.#byPull.get(pull);
  }
  isReverted(pull, known) {
    const commit = this.mergeOf(pull, known)?.commit.slice(0, 7) ?? "";
    return this.#reverts.has(`#${pull}`) || this.#reverts.has(commit);
  }
};

export {
  pullInSubject,
  BaseHistory
};
