/** What core/draft-skips.ts judges. It is read only where a check was skipped. */
import type { Check, Skip } from "../../core/observations.js";
import { calledWorkflows, ignoresPushes, testsDraft, workflowName } from "../../content/tasks/workflow-file.js";
import type { Revisions } from "../../engine/ports.js";
import { readText } from "../../engine/tree/conventions.js";
import type { GitHubClient } from "./client.js";
import { listEvents } from "./issues.js";

type Files = Pick<Revisions, "list" | "readFile">;

export async function lastReadyAt(client: GitHubClient, number: number): Promise<number | undefined> {
  const at = (await listEvents(client, number)).findLast(({ event }) => event === "ready_for_review")?.created_at;
  return at ? Date.parse(at) : undefined;
}

/**
 * Gives a function that adds to each skipped check what its workflow says. CI runs on a merge, so it is given the head and
 * the base's tip. Each file is read once, however often CI is polled.
 */
export function skippedWorkflowReader(files: Files): (checks: Check[], commits: string[]) => Promise<void> {
  const read = new Map<string, string>();
  return async (checks, commits) => {
    for (const { skip } of checks) {
      if (!skip?.workflow) continue;
      let text = "";
      for (const commit of commits) {
        const key = `${commit} ${skip.workflow.path}`;
        if (!read.has(key)) read.set(key, await workflowAt(files, commit, skip.workflow));
        text += read.get(key);
      }
      Object.assign(skip, { testsDraft: testsDraft(text), ignoresPushes: ignoresPushes(text) });
    }
  };
}

/** Its text with that of those it calls. A file that has been renamed since its run is known by its `name`. */
async function workflowAt(files: Files, commit: string, { path, name }: Required<Skip>["workflow"]): Promise<string> {
  const textOf = (file: string): Promise<string> => readText(files, commit, file);
  const all = await files.list(commit, [".github/workflows/"]);
  const paths = new Set(all.filter((file) => file === path));
  for (const file of paths.size > 0 ? [] : all) if (workflowName(await textOf(file)) === name) paths.add(file);
  let text = "";
  for (const file of paths) {
    text += `${await textOf(file)}\n`;
    for (const called of calledWorkflows(text)) paths.add(called);
  }
  return text;
}
