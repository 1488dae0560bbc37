import { HOLD } from "../world/content.js";
import { RALPH, WRITER } from "../world/github.js";
import { isDone, storiesIn } from "../world/stories.js";

/** A paid call takes this long to reach a journal that another job reads. */
const LAG_MS = 3_000;

/** A parent keeps within `max-total-cost`, ends merged only when the whole has its SHIP, and waits for a true reason. */
export function parentsFinish(world, broken) {
  const { github, clock } = world;
  const answers = [];
  let grants = 0;
  let verdictOnWhole;

  /** A parent that is closed cannot be resumed, so its story can be granted a new total. */
  const outlivesParent = ({ parent }) => parent?.issue.state === "closed";

  function checkRest(parent) {
    const status = parent.issue.comments.find(
      ({ user, body }) => user.login === RALPH && body.includes("ralph:status"),
    );
    if (!status?.body.includes("### Ralph: waiting")) return;
    const open = storiesIn(world, parent).filter((story) => !isDone(world, story));
    if (open.length === 0 && !parent.issue.labels.has(HOLD)) broken("A parent waits, and none of its stories is left.");
    const canStart = ({ key, after, issue }) =>
      issue.parent && !github.refs.get(key)?.files.journal && (!after || isDone(world, after));
    if (open.some(canStart) && world.settings.maxTotalCost === undefined)
      broken("A story could start, and nothing starts it.");
  }

  return {
    labelled: ({ target, by }) => (target.large || outlivesParent(target)) && by === WRITER && grants++,
    commanded: ({ target, name }) => (target.large || outlivesParent(target)) && name === "resume" && grants++,
    answered(call) {
      answers.push(Object.assign(call, { at: clock.now() }));
      if (call.call.prompt.includes("<stories>") && !call.job.outlivedItsLocks) verdictOnWhole = call.means;
    },
    calling({ job, target, call }) {
      if (!target.parent || call.role !== "worker" || job.outlivedItsLocks) return;
      const dollars = answers.filter(({ lost, at }) => !lost && clock.now() - at > LAG_MS).length;
      if (dollars >= (world.settings.maxTotalCost ?? Infinity) * grants) broken("A story went past max-total-cost.");
    },
    deciding({ job, step }) {
      if (!job.target.large || step.payload?.outcome !== "merged" || job.outlivedItsLocks) return;
      if (verdictOnWhole !== "SHIP") broken("A parent was closed, and the whole had no SHIP.");
      const isLeft = (story) => story.issue.parent && !isDone(world, story);
      if (storiesIn(world, job.target).some(isLeft)) broken("A parent was closed before its stories.");
    },
    resting: () => world.targets.filter(({ large }) => large).forEach(checkRest),
  };
}
