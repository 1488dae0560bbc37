import {
  blocksOf
} from "./content-text-blocks.js";
import {
  readJson
} from "./content-text-json.js";
import {
  stripInvisible
} from "./content-text-triggers.js";
import {
  getNodeValue,
  printParseErrorCode
} from "./package-jsonc-parser.js";
import {
  digest
} from "./content-text-digest.js";
import {
  LimitError,
  readYaml,
  require_dist
} from "./content-text-yaml.js";
import {
  editableText
} from "./content-text-decode.js";
import {
  lineAt,
  withLf
} from "./content-text-lines.js";
import {
  oneLine
} from "./content-text-cap.js";
import {
  UsageError,
  messageOf
} from "./core-errors.js";
import {
  __toESM
} from "./esbuild-helpers.js";

// src/content/tasks/plans/plan.ts
import { posix } from "node:path";

// src/content/text/similar.ts
var UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/gu;
function normalise(text) {
  return text.normalize("NFKC").toLowerCase().replace(/[^\p{L}\p{M}\p{N}]+/gu, " ").trim();
}
function similarity(a, b, split = wordsOf) {
  const [first, second] = [split(a), split(b)];
  let shared = 0;
  for (const word of first) if (second.has(word)) shared++;
  const all = first.size + second.size - shared;
  if (all === 0) return a.trim() === b.trim() ? 1 : 0;
  return shared / all;
}
function cachingSimilarity() {
  const cache = /* @__PURE__ */ new Map();
  const split = (text) => {
    const words = cache.get(text) ?? wordsOf(text);
    cache.set(text, words);
    return words;
  };
  return (a, b) => similarity(a, b, split);
}
function wordsOf(text) {
  return new Set(normalise(text).replace(UNSPACED, " $& ").split(" ").filter(Boolean));
}

// src/content/tasks/outline.ts
function outlineOf(markdown) {
  const lines = [];
  let offset = 0;
  for (const block of blocksOf(markdown)) {
    let inComment = false;
    for (const raw of block.text.replace(/\n$/, "").split("\n")) {
      const isCode = block.kind === "fence" || block.kind === "indented" && /[^ \t]/.test(raw);
      inComment ||= block.kind === "html" && raw.trimStart().startsWith("<!--");
      const line = lineOf(raw, offset);
      lines.push(isCode || inComment ? { ...line, kind: isCode ? "code" : "comment", box: void 0 } : line);
      inComment &&= !raw.includes("-->");
      offset += raw.length + 1;
    }
  }
  return lines;
}
function wrappedText(lines, index) {
  let text = lines[index]?.text ?? "";
  for (let next = index + 1; lines[next]?.kind === "prose" && labelOf(lines[next]) === void 0; next++) {
    text += ` ${lines[next]?.text}`;
  }
  return text.trim();
}
function labelOf(line) {
  if (line?.kind === "heading") return line.text;
  if (line?.kind !== "prose" || line.depth > 1) return void 0;
  return /^(?:\*\*[^*]+\*\*:?|__[^_]+__:?|[^.:]{1,40}:)$/.test(line.text) ? line.text : void 0;
}
function lineOf(raw, start) {
  const indent = /^\s*/.exec(raw)?.[0] ?? "";
  const depth = indent.replaceAll("	", "    ").length;
  const content = raw.slice(indent.length);
  const line = { raw, text: content.trimEnd(), kind: "prose", depth, offset: start + indent.length };
  if (/^(?:[-*_][-*_ ]{2,})?$/.test(line.text)) return { ...line, kind: "blank" };
  if (content.startsWith(">")) return { ...line, kind: "quote" };
  const mark = /^(?:(#{1,6})|[-*+•]|\d{1,9}[.)])(?:\s+|$|(?<=-)(?=\[[ xX]\]\s))/.exec(content);
  if (!mark) return line;
  const rest = content.slice(mark[0].length);
  const box = /^\[([ xX~/\u00A0-]?)\](?![(:[])/.exec(rest);
  const text = rest.slice(box?.[0].length).trim();
  return {
    raw,
    text: mark[1] ? text.replace(/ #+$/, "").trimEnd() : text,
    kind: mark[1] ? "heading" : "item",
    depth: mark[1]?.length ?? depth,
    offset: line.offset + mark[0].length,
    ...box && { box: { checked: /x/i.test(box[0]), width: box[0].length } }
  };
}

// src/content/tasks/plans/status.ts
var FINISHED = /^(?:true|yes|y|1|x|done|complete|completed|passed|passing|finished|closed|shipped|merged|implemented|resolved)$/i;
var PLAINLY = "cancell?ed|deferred|postponed|skipped|dropped|on hold|descoped|out of scope|not planned|wont ?(?:do|fix)";
var AS_STATUS = `${PLAINLY}|skip|abandoned|obsolete|superseded|duplicate|rejected|archived|removed|icebox|paused|blocked|not needed`;
var SKIPPED = {
  title: new RegExp(`^(${PLAINLY})$`),
  line: new RegExp(`^(${AS_STATUS})$`),
  field: new RegExp(`^(${AS_STATUS})\\b`)
};
function skippedBy(status, place) {
  return SKIPPED[place].exec(plainWords(status))?.[1];
}
function saysDone(status) {
  const words = plainWords(status);
  return words.length > 3 && words !== "true" && FINISHED.test(words);
}
function statusInTitle(title) {
  if (/^[✅✔]|[✅✔]\uFE0F?$/u.test(title)) return "done";
  const [, ...marks] = /^[[(]([^\])]{1,20})[\])]|[[(]([^\])]{1,20})[\])]$| [-–—] ([A-Z ]{4,20})$/.exec(title) ?? [];
  return marks.find(Boolean) ?? (/^(?:[\d.]{1,12} )?~~[^~]+~~(?:$|\s*[-–—(:])/.test(title) ? "cancelled" : "");
}
function plainWords(text) {
  return text.normalize("NFKC").toLowerCase().replace(/['’]/g, "").replace(/[^a-z]+/g, " ").trim();
}

// src/content/tasks/plans/sections.ts
var MARKDOWN_EXTENSIONS = ["md", "markdown", "mdx", "txt"];
var OPTIONAL = /^(?:\d+ )*(?:optional|future|nice to haves?)(?: (?:enhancements?|work|ideas|improvements|features|tasks|items|stories))?$/;
function sectionMarks(lines) {
  let level = Infinity;
  let mark = { optional: false };
  return lines.map(({ kind, depth, text }) => {
    if (kind === "heading" && depth <= level) {
      const words = normalise(text.replace(/\([^()]*\)/g, ""));
      const skipped = skippedBy(words.replace(/ (?:work|tasks|items|stories)$/, ""), "title") ?? skippedBy(statusInTitle(text), "title");
      mark = { optional: OPTIONAL.test(words) || /\(optional\)/i.test(text), skipped };
      level = mark.optional || skipped ? depth : Infinity;
    }
    return mark;
  });
}
function isStarred({ box, raw }) {
  return box !== void 0 && /^[^[]*\[[^\]]?\]\\?\*\s/.test(raw);
}
function withoutStarred(lines) {
  let depth = Infinity;
  return lines.filter((line) => {
    if (line.kind === "heading" || line.raw.trim() && line.depth <= depth)
      depth = isStarred(line) ? line.depth : Infinity;
    return depth === Infinity;
  });
}
function linesUnder(lines, index, belongs) {
  let end = index + 1;
  while (end < lines.length && belongs(lines[end])) end++;
  return lines.slice(index + 1, end);
}
function tickBox({ box, offset }) {
  return box && !box.checked ? [{ start: offset + 1, end: offset + box.width - 1, text: "x" }] : [];
}
function textOf(lines) {
  const shown = lines.filter(({ kind }) => kind !== "comment").map(({ raw }) => raw);
  const indent = shown.reduce((least, raw) => raw.trim() ? Math.min(least, raw.search(/\S/)) : least, Infinity);
  return shown.map((raw) => raw.slice(indent).trimEnd()).join("\n").trim();
}

// src/content/tasks/plans/checklist.ts
var checklist = {
  name: "checklist",
  extensions: MARKDOWN_EXTENSIONS,
  read(text) {
    const lines = outlineOf(text);
    const marks = sectionMarks(lines);
    const entries = [];
    for (let index = 0; index < lines.length; index++) {
      const line = lines[index];
      if (line.kind !== "item" || !line.box || !line.text) continue;
      const isNested = ({ kind, raw, depth }) => kind !== "heading" && (!raw.trim() || depth >= line.depth + 2);
      const nested = linesUnder(lines, index, isNested);
      const body = withoutStarred(nested);
      const title = wrappedText(lines, index);
      const afterTitle = body.findIndex(({ kind }) => kind !== "prose");
      entries.push({
        title: isStarred(line) ? title.replace(/^\\?\*\s+/, "") : title,
        description: afterTitle < 0 ? "" : textOf(body.slice(afterTitle).filter(({ box }) => !box)),
        criteria: body.flatMap(({ box, text: text2 }, at) => box && text2 ? wrappedText(body, at) : []),
        done: line.box.checked,
        optional: isStarred(line) || marks[index]?.optional === true,
        skipped: marks[index]?.skipped ?? skippedBy(statusInTitle(title), "title"),
        tick: () => tickBox(line)
      });
      index += nested.length;
    }
    return entries;
  }
};

// src/content/tasks/plans/format.ts
var PlanError = class extends Error {
};

// src/content/tasks/box-wording.ts
var anyOf = (...words) => `(?:${words.join(" ").replaceAll(" ", "|").replaceAll("_", " ")})(?= |$)`;
var CHANGE = new RegExp(
  `^${anyOf(
    "add allow build bump change clean convert create delete deprecate disable document drop enable ensure expose extend",
    "extract fix handle implement improve introduce keep make(?!_sure) migrate move port print refactor reject remove rename replace",
    "return rewrite show split stop support switch update upgrade validate wire write"
  )} \\S`
);
var CODE_IN_A_SENTENCE = new RegExp("^(?:the )?(?:`[^`]+`|[a-z_][\\w/-]*\\.[a-z]{1,4}) \\p{Ll}{2}", "u");
var WORK = new RegExp(
  `^(?:\\d+ )*(?:${anyOf(
    "(?:sub_?|remaining_|open_)?tasks?(?:_?list)?$ to_?dos? (?:things|work|what|left)_to_(?:do|be_done) work$ work_items action_items",
    "(?:next_)?steps$ plan$ phases? scope$ goals? deliverables (?:functional_)?requirements$ implementation changes$",
    "expected desired proposal proposed (?:describe_the_)?solution what_(?:should|needs|must)",
    "aufgaben anforderungen zu_erledigen t\xE2ches \xE0_faire tareas tarefas attivit\xE0 taken zadania \u0437\u0430\u0434\u0430\u0447\u0438 \u0447\u0442\u043E_(?:\u043D\u0443\u0436\u043D\u043E_)?\u0441\u0434\u0435\u043B\u0430\u0442\u044C",
    "\uD560_\uC77C \uC791\uC5C5"
  )}|\u4EFB\u52A1|\u4EFB\u52D9|\u5F85\u529E|\u5F85\u8FA6|\u30BF\u30B9\u30AF|\u3084\u308B\u3053\u3068|\u4F5C\u696D)`
);
var FIRST_PERSON = new RegExp(
  `^${anyOf("i(?!_[oe]_) my yes ja oui s\xED sim s\xEC \u0434\u0430 \u0442\u0430\u043A tak evet \uC608 \uB124 he ho li ben")}|(?:^| )${anyOf(
    "i_(?:am|m|have|ve|can|could|will|would|d) ich je j_ai ik jag jeg \u044F \u043C\u043D\u043E\u0439 saya t\xF4i \uC800\uB294 \uC81C\uAC00",
    "yo puedo podr\xEDa quiero estoy acepto confirmo eu posso quero estou concordo vorrei mog\u0119 chc\u0119 jestem jsem \u043C\u043E\u0433\u0443 \u0445\u043E\u0447\u0443 \u0433\u043E\u0442\u043E\u0432\u0430?"
  )}|\u6211(?![\u4EEC\u5011])|\u79C1[\u306F\u304C]|^\u5DF2|^\u662F\u7684|^\u306F\u3044|\u613F\u610F|\u9858\u610F|\u307E\u3057\u305F$|\uC2B5\uB2C8\uB2E4$`
);
var REPORTING = /(?<![a-z])(?:issues?|pr|pull requests?|patch|discussions?|faq|duplicates?|code of conduct|contribut[a-z]+|stack ?overflow)(?![a-z])/;
function asksForChange(text) {
  return CHANGE.test(normalise(text)) && !isName(text) || CODE_IN_A_SENTENCE.test(text);
}
function titlesWork(title) {
  return WORK.test(normalise(title)) || asksForChange(title) && !isAboutReporting(title);
}
function isAnswer(text) {
  return FIRST_PERSON.test(normalise(text));
}
function isAboutReporting(text) {
  return REPORTING.test(normalise(text));
}
function isShort(text) {
  return wordsOf2(text).length <= 3;
}
function isName(text) {
  const words = wordsOf2(text);
  const isSentence = words.slice(1).some((word) => new RegExp("^\\p{Ll}+$", "u").test(word)) || words.length > 3;
  return !isSentence || /^\[[^\]]+\]\(/.test(text);
}
function wordsOf2(text) {
  const label = text.split(/[(（;:]| [-–—] /)[0] ?? "";
  return label.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]{1,2}|[\p{L}\p{N}][\p{L}\p{M}\p{N}./@_-]*/gu) ?? [];
}

// src/content/tasks/checklists.ts
function ownBoxes(lines) {
  return new Set(checklistsOf(lines).flatMap((list) => thingsToDo(list).map(({ index }) => index)));
}
function thingsToDo({ title, leads, boxes, isField }) {
  const share = (test) => boxes.filter(({ text }) => test(text)).length / boxes.length;
  const isReply = (text) => isAnswer(text) || isAboutReporting(text) && !asksForChange(text);
  const ticked = boxes.filter(({ checked }) => checked).length;
  const rest = boxes.filter(({ text }) => !isAnswer(text));
  if (ticked === boxes.length) return [];
  if (leads.some(titlesWork)) return boxes.filter(({ text }) => !isAnswer(text) || !isAboutReporting(text));
  if (share(asksForChange) >= 0.5) return rest;
  if (share(isReply) >= 0.4) return rest.filter(({ text, checked }) => !checked && asksForChange(text));
  if (!title) return rest;
  if (isField && (ticked > 0 || boxes.length === 1)) return [];
  const isChoice = share(ticked > 0 ? isShort : isName) > 0.5 || ticked > 0 && isAnswer(title.text.slice(0, 200));
  return isChoice ? [] : rest;
}
function checklistsOf(lines) {
  const written = lines.flatMap((line, index) => line.kind === "blank" || line.kind === "comment" ? [] : index);
  const headings2 = lines.filter(({ kind }) => kind === "heading");
  const isForm = headings2.filter(({ raw }) => raw.startsWith("### ")).length > 1;
  const lists = [];
  let open;
  let title;
  let sections = [];
  written.forEach((index, position) => {
    const line = lines[index];
    const before = lines[written[position - 1] ?? -1];
    if (line.kind === "item" && line.box) {
      if (!open) {
        const isField = isForm && lines[index - 2] === before && before?.raw.startsWith("### ") === true;
        const leads = [...sections, title, before].flatMap((lead) => lead?.text.slice(0, 200) ?? []);
        lists.push(open = { title, leads, boxes: [], isField });
      }
      open.boxes.push({ index, text: wrappedText(lines, index).slice(0, 500), checked: line.box.checked });
      open.isField &&= line.raw.startsWith("- [");
    } else if (isTitle(line)) {
      open = void 0;
      const namesTask = position === 0 && line.kind === "heading" && (line.depth === 1 || headings2.length === 1);
      title = namesTask ? void 0 : line;
      if (line.kind === "heading" && !namesTask)
        sections = [...sections.filter(({ depth }) => depth < line.depth), line];
    } else if (line.depth === 0 && lines[index - 1] !== before) {
      if (open) open.isField = false;
      open = void 0;
    }
  });
  return lists;
}
function isTitle(line) {
  return labelOf(line) !== void 0 || line.kind === "prose" && line.depth === 0 && /[?？：]$/.test(line.text);
}

// src/content/tasks/scenarios.ts
var STEPS = {
  name: /^(?:scenario(?: outline)?|szenario|scénario|escenario|cenário)(?: \d+)? ?:/i,
  given: /^(?:given|angenommen|gegeben|étant donnée?s?|soit|dad[oa]s?|дано|допустим)[ :,]/i,
  when: /^(?:when|wenn|quand|lorsque|cuando|quando|когда)[ :,]/i,
  then: /^(?:then|dann|alors|entonces|então|тогда)[ :,]/i,
  and: /^(?:and|but|und|aber|et|mais|y|pero|e|mas|и|но)[ :,]/i
};
var FAULT = /\b(?:repro\w*|actual|current|observed)\b/;
var OPENING_FENCE = /^(?:`{3,}|~{3,})\s*(\w*)/;
function scenariosOf(lines) {
  const all = [];
  let open;
  let [title, language] = ["", ""];
  lines.forEach((line, index) => {
    if (line.kind === "blank" || line.text === "") return;
    const text = line.text.replace(/\*\*|__/g, "");
    const step = Object.keys(STEPS).find((each) => STEPS[each].test(text));
    language = line.kind === "code" ? OPENING_FENCE.exec(text)?.[1] ?? language : "";
    if (!step) title = normalise(labelOf(line)?.slice(0, 200) ?? "") || title;
    const isRead = line.kind !== "comment" && /^(?:|gherkin|feature|cucumber|te?xt)$/i.test(language);
    const wraps = line.kind === "prose" && labelOf(line) === void 0 && open?.lines.at(-1) === index - 1;
    const isNext = open?.steps.has("then") && (step === "given" || step === "when" && line.box);
    if (!isRead || FAULT.test(title) || !step && !wraps || step === "name" || isNext) open = void 0;
    if (!open && isRead && !FAULT.test(title) && (step === "name" || step === "given")) {
      all.push(open = { lines: [], words: [], steps: /* @__PURE__ */ new Set() });
    }
    if (!open) return;
    open.lines.push(index);
    open.words.push(text);
    if (step) open.steps.add(step);
    if (/ when /i.test(text)) open.steps.add("when");
    if (open.steps.has("when") && / then /i.test(text)) open.steps.add("then");
  });
  return new Map(
    all.filter(({ steps }) => steps.has("then")).flatMap(({ lines: lines2, words }) => lines2.map((line, index) => [line, index === 0 ? words.join(" ") : void 0]))
  );
}

// src/content/tasks/criteria.ts
var TITLES = [
  "(?:acceptance|success|completion|exit|done) criteri(?:a|on)|criteria (?:for|of) (?:acceptance|success|completion)",
  "definition of done|done when|conditions of satisfaction|acceptance (?:tests?|scenarios?)",
  "(?:akzeptanz|abnahme|erfolgs)kriterien|acceptatiecriteria|kryteria akceptacji|kabul kriterleri",
  "crit[e\xE8\xE9]r(?:es|ios|i) d[ei]? (?:acceptation|aceptaci\xF3n|aceita\xE7\xE3o|aceite|accettazione|succ\xE8s|r\xE9ussite|\xE9xito|sucesso)",
  "\u043A\u0440\u0438\u0442\u0435\u0440\u0438\u0438 (?:\u043F\u0440\u0438[\u0435\u0451]\u043C\u043A\u0438|\u0433\u043E\u0442\u043E\u0432\u043D\u043E\u0441\u0442\u0438|\u0443\u0441\u043F\u0435\u0445\u0430)|\u043A\u0440\u0438\u0442\u0435\u0440\u0456\u0457 (?:\u043F\u0440\u0438\u0439\u043C\u0430\u043D\u043D\u044F|\u043F\u0440\u0438\u0439\u043D\u044F\u0442\u0442\u044F)",
  "(?:\u9A8C\u6536|\u9A57\u6536|\u5B8C\u6210)(?:\u6807\u51C6|\u6A19\u6E96|\u6761\u4EF6|\u689D\u4EF6)|(?:\u53D7\u3051?\u5165\u308C?|\u5B8C\u4E86)\u306E?(?:\u6761\u4EF6|\u57FA\u6E96)|(?:\uC778\uC218|\uC644\uB8CC|\uC218\uC6A9) ?(?:\uC870\uAC74|\uAE30\uC900)"
].join("|");
var SECTION = new RegExp(`^(?:\\d+ )*(?:(?:${TITLES})(?: |$)|(?:dod|acs?|criteria|acceptance)$)`);
var TITLE_ALONE = new RegExp(`^(?:${TITLES})$`);
var PLACEHOLDER = /^(?:|no response|none|n a|tbd|todo|(?:criterion|criteria|item|task) \d+|(?:first|second|third) criterion)$/;
var FORM_CONFIRMATION = /^i (?:have |ve )?(?:searched|read|checked|agree|confirm|am willing|m willing)\b/;
function criteriaOf(markdown, boxesThatCount = ownBoxes) {
  const lines = outlineOf(withLf(markdown).replace(/^\uFEFF/, ""));
  const boxes = boxesThatCount(lines);
  const scenarios = scenariosOf(lines);
  const sections = sectionsOf(lines);
  const listed = new Set(sections.flat().filter((index) => lines[index]?.kind === "item"));
  const isProse = (section) => !section.some((index) => listed.has(index) || scenarios.has(index));
  const prose = new Set(sections.filter(isProse).flat());
  const criteria = lines.flatMap((line, index) => {
    if (scenarios.has(index)) return scenarios.get(index) ?? [];
    if (boxes.has(index) || listed.has(index)) return wrappedText(lines, index);
    if (line.kind !== "prose") return [];
    const opensParagraph = lines[index - 1]?.kind !== "prose" || !prose.has(index - 1);
    return prose.has(index) && opensParagraph ? wrappedText(lines, index) : sameLineCriterion(line);
  });
  return [...new Set(criteria.map((text) => text.replace(/^<!--[^]*-->$/, "")).filter(isCriterion))];
}
function everyBox(lines) {
  return new Set(lines.flatMap(({ kind, box }, index) => kind === "item" && box ? index : []));
}
function sectionsOf(lines) {
  const sections = [];
  let title;
  let hasItems = false;
  lines.forEach((line, index) => {
    const label = labelOf(line);
    if (isTitle2(line)) {
      [title, hasItems] = [line, false];
      sections.push([]);
    } else if (title?.kind === "heading") {
      if (line.kind === "heading" && line.depth <= title.depth) title = void 0;
      else if (label === void 0) sections.at(-1)?.push(index);
    } else if (title) {
      const isPastList = hasItems && line.kind === "prose" && line.depth === 0 && lines[index - 1]?.kind === "blank";
      if (label !== void 0 || isPastList) title = void 0;
      else sections.at(-1)?.push(index);
      hasItems ||= line.kind === "item";
    }
  });
  return sections;
}
function isTitle2(line) {
  if (labelOf(line) !== void 0) return SECTION.test(normalise(line.text));
  return line.kind === "prose" && TITLE_ALONE.test(normalise(line.text));
}
function sameLineCriterion({ text }) {
  const [, title = "", criterion = ""] = /^([^:]{1,60}):[*_]{0,2}\s+(\S.*)/.exec(text) ?? [];
  return TITLE_ALONE.test(normalise(title)) ? [criterion] : [];
}
function isCriterion(text) {
  const words = normalise(text);
  return !PLACEHOLDER.test(words) && !FORM_CONFIRMATION.test(words) && !/^(?:<[^<>]*>|\[[^[\]]*\])$/.test(text);
}

// src/content/tasks/plans/headings.ts
var STORY = /^(?:US-?\d+(?:\.\d+)*\b|(?:task|(?:user )?story)[ -]#?\d+(?:\.\d+)*\b|[A-Z]{1,10}-\d+(?=\s?:|\s[-–—]\s))/i;
var headings = {
  name: "headings",
  extensions: MARKDOWN_EXTENSIONS,
  read(text) {
    const lines = outlineOf(text);
    const stories = sectionsOf2(lines, (line) => idOf(line) !== void 0);
    if (!stories.some(hasBoxes) && lines.some(({ box, kind }) => box && kind === "item")) return [];
    return stories.map((section) => {
      const id = idOf(section.heading) ?? "";
      return {
        ...entryOf(
          section,
          wordsOf3(section.heading).slice(id.length).replace(/^[\s:.)–—-]+/, "") || id
        ),
        id
      };
    });
  }
};
function sectionsOf2(lines, isStory) {
  const marks = sectionMarks(lines);
  return lines.flatMap((heading, index) => {
    if (!isStory(heading)) return [];
    const belongs = (line) => line.kind !== "heading" || line.depth > heading.depth && !isStory(line);
    return [{ heading, body: linesUnder(lines, index, belongs), optional: false, ...marks[index] }];
  });
}
function hasBoxes({ heading, body }) {
  return [heading, ...body].some(({ box }) => box);
}
function entryOf({ heading, body: all, optional, skipped }, title) {
  const body = withoutStarred(all);
  const boxes = [heading, ...body].filter(({ box }) => box);
  const description = textOf(body);
  const priority = /^[-*_ ]{0,6}priority[*_:\s]{1,8}p?(\d+)\b/im.exec(description)?.[1];
  const [inTitle, [status = ""]] = [statusInTitle(title), valuesOf("status", body)];
  const ticked = heading.box?.checked ?? (boxes.length > 0 && boxes.every(({ box }) => box?.checked));
  return {
    title,
    // A tick must not change the task, or a finished story would look like a new one.
    description: description.replace(/^([ \t\u00A0]*(?:[-*+•]|\d{1,9}[.)])[ \t\u00A0]*)\[[xX]\]/gm, "$1[ ]"),
    criteria: criteriaOf(description, everyBox),
    done: ticked || saysDone(inTitle) || saysDone(status),
    optional,
    skipped: skipped ?? skippedBy(inTitle, "title") ?? skippedBy(status.replace(/\(.*| [-–—] .*/, ""), "line"),
    needs: valuesOf("depends on|dependencies|blocked by", body).flatMap((value) => value.replace(/[*`]/g, "").split(/,|\band\b/)).flatMap(
      (name) => STORY.exec(`${name.trim()}:`)?.[0] ?? /^(?:step |#)?(\d+(?:\.\d+)*)\b/i.exec(name.trim())?.[1] ?? []
    ),
    priority: priority === void 0 ? void 0 : Number(priority),
    // A story with no box to tick gets one in its heading.
    tick: () => boxes.length > 0 ? boxes.flatMap(tickBox) : [{ start: heading.offset, end: heading.offset, text: "[x] " }]
  };
}
function valuesOf(label, body) {
  const pattern = new RegExp(String.raw`^[*_]{0,3}(?:${label})[*_ ]{0,3}:[*_ ]{0,8}(.{0,300})`, "i");
  const index = body.findIndex(
    ({ kind, box, text }) => (kind === "prose" || kind === "item") && !box && pattern.test(text)
  );
  const value = pattern.exec(body[index]?.text ?? "")?.[1];
  if (value !== "") return value === void 0 ? [] : [value];
  const list = linesUnder(body, index, ({ kind, box }) => kind === "blank" || kind === "item" && !box);
  return list.map(({ text }) => text).filter(Boolean);
}
function idOf(line) {
  return line.kind === "heading" ? STORY.exec(wordsOf3(line))?.[0] : void 0;
}
function wordsOf3(heading) {
  return heading.text.replaceAll("**", "");
}

// src/content/tasks/plans/records.ts
var LISTS = {
  userstories: "passes",
  stories: "status",
  tasks: "completed",
  features: "passes"
};
var DONE_FIELDS = [
  ...["passes", "completed", "done", "status", "state"],
  ...["complete", "iscomplete", "iscompleted", "isdone", "finished", "passed", "passing", "implemented"]
];
var STATUS_FIELDS = ["status", "state"];
var SKIP_FIELDS = ["cancelled", "canceled", "deferred", "skipped", "skip"];
var NO = /^(?:false|no|n|0|)$/i;
var RANKS = ["critical", "high", "medium", "low"];
var MORE = { details: "Details", teststrategy: "Test strategy", notes: "Notes" };
function entriesIn(document, setField3) {
  const { path, list, usualField, tag } = listIn(document) ?? taggedListIn(document) ?? { path: [], list: [], usualField: "" };
  if (!list.some(isRecord)) return [];
  const records = list.map((item, index) => {
    if (isRecord(item)) return item;
    throw new PlanError(`has a story (number ${index + 1}) that is not a set of fields`);
  });
  const sharedField = records.map((record) => fieldNamed(record, DONE_FIELDS)).find(Boolean) ?? usualField;
  return records.map((record, index) => {
    const field = fieldNamed(record, DONE_FIELDS) ?? sharedField;
    const description = textOf2(valueOf(record, ["description"]));
    const title = textOf2(valueOf(record, ["title"])) || description && textOf2(valueOf(record, ["name"]));
    if (!title && !description) throw new PlanError(`has a story (number ${index + 1}) with no title or description`);
    if (!(field in record) && listIn(record)) {
      throw new PlanError(`has a story (number ${index + 1}) that is itself a list of stories`);
    }
    const needs = needsOf(record);
    const skipped = skippedBy(textOf2(valueOf(record, STATUS_FIELDS)), "field") ?? SKIP_FIELDS.find((name) => valueOf(record, [name]) === true);
    return {
      id: textOf2(valueOf(record, ["id"])) || void 0,
      title: title || oneLine(description, 100),
      description: descriptionOf(record),
      criteria: listOf(valueOf(record, ["acceptancecriteria", "acceptance", "criteria", "steps"])),
      done: isDone(record[field], field, index),
      optional: FINISHED.test(textOf2(valueOf(record, ["optional"]))),
      // Beside dependencies, "blocked" only says that they were open when it was written.
      skipped: skipped === "blocked" && needs.length > 0 ? void 0 : skipped,
      needs,
      priority: priorityOf(textOf2(valueOf(record, ["priority"]))),
      tag,
      tick: () => [setField3([...path, index], field, doneValue(record[field], field))]
    };
  });
}
function listIn(document) {
  if (Array.isArray(document)) return { path: [], list: document, usualField: "passes" };
  const lists = Object.entries(isRecord(document) ? document : {}).flatMap(([name, list]) => {
    const usualField = Object.hasOwn(LISTS, plainName(name)) && LISTS[plainName(name)];
    return usualField && Array.isArray(list) && list.some(isRecord) ? [{ path: [name], list, usualField }] : [];
  });
  if (lists.length > 1)
    throw new PlanError(`has more than one list of stories (${lists.flatMap(({ path }) => path).join(", ")})`);
  return lists[0];
}
function taggedListIn(document) {
  const tags = Object.entries(isRecord(document) ? document : {}).flatMap(([tag, content]) => {
    const list = isRecord(content) && content.tasks;
    return Array.isArray(list) && list.some(isRecord) ? [{ tag, path: [tag, "tasks"], list, usualField: "status" }] : [];
  });
  const chosen = tags.length === 1 ? tags[0] : tags.find(({ tag }) => tag === "master");
  if (chosen || tags.length === 0) return chosen;
  const names = oneLine(tags.map(({ tag }) => tag).join(", "), 200);
  throw new PlanError(
    `has tasks under several tags (${names}) and none under "master", so copy one to a file of its own`
  );
}
function descriptionOf(record) {
  const more = Object.entries(MORE).map(([name, label]) => {
    const text = textOf2(valueOf(record, [name]));
    return text && `${label}: ${text}`;
  });
  const subtasks = [valueOf(record, ["subtasks"]) ?? []].flat().flatMap(subtaskLine).join("\n");
  const parts = [textOf2(valueOf(record, ["description"])), ...more, subtasks && `Subtasks:
${subtasks}`];
  return parts.filter(Boolean).join("\n\n");
}
function subtaskLine(subtask) {
  if (!isRecord(subtask)) return [`- ${textOf2(subtask)}`];
  const status = textOf2(valueOf(subtask, DONE_FIELDS));
  if (skippedBy(status, "field")) return [];
  const title = `${FINISHED.test(status) ? "(already done) " : ""}${textOf2(valueOf(subtask, ["title", "name"]))}`;
  const text = [title, descriptionOf({ ...subtask, subtasks: [] })].filter(Boolean).join("\n");
  return [`- ${text.replace(/\n+/g, "\n  ")}`];
}
function needsOf(record) {
  const value = valueOf(record, ["dependson", "dependencies", "blockedby", "deps"]);
  return listOf(typeof value === "string" ? value.split(/[,\n]/) : value);
}
function isDone(value, field, index) {
  const text = textOf2(value);
  if (FINISHED.test(text) || saysDone(text)) return true;
  if (NO.test(text) || STATUS_FIELDS.includes(plainName(field)) && typeof value !== "object") return false;
  throw new PlanError(
    `has a story (number ${index + 1}) whose "${field}" is "${oneLine(text, 40)}", not true or false`
  );
}
function doneValue(current, field) {
  if (STATUS_FIELDS.includes(plainName(field)) && typeof current !== "boolean") return "done";
  return typeof current === "number" ? 1 : true;
}
function priorityOf(text) {
  const number = /^p?(-?\d+(?:\.\d+)?)$/i.exec(text)?.[1];
  if (number) return Number(number);
  return RANKS.includes(text.toLowerCase()) ? RANKS.indexOf(text.toLowerCase()) : void 0;
}
function listOf(value) {
  const items = Array.isArray(value) ? value : textOf2(value).split("\n");
  return items.map((item) => textOf2(item).replace(/^[-*] /, "")).filter(Boolean);
}
function textOf2(value) {
  if (value === void 0 || value === null) return "";
  return typeof value === "string" ? value.trim() : JSON.stringify(value);
}
function valueOf(record, names) {
  const field = fieldNamed(record, names);
  return field === void 0 ? void 0 : record[field];
}
function fieldNamed(record, names) {
  const fields = Object.keys(record);
  return names.map((name) => fields.find((field) => plainName(field) === name)).find(Boolean);
}
function plainName(field) {
  return field.toLowerCase().replace(/[\s_-]/g, "");
}
function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

// src/content/tasks/plans/json.ts
var json = {
  name: "json",
  extensions: ["json", "jsonc"],
  read(text) {
    const { root, error } = readJson(text);
    if (error) {
      throw new PlanError(
        `is not valid JSON (${printParseErrorCode(error.error)} on line ${lineAt(text, error.offset)})`
      );
    }
    if (!root) return [];
    return entriesIn(
      getNodeValue(root),
      (path, field, value) => setField(text, path.reduce(childOf, root), field, JSON.stringify(value))
    );
  }
};
function setField(text, record, field, value) {
  const current = childOf(record, field);
  if (current) return { start: current.offset, end: current.offset + current.length, text: value };
  const last = record?.children?.at(-1);
  const before = text.slice(0, last.offset);
  const gap = before.slice(before.trimEnd().length);
  const end = last.offset + last.length;
  return { start: end, end, text: `,${gap}${JSON.stringify(field)}: ${value}` };
}
function childOf(parent, name) {
  if (typeof name === "number") return parent?.children?.[name];
  return parent?.children?.findLast((property) => property.children?.[0]?.value === name)?.children?.[1];
}

// src/content/tasks/plans/numbered.ts
var NUMBER = /^(?:step \d{1,3}(?:\.\d{1,3}){0,3}[.:)]?|\d{1,3}(?:(?:\.\d{1,3}){1,3}[.:)]?|[.:)]))\s+(?:[-–—]\s+)?(?=\S)/i;
var NO_TASK = /^(?:notes?|references?|risks?|appendix|summary|open questions|non-goals|timeline|(?:acceptance|success|completion) criteria|definition of done|verification|validation)\W*$/i;
var numbered = {
  name: "headings",
  extensions: MARKDOWN_EXTENSIONS,
  read(text) {
    const lines = outlineOf(text);
    const isNoTask = (line) => line.kind === "heading" && NO_TASK.test(titleOf(line));
    const sections = sectionsOf2(lines, (line) => isNumbered(line) && !(isNoTask(line) && line.depth <= 2));
    const [first, last] = [sections.findIndex(hasBoxes), sections.findLastIndex(hasBoxes)];
    const stories = sections.filter(
      (section, index) => hasBoxes(section) || index > first && index < last && section.heading.depth === sections[first]?.heading.depth && (sections[index + 1]?.heading.depth ?? 0) <= section.heading.depth && !isNoTask(section.heading)
    );
    const placed = new Set(
      [...stories, ...sectionsOf2(lines, isNoTask)].flatMap(({ heading, body }) => [heading, ...body])
    );
    if (stories.filter(hasBoxes).length < 2 || lines.some((line) => line.box && !placed.has(line))) return [];
    return stories.map((section) => ({
      ...entryOf(section, titleOf(section.heading)),
      number: /\d+(?:\.\d+)*/.exec(section.heading.text)?.[0]
    }));
  }
};
function isNumbered(line) {
  return line.kind === "heading" && NUMBER.test(wordsOf3(line));
}
function titleOf(heading) {
  return wordsOf3(heading).replace(NUMBER, "");
}

// src/content/tasks/plans/order.ts
function dependenciesIn(entries) {
  const keys = /* @__PURE__ */ new Map();
  for (const field of ["title", "number", "id"])
    for (const [key, entry] of [...entries].reverse()) keys.set(entry[field]?.toLowerCase() ?? "", key);
  const unknown = [];
  const resolve = (name, own) => {
    const exact = keys.get(name.toLowerCase()) ?? keys.get(name.replace(/^task /i, ""));
    const holder = keys.get(/^(\d+)\.\d+$/.exec(name)?.[1] ?? name);
    if (exact === void 0 && holder === void 0) unknown.push(name);
    return [exact ?? (holder === own ? [] : holder ?? [])].flat();
  };
  const of = [...entries].map(([key, { needs = [] }]) => [
    key,
    [...new Set(needs.flatMap((name) => resolve(name, key)))]
  ]);
  return { of: new Map(of), unknown };
}
function inWorkingOrder(keys, needsOf2) {
  const placed = /* @__PURE__ */ new Set();
  const path = /* @__PURE__ */ new Set();
  const stack = keys.toReversed();
  for (let key; (key = stack.at(-1)) !== void 0; ) {
    const waiting = placed.has(key) ? [] : needsOf2(key).filter((other) => !placed.has(other));
    path.add(key);
    const again = waiting.find((other) => path.has(other));
    if (again !== void 0) {
      const cycle = [...[...path].slice([...path].indexOf(again)), again];
      throw new PlanError(
        `has a cycle of dependencies (${oneLine(cycle.join(" needs "), 300)}), so take one of them out`
      );
    }
    if (waiting.length > 0) for (const other of waiting.toReversed()) stack.push(other);
    else {
      placed.add(key);
      path.delete(key);
      stack.pop();
    }
  }
  return [...placed];
}

// src/content/tasks/plans/source.ts
function sourceOf(bytes) {
  const { text: saved, encode, damaged } = editableText(bytes);
  if (damaged) throw new PlanError(`has bytes that are not ${damaged} text`);
  const markLength = saved.search(/[^\uFEFF]|$/);
  const lineEnd = /\r\n?|\n/.exec(saved)?.[0] ?? "\n";
  function edited(edits) {
    let [result, kept, clean, position] = ["", 0, 0, markLength];
    const savedAt = (offset) => {
      for (; clean < offset; clean++) position += saved.startsWith("\r\n", position) ? 2 : 1;
      return position;
    };
    for (const { start, end, text } of edits) {
      result += saved.slice(kept, savedAt(start)) + text.replaceAll("\n", lineEnd);
      kept = savedAt(end);
    }
    return encode(result + saved.slice(kept));
  }
  return { text: withLf(saved.slice(markLength)), edited };
}

// src/content/tasks/plans/yaml.ts
var import_yaml = __toESM(require_dist(), 1);
var yaml = {
  name: "yaml",
  extensions: ["yaml", "yml"],
  read(text) {
    const document = readYaml(text, { uniqueKeys: false, merge: true });
    const [error] = document.errors;
    if (error) throw new PlanError(`is not valid YAML (${error.message} on line ${lineAt(text, error.pos[0])})`);
    return entriesIn(
      valueOf2(document),
      (path, field, value) => setField2(text, document.getIn(path), field, String(value))
    );
  }
};
function valueOf2(document) {
  try {
    const value = document.toJS();
    JSON.stringify(value);
    return value;
  } catch (error) {
    throw new PlanError(`is not valid YAML (${messageOf(error).split("\n")[0]})`);
  }
}
function setField2(text, record, field, value) {
  if (!(0, import_yaml.isMap)(record)) throw new PlanError("has a story that is an alias of another, and cannot be ticked alone");
  const current = record.items.findLast(({ key }) => String(key) === field)?.value;
  if ((0, import_yaml.isNode)(current)) {
    const [start, end] = rangeOf(current);
    const [before, after] = [text[start - 1] === ":" ? " " : "", text[end] === "#" ? " " : ""];
    return { start, end, text: before + value + after };
  }
  const last = record.items.at(-1);
  const contentEnd = text.slice(0, rangeOf(last?.value ?? last?.key)[1]).trimEnd().length;
  if (record.flow) return { start: contentEnd, end: contentEnd, text: `, ${field}: ${value}` };
  const firstKey = rangeOf(record.items[0]?.key)[0];
  const indent = " ".repeat(firstKey - text.lastIndexOf("\n", firstKey) - 1);
  const lineEnd = `${text}
`.indexOf("\n", contentEnd);
  return { start: lineEnd, end: lineEnd, text: `
${indent}${field}: ${value}` };
}
function rangeOf(node) {
  const [start = 0, end = 0] = (0, import_yaml.isNode)(node) && node.range || [];
  return [start, end];
}

// src/content/tasks/plans/plan.ts
var MAX_PLAN_BYTES = 5 * 1024 * 1024;
var FORMATS = [json, yaml, headings, numbered, checklist];
var SHAPES = `Ralph reads JSON or YAML with a "userStories", "stories" or "tasks" list (or a bare list) whose items have a title or description, Task Master's tasks.json, and Markdown with "- [ ]" checkboxes or story headings such as "### US-001: \u2026".`;
function readPlan(bytes, fileName) {
  return explained(fileName, () => {
    const { format, entries } = parse(bytes, fileName);
    const { of: dependencies, unknown } = dependenciesIn(entries);
    const rank = ({ priority }) => priority ?? Number.MAX_VALUE;
    const ranked = [...entries].sort(([, a], [, b]) => rank(a) - rank(b));
    const byKey = new Map(ranked.map(([key, entry]) => [key, storyOf(key, entry, dependencies.get(key) ?? [])]));
    const openNeeds = ({ done: done2, skipped, dependsOn = [] }) => done2 || skipped ? [] : dependsOn.flatMap((key) => byKey.get(key) ?? []).filter((other) => !other.done);
    const storyAt = (key) => byKey.get(key);
    const order = inWorkingOrder([...byKey.keys()], (key) => openNeeds(storyAt(key)).map((other) => other.key));
    const stories = order.map(storyAt);
    for (const story of stories) {
      const heldBy = openNeeds(story).map((other) => other.skipped ? titleOf2(other) : other.heldBy).find(Boolean);
      if (heldBy) story.heldBy = heldBy;
    }
    const isDue = ({ done: done2, optional, skipped, heldBy }) => !done2 && !optional && !skipped && !heldBy;
    for (const story of stories.toReversed())
      if (isDue(story)) for (const other of openNeeds(story)) other.optional = false;
    const done = stories.filter((story) => story.done).length;
    return {
      format,
      stories,
      total: stories.length,
      done,
      next: stories.find(isDue),
      tag: ranked[0]?.[1].tag,
      unknown
    };
  });
}
function statusFilesOf({ stories }, path) {
  if (!stories.some(({ id = "" }) => /^story \d+\.\d+$/i.test(id))) return [];
  const folders = [".", "sprint-artifacts", "../implementation-artifacts"];
  return folders.map((folder) => posix.join(posix.dirname(path), folder, "sprint-status.yaml"));
}
function refuseStatusFile(fileName, statusFile) {
  throw new UsageError(
    `The plan ${fileName} keeps its stories' status in ${statusFile}, which Ralph does not read, so it would redo finished work. Copy the open stories to a file in another folder, and give Ralph that.`
  );
}
function tickStory(bytes, fileName, key) {
  return explained(fileName, () => {
    const { source, entries } = parse(bytes, fileName, key);
    const entry = entries.get(key);
    if (!entry)
      throw new UsageError(`The plan ${fileName} no longer has the story "${key}". Put it back, or tick it by hand.`);
    if (entry.done) return bytes;
    const ticked = source.edited(entry.tick());
    const after = parse(ticked, fileName, key).entries;
    if ([...entries].some(([other, { done }]) => after.get(other)?.done !== (done || other === key))) {
      throw new UsageError(`Ticking "${key}" in ${fileName} would change other stories too. Tick it by hand.`);
    }
    return ticked;
  });
}
function taskOf(story, plan) {
  const isListed = plan.format === "headings" || story.criteria.length === 0;
  const criteria = isListed ? "" : `Acceptance criteria:
${story.criteria.map((text) => `- ${text}`).join("\n")}`;
  const scope = "This is one story of a plan. Do this story only, and leave the plan file alone: Ralph ticks it.";
  const body = [story.description === story.title ? "" : story.title, story.description, criteria, scope];
  return { title: titleOf2(story), body: body.filter(Boolean).join("\n\n"), criteria: story.criteria };
}
function withoutDetails(body) {
  const start = body.search(/\n\n(?:Details|Test strategy|Subtasks):/);
  if (start < 0) return body;
  const rest = body.slice(start);
  const notes = /\n\nNotes: [^]*?(?=\n\n(?:Subtasks:|Acceptance criteria:|This is one story))/.exec(rest)?.[0] ?? "";
  return body.slice(0, start) + notes + rest.slice(rest.search(/\n\n(?:Acceptance criteria:|This is one story)/));
}
function titleOf2({ id, title }) {
  return oneLine(id && id !== title ? `${id}: ${title}` : title, 200);
}
function planSummary({ total, done, next, format, tag, stories }) {
  return { total, done, next: (tag === void 0 ? next?.id : void 0) ?? next?.title ?? null, format, tag, stories };
}
function parse(bytes, fileName, key) {
  if (bytes.length > MAX_PLAN_BYTES) throw new PlanError("is larger than 5 MB, so it must be split");
  const source = sourceOf(bytes);
  let first;
  for (const format of formatsFor(fileName, source.text)) {
    const parsed = { format: format.name, source, entries: keyed(format.read(source.text)) };
    if (key === void 0 ? parsed.entries.size > 0 : parsed.entries.has(key)) return parsed;
    if (parsed.entries.size > 0) first ??= parsed;
  }
  if (first) return first;
  throw new PlanError("has no stories in a shape that Ralph knows");
}
function formatsFor(fileName, text) {
  const withExtension = (extension = "") => FORMATS.filter(({ extensions }) => extensions.includes(extension));
  const named = withExtension(/\.(\w+)$/.exec(fileName.toLowerCase())?.[1]);
  if (named.length > 0) return named;
  if (/^\s*[[{]/.test(text)) return [json];
  return withExtension(/^(?:tasks|stories|userStories):[^\S\n]*\n\s*- (?!\[)/m.test(text) ? "yaml" : "md");
}
function keyed(entries) {
  const seen = /* @__PURE__ */ new Map();
  return new Map(
    entries.map((entry) => {
      const name = nameOf(entry);
      const count = (seen.get(name.toLowerCase()) ?? 0) + 1;
      seen.set(name.toLowerCase(), count);
      return [count === 1 ? name : `${name}--${count}`, entry];
    })
  );
}
function nameOf({ id, title }) {
  const words = (id ?? title.toLowerCase()).slice(0, 40).normalize("NFKD").replace(new RegExp("\\p{M}", "gu"), "");
  const slug = words.match(/[A-Za-z0-9]+/g)?.join("-") ?? "story";
  return slug === id?.replaceAll(" ", "-") ? slug : `${slug}-${digest(id ?? normalise(title)).slice(0, 6)}`;
}
function storyOf(key, { id, title, description, criteria, done, optional, skipped }, dependsOn) {
  return {
    key,
    ...id !== void 0 && { id: oneLine(stripInvisible(id), 100) },
    title: oneLine(stripInvisible(title), Infinity),
    description: stripInvisible(description),
    criteria: criteria.map(stripInvisible),
    done,
    optional,
    ...skipped && !done && { skipped },
    ...dependsOn.length > 0 && { dependsOn }
  };
}
function explained(fileName, action) {
  try {
    return action();
  } catch (error) {
    if (error instanceof PlanError || error instanceof LimitError)
      throw new UsageError(`The plan ${fileName} ${error.message}. ${SHAPES}`);
    throw error;
  }
}

// src/content/reports/plan.ts
var MAX_LISTED = 30;
function planLines({ stories, tag, unknown }, most = Infinity) {
  const shown = (stories.length > most ? stories.filter(({ done }) => !done) : stories).slice(0, most);
  return [
    ...tag === void 0 ? [] : [`Only the tag "${oneLine(tag, 80)}" is read.`],
    ...unknown.length > 0 ? [`These dependencies name no story, and are ignored: ${oneLine(unknown.join(", "), 200)}`] : [],
    ...shown.map(storyLine),
    ...shown.length < stories.length ? [`And ${stories.length - shown.length} more.`] : []
  ];
}
function whyHeld({ stories }) {
  const held = stories.filter(({ heldBy, optional }) => heldBy && !optional);
  if (held.length === 0) return void 0;
  return {
    code: "plan-held",
    why: "What is left of the plan depends on a story that is not to be worked on.",
    detail: held.slice(0, 20).map(storyLine).join("\n"),
    next: "Reopen that story, or take the dependency out."
  };
}
function storyLine(story) {
  const { done, optional, skipped, heldBy } = story;
  const note = skipped ? `${skipped}: not worked on` : heldBy ? `waits for "${heldBy}"` : optional && "optional";
  return `[${done ? "x" : " "}] ${titleOf2(story)}${note ? ` (${note})` : ""}`;
}

export {
  outlineOf,
  labelOf,
  normalise,
  cachingSimilarity,
  criteriaOf,
  MAX_PLAN_BYTES,
  readPlan,
  statusFilesOf,
  refuseStatusFile,
  tickStory,
  taskOf,
  withoutDetails,
  titleOf2 as titleOf,
  planSummary,
  MAX_LISTED,
  planLines,
  whyHeld
};
