// src/content/reports/base-history.ts
var PULL_IN_SUBJECT = /^Merge pull request #(\d{1,9})\b|^.*\(#(\d{1,9})\)$/;
var BY_COMMIT = /^This reverts commit ([0-9a-f]{7,40})\b/gm;
var BY_PULL = /^Reverts (?:[\w.-]+\/[\w.-]+)?#(\d{1,9})\b|^Revert "(?!Revert ").*\(#(\d{1,9})\)"|^Merge pull request #\d+ from \S+\/revert-(\d{1,9})-/gm;
function pullInSubject(message) {
  const [, merged, squashed] = PULL_IN_SUBJECT.exec(message.split("\n", 1).join().trimEnd()) ?? [];
  return Number(merged ?? squashed) || void 0;
}
var BaseHistory = class {
  /** No commit in `log` comes before one that descends from it. */
  constructor(log) {
    this.log = log;
    log.forEach(({ commit, message }, place) => {
      const pull = pullInSubject(message);
      const keys = [
        commit,
        ...pull ? [`#${pull}`] : [],
        ...Array.from(message.matchAll(BY_COMMIT), ([, id = ""]) => `revert ${id.slice(0, 7)}`),
        ...Array.from(message.matchAll(BY_PULL), ([, ...numbers]) => `revert #${numbers.find(Boolean)}`)
      ];
      for (const key of keys) this.#places.set(key, [...this.#places.get(key) ?? [], place]);
    });
  }
  log;
  /** Places in the log, by a commit, by `#number` for a merge, and by `revert` and either of those. */
  #places = /* @__PURE__ */ new Map();
  mergeOf(pull) {
    return this.oldest(pull.commit ?? "", pull) ?? this.oldest(`#${pull.number}`, pull);
  }
  isReverted(pull) {
    const keys = [`#${pull.number}`, this.mergeOf(pull)?.commit.slice(0, 7)];
    return keys.some((key) => this.oldest(`revert ${key}`, pull));
  }
  oldest(key, { base }) {
    const [start = Infinity] = this.#places.get(base) ?? [];
    return this.log[this.#places.get(key)?.findLast((place) => place < start) ?? -1];
  }
};

export {
  pullInSubject,
  BaseHistory
};
