import {
  Tail
} from "./adapters-process-tail.js";
import {
  capMiddle,
  capTail
} from "./content-text-cap.js";
import {
  messageOf
} from "./core-errors.js";

// src/adapters/transcripts.ts
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
var MAX_TRANSCRIPTS = 100;
var PROMPT_BYTES = 128e3;
var [HEAD_CHARS, TAIL_CHARS] = [64e3, 256e3];
var SAVE_MS = 2e3;
function withTranscripts(ports, dir) {
  const { agents, observer, mask } = ports;
  let runStartedAt = 0;
  const call = async (given) => {
    const transcript = new Transcript(given);
    const file = join(dir, `${Date.now()}-${runStartedAt}.txt`);
    let failure;
    const save = (ending) => {
      try {
        if (transcript.hasNews || ending) writeFileSync(file, transcript.text(mask, ending), { mode: 384 });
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
  const event = (happened, run) => {
    runStartedAt = run.startedAt;
    observer.event(happened, run);
  };
  return { ...ports, agents: { ...agents, call }, observer: { ...observer, event } };
}
function* readTranscripts(dir, runStartedAt) {
  for (const name of namesIn(dir))
    if (name.endsWith(`-${runStartedAt}.txt`)) yield readFileSync(join(dir, name), "utf8");
}
var Transcript = class {
  constructor(call) {
    this.call = call;
  }
  call;
  hasNews = true;
  head = "";
  tail = new Tail(TAIL_CHARS);
  tailChars = 0;
  add(line) {
    this.hasNews = true;
    if (this.tailChars === 0 && this.head.length + line.length < HEAD_CHARS) this.head += `${line}
`;
    else {
      this.tail.addLine(line);
      this.tailChars += line.length + 1;
    }
  }
  /** Each part is masked before it is cut, since half a secret cannot be recognised. */
  text(mask, ending = "still going, or killed") {
    this.hasNews = false;
    const { iteration, role, spec, prompt } = this.call;
    const kept = this.tail.toString();
    const output = kept.length < this.tailChars ? `${mask(this.head)}[\u2026 the middle is left out \u2026]
${capTail(mask(kept), TAIL_CHARS - 8e3)}` : mask(this.head + kept);
    const title = `=== Iteration ${iteration}: ${role} (${spec.id}), ${ending} ===`;
    return [title, "--- Prompt ---", capMiddle(mask(prompt), PROMPT_BYTES), "--- Output ---", output].join("\n");
  }
};
function namesIn(dir) {
  return existsSync(dir) ? readdirSync(dir).sort() : [];
}
function makeRoom(dir) {
  mkdirSync(dir, { recursive: true, mode: 448 });
  for (const name of namesIn(dir).slice(0, 1 - MAX_TRANSCRIPTS)) rmSync(join(dir, name), { force: true });
}

export {
  withTranscripts,
  readTranscripts
};
