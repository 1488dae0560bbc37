import type { Gated, GatesOnBase } from "../../core/events.js";
import type { Head } from "../../core/head.js";
import { stops } from "../../core/reasons.js";
import { callsByName, taskProvides } from "../../content/tasks/missing-program.js";
import { type CommandsResult, NoResultError, runCommands } from "./commands.js";
import type { TreeContext } from "./context.js";

interface GatesRequest {
  head: Head;
  /** The task's text, which may ask for a program that a gate lacks. */
  task: string;
  /** What these gates did on the base, if they have run there. */
  known?: GatesOnBase;
  signal: AbortSignal;
}

/** The gates on the head and, the first time that one fails, on the base. */
export async function runGates(
  context: TreeContext,
  request: GatesRequest,
): Promise<Pick<Gated, "passed" | "failure" | "onBase">> {
  const { checkout, settings } = context;
  const { head, known, signal } = request;
  const broken = await checkout.ensureSetup(head, "gates", signal);
  if (broken) return { passed: [], failure: { ...broken, setup: true } };

  await checkout.forGates(head, { keepsPackages: true });
  const onHead = await runCommands(context, settings.gates, signal);
  const { passed, failure, missing } = onHead;
  if (!failure) return { passed };

  // A gate such as a linter of changed files never reaches its program on the base. Only a manifest could have lost it.
  const lacksOwn = missing && callsByName(failure.command, missing);
  if (lacksOwn && !(settings.setup && (await checkout.manifestsDiffer(head.base, head.tree)))) {
    throw programMissing(context, onHead);
  }
  const onBase = known ?? (await gatesOnBase(context, request, onHead));
  await requirePrograms(context, request, { onHead, onBase });
  return { passed, failure, onBase: known ? undefined : onBase };
}

/** Every gate, past a failure too, since a later one may be the next to fail on the head. */
async function gatesOnBase(
  context: TreeContext,
  { head, signal }: GatesRequest,
  onHead: CommandsResult,
): Promise<GatesOnBase> {
  const onBase: GatesOnBase = { commit: head.base, failed: [] };
  const add = ({ failure, missing }: CommandsResult): unknown =>
    failure && onBase.failed.push({ command: failure.command, missing });

  let rest = context.settings.gates;
  if (head.empty && !head.withheld) {
    add(onHead);
    rest = rest.slice(onHead.passed.length + 1);
  } else {
    context.ports.observer.note("Running the gates on the base, to see whether they fail there too.");
    const setup = await context.checkout.forGates(head, { tree: head.base, hasBaseCode: true });
    if ((await runCommands(context, setup, signal)).failure) return onBase;
  }
  for (const command of rest) add(await runCommands(context, [command], signal));
  return onBase;
}

/** Throws if a gate lacks the same program on the head as on the base. No worker can mend the machine. */
async function requirePrograms(
  context: TreeContext,
  { head, task, signal }: GatesRequest,
  { onHead, onBase }: { onHead: CommandsResult; onBase: GatesOnBase },
): Promise<void> {
  for (const [index, { command, missing }] of onBase.failed.entries()) {
    if (!missing || onHead.passed.includes(command) || taskProvides(task, missing, command)) continue;
    let result = onHead;
    if (command !== onHead.failure?.command) {
      // The head has not got this far. An earlier gate that failed may be the one that builds or installs the program.
      if (index > 0 && !callsByName(command, missing)) continue;
      // What the head's gates installed in the home is gone, and those that fail on the base may be what it lacks.
      const mended = onHead.passed.filter((gate) => onBase.failed.some((failed) => failed.command === gate));
      result = await runCommands(context, [...(await context.checkout.forGates(head, {})), ...mended, command], signal);
    }
    if (result.missing === missing) throw programMissing(context, result);
  }
}

function programMissing({ settings }: TreeContext, { missing = "", failure }: CommandsResult): NoResultError {
  return new NoResultError(stops.programMissing(missing, `$ ${failure?.command}\n${failure?.output}`, settings));
}
