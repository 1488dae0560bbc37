import { expect, test } from "@jest/globals";
import { say, SHIP, useRepository } from "../support/repository.js";
import { expectEnd, notices, replies } from "../support/runs.js";

const setUp = useRepository();
const PNG = Buffer.concat([Buffer.from("89504e470d0a1a0a", "hex"), Buffer.alloc(64, 0xff)]);

test("a screenshot, a question, a request for changes and an approval lead to a merge", async () => {
  const repo = await setUp({
    issue: null,
    settings: { private: true, ruleset: { approvals: 1 } },
    worker: [
      `base64 < "$RALPH_STATE_DIR/image-1.png" > "$SHARED/image"; echo new > a.txt`,
      `echo newer > a.txt; printf 'Done.\\nAnswers:\\nT1: Made it newer.\\n' > "$RALPH_STATE_DIR/work-summary.txt"`,
    ],
    reviewer: [SHIP, `echo "It says $(cat a.txt)."; echo spoilt > a.txt`, SHIP],
  });
  const { github, maintainer, run } = repo;
  const admin = github.as("admin");
  expectEnd(await run(await admin.openIssue({ body: `![](${github.attach(PNG)})`, labels: ["ralph"] })), "waiting");
  expect(Buffer.from(repo.read("image"), "base64")).toEqual(PNG);
  expect(notices(github, 1)).toEqual([expect.stringContaining("@admin")]);

  await run(await maintainer.comment(2, "/ralph ask What does it say?"));
  expect(replies(github, 2)).toEqual([expect.stringContaining("It says new.")]);

  await admin.review(2, { event: "REQUEST_CHANGES", comments: [{ path: "a.txt", line: 1, body: "Newer." }] });
  expectEnd(await run(github.reviewEvent(2)), "waiting");
  expect(github.pull(2).threads[0].comments[1].body).toContain("> Made it newer.");
  expect(github.pull(2).requestedReviewers).toEqual(["admin"]);

  await admin.review(2, { event: "APPROVE" });
  expectEnd(await run(github.reviewEvent(2)), "merged");
  expect([await github.file("main", "a.txt"), github.issue(1).labels]).toEqual(["newer\n", ["ralph"]]);
  expect(await github.git("for-each-ref", "refs/ralph/question-*")).toBe("");
});

test("a second opinion on a person's pull request moves no ref", async () => {
  const finding = { path: "a.txt", line: 1, severity: "minor", text: "Terse." };
  const repo = await setUp({ issue: null, reviewer: say({ verdict: "SHIP", findings: [finding] }) });
  const { github, maintainer } = repo;
  await maintainer.openPull({ head: "feature", files: { "a.txt": "mine\n" } });
  const before = await github.git("for-each-ref");
  expect((await repo.run(await maintainer.comment(1, "/ralph review"))).exitCode).toBe(0);
  expect(github.pull(1)).toMatchObject({
    reviews: [{ body: expect.stringMatching(/^### SHIP/) }],
    threads: [{ line: 1 }],
  });
  expect(await github.git("for-each-ref")).toBe(before);
});
