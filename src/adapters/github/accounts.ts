import type { Author } from "../../job/ports.js";
import type { Api } from "./api.js";
import type { Credentials } from "./credentials.js";
import { absentOn } from "./errors.js";

export const JOB_TOKEN_LOGIN = "github-actions[bot]";
/** Access can be taken away while a job runs. */
const TRUST_MS = 5 * 60_000;

/** Who may steer Ralph, and who Ralph itself is. */
export class Accounts {
  readonly #writers = new Map<string, { writes: boolean; at: number }>();
  #me: string | undefined;

  constructor(
    private readonly api: Api,
    private readonly credentials: Credentials,
  ) {}

  /** Asks the permission API: an author's association says nothing about write access. */
  async canWrite(author: Author): Promise<boolean> {
    const username = loginOf(author);
    if (!username) return false;
    const known = this.#writers.get(username);
    if (known && Date.now() - known.at < TRUST_MS) return known.writes;
    const reply = await this.api.rest.repos
      .getCollaboratorPermissionLevel({ ...this.api.repo, username })
      .catch(absentOn(404));
    const writes = ["admin", "maintain", "write"].includes(reply?.data.permission ?? "");
    this.#writers.set(username, { writes, at: Date.now() });
    return writes;
  }

  /** Ralph's own account may lack write access of its own, as a job's token does. */
  async isWriterOrMe(author: Author): Promise<boolean> {
    return (await this.canWrite(author)) || this.isMe(author);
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
