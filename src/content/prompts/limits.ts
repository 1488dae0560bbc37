/** The most that a prompt quotes of each part, in bytes. Their sum is the prompt's cap, whatever the iteration. */
export const QUOTED = {
  criteria: 16_000,
  instructions: 16_000,
  comments: 8_000,
  claims: 16_000,
  teamRules: 16_000,
  repositoryRules: 16_000,
  subjects: 1_500,
  gates: 4_000,
  /** The newest feedback and the findings that are still open, together. */
  feedback: 8_000,
  notes: 8_000,
  summary: 4_000,
  files: 4_000,
  diff: 48_000,
  sinceLastReview: 16_000,
  examination: 8_000,
} as const;
