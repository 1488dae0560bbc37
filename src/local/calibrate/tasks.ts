/** What the reviewer is told that a commit was to do. */
import { connect, type GitHubClient } from "../../adapters/github/client.js";
import { issuesClosedBy } from "../../adapters/github/closed-issues.js";
import { fixedToken } from "../../adapters/github/credentials.js";
import { useProxies } from "../../adapters/network/proxy.js";
import { taskFromText } from "../../content/tasks/text.js";
import { capHead } from "../../content/text/cap.js";
import { cleanIncoming } from "../../content/text/incoming.js";
import { messageOf, RalphError } from "../../core/errors.js";
import type { Task } from "../../core/events.js";
import { findRepository, findToken } from "../github-access.js";
import { type Commit, withoutMergeSubject } from "./commits.js";
import type { CalibrationJob } from "./job.js";

const TASK_BYTES = 128_000;
const MAX_FAILURES = 3;

/** The issue that each commit closed if GitHub tells, and otherwise its message. */
export async function tasksOf(job: CalibrationJob, commits: Commit[]): Promise<Task[]> {
  const { store, output, signal } = job;
  const client = await connectIfPossible(job);
  const tasks: Task[] = [];
  let failures = 0;
  for (const commit of commits) {
    // It is kept, so that neither an edit nor an outage makes a review that was paid for stale.
    const stored = store.task(commit.id);
    if (client && !stored.read() && failures < MAX_FAILURES && !signal.aborted) {
      try {
        const issues = await issuesClosedBy(client, commit);
        const text = issues.map(({ title, body }) => `# ${title}\n\n${body ?? ""}`).join("\n\n");
        if (text) stored.write(taskOf(job, cleanIncoming(text)));
      } catch (error) {
        if (!(error instanceof RalphError)) throw error;
        if (failures++ === 0)
          output.warn(
            `A commit's message serves as its task where GitHub does not give its issue. ${messageOf(error)}`,
          );
      }
    }
    tasks.push(stored.read() ?? taskOf(job, withoutMergeSubject(commit.message)));
  }
  return tasks;
}

function taskOf({ redactor }: CalibrationJob, text: string): Task {
  return taskFromText(capHead(redactor.maskKnown(text), TASK_BYTES));
}

async function connectIfPossible({ repository, redactor, output }: CalibrationJob): Promise<GitHubClient | undefined> {
  const { workTree, env } = repository.folder;
  const address = await findRepository(workTree, env);
  const token = address && (await findToken(address, env));
  if (!address || !token) return undefined;
  await useProxies(env);
  return connect(address, fixedToken(token), { mask: (text) => redactor.mask(text), warn: output.warn });
}
