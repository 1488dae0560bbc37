import { need } from "../model/accounts.js";
import { addLabel, announce, createIssue, editIssue, ensureLabel, findIssue, removeLabel } from "../model/issues.js";
import { changeState } from "../model/pulls.js";
import { found, Refusal } from "../refusal.js";
import { eventShape, issueShape, labelShape } from "../shapes/issues.js";
import { created, fits, ok, ordered, page } from "./replies.js";

export const issueRoutes = {
  "GET /issues"(call) {
    need(call, "issues", "read");
    const { world, query } = call;
    const { state = "open", labels, creator } = query;
    const wanted = labels ? labels.toLowerCase().split(",") : [];
    const issues = world.issues
      .filter(({ deleted }) => !deleted)
      .filter((issue) => (state === "all" || state === issue.state) && fits(creator, issue.author))
      .filter((issue) => wanted.every((name) => issue.labels.some((label) => label.toLowerCase() === name)));
    return page(call, ordered(issues, query, "desc"), (issue) => issueShape(world, issue));
  },

  "POST /issues"(call) {
    need(call, "issues", "write");
    const { world, token, body } = call;
    const issue = createIssue(world, token, { title: String(body.title), body: body.body });
    announce(world, token, issue, "opened");
    for (const name of names(body.labels ?? [])) addLabel(world, token, issue, name);
    return created(issueShape(world, issue));
  },

  "GET /issues/{issue_number}": (call) => ok(issueShape(call.world, issueFor(call, "read"))),

  async "PATCH /issues/{issue_number}"(call) {
    const { world, token, body } = call;
    const issue = issueFor(call, "write");
    editIssue(world, token, issue, body);
    const labels = names(body.labels ?? issue.labels);
    for (const name of issue.labels) if (!labels.includes(name)) removeLabel(world, token, issue, name);
    for (const name of labels) addLabel(world, token, issue, name);
    if (body.state) await changeState(world, token, issue, body.state, body.state_reason);
    return ok(issueShape(world, issue));
  },

  "GET /issues/{issue_number}/events"(call) {
    const isListed = ({ event }) => !call.world.settings.linksOnlyInTimeline || !event.endsWith("issue_added");
    return page(call, issueFor(call, "read").timeline.filter(isListed), (event) => eventShape(call.world, event));
  },

  "GET /issues/{issue_number}/timeline": (call) =>
    page(call, issueFor(call, "read").timeline, (event) => eventShape(call.world, event)),

  "GET /issues/{issue_number}/labels": (call) =>
    page(call, issueFor(call, "read").labels, (name) => labelShape(call.world, name)),

  "POST /issues/{issue_number}/labels"(call) {
    const issue = issueFor(call, "write");
    for (const name of names(call.body.labels ?? [])) addLabel(call.world, call.token, issue, name);
    return ok(issue.labels.map((name) => labelShape(call.world, name)));
  },

  "DELETE /issues/{issue_number}/labels/{name}"(call) {
    const issue = issueFor(call, "write");
    removeLabel(call.world, call.token, issue, call.params.name);
    return ok(issue.labels.map((name) => labelShape(call.world, name)));
  },

  "GET /labels": (call) => page(call, [...call.world.labels.keys()], (name) => labelShape(call.world, name)),

  "GET /labels/{name}": ({ world, params }) =>
    ok(labelShape(world, found(world.labels.get(params.name.toLowerCase())).name)),

  "POST /labels"(call) {
    need(call, "issues", "write");
    const { world, body } = call;
    if (world.labels.has(body.name.toLowerCase())) {
      throw new Refusal(422, "Validation Failed", [{ resource: "Label", code: "already_exists", field: "name" }]);
    }
    return created(labelShape(world, ensureLabel(world, body.name, body).name));
  },
};

/** The issue routes serve pull requests too, under the other permission. */
export function issueFor(call, level, number = call.params.issue_number) {
  const issue = findIssue(call.world, number);
  need(call, issue.pull ? "pull_requests" : "issues", level);
  return issue;
}

function names(labels) {
  return labels.map((label) => label.name ?? label);
}
