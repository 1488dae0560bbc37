/** What Ralph says for `/ralph ask` and `/ralph review`. */
import type { GateFailure, Review } from "../../core/events.js";
import type { Call } from "../../core/run.js";
import { join } from "../prompts/layout.js";
import { capMiddle } from "../text/cap.js";
import { logExcerpt } from "../text/logs.js";
import { fence, inlineCode } from "../text/markdown.js";
import { defuse } from "../text/outgoing.js";
import { costText } from "./figures.js";
import { leftOutText } from "./status.js";

const ANSWER_BYTES = 20_000;
const OUTPUT_BYTES = 4_000;

export function questionAnswer(
  reply: string,
  { call, commit, leftOut }: { call: Call; commit: string; leftOut: string[] },
): string {
  return join(
    defuse(capMiddle(reply, ANSWER_BYTES)),
    leftOutText(leftOut),
    `<sub>Answered by ${inlineCode(call.agent)}, reading ${commit} · cost ${costText([call])}</sub>`,
  );
}

/** The line under a second opinion's verdict. */
export function opinionLead({ call, gates, leftOut }: { call?: Call; gates: string[]; leftOut: string[] }): string {
  if (!call) return "A second opinion. A gate fails, so no reviewer was called.";
  const checked = gates.length > 0 ? "the gates pass" : "no gates are set";
  return join(
    `A second opinion by ${inlineCode(call.agent)} · ${checked} · cost ${costText([call])}`,
    leftOutText(leftOut),
  );
}

export function gateVerdict(
  { command, output, setup }: GateFailure,
  { failsOnBase }: { failsOnBase: boolean },
): Review {
  const what = `${setup ? "`setup`" : inlineCode(command)} fails${failsOnBase ? ", and fails on the base too, without this change" : ""}:`;
  return {
    verdict: "REVISE",
    summary: join(what, fence(logExcerpt(output, OUTPUT_BYTES))),
    findings: [],
    criteria: [],
  };
}
