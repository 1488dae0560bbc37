/** A throwaway checkout, as the action would have it, that holds one change and the history before it. */
import { constants, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { cp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { type Git, openGit } from "../../adapters/git/git.js";
import { openJobContext } from "../../adapters/open-job-context.js";
import type { Env } from "../../adapters/process/options.js";
import { isWithin } from "../../adapters/process/paths.js";
import { removeFolder } from "../../adapters/process/scratch.js";
import { openCheckout } from "../../adapters/workspace/checkout.js";
import { writeWhole } from "../../adapters/workspace/json-file.js";
import type { Head } from "../../core/head.js";
import type { TreePorts } from "../../engine/ports.js";
import { ownScripts } from "./own-files.js";
import type { Session } from "./session.js";

export interface ScratchClone {
  ports: TreePorts;
  /** The change from the base to this tree, as one commit that says nothing of where it came from. */
  headOf(tree: string): Promise<Head>;
}

interface Contents {
  base: string;
  tree: string;
  /** A reviewer gets nothing of any other case. Gates get every case, as it is made. */
  party: "reviewer" | "gates";
}

const MESSAGE = "Work on the task";
/** These name the folder that the command was typed in. */
const LEADS_BACK = /^(?:OLDPWD|INIT_CWD|npm_(?:package_json|config_local_prefix))$/;

export async function inScratchClone<T>(
  session: Session,
  contents: Contents,
  action: (clone: ScratchClone) => Promise<T>,
): Promise<T> {
  const { repository, settings, redactor, output, signal } = session;
  const { folder } = repository;
  const root = realpathSync(mkdtempSync(join(tmpdir(), "ralph-")));
  const [privateDir, workTree] = [join(root, "private"), join(root, "work", basename(folder.workTree))];
  // A second Ctrl-C ends the process with no `finally`.
  const removeNow = (): void => rmSync(root, { recursive: true, force: true, maxRetries: 2 });
  process.once("exit", removeNow);
  let close = (): Promise<void> => Promise.resolve();
  try {
    mkdirSync(workTree, { recursive: true });
    await openGit({ gitDir: join(workTree, ".git"), env: folder.ownEnv });
    const git = await openGit({ gitDir: join(privateDir, "git"), env: folder.ownEnv });
    const tags = await repository.tagsUpTo(contents.base);
    await copyObjects(session, git, { ...contents, tags });
    const workspace = await openCheckout({
      ...{ workTree, git, privateDir, holdsSecret: () => false, maxChangeSize: Infinity },
      // With the real address, a `git fetch` would bring the later history.
      remote: { url: "", fetchAsClone: () => Promise.resolve(tags) },
    });

    const installed = settings.setup ? [] : await repository.installedFolders();
    await workspace.show(await workspace.head(contents.base, contents.base));
    for (const path of [...installed, ...ownScripts(session)]) {
      if (existsSync(join(workTree, path)) || (await session.trees.find(contents.tree, path))) continue;
      const how = {
        recursive: true,
        verbatimSymlinks: true,
        preserveTimestamps: true,
        mode: constants.COPYFILE_FICLONE,
      };
      await cp(join(folder.workTree, path), join(workTree, path), how);
    }
    await workspace.ignoreUntracked();
    // A virtual environment's programs name its first place.
    workspace.readOnly.push(...installed.map((path) => join(folder.workTree, path)));

    const secrets = (): string[] => [folder.env.GITHUB_TOKEN, folder.env.GH_TOKEN].flatMap((token) => token || []);
    const observer = { event() {}, activity() {}, note: output.note, warn: output.warn };
    const hidden = [
      privateDir,
      dirname(folder.privateDir),
      ...(contents.party === "reviewer" ? laterHistory(session) : []),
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
        if (contents.party === "gates") await copyNewObjects(session, git, { base: contents.base, tree });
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

/** A clone would link whole packs, which hold the later history too. */
function copyObjects(
  session: Session,
  git: Git,
  { base, tree, tags }: Contents & { tags: Map<string, string> },
): Promise<void> {
  return pack(session, git, [base, tree, ...tags.values()]);
}

function copyNewObjects(session: Session, git: Git, { base, tree }: { base: string; tree: string }): Promise<void> {
  return pack(session, git, [tree, `^${base}^{tree}`]);
}

async function pack({ trees }: Session, git: Git, revisions: string[]): Promise<void> {
  const borrowed = borrowObjects(git, trees.git.dir);
  const args = ["pack-objects", "--quiet", "--revs", "--window=0", join(git.dir, "objects", "pack", "pack")];
  await git.run(args, { input: `${revisions.join("\n")}\n` });
  rmSync(borrowed);
}

/** The person's files stay in sight only if a command or the home is among them. */
function laterHistory({ repository, settings }: Session): string[] {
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
