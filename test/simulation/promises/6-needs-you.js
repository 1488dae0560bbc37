import { NEEDS_YOU } from "../world/content.js";
import { RALPH } from "../world/github.js";

const UNEXPECTED = ["blocked", "stuck", "exhausted", "failed"];

/** At rest, a run that has stopped unexpectedly has told a person, and no other says that it needs one. */
export function tellsWhoIsNeeded({ github, targets }, broken) {
  /** Where GitHub refused the comment or the label, Ralph warns and does not try again. */
  let wasRefused = false;
  function check({ issue, key }) {
    const last =
      github.refs
        .get(key)
        ?.files.journal.match(/"type":"(ended|parked|started)".*/g)
        ?.at(-1) ?? "";
    const said = (kind) =>
      issue.comments.some(({ user, body }) => user.login === RALPH && body.includes(`ralph:${kind}`));
    const hasLabel = issue.labels.has(NEEDS_YOU);
    const [, outcome] = /"outcome":"(\w+)"/.exec(last) ?? [];
    const isReport = /"code":"(broke-base|red-on-base|reverted)"/.test(last);
    if (hasLabel && (issue.state !== "open" || (["merged", "stopped"].includes(outcome) && !isReport))) {
      broken("An issue says that Ralph needs a person, and it does not.");
    }
    const isMerged = github.pullsFrom(`ralph/${key}`).at(-1)?.state === "merged";
    const isDue = isReport || (!isMerged && UNEXPECTED.includes(outcome));
    if (issue.state === "open" && isDue && !(hasLabel && (said("needs-you") || issue.locked))) {
      broken("A run needs a person, and has told nobody.");
    }
  }
  return {
    published: ({ text }) =>
      (wasRefused ||=
        text.includes(`${NEEDS_YOU} or its comment`) && !text.includes("is down") && !text.includes("was lost")),
    resting: () => wasRefused || targets.filter(({ issue }) => issue).forEach(check),
  };
}
