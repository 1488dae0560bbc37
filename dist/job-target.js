// src/job/target.ts
var OWN_BRANCH = /^ralph\/((?:issue-(\d+))|(?:task|story)-[^/]+)$/;
function ownTarget(key) {
  const number = /^issue-(\d+)$/.exec(key)?.[1];
  return { key, branch: `ralph/${key}`, number: number === void 0 ? void 0 : Number(number) };
}
function issueTarget(number) {
  return ownTarget(`issue-${number}`);
}
function branchTarget(branch) {
  const key = OWN_BRANCH.exec(branch)?.[1];
  return key === void 0 ? void 0 : ownTarget(key);
}
function pullTarget({ number, branch }) {
  return { key: `pr-${number}`, branch, number };
}
function targetOf({ number, branch }) {
  return branch === void 0 ? issueTarget(number) : branchTarget(branch) ?? pullTarget({ number, branch });
}

export {
  ownTarget,
  issueTarget,
  branchTarget,
  pullTarget,
  targetOf
};
