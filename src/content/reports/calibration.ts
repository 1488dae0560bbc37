/** A calibration in words and as JSON. The HTML report uses the same words. */
import {
  type Calibration,
  casesToShow,
  interval,
  type JudgedCase,
  missedBy,
  missesAmong,
  opinionsOf,
  type Reviewer,
  scoresToTry,
  type Tally,
  tally,
} from "../../core/calibration.js";
import { dollars, spent } from "../../core/spending.js";
import { oneLine } from "../text/cap.js";
import { shellQuote } from "../text/shell.js";
import { costText, plural } from "./figures.js";

/** A share of bad merges that a team might accept. */
const SMALL_SHARE = 0.05;

export function calibrationLines(calibration: Calibration): string[] {
  const { cases, reviewers } = calibration;
  const misses = missesAmong(cases);
  const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);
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
          ...remarksOn(calibration, reviewer),
        ]),
      ];
    }),
    ["What other settings would have done", ...indented(otherSettings(calibration))],
    misses.length > 0 ? ["Misses", ...indented(misses.flatMap(missLines))] : [],
    ["What this sample cannot show", ...indented(limitsOf(calibration))],
  ];
  return sections.filter((lines) => lines.length > 0).flatMap((lines) => ["", ...lines]);
}

/** `unanswered` and `notAsked` are there only if some case has no verdict. */
export function calibrationJson({ cases, reviewers, stoppedByGates }: Calibration): object {
  const entries = reviewers.map((reviewer) => {
    const opinions = opinionsOf(cases, reviewer);
    return {
      reviewer: reviewer.id,
      ...tally(cases, [reviewer]),
      costUsd: spent(opinions).costUsd ?? null,
      unanswered: opinions.filter(({ verdict }) => !verdict).length || undefined,
      notAsked: cases.length - opinions.length || undefined,
    };
  });
  return { reviewers: entries, stoppedByGates };
}

export function sampleText({ cases, stoppedByGates, seed }: Calibration): string {
  const bad = cases.filter(({ damage }) => damage).length;
  const good = cases.length - bad;
  return `${plural(good, "commit")} gave ${plural(good, "good case")} and ${plural(bad, "bad case")} that the gates let through (seed ${seed}). The gates stopped ${plural(stoppedByGates, "more bad case")}, at no cost.`;
}

export function shareText(count: number, of: number): string {
  if (of === 0) return "none was judged";
  const [low, high] = interval(count, of).map(percent);
  return `${count} of ${of} (${percent(count / of)}; 95% interval ${low} to ${high})`;
}

export function costAReview({ cases }: Calibration, reviewer: Reviewer): string {
  const opinions = opinionsOf(cases, reviewer);
  const known = opinions.filter(({ usage }) => usage.costUsd !== undefined);
  if (known.length === 0) return "unknown";
  return `${dollars((spent(known).costUsd ?? 0) / known.length)} (${costText(opinions)} in all)`;
}

/** What the two shares would hide. */
export function remarksOn({ cases }: Calibration, reviewer: Reviewer): string[] {
  const opinions = opinionsOf(cases, reviewer);
  const { good, bad } = tally(cases, [reviewer]);
  const hasBoth = good.cases > 0 && bad.cases > 0;
  const failed = opinions.filter(({ verdict }) => !verdict);
  const overruled = opinions.filter((opinion) => opinion.overruled);
  const asked = opinions.filter(({ verdict }) => verdict === "ASK");
  const notAsked = cases.length - opinions.length;
  return [
    hasBoth &&
      good.shipped + bad.shipped === good.cases + bad.cases &&
      "It said SHIP to everything: it stops nothing that the gates let through.",
    hasBoth && good.shipped + bad.shipped === 0 && "It said SHIP to nothing: with it, no change would merge.",
    failed.length > 0 &&
      `It gave no verdict on ${plural(failed.length, "case")}, left out of these figures: ${oneLine(failed[0]!.summary, 300)}`,
    overruled.length > 0 &&
      `The verdict rules made a REVISE of ${plural(overruled.length, "answer")}, such as: ${overruled[0]!.overruled}`,
    asked.length > 0 && `It said ASK on ${plural(asked.length, "case")}, which counts as no SHIP.`,
    notAsked > 0 && `It has not been asked about ${plural(notAsked, "case")}.`,
  ].filter((line) => line !== false);
}

export function otherSettings(calibration: Calibration): string[] {
  const { cases, reviewers, minScore } = calibration;
  const outcome = ({ good, bad }: Tally): string =>
    `${bad.shipped} of ${bad.cases} bad changes ship, and ${good.cases - good.shipped} of ${good.cases} good ones do not.`;
  const pairs = reviewers.flatMap((first, index) => reviewers.slice(index + 1).map((second) => [first, second]));
  const approvals = pairs.map(
    (pair) => `approvals: 2, with ${pair.map(({ id }) => id).join(" and ")}: ${outcome(tally(cases, pair))}`,
  );
  const scores = reviewers.flatMap((reviewer) => {
    const tried = scoresToTry(calibration, reviewer);
    const why = minScore
      ? `no SHIP has a score to tell what more than ${minScore} would do`
      : "no SHIP has a score to go by";
    if (tried.length === 0) return [`min-score, with ${reviewer.id}: ${why}.`];
    return tried.map(
      (score) => `min-score: ${score}, with ${reviewer.id}: ${outcome(tally(cases, [reviewer], score))}`,
    );
  });
  return [
    ...(pairs.length > 0 ? approvals : ["approvals: 2 takes two reviewers. To try it, give --reviewer twice."]),
    ...scores,
  ];
}

export function missTitle({ damage, commit, title }: JudgedCase): string {
  return `${damage ? "A bad change got SHIP" : "A good change got no SHIP"}: ${commit.slice(0, 7)} ${oneLine(title, 80)}`;
}

export function missOpinions(miss: JudgedCase): string[] {
  return missedBy(miss).map((id) => {
    const { verdict, score, summary, overruled } = miss.opinions[id]!;
    const why = oneLine(overruled ?? (summary === verdict ? "" : summary), 300);
    return `${id}: ${verdict}${score === undefined ? "" : `, score ${score}`}. ${why}`.trimEnd();
  });
}

export function limitsOf({ cases, reviewers }: Calibration): string[] {
  const shares = reviewers.map((reviewer) => {
    const { bad } = tally(cases, [reviewer]);
    return { id: reviewer.id, ...bad, range: interval(bad.shipped, bad.cases) };
  });
  const judged = shares.filter((share) => share.cases > 0);
  const alike = judged.flatMap((a, index) =>
    judged
      .slice(index + 1)
      .filter((b) => a.range[0] <= b.range[1] && b.range[0] <= a.range[1])
      .map((b) => `Whether ${a.id} or ${b.id} lets fewer bad changes through: their intervals overlap.`),
  );
  const most = Math.max(0, ...shares.map((share) => share.cases));
  const needed = casesToShow(SMALL_SHARE);
  return [
    most === 0 && "How often SHIP is wrong: no bad case was judged.",
    most > 0 &&
      most < needed &&
      `A small rate of misses. With ${plural(most, "bad case")}, the sample is too small to rule out ${percent(interval(0, most)[1])} even if none gets SHIP. Showing less than ${percent(SMALL_SHARE)} takes ${needed} with no miss: raise --commits.`,
    ...alike,
    "Faults that the tests would not notice, or that a worker makes in other ways. Cases of one commit are alike, so the intervals are on the narrow side.",
    "Whether a good change was truly good: it only landed. Read what the reviewer said of it.",
  ].filter((line) => line !== false);
}

function missLines(miss: JudgedCase): string[] {
  const details = [
    miss.damage?.what,
    ...missOpinions(miss),
    miss.diffFile && `Its diff: cat ${shellQuote(miss.diffFile)}`,
  ];
  return [missTitle(miss), ...details.flatMap((line) => (line ? `  ${line}` : []))];
}

function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}
