import { expect, test } from "@jest/globals";
import { overviewPage, reportPage } from "../../../../src/content/reports/html/page.js";
import { bad, calibrationOf, good } from "../../../support/calibration.js";
import { sampleRun } from "./journal.js";

const reportOf = (cases, diffs = []) => ({ calibration: calibrationOf(cases), diffs: new Map(diffs) });

test("each share is drawn with its interval, and one with no case is not drawn", () => {
  const page = overviewPage({ calibration: reportOf([bad("SHIP"), bad("REVISE")]) });
  expect(page.match(/<span class="scale".*?<\/span>/g)).toEqual([
    expect.stringMatching(/<i style="left:9\.5%;width:81\.1%">.*<b style="left:50\.0%">/),
  ]);
});

test("a miss shows its diff, and no word of a commit or a reviewer becomes markup", () => {
  const miss = { ...good("REVISE"), title: "<img src=x>" };
  miss.opinions["claude:opus"].summary = "<script>";
  const text = "diff --git a/a.js b/a.js\n@@ -0,0 +1 @@\n+<iframe>\n";
  const page = overviewPage({ calibration: reportOf([miss, bad("SHIP")], [[miss, { text, trimmed: false }]]) });
  expect(page).not.toMatch(/<(img|script|iframe)/);
  expect(page).toMatch(/can no longer be had[^]*&lt;img[^]*&lt;script[^]*class="added">\+&lt;iframe/);
});

test("a run's page has the section only if there is a calibration", () => {
  expect(reportPage(sampleRun())).not.toContain("Calibration</h2>");
  expect(reportPage({ ...sampleRun(), calibration: reportOf([good("SHIP")]) })).toContain("Calibration</h2>");
});
