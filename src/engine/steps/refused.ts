import type { Refused } from "../../core/events.js";
import type { Head } from "../../core/head.js";
import { failureOf } from "../../core/push-failure.js";
import type { WithHead } from "../../core/pushing.js";
import { needsPush } from "../../core/run.js";
import { afreshMessage } from "../../content/reports/commits.js";
import { capMiddle } from "../../content/text/cap.js";
import { keyLikeWords, maskWords } from "../../content/text/key-like.js";
import { warn } from "../mask.js";
import type { RunContext } from "../run-context.js";

const MESSAGE_BYTES = 4_000;
const DIFF_BYTES = 2_000_000;
const LEFT_OUT = "The worker's words are left out, since they may quote the secret that GitHub refused.";

/**
 * What to record in place of a head whose content GitHub refused: the same files in the work tree, on a commit that
 * GitHub has taken. The next snapshot then has no refused commit among its ancestors. `tip` is where the branch is.
 */
export async function withoutRefused(
  context: RunContext,
  payload: WithHead,
  { tip, words }: { tip: string | undefined; words: string },
): Promise<[WithHead, Refused]> {
  // A job that resumes a run has to rebuild a tree that was never pushed before it can be compared.
  if (payload.head.withheld) await context.checkout.show(payload.head);
  const head = await onAcceptedCommit(context, payload, tip);
  const hide = await secretHider(context, head, words);
  const message = capMiddle(hide(context.ports.mask(words)), MESSAGE_BYTES);
  const refused: Refused = { type: "refused", refusal: { why: "server", paths: [], message } };
  if (payload.type !== "worked" || failureOf(words) !== "secret") return [{ ...payload, head }, refused];
  const problem = payload.problem && hide(payload.problem);
  return [{ ...payload, head, summary: LEFT_OUT, problem, notes: undefined, message: undefined }, refused];
}

/** Masks what may be the secret in `head`'s uncommitted edits, if a secret is why GitHub refused them. */
export async function secretHider(context: RunContext, head: Head, words = ""): Promise<(text: string) => string> {
  const suspects = failureOf(words) === "secret" ? await possibleSecrets(context, head.commit, head.tree) : [];
  return (text) => maskWords(text, suspects);
}

export async function possibleSecrets({ ports }: RunContext, from: string, to: string): Promise<string[]> {
  return keyLikeWords((await ports.workspace.diff(from, to, { maxBytes: DIFF_BYTES })).text);
}

/** A rule may reach only branches, and so not the work that was kept on the journal's ref. `head` has the refused edits. */
export async function purgeKeptWork(context: RunContext, head: Head, words: string): Promise<void> {
  const { run, journal, ports } = context;
  const { merging } = run.head;
  const mergesOwnWork = merging !== undefined && merging.commit !== merging.base;
  if (!needsPush(run, run.head) && !mergesOwnWork) return;
  const purged = await journal.purge(await secretHider(context, head, words));
  if (purged.status === "refused") {
    warn(ports, `The refused content is still in the history of the journal's ref: ${purged.message}`);
  }
}

async function onAcceptedCommit(context: RunContext, payload: WithHead, tip: string | undefined): Promise<Head> {
  const { run, ports, commitStyle } = context;
  const { tree, base } = payload.head;
  // A run that started afresh has no pull request, and its branch still holds the work of the run before.
  const isOld = tip !== undefined && !run.pull && !(payload.type === "moved" && payload.why === "person");
  const accepted = isOld
    ? await ports.workspace.startOver(
        tip,
        base,
        afreshMessage(run.branch?.name ?? "", run.branch?.base ?? "", commitStyle),
      )
    : await ports.workspace.headAt(tip ?? base, base);
  const paths = run.head.merging?.commit === base ? run.head.merging.paths : [];
  const merging = accepted.base === base ? undefined : { commit: base, base, paths };
  return { ...accepted, tree, withheld: run.head.withheld, merging };
}
