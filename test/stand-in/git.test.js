import { expect, test } from "@jest/globals";
import { useGitHub } from "../support/use-github.js";
import { clone } from "./client.js";

const startGitHub = useGitHub();

async function cloned(options, token = (github) => github.jobToken()) {
  const github = await startGitHub(options);
  return { github, local: await clone(github, token(github)) };
}

test("git needs exactly one valid credential, and write access to push", async () => {
  const { github, local } = await cloned({}, (github) => github.jobToken({ contents: "read" }));
  await expect(clone(github, "unknown")).rejects.toThrow("could not read Username");
  await expect(local.run("-c", "http.extraheader=Authorization: basic b", "fetch")).rejects.toThrow("Duplicate header");
  expect((await local.push("HEAD:refs/heads/topic")).output).toContain("denied to github-actions[bot]");
  expect(github.refUpdates).toEqual([]);
});

test("every ref update is logged, with whether it was forced", async () => {
  const { github, local } = await cloned();
  const [start, next] = [github.tip("main"), await local.commit("a.txt", "a")];
  for (const source of ["HEAD", "+HEAD~", ""]) await local.push(`${source}:refs/ralph/lock`);
  expect(github.refUpdates).toMatchObject([
    { ref: "refs/ralph/lock", old: null, new: next, forced: false },
    { old: next, new: start, forced: true },
    { old: start, new: null, forced: false },
  ]);
});

test.each([
  [{ customRefs: false }, "refs/ralph/lock", "(deny updating a hidden ref)"],
  [{ refusedBranches: ["ralph/*"] }, "refs/heads/ralph/a", "(push declined due to repository rule violations)"],
  [{ ruleset: {} }, "refs/heads/main", "(push declined due to repository rule violations)"],
])("with %j, an atomic push that includes %s changes nothing", async (settings, ref, reason) => {
  const { github, local } = await cloned({ settings });
  await local.commit("a.txt", "a");
  expect((await local.push("--atomic", "HEAD:refs/heads/topic", `HEAD:${ref}`)).output).toContain(reason);
  expect(github.refUpdates).toEqual([]);
});

test.each(["refs/heads/topic", "refs/ralph/journal"])(
  "a workflow file cannot be pushed to %s, even in history",
  async (ref) => {
    const { local } = await cloned();
    await local.commit(".github/workflows/ci.yml", "on: push");
    await local.run("revert", "--no-edit", "HEAD");
    expect((await local.push(`HEAD:${ref}`)).output).toContain(
      "(refusing to allow a GitHub App to create or update workflow `.github/workflows/ci.yml` without `workflows` permission)",
    );
  },
);

test("a pull request's own ref refuses pushes", async () => {
  const { local } = await cloned();
  expect((await local.push("HEAD:refs/pull/1/head")).output).toContain("(deny updating a hidden ref)");
});

test("a workflow file may be pushed with the permission, or when it comes from the base", async () => {
  const { github, local } = await cloned();
  const trusted = await clone(github, github.personalToken("maintainer", { workflows: "write" }));
  await trusted.commit(".github/workflows/ci.yml", "on: push");
  expect((await trusted.push("HEAD:main")).exitCode).toBe(0);
  await local.commit("a.txt", "a");
  await local.run("pull", "--no-rebase", "--no-edit");
  expect((await local.push("HEAD:refs/heads/topic")).exitCode).toBe(0);
});

test("a rival who acts just before a push makes its lease fail", async () => {
  const { github, local } = await cloned();
  const rival = github.before("git push", () => github.as("maintainer").push("refs/ralph/lock", { holder: "rival" }));
  const { exitCode } = await local.push("--force-with-lease=refs/ralph/lock:", "HEAD:refs/ralph/lock");
  expect([exitCode, rival.hits, await github.file("refs/ralph/lock", "holder")]).toEqual([1, 1, "rival"]);
});

test("a push can land and still be answered 502", async () => {
  const { github, local } = await cloned();
  github.fail("git push", { performed: true });
  expect((await local.push("HEAD:refs/heads/topic")).output).toContain("502");
  expect(github.tip("topic")).toBe(github.tip("main"));
});

test("the repository can start as a copy of a local one", async () => {
  const { github, local } = await cloned();
  const sha = await local.commit("a.txt", "a");
  const copy = await startGitHub({ from: await local.run("rev-parse", "--show-toplevel") });
  expect([copy.tip("main"), github.tip("main") === sha]).toEqual([sha, false]);
});
