import { needsPush, type Run } from "../../core/run.js";
import { changeTitle } from "../../content/reports/commits.js";
import { editedTitle, pullText, withPullText } from "../../content/reports/pull.js";
import { statusText } from "../../content/reports/status.js";
import { latestSummary } from "../../content/reports/work-summary.js";
import { digest } from "../../content/text/digest.js";
import { keyLikeIn } from "../../content/text/key-like.js";
import { traitsOf } from "../../core/subjects.js";
import { type Comment, ensureComment, ensureSaid, outgoing, signed } from "./comments.js";
import { isLocked, isRefusal } from "./errors.js";
import type { GitHubClient } from "./client.js";
import { getPull } from "./pull-request.js";

const KEY = "status";
const NO_TITLE = "\n";
const LOG_LINK = /\n\n<sub>\[Log\]\([^)]*\)<\/sub>$/;

/** Says what keeps a run from starting or going on: as the status comment, unless there is one already. */
export async function announce(client: GitHubClient, on: number, text: string): Promise<void> {
  const status = await ensureComment(client, on, { key: KEY, text }).catch((error: unknown) => {
    if (!isLocked(error)) throw error;
  });
  if (!status) client.warn(`#${on} is locked, so Ralph cannot comment there.`);
  else if (status.body !== signed(client, KEY, text)) await notice(client, on, text);
}

/** Says it once, in a comment of its own. */
export function notice(client: GitHubClient, on: number, text: string): Promise<void> {
  return ensureSaid(client, [on], { key: `notice-${digest(text)}`, text });
}

/**
 * Keeps one comment, the pull request's title and Ralph's part of its description true to the run. The comment of a
 * locked issue goes on the pull request.
 */
export class StatusComment {
  #comment: Pick<Comment, "id" | "body"> | undefined;
  #on: number | undefined;
  #pullText: string | undefined;
  readonly #locked = new Set<number>();

  constructor(
    private readonly client: GitHubClient,
    private readonly options: { logUrl?: string; templateOf: (run: Run) => Promise<string> },
  ) {}

  async show(run: Run, { isFirst = false } = {}): Promise<void> {
    // The pull request that broke the base stands in for a run that stops before it has one of its own.
    const earlier = (run.ending ?? run.parked) && run.broke?.pull;
    for (const on of [traitsOf(run).number, run.pull?.number ?? earlier]) {
      if (on === undefined || this.#locked.has(on)) continue;
      try {
        await this.showComment(on, statusText(run), isFirst && on === traitsOf(run).issue);
        break;
      } catch (error) {
        if (!isLocked(error)) throw error;
        this.#locked.add(on);
        this.client.warn(`#${on} is locked, so Ralph cannot keep its status comment there.`);
      }
    }
    await this.showOnPull(run);
  }

  /** Opens the pull request with the run's text, which then needs no edit. */
  async open<T>(run: Run, create: (text: { title: string; body: string }) => Promise<T>): Promise<T> {
    const { title, text } = await this.textOf(run);
    const pull = await create({ title, body: outgoing(this.client, text) });
    this.#pullText = text;
    return pull;
  }

  async showOnPull(run: Run): Promise<void> {
    const { client } = this;
    if (!run.pull || !traitsOf(run).ownsChange) return;
    if (mayQuoteSecret(run)) return;
    const { title, text } = await this.textOf(run);
    if (text === this.#pullText) return;
    const pull = await getPull(client, run.pull.number);
    const edited = editedTitle(run, pull) !== undefined;
    // Under a person's title the marker names none, so that title stays theirs even if Ralph comes to the same words.
    const own = edited ? (await this.textOf(run, NO_TITLE)).text : text;
    const body = outgoing(client, withPullText(pull.body ?? "", own));
    const retitle = !edited && title !== pull.title && { title };
    if (body !== (pull.body ?? "") || retitle) {
      await client.api.rest.pulls.update({ ...client.api.repo, pull_number: run.pull.number, body, ...retitle });
    }
    this.#pullText = text;
  }

  private async textOf(run: Run, marked?: string): Promise<{ title: string; text: string }> {
    const title = outgoing(this.client, changeTitle(run, { owner: this.client.api.repo.owner }));
    return { title, text: pullText(run, { title: marked ?? title, template: await this.options.templateOf(run) }) };
  }

  private async showComment(on: number, status: string, isFirst = false): Promise<void> {
    const { client } = this;
    const { logUrl } = this.options;
    const text = logUrl ? `${status}\n\n<sub>[Log](${logUrl})</sub>` : status;
    if (on !== this.#on) [this.#on, this.#comment] = [on, undefined];
    const known = this.#comment !== undefined;
    const comment = (this.#comment ??= await ensureComment(client, on, { key: KEY, text, isFirst }));
    // A job that has changed nothing leaves the link to the job that did.
    if (comment.body?.replace(LOG_LINK, "") === signed(client, KEY, status)) return;
    const body = signed(client, KEY, text);
    try {
      await client.api.rest.issues.updateComment({ ...client.api.repo, comment_id: comment.id, body });
      this.#comment = { id: comment.id, body };
    } catch (error) {
      if (!isRefusal(error, 404) || !known) throw error;
      this.#comment = undefined;
      await this.showComment(on, status);
    }
  }
}

/** GitHub has yet to judge unpushed work, and keeps every version of a description. */
function mayQuoteSecret(run: Run): boolean {
  const { description, remarks } = latestSummary(run);
  return needsPush(run, run.head) && keyLikeIn([run.message, description, remarks].join("\n")).length > 0;
}
