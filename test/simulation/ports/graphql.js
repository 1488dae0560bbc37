import { LABEL } from "../world/github.js";

const page = (nodes) => ({ nodes, pageInfo: { hasNextPage: false } });

/** By the name that Ralph gives each. */
const QUERIES = {
  Labellings: (job, { github }) =>
    job.read("list labellings", () => {
      const item = ({ by, at }) => ({ createdAt: at, actor: { login: by }, label: { name: LABEL } });
      const node = ({ number, labellings }) => ({ number, timelineItems: { nodes: labellings.map(item) } });
      return { repository: { issues: page(github.labelledIssues().map(node)) } };
    }),

  Edits: (job, { github }, { number }) =>
    job.read("list edits", () => {
      const { edits } = github.items.get(number);
      const issue = { lastEditedAt: edits[0]?.editedAt, editor: edits[0]?.editor };
      return { repository: { issue: { ...issue, userContentEdits: { nodes: edits } } } };
    }),

  // No review is edited here, and no comment has a reaction.
  Edited: (job) => job.read("get edit", () => ({ node: { lastEditedAt: null } })),
  Reviewed: (job, { github, clock }) =>
    job.read("list reviewed", () => {
      const review = ({ id, state, body, submitted_at, user }) => ({
        databaseId: id,
        state,
        body,
        submittedAt: submitted_at,
        author: user,
      });
      const comment = ({ id, body, created_at }) => ({ databaseId: id, body, createdAt: created_at });
      const node = ({ number, reviews, threads }) => ({
        ...{ number, updatedAt: clock.stamp(), reviews: { nodes: reviews.map(review) } },
        reviewThreads: { nodes: threads.map(({ comments }) => ({ comments: { nodes: comments.map(comment) } })) },
      });
      const open = [...github.items.values()].filter(({ branch, state }) => branch && state === "open");
      return { repository: { pullRequests: page(open.map(node)) } };
    }),
  Editor: (job, { github }, { id }) =>
    job.read("get editor", () => ({
      node: [...github.items.values()].flatMap(({ comments }) => comments).find((comment) => comment.id === id),
    })),

  Threads: (job, { github }, { number }) =>
    job.read("list threads", () => {
      const comment = ({ id, body, user }) => ({ databaseId: id, body, author: { login: github.loginOf(user.login) } });
      const node = (thread) => ({ ...thread, comments: { nodes: thread.comments.map(comment) } });
      return { repository: { pullRequest: { reviewThreads: page(github.items.get(number).threads.map(node)) } } };
    }),

  Queue: (job, { github }, { number }) =>
    job.read("get queue", () => {
      const { entry, removals } = github.items.get(number);
      const removal = ({ why, at }) => ({ reason: why, createdAt: new Date(at).toISOString() });
      const pullRequest = { mergeQueueEntry: entry && { state: "QUEUED" }, timelineItems: page(removals.map(removal)) };
      return { repository: { pullRequest } };
    }),

  Resolve: (job, { github }, { id }) =>
    job.write("resolve", () => {
      const threads = [...github.items.values()].flatMap(({ threads = [] }) => threads);
      threads.find((thread) => thread.id === id).isResolved = true;
    }),
};

export function graphql(job, query, variables) {
  const [, name] = /^\w+ (\w+)/.exec(query);
  if (!QUERIES[name]) throw new Error(`The simulation does not model the query ${name}.`);
  return QUERIES[name](job, job.world, variables);
}
