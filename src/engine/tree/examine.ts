import type { Examination, Trial } from "../../core/events.js";
import type { Diff, Head } from "../../core/head.js";
import { parseDiff } from "../../content/tasks/diff.js";
import {
  isGateConfig,
  isNamedAsConfig,
  isTestPath,
  mayAffectOtherTests,
  mayHoldTests,
} from "../../content/tasks/tests.js";
import { weakenedTests } from "../../content/tasks/weakened.js";
import { logExcerpt } from "../../content/text/logs.js";
import { runCommands } from "./commands.js";
import type { TreeContext } from "./context.js";

interface ExaminationPlan {
  head: Head;
  weakened: Examination["weakened"];
  /** The trees to run the gates on. */
  trees: Map<"newTests" | "oldTests", string>;
}

const DIFF_BYTES = 8_000_000;
const OUTPUT_BYTES = 2_000;
const MAX_WEAKENED = 50;

/** The part of the cross-examination that runs no command. */
export async function planExamination(context: TreeContext, head: Head): Promise<ExaminationPlan> {
  const { settings, checkout } = context;
  const { workspace } = context.ports;
  const { base, tree } = head;
  // A job that resumes a run has to rebuild a tree that was never pushed before it can be compared.
  if (head.withheld) await checkout.show(head);

  const changes = await workspace.changes(base, tree);
  const changed = changes.map(({ path }) => path);
  const tests = changed.filter((path) => isTestPath(path));
  const config = changed.filter((path) => !isTestPath(path) && isGateConfig(path, settings.gates));
  const onlyTests = tests.length === changes.length;
  const paths = changed.filter((path) => mayHoldTests(path));
  const diff =
    paths.length > 0 ? await workspace.diff(base, tree, { maxBytes: DIFF_BYTES, paths, whole: true }) : undefined;
  const weakened = weakenedTests(diff?.text ?? "", { onlyTests }).slice(0, MAX_WEAKENED);
  // Loosening the gates' configuration passes them as surely as loosening a test, and added lines can loosen either.
  const altered = changes.some(({ path, status }) => status !== "added" && (isTestPath(path) || config.includes(path)));

  const trees: ExaminationPlan["trees"] = new Map();
  if (onlyTests || settings.gates.length === 0) return { head, weakened, trees };
  if (tests.length > 0) trees.set("newTests", await workspace.overlay(base, tree, tests));
  // Otherwise the gates have just run the base's tests, as they were, on the new code.
  if (altered || config.some(isNamedAsConfig) || mayAffectOldTests(tests, diff))
    trees.set("oldTests", await workspace.overlay(tree, base, [...tests, ...config]));
  return { head, weakened, trees };
}

/** A file that the diff does not show in full may hold anything. */
function mayAffectOldTests(added: string[], diff: Diff | undefined): boolean {
  const files = new Map(parseDiff(diff?.text ?? "").map(({ path, lines }) => [path, lines.map(({ text }) => text)]));
  return added.some((path) => {
    const lines = files.get(path);
    return !lines || diff?.trimmed || mayAffectOtherTests(path, lines);
  });
}

/** Do the new tests fail without the new code, and do the old ones pass with it? A `known` tree is not tried again. */
export async function crossExamine(
  context: TreeContext,
  { head, weakened, trees }: ExaminationPlan,
  { known, signal }: { known?: ReadonlyMap<string, Trial>; signal: AbortSignal },
): Promise<Examination> {
  const { checkout, settings } = context;
  const attempt = async (tree: string, hasBaseCode: boolean): Promise<Trial> => {
    const setup = await checkout.forGates(head, { tree, hasBaseCode, keepsPackages: true });
    const { failure } = await runCommands(context, [...setup, ...settings.gates], signal);
    if (!failure) return { tree };
    return { tree, failure: { command: failure.command, output: logExcerpt(failure.output, OUTPUT_BYTES) } };
  };
  const examination: Examination = { weakened };
  for (const [name, tree] of trees) {
    await checkout.ensureSetup(head, "examine", signal);
    examination[name] = known?.get(tree) ?? (await attempt(tree, name === "newTests"));
  }
  return examination;
}
