/** What each agent call was told and printed, kept on a person's machine. */
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../core/errors.js";
import { capMiddle, capTail } from "../content/text/cap.js";
import type { AgentCall, Ports } from "../engine/ports.js";
import { Tail } from "./process/tail.js";

type Recorded = Pick<Ports, "agents" | "observer" | "mask">;

const MAX_TRANSCRIPTS = 100;
const PROMPT_BYTES = 128_000;
const [HEAD_CHARS, TAIL_CHARS] = [64_000, 256_000];
const SAVE_MS = 2_000;

/** The ports, with each call's transcript saved in `dir` as it goes, so that it outlasts a kill. */
export function withTranscripts<T extends Recorded>(ports: T, dir: string): T {
  const { agents, observer, mask } = ports;
  let runStartedAt = 0;
  const call: Ports["agents"]["call"] = async (given) => {
    const transcript = new Transcript(given);
    const file = join(dir, `${Date.now()}-${runStartedAt}.txt`);
    let failure: unknown;
    const save = (ending?: string): void => {
      try {
        if (transcript.hasNews || ending) writeFileSync(file, transcript.text(mask, ending), { mode: 0o600 });
      } catch (error) {
        failure = error;
      }
    };
    makeRoom(dir);
    save();
    const timer = setInterval(save, SAVE_MS);
    try {
      const result = await agents.call({ ...given, onOutput: (line) => transcript.add(line) });
      save(result.status);
      return result;
    } finally {
      clearInterval(timer);
      if (failure) observer.warn(`The call's transcript could not be saved: ${messageOf(failure)}`);
    }
  };
  const event: Ports["observer"]["event"] = (happened, run) => {
    runStartedAt = run.startedAt;
    observer.event(happened, run);
  };
  return { ...ports, agents: { ...agents, call }, observer: { ...observer, event } };
}

/** Those of the run that began then, oldest first. */
export function* readTranscripts(dir: string, runStartedAt: number): Generator<string> {
  for (const name of namesIn(dir))
    if (name.endsWith(`-${runStartedAt}.txt`)) yield readFileSync(join(dir, name), "utf8");
}

class Transcript {
  hasNews = true;
  private head = "";
  private readonly tail = new Tail(TAIL_CHARS);
  private tailChars = 0;

  constructor(private readonly call: AgentCall) {}

  add(line: string): void {
    this.hasNews = true;
    if (this.tailChars === 0 && this.head.length + line.length < HEAD_CHARS) this.head += `${line}\n`;
    else {
      this.tail.addLine(line);
      this.tailChars += line.length + 1;
    }
  }

  /** Each part is masked before it is cut, since half a secret cannot be recognised. */
  text(mask: (text: string) => string, ending = "still going, or killed"): string {
    this.hasNews = false;
    const { iteration, role, spec, prompt } = this.call;
    const kept = this.tail.toString();
    const output =
      kept.length < this.tailChars
        ? `${mask(this.head)}[… the middle is left out …]\n${capTail(mask(kept), TAIL_CHARS - 8_000)}`
        : mask(this.head + kept);
    const title = `=== Iteration ${iteration}: ${role} (${spec.id}), ${ending} ===`;
    return [title, "--- Prompt ---", capMiddle(mask(prompt), PROMPT_BYTES), "--- Output ---", output].join("\n");
  }
}

function namesIn(dir: string): string[] {
  return existsSync(dir) ? readdirSync(dir).sort() : [];
}

function makeRoom(dir: string): void {
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  for (const name of namesIn(dir).slice(0, 1 - MAX_TRANSCRIPTS)) rmSync(join(dir, name), { force: true });
}
