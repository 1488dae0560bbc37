import { Refusal } from "../refusal.js";
import { permits } from "./accounts.js";
import { record, setState } from "./issues.js";
import { mergedTree, methodRefusal, ruleViolation } from "./merge-rules.js";
import { deleteRef, noticeRefs } from "./refs.js";

export const CLOSING_KEYWORD = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+(?:([\w.-]+\/[\w.-]+))?#(\d+)/gi;

export async function mergePull(world, actor, issue, { sha, merge_method: method = "merge", ...wording }) {
  await checkMayMerge(world, issue, { sha, method });
  return merge(world, actor, issue, { method, ...wording });
}

/** Once the rules have been seen to. */
export async function merge(world, actor, issue, { method, ...wording }) {
  const { pull } = issue;
  const baseTip = world.tip(pull.base);
  const mergeSha = await commitMerge(world, issue, { baseTip, method, ...wording });
  await world.git.setRef(`refs/heads/${pull.base}`, mergeSha);
  Object.assign(pull, { mergeSha, mergeMethod: method, mergedAt: world.timestamp(), mergedBy: actor.login });
  record(world, actor, issue, "merged");
  const event = setState(world, actor, issue, "closed");
  await noticeRefs(world, actor);
  closeMentioned(world, actor, issue, (await world.git.messages(baseTip, mergeSha)).join("\n"));
  if (world.settings.deleteBranchOnMerge && pull.headOwner === world.owner) {
    await deleteRef(world, actor, `refs/heads/${pull.head}`);
  }
  return event;
}

async function checkMayMerge(world, issue, { sha, method }) {
  const { pull } = issue;
  const refuse = (message) => new Refusal(405, message);
  if (world.settings.mergeRefusals.length > 0) throw refuse(world.settings.mergeRefusals.shift());
  if (issue.state !== "open") throw refuse("Pull Request is not mergeable");
  if (pull.draft) throw refuse("Pull Request is still a draft");
  if (sha && sha !== pull.headSha) throw new Refusal(409, "Head branch was modified. Review and try the merge again.");
  if (pull.staleReads > 0) throw new Refusal(409, "Head branch is out of date. Review and try the merge again.");
  if (!world.settings.mergeMethods.includes(method)) throw refuse(methodRefusal(method));
  if (!(await mergedTree(world, issue))) throw refuse("Pull Request is not mergeable");
  const violation = await ruleViolation(world, issue, method);
  if (violation) throw refuse(violation);
}

async function commitMerge(world, issue, { baseTip, method, commit_title, commit_message }) {
  const { pull, number, title } = issue;
  if (method === "rebase") {
    const tip = await world.git.rebase(pull.headSha, baseTip);
    if (!tip) throw new Refusal(405, "This branch can't be rebased");
    return tip;
  }
  const squash = method === "squash";
  const subject = squash
    ? `${title} (#${number})`
    : `Merge pull request #${number} from ${pull.headOwner}/${pull.head}`;
  const body = squash ? (await world.git.messages(baseTip, pull.headSha)).map((text) => `* ${text}`).join("\n") : title;
  return world.git.commitTree({
    tree: await mergedTree(world, issue),
    parents: squash ? [baseTip] : [baseTip, pull.headSha],
    message: `${commit_title ?? subject}\n\n${commit_message ?? body}\n`,
    login: issue.author,
  });
}

function closeMentioned(world, actor, issue, commitMessages) {
  if (!world.settings.closingKeywords || issue.pull.base !== world.defaultBranch) return;
  if (actor.kind !== "person" && !permits(world, actor, "issues", "write")) return;
  for (const [, repository = world.fullName, number] of `${issue.body}\n${commitMessages}`.matchAll(CLOSING_KEYWORD)) {
    const mentioned = world.issues[number - 1];
    if (mentioned && repository === world.fullName) setState(world, actor, mentioned, "closed");
  }
}
