import { createHash } from "node:crypto";
import { replyProblems, requestProblems } from "../contract/validate.js";
import { liveToken } from "../model/accounts.js";
import { withHtml } from "../model/attachments.js";
import { foreignIssue } from "../model/dependencies.js";
import { Refusal } from "../refusal.js";
import { foreignIssueShape } from "../shapes/issues.js";
import { appRoutes } from "./accounts.js";
import { findRoute, routes, shortName } from "./routes.js";

export function restRequest(world, incoming) {
  const { method, path, query, json: body, credential } = incoming;
  const match = path.startsWith("/api/v3/") ? findRoute(method, path.slice("/api/v3".length)) : undefined;
  const { route, params } = match ?? {};
  const token = liveToken(world, credential);
  const violate = (problem) => world.violations.push(`${method} ${path}: ${problem}`);

  async function perform() {
    if (!match) {
      violate("the stand-in has no such route");
      throw new Refusal(404, "Not Found");
    }
    if (!token && !(route in appRoutes))
      throw new Refusal(401, credential ? "Bad credentials" : "Requires authentication");
    const foreign =
      route.endsWith("/{issue_number}") && foreignIssue(world, `${params.owner}/${params.repo}`, params.issue_number);
    if (foreign && method === "GET") return { status: 200, body: foreignIssueShape(world, foreign) };
    if (params.repo && `${params.owner}/${params.repo}` !== world.fullName) throw new Refusal(404, "Not Found");
    if (body === undefined) throw new Refusal(400, "Problems parsing JSON");
    const { invalid, unknown } = requestProblems(route, { query, body });
    [...invalid, ...unknown.map((key) => `unknown key ${key}`)].forEach(violate);
    if (invalid.length > 0) throw new Refusal(422, `Invalid request.\n\n${invalid.join("\n")}`);
    const reply = await world.inTurn(() => routes[route]({ world, token, credential, path, params, query, body }));
    if (method === "GET" && incoming.headers.accept?.includes(".full+json")) reply.body = withHtml(world, reply.body);
    replyProblems(route, reply).forEach(violate);
    return method === "GET" && reply.status === 200 ? conditional(reply, incoming.headers["if-none-match"]) : reply;
  }
  return { details: { kind: "rest", route: route && shortName(route), params, body, login: token?.login }, perform };
}

function conditional(reply, known) {
  const etag = `W/"${createHash("sha256").update(JSON.stringify(reply.body)).digest("hex")}"`;
  return known === etag ? { status: 304, headers: { etag } } : { ...reply, headers: { ...reply.headers, etag } };
}
