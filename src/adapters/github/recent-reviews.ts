/** Reviews that no job was woken for, as a sweep finds them. */
import { parseCommand } from "../../content/tasks/command.js";
import { COMMAND_LIFE_MS } from "../../job/commands.js";
import type { Author, GivenCommand, Wanted } from "../../job/ports.js";
import type { Page } from "./api.js";
import type { GitHubClient } from "./client.js";
import { commandOfReview, commandsInReviews } from "./commands.js";
import { isRefusal } from "./errors.js";
import { idOf, type Numbered } from "./threads.js";

interface Reviewed {
  number: number;
  updatedAt: string;
  reviews: { nodes: (Numbered & { state: string; body: string; submittedAt: string | null; author: Author })[] };
  reviewThreads: { nodes: { comments: { nodes: (Numbered & { body: string; createdAt: string })[] } }[] };
}

/** One request tells which pull requests are worth reading. Where GitHub refuses it, those in `otherwise` are read. */
export async function recentReviewCommands(
  client: GitHubClient,
  wanted: Wanted,
  otherwise: number[],
): Promise<GivenCommand[]> {
  const numbers = await worthReading(client, wanted).catch((error: unknown) => {
    if (isRefusal(error, 403, 422)) return otherwise;
    throw error;
  });
  const commands: GivenCommand[] = [];
  for (const number of numbers) commands.push(...(await commandsInReviews(client, number, wanted)));
  return commands;
}

async function worthReading({ api, clock }: GitHubClient, wanted: Wanted): Promise<number[]> {
  const page = async (after: string | null): Promise<Page<Reviewed>> => {
    const reply = await api.graphql<{ repository: { pullRequests: Page<Reviewed> } }>(REVIEWED, { ...api.repo, after });
    const { nodes, pageInfo } = reply.repository.pullRequests;
    const isRecent = clock.now() - Date.parse(nodes.at(-1)?.updatedAt ?? "") < COMMAND_LIFE_MS;
    return { nodes, pageInfo: { ...pageInfo, hasNextPage: pageInfo.hasNextPage && isRecent } };
  };
  const numbers: number[] = [];
  for await (const pull of api.nodes(page)) if (possibleCommands(pull).some(wanted)) numbers.push(pull.number);
  return numbers;
}

/** Whoever gave them. */
function possibleCommands({ number: on, reviews, reviewThreads }: Reviewed): GivenCommand[] {
  const inBodies = reviews.nodes.flatMap(({ state, body, submittedAt, author, ...ids }) => {
    const review = { id: idOf(ids) ?? 0, body, submitted_at: submittedAt ?? "", user: author };
    return commandOfReview(review, { on, typed: parseCommand(body), stands: state === "CHANGES_REQUESTED" }) ?? [];
  });
  // A comment may have been written long before its review was submitted.
  const lastReview = reviews.nodes.findLast(({ submittedAt }) => submittedAt)?.submittedAt;
  const inThreads = reviewThreads.nodes
    .flatMap(({ comments }) => comments.nodes)
    .flatMap(({ body, createdAt, ...ids }) => {
      const name = parseCommand(body)?.name;
      return name ? [{ id: `thread-${idOf(ids)}`, name, by: "", at: lastReview ?? createdAt, on }] : [];
    });
  return [...inBodies, ...inThreads];
}

const REVIEWED = `query Reviewed($owner: String!, $repo: String!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequests(first: 30, after: $after, states: [OPEN], orderBy: {field: UPDATED_AT, direction: DESC}) {
      pageInfo { hasNextPage endCursor }
      nodes {
        number updatedAt
        reviews(last: 50) { nodes { databaseId fullDatabaseId state body submittedAt author { __typename login } } }
        reviewThreads(last: 30) { nodes { comments(last: 10) { nodes { databaseId fullDatabaseId body createdAt } } } }
      }
    }
  }
}`;
