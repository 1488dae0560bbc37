const inputs = (odds, given) => ({ odds, steady: true, act: (setup) => Object.assign(setup.inputs, given) });
const rules = (odds, given) => ({ odds, steady: true, act: (setup) => Object.assign(setup.rules, given) });
const github = (odds, given) => ({ odds, steady: true, act: (setup) => Object.assign(setup.github, given) });
const ci = (odds, given) => ({ odds, steady: true, act: (setup) => Object.assign(setup.ci, given) });
const work = (odds, kinds) => ({ odds, steady: true, act: (setup) => (setup.kinds = kinds) });
const large = (odds, kind, split) => ({
  odds,
  steady: true,
  act: (setup) => ((setup.kinds = [kind]), (setup.inputs.split = split)),
});
const baseCi = (odds, mode, deploys) => ({
  odds,
  steady: true,
  act({ inputs, baseCi }) {
    inputs["on-broken-base"] = mode;
    Object.assign(baseCi, { deploys }).turnOn();
  },
});
const onset = (odds, step) => ({
  odds,
  steady: true,
  when: (setup) => setup.inputs.split,
  act: (setup) => (setup.onset = step),
});

/** How a repository differs from the plainest. They count as faults, so that shrinking takes away the idle ones. */
export const SETUPS = {
  work: {
    "setup.two-issues": work(0.12, ["issue", "issue"]),
    /** Two changes that pass alone and fail together, and reach the merge at the same moment. */
    "setup.neck-and-neck": work(0.03, ["issue", "rival"]),
    "setup.depends-in-words": work(0.02, ["issue", "dependentInWords"]),
    "setup.depends-by-link": work(0.02, ["issue", "dependentByLink"]),
    "setup.story": work(0.08, ["story"]),
    "setup.persons-pull": work(0.05, ["pull"]),
    "setup.large-issue": large(0.04, "large", "ask"),
    "setup.large-issue-on-auto": large(0.04, "large", "auto"),
    "setup.sub-issues": large(0.03, "withSubIssues", "off"),
  },
  /** A split issue takes so many steps that the faults would otherwise be spent before its later ones. */
  onset: {
    "setup.faults-begin-at-the-split": onset(0.3, "open-stories"),
    "setup.faults-begin-at-the-whole": onset(0.3, "take-base"),
  },
  stories: { "setup.three-stories": github(0.3, { hasThreeStories: true }) },
  total: { "setup.max-total-cost": { ...inputs(0.3, { "max-total-cost": "5" }), when: (setup) => setup.inputs.split } },
  workers: { "setup.two-workers": inputs(0.3, { worker: ["claude:sonnet", "claude:haiku"] }) },
  reviewers: {
    "setup.two-reviewers": inputs(0.15, { reviewer: ["claude:opus", "claude:sonnet"] }),
    "setup.two-approvals": inputs(0.1, { reviewer: ["claude:opus", "claude:sonnet"], approvals: "2" }),
  },
  gates: {
    "setup.no-gates": inputs(0.04, { gates: [] }),
    "setup.two-gates": inputs(0.15, { gates: ["lint", "test"], setup: "install" }),
  },
  limits: {
    "setup.few-iterations": inputs(0.2, { "max-iterations": "2" }),
    "setup.max-cost": inputs(0.1, { "max-cost": "3" }),
    "setup.short-jobs": inputs(0.1, { "job-time": "2m30s" }),
    "setup.few-calls": inputs(0.04, { "max-calls-per-hour": "2" }),
  },
  merging: {
    "setup.no-merge": inputs(0.03, { merge: "none" }),
    "setup.ci-optional": inputs(0.1, { "require-ci": "false" }),
    "setup.no-ci-wait": inputs(0.15, { "ci-wait": "0s" }),
  },
  comments: { "setup.hold-on-comments": inputs(0.2, { "hold-on-comments": "true" }) },
  bots: { "setup.review-bots": inputs(0.5, { "review-bots": "rabbit" }) },
  events: { "setup.no-events-workflow": github(0.3, { hearsReviews: false }) },
  reporter: {
    "setup.reporter-has-commented": { odds: 0.2, steady: true, act: (setup) => (setup.github.hasFollowUps = true) },
  },
  token: {
    "setup.personal-token": github(0.3, { token: "personal" }),
    "setup.job-token": github(0.1, { token: "job" }),
  },
  drafts: {
    "setup.ci-skips-drafts": ci(0.04, { skipsDrafts: true }),
    "setup.ci-waits-for-ready": ci(0.06, { skipsDrafts: true, runsOnReady: true }),
  },
  base: {
    "setup.ci-on-the-base": baseCi(0.06, "report"),
    "setup.reverts": baseCi(0.2, "revert"),
    "setup.deploys-from-the-base": baseCi(0.03, "revert", true),
  },
  queueing: { "setup.merge-queue": rules(0.3, { mergeQueue: true }) },
  /** The faults would otherwise be spent before the first merge. */
  afterMerge: {
    "setup.faults-begin-at-the-merge": {
      ...onset(0.6, "merge"),
      when: ({ baseCi, onset, rules }) => baseCi.isOn && !onset && !rules.mergeQueue,
    },
  },
  key: { "setup.signing-key": github(0.3, { hasSigningKey: true }) },
  history: { "setup.leak": { odds: 0.2, steady: true, act: (setup) => (setup.leak = true) } },
  branches: {
    "setup.branch-named-ralph": {
      odds: 0.01,
      steady: true,
      act: ({ github }) => github.branches.set("ralph", github.base),
    },
  },
  rules: {
    "setup.up-to-date": rules(0.25, { upToDate: true }),
    "setup.approval": rules(0.06, { approvals: 1 }),
    "setup.deployment": rules(0.03, { deployment: true }),
    "setup.signatures": rules(0.03, { signatures: true }),
    "setup.required-check": rules(0.1, { requiredChecks: ["test"] }),
  },
};
