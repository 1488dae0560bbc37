import { traitsOf } from "../../core/subjects.js";
import { oneLine } from "../text/cap.js";
import { tableCell } from "../text/markdown.js";
import { costText } from "./figures.js";
import { fitBody } from "./marker.js";
import type { Result } from "./results.js";
import { reasonText, safeUrl, statusText } from "./status.js";

/** The runner drops a summary of more than 1 MiB, and a character can take three bytes. */
const MAX_SUMMARY = 330_000;

/** The job summary. After a sweep it is the morning report. */
export function summaryText(results: Result[], job: { repositoryUrl: string; sweep: boolean }): string {
  const [only] = results;
  if (!job.sweep && only && results.length === 1) {
    return only.run ? statusText(only.run) : `### Ralph: ${only.outcome}\n\n${reasonText(only.reason)}`;
  }

  const group = (heading: string, test: (result: Result) => boolean, withReason = true): string[] => {
    const lines = results.filter(test).map((result) => line(result, job.repositoryUrl, withReason));
    return lines.length > 0 ? [`### ${heading} (${lines.length})`, lines.join("\n")] : [];
  };
  const calls = results.flatMap((result) => result.calls);
  return fitBody(
    [
      "## Ralph's report",
      results.length === 0 && "Nothing was due.",
      ...group("Merged", ({ outcome }) => outcome === "merged", false),
      ...group("Needs you", needsPerson),
      ...group("Goes on by itself", (result) => result.outcome === "waiting" && !needsPerson(result)),
      ...group("Nothing to do", (result) => !["merged", "waiting"].includes(result.outcome) && !needsPerson(result)),
      `**Cost of this job:** ${costText(calls)}`,
      ...results.map((result) => result.run && statusText(result.run, `${name(result)}: ${result.outcome}`)),
    ],
    MAX_SUMMARY,
  );
}

function needsPerson({ outcome, run, reason }: Result): boolean {
  if (outcome === "waiting") return run?.parked?.on === "person";
  if (outcome === "skipped") return ["edited", "needs-person", "plan-held"].includes(reason.code);
  if (run?.reportsOnly) return true;
  if (reason.code === "nothing-left") return run !== undefined && traitsOf(run).issue !== undefined;
  return outcome !== "merged" && outcome !== "stopped";
}

function line(result: Result, repositoryUrl: string, withReason: boolean): string {
  const { number, run, reason, outcome } = result;
  const title = number === undefined ? name(result) : `[${name(result)}](${repositoryUrl}/issues/${number})`;
  const facts = [
    title,
    run?.pull && `[pull request #${run.pull.number}](${run.pull.url})`,
    run && `cost ${costText(run.calls)}`,
  ];
  const detail = reason.detail ? ` (${tableCell(oneLine(reason.detail, 300))})` : "";
  const link = reason.link ? ` <${safeUrl(reason.link)}>` : "";
  return `- ${facts.filter(Boolean).join(" · ")}${withReason ? `\n  **${outcome}.** ${reason.why}${detail} ${reason.next}${link}` : ""}`;
}

function name({ number, title, run }: Result): string {
  const words = tableCell(oneLine(run?.task.title ?? title ?? "", 80)).replace(/(?<!\\)[[\]]/g, "\\$&");
  return [number !== undefined && `#${number}`, words].filter(Boolean).join(" ") || "This job";
}
