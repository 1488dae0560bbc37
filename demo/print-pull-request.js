import { colors, heading, MARKS, print } from "./print.js";

const MAX_DIFF_LINES = 60;

/** Prints a pull request from what the stand-in holds, not from what the action said. */
export async function printPullRequest(github, pull, { base }) {
  await github.ciIdle();
  heading(`Pull request #${pull.number}: ${pull.title}`, pull.mergeSha ? "merged" : pull.draft ? "draft" : "open");
  const commits = await github.git("log", "--reverse", "--format=%H", `${base}..${pull.headSha}`);
  for (const commit of commits.split("\n")) printCommit(github, pull, commit);

  if (pull.mergeSha) {
    const subject = await github.git("log", "-1", "--format=%s", pull.mergeSha);
    const branch = `${pull.head} is ${github.tip(pull.head) ? "kept" : "deleted"}`;
    print(`Squashed into main as "${subject}".`, { mark: MARKS.good });
    print(`Issue #1 is ${github.issue(1).state}, and the branch ${branch}.`, { mark: MARKS.step });
  }
  heading(pull.mergeSha ? "What landed on main" : "The change so far");
  printDiff(await github.git("diff", "--unified=1", base, pull.mergeSha ?? pull.headSha));
}

function printCommit(github, pull, commit) {
  const checks = github.checks.filter(({ sha }) => sha === commit);
  const ci = checks.map(({ conclusion }) =>
    conclusion === "success" ? colors.green("CI green") : colors.red("CI red"),
  );
  const verdicts = pull.reviews
    .filter((review) => review.commit === commit)
    .flatMap(({ body }) => /\b(?:SHIP|REVISE)\b/.exec(body) ?? [])
    .map((verdict) => `review: ${(verdict === "SHIP" ? colors.green : colors.red)(verdict)}`);
  const facts = [...(ci.length > 0 ? ci : ["no CI"]), ...(verdicts.length > 0 ? verdicts : ["not reviewed"])];
  console.log(`  ${colors.yellow(commit.slice(0, 7))}  ${facts.join(", ")}`);

  for (const { path, line, resolvedBy, comments } of pull.threads.filter((thread) => thread.commit === commit)) {
    print(`inline comment on ${path}:${line}${resolvedBy ? " (resolved)" : ""}`, { indent: 11, paint: colors.cyan });
    print(withoutMarkup(comments[0].body), { indent: 11, paint: colors.dim });
  }
}

function withoutMarkup(markdown) {
  return markdown
    .replace(/<!--.*?-->|\*\*/gs, "")
    .trim()
    .replace(/\n{2,}/g, "\n");
}

function printDiff(diff) {
  const lines = diff.split("\n").filter((line) => !/^(?:index |--- (?:a\/|\/dev)|\+\+\+ (?:b\/|\/dev)|@@ )/.test(line));
  for (const line of lines.slice(0, MAX_DIFF_LINES)) {
    const file = /^diff --git .* "?b\/(.*?)"?$/.exec(line)?.[1];
    const paint = file ? colors.cyan : ({ "+": colors.green, "-": colors.red }[line[0]] ?? colors.dim);
    print(file ?? line, { paint, wrap: false });
  }
  if (lines.length > MAX_DIFF_LINES) print(`… and ${lines.length - MAX_DIFF_LINES} more lines`, { paint: colors.dim });
}
