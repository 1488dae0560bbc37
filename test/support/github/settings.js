/** The repository's switches. A test passes some at the start, or changes `github.settings` at any time. */
export function defaultSettings() {
  return {
    /** Whether the events of an issue leave out who attached a sub-issue. The timeline always tells. */
    linksOnlyInTimeline: false,
    private: false,
    /** A private repository on the free plan answers rule look-ups with 403. */
    rulesNeedUpgrade: false,
    actionsMayOpenPulls: true,
    drafts: true,
    mergeMethods: ["squash", "merge", "rebase"],
    deleteBranchOnMerge: false,
    closingKeywords: true,
    /** Whether Actions runs caused by the job's token wait for `approveRuns`. */
    holdJobTokenRuns: true,
    /** By path, the workflow files that are not `active`, but `disabled_inactivity` or `disabled_manually`. */
    workflowStates: {},

    /** Whether refs outside refs/heads and refs/tags may be pushed. */
    customRefs: true,
    /** Shell patterns of the branches that refuse pushes, such as `ralph/*`. */
    refusedBranches: [],
    /** What a branch takes no commit with or without: `{secret, maxFileBytes, restrictedPaths, messagePattern, signatures}`. With `onAllRefs`, no ref does. */
    pushRules: {},
    /** The next pushes to a branch are rejected with these reasons, one each, such as `failure`. */
    pushFaults: [],

    /** The default branch's classic protection: `{checks: string[], strict, approvals, resolvedThreads, signatures, mergeQueue}`. */
    protection: undefined,
    /** The default branch's ruleset: the same keys, `mergeMethods`, and `unmet`: further rules, as the API gives them. */
    ruleset: undefined,
    /** Whether the key of a signed commit is on its committer's account. */
    signingKeyKnown: true,
    /** The next merges are answered 405 with these messages, one each, such as `Merge already in progress`. */
    mergeRefusals: [],

    /** How many reads of a pull request say `mergeable: null` after its head or base has moved. */
    unknownMergeableReads: 0,
    /** How many reads of a pull request still give the old head after a push. */
    staleHeadReads: 0,

    appTokenLifeMs: 3_600_000,
    /** Added to GitHub's clock. Make it negative for a while to create things in the past. */
    clockOffsetMs: 0,
  };
}
