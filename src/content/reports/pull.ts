import type { Run } from "../../core/run.js";
import { traitsOf } from "../../core/subjects.js";
import { join } from "../prompts/layout.js";
import { wordingOf } from "../subjects.js";
import { capMiddle, oneLine } from "../text/cap.js";
import { digest } from "../text/digest.js";
import { cleanIncoming } from "../text/incoming.js";
import { fence } from "../text/markdown.js";
import { defuse } from "../text/outgoing.js";
import { plain } from "../text/triggers.js";
import { changeTitle } from "./commits.js";
import { marker, MAX_BODY } from "./marker.js";
import { revertDescription } from "./revert.js";
import { reasonText } from "./status.js";
import { reasonOf, stateOf } from "./run-state.js";
import { inTemplate } from "./template.js";
import { latestSummary } from "./work-summary.js";

const BEGIN = marker("begin");
const END = marker("end");
const TITLE_MARKER = "<!-- ralph:title-";

/** Ralph's part of the pull request's description. `title` is the one that Ralph gives it with this text. */
export function pullText(run: Run, { template = "", title }: { template?: string; title?: string } = {}): string {
  const reason = run.ending?.outcome === "merged" ? undefined : reasonOf(run);
  // Without an issue the status comment is on the pull request itself, and says the same.
  const stop = reason && traitsOf(run).issue !== undefined && `### Ralph: ${stateOf(run)}\n\n${reasonText(reason)}`;
  const origin = wordingOf(run).origin?.(run.task.title) ?? "";
  const steer = "Review it as you would anyone's, or comment `/ralph help`.";
  const { description, remarks } = latestSummary(run);
  // A worker that fills in the template tends to leave its comments in.
  const words = join(inTemplate(cleanIncoming(description), template), remarks);
  const text = traitsOf(run).reverts ? revertDescription(run) : defuse(words);
  return join(BEGIN, text, `${origin} ${steer}`.trim(), stop, title && titleMarker(title), END);
}

/**
 * The title, if a person has edited it. Ralph writes each title together with its marker, so no kill can part the two.
 * Without a marker, which a person may delete and earlier releases did not write, any title of this run's is Ralph's.
 */
export function editedTitle(run: Run, { title, body }: { title: string; body: string | null }): string | undefined {
  const same = (own: string): boolean => oneLine(plain(own), Infinity) === oneLine(plain(title), Infinity);
  const ownTitles = (): string[] => [
    run.task.title,
    ...[{}, run, ...run.iterations].map(({ message }: { message?: string }) => changeTitle({ ...run, message })),
  ];
  const marked = body?.includes(TITLE_MARKER);
  const isOwn = marked ? body?.includes(titleMarker(title)) : ownTitles().some(same);
  return isOwn ? undefined : title;
}

function titleMarker(title: string): string {
  return marker(`title-${digest(title)}`);
}

/** The description with Ralph's part brought up to date. One that a person has taken over is left alone. */
export function withPullText(body: string, text: string): string {
  const [begin, end] = [body.indexOf(BEGIN), body.indexOf(END)];
  return begin < 0 || end < begin ? body : body.slice(0, begin) + text + body.slice(end + END.length);
}

export function patchText(patch: string): string {
  const lead =
    "The worker changed workflow files. Ralph never pushes those, because they would run with this repository's secrets. Read this patch, then apply it with `git apply`:";
  const whole = fence(patch, "diff");
  if (whole.length < MAX_BODY - 1_000) return `${lead}\n\n${whole}`;
  return `${lead}\n\n${fence(capMiddle(patch, 20_000), "diff")}\n\nIt is too long to show whole. All of it is in the run's journal, as \`withheld\`.`;
}
