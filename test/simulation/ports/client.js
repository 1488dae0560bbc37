import { Api } from "../../../src/adapters/github/api.js";
import { Refused } from "../../../src/adapters/github/errors.js";
import { OutageError } from "../../../src/core/errors.js";
import { replyToThread, submitReview } from "../world/reviews.js";
import { attach, openStory } from "../world/stories.js";
import { ciRoutes } from "./checks.js";
import { graphql } from "./graphql.js";
import { BASE, COLLEAGUE, RALPH, WRITER, asRest } from "../world/github.js";

const RETRIES = 2;

/**
 * The few calls that Ralph's own backlog, inbox, comments, reviews and status comment make. Who may steer and what has been
 * posted are decided in that code, so the simulation runs it and models only what lies beneath.
 */
export function memoryClient(job, { mask, warn }) {
  return {
    mask,
    warn,
    clock: job.world.clock,
    acknowledged: new Set(),
    accounts: {
      canWrite: async (author) => author?.login === WRITER || author?.login === COLLEAGUE,
      isMe: async (author) => author?.login === job.world.github.loginOf(RALPH),
      me: async () => job.world.github.loginOf(RALPH),
      wrote: () => undefined,
    },
    api: {
      repo: { owner: "octo", repo: "project" },
      address: { serverUrl: "https://github.test", owner: "octo", repo: "project" },
      rest: routes(job),
      all: async (page) => (await page({})).data,
      nodes: Api.prototype.nodes,
      graphql: (query, variables) => graphql(job, query, variables),
      async create(write, find) {
        for (let attempt = 0; ; attempt++) {
          try {
            return await write();
          } catch (error) {
            if (!(error instanceof OutageError) || attempt === RETRIES) throw error;
          }
          const found = await find();
          if (found !== undefined) return found;
        }
      },
    },
  };
}

function refusalOf(github, site, item) {
  const refused = (status, said) => new Refused(`GitHub refused: ${said}`, status, said);
  if (github.isLockedForRalph(item) && !["edit pull", "reopen", "label", "unlabel", "request review"].includes(site)) {
    return refused(403, "Unable to create comment because issue is locked.");
  }
  if (item?.hasPendingReview && github.token === "personal" && (site === "review" || site === "reply")) {
    return refused(422, "user_id can only have one pending review per pull request");
  }
}

function routes(job) {
  const { world } = job;
  const { github } = world;
  const itemOf = (params) => github.items.get(params.issue_number ?? params.pull_number);
  const allItems = () => [...github.items.values()];
  const withId = (id) => allItems().find((item) => asRest(item).id === id);
  const allComments = () => allItems().flatMap(({ comments }) => comments);
  const commentOf = ({ comment_id }) => allComments().find(({ id }) => id === comment_id);
  const itemWith = (params) => [...github.items.values()].find(({ comments }) => comments.includes(commentOf(params)));
  const shown = (post) => ({ ...post, user: { login: github.loginOf(post.user.login) } });
  const read = (site, view) => (params) => job.read(site, () => ({ data: view(itemOf(params), params) }));
  const write = (site, effect) => (params) =>
    job.write(site, () => {
      const refusal = refusalOf(github, site, itemOf(params) ?? itemWith(params));
      if (refusal) throw refusal;
      for (const { body } of [params, ...(params.comments ?? [])]) {
        if (body) world.tell("published", { where: `GitHub (${site})`, text: `${params.title ?? ""}\n${body}` });
      }
      return { data: effect(itemOf(params), params) };
    });

  const ci = ciRoutes(world, { read, write });
  return {
    ...ci,
    issues: {
      update: write("reopen", (issue) => {
        world.tell("reopening", { target: job.target });
        Object.assign(issue, { state: "open", reopened: true });
      }),
      get: read("get issue", asRest),
      listEvents: read("list events", ({ events }) =>
        events.map(({ id, name, on, by, at, event }) => ({
          id,
          event: event ?? (on ? "labeled" : "unlabeled"),
          label: name && { name },
          actor: { login: by },
          created_at: at,
        })),
      ),
      listDependenciesBlockedBy: read("list blockers", ({ blockers }) => blockers.map(asRest)),
      addBlockedByDependency: write("block", ({ blockers }, { issue_id }) => blockers.push(withId(issue_id))),
      listSubIssues: read("list sub-issues", ({ subIssues = [] }) => subIssues.map(asRest)),
      addSubIssue: write("attach", (item, { sub_issue_id }) => attach(github, item, withId(sub_issue_id), RALPH)),
      create: write("open issue", (_, { title, body }) => {
        world.tell("openingStory", { job, parent: job.target, title, marker: body.split("\n")[0] });
        return shown(asRest(openStory(world, job.target, { title, body, by: RALPH }).issue));
      }),
      listComments: read("list comments", ({ comments }) => comments.map(shown)),
      listForRepo: read("list issues", (_, { labels, state }) =>
        state === "all"
          ? allItems().map(asRest).map(shown)
          : (state === "closed"
              ? allItems().filter((item) => item.state !== "open" && item.labels.has(labels))
              : github.labelledIssues()
            ).map(asRest),
      ),
      addLabels: write("label", (item, { labels: [name] }) => item.labels.add(name)),
      removeLabel: write("unlabel", (item, { name }) => item.labels.delete(name)),
      listCommentsForRepo: read("list all comments", (_, { since }) =>
        allComments()
          .filter(({ updated_at }) => updated_at >= since.slice(0, -1))
          .map(shown),
      ),
      createComment: write("comment", (item, { body }) => {
        world.tell("posting", { item, body });
        return shown(github.comment(item.number, RALPH, body));
      }),
      updateComment: write("edit comment", (_, params) => {
        world.tell("touching", { comment: commentOf(params) });
        commentOf(params).body = params.body;
      }),
    },
    actions: {
      ...ci.actions,
      getWorkflowRun: read("get workflow run", (_, { run_id }) => ({
        status: world.jobs[run_id - 1]?.ended !== false ? "completed" : "in_progress",
      })),
    },
    reactions: {
      createForIssue: write("react", () => undefined),
      createForIssueComment: write("react", (_, params) => world.tell("touching", { comment: commentOf(params) })),
      createForPullRequestReviewComment: write("react", () => undefined),
    },
    pulls: {
      list: read("list pulls", (_, { head }) => github.pullsFrom(head.split(":")[1]).toReversed()),
      requestReviewers: write("request review", () => undefined),
      get: read("get pull", ({ number, title, body, state, branch, by, labels, head, mergeCommit, ...more }) => ({
        number,
        draft: more.draft,
        // Vetoes and approvals here need not be reviews. On GitHub each is, and changes this.
        updated_at: [...more.vetoes, more.approvals, more.reviews.length, more.events.length].join(),
        comments: more.comments.length,
        review_comments: more.threads.flatMap(({ comments }) => comments).length,
        mergeable_state: state === "open" && github.mergeability(github.items.get(number)),
        labels: [...labels],
        html_url: `https://github.test/pull/${number}`,
        user: { login: by },
        head: { ref: branch, sha: head, repo: {} },
        merge_commit_sha: mergeCommit,
        base: { ref: BASE, repo: {} },
        title,
        body,
        state,
        merged_at: state === "merged" ? "earlier" : null,
      })),
      update: write("edit pull", (pull, { body = pull.body, title = pull.title, state }) =>
        Object.assign(
          pull,
          { title, body },
          pull.state === "open" && state === "closed" && { state, closedByRalph: true },
        ),
      ),
      listReviews: read("list reviews", ({ reviews = [] }) => reviews.map(shown)),
      createReview: write("review", (item, { body, comments, commit_id }) => {
        world.tell("posting", { item, body, review: true });
        job.inFlight = undefined;
        return submitReview(world, item, RALPH, { body, comments, commit_id });
      }),
      listReviewComments: read("list review comments", ({ threads }) =>
        threads.flatMap(({ comments }) => comments.map(shown)),
      ),
      createReplyForReviewComment: write("reply", (item, { comment_id, body }) => {
        world.tell("posting", { item, body });
        const thread = item.threads.find(({ comments }) => comments[0].id === comment_id);
        return replyToThread(world, item, thread, RALPH, body);
      }),
    },
  };
}
