import { dependenciesOf } from "../../content/tasks/dependencies.js";
import { nameOf } from "../../content/tasks/references.js";
import { cleanIncoming } from "../../content/text/incoming.js";
import type { Dependencies, DependencyState, Issue } from "../../job/ports.js";
import type { Api, Page } from "./api.js";
import { absentOn, isRefusal } from "./errors.js";

/** Past this many requests of a kind, one list of all open issues is likely to be cheaper. */
const MAX_ASKED_IN_SWEEP = 5;
const MAX_ASKED_FOR_ONE = 30;

/** Stands for the issues that GitHub counts as blocking one, and will not list. */
const UNNAMED = "an issue under its “Blocked by”";

/** Reads each issue and its links at most once, and from lists where there are many. */
export class DependencyReader implements Dependencies {
  readonly #states = new Map<string, DependencyState>([[UNNAMED, "unseen"]]);
  readonly #issues = new Map<string, Issue>();
  readonly #written = new Map<string, string[]>();
  readonly #links = new Map<string, string[]>();
  /** How many more may be asked about one by one. */
  readonly #left: { issues: number; links: number };
  #issuesListed = false;
  #linksListed = false;
  #serverHasLinks = true;

  constructor(
    private readonly api: Api,
    issues: Issue[],
  ) {
    for (const issue of issues) this.#remember(`#${issue.number}`, issue);
    const most = issues.length > 1 ? MAX_ASKED_IN_SWEEP : MAX_ASKED_FOR_ONE;
    const written = issues.flatMap(({ number }) => this.#writtenIn(`#${number}`));
    const unknown = new Set(written.filter((name) => isLocal(name) && !this.#states.has(name)));
    const linked = issues.filter(mayHaveLinks);
    this.#left = { issues: unknown.size > most ? 0 : most, links: linked.length > most ? 0 : most };
  }

  async namedBy(name: string, { closedLinks = false } = {}): Promise<string[]> {
    if (isLocal(name) && !this.#issues.has(name)) await this.#read(name);
    return [...new Set([...this.#writtenIn(name), ...(await this.#linksOf(name, closedLinks))])];
  }

  async stateOf(name: string): Promise<DependencyState> {
    if (!this.#states.has(name)) await this.#read(name);
    // A number that this repository does not have holds nothing up.
    return this.#states.get(name) ?? "closed";
  }

  markClosed(number: number): void {
    this.#states.set(`#${number}`, "closed");
  }

  async #read(name: string): Promise<void> {
    const { api } = this;
    if (isLocal(name) && this.#left.issues-- <= 0) return this.#listIssues();
    try {
      this.#remember(name, (await api.rest.issues.get(this.#placeOf(name))).data);
    } catch (error) {
      if (!isRefusal(error, 404, 410, ...(isLocal(name) ? [] : [403, 451]))) throw error;
      this.#states.set(name, isLocal(name) || error.status === 410 ? "closed" : "unseen");
    }
  }

  async #listIssues(): Promise<void> {
    const { api } = this;
    if (this.#issuesListed) return;
    const open = await api.all((paging) => api.rest.issues.listForRepo({ ...api.repo, state: "open", ...paging }));
    for (const issue of open) if (!this.#issues.has(`#${issue.number}`)) this.#remember(`#${issue.number}`, issue);
    this.#issuesListed = true;
  }

  #writtenIn(name: string): string[] {
    const { address } = this.api;
    if (!this.#written.has(name)) {
      const { owner, repo, issue_number } = this.#placeOf(name);
      const body = cleanIncoming(this.#issues.get(name)?.body ?? "");
      // In another repository, `#3` is that repository's.
      const names = dependenciesOf(body, { ...address, owner, repo }, `#${issue_number}`).map((written) => {
        const [repository, number] = written.split("#");
        return nameOf(address, repository || `${owner}/${repo}`, Number(number));
      });
      this.#written.set(name, names);
    }
    return this.#written.get(name) ?? [];
  }

  async #linksOf(name: string, closedLinks: boolean): Promise<string[]> {
    const issue = this.#issues.get(name);
    if (!issue || !(mayHaveLinks(issue) || (closedLinks && issue.issue_dependencies_summary?.total_blocked_by)))
      return [];
    if (!this.#links.has(name) && isLocal(name) && this.#left.links-- <= 0) await this.#listLinks();
    const links = this.#links.get(name) ?? (await this.#askForLinks(name, issue));
    this.#links.set(name, links);
    return links;
  }

  async #askForLinks(name: string, issue: Issue): Promise<string[]> {
    const { api } = this;
    const refused = issue.issue_dependencies_summary?.blocked_by ? [UNNAMED] : [];
    if (!this.#serverHasLinks) return refused;
    // An issue has at most 50.
    const reply = await api.rest.issues
      .listDependenciesBlockedBy({ ...this.#placeOf(name), per_page: 100 })
      .catch(absentOn(403, 404, 410));
    if (!reply && isLocal(name)) this.#serverHasLinks = false;
    if (!reply) return refused;
    return reply.data.map((blocker) => {
      const repository = /\/repos\/([^/]+\/[^/]+)$/.exec(blocker.repository_url)?.[1];
      const blockerName = nameOf(api.address, repository, blocker.number);
      if (!this.#issues.has(blockerName)) this.#remember(blockerName, blocker);
      return blockerName;
    });
  }

  /** Any issue that this leaves out is asked about alone. */
  async #listLinks(): Promise<void> {
    const { api } = this;
    if (this.#linksListed) return;
    const page = async (after: string | null): Promise<Page<LinkedIssue> | undefined> =>
      (await api.graphql<Links>(LINKS, { ...api.repo, after }).catch(absentOn(403, 404, 422)))?.repository.issues;
    for await (const { number, blockedBy } of api.nodes(page)) {
      const names = blockedBy.nodes.flatMap((blocker) => {
        if (!blocker) return [];
        const name = nameOf(api.address, blocker.repository.nameWithOwner, blocker.number);
        this.#setState(name, blocker.state);
        return [name];
      });
      this.#links.set(`#${number}`, names);
    }
    this.#linksListed = true;
    // The search for cycles reads the text of each of these blockers next.
    this.#left.issues = 0;
  }

  #remember(name: string, issue: Issue): void {
    this.#issues.set(name, issue);
    this.#setState(name, issue.state);
  }

  /** GitHub closes an issue a little after its merge, so what is known to be closed stays so. */
  #setState(name: string, state = "open"): void {
    if (this.#states.get(name) !== "closed") this.#states.set(name, state.toLowerCase() === "open" ? "open" : "closed");
  }

  #placeOf(name: string): { owner: string; repo: string; issue_number: number } {
    const [repository, number] = name.split("#");
    const [owner = this.api.repo.owner, repo = this.api.repo.repo] = repository ? repository.split("/") : [];
    return { owner, repo, issue_number: Number(number) };
  }
}

function isLocal(name: string): boolean {
  return name.startsWith("#");
}

/** The summary is optional, and counts the open ones. A pull request has no links. */
function mayHaveLinks({ pull_request, issue_dependencies_summary: summary }: Issue): boolean {
  return !pull_request && summary?.blocked_by !== 0;
}

interface LinkedIssue {
  number: number;
  blockedBy: { nodes: ({ number: number; state: string; repository: { nameWithOwner: string } } | null)[] };
}

type Links = { repository: { issues: Page<LinkedIssue> } };

const LINKS = `query Links($owner: String!, $repo: String!, $after: String) {
  repository(owner: $owner, name: $repo) {
    issues(first: 100, after: $after, states: [OPEN]) {
      pageInfo { hasNextPage endCursor }
      nodes { number blockedBy(first: 50) { nodes { number state repository { nameWithOwner } } } }
    }
  }
}`;
