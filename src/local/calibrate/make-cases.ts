/** Runs the gates on one commit and on damaged copies of it. No agent is called. */
import { findBadCases, type Gates, type Tried } from "../../content/tasks/damage/search.js";
import { newsIn } from "../../content/tasks/damage/tests.js";
import type { Damage } from "../../core/calibration.js";
import type { Head } from "../../core/head.js";
import type { ShellResult, TreePorts } from "../../engine/ports.js";
import { NoResultError, runCommands } from "../../engine/tree/commands.js";
import { TreeContext } from "../../engine/tree/context.js";
import { crossExamine, planExamination } from "../../engine/tree/examine.js";
import { runGates } from "../../engine/tree/gates.js";
import type { Commit } from "./commits.js";
import { inScratchClone, type ScratchClone } from "./scratch-clone.js";
import type { CalibrationJob } from "./job.js";
import type { Case, CommitCases } from "./store.js";

/** Why a commit gives no case, and what its gate printed. */
export interface PassedOver {
  why: string;
  output?: string;
}

/** Damage can make a loop endless, so a gate gets a few times as long as all of them took on the commit. */
const SLOWER = 5;
const LEAST_TIMEOUT_MS = 10_000;

export async function makeCases(job: CalibrationJob, commit: Commit): Promise<CommitCases | PassedOver> {
  const tree = await job.trees.treeOf(commit.id);
  try {
    return await inScratchClone(job, { parent: commit.parent, base: commit.parent, tree, party: "gates" }, (clone) =>
      new CaseMaker(job, commit, clone).make(tree),
    );
  } catch (error) {
    if (!(error instanceof NoResultError) || !error.reason) throw error;
    return { why: error.reason.why, output: error.reason.detail };
  }
}

class CaseMaker implements Gates {
  private readonly context: TreeContext;
  private readonly tried = new Map<string, Tried>();
  /** What the gates printed on the commit itself, and on the last tree. */
  private passing: string[] = [];
  private printed: string[] = [];
  private lastStatus?: ShellResult["status"];

  constructor(
    private readonly job: CalibrationJob,
    private readonly commit: Commit,
    private readonly clone: ScratchClone,
  ) {
    const { shell, observer } = clone.ports;
    let count = 0;
    const run: TreePorts["shell"]["run"] = async (call) => {
      job.output.busy(`  Running command ${++count}…`);
      const result = await shell.run(call);
      this.lastStatus = result.status;
      return result;
    };
    const watching = {
      shell: { ...shell, run },
      observer: { ...observer, activity: (line: string) => this.printed.push(line) },
    };
    this.context = new TreeContext({ ...clone.ports, ...watching }, { ...job.settings });
  }

  async make(tree: string): Promise<CommitCases | PassedOver> {
    const { commit, context } = this;
    const startedAt = context.ports.clock.now();
    const { failure } = await this.gatesOn(await this.clone.headOf(tree));
    if (failure) return { why: `\`${failure.command}\` fails on it.`, output: failure.output };
    this.passing = this.printed;
    this.printed = [];
    const limit = Math.max(LEAST_TIMEOUT_MS, SLOWER * (context.ports.clock.now() - startedAt));
    context.settings.gateTimeout = Math.min(context.settings.gateTimeout, limit);

    const { bad, stopped } = await findBadCases(commit.files, this, `${this.job.seed}\n${commit.id}`);
    const cases = [await this.examined(tree)];
    for (const { edits, ...damage } of bad) {
      const damaged = await commit.treeWith(edits);
      const isChange = damaged !== (await this.job.trees.treeOf(commit.parent));
      if (isChange && !cases.some((other) => other.tree === damaged)) cases.push(await this.examined(damaged, damage));
    }
    return { cases, stopped };
  }

  async try(edits: Parameters<Gates["try"]>[0]): Promise<Tried> {
    const tree = await this.commit.treeWith(edits);
    const tried = this.tried.get(tree) ?? (await this.attempt(await this.clone.headOf(tree)));
    this.tried.set(tree, tried);
    return tried;
  }

  async failAgain(edits: Parameters<Gates["try"]>[0]): Promise<boolean> {
    const { context, commit, clone, job } = this;
    const { tree } = await clone.headOf(await commit.treeWith(edits));
    // A tree that is not the head's own is shown without the head's build output.
    const head = await clone.headOf(await job.trees.treeOf(commit.id));
    const setup = await context.checkout.forGates(head, { tree, keepsPackages: true });
    const { failure } = await runCommands(context, [...setup, ...context.settings.gates], job.signal);
    return failure !== undefined && this.lastStatus === "failed";
  }

  private async attempt(head: Head): Promise<Tried> {
    try {
      const { failure } = await this.gatesOn(head);
      if (!failure) return { status: "passed" };
      if (failure.setup || this.lastStatus !== "failed") return { status: "unknown" };
      return { status: "failed", gate: failure.command, news: newsIn(this.printed, this.passing) };
    } catch (error) {
      if (error instanceof NoResultError && error.reason) return { status: "unknown" };
      throw error;
    }
  }

  private gatesOn(head: Head): ReturnType<typeof runGates> {
    this.printed = [];
    // No worker has to be told whether the base fails too.
    const known = { commit: head.base, failed: [] };
    return runGates(this.context, { head, task: "", known, signal: this.job.signal });
  }

  private async examined(tree: string, damage?: Damage): Promise<Case> {
    const { context, job } = this;
    if (!context.settings.crossExamine) return { tree, damage };
    const plan = await planExamination(context, await this.clone.headOf(tree));
    return { tree, damage, examination: await crossExamine(context, plan, { signal: job.signal }) };
  }
}
