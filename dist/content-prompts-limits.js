// src/content/prompts/limits.ts
var QUOTED = {
  criteria: 16e3,
  instructions: 16e3,
  comments: 8e3,
  claims: 16e3,
  teamRules: 16e3,
  repositoryRules: 16e3,
  subjects: 1500,
  gates: 4e3,
  /** The newest feedback and the findings that are still open, together. */
  feedback: 8e3,
  notes: 8e3,
  summary: 4e3,
  files: 4e3,
  diff: 48e3,
  sinceLastReview: 16e3,
  examination: 8e3
};

export {
  QUOTED
};
