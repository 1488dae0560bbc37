import { HOLD } from "./content.js";
import { WRITER } from "./github.js";

const REMOVAL = "removal from the queue";

/**
 * What writers have said against a merge without a command, as a watcher of the world. Each entry is
 * `{what, target, item, at}`, and is dropped when the docs say that it is lifted.
 */
export class Holds {
  hasHadComments = false;
  #entries = new Set();
  #wentOnAt = new Map();
  #leaving = new Set();

  constructor(world) {
    this.world = world;
  }

  /** What stands against merging this pull request. */
  on(pull) {
    const own = this.world.targets.find(({ branch }) => branch === pull.branch);
    const concerns = ({ what, target, item }) =>
      (own?.isReverting && what === "hold label" && pull.body.includes(`Reverts #${item.number}.`)) ||
      item === pull ||
      (item === target.issue && [own, own?.parent].includes(target));
    return [...this.#entries].filter(concerns);
  }

  holdLabel({ target, item, by, on }) {
    const standing = [...this.#entries].find((entry) => entry.what === "hold label" && entry.item === item);
    if (on && !standing) this.#add({ what: "hold label", target, item });
    if (!on && standing) standing.stamp = this.world.clock.stamp();
    if (!on && by === WRITER) this.#entries.delete(standing);
  }

  remarked({ target, item, words }) {
    this.hasHadComments = true;
    this.#add({ what: this.world.settings.holdOnComments ? "comment" : "unread comment", target, item, words });
  }

  /** What the writer had said there is lost. */
  altered({ target, item, editedAt }) {
    this.hasHadComments = true;
    this.#add({ what: "comment", target, item, editedAt });
  }

  madePoint({ target, thread, words }) {
    const item = this.world.github.openPullFrom(target.branch);
    this.#add({ what: "unresolved thread", target, item, thread, words });
  }

  tookOutOfQueue({ target, pull }) {
    const mayBeLifted = this.#wentOnAt.get(target) === this.world.clock.stamp() || this.#leaving.has(target);
    this.#add({ what: REMOVAL, target, item: pull, mayBeLifted });
  }

  /** With a personal token, the owner's removal cannot be told from the one that Ralph is just making. */
  deciding({ job: { target }, step }) {
    if (step.do === "enqueue") this.#leaving.delete(target);
    if (step.payload?.type !== "dequeued" || this.world.github.token !== "personal") return;
    this.#leaving.add(target);
    for (const entry of this.#entries) entry.mayBeLifted ||= entry.target === target && entry.what === REMOVAL;
  }

  requestedChanges({ target }) {
    this.#goOn(target);
  }

  resolved({ thread }) {
    this.#lift((entry) => entry.thread === thread);
  }

  approved({ target }) {
    for (const entry of this.#entries) entry.mayBeLifted ||= liftsOnApproval(entry, target);
    this.#lift((entry) => liftsOnApproval(entry, target) && !this.#isSimultaneous(entry));
  }

  commanded({ target, name, byHand }) {
    if (name === "resume" || name === "revise") this.#goOn(target);
    if (name !== "resume" || byHand) return;
    for (const entry of this.#entries) {
      if (!liftsOnApproval(entry, target) && !(entry.target === target && isRemovedLabel(entry))) continue;
      if (entry.stamp === this.world.clock.stamp() || this.#isSimultaneous(entry)) entry.mayBeLifted = true;
      else this.#entries.delete(entry);
    }
  }

  /** A writer who labels the issue has seen what is on it, and may begin a run that knows nothing of what came before. */
  labelled({ target, by }) {
    if (by !== WRITER) return;
    this.#goOn(target);
    const forgotten = (entry) =>
      isRemovedLabel(entry) ||
      (entry.what.includes("comment") && (entry.item === target.issue || entry.item.state === "closed"));
    for (const entry of this.#entries) if (entry.target === target && forgotten(entry)) entry.mayBeLifted = true;
  }

  answered({ call, means, told }) {
    const what = call.role === "worker" ? "unresolved thread" : "unread comment";
    const wasTold = (entry) => entry.what === what && told.includes(entry.words);
    if (call.role === "worker" || means === "SHIP") this.#lift(wasTold);
    else if (means === "ASK") for (const entry of this.#entries) entry.asked ||= wasTold(entry);
  }

  /** A fresh start drops the work done for a writer's thread, which may so hold again if its pull request is reopened. */
  starting({ target, isRevert }) {
    target.isReverting = isRevert;
    for (const item of this.world.github.pullsFrom(target.branch)) {
      for (const thread of item.threads) {
        if (!thread.isResolved && thread.comments.some(({ user }) => user.login === WRITER))
          this.#add({ what: "unresolved thread", target, item, thread, mayBeLifted: true });
      }
    }
  }

  /** To say "go on" also answers a reviewer's question. */
  #goOn(target) {
    this.#wentOnAt.set(target, this.world.clock.stamp());
    this.#lift((entry) => entry.target === target && (entry.what === REMOVAL || entry.asked));
  }

  /** GitHub's times are whole seconds, so Ralph may be unable to tell that a comment or its edit came first. */
  #isSimultaneous({ what, stamp, editedAt = what === "comment" ? stamp : undefined }) {
    return editedAt >= this.world.clock.stamp();
  }

  #add(entry) {
    this.#entries.add({ ...entry, at: this.world.clock.now(), stamp: this.world.clock.stamp() });
  }

  #lift(test) {
    for (const entry of this.#entries) if (test(entry)) this.#entries.delete(entry);
  }
}

function liftsOnApproval(entry, target) {
  const unread = target.isReverting ? ["unread comment"] : [];
  return entry.target === target && ["comment", "unresolved thread", ...unread].includes(entry.what);
}

function isRemovedLabel({ what, item }) {
  return what === "hold label" && !item.labels.has(HOLD);
}
