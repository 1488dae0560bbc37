import { OTHER_KEY } from "./content.js";

export const RALPH = "ralph[bot]";
export const WRITER = "maintainer";
export const COLLEAGUE = "colleague";
export const BOT = "coverage[bot]";
export const REVIEW_BOT = "rabbit[bot]";
export const REPORTER = "reporter";
export const QUEUE = "github-merge-queue[bot]";
export const STRANGER = "stranger";
export const LABEL = "ralph";
export const BASE = "main";
export const PUSH_PROTECTION = "GH013: Repository rule violations found. Push cannot contain secrets: src/key.js";

/** What is true on GitHub. It protects nothing that a repository without rules would not. */
export class GitHub {
  branches = new Map();
  /** Issues and pull requests, by number. */
  items = new Map();
  /** The commit that each of Ralph's journals and locks is at, by key; and all such commits, by id. */
  refs = new Map();
  refCommits = new Map();
  rules = {
    upToDate: false,
    approvals: 0,
    requiredChecks: [],
    deployment: false,
    signatures: false,
    mergeQueue: false,
  };
  hasSigningKey = false;
  /** Whether the repository has the workflow that wakes Ralph for a review. */
  hearsReviews = true;
  /** Whose token Ralph has: an App's, the job's, or a writer's `personal` one. */
  token = "app";
  /** Every commit that the base has been at, oldest first. */
  baseTips = [];
  /** When a person moved it to each of them. */
  movedByHandAt = [];
  downUntil = 0;
  /** The API can be down, or rate-limited, while git works. */
  apiDownUntil = 0;
  #lastId = 0;

  constructor(world, files) {
    this.world = world;
    this.branches.set(BASE, world.objects.commit(world.objects.tree(files), [], { by: WRITER }));
    this.baseTips.push(this.base);
  }

  get base() {
    return this.branches.get(BASE);
  }

  /** Whether a commit is, or ever was, part of the base. */
  wasOnBase(commit) {
    return this.baseTips.some((tip) => this.world.objects.contains(tip, commit));
  }

  /** The account under which the API shows what someone did. */
  loginOf(who) {
    return who === RALPH && this.token === "personal" ? WRITER : who;
  }

  nextId() {
    return ++this.#lastId;
  }

  openIssue({ title, body, by = REPORTER }) {
    return this.#add({
      title,
      body,
      by,
      createdAt: this.world.clock.stamp(),
      labelled: false,
      labellings: [],
      edits: [],
      blockers: [],
    });
  }

  openPull(branch, { title, body, draft, by }) {
    const head = this.branches.get(branch);
    const opinions = { reviews: [], threads: [], vetoes: new Set(), approvals: 0, removals: [] };
    const pull = this.#add({ title, body, branch, head, draft, by, openedAt: this.world.clock.now(), ...opinions });
    this.world.ci.start(pull);
    return pull;
  }

  setDraft(pull, draft, by) {
    if (pull.state !== "open" || pull.draft === draft) return;
    pull.draft = draft;
    if (draft) return this.world.queue.remove(pull, "other");
    pull.readyAt = Date.parse(this.world.clock.stamp());
    if (this.world.ci.runsOnReady && (by !== RALPH || this.token !== "job")) this.world.ci.startSkipped(pull);
  }

  /** Only a person with write access may write on a locked issue or pull request. */
  isLockedForRalph(item) {
    return item?.locked === true && this.token !== "personal";
  }

  labelledIssues() {
    return [...this.items.values()].filter(({ labelled, state }) => labelled && state === "open");
  }

  pullsFrom(branch) {
    return [...this.items.values()].filter((item) => item.branch === branch);
  }

  openPullFrom(branch) {
    return this.pullsFrom(branch).find(({ state }) => state === "open");
  }

  label(issue, by) {
    issue.labelled = true;
    issue.labellings.push(this.noteLabel(issue, { name: LABEL, by, on: true }));
  }

  noteLabel(item, change) {
    item.events.push({ id: this.nextId(), at: this.world.clock.stamp(), ...change });
    return item.events.at(-1);
  }

  comment(number, by, body) {
    const [id, at] = [this.nextId(), this.world.clock.stamp()];
    const comment = { id, body, user: { login: by }, created_at: at, updated_at: at, issue_url: `issues/${number}` };
    Object.assign(comment, { node_id: id, html_url: `https://github.test/comments/${id}` });
    this.items.get(number).comments.push(comment);
    return comment;
  }

  clashWith(branch) {
    return branch.startsWith("ralph/") && this.branches.has("ralph")
      ? `'refs/heads/ralph' exists; cannot create 'refs/heads/${branch}'`
      : undefined;
  }

  /** Why a push of this commit is refused, if it is. */
  refusalOf(branch, commit) {
    const { objects } = this.world;
    const leaks = [...objects.get(commit).history].some((id) => objects.files(id)["src/key.js"]?.includes(OTHER_KEY));
    if (this.openPullFrom(branch)?.entry) return "GH006: Branches that are queued for merging cannot be updated.";
    return this.clashWith(branch) ?? (leaks ? PUSH_PROTECTION : undefined);
  }

  /** Moves a branch, by force if need be. Without a commit, deletes it. */
  push(branch, commit, by) {
    this.world.tell("pushing", { branch, commit, before: this.branches.get(branch), by });
    if (commit) this.branches.set(branch, commit);
    else this.branches.delete(branch);
    if (branch === BASE && by !== RALPH) this.movedByHandAt[this.baseTips.length] = this.world.clock.now();
    if (branch === BASE) this.baseTips.push(commit);
    if (branch === BASE) this.world.baseCi.start(commit, by);
    const pull = this.openPullFrom(branch);
    if (!pull) return;
    this.world.queue.remove(pull, "other");
    if (commit) this.world.ci.start(Object.assign(pull, { earlierHead: pull.head, head: commit }));
    else pull.state = "closed";
  }

  mergeability(pull) {
    const { objects } = this.world;
    const { approvals, deployment, signatures, upToDate } = this.rules;
    if (!objects.contains(pull.head, this.base)) {
      if (objects.merge(pull.head, this.base).conflicts.length > 0) return "conflicts";
      if (upToDate) return "behind";
    }
    const blocked = pull.approvals < approvals || (deployment && !pull.deployed) || (signatures && !this.hasSigningKey);
    return blocked ? "blocked" : "yes";
  }

  squash(pull, by, message = pull.title) {
    const { objects } = this.world;
    this.world.queue.remove(pull, "merged");
    pull.state = "merged";
    pull.mergeCommit = objects.commit(objects.merge(pull.head, this.base).tree, [this.base], { by, message });
    this.push(BASE, pull.mergeCommit, by);
  }

  pullMergedAs(commit) {
    return [...this.items.values()].find(({ mergeCommit }) => mergeCommit === commit);
  }

  #add(fields) {
    const item = { number: this.items.size + 1, state: "open", comments: [], labels: new Set(), events: [], ...fields };
    this.items.set(item.number, item);
    return item;
  }
}

/** An issue or a pull request, as the list of issues and an event give it. */
export function asRest({ number, title, body, state, labelled, labellings, branch, by, labels: others, ...more }) {
  const labels = [...(labelled ? [LABEL] : []), ...others];
  return {
    number,
    title,
    body,
    state,
    labels,
    user: { login: by },
    comments: more.comments.length,
    updated_at: [...(labellings ?? []), ...more.events]
      .map(({ at }) => at)
      .sort()
      .at(-1),
    pull_request: branch && {},
    id: 1_000 + number,
    created_at: more.createdAt,
    repository_url: "/repos/octo/project",
    sub_issues_summary: { total: more.subIssues?.length ?? 0 },
    parent_issue_url: more.parent ? `/repos/octo/project/issues/${more.parent}` : null,
  };
}
