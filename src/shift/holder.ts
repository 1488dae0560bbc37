import { hostname } from "node:os";
import { hasEnded } from "../github/backlog.js";
import type { Hub } from "../github/hub.js";
import type { Holder } from "../journal/lease.js";
import { digest } from "../text/digest.js";

/** How this process names itself in a lock. The lock is public, so the machine's name is not. */
export function holderOf(workflowRun: { id: number; attempt: number; job: string } | undefined): Holder {
  if (workflowRun) return { runId: workflowRun.id, attempt: workflowRun.attempt, job: workflowRun.job };
  return { machine: digest(hostname()), pid: process.pid };
}

export async function holderIsGone(hub: Hub, holder: Holder): Promise<boolean> {
  return isDeadHere(holder) || hasEnded(hub, holder);
}

function isDeadHere({ machine, pid }: Holder): boolean {
  if (machine !== digest(hostname()) || !Number.isInteger(pid) || Number(pid) <= 0) return false;
  try {
    process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return (error as { code?: string }).code === "ESRCH";
  }
}
