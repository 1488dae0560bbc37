import { type Calibration, interval, type JudgedCase, missesAmong, tally } from "../../../core/calibration.js";
import type { Diff } from "../../../core/head.js";
import {
  costAReview,
  limitsOf,
  missOpinions,
  missTitle,
  otherSettings,
  remarksOn,
  sampleText,
  shareText,
} from "../calibration.js";
import { diffView } from "./diff.js";
import { Markup, markup, type Part } from "./markup.js";
import { moment } from "./timeline.js";

export interface CalibrationReport {
  calibration: Calibration;
  /** Of the misses whose diffs can still be had. */
  diffs: ReadonlyMap<JudgedCase, Diff>;
}

export const CALIBRATION_STYLE = new Markup(`
.share { display: grid; grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr)); gap: .1rem 1rem; margin: .6rem 0;
  align-items: center; }
.scale { position: relative; height: 1rem; margin: 0 2px; background: var(--panel); outline: 1px solid var(--line); }
.scale i { position: absolute; top: 0; bottom: 0; background: var(--worker); opacity: .35; }
.scale b { position: absolute; top: -2px; bottom: -2px; width: 4px; margin-left: -2px; background: var(--worker); }
`);

export function calibrationSection({ calibration, diffs }: CalibrationReport): Markup {
  const { cases, reviewers, at } = calibration;
  const misses = missesAmong(cases);
  const reviewerViews = reviewers.map((reviewer) => {
    const { good, bad } = tally(cases, [reviewer]);
    return markup`<article><h3>${reviewer.id}</h3>
${share("Bad changes that got SHIP", bad.shipped, bad.cases)}
${share("Good changes that did not", good.cases - good.shipped, good.cases)}
<p><span class="quiet">Cost a review:</span> ${costAReview(calibration, reviewer)}</p>
${list(remarksOn(calibration, reviewer))}</article>`;
  });
  return markup`<h2 id="calibration">Calibration</h2>
<p>${sampleText(calibration)}</p>
<p class="quiet">Measured ${moment(Date.parse(at))}. Each scale runs from 0% to 100%, and lower is better. The mark is the share, and the band its 95% interval.</p>
${reviewerViews}
<h3 class="part">What other settings would have done</h3>
${list(otherSettings(calibration))}
${misses.length > 0 && markup`<h3 class="part">Misses</h3>${misses.map((miss) => missView(miss, diffs.get(miss)))}`}
<h3 class="part">What this sample cannot show</h3>
${list(limitsOf(calibration))}`;
}

function share(name: string, count: number, of: number): Markup {
  const [low, high] = interval(count, of);
  const at = (part: number): string => `${(100 * part).toFixed(1)}%`;
  const scale = markup`<span class="scale" aria-hidden="true"><i style="left:${at(low)};width:${at(high - low)}"></i><b style="left:${at(count / of)}"></b></span>`;
  return markup`<div class="share"><span><span class="quiet">${name}</span><br>${shareText(count, of)}</span>${of > 0 && scale}</div>`;
}

function missView(miss: JudgedCase, diff: Diff | undefined): Markup {
  const lines = [...(miss.damage ? [miss.damage.what] : []), ...missOpinions(miss)];
  const rest = diff?.trimmed && markup`<p class="quiet">The rest is in <code>${miss.diffFile}</code>.</p>`;
  const shown = diff
    ? diffView({ ...diff, trimmed: false })
    : markup`<p class="quiet">Its diff can no longer be had.</p>`;
  return markup`<details><summary>${missTitle(miss)}</summary><div class="review">${list(lines)}${shown}${rest}</div></details>\n`;
}

function list(lines: string[]): Part {
  return lines.length > 0 && markup`<ul>${lines.map((line) => markup`<li>${line}</li>`)}</ul>`;
}
