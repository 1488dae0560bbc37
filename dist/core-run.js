// src/core/run.ts
var MAX_REFUSED_HOSTS = 10;
function criteriaToMeet({ task, plan }) {
  return plan ? [] : task.criteria;
}
function submissionOf(run) {
  const { summary, claimsDone } = run.iterations.at(-1) ?? {};
  return { ...run, iteration: run.iterations.length, summary, claimsDone, examination: run.headStatus.examination };
}
function initialHeadStatus() {
  return { ships: [], noAnswers: [], updates: 0 };
}
function shipReviews({ iterations, headStatus }) {
  const reviews = iterations.flatMap(({ reviews: reviews2 }) => reviews2);
  return headStatus.ships.flatMap((agent) => reviews.findLast((record) => record.agent === agent)?.review ?? []);
}
function redOnBase({ iterations }) {
  const gates = iterations.findLast(({ gates: gates2 }) => gates2)?.gates;
  return gates?.failsOnBase ? gates.failure?.command : void 0;
}
function knownOfBase({ onBase, head }, gatesKey) {
  return onBase?.commit === head.base && onBase.key === gatesKey ? onBase : void 0;
}
function earlierPulls({ broke }) {
  return [broke?.pull, broke?.revertedBy].filter((number) => number !== void 0);
}
function needsPush(run, head) {
  if (!run.branch || head.commit === run.branch.tip) return false;
  return !head.empty || run.pull !== void 0;
}
var STATUS_KEY = "status";
var RESOLVE_THREADS = { kind: "resolve-threads", key: "resolve-threads" };

export {
  MAX_REFUSED_HOSTS,
  criteriaToMeet,
  submissionOf,
  initialHeadStatus,
  shipReviews,
  redOnBase,
  knownOfBase,
  earlierPulls,
  needsPush,
  STATUS_KEY,
  RESOLVE_THREADS
};
