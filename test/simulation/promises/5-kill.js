import { isRevert } from "../world/base-ci.js";
import { BASE, RALPH } from "../world/github.js";

/** At most the phase in flight is paid for again, nothing is posted twice, and nobody's commit is overwritten. */
export function survivesAnyKill({ objects, github, targets }, broken) {
  /** For each target, the answered calls of its present run. */
  const paid = new Map();
  let verdicts = 0;
  let reviews = 0;
  /** For each target, the calls begun since people last changed the question. Earlier reviews may be asked for again. */
  const current = new Map();

  /** The pull requests that were open when Ralph set out to close them. No API makes a look and a closing one act. */
  const closing = new Set();

  const repeats = (a, b) =>
    a.call.role === b.call.role &&
    a.call.iteration === b.call.iteration &&
    (a.call.role === "worker" || (a.means && a.call.spec.id === b.call.spec.id && current.get(a.target)?.has(a.call)));

  return {
    starting: ({ target }) => paid.delete(target),
    commanded: ({ target, name }) => (name === "resume" || name === "revise") && current.delete(target),
    requestedChanges: ({ target }) => current.delete(target),
    consulting: () => verdicts++,
    deciding({ step: { post } }) {
      if (post?.kind === "close-pull" && github.items.get(post.number).state === "open") closing.add(post.number);
    },
    labelled({ target }) {
      // A label goes on after a question, or after a waiver that left a parent open, as a command does.
      const leftToPerson = ({ means, waives }) => means === "ASK" || (waives && target.large);
      if (paid.get(target)?.some((answer) => leftToPerson(answer) && current.get(target)?.has(answer.call)))
        current.delete(target);
    },

    answered(call) {
      if (call.call.role === "reviewer") verdicts++;
      paid.set(call.target, [...(paid.get(call.target) ?? []), call]);
    },

    calling(now) {
      current.set(now.target, (current.get(now.target) ?? new Set()).add(now.call));
      // A job that wakes without its lock finds that out when it has finished its phase in flight.
      if (now.job.outlivedItsLocks) return;
      const same = (call) => now.call.role === "worker" || objects.tree(call.shown) === objects.tree(now.shown);
      // A writer's comment is worth one more review.
      const remarks = now.call.prompt.match(/(remark|point|claim)-\d+-/g) ?? [];
      // The whole is judged again once it has another story.
      const stories = /<stories>[^]*<\/stories>/.exec(now.call.prompt) ?? [];
      const toldAll = ({ told }) => [...remarks, ...stories].every((words) => told.includes(words));
      if (paid.get(now.target)?.some((call) => !call.lost && repeats(call, now) && same(call) && toldAll(call))) {
        broken(`A ${now.call.role} was paid again for a phase that had finished.`);
      }
    },

    posting({ item, body, review }) {
      const [marker, kind] = /<!-- ralph:([a-z]+)\S* -->/.exec(body);
      const replies = item.threads?.flatMap(({ comments }) => comments) ?? [];
      const earlier = [...item.comments, ...(item.reviews ?? []), ...replies].filter(
        ({ user }) => user.login === RALPH,
      );
      if (earlier.some((post) => post.body.includes(marker))) broken(`Ralph posted its ${kind} twice.`);
      if (review && !body.includes("no reviewer was called") && ++reviews > verdicts)
        broken("Ralph posted more reviews than reviewers gave.");
    },

    pushing({ branch, commit, before, by }) {
      const target = targets.find((target) => target.branch === branch);
      if (branch === BASE && !objects.contains(commit, before)) current.clear();
      if (by !== RALPH) return current.delete(target);
      // Ralph may reword its own commits, and no one else's but those that were forced off the base.
      const dropped =
        commit && before ? [...objects.get(before).history].filter((id) => !objects.contains(commit, id)) : [];
      if (dropped.some((id) => objects.get(id).by !== RALPH && !github.wasOnBase(id)))
        broken("Ralph overwrote a commit.");
      // A change on a base that was force-pushed is judged again.
      if (dropped.some((id) => github.wasOnBase(id))) current.delete(target);
      // A revert that is no longer needed holds nobody's work.
      const isOver = ({ state, title, number, closedByRalph }) =>
        state === "merged" || ((closedByRalph || closing.has(number)) && isRevert(title));
      const merged = () => github.pullsFrom(branch).some((pull) => isOver(pull) && pull.head === before);
      if (!commit && !merged()) broken("Ralph deleted a branch that had not been merged.");
    },
  };
}
