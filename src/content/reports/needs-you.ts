import type { Reason } from "../../core/events.js";
import type { Run } from "../../core/run.js";
import { capHead } from "../text/cap.js";
import { reasonText } from "./status.js";

const DETAIL_BYTES = 600;

/** It is read in a notification, so it is short. The status comment has the rest. */
export function needsYouText({ startedBy = "" }: Run, reason: Reason): string {
  const mention = /^[\w-]{1,100}$/.test(startedBy) ? `@${startedBy} ` : "";
  const detail = reason.detail && capHead(reason.detail, DETAIL_BYTES);
  return `${mention}Ralph needs you. ${reasonText({ ...reason, detail })}`;
}
