import type { Run } from "../loop/run.js";
import { pullText, withPullText } from "../report/pull.js";
import { statusText } from "../report/status.js";
import { digest } from "../text/digest.js";
import { type Comment, ensureComment, outgoing, signed } from "./comments.js";
import { isRefusal } from "./errors.js";
import type { Hub } from "./hub.js";
import { getPull } from "./pulls.js";

const KEY = "status";
const LOG_LINK = /\n\n<sub>\[Log\]\([^)]*\)<\/sub>$/;

/** Says what keeps a run from starting or going on: as the status comment, unless there is one already. */
export async function announce(hub: Hub, on: number, text: string): Promise<void> {
  const status = await ensureComment(hub, on, { key: KEY, text });
  if (status.body !== signed(hub, KEY, text)) await ensureComment(hub, on, { key: `notice-${digest(text)}`, text });
}

/** Keeps one comment, and Ralph's part of the pull request's description, true to the run. */
export class StatusBoard {
  #comment: Pick<Comment, "id" | "body"> | undefined;
  #pullText: string | undefined;

  constructor(
    private readonly hub: Hub,
    private readonly logUrl?: string,
  ) {}

  async show(run: Run): Promise<void> {
    const on = "number" in run.subject ? run.subject.number : run.pull?.number;
    if (on !== undefined) await this.showComment(on, statusText(run));
    if (run.pull && run.subject.kind !== "pull") await this.showOnPull(run.pull.number, pullText(run));
  }

  /** The pull request has just been opened with this run's text. */
  opened(run: Run): void {
    this.#pullText = pullText(run);
  }

  private async showComment(on: number, status: string): Promise<void> {
    const { hub } = this;
    const text = this.logUrl ? `${status}\n\n<sub>[Log](${this.logUrl})</sub>` : status;
    const known = this.#comment !== undefined;
    const comment = (this.#comment ??= await ensureComment(hub, on, { key: KEY, text }));
    // A job that has changed nothing leaves the link to the job that did.
    if (comment.body?.replace(LOG_LINK, "") === signed(hub, KEY, status)) return;
    const body = signed(hub, KEY, text);
    try {
      await hub.api.rest.issues.updateComment({ ...hub.api.repo, comment_id: comment.id, body });
      this.#comment = { id: comment.id, body };
    } catch (error) {
      if (!isRefusal(error, 404) || !known) throw error;
      this.#comment = undefined;
      await this.showComment(on, status);
    }
  }

  private async showOnPull(pull_number: number, text: string): Promise<void> {
    const { hub } = this;
    if (text === this.#pullText) return;
    const before = (await getPull(hub, pull_number)).body ?? "";
    const body = outgoing(hub, withPullText(before, text));
    if (body !== before) await hub.api.rest.pulls.update({ ...hub.api.repo, pull_number, body });
    this.#pullText = text;
  }
}
