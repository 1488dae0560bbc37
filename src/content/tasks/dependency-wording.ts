/** The words in which people say that an issue must wait for another, and those in which they only mention one. */
import { normalise } from "../text/similar.js";
import { REFERENCE } from "./references.js";

const pattern = (source: string, flags = ""): RegExp => new RegExp(source, `iu${flags}`);

const NOUN = "dependenc(?:y|ies)|deps|pre[ -]?req(?:uisite)?s?|pre-?conditions?|blockers?";
const VERB =
  "depend(?:s|ent|ant|ing)?[ _-]?(?:up)?on|blocked[ _-]?(?:by|on|until)|gated (?:by|on|behind)|wait(?:s|ing)? (?:on|for|until)";
/** These say so only at the start of a sentence, and straight before the reference. */
const WEAK_VERB = "depends|requires?|needs?|awaits|awaiting|builds on|stacked on|relies on";
const THIS = "(?:this|it)(?: (?:issue|task|ticket|story|work|change|feature|one|PR))?";
const FINISHED =
  "(?:done|merged|closed|fixed|finished|completed?|resolved|implemented|landed|released|shipped|ready|in)";
const FINISH = `(?:be ${FINISHED}|land|merge|ship|go in|come|happen)`;
const START =
  "(?:start(?:ed)?|begin|proceed|do|done|implement(?:ed)?|merged?|land|comes?|pick(?:ed)?(?: this| it)? up|work(?:ed)? on)";

const ASIDE = String.raw`(?: ?\([^()]{0,200}\))?`;
const JOINT = String.raw`(?:[\s:,&+/\[\]…\p{So}\uFE0F]|\b(?:and|or|also|the|open|upstream|issues?|PRs?|pull requests?|tickets?|both|on|by)\b){0,20}`;
const LIST = `(?:${JOINT}${REFERENCE}${ASIDE}){1,200}`;
/** Words that stand for the issue, as in `the parser (#3)` or `the work in #5`. */
const DESCRIPTION = String.raw`(?: [^\s,#()]{1,40}){1,8}?(?: \(| (?:in|from|of) |(?: [-–—]|:) )`;

const WAITS_TITLE = pattern(
  `^(?:\\d+ )?(?:(?:hard|direct|open|known|issue|task|story|technical|external|internal|upstream|execution|blocking|related (?:issues )?and) )?` +
    `(?:${NOUN}|${VERB}|${WEAK_VERB}|blocked|after|start after|blocking issues?|(?:must|needs to|has to) ${FINISH} first|do first|(?:required |needed )?before (?:starting|you start))` +
    `(?: (?:and |or )?(?:${NOUN}|${VERB}|issues?|tasks?|PRs?|tickets?|related(?: issues| work)?|blocks|order(?:ing)?|sequencing|risks|assumptions|notes|links|if any|optional|s|work|these|(?:for|of) this|(?:on )?other))*$`,
);
/** A title that begins another subject. Any other, such as "Backend", only sorts the dependencies above it. */
const NEW_SUBJECT =
  /\b(?:notes?|background|description|summary|overview|details|motivation|why|goals?|scope|acceptance|criteria|tasks?|to ?do|steps|plan|implementation|test\w*|references?|links?|resources|history|sources?|examples?)\b/;

/** These are also plain words, as in "Parser fixes #1", so they count only where a clause begins. */
const LABELS = String.raw`(?<!(?<!\b(?:and|also|which|this|it|is))(?<=\p{L}) )(?:refs?|parent|epic|fixes|context|optional(?:ly)?|soft)`;
const OTHERWISE =
  `${LABELS}|` +
  "see(?: also)?|cf|relate[sd](?: to)?|(?:un)?block(?:s|ing)|enables|(?:required|needed|used|followed) (?:by|for)|dependents|downstream|" +
  "(?:prerequisite|dependency|blocker) (?:for|of|to)|(?:part|child|instead|independent|duplicate|ahead) of|closes|resolves|supersedes|replaces|" +
  "follow[ -]?ups?(?: to| in)?|similar to|unlike|(?:in )?parallel (?:with|to)|alongside|before|nice to have|non-?blocking|not";
const OTHER_TITLE = pattern(`^(?:${OTHERWISE})\\b`);
const NOTHING =
  /^\P{L}*(?:none|nothing|n\/a|no(?: \w+)? (?:dependenc|blocker|prereq)\w*|no(?=[.,]|$))(?![\w-]| of |,? (?:except|but|besides|other than|apart from))/iu;
/** An issue form's box, such as "I have read #1". */
const ABOUT_AUTHOR = /^I(?: have|['’]ve| am|['’]m| (?:searched|checked|read|looked|agree))\b/;
const OPENS_OTHERWISE = /^\P{L}*(?:see|related to|(?:un)?blocks|enables|(?:required|needed) by|part of)\s/iu;
const NEGATION = /(?:\b(?:not|never|no longer|nothing|no|without|was|were|previously|formerly)|n['’]t)\s+(?:\w+\s+)?$/i;

const OPENING = `(?<=^[^\\p{L}#]{0,8}(?:${THIS} (?:is )?)?(?:(?:also|still|currently|now) )?)`;
const WAITS = [
  `\\b(?:${VERB}|(?:${NOUN})(?=:)|(?:${NOUN}) (?:on|is|are))(?<list>${LIST})`,
  `\\b${OPENING}(?:${WEAK_VERB}|${NOUN})(?<list>${LIST})`,
  `\\b${OPENING}(?:${VERB})(?<list>(?:(?:,| and|, and)?${DESCRIPTION}${LIST}\\)?){1,20})`,
  `\\b(?:requires|needs)(?<list>${LIST})(?= (?:first|to ${FINISH}))`,
  `\\b${START}(?: ${THIS})?(?: only)? (?:after|once)(?<list>${LIST})`,
  `\\b${OPENING}(?:only )?(?:after|once)(?<list>${LIST})(?= (?:lands?|merges?|ships?|(?:is|are|has|have)(?: been)? ${FINISHED})\\b|\\.?$)`,
  `(?:\\bnot|\\bcannot|n['’]t)(?: be)? ${START}(?: ${THIS})? (?:until|before)(?<list>${LIST})`,
  `\\b${OPENING}not (?:before|until)(?<list>${LIST})`,
  `\\b(?:on hold|hold off) until(?<list>${LIST})`,
  `\\b${OPENING}(?:please )?(?:do|finish|merge|land|complete)(?<list>${LIST})(?= first\\b)`,
].map((source) => pattern(source, "g"));
const WAITS_AFTER = pattern(
  `^ (?:(?:must|should|(?:needs?|has|have) to) ${FINISH} (?:first|before (?:${THIS}|we|starting))|(?:blocks?|is blocking) this|(?:is|are)(?: a)? (?:${NOUN})(?! (?:for|of|to) (?!this)))\\b`,
);

const MENTIONS = pattern(
  `(?:\\b(?:${OTHERWISE})|(?:\\b(?:not|no longer|no)|n['’]t)(?: \\w+)? (?:${VERB}|${WEAK_VERB}|(?:${NOUN}) on))${LIST}|` +
    `\\((?:see|${OTHERWISE.replace("|not", "")}):? [^()]{0,200}\\)|\\b(?:${OTHERWISE}): .*`,
  "g",
);
const MENTION_AFTER = pattern(
  `^\\)?[ ,(:–—-]{1,4}(?:is |are )?(?:(?:${VERB}|${WEAK_VERB}) this|(?:related|optional|for context|nice to have|independent)(?= ?(?:[.,)]|only|but|$))|` +
    `(?:not|no longer|non-?) ?(?:a )?(?:${NOUN}|blocking|required|needed)|does not block)`,
);
const REFERENCES = pattern(REFERENCE, "g");
const LISTS = pattern(`${REFERENCE}${ASIDE}(?:${LIST})?`, "g");
const SUBJECT = pattern(`(${REFERENCE})${ASIDE}(?: (?:is|are|also|which))* $`);

/** Whether what stands under a title is waited for. Nothing, if the title does not say. */
export function titleWaits(title: string): boolean | undefined {
  if (title.length > 80 || referencesIn(title).length > 0) return undefined;
  const words = normalise(title.replace(/:\w+:|\([^()]*\)/g, ""));
  if (WAITS_TITLE.test(words)) return true;
  return OTHER_TITLE.test(words) ? false : undefined;
}

export function beginsSubject(title: string): boolean {
  return NEW_SUBJECT.test(normalise(title));
}

const LEAD_IN = pattern(
  `\\b(?:${VERB}|${NOUN}|(?:${WEAK_VERB})(?= (?:these|the following)))(?: (?:these|the following)[\\w ]{0,40})?:$|\\b${FINISH} first:$`,
);

/** Whether a sentence ends by announcing a list of what is waited for. */
export function leadsIn(text: string): boolean {
  const match = LEAD_IN.exec(text);
  return match !== null && !NEGATION.test(before(text, match.index));
}

/** What one line waits for. Where it is `listed` under a title that says so, every reference but a mention counts. */
export function waitedForIn(line: string, { listed, self }: { listed: boolean; self?: string }): string[] {
  let isListed = listed && !ABOUT_AUTHOR.test(line);
  return line.split(/(?<=[.;!?])\s+|\s[·•|]\s/).flatMap((sentence, index) => {
    const [label = "", title = ""] = /^([^:]{1,60}?)(?::| [–—-]) /.exec(sentence) ?? [];
    const waits = titleWaits(title);
    // "Parent selector: #3" is an item's name, so only a title of dependencies is trusted here.
    isListed = waits === true || (isListed && (listed || (index > 0 && sentence.search(REFERENCES) === 0)));
    const rest = waits ? sentence.slice(label.length) : sentence;
    if (NOTHING.test(rest)) isListed = false;
    return [...(isListed && !OPENS_OTHERWISE.test(rest) ? unmentioned(rest) : []), ...stated(sentence, self)];
  });
}

function unmentioned(sentence: string): string[] {
  const rest = sentence.replace(MENTIONS, "…");
  return [...rest.matchAll(REFERENCES)]
    .filter(({ 0: name, index }) => !MENTION_AFTER.test(after(rest, index + name.length)))
    .map(([name]) => name);
}

function stated(sentence: string, self?: string): string[] {
  if (!sentence.includes("#")) return [];
  const isOwn = ({ index }: RegExpExecArray): boolean => {
    const start = before(sentence, index);
    return !NEGATION.test(start) && (SUBJECT.exec(start)?.[1] ?? self) === self;
  };
  const lists = [
    ...WAITS.flatMap((form) => [...sentence.matchAll(form)].filter(isOwn).map(({ groups }) => groups?.list ?? "")),
    ...[...sentence.matchAll(LISTS)]
      .filter(({ 0: list, index }) => WAITS_AFTER.test(after(sentence, index + list.length)))
      .map(([list]) => list),
  ];
  return lists.flatMap((list) => unmentioned(list.replace(/(?<=#\d+) ?\([^()]*#[^()]*\)/g, "")));
}

export function referencesIn(text: string): string[] {
  return text.match(REFERENCES) ?? [];
}

function before(text: string, index: number): string {
  return text.slice(Math.max(0, index - 60), index);
}

function after(text: string, index: number): string {
  return text.slice(index, index + 80);
}
