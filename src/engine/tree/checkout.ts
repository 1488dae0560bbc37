import type { GateFailure, Phase } from "../../core/events.js";
import type { Head } from "../../core/head.js";
import { stops } from "../../core/reasons.js";
import { isManifest } from "../../content/tasks/manifests.js";
import { logExcerpt } from "../../content/text/logs.js";
import { warn } from "../mask.js";
import { NoResultError, runCommands, type CommandContext } from "./commands.js";

const OUTPUT_BYTES = 4_000;
const RETRY_PAUSE_MS = 2_000;

/** Which tree is checked out, and whether `setup` has to run for it. */
export class Checkout {
  /** Whether the work tree may still hold what a gate or a reviewer was shown, or did to it. */
  isTemporary = false;
  /** The tree on which `setup` last ran, and how it failed there if it did. */
  #lastSetup?: { tree: string; failure?: GateFailure };
  #setupHasPassed = false;
  /** Once it has, the change has a home of its own, and the base's holds only what `setup` installed on `#baseSetup`. */
  #setupRanOnChange = false;
  #baseSetup?: string;

  constructor(private readonly tools: CommandContext) {}

  /** For a run that starts afresh in the job of the one before it. */
  async startOver(): Promise<void> {
    await this.tools.ports.workspace.reset();
    await this.tools.ports.shell.reset();
    this.#lastSetup = this.#baseSetup = undefined;
    this.#setupHasPassed = this.#setupRanOnChange = false;
  }

  async show(head: Head): Promise<void> {
    await this.tools.ports.workspace.show(head);
    await this.tools.ports.workspace.updateSubmodules();
    this.isTemporary = false;
  }

  async forReview(head: Head, reviewerFiles: string[]): Promise<void> {
    this.isTemporary = true;
    await this.tools.ports.workspace.checkOutForReview(head, reviewerFiles);
    await this.tools.ports.workspace.updateSubmodules();
  }

  /**
   * Checks out `tree`, or the head's own, and gives `setup` as a list if it must run before the gates there.
   * Nothing that earlier gates wrote outside the work tree is left. `keepsPackages` leaves what is installed as it is,
   * whatever the tree's manifests say.
   */
  async forGates(
    head: Head,
    how: { tree?: string; hasBaseCode?: boolean; keepsPackages?: boolean },
  ): Promise<string[]> {
    const { ports, settings } = this.tools;
    const { tree = head.tree, hasBaseCode = false } = how;
    this.isTemporary = true;
    let lacksOutput = false;
    if (hasBaseCode) lacksOutput = await ports.workspace.checkOutBase(head, tree);
    else await ports.workspace.checkOutTemporarily(head, how.tree);
    const hasSubmodules = await ports.workspace.updateSubmodules();
    await ports.shell.useHomeOf(hasBaseCode ? "base" : "change");
    if (!settings.setup) return [];

    const lacksSetup = lacksOutput || !hasSubmodules || (hasBaseCode && (await this.#baseLacksSetup(head)));
    if (!lacksSetup && (how.keepsPackages || !(await this.#isStale(tree)))) return [];
    // The head needs it again if it ran on the base's code, or fetched a submodule, which lasts only for this checkout.
    this.#lastSetup = hasBaseCode || !hasSubmodules ? undefined : { tree };
    if (hasBaseCode) this.#baseSetup = head.base;
    else this.#setupRanOnChange = true;
    return [settings.setup];
  }

  /** For a `setup` that `forGates` gave, if that tree becomes the head. */
  setupFailed(failure: GateFailure | undefined): void {
    if (this.#lastSetup) this.#lastSetup.failure = failure;
  }

  /** After a failure any change may be the cure. */
  async setupIsDue(head: Head): Promise<boolean> {
    return this.#lastSetup?.failure !== undefined || this.#isStale(head.tree);
  }

  /** Runs `setup` on the head, unless it has run with the same manifests. Gives a failure that a worker may have to mend. */
  async ensureSetup(head: Head, before: Phase, signal: AbortSignal): Promise<GateFailure | undefined> {
    const { ports, settings } = this.tools;
    // Until a worker has been, nothing can have mended a failure.
    if (!settings.setup || (this.#lastSetup?.failure && before === "work") || !(await this.setupIsDue(head))) return;

    // Later phases come after the gates have passed on this tree, so there the fault is not the worker's.
    const mendable = (before === "work" || before === "gates") && !head.empty;
    let failure = await this.#runSetup(head, signal);
    if (failure && !(mendable && this.#setupHasPassed)) {
      warn(ports, "`setup` failed. Ralph tries it once more.");
      await ports.clock.sleep(RETRY_PAUSE_MS, signal);
      failure = await this.#runSetup(head, signal);
    }
    // A job that resumes a run has not seen it pass, so the fault may be the machine's.
    if (failure && mendable && !this.#setupHasPassed) await this.#runSetup(head, signal, head.base);

    if (failure && !(mendable && this.#setupHasPassed)) {
      this.#lastSetup = undefined;
      throw new NoResultError(stops.setupFailed(logExcerpt(failure.output, OUTPUT_BYTES), settings));
    }
    this.#lastSetup = { tree: head.tree, failure };
    return failure;
  }

  async manifestsDiffer(from: string, to: string): Promise<boolean> {
    const { workspace } = this.tools.ports;
    const changes = await workspace.changes(from, to);
    return changes.some(({ path }) => isManifest(path)) || workspace.submodulesDiffer(from, to);
  }

  async #baseLacksSetup({ base, tree }: Head): Promise<boolean> {
    if (await this.tools.ports.workspace.submodulesDiffer(base, tree)) return true;
    return this.#setupRanOnChange && (!this.#baseSetup || this.manifestsDiffer(this.#baseSetup, base));
  }

  async #isStale(tree: string): Promise<boolean> {
    const last = this.#lastSetup;
    return this.tools.settings.setup !== undefined && (!last || this.manifestsDiffer(last.tree, tree));
  }

  async #runSetup(head: Head, signal: AbortSignal, onBase?: string): Promise<GateFailure | undefined> {
    const { ports, settings } = this.tools;
    ports.observer.note(onBase ? "Running setup on the base." : "Running setup.");
    this.isTemporary = true;
    await (onBase ? ports.workspace.checkOutBase(head, onBase) : ports.workspace.show(head));
    await ports.workspace.updateSubmodules();
    // Edits that could not be pushed are in the tree of a head that is empty.
    const isUntouched = head.empty && (await ports.workspace.changes(head.base, head.tree)).length === 0;
    const hasBaseCode = onBase !== undefined || (isUntouched && !this.#setupRanOnChange);
    if (hasBaseCode) this.#baseSetup = head.base;
    else this.#setupRanOnChange = true;
    await ports.shell.useHomeOf(hasBaseCode ? "base" : "change");
    const { failure } = await runCommands(this.tools, [settings.setup ?? ""], signal);
    if (!onBase) await ports.workspace.ignoreUntracked();
    await this.show(head);
    this.#setupHasPassed ||= !failure;
    return failure;
  }
}
