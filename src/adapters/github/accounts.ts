import type { Author } from "../../job/ports.js";
import type { Api } from "./api.js";
import type { Credentials } from "./credentials.js";
import { absentOn } from "./errors.js";

export const JOB_TOKEN_LOGIN = "github-actions[bot]";
/** Access can be taken away while a job runs, so an answer older than this does not cover what was done after it. */
const TRUST_MS = 5 * 60_000;

/** Who may steer Ralph, and who Ralph itself is. */
export class Accounts {
  readonly #writers = new Map<string, { writes: Promise<boolean>; at: number }>();
  #me: string | undefined;

  constructor(
    private readonly api: Api,
    private readonly credentials: Credentials,
  ) {}

  /** One answer serves the whole job, unless the author has acted since it was given. */
  async canWrite(author: Author, actedAt?: string | null): Promise<boolean> {
    const username = loginOf(author);
    if (!username) return false;
    const key = username.toLowerCase();
    const known = this.#writers.get(key);
    const isOutdated = known && Date.parse(actedAt ?? "") > known.at && Date.now() - known.at >= TRUST_MS;
    if (known && !isOutdated) return known.writes;
    const writes = this.#askPermission(username);
    this.#writers.set(key, { writes, at: Date.now() });
    writes.catch(() => this.#writers.delete(key));
    return writes;
  }

  /** Ralph's own account may lack write access of its own, as a job's token does. */
  async isWriterOrMe(author: Author, actedAt?: string | null): Promise<boolean> {
    return (await this.canWrite(author, actedAt)) || this.isMe(author);
  }

  async isMe(author: Author): Promise<boolean> {
    return loginOf(author)?.toLowerCase() === (await this.me()).toLowerCase();
  }

  async me(): Promise<string> {
    return (this.#me ??= await this.#ask());
  }

  /** The token's owner as a committer whose signatures GitHub verifies. Nothing, if the token is no person's. */
  async committer(): Promise<{ name: string; email: string } | undefined> {
    const user = this.credentials.login ? undefined : await this.#user();
    if (!user) return undefined;
    this.#me = user.login;
    return { name: user.login, email: `${user.id}+${user.login}@users.noreply.github.com` };
  }

  /** The author of something that Ralph has just written, which saves asking. */
  wrote(author: Author): void {
    this.#me ??= loginOf(author);
  }

  /** An author's association is no answer: a reader may be a collaborator, and a private member shows as a stranger. */
  async #askPermission(username: string): Promise<boolean> {
    const reply = await this.api.rest.repos
      .getCollaboratorPermissionLevel({ ...this.api.repo, username })
      .catch(absentOn(404));
    return ["admin", "maintain", "write"].includes(reply?.data.permission ?? "");
  }

  async #ask(): Promise<string> {
    if (this.credentials.login) return this.credentials.login();
    const user = await this.#user();
    if (user) return user.login;
    // Only an installation is refused there: the job's token, or one that an earlier step made for an App.
    const reply = await this.api
      .graphql<{ viewer: { login: string } }>("query Viewer { viewer { login } }")
      .catch(absentOn(403, 422));
    return reply ? `${reply.viewer.login.replace(/\[bot\]$/, "")}[bot]` : JOB_TOKEN_LOGIN;
  }

  async #user(): Promise<{ id: number | bigint; login: string } | undefined> {
    return (await this.api.rest.users.getAuthenticated().catch(absentOn(403, 404)))?.data;
  }
}

/** GraphQL leaves off the suffix that REST gives a bot, and a person could hold the name without it. */
export function loginOf(author: Author): string | undefined {
  if (!author) return undefined;
  return author.__typename === "Bot" && !author.login.endsWith("[bot]") ? `${author.login}[bot]` : author.login;
}
