/** The last calibration, as it is stored and as the HTML report reads it. */
import { existsSync, readFileSync } from "node:fs";
import { unifiedDiff } from "../../adapters/git/diff.js";
import type { Env } from "../../adapters/process/options.js";
import type { CalibrationReport } from "../../content/reports/html/calibration.js";
import { capHead } from "../../content/text/cap.js";
import { type Calibration, type JudgedCase, missedBy } from "../../core/calibration.js";
import type { Diff } from "../../core/head.js";
import { findFolder } from "../folder.js";
import { repositoryTop } from "../init/project.js";
import type { Review } from "./reviews.js";
import type { Sample } from "./sample.js";
import type { CalibrationJob } from "./job.js";
import { Store } from "./store.js";

const FILE_BYTES = 10_000_000;
const BYTES_IN_PAGE = 50_000;

/** Gathers what the reviewers have said so far. Unless that is nothing, it replaces the last result. */
export async function saveResult(job: CalibrationJob, sample: Sample, reviews: Review[]): Promise<Calibration> {
  const { store, settings, trees, redactor, seed } = job;
  const cases: JudgedCase[] = [];
  for (const one of sample.cases) {
    const { commit, tree, task } = one;
    const damage = one.damage && { ...one.damage, what: redactor.mask(one.damage.what) };
    const judged: JudgedCase = { commit: commit.id, title: redactor.mask(task.title), damage, opinions: {} };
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
  const at = new Date().toISOString();
  const calibration: Calibration = { v: 1, at, seed, minScore: settings.minScore, reviewers, cases, stoppedByGates };
  if (reviews.some(({ stored }) => stored.read()?.verdict)) store.result.write(calibration);
  return calibration;
}

/** That of the repository which the current folder is in, if there has been one. */
export function lastCalibration(env: Env, mask: (text: string) => string): CalibrationReport | undefined {
  const calibration = new Store(findFolder(env, repositoryTop(process.cwd()))).result.read();
  if (!calibration) return undefined;
  const diffs = new Map<JudgedCase, Diff>();
  for (const one of calibration.cases) {
    if (!one.diffFile || !existsSync(one.diffFile)) continue;
    const whole = mask(readFileSync(one.diffFile, "utf8"));
    const text = capHead(whole, BYTES_IN_PAGE);
    diffs.set(one, { text, trimmed: text !== whole });
  }
  return { calibration, diffs };
}
