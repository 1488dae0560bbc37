/** A throwaway checkout, as the action would have it, that holds one change and the history before it. */
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { type Git, openGit } from "../../adapters/git/git.js";
import { openJobContext } from "../../adapters/open-job-context.js";
import type { Env } from "../../adapters/process/options.js";
import { attempt, isWithin } from "../../adapters/process/paths.js";
import { removeFolder } from "../../adapters/process/scratch.js";
import { openCheckout } from "../../adapters/workspace/checkout.js";
import { writeWhole } from "../../adapters/workspace/json-file.js";
import type { Head } from "../../core/head.js";
import type { TreePorts } from "../../engine/ports.js";
import { copyOwnFiles } from "./own-files.js";
import type { CalibrationJob } from "./job.js";

export interface ScratchClone {
  ports: TreePorts;
  /** The change from the base to this tree, as one commit that says nothing of where it came from. */
  headOf(tree: string): Promise<Head>;
}

interface Contents {
  /** The last commit of the person's history that it holds. */
  parent: string;
  /** That, or a child of it. */
  base: string;
  tree: string;
  /** A reviewer gets nothing of any other case. Gates get every case, as it is made. */
  party: "reviewer" | "gates";
}

const MESSAGE = "Work on the task";
/** These name the folder that the command was typed in. */
const LEADS_BACK = /^(?:OLDPWD|INIT_CWD|npm_(?:package_json|config_local_prefix))$/;

export async function inScratchClone<T>(
  job: CalibrationJob,
  contents: Contents,
  action: (clone: ScratchClone) => Promise<T>,
): Promise<T> {
  const { repository, settings, redactor, output, signal } = job;
  const { folder } = repository;
  const root = realpathSync(mkdtempSync(join(tmpdir(), "ralph-")));
  const [privateDir, workTree] = [join(root, "private"), join(root, "work", basename(folder.workTree))];
  // A second Ctrl-C ends the process with no `finally`.
  const removeNow = (): void => attempt(() => rmSync(root, { recursive: true, force: true, maxRetries: 2 }));
  process.once("exit", removeNow);
  let close = (): Promise<void> => Promise.resolve();
  try {
    mkdirSync(workTree, { recursive: true });
    await openGit({ gitDir: join(workTree, ".git"), env: folder.ownEnv });
    const git = await openGit({ gitDir: join(privateDir, "git"), env: folder.ownEnv });
    const tags = await repository.tagsUpTo(contents.parent);
    await copyObjects(job, git, [contents.base, contents.tree, ...tags.values()]);
    const workspace = await openCheckout({
      ...{ workTree, git, privateDir, holdsSecret: () => false, maxChangeSize: Infinity },
      // With the real address, a `git fetch` would bring the later history.
      remote: { url: "", fetchAsClone: () => Promise.resolve(tags) },
    });

    await workspace.show(await workspace.head(contents.base, contents.base));
    const installed = await copyOwnFiles(job, { workTree, tree: contents.tree });
    await workspace.ignoreUntracked();
    // A virtual environment's programs name its first place.
    workspace.readOnly.push(...installed);

    const secrets = (): string[] => [folder.env.GITHUB_TOKEN, folder.env.GH_TOKEN].flatMap((token) => token || []);
    const observer = { event() {}, activity() {}, note: output.note, warn: output.warn };
    const hidden = [
      privateDir,
      dirname(folder.privateDir),
      ...(contents.party === "reviewer" ? laterHistory(job) : []),
    ];
    const context = openJobContext(
      { settings, env: childEnv(folder.env), workTree, place: "terminal", secrets, redactor, observer, signal },
      { workspace, startedAt: Date.now(), hidden, throwawayGit: true, scratchRoot: root },
    );
    close = context.close;
    return await action({
      // Ralph's own running commentary on each tree would bury the progress.
      ports: { ...context.ports, observer: { ...observer, note() {} } },
      async headOf(tree) {
        if (contents.party === "gates") await copyObjects(job, git, [tree, `^${contents.base}^{tree}`]);
        return workspace.head(await git.commit(tree, [contents.base], MESSAGE), contents.base);
      },
    });
  } finally {
    await close();
    await removeFolder(root);
    process.off("exit", removeNow);
  }
}

/** Makes `git` read the objects of another directory as its own. */
export function borrowObjects(git: Git, gitDir: string): string {
  const file = join(git.dir, "objects", "info", "alternates");
  writeWhole(file, `${join(gitDir, "objects")}\n`);
  return file;
}

/** Only what these revisions reach. A clone would link whole packs, which hold the later history too. */
async function copyObjects({ trees }: CalibrationJob, git: Git, revisions: string[]): Promise<void> {
  const borrowed = borrowObjects(git, trees.git.dir);
  const args = ["pack-objects", "--quiet", "--revs", "--window=0", join(git.dir, "objects", "pack", "pack")];
  await git.run(args, { input: `${revisions.join("\n")}\n` });
  rmSync(borrowed);
}

/** The person's files stay in sight only if a command or the home is among them. */
function laterHistory({ repository, settings }: CalibrationJob): string[] {
  const { workTree, env } = repository.folder;
  const commands = [settings.setup, ...settings.reviewers.flatMap(({ command, args }) => [command, ...args])];
  const isNeeded = commands.some((line) => line?.includes(workTree)) || isWithin(env.HOME ?? "/", workTree);
  return isNeeded ? [repository.gitDir] : [repository.gitDir, workTree];
}

function childEnv(env: Env): Env {
  const kept = Object.entries(env).filter(([name]) => !LEADS_BACK.test(name));
  // Python takes a file of the same size, written in the same second, for the one that it has compiled.
  return { ...Object.fromEntries(kept), PYTHONDONTWRITEBYTECODE: "1" };
}
