import { latestOpinions, visibleThreads } from "./reviews.js";

const PASSING = ["success", "neutral", "skipped"];
const QUEUE_ONLY = "Changes must be made through the merge queue";

/** The tree that merging gives, or undefined on a conflict. */
export async function mergedTree(world, { pull }) {
  const pair = [world.tip(pull.base), pull.headSha];
  const key = pair.join(" ");
  if (!world.merges.has(key)) world.merges.set(key, await world.git.mergeTree(...pair));
  return world.merges.get(key);
}

/** What one read of the pull request says about merging it. */
export async function readMergeability(world, issue) {
  const { pull } = issue;
  if (issue.state !== "open" || pull.unknownReads-- > 0) return { mergeable: null, state: "unknown" };
  if (!(await mergedTree(world, issue))) return { mergeable: false, state: "dirty" };
  const rules = rulesFor(world, pull.base);
  const state = (name) => ({ mergeable: true, state: name });
  if (pull.draft) return state("draft");
  if (rules.some(({ strict }) => strict) && (await isBehind(world, pull))) return state("behind");
  if ((await unmetRules(world, issue)).length > 0) return state("blocked");
  return state(results(world, pull.headSha).every((result) => result.state === "passed") ? "clean" : "unstable");
}

/** What keeps it out of a merge queue too. */
export async function unmetRules(world, issue) {
  const each = rulesFor(world, issue.pull.base).map((rule) => unmet(world, issue, rule, false));
  return (await Promise.all(each)).flat();
}

export function hasQueue(world, branch) {
  return rulesFor(world, branch).some(({ mergeQueue }) => mergeQueue);
}

/** Each commit of the pull request, with GitHub's verdict on its signature. */
export async function signaturesOf(world, { pull }) {
  const state = world.settings.signingKeyKnown ? "VALID" : "UNKNOWN_KEY";
  const commits = await world.git.commits(world.tip(pull.base), pull.headSha);
  return commits.map(({ oid, signed }) => ({
    oid,
    signature: signed ? { __typename: "SshSignature", state, isValid: state === "VALID" } : null,
  }));
}

/** Why the branch's protection or ruleset forbids this merge, in GitHub's words. */
export async function ruleViolation(world, issue, method) {
  if (issue.pull.base !== world.defaultBranch) return undefined;
  const { protection, ruleset } = world.settings;
  const behind = await isBehind(world, issue.pull);
  const [classic] = protection ? await unmet(world, issue, protection, behind) : [];
  if (classic || protection?.mergeQueue) return classic ?? QUEUE_ONLY;
  if (!ruleset) return undefined;
  const reasons = await unmet(world, issue, ruleset, behind);
  if (ruleset.mergeQueue) reasons.push(QUEUE_ONLY);
  if (ruleset.mergeMethods?.includes(method) === false) reasons.push(methodRefusal(method));
  return reasons.length > 0 ? ["Repository rule violations found", ...reasons, ""].join("\n\n") : undefined;
}

export function methodRefusal(method) {
  const name = { squash: "Squash merges", merge: "Merge commits", rebase: "Rebase merges" }[method];
  return `${name} are not allowed on this repository.`;
}

/** Null unless the base requires approvals or a writer asks for changes. */
export function reviewDecision(world, issue) {
  const states = latestOpinions(world, issue, { writersOnly: true }).map(({ state }) => state);
  const required = Math.max(0, ...rulesFor(world, issue.pull.base).map(({ approvals = 0 }) => approvals));
  if (states.includes("CHANGES_REQUESTED")) return "CHANGES_REQUESTED";
  if (required === 0) return null;
  return states.length >= required ? "APPROVED" : "REVIEW_REQUIRED";
}

function rulesFor(world, branch) {
  return branch === world.defaultBranch ? [world.settings.protection, world.settings.ruleset].filter(Boolean) : [];
}

async function isBehind(world, pull) {
  return !(await world.git.contains(pull.headSha, world.tip(pull.base)));
}

async function unmet(world, issue, rule, behind) {
  const { checks = [], strict, approvals = 0, resolvedThreads, signatures } = rule;
  const reasons = (rule.unmet ?? []).map(({ type }) => `The rule ${type} is not satisfied.`);
  if (signatures && (await signaturesOf(world, issue)).some(({ signature }) => !signature?.isValid)) {
    reasons.push("Commits must have verified signatures.");
  }
  const states = latestOpinions(world, issue, { writersOnly: true }).map(({ state }) => state);
  if (approvals > 0 && states.includes("CHANGES_REQUESTED")) {
    reasons.push("1 review requesting changes by reviewers with write access.");
  } else if (states.length < approvals) {
    const count = approvals === 1 ? "1 approving review is" : `${approvals} approving reviews are`;
    reasons.push(`At least ${count} required by reviewers with write access.`);
  }
  const stateOf = (name) => (strict && behind ? "expected" : requiredState(world, issue.pull.headSha, name));
  const open = checks.filter((name) => stateOf(name) !== "passed");
  if (open.length === 1) reasons.push(`Required status check "${open[0]}" is ${stateOf(open[0])}.`);
  if (open.length > 1) reasons.push(`${open.length} of ${checks.length} required status checks are expected.`);
  if (resolvedThreads && visibleThreads(issue).some((thread) => !thread.resolvedBy)) {
    reasons.push("A conversation must be resolved before this pull request can be merged.");
  }
  return reasons;
}

// A check and a status that share a required name must both pass.
function requiredState(world, sha, name) {
  const named = results(world, sha).filter((result) => result.name === name);
  if (named.length === 0) return "expected";
  return named.find(({ state }) => state !== "passed")?.state ?? "passed";
}

function results(world, sha) {
  const latest = new Map();
  const judge = (pending, passed) => (pending ? "in progress" : passed ? "passed" : "failing");
  for (const { name, status, conclusion, run } of world.checks.filter((check) => check.sha === sha)) {
    if (run?.event === "workflow_dispatch") continue;
    latest.set(`check ${name}`, { name, state: judge(status !== "completed", PASSING.includes(conclusion)) });
  }
  for (const { context, state } of world.statuses.filter((status) => status.sha === sha)) {
    latest.set(`status ${context}`, { name: context, state: judge(state === "pending", state === "success") });
  }
  return [...latest.values()];
}
