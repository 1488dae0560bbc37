/**
 * The journal's events. Stored journals must open in every later release, so a field is never removed or given a new
 * meaning, and a new one is optional. What an earlier release would refuse or misread needs a new format.
 */
import type { EventPayload } from "./events/schema.js";
import { VERDICT_FORMATS } from "./events/verdicts.js";
import { traitsOf } from "./subjects.js";

// Types only, so that zod is loaded by nothing but the reader of a stored journal.
export type { Call as AgentCalled, Story } from "./events/fields.js";
export type * from "./events/merge.js";
export type * from "./events/phases.js";
export type * from "./events/pull-request.js";
export type * from "./events/review.js";
export type * from "./events/run.js";
export type * from "./events/split.js";
export type { EventPayload };

/** The newest format. Each is a superset of the one before. */
export const JOURNAL_VERSION = 2;

export type Event = { v: number; at: string } & EventPayload;

const ADDED_IN_FORMAT_2: ((payload: EventPayload) => boolean)[] = [
  (payload) => payload.type === "reviewed" && payload.review.criteria.some(({ waived }) => waived),
  (payload) => payload.type === "moved" && payload.why === "base",
  ({ type }) => ["refused", "hosts-refused", "enqueued", "dequeued", "unread", "cleared"].includes(type),
  (payload) => payload.type === "worked" && payload.squashed === true,
  (payload) => payload.type === "ci-failed" && payload.beforeWork === true,
  ({ type }) => type === "proposed" || type === "split" || type.startsWith("stories-"),
  (payload) => payload.type === "started" && (traitsOf(payload).parent ?? payload.broke) !== undefined,
  (payload) =>
    Object.entries(payload).some(([name, value]) => ["stories", "plan", "badPlan", "parent"].includes(name) && value),
];

/** An event bears the oldest format that can hold it, so a run that needs nothing new opens in earlier releases too. */
export function stamp(payload: EventPayload, at: number): Event {
  const ofVerdict = payload.type === "reviewed" ? VERDICT_FORMATS[payload.review.verdict] : 1;
  const v = Math.max(ADDED_IN_FORMAT_2.some((matches) => matches(payload)) ? 2 : 1, ofVerdict);
  return { v, at: new Date(at).toISOString(), ...payload };
}
