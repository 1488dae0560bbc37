/** What becomes of work whose content GitHub refuses, and of the iterations that were waiting for the gates before it. */
import type { EventPayload, Refused } from "../../core/events.js";
import type { Head } from "../../core/head.js";
import { failureOf, isContentFault } from "../../core/push-failure.js";
import type { WithHead } from "../../core/pushing.js";
import { needsPush } from "../../core/run.js";
import { afreshMessage } from "../../content/reports/commits.js";
import { capMiddle } from "../../content/text/cap.js";
import { keyLikeWords, maskWords } from "../../content/text/key-like.js";
import { warn } from "../mask.js";
import { forget } from "../observe.js";
import type { RunContext } from "../run-context.js";
import { onTopOf } from "./commits.js";

export interface RefusedPush {
  payload: WithHead;
  then: EventPayload[];
  /** Where the branch is. */
  tip: string | undefined;
  /** GitHub's. */
  words: string;
}

type Hide = (text: string) => string;

const MESSAGE_BYTES = 4_000;
const DIFF_BYTES = 2_000_000;
const KEPT = "Work whose commit message was refused";
const LEFT_OUT = "The worker's words are left out, since they may quote the secret that GitHub refused.";

/**
 * GitHub does not say which of several commits it refuses. So each one's files are offered as a single commit, newest
 * first, in a push that also drops the kept work. False if GitHub takes none.
 */
export async function pushWhatIsAccepted(context: RunContext, refusal: RefusedPush): Promise<boolean> {
  const { run, journal, seen } = context;
  const { payload, then, tip } = refusal;
  const earlier = await keptBefore(context, refusal);
  if (!run.branch || earlier.length === 0) return false;
  const hide = await hiderFor(context, refusal);
  for (const head of [payload.head, ...earlier]) {
    // Files from before a person's push would undo it.
    if (head.merging || (head !== payload.head && tip && !(await context.ports.workspace.contains(head.commit, tip))))
      continue;
    const single = await asOneCommit(context, head, { tip, hide });
    const payloads =
      head === payload.head ? [{ ...payload, head: single }] : await withoutRefused(context, refusal, single.commit);
    if (!needsPush(run, single)) continue;
    const branch = { name: run.branch.name, commit: single.commit, expected: tip };
    const pushed = await journal.purge(hide, [...payloads, ...then], { branch });
    forget(seen, "people");
    if (pushed.status !== "refused" || !isContentFault(failureOf(pushed.message))) return pushed.status === "recorded";
  }
  return false;
}

/**
 * What to record in place of a refused head: the same files in the work tree, on the commit `accepted` or else on the
 * branch's tip. The next snapshot then has no refused commit among its ancestors.
 */
export async function withoutRefused(
  context: RunContext,
  refusal: RefusedPush,
  accepted?: string,
): Promise<[WithHead, Refused]> {
  const { payload, words } = refusal;
  // A job that resumes a run has to rebuild a tree that was never pushed before it can be compared.
  if (payload.head.withheld) await context.checkout.show(payload.head);
  const head = await onAcceptedCommit(context, refusal, accepted);
  const hide = await hiderFor(context, refusal);
  const message = capMiddle(hide(context.ports.mask(words)), MESSAGE_BYTES);
  const refused: Refused = { type: "refused", refusal: { why: "server", paths: [], message } };
  if (payload.type !== "worked" || failureOf(words) !== "secret") return [{ ...payload, head }, refused];
  const problem = payload.problem && hide(payload.problem);
  return [{ ...payload, head, summary: LEFT_OUT, problem, notes: undefined, message: undefined }, refused];
}

/** A rule may reach only branches, and so not the work that was kept on the journal's ref. */
export async function purgeKeptWork(context: RunContext, refusal: RefusedPush): Promise<void> {
  const { run, journal, ports } = context;
  const { merging } = run.head;
  const mergesOwnWork = merging !== undefined && merging.commit !== merging.base;
  if (!needsPush(run, run.head) && !mergesOwnWork) return;
  // Nothing is wrong with the files, so the next job may have them too.
  const files = failureOf(refusal.words) === "message" && (await ports.workspace.squash(refusal.payload.head, KEPT));
  const purged = await journal.purge(await hiderFor(context, refusal), [], files ? { keep: files.commit } : {});
  if (purged.status === "refused") {
    warn(ports, `The refused content is still in the history of the journal's ref: ${purged.message}`);
  }
}

/** Masks what may be the secret in `head`'s uncommitted edits, if a secret is why GitHub refused them. */
export async function secretHider(context: RunContext, head: Head, words = ""): Promise<Hide> {
  const suspects = failureOf(words) === "secret" ? await possibleSecrets(context, head.commit, head.tree) : [];
  return (text) => maskWords(text, suspects);
}

export async function possibleSecrets({ ports }: RunContext, from: string, to: string): Promise<string[]> {
  return keyLikeWords((await ports.workspace.diff(from, to, { maxBytes: DIFF_BYTES })).text);
}

/** The secret may be in any of the push's commits, and gone from its last. */
async function hiderFor(context: RunContext, refusal: RefusedPush): Promise<Hide> {
  const { payload, tip, words } = refusal;
  const suspects: string[] = [];
  for (const { base, commit } of failureOf(words) === "secret"
    ? [payload.head, ...(await keptBefore(context, refusal))]
    : [])
    suspects.push(...(await possibleSecrets(context, tip ?? base, commit)));
  return (text) => maskWords(text, suspects);
}

/** The earlier iterations that the push brought too, newest first. */
async function keptBefore({ run, ports, pullRequests }: RunContext, { payload, tip }: RefusedPush): Promise<Head[]> {
  const { workspace } = ports;
  const heads = new Map(run.iterations.toReversed().map(({ head }) => [head.commit, head]));
  heads.delete(payload.head.commit);
  const kept: Head[] = [];
  for (const head of heads.values()) {
    if (!(await pullRequests.holds(head.commit)) || !(await workspace.contains(payload.head.commit, head.commit)))
      continue;
    if (head.commit === head.base || (tip && (await workspace.contains(tip, head.commit)))) break;
    kept.push(head);
  }
  return kept;
}

async function asOneCommit(
  context: RunContext,
  head: Head,
  { tip, hide }: { tip?: string; hide: Hide },
): Promise<Head> {
  const { workspace } = context.ports;
  const [own = ""] = await workspace.messages(head.commit, { count: 1 });
  return onTopOf(context, await workspace.squash(head, hide(own)), tip, hide(own));
}

async function onAcceptedCommit(context: RunContext, { payload, tip }: RefusedPush, commit?: string): Promise<Head> {
  const { run, ports, commitStyle } = context;
  const { tree, base } = payload.head;
  // A run that started afresh has no pull request, and its branch still holds the work of the run before.
  const isOld = !commit && tip !== undefined && !run.pull && !(payload.type === "moved" && payload.why === "person");
  const accepted = isOld
    ? await ports.workspace.startOver(
        tip,
        base,
        afreshMessage(run.branch?.name ?? "", run.branch?.base ?? "", commitStyle),
      )
    : await ports.workspace.headAt(commit ?? tip ?? base, base);
  const paths = run.head.merging?.commit === base ? run.head.merging.paths : [];
  const merging = accepted.base === base ? undefined : { commit: base, base, paths };
  return { ...accepted, tree, withheld: run.head.withheld, merging };
}
