import * as z from "zod/mini";

/** It goes on git's command line, so it must be nothing else. */
export const gitId = z.string().check(z.regex(/^[0-9a-f]{40}$/));
export const time = z.string().check(z.refine((text) => !Number.isNaN(Date.parse(text))));
export const strings = z.array(z.string());

/** Where a run's work stands. It is journalled, so another machine can rebuild the work tree from it. */
export const Head = z.object({
  /** The newest commit that may be pushed. */
  commit: gitId,
  /**
   * What the work tree holds, and the identity by which progress is judged. It differs from the commit's tree while
   * something cannot be pushed: workflow edits, conflict markers, a secret.
   */
  tree: gitId,
  /** The commit that the change is measured from: the newest commit of the base that `commit` contains. */
  base: gitId,
  /** Whether `commit` has the same files as `base`. */
  empty: z.boolean(),
  /** The worker's edits to workflow files, as a patch on `commit`. */
  withheld: z.optional(z.string()),
  /** A merge that conflicted. The worker's next clean snapshot completes it, and `base` then becomes this one. */
  merging: z.optional(z.object({ commit: gitId, base: gitId, paths: strings })),
});
export type Head = z.infer<typeof Head>;

/** What a call used. A figure that the agent did not report is absent, never zero. Input tokens include cached ones. */
export const Usage = z.partial(
  z.object({ inputTokens: z.number(), cachedTokens: z.number(), outputTokens: z.number(), costUsd: z.number() }),
);
export type Usage = z.infer<typeof Usage>;

/** The fields of an event that tells of an agent's call. */
export const Call = z.object({ iteration: z.number(), agent: z.string(), ms: z.number(), usage: Usage });
export type Call = z.infer<typeof Call>;

/** The fields of an event that carries new work. `unpushed` is set when the branch was not moved to it. */
export const NewHead = z.object({ head: Head, unpushed: z.optional(z.boolean()) });

/** One part of an issue that is split. It has its `number` once it is a sub-issue. */
export const Story = z.object({
  id: z.string(),
  title: z.string(),
  description: z.string(),
  criteria: strings,
  /** The ids of earlier stories. */
  dependsOn: strings,
  number: z.optional(z.number()),
  /** A writer made the sub-issue, and `description` is its whole text, criteria and all. */
  byWriter: z.optional(z.boolean()),
});
export type Story = z.infer<typeof Story>;
export const stories = z.array(Story);
