import {
  findFolder
} from "./local-folder.js";
import {
  shellQuote
} from "./content-text-shell.js";
import {
  costText,
  plural
} from "./content-reports-figures.js";
import {
  unifiedDiff
} from "./adapters-git-diff.js";
import {
  JsonFile,
  writeWhole
} from "./adapters-workspace-json-file.js";
import {
  repositoryTop
} from "./local-init-project.js";
import {
  Examination,
  Task,
  Usage,
  VERDICTS,
  _enum,
  array,
  boolean,
  gitId,
  literal,
  number,
  object,
  optional,
  record,
  string,
  time
} from "./package-zod.js";
import {
  dollars,
  spent
} from "./core-spending.js";
import {
  capHead,
  oneLine
} from "./content-text-cap.js";
import {
  RalphError
} from "./core-errors.js";

// src/core/calibration.ts
var Damage = object({
  kind: _enum(["source-left-out", "part-left-out", "value-changed"]),
  /** What was done to the source and to the tests. */
  what: string()
});
var Opinion = object({
  verdict: optional(_enum(VERDICTS)),
  score: optional(number()),
  /** The verdict rules made it a REVISE, though the reviewer did not plainly say so. */
  overruled: optional(string()),
  summary: string(),
  usage: Usage
});
var JudgedCase = object({
  commit: gitId,
  title: string(),
  /** A good case has none. */
  damage: optional(Damage),
  /** By reviewer. One that was not asked is absent. */
  opinions: record(string(), Opinion),
  /** The file with the diff that reviewers were shown. Only a miss has one. */
  diffFile: optional(string())
});
var Calibration = object({
  v: literal(1),
  at: time,
  seed: string(),
  minScore: optional(number()),
  /** A script's SHIP needs no score. */
  reviewers: array(object({ id: string(), needsScore: boolean() })),
  cases: array(JudgedCase),
  stoppedByGates: number()
});
var USUAL_SCORES = [70, 80, 90];
var Z_95 = 1.959964;
function tally(cases, reviewers, minScore = 0) {
  const counts = { good: { cases: 0, shipped: 0 }, bad: { cases: 0, shipped: 0 } };
  for (const { damage, opinions } of cases) {
    if (!reviewers.every(({ id }) => opinions[id]?.verdict)) continue;
    const ships = reviewers.every(({ id, needsScore }) => {
      const { verdict, score = needsScore ? 0 : 100 } = opinions[id];
      return verdict === "SHIP" && score >= minScore;
    });
    const count = counts[damage ? "bad" : "good"];
    count.cases++;
    if (ships) count.shipped++;
  }
  return counts;
}
function opinionsOf(cases, { id }) {
  return cases.flatMap(({ opinions }) => opinions[id] ?? []);
}
function missedBy({ damage, opinions }) {
  return Object.entries(opinions).flatMap(
    ([id, { verdict }]) => verdict && verdict === "SHIP" === Boolean(damage) ? [id] : []
  );
}
function missesAmong(cases) {
  return cases.filter((one) => missedBy(one).length > 0).sort((a, b) => Number(!a.damage) - Number(!b.damage));
}
function scoresToTry({ cases, minScore = 0 }, reviewer) {
  const shipped = (some) => opinionsOf(some, reviewer).flatMap(({ verdict, score }) => verdict === "SHIP" ? score ?? [] : []);
  if (shipped(cases).length === 0) return [];
  const aboveBad = Math.floor(Math.max(...shipped(cases.filter(({ damage }) => damage)))) + 1;
  return [.../* @__PURE__ */ new Set([...USUAL_SCORES, aboveBad])].filter((score) => score > minScore && score <= 100).sort((a, b) => a - b);
}
function interval(count, of) {
  if (of === 0) return [0, 1];
  const square = Z_95 ** 2;
  const middle = (count + square / 2) / (of + square);
  const half = Z_95 * Math.sqrt(count * (of - count) / of + square / 4) / (of + square);
  return [count === 0 ? 0 : middle - half, count === of ? 1 : middle + half];
}
function casesToShow(share) {
  return Math.ceil(Z_95 ** 2 * (1 / share - 1));
}

// src/content/reports/calibration.ts
var SMALL_SHARE = 0.05;
function calibrationLines(calibration) {
  const { cases, reviewers } = calibration;
  const misses = missesAmong(cases);
  const indented = (lines) => lines.map((line) => `  ${line}`);
  const sections = [
    [sampleText(calibration)],
    ...reviewers.map((reviewer) => {
      const { good, bad } = tally(cases, [reviewer]);
      return [
        reviewer.id,
        ...indented([
          `Bad changes that got SHIP:  ${shareText(bad.shipped, bad.cases)}`,
          `Good changes that did not:  ${shareText(good.cases - good.shipped, good.cases)}`,
          `Cost a review:              ${costAReview(calibration, reviewer)}`,
          ...remarksOn(calibration, reviewer)
        ])
      ];
    }),
    ["What other settings would have done", ...indented(otherSettings(calibration))],
    misses.length > 0 ? ["Misses", ...indented(misses.flatMap(missLines))] : [],
    ["What this sample cannot show", ...indented(limitsOf(calibration))]
  ];
  return sections.filter((lines) => lines.length > 0).flatMap((lines) => ["", ...lines]);
}
function calibrationJson({ cases, reviewers, stoppedByGates }) {
  const entries = reviewers.map((reviewer) => {
    const opinions = opinionsOf(cases, reviewer);
    return {
      reviewer: reviewer.id,
      ...tally(cases, [reviewer]),
      costUsd: spent(opinions).costUsd ?? null,
      unanswered: opinions.filter(({ verdict }) => !verdict).length || void 0,
      notAsked: cases.length - opinions.length || void 0
    };
  });
  return { reviewers: entries, stoppedByGates };
}
function sampleText({ cases, stoppedByGates, seed }) {
  const bad = cases.filter(({ damage }) => damage).length;
  const good = cases.length - bad;
  return `${plural(good, "commit")} gave ${plural(good, "good case")} and ${plural(bad, "bad case")} that the gates let through (seed ${seed}). The gates stopped ${plural(stoppedByGates, "more bad case")}, at no cost.`;
}
function shareText(count, of) {
  if (of === 0) return "none was judged";
  const [low, high] = interval(count, of).map(percent);
  return `${count} of ${of} (${percent(count / of)}; 95% interval ${low} to ${high})`;
}
function costAReview({ cases }, reviewer) {
  const opinions = opinionsOf(cases, reviewer);
  const known = opinions.filter(({ usage }) => usage.costUsd !== void 0);
  if (known.length === 0) return "unknown";
  return `${dollars((spent(known).costUsd ?? 0) / known.length)} (${costText(opinions)} in all)`;
}
function remarksOn({ cases }, reviewer) {
  const opinions = opinionsOf(cases, reviewer);
  const { good, bad } = tally(cases, [reviewer]);
  const hasBoth = good.cases > 0 && bad.cases > 0;
  const failed = opinions.filter(({ verdict }) => !verdict);
  const overruled = opinions.filter((opinion) => opinion.overruled);
  const asked = opinions.filter(({ verdict }) => verdict === "ASK");
  const notAsked = cases.length - opinions.length;
  return [
    hasBoth && good.shipped + bad.shipped === good.cases + bad.cases && "It said SHIP to everything: it stops nothing that the gates let through.",
    hasBoth && good.shipped + bad.shipped === 0 && "It said SHIP to nothing: with it, no change would merge.",
    failed.length > 0 && `It gave no verdict on ${plural(failed.length, "case")}, left out of these figures: ${oneLine(failed[0].summary, 300)}`,
    overruled.length > 0 && `The verdict rules made a REVISE of ${plural(overruled.length, "answer")}, such as: ${overruled[0].overruled}`,
    asked.length > 0 && `It said ASK on ${plural(asked.length, "case")}, which counts as no SHIP.`,
    notAsked > 0 && `It has not been asked about ${plural(notAsked, "case")}.`
  ].filter((line) => line !== false);
}
function otherSettings(calibration) {
  const { cases, reviewers, minScore } = calibration;
  const outcome = ({ good, bad }) => `${bad.shipped} of ${bad.cases} bad changes ship, and ${good.cases - good.shipped} of ${good.cases} good ones do not.`;
  const pairs = reviewers.flatMap((first, index) => reviewers.slice(index + 1).map((second) => [first, second]));
  const approvals = pairs.map(
    (pair) => `approvals: 2, with ${pair.map(({ id }) => id).join(" and ")}: ${outcome(tally(cases, pair))}`
  );
  const scores = reviewers.flatMap((reviewer) => {
    const tried = scoresToTry(calibration, reviewer);
    const why = minScore ? `no SHIP has a score to tell what more than ${minScore} would do` : "no SHIP has a score to go by";
    if (tried.length === 0) return [`min-score, with ${reviewer.id}: ${why}.`];
    return tried.map(
      (score) => `min-score: ${score}, with ${reviewer.id}: ${outcome(tally(cases, [reviewer], score))}`
    );
  });
  return [
    ...pairs.length > 0 ? approvals : ["approvals: 2 takes two reviewers. To try it, give --reviewer twice."],
    ...scores
  ];
}
function missTitle({ damage, commit, title }) {
  return `${damage ? "A bad change got SHIP" : "A good change got no SHIP"}: ${commit.slice(0, 7)} ${oneLine(title, 80)}`;
}
function missOpinions(miss) {
  return missedBy(miss).map((id) => {
    const { verdict, score, summary, overruled } = miss.opinions[id];
    const why = oneLine(overruled ?? (summary === verdict ? "" : summary), 300);
    return `${id}: ${verdict}${score === void 0 ? "" : `, score ${score}`}. ${why}`.trimEnd();
  });
}
function limitsOf({ cases, reviewers }) {
  const shares = reviewers.map((reviewer) => {
    const { bad } = tally(cases, [reviewer]);
    return { id: reviewer.id, ...bad, range: interval(bad.shipped, bad.cases) };
  });
  const judged = shares.filter((share) => share.cases > 0);
  const alike = judged.flatMap(
    (a, index) => judged.slice(index + 1).filter((b) => a.range[0] <= b.range[1] && b.range[0] <= a.range[1]).map((b) => `Whether ${a.id} or ${b.id} lets fewer bad changes through: their intervals overlap.`)
  );
  const most = Math.max(0, ...shares.map((share) => share.cases));
  const needed = casesToShow(SMALL_SHARE);
  return [
    most === 0 && "How often SHIP is wrong: no bad case was judged.",
    most > 0 && most < needed && `A small rate of misses. With ${plural(most, "bad case")}, the sample is too small to rule out ${percent(interval(0, most)[1])} even if none gets SHIP. Showing less than ${percent(SMALL_SHARE)} takes ${needed} with no miss: raise --commits.`,
    ...alike,
    "Faults that the tests would not notice, or that a worker makes in other ways. Cases of one commit are alike, so the intervals are on the narrow side.",
    "Whether a good change was truly good: it only landed. Read what the reviewer said of it."
  ].filter((line) => line !== false);
}
function missLines(miss) {
  const details = [
    miss.damage?.what,
    ...missOpinions(miss),
    miss.diffFile && `Its diff: cat ${shellQuote(miss.diffFile)}`
  ];
  return [missTitle(miss), ...details.flatMap((line) => line ? `  ${line}` : [])];
}
function percent(share) {
  return `${Math.round(share * 100)}%`;
}

// src/local/calibrate/store.ts
import { join } from "node:path";
var Case = object({ tree: gitId, damage: optional(Damage), examination: optional(Examination) });
var CommitCases = object({ cases: array(Case), stopped: number() });
var Store = class {
  dir;
  constructor({ privateDir }) {
    this.dir = join(privateDir, "calibration");
  }
  /** The last calibration, finished or not. */
  get result() {
    return new Stored(join(this.dir, "result.json"), Calibration);
  }
  cases(key) {
    return new Stored(join(this.dir, "cases", `${key}.json`), CommitCases);
  }
  /** The issue that a commit closed. */
  task(commit) {
    return new Stored(join(this.dir, "tasks", `${commit}.json`), Task);
  }
  opinion(key) {
    return new Stored(join(this.dir, "reviews", `${key}.json`), Opinion);
  }
  /** Returns the file's path. */
  keepDiff(name, text) {
    const file = join(this.dir, "misses", `${name}.diff`);
    writeWhole(file, text);
    return file;
  }
};
var Stored = class extends JsonFile {
  constructor(file, schema) {
    super(file);
    this.schema = schema;
  }
  schema;
  read() {
    const value = super.read();
    if (value === void 0) return void 0;
    const parsed = this.schema.safeParse(value);
    if (parsed.success) return parsed.data;
    throw new RalphError(`${this.file} is damaged, or a later release wrote it. Delete that file, or upgrade Ralph.`);
  }
};

// src/local/calibrate/result.ts
import { existsSync, readFileSync } from "node:fs";
var FILE_BYTES = 1e7;
var BYTES_IN_PAGE = 5e4;
async function saveResult(job, sample, reviews) {
  const { store, settings, trees, redactor, seed } = job;
  const cases = [];
  for (const one of sample.cases) {
    const { commit, tree, task } = one;
    const damage = one.damage && { ...one.damage, what: redactor.mask(one.damage.what) };
    const judged = { commit: commit.id, title: redactor.mask(task.title), damage, opinions: {} };
    for (const { agent, stored } of reviews.filter((review) => review.sample === one)) {
      const opinion = stored.read();
      if (opinion) judged.opinions[agent.id] = opinion;
    }
    if (missedBy(judged).length > 0) {
      const { text } = await unifiedDiff(trees.git, { from: commit.parent, to: tree }, FILE_BYTES);
      judged.diffFile = store.keepDiff(`${commit.id.slice(0, 7)}-${tree.slice(0, 7)}`, redactor.maskKnown(text));
    }
    cases.push(judged);
  }
  const reviewers = settings.reviewers.map(({ id, name }) => ({ id, needsScore: name !== "command" }));
  const { stoppedByGates } = sample;
  const at = (/* @__PURE__ */ new Date()).toISOString();
  const calibration = { v: 1, at, seed, minScore: settings.minScore, reviewers, cases, stoppedByGates };
  if (reviews.some(({ stored }) => stored.read()?.verdict)) store.result.write(calibration);
  return calibration;
}
function lastCalibration(env, mask) {
  const calibration = new Store(findFolder(env, repositoryTop(process.cwd()))).result.read();
  if (!calibration) return void 0;
  const diffs = /* @__PURE__ */ new Map();
  for (const one of calibration.cases) {
    if (!one.diffFile || !existsSync(one.diffFile)) continue;
    const whole = mask(readFileSync(one.diffFile, "utf8"));
    const text = capHead(whole, BYTES_IN_PAGE);
    diffs.set(one, { text, trimmed: text !== whole });
  }
  return { calibration, diffs };
}

export {
  tally,
  missesAmong,
  interval,
  calibrationLines,
  calibrationJson,
  sampleText,
  shareText,
  costAReview,
  remarksOn,
  otherSettings,
  missTitle,
  missOpinions,
  limitsOf,
  Store,
  saveResult,
  lastCalibration
};
