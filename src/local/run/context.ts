import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { maskPayload } from "../../engine/mask.js";
import type { Git } from "../../adapters/git/git.js";
import { openLocalJournal } from "../../adapters/journal/local.js";
import { openJobContext } from "../../adapters/open-job-context.js";
import { type EventPayload, stamp } from "../../core/events.js";
import { apply, fold } from "../../core/fold.js";
import type { Settings } from "../../config/settings.js";
import type { FolderWorkspace } from "../../adapters/workspace/folder.js";
import type { Result } from "../../content/reports/results.js";
import { createRedactor } from "../../content/text/redact.js";
import { secretsIn } from "../../content/text/secrets.js";
import type { JobContext } from "../../job/drive-run.js";
import { type Folder, STATE_DIR, openSnapshots } from "../folder.js";
import { noteFolder } from "../nearest-run.js";
import type { View } from "../terminal/views/view.js";

export interface LocalOptions {
  folder: Folder;
  settings: Settings;
  view: View;
  signal: AbortSignal;
  stateDir?: string;
}

/** All that a run in a folder works with. A plan's stories share one. */
export interface LocalContext extends LocalOptions, JobContext {
  settings: Settings;
  git: Git;
  workspace: FolderWorkspace;
}

export type Ending = Pick<Result, "outcome" | "reason">;

const SAVED = "`ralph restore` lists the saved copies.";
const TOKEN_VARIABLES = ["GITHUB_TOKEN", "GH_TOKEN"];

/** The caller holds the folder's lock. */
export async function withLocalContext<T>(
  options: LocalOptions,
  action: (context: LocalContext) => Promise<T>,
): Promise<T> {
  const { folder, view, stateDir = STATE_DIR } = options;
  const { workTree, env, transcriptsDir } = folder;
  const startedAt = Date.now();
  noteFolder(folder);
  const { git, workspace } = await openSnapshots(folder, stateDir);
  const secrets = (): string[] => TOKEN_VARIABLES.flatMap((name) => env[name] || []);
  const shared = openJobContext(
    {
      ...options,
      env,
      workTree,
      transcriptsDir,
      secrets,
      place: "terminal",
      observer: view,
      redactor: createRedactor(secretsIn(env)),
    },
    // Other folders' snapshots lie beside this one's.
    { workspace, startedAt, hidden: [dirname(folder.privateDir)], scratchRoot: tmpdir() },
  );
  const openedAt = Date.now();
  if (await hasSavedSince(workspace, startedAt)) {
    view.warn(`The last run died in the middle of a phase, and Ralph has tidied up after it. ${SAVED}`);
  }
  try {
    return await action({ ...shared, ...options, git, workspace });
  } finally {
    await shared.close();
    if (await hasSavedSince(workspace, openedAt)) {
      view.note(`Some edits were undone, such as those made during gates or a review. ${SAVED}`);
    }
  }
}

/** Adds an event to the folder's newest run while no driver has it. */
export async function record({ folder, view, ports }: LocalContext, payload: EventPayload): Promise<void> {
  const journal = openLocalJournal(folder.journalFile);
  const event = stamp(maskPayload(payload, { any: ports.mask, known: ports.maskKnown }), ports.clock.now());
  await journal.append([event]);
  view.event(event, apply(fold(journal.events), event));
}

async function hasSavedSince(workspace: FolderWorkspace, since: number): Promise<boolean> {
  return (await workspace.saved().catch(() => [])).some(({ at }) => at >= since);
}
