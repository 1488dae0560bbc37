import {
  defuseCommit
} from "./content-text-outgoing.js";
import {
  plural
} from "./content-reports-figures.js";
import {
  waitOrPark
} from "./core-commands.js";
import {
  brokenBase,
  end,
  revertMessage,
  traitsOf
} from "./core-fold.js";
import {
  COMMIT_AUTHOR
} from "./adapters-git-isolation.js";
import {
  capHead,
  oneLine
} from "./content-text-cap.js";

// src/content/reports/work-summary.ts
var ANSWERS = /^[#* ]{0,6}answers(?:[*:]{1,3}|[ \t]*$)/im;
var ANSWER = /^[ \t]*(?:[-*+] +)?[*`[(]{0,3}[FT]\d+\b.*(?:\n[ \t]+\S.*)*\n?/gm;
var NOTHING_TO_ANSWER = /^(?:none|n\/a|no (?:open )?findings(?: yet| to answer)?)(?:\.|[ \t]*(?=\n|$))/i;
function summaryParts(summary) {
  const answers = ANSWERS.exec(summary);
  if (!answers) return { description: summary.trim(), remarks: "" };
  const rest = summary.slice(answers.index + answers[0].length).replace(ANSWER, "");
  return {
    description: summary.slice(0, answers.index).trim(),
    remarks: rest.trim().replace(NOTHING_TO_ANSWER, "").trim()
  };
}
function latestSummary({ iterations }) {
  let latest = { description: "", remarks: "", tree: "" };
  let newest = "";
  for (const { summary, head } of iterations.filter(({ status }) => status === "done")) {
    const { description, remarks } = summaryParts(summary);
    const least = head.tree === latest.tree ? latest.description.length : 1;
    if (description.length >= least) latest = { description, remarks, tree: head.tree };
    newest = remarks;
  }
  return { description: latest.description, remarks: [.../* @__PURE__ */ new Set([latest.remarks, newest])].join("\n\n").trim() };
}

// src/content/reports/commits.ts
var SUBJECT_CHARS = 72;
var TITLE_CHARS = 200;
var BODY_BYTES = 2e3;
var MADE_BY = "Made by Ralph in";
var TRAILER = /^(?:[\w-]+|BREAKING CHANGE): \S/;
function changeTitle(run, { owner, title } = {}) {
  if (title) return title;
  const [step] = traitsOf(run).standingTask ? latestSummary(run).description.split("\n") : [];
  const fallback = oneLine(step || run.task.title, step ? SUBJECT_CHARS : TITLE_CHARS);
  return defuseCommit(workersMessage(run).subject || fallback, owner) || "Ralph's change";
}
function commitMessage(run, style) {
  const { subject, body } = workersMessage(run);
  const title = changeTitle(run, subject ? { owner: style.owner } : style);
  return `${title}

${withTrailers(bodyAfter(title, body, style), [], style)}`.trimEnd();
}
function mergeMessage(run, style = {}) {
  const reviewers = run.headStatus.ships.join(" and ");
  const { issue, reverts } = traitsOf(run);
  const made = `${MADE_BY} ${plural(run.iterations.length, "iteration")}, and reviewed by ${reviewers}.`;
  const own = reverts ? [] : [defuseCommit(made), ...issue === void 0 ? [] : [`Closes #${issue}`]];
  const words = run.message ? workersMessage(run).body : capHead(latestSummary(run).description, BODY_BYTES);
  return {
    title: `${changeTitle(run, style)}${run.pull ? ` (#${run.pull.number})` : ""}`,
    body: withTrailers(defuseCommit(words, style.owner), own, style)
  };
}
function isRalphsMerge({ ending, headStatus }, message) {
  const saysSo = message.split("\n").some((line) => line.startsWith(MADE_BY));
  return Boolean(ending?.merge?.byRalph || headStatus.queued) || saysSo;
}
function revertCommitMessage(broke, style) {
  const [subject = "", ...body] = defuseCommit(revertMessage(broke), style.owner).split("\n\n");
  return `${subject}

${withTrailers(body.join("\n\n"), [], style)}`;
}
function mergingMessage({ branch }, from, style) {
  return `Merge branch '${from}' into ${branch?.name}

${withTrailers("", [], style)}`.trimEnd();
}
function afreshMessage(branch, base, style) {
  return `Merge branch '${base}' into ${branch}

${withTrailers("Start afresh from the base.", [], style)}`;
}
function bodyAfter(subject, body, { owner }) {
  return defuseCommit(`> ${subject}
${body}`, owner).split("\n").slice(1).join("\n");
}
function workersMessage({ message = "" }) {
  const [subject = "", ...rest] = message.replace(/^```\w*\n([^]*)\n```$/, "$1").split("\n");
  const body = rest.join("\n").replace(/^\s*\n/, "");
  return { subject: oneLine(subject, TITLE_CHARS), body: body.trimEnd() };
}
function withTrailers(body, own, { signOff }) {
  const paragraphs = body.trimEnd().split(/\n\s*\n/);
  const last = paragraphs.at(-1)?.split("\n") ?? [];
  const trailers = TRAILER.test(last[0] ?? "") ? [paragraphs.pop()] : [];
  const signature = signOff && `Signed-off-by: ${COMMIT_AUTHOR.name} <${COMMIT_AUTHOR.email}>`;
  const together = last.every((line) => TRAILER.test(line) && !line.startsWith("BREAKING CHANGE"));
  const ending = [...trailers, signature].filter(Boolean).join(together ? "\n" : "\n\n");
  return [...paragraphs, ...own, ending].filter(Boolean).join("\n\n");
}

// src/core/after-merge.ts
function isReverted(run) {
  return run.ending?.outcome === "merged" && traitsOf(run).reverts !== void 0;
}
function beforeCommands(run) {
  const [post] = run.outbox;
  if (isReverted(run)) return post ? { do: "post", post } : { do: "rest" };
  if (run.ending || !run.broke) return void 0;
  if (post && run.outbox.some(({ kind }) => kind === "reopen")) return { do: "post", post };
  return run.reportsOnly ? end("stopped", brokenBase.reported(run, run.broke)) : void 0;
}
function unlessMended(state) {
  const { run, seen } = state;
  if (seen.base?.mended === "perhaps") return waitOrPark(state, brokenBase.mayBeMended(run));
  return seen.base?.mended === "yes" ? end("stopped", brokenBase.mended(run)) : void 0;
}

export {
  summaryParts,
  latestSummary,
  changeTitle,
  commitMessage,
  mergeMessage,
  isRalphsMerge,
  revertCommitMessage,
  mergingMessage,
  afreshMessage,
  isReverted,
  beforeCommands,
  unlessMended
};
