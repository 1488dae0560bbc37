/** Gates and reviewers are measured as they are today, though an old commit may lack their files. */
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Entry, MODE } from "../../adapters/git/entries.js";
import { attempt } from "../../adapters/process/paths.js";
import { scriptsOf } from "../../config/reviewer-files.js";
import { filesRunBy } from "../../content/tasks/tests.js";
import { digest } from "../../content/text/digest.js";
import type { AgentSpec } from "../../core/agent.js";
import { RULES_FILES } from "../../core/protected.js";
import type { Session } from "./session.js";

/** The project's files that `setup`, the gates and the reviewers run. */
export function ownScripts({ settings, repository }: Session): string[] {
  const { setup = "", gates, reviewers } = settings;
  const paths = [setup, ...gates, ...reviewers.map(({ command = "" }) => command)].flatMap(filesRunBy);
  return [...new Set(paths)].filter((path) => isFile(join(repository.folder.workTree, path)));
}

/** The reviewer's rules and its script, which take the place of the commit's. */
export async function reviewersFiles({ repository, trees }: Session, agent: AgentSpec): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const path of [RULES_FILES.reviewer, ...scriptsOf(agent)]) {
    const file = join(repository.folder.workTree, path);
    if (!isFile(file)) continue;
    const mode = statSync(file).mode & 0o100 ? MODE.program : MODE.file;
    entries.push({ path, mode, id: await trees.writeBlob(readFileSync(file)) });
  }
  return entries;
}

/** It changes when a script that these commands run does, or one of the `also`. */
export function digestOfScripts({ repository }: Session, commands: string[], also: string[] = []): string {
  // `filesRunBy` does not tell an absolute path from one in the project.
  const paths = [...commands.flatMap(filesRunBy), ...also];
  const files = paths.flatMap((path) => [join(repository.folder.workTree, path), `/${path}`]).filter(isFile);
  return digest(files.map((file) => attempt(() => readFileSync(file, "latin1"))).join("\0"));
}

function isFile(path: string): boolean {
  return attempt(() => statSync(path).isFile()) === true;
}
