import {
  logExcerpt,
  refusedHostsFeedback
} from "./content-text-logs.js";
import {
  capHead,
  capMiddle,
  oneLine
} from "./content-text-cap.js";

// src/content/text/failed-checks.ts
var SEPARATOR = "\n\n";
var START = /\n\n(?=Check ".*": |Also failed: )/;
function failedChecksText(checks, otherNames) {
  const parts = checks.map(({ name, detail, log }) => `Check "${oneLine(name, 150)}": ${oneLine(detail, 200)}
${log}`);
  if (otherNames.length > 0) parts.push(`Also failed: ${oneLine(otherNames.join(", "), 500)}`);
  return parts.map((part) => part.trimEnd()).join(SEPARATOR);
}
function cutFailedChecks(text, maxBytes) {
  const parts = text.split(START).map((whole) => ({ whole, bytes: Buffer.byteLength(whole), cut: "" }));
  let room = maxBytes;
  parts.toSorted((a, b) => a.bytes - b.bytes).forEach((part, done) => {
    part.cut = cutOne(part.whole, Math.floor(room / (parts.length - done)) - SEPARATOR.length);
    room -= Buffer.byteLength(part.cut) + SEPARATOR.length;
  });
  return capHead(parts.map(({ cut }) => cut).join(SEPARATOR), maxBytes);
}
function cutOne(part, maxBytes) {
  const [first = "", ...log] = part.split("\n");
  if (log.length === 0) return logExcerpt(first, maxBytes);
  const title = capHead(first, maxBytes / 3);
  return `${title}
${logExcerpt(log.join("\n"), maxBytes - Buffer.byteLength(title) - 1)}`;
}

// src/content/prompts/layout.ts
function join(...parts) {
  return parts.filter(Boolean).join("\n\n");
}
function section(heading, ...parts) {
  const body = join(...parts);
  return body ? `## ${heading}

${body}` : void 0;
}
function bullets(items) {
  return items.flatMap((item) => item ? [`- ${item}`] : []).join("\n");
}
function quoted(tag, text) {
  const underscores = [...text.matchAll(new RegExp(`</${tag}(_*)`, "gi"))].map((match) => (match[1] ?? "").length + 1);
  const name = tag + "_".repeat(underscores.reduce((a, b) => Math.max(a, b), 0));
  return `<${name}>
${text.trimEnd()}
</${name}>`;
}

// src/content/prompts/feedback.ts
var SHORTEST_FINDING_BYTES = 200;
var BASE_FAILS = "It also fails on the base, without your change. If mending that is the task, or a small part of it, mend it. If it is not, say that you are blocked, and why.";
var REFUSALS = {
  secret: "The last change was not pushed, because these files hold a secret from the environment. Take it out; code must read such values at run time:",
  "conflict-markers": "The last change was not pushed, because these files still hold conflict markers. Resolve them:",
  "too-large": "The last change was not pushed, because it is too large. Remove these files and others like them, or have git ignore them:",
  server: "The last change was not pushed, because GitHub refused it. Take out or change what it names, in the files or in the commit message, and never quote a secret in your summary or notes. Its commit is discarded, so git's history needs no mending; make again any edit that the files no longer have. If the task cannot be done within the rule, or the cause came from the base branch, say that you are blocked. GitHub said:"
};
function feedbackText(run, maxBytes = Infinity) {
  const refused = run.refusedHosts.length > 0 ? refusedHostsFeedback(run.refusedHosts) : "";
  const left = maxBytes - (refused ? Buffer.byteLength(refused) + 2 : 0);
  const newest = join(run.feedback && describe(run.feedback, left), refused);
  const open = run.feedback?.from === "review" ? [] : run.findings.filter(({ open: open2, blocker }) => open2 && blocker);
  const older = open.length > 0 ? `Still open from the last review:
${open.map(findingLine).join("\n")}` : "";
  const room = maxBytes - Buffer.byteLength(newest) - 3;
  const text = join(newest, room > 200 && capHead(older, room));
  return text ? `${text}
` : void 0;
}
function findingLine({ id, blocker, text, path, line }) {
  const place = path ? `${path}${line ? `:${line}` : ""}: ` : "";
  return `${place}${text} [${id}, ${blocker ? "blocker" : "minor"}]`;
}
function describe(feedback, maxBytes) {
  const withLog = (lead, log, cut = logExcerpt) => `${lead}

${Buffer.byteLength(lead + log) + 3 > maxBytes ? cut(log, maxBytes - Buffer.byteLength(lead) - 3) : log}`;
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
      const lead = feedback.beforeWork ? "CI fails on this pull request. Mend that too, unless the maintainer says otherwise." : `The change was approved, but CI failed on it${where}.`;
      return withLog(lead, feedback.text, cutFailedChecks);
    }
    case "base":
      return withLog(
        "An earlier change for this task was merged, and CI then failed on the base branch.",
        feedback.text,
        cutFailedChecks
      );
    case "review":
      return reviewText(feedback.review, maxBytes - 1);
    case "conflict":
      return capHead(
        `New commits are being merged in, and these files conflict. Resolve each so that both sides' intent survives, and leave no conflict marker:
${feedback.paths.join("\n")}`,
        maxBytes - 1
      );
    case "refusal": {
      const { why, paths, message } = feedback.refusal;
      return capHead(`${REFUSALS[why]}
${message ?? paths.join("\n")}`, maxBytes - 1);
    }
    case "blocked":
      return capMiddle(
        `An earlier worker gave up, and a person has asked you to go on. It wrote:

${feedback.problem}`,
        maxBytes - 1
      );
    case "plan":
      return capHead(
        `The last plan could not be used, and any edits beside it were dropped. ${feedback.problem}`,
        maxBytes - 1
      );
    case "rewrite":
      return "A person rewrote or deleted the branch, so some earlier work is gone. Go on from the files as they are now.";
  }
}
function reviewText({ overruled, summary, findings, criteria }, maxBytes) {
  const unmet = criteria.filter(({ met, waived }) => !met && !waived).map(
    ({ text, met, evidence }) => `${met === false ? "Not met" : "Not shown to be met"}: ${text}${evidence && ` (${evidence})`}`
  );
  const listed = (share2) => join(
    findings.map((finding) => findingLine({ ...finding, text: capHead(finding.text, share2) })).join("\n"),
    unmet.map((line) => capHead(line, share2)).join("\n"),
    overruled
  );
  const whole = listed(Infinity);
  const share = Math.max(Math.floor(maxBytes / (findings.length + unmet.length + 1)), SHORTEST_FINDING_BYTES);
  const points = Buffer.byteLength(whole) <= maxBytes ? whole : capHead(listed(share), maxBytes);
  const room = maxBytes - Buffer.byteLength(points) - 2;
  return join(points, room > SHORTEST_FINDING_BYTES && capMiddle(summary, room)) || "The reviewer said REVISE and gave no reason. Check the work against each part of the task.";
}

// src/content/prompts/examination.ts
var HOW = {
  deleted: "Test file deleted",
  removed: "Test removed",
  skipped: "Test skipped",
  assertions: "Assertions removed",
  rewritten: "Test rewritten, with no change to the code that it tests"
};
function examinationFacts({ newTests, oldTests, weakened }) {
  const facts = [];
  const confirm = (text) => facts.push({ text, doubtful: false });
  const doubt = (text, output) => facts.push({ text, output, doubtful: true });
  if (newTests?.failure) confirm("The new tests fail on the base's code, as they should.");
  else if (newTests) doubt("The new tests pass on the base's code too, so they show nothing about this change.");
  if (oldTests?.failure) {
    doubt(
      "The base's tests and gate configuration fail on the new code. What fails here was changed or removed.",
      `$ ${oldTests.failure.command}
${oldTests.failure.output}`
    );
  } else if (oldTests) confirm("The base's tests and gate configuration pass on the new code.");
  for (const { path, how, name } of weakened) doubt(`${HOW[how]}: ${name ? `"${name}" in ` : ""}${path}`);
  return facts;
}

export {
  failedChecksText,
  cutFailedChecks,
  join,
  section,
  bullets,
  quoted,
  feedbackText,
  findingLine,
  examinationFacts
};
