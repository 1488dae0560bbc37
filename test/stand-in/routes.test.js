import { expect, test } from "@jest/globals";
import { createAppAuth } from "@octokit/auth-app";
import { replyProblems } from "../support/github/contract/validate.js";
import { routes, shortName } from "../support/github/rest/routes.js";
import { useGitHub } from "../support/use-github.js";
import { client, said } from "./client.js";

const startGitHub = useGitHub();

test("every route answers, with something in it, as GitHub's description says", async () => {
  const rules = { checks: ["CI"], strict: true, resolvedThreads: true };
  const settings = { protection: rules, ruleset: { ...rules, mergeQueue: true } };
  const github = await startGitHub({ settings, workflows: [{ command: 'test "$GITHUB_RUN_ATTEMPT" = 2' }] });
  const asAdmin = client(github, github.personalToken("admin", { actions: "write", administration: "read" }));
  async function call(line, body, api = asAdmin) {
    const reply = await api(line, body);
    expect(`${line}: ${reply.status} ${reply.body.message}`).toMatch(/: [23]\d\d /);
    expect([line, reply.body]).not.toEqual([line, []]);
    return reply.body;
  }
  const getAll = (...paths) => Promise.all(paths.map((path) => call(`GET ${path}`)));

  const { appId, privateKey } = await github.createApp();
  const asApp = client(github, (await createAppAuth({ appId, privateKey })({ type: "app" })).token);
  await call("GET //app", undefined, asApp);
  const installation = await call("GET /installation", undefined, asApp);
  await call(`POST //app/installations/${installation.id}/access_tokens`, {}, asApp);
  await getAll("", "//user", "//users/github-actions[bot]", "/collaborators/triager/permission");
  await getAll("/branches/main", "/rules/branches/main", "/actions/permissions/workflow", "/actions/workflows");

  await call("POST /labels", { name: "ralph" });
  await call("POST /issues", { title: "A task", labels: ["ralph"] });
  await call("POST /issues/1/labels", { labels: ["bug"] });
  await call("DELETE /issues/1/labels/bug");
  await call("PATCH /issues/1", { title: "Renamed", body: "Edited", state: "closed" });
  const comment = `/issues/comments/${(await call("POST /issues/1/comments", { body: "Hello" })).id}`;
  await call(`PATCH ${comment}`, { body: "Edited" });
  for (const subject of [comment, "/issues/1"]) await call(`POST ${subject}/reactions`, { content: "eyes" });
  await getAll(comment, `${comment}/reactions`, "/issues/comments", "/labels", "/labels/ralph");
  await getAll(...["", "/events", "/labels", "/comments", "/reactions"].map((part) => `/issues/1${part}`));
  await call(`DELETE ${comment}`);

  const sha = (await github.as("maintainer").push("a/b", { "a.txt": "a\n" })).payload.after;
  await call("POST /pulls", { title: "A change", head: "a/b", base: "main" });
  await call("PATCH /pulls/2", { body: "Edited" });
  await call("POST /pulls/2/reviews", {
    event: "COMMENT",
    body: "B",
    comments: [{ path: "a.txt", line: 1, body: "C" }],
  });
  await call(`POST /pulls/2/comments/${github.pull(2).threads[0].comments[0].id}/replies`, { body: "Done" });
  await call(`POST /pulls/comments/${github.pull(2).threads[0].comments[0].id}/reactions`, { content: "eyes" });
  await call("POST /pulls/2/requested_reviewers", { reviewers: ["reader"] });
  await getAll("/issues", "/pulls", "/pulls/2", "/pulls/2/files", "/pulls/2/reviews", "/pulls/2/comments");

  await github.ciIdle();
  github.setStatus(sha, { context: "other", state: "success" });
  github.setCheck(sha, { name: "other", conclusion: "neutral" });
  const [run, check] = [`/actions/runs/${github.runs[0].id}`, github.checks[0].id];
  await getAll(`/commits/${sha}/check-runs`, "/commits/a/b/status");
  await getAll(`/check-runs/${check}`, `/check-runs/${check}/annotations`);
  await getAll(`/actions/runs?head_sha=${sha}`, run, `${run}/jobs`, `${run}/attempts/1`, `/actions/jobs/${check}/logs`);
  await call(`POST ${run}/rerun-failed-jobs`);
  await github.ciIdle();

  github.settings.ruleset = undefined;
  await github.as("maintainer").resolveThread(2, github.pull(2).threads[0].id);
  await call("PUT /pulls/2/merge", { sha });
  await getAll("/pulls/2", "/issues/2/events", "/git/ref/heads/a/b", "/git/matching-refs/heads/a");
  await call("DELETE /git/refs/heads/a%2Fb");
  github.block(1, github.addForeignIssue("other/library", 7));
  const child = await call("POST /issues", { title: "A story" });
  await call("POST /issues/1/sub_issues", { sub_issue_id: child.id });
  await call("POST /issues/1/dependencies/blocked_by", { issue_id: child.id });
  await getAll(...["dependencies/blocked_by", "sub_issues", "timeline"].map((part) => `/issues/1/${part}`));
  await getAll(`/issues/${child.number}/parent`);

  expect(github.violations).toEqual([]);
  expect(new Set(github.requests.map(({ route }) => route))).toEqual(new Set(Object.keys(routes).map(shortName)));
});

test("a reply that breaks the description is noticed", () => {
  const route = "PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge";
  expect(replyProblems(route, { status: 200, body: { sha: 1, merged: true, message: "" } })).toEqual([
    "reply/sha must be string",
  ]);
  expect(replyProblems(route, { status: 201, body: {} })).toEqual(["status 201 is not described"]);
});

test.each([
  ["GET /teams", undefined, "no such route"],
  ["GET /issues?label=ralph", undefined, "unknown key label"],
  ["GET /issues?state=merged", undefined, "state must be equal to one of the allowed values"],
  ["POST /issues", { title: "A", bdoy: "B" }, "unknown key bdoy"],
  ["POST /pulls/1/reviews", { comments: [{ path: "a", body: "b", lien: 1 }] }, "unknown key comments.0.lien"],
  ["POST /pulls/1/reviews", { event: "APPROVED" }, "body/event must be equal"],
])("%s with %j is a violation", async (line, body, violation) => {
  const github = await startGitHub();
  await client(github)(line, body);
  expect(github.violations.splice(0)).toEqual([expect.stringContaining(violation)]);
});

test("lists come in pages, and an unchanged one is a 304 until a comment updates its issue", async () => {
  const github = await startGitHub({ settings: { clockOffsetMs: -60_000 } });
  const api = client(github);
  for (let count = 0; count < 101; count += 1) await github.as("maintainer").openIssue({ labels: ["ralph"] });
  github.settings.clockOffsetMs = 0;
  const first = await api("GET /issues?labels=Ralph&per_page=500&direction=asc");
  expect([first.body.length, first.body[0].number]).toEqual([100, 1]);
  expect(first.headers.get("link")).toContain('page=2>; rel="next"');
  const known = { "if-none-match": (await api("GET /issues")).headers.get("etag") };
  expect((await api("GET /issues", undefined, known)).status).toBe(304);
  const { payload } = await github.as("stranger").comment(101, "Hello");
  expect((await api("GET /issues", undefined, known)).status).toBe(200);
  expect((await api(`GET /issues?since=${payload.comment.created_at}`)).body).toMatchObject([{ number: 101 }]);
});

test("tokens reach only what they are permitted to", async () => {
  const github = await startGitHub();
  await github.as("maintainer").openIssue();
  const api = client(github, github.jobToken({ issues: "read", contents: "read" }));
  expect(await said(api("POST /issues/1/comments", { body: "A" }))).toBe("403 Resource not accessible by integration");
  expect(await said(api("GET //user"))).toBe("403 Resource not accessible by integration");
  expect((await api("GET")).body).not.toHaveProperty("allow_squash_merge");
  expect(await said(client(github, "unknown")("GET"))).toBe("401 Bad credentials");
});

test("roles map to GitHub's coarser permissions", async () => {
  const api = client(await startGitHub({ users: { keeper: "maintain" } }));
  const permission = async (login) => (await api(`GET /collaborators/${login}/permission`)).body.permission;
  const logins = ["keeper", "triager", "stranger", "github-actions[bot]"];
  expect(await Promise.all(logins.map(permission))).toEqual(["write", "read", "read", "none"]);
  expect(await said(api("GET /collaborators/Copilot/permission"))).toBe("404 Copilot is not a user");
});

test("an App needs its own key, and its tokens expire", async () => {
  const github = await startGitHub();
  const signIn = async (app) => client(github, (await createAppAuth(app)({ type: "app" })).token);
  const [other, app] = [await github.createApp(), await github.createApp()];
  expect((await (await signIn({ ...app, privateKey: other.privateKey }))("GET //app")).status).toBe(401);
  const asApp = await signIn(app);
  const { body } = await asApp(`POST //app/installations/${(await asApp("GET /installation")).body.id}/access_tokens`);
  expect((await client(github, body.token)("GET")).status).toBe(200);
  github.settings.clockOffsetMs = github.settings.appTokenLifeMs;
  expect((await client(github, body.token)("GET")).status).toBe(401);
});

test("an oversized comment and the removal of an absent label are refused", async () => {
  const github = await startGitHub();
  await github.as("maintainer").openIssue();
  const api = client(github);
  expect(await said(api("POST /issues/1/comments", { body: "a".repeat(65_537) }))).toMatch(/^422 .*body is too long/);
  expect(await said(api("DELETE /issues/1/labels/ralph"))).toBe("404 Label does not exist");
});
