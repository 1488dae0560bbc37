import { stripVTControlCharacters } from "node:util";
import type { AgentResult } from "../../../engine/ports.js";
import type { Role } from "../../../core/agent.js";
import type { Exit } from "../../process/launcher.js";
import { Tail } from "../../process/tail.js";
import { capTail } from "../../../content/text/cap.js";
import type { Adapter, Reader } from "../adapter.js";
import { Activity } from "./activity.js";
import { classify, rateLimited, type Failure } from "./failure.js";
import { parseFields } from "../../../content/text/fields.js";
import { LoneVerdict } from "./lone-verdict.js";
import { isLimitNotice } from "./notice.js";
import { MAX_REPLY_BYTES, Transcript } from "./transcript.js";

const MAX_STDERR_BYTES = 2000;

/** Reads what one agent process prints, and judges how its call ended. */
export class AgentOutput {
  readonly transcript: Transcript;
  private readonly activity: Activity;
  private readonly reader?: Reader;
  private readonly plain: Tail;
  private readonly stderr = new Tail(4 * MAX_STDERR_BYTES);
  private readonly loneVerdict?: LoneVerdict;
  private sawEvents = false;

  constructor(
    adapter: Adapter,
    private readonly prompt: string,
    onActivity: (line: string) => void,
    role: Role = "worker",
  ) {
    this.activity = new Activity(onActivity);
    this.transcript = new Transcript((line) => this.activity.show(line));
    this.reader = adapter.createReader?.(this.transcript);
    this.plain = new Tail(MAX_REPLY_BYTES + prompt.length);
    if (!this.reader && role === "reviewer") this.loneVerdict = new LoneVerdict();
  }

  read(line: string, stream: "stdout" | "stderr"): void {
    if (stream === "stderr") {
      this.stderr.addLine(line);
      if (this.reader) this.reader.stderr?.(line);
      else this.activity.show(line);
      return;
    }
    const event = this.reader && parseFields(line);
    if (typeof event?.type === "string") {
      this.sawEvents = true;
      this.reader?.event(event);
    } else if (!this.sawEvents) {
      this.plain.addLine(line);
      if (this.loneVerdict) this.transcript.finished = this.loneVerdict.after(line);
      this.activity.show(line);
    }
  }

  /** `cancelled` tells the caller's abort from Ralph's ending of an agent that had said its last word. */
  async conclude(exit: Exit, { cancelled, scratch }: { cancelled: boolean; scratch: string }): Promise<AgentResult> {
    await this.reader?.exited?.({ code: exit.how === "exited" ? exit.code : undefined, scratch });
    this.activity.close();
    const words = this.sawEvents ? this.transcript.reply : stripVTControlCharacters(this.plain.toString());
    const reply = capTail(withoutEcho(words, this.prompt), MAX_REPLY_BYTES);
    const ending = cancelled && exit.how === "aborted" ? { status: exit.how } : this.judge(exit, reply);
    return { ...ending, reply, usage: this.transcript.usage };
  }

  private judge(exit: Exit, reply: string): Failure | { status: "answered" | "timed-out" } {
    const { failure, finished, throttled } = this.transcript;
    if (exit.how === "not-started") return { status: "error", message: exit.message };
    if (failure && failure.status !== "error") return failure;
    if (exit.how === "timed-out" && !finished) return { status: "timed-out" };
    if (isLimitNotice(reply)) return rateLimited(reply);
    if (failure) return failure;
    if (throttled && !finished) return throttled.failure;
    if (exit.how === "exited" && exit.code !== 0) return this.crash(exit.code, reply);
    const wasEnded = exit.how === "aborted";
    if ((this.sawEvents || wasEnded) && !finished)
      return { status: "error", message: this.withStderr("it ended without a result") };
    return { status: "answered" };
  }

  private crash(code: number, reply: string): Failure {
    const stderr = this.stderr.toString().trim();
    if (reply === "" && isLimitNotice(stderr)) return rateLimited(stderr);
    const message = this.withStderr(`it exited with code ${code}`);
    // Before a CLI's first event no model has spoken and no tool has run, so these are the CLI's own words.
    const neverStarted = this.reader !== undefined && !this.sawEvents && reply === "";
    return neverStarted ? classify(message) : { status: "error", message };
  }

  private withStderr(summary: string): string {
    const stderr = stripVTControlCharacters(this.stderr.toString()).trim();
    return stderr === "" ? summary : `${summary}: ${capTail(stderr, MAX_STDERR_BYTES)}`;
  }
}

/** The prompt shows what a verdict looks like, so a copy of it must not pass for the agent's own words. */
function withoutEcho(words: string, prompt: string): string {
  const normalise = (text: string): string => stripVTControlCharacters(text).replaceAll("\r", "").trim();
  const echo = normalise(prompt);
  const reply = normalise(words);
  return echo === "" ? reply : reply.replaceAll(echo, "").trim();
}
