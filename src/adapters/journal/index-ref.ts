/** The ref that lists finished journals. It only saves fetching them, so a line that cannot be read is passed over. */
import * as z from "zod/mini";
import { gitId, strings } from "../../core/events/fields.js";
import { Merge } from "../../core/events/merge.js";
import type { Index, Summary } from "../../job/ports.js";
import type { JournalRefs } from "./refs.js";

const KEY = "index";
/** Raise it when a field changes its meaning, or when a run that counted as finished no longer does. */
const FORMAT = 1;

const Line = z.object({
  v: z.literal(FORMAT),
  key: z.string(),
  commit: gitId,
  place: z.optional(z.number()),
  pull: z.optional(z.number()),
  earlierPulls: z.array(z.number()),
  outcome: z.optional(z.string()),
  mayHaveLabel: z.optional(z.boolean()),
  labelledAt: z.number(),
  heard: strings,
  since: z.optional(z.string()),
  takesRequests: z.boolean(),
  watched: z.optional(z.object({ merge: Merge, base: z.string(), at: z.number() })),
});

export async function readIndex(refs: JournalRefs): Promise<Index> {
  const { commit: expected, journal = "" } = await refs.fetch(KEY);
  return {
    summaries: journal.split("\n").flatMap((line) => summaryIn(line) ?? []),
    async save(summaries) {
      const lines = summaries.map((summary) => `${JSON.stringify({ v: FORMAT, ...summary })}\n`);
      const commit = await refs.commit({ journal: lines.join("") }, expected ? [expected] : []);
      await refs.push([{ ref: `${refs.prefix}/${KEY}`, commit, expected }]);
    },
  };
}

function summaryIn(line: string): Summary | undefined {
  try {
    return Line.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}
