import {
  criteriaOf,
  everyBox,
  normalise,
  outlineOf,
  wrappedText
} from "./content-tasks-criteria.js";
import {
  readJson
} from "./content-text-json.js";
import {
  getNodeValue,
  printParseErrorCode
} from "./package-jsonc-parser.js";
import {
  stripInvisible
} from "./content-text-invisible.js";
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

// src/content/tasks/plans/sections.ts
var MARKDOWN_EXTENSIONS = ["md", "markdown", "mdx", "txt"];
var OPTIONAL = /^(?:\d+ )*(?:optional|future|nice to haves?)(?: (?:enhancements?|work|ideas|improvements|features|tasks|items|stories))?$/;
function optionalLines(lines) {
  let level = Infinity;
  return lines.map(({ kind, depth, text }) => {
    if (kind === "heading" && depth <= level) {
      const isOptional = OPTIONAL.test(normalise(text.replace(/\([^()]*\)/g, ""))) || /\(optional\)/i.test(text);
      level = isOptional ? depth : Infinity;
    }
    return level !== Infinity;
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
    const optional = optionalLines(lines);
    const entries = [];
    for (let index = 0; index < lines.length; index++) {
      const line = lines[index];
      if (line.kind !== "item" || !line.box || !line.text) continue;
      const isNested = ({ kind, raw, depth }) => kind !== "heading" && (!raw.trim() || depth >= line.depth + 2);
      const body = linesUnder(lines, index, isNested);
      const afterTitle = body.findIndex(({ kind }) => kind !== "prose");
      entries.push({
        title: wrappedText(lines, index),
        description: afterTitle < 0 ? "" : textOf(body.slice(afterTitle).filter(({ box }) => !box)),
        criteria: body.flatMap(({ box, text: text2 }, at) => box && text2 ? wrappedText(body, at) : []),
        done: line.box.checked,
        optional: optional[index] ?? false,
        tick: () => tickBox(line)
      });
      index += body.length;
    }
    return entries;
  }
};

// src/content/tasks/plans/format.ts
var PlanError = class extends Error {
};

// src/content/tasks/plans/headings.ts
var STORY = /^(?:US-?\d+(?:\.\d+)*\b|(?:task|(?:user )?story)[ -]#?\d+(?:\.\d+)*\b|[A-Z]{1,10}-\d+(?=\s?:|\s[-–—]\s))/i;
var headings = {
  name: "headings",
  extensions: MARKDOWN_EXTENSIONS,
  read(text) {
    const lines = outlineOf(text);
    const optional = optionalLines(lines);
    const stories = lines.flatMap(
      (heading, index) => idOf(heading) ? [{ heading, body: bodyOf(lines, index), isOptional: optional[index] ?? false }] : []
    );
    const hasBoxes = stories.some(({ heading, body }) => heading.box ?? body.some(({ box }) => box));
    if (!hasBoxes && lines.some(({ box, kind }) => box && kind === "item")) return [];
    return stories.map(({ heading, body, isOptional }) => entryOf(heading, body, isOptional));
  }
};
function entryOf(heading, body, optional) {
  const id = idOf(heading) ?? "";
  const afterId = wordsOf(heading).slice(id.length);
  const boxes = [heading, ...body].filter(({ box }) => box);
  const description = textOf(body);
  const priority = /^[-*_ ]{0,6}priority[*_:\s]{1,8}p?(\d+)\b/im.exec(description)?.[1];
  return {
    id,
    title: afterId.replace(/^[\s:.)–—-]+/, "") || id,
    // A tick must not change the task, or a finished story would look like a new one.
    description: description.replace(/^([ \t\u00A0]*(?:[-*+•]|\d{1,9}[.)])[ \t\u00A0]*)\[[xX]\]/gm, "$1[ ]"),
    criteria: criteriaOf(description, everyBox),
    done: heading.box?.checked ?? (boxes.length > 0 && boxes.every(({ box }) => box?.checked)),
    optional,
    priority: priority === void 0 ? void 0 : Number(priority),
    // A story with no box to tick gets one in its heading.
    tick: () => boxes.length > 0 ? boxes.flatMap(tickBox) : [{ start: heading.offset, end: heading.offset, text: "[x] " }]
  };
}
function bodyOf(lines, index) {
  const level = lines[index]?.depth ?? 0;
  return linesUnder(lines, index, (line) => line.kind !== "heading" || line.depth > level && !idOf(line));
}
function idOf(line) {
  return line.kind === "heading" ? STORY.exec(wordsOf(line))?.[0] : void 0;
}
function wordsOf(heading) {
  return heading.text.replaceAll("**", "");
}

// src/content/tasks/plans/records.ts
var LISTS = {
  userstories: "passes",
  stories: "status",
  tasks: "completed",
  features: "passes"
};
var DONE_FIELDS = ["passes", "completed", "done", "status"];
var YES = /^(?:true|yes|y|1|x|done|complete|completed|passed|passing|finished|closed|shipped)$/i;
var NO = /^(?:false|no|n|0|)$/i;
var RANKS = ["critical", "high", "medium", "low"];
function entriesIn(document, setField3) {
  const { path, list, usualField } = listIn(document);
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
    const notes = textOf2(valueOf(record, ["notes"]));
    return {
      id: textOf2(valueOf(record, ["id"])) || void 0,
      title: title || oneLine(description, 100),
      description: [description, notes && `Notes: ${notes}`].filter(Boolean).join("\n\n"),
      criteria: listOf(valueOf(record, ["acceptancecriteria", "acceptance", "criteria", "steps"])),
      done: isDone(record[field], field, index),
      optional: YES.test(textOf2(valueOf(record, ["optional"]))),
      priority: priorityOf(textOf2(valueOf(record, ["priority"]))),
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
  return lists[0] ?? { path: [], list: [], usualField: "" };
}
function isDone(value, field, index) {
  const text = textOf2(value);
  if (YES.test(text)) return true;
  if (NO.test(text) || plainName(field) === "status" && typeof value !== "object") return false;
  throw new PlanError(
    `has a story (number ${index + 1}) whose "${field}" is "${oneLine(text, 40)}", not true or false`
  );
}
function doneValue(current, field) {
  if (plainName(field) === "status" && typeof current !== "boolean") return "done";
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
var FORMATS = [json, yaml, headings, checklist];
var SHAPES = 'Ralph reads JSON or YAML with a "userStories", "stories" or "tasks" list (or a bare list) whose items have a title or description, and Markdown with "- [ ]" checkboxes or story headings such as "### US-001: \u2026".';
function readPlan(bytes, fileName) {
  const { format, entries } = explained(fileName, () => parse(bytes, fileName));
  const rank = ({ priority }) => priority ?? Number.MAX_VALUE;
  const stories = [...entries].sort(([, a], [, b]) => rank(a) - rank(b)).map(([key, entry]) => storyOf(key, entry));
  const next = stories.find(({ done, optional }) => !done && !optional);
  return { format, stories, total: stories.length, done: stories.filter(({ done }) => done).length, next };
}
function tickStory(bytes, fileName, key) {
  return explained(fileName, () => {
    const { source, entries } = parse(bytes, fileName);
    const entry = entries.get(key);
    if (!entry)
      throw new UsageError(`The plan ${fileName} no longer has the story "${key}". Put it back, or tick it by hand.`);
    if (entry.done) return bytes;
    const ticked = source.edited(entry.tick());
    const after = parse(ticked, fileName).entries;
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
  return { title: titleOf(story), body: body.filter(Boolean).join("\n\n"), criteria: story.criteria };
}
function titleOf({ id, title }) {
  return oneLine(id && id !== title ? `${id}: ${title}` : title, 200);
}
function planSummary({ total, done, next, format, stories }) {
  return { total, done, next: next?.id ?? next?.title ?? null, format, stories };
}
function parse(bytes, fileName) {
  if (bytes.length > MAX_PLAN_BYTES) throw new PlanError("is larger than 5 MB, so it must be split");
  const source = sourceOf(bytes);
  for (const format of formatsFor(fileName, source.text)) {
    const entries = format.read(source.text);
    if (entries.length > 0) return { format: format.name, source, entries: keyed(entries) };
  }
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
function storyOf(key, { id, title, description, criteria, done, optional }) {
  return {
    key,
    ...id !== void 0 && { id: oneLine(stripInvisible(id), 100) },
    title: oneLine(stripInvisible(title), Infinity),
    description: stripInvisible(description),
    criteria: criteria.map(stripInvisible),
    done,
    optional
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

export {
  MAX_PLAN_BYTES,
  readPlan,
  tickStory,
  taskOf,
  titleOf,
  planSummary
};
