import { expect, test } from "@jest/globals";
import { useGitHub } from "../support/use-github.js";
import { client } from "./client.js";

const startGitHub = useGitHub();

test.each([
  [false, ["1", "3"]],
  [true, ["1", "2", "3"]],
])("a 502 on the second comment, performed: %s, leaves %j", async (performed, bodies) => {
  const github = await startGitHub();
  await github.as("maintainer").openIssue();
  const fault = github.fail("POST /issues/{n}/comments", { nth: 2, performed });
  for (const body of ["1", "2", "3"]) await client(github)("POST /issues/1/comments", { body });
  expect(github.requestsTo("POST /issues/{n}/comments").map(({ status }) => status)).toEqual([201, 502, 201]);
  expect([fault.hits, github.comments(1).map(({ body }) => body)]).toEqual([1, bodies]);
});

test.each([
  ["primary", "x-ratelimit-reset"],
  ["secondary", "retry-after"],
])("a %s rate limit gives %s, and lasts until then", async (kind, header) => {
  const github = await startGitHub();
  const api = client(github);
  github.rateLimit("GET /labels", { kind, seconds: 600 });
  expect((await api("GET /labels")).headers.get(header)).toMatch(/^\d+$/);
  expect((await api("GET /labels")).status).toBe(403);
  github.settings.clockOffsetMs = 601_000;
  expect((await api("GET /labels")).status).toBe(200);
});

test("GraphQL reports its rate limit inside a 200", async () => {
  const github = await startGitHub();
  github.rateLimit("graphql viewer", { kind: "primary" });
  expect((await client(github).graphql("{viewer {login}}")).errors).toMatchObject([{ type: "RATE_LIMITED" }]);
  expect(github.requests).toMatchObject([{ status: 200 }]);
});

test("hooks run on either side of the request's effect", async () => {
  const github = await startGitHub();
  await github.as("maintainer").openIssue();
  github.before("POST /issues/{n}/comments", () => github.as("stranger").comment(1, "before"));
  github.after("POST /issues/{n}/comments", () => github.as("stranger").comment(1, "after"));
  await client(github)("POST /issues/1/comments", { body: "request" });
  expect(github.comments(1).map(({ body }) => body)).toEqual(["before", "request", "after"]);
});

test("a mistyped route or setting is refused, so that no test passes for want of its fault", async () => {
  const github = await startGitHub();
  expect(() => github.fail("POST /pull")).toThrow("no route");
  await expect(startGitHub({ settings: { draft: false } })).rejects.toThrow("no setting draft");
});
