import type { Finding, Review } from "../../core/events.js";
import type { Refusal } from "../../core/head.js";
import type { Feedback, Progress, Reviews } from "../../core/run.js";
import { refusedHostsFeedback } from "../refused-hosts.js";
import { capHead, capMiddle } from "../text/cap.js";
import { cutFailedChecks } from "../text/failed-checks.js";
import { logExcerpt } from "../text/logs.js";
import { join } from "./layout.js";

const SHORTEST_FINDING_BYTES = 200;

const BASE_FAILS =
  "It also fails on the base, without your change. If mending that is the task, or a small part of it, mend it. If it is not, say that you are blocked, and why.";

const REFUSALS: Record<Refusal["why"], string> = {
  secret:
    "The last change was not pushed, because these files hold a secret from the environment. Take it out; code must read such values at run time:",
  "conflict-markers": "The last change was not pushed, because these files still hold conflict markers. Resolve them:",
  "too-large":
    "The last change was not pushed, because it is too large. Remove these files and others like them, or have git ignore them:",
  server:
    "The last change was not pushed, because GitHub refused it. Take out or change what it names, in the files or in the commit message, and never quote a secret in your summary or notes. Its commit is discarded, so git's history needs no mending; make again any edit that the files no longer have. If the task cannot be done within the rule, or the cause came from the base branch, say that you are blocked. GitHub said:",
};

/** The content of `review-feedback.txt`: the newest feedback, then what is still open from the last review. */
export function feedbackText(run: Progress & Reviews, maxBytes = Infinity): string | undefined {
  const refused = run.refusedHosts.length > 0 ? refusedHostsFeedback(run.refusedHosts) : "";
  const left = maxBytes - (refused ? Buffer.byteLength(refused) + 2 : 0);
  const newest = join(run.feedback && describe(run.feedback, left), refused);
  const open = run.feedback?.from === "review" ? [] : run.findings.filter(({ open, blocker }) => open && blocker);
  const older = open.length > 0 ? `Still open from the last review:\n${open.map(findingLine).join("\n")}` : "";
  const room = maxBytes - Buffer.byteLength(newest) - 3;
  const text = join(newest, room > 200 && capHead(older, room));
  return text ? `${text}\n` : undefined;
}

export function findingLine({ id, blocker, text, path, line }: Finding): string {
  const place = path ? `${path}${line ? `:${line}` : ""}: ` : "";
  return `${place}${text} [${id}, ${blocker ? "blocker" : "minor"}]`;
}

function describe(feedback: Feedback, maxBytes: number): string {
  const withLog = (lead: string, log: string, cut = logExcerpt): string =>
    `${lead}\n\n${Buffer.byteLength(lead + log) + 3 > maxBytes ? cut(log, maxBytes - Buffer.byteLength(lead) - 3) : log}`;
  switch (feedback.from) {
    case "gate": {
      const { command, output, setup } = feedback.failure;
      const when = feedback.afterMerge ? "The base branch has moved and is now merged in. Since then, this" : "This";
      const what = setup ? "setup command, which installs the dependencies," : "gate";
      const lead = join(`${when} ${what} fails: ${capHead(command, 500)}`, feedback.failsOnBase && BASE_FAILS);
      return withLog(lead, output);
    }
    case "ci": {
      const where = feedback.inQueue ? " in the merge queue, together with the base and the changes ahead of it" : "";
      const lead = feedback.beforeWork
        ? "CI fails on this pull request. Mend that too, unless the maintainer says otherwise."
        : `The change was approved, but CI failed on it${where}.`;
      return withLog(lead, feedback.text, cutFailedChecks);
    }
    case "base":
      return withLog(
        "An earlier change for this task was merged, and CI then failed on the base branch.",
        feedback.text,
        cutFailedChecks,
      );
    case "review":
      return reviewText(feedback.review, maxBytes - 1);
    case "conflict":
      return capHead(
        `New commits are being merged in, and these files conflict. Resolve each so that both sides' intent survives, and leave no conflict marker:\n${feedback.paths.join("\n")}`,
        maxBytes - 1,
      );
    case "refusal": {
      const { why, paths, message } = feedback.refusal;
      return capHead(`${REFUSALS[why]}\n${message ?? paths.join("\n")}`, maxBytes - 1);
    }
    case "blocked":
      return capMiddle(
        `An earlier worker gave up, and a person has asked you to go on. It wrote:\n\n${feedback.problem}`,
        maxBytes - 1,
      );
    case "plan":
      return capHead(
        `The last plan could not be used, and any edits beside it were dropped. ${feedback.problem}`,
        maxBytes - 1,
      );
    case "rewrite":
      return "A person rewrote or deleted the branch, so some earlier work is gone. Go on from the files as they are now.";
  }
}

/** The findings share the room first. The summary gets what is left. */
function reviewText({ overruled, summary, findings, criteria }: Review, maxBytes: number): string {
  const unmet = criteria
    .filter(({ met, waived }) => !met && !waived)
    .map(
      ({ text, met, evidence }) =>
        `${met === false ? "Not met" : "Not shown to be met"}: ${text}${evidence && ` (${evidence})`}`,
    );
  const listed = (share: number): string =>
    join(
      findings.map((finding) => findingLine({ ...finding, text: capHead(finding.text, share) })).join("\n"),
      unmet.map((line) => capHead(line, share)).join("\n"),
      overruled,
    );
  const whole = listed(Infinity);
  const share = Math.max(Math.floor(maxBytes / (findings.length + unmet.length + 1)), SHORTEST_FINDING_BYTES);
  const points = Buffer.byteLength(whole) <= maxBytes ? whole : capHead(listed(share), maxBytes);
  const room = maxBytes - Buffer.byteLength(points) - 2;
  return (
    join(points, room > SHORTEST_FINDING_BYTES && capMiddle(summary, room)) ||
    "The reviewer said REVISE and gave no reason. Check the work against each part of the task."
  );
}
