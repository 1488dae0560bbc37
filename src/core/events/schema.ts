import * as z from "zod/mini";
import { Cleared } from "./merge.js";
import { Abandoned, Began, Gated, HostsRefused, Limited, Refused, Worked } from "./phases.js";
import { BaseTried, CiFailed, Dequeued, Enqueued, Moved, Opened, Posted, Readied, Reran } from "./pull-request.js";
import { Examined, Reviewed, Unanswered } from "./review.js";
import { Ended, Heard, Parked, Started, Unread } from "./run.js";
import { Proposed, Split, StoriesDone, StoriesOpened, StoriesSeen } from "./split.js";

/** Every type of event. A new one is declared beside its subject, and listed here. */
export const EventPayload = z.discriminatedUnion("type", [
  Started,
  ...[Heard, Unread, Parked, Ended],
  ...[Began, Limited, Abandoned, Worked, Refused, Gated, HostsRefused],
  ...[Examined, Reviewed, Unanswered],
  ...[Moved, BaseTried, Opened, Readied, Posted, Reran, CiFailed, Enqueued, Dequeued, Cleared],
  ...[Proposed, Split, StoriesOpened, StoriesSeen, StoriesDone],
]);
export type EventPayload = z.infer<typeof EventPayload>;
