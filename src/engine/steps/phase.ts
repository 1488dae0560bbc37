import { interrupts } from "../../core/commands.js";
import type { Began } from "../../core/events.js";
import { isFitForCi } from "../../core/pushing.js";
import { needsPush } from "../../core/run.js";
import { forget } from "../observe.js";
import type { RunContext } from "../run-context.js";
import { NoResultError } from "../tree/commands.js";
import { abandoned } from "./cut-short.js";
import { endOrPark } from "./end-or-park.js";
import { pushHead } from "./publish.js";

/** Unchanged comments cost no request, so a stop can be noticed well within the half minute that is promised. */
export const LISTEN_MS = 10_000;

interface PhaseContext {
  /** Aborts when a person stops the run, or the process is told to stop. */
  signal: AbortSignal;
  elapsed: () => number;
}

/** Records that a phase has begun, so that a death in it is counted, and listens for a stop while `body` runs. */
export async function inPhase(
  context: RunContext,
  began: Omit<Began, "type">,
  body: (phase: PhaseContext) => Promise<void>,
): Promise<void> {
  const { journal, seen, ports } = context;
  if (!(await begin(context, { type: "began", ...began }))) return;
  const startedAt = ports.clock.now();
  const stop = new AbortController();
  const cancel = (): void => stop.abort();
  context.signal.addEventListener("abort", cancel);
  if (context.signal.aborted) cancel();

  const over = new AbortController();
  void watch(context, over.signal, cancel);
  try {
    await body({ signal: stop.signal, elapsed: () => ports.clock.now() - startedAt });
  } catch (error) {
    if (!(error instanceof NoResultError)) throw error;
    const { reason } = error;
    if (!reason) return await journal.record(abandoned(context));
    if (reason.code === "setup-failed") journal.defer({ type: "abandoned", why: "error" });
    await endOrPark(context, { type: "ended", outcome: "failed", reason });
  } finally {
    over.abort("over");
    context.signal.removeEventListener("abort", cancel);
    if (stop.signal.aborted || ports.clock.now() - seen.listenedAt >= LISTEN_MS) forget(seen, "people");
  }
}

/** False if it cannot begin, because the branch did not take the head. */
async function begin(context: RunContext, given: Began): Promise<boolean> {
  const { run, settings, journal, followsDeath } = context;
  const before = run.inFlight;
  // That gates have begun is worth a push only after a job has died, so that they cannot kill one after another for ever.
  const mayWait = run.branch && (given.phase === "gates" || given.phase === "examine") && !before;
  const began = mayWait && followsDeath ? { ...given, afterDeath: true } : given;
  context.followsDeath = false;
  if (needsPush(run, run.head) && isFitForCi(run, settings)) await pushHead(context, { began });
  else if (mayWait && !followsDeath) journal.defer(began);
  else await journal.record(began);
  return run.inFlight !== undefined && run.inFlight !== before;
}

async function watch({ run, settings, ports }: RunContext, over: AbortSignal, interrupt: () => void): Promise<void> {
  for (;;) {
    await ports.clock.sleep(LISTEN_MS, over);
    if (over.aborted) return;
    // A poll that fails is simply tried again: it must not cost the phase that is being paid for.
    const people = await ports.inbox.listen(run).catch(() => undefined);
    if (people && !over.aborted && interrupts(run, settings, people)) return interrupt();
  }
}
