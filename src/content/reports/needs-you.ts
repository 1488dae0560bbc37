import { whatBroke } from "../../core/broken-base-reasons.js";
import type { Reason } from "../../core/events.js";
import type { Run } from "../../core/run.js";
import { capHead } from "../text/cap.js";
import { cutFailedChecks } from "../text/failed-checks.js";
import { reasonText } from "./status.js";

const DETAIL_BYTES = 600;
const LOG_BYTES = 6_000;

/** It is read in a notification, so it is short. The status comment has the rest. */
export function needsYouText(run: Run, reason: Reason): string {
  const text = reason.detail ?? "";
  const detail = run.reportsOnly ? cutFailedChecks(text, LOG_BYTES) : capHead(text, DETAIL_BYTES);
  return `${mention(run)}Ralph needs you. ${reasonText({ ...reason, detail })}`;
}

export function revertingText(run: Run): string {
  const { log = "", link, again } = run.broke ?? {};
  const then = again ? "It was the second try, so Ralph then stops." : "It then tries the task again, once.";
  const next = `Ralph opens a pull request that reverts it, and merges that once CI is green. ${then} To keep the change, comment \`/ralph stop\`.`;
  const reason = { code: "reverting", why: whatBroke(run), detail: cutFailedChecks(log, LOG_BYTES), link, next };
  return `${mention(run)}${reasonText(reason)}`;
}

function mention({ startedBy = "" }: Run): string {
  return /^[\w-]{1,100}$/.test(startedBy) ? `@${startedBy} ` : "";
}
