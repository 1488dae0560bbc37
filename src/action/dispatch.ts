import { context } from "@actions/github";
import type { Author } from "../github/accounts.js";
import { acknowledge } from "../github/comments.js";
import type { Command } from "../loop/observations.js";
import { type Result, without } from "../report/results.js";
import { series } from "../shift/series.js";
import type { Shift } from "../shift/shift.js";
import { listDue, sweep, wake } from "../shift/sweep.js";
import { visit } from "../shift/visit.js";
import type { Trigger } from "./trigger.js";

export interface Done {
  results: Result[];
  /** What is due, in the listing mode. */
  issues: number[];
}

/** A trigger only picks which runs to drive. */
export async function dispatch(shift: Shift, trigger: Exclude<Trigger, { kind: "none" }>): Promise<Done> {
  if (shift.settings.mode === "list") return { results: [], issues: await listDue(shift) };
  return { results: await resultsOf(shift, trigger), issues: [] };
}

async function resultsOf(shift: Shift, trigger: Exclude<Trigger, { kind: "none" }>): Promise<Result[]> {
  const { settings, hub } = shift;
  switch (trigger.kind) {
    case "label": {
      const { issue, sender } = trigger.event;
      if (settings.issue !== undefined && settings.issue !== issue.number) return [];
      return [(await turnAway(shift, sender, issue.number)) ?? (await visit(shift, issue.number))];
    }
    case "command": {
      const stranger = await turnAway(shift, trigger.author, trigger.number);
      if (stranger) return [stranger];
      await acknowledge(hub, { comment: trigger.commentId });
      shift.acknowledged.add(trigger.commentId);
      return [await visit(shift, trigger.number, { mayStart: trigger.asksForWork })];
    }
    case "wake":
      return wake(shift, trigger);
    case "sweep":
      if (settings.issue !== undefined) return [await visit(shift, settings.issue)];
      if (settings.plan ?? settings.task ?? settings.taskFile)
        return series(shift, trigger.byHand ? byHand() : undefined);
      return sweep(shift);
  }
}

/** Someone without write access gets no answer: it would let anyone make Ralph post. */
async function turnAway({ hub }: Shift, author: Author, number: number): Promise<Result | undefined> {
  if (await hub.accounts.canWrite(author)) return undefined;
  const why = `\`${author?.login}\` does not have write access, which steering Ralph needs.`;
  return without("skipped", { code: "not-a-writer", why, next: "Someone with write access can do the same." }, number);
}

/** GitHub lets only writers run a workflow by hand. */
function byHand(): Command {
  return { id: `dispatch-${context.runId}`, name: "resume", by: context.actor, at: new Date().toISOString() };
}
