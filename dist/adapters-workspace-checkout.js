import {
  verbatimBlock
} from "./engine-tree-review.js";
import {
  spansOf,
  withoutSurplusCells
} from "./content-text-outgoing.js";
import {
  blocksOf
} from "./content-text-blocks.js";
import {
  stripInvisible
} from "./content-text-triggers.js";
import {
  BaseWorkspace,
  CACHES,
  Omissions,
  isIgnoreFile,
  notice,
  pathsWithSecrets,
  refuseLargeChange,
  searchBlobs,
  withhold
} from "./adapters-workspace-base-workspace.js";
import {
  Disk,
  succeeds
} from "./adapters-workspace-disk.js";
import {
  MODE,
  isRegular
} from "./adapters-git-trees.js";
import {
  isWithin,
  joinZ,
  splitZ,
  toBytes
} from "./adapters-git-paths.js";
import {
  writeWhole
} from "./adapters-workspace-json-file.js";
import {
  withLf
} from "./content-text-lines.js";
import {
  OutageError,
  RalphError,
  messageOf
} from "./core-errors.js";

// src/content/text/definitions.ts
var DEFINITION = /[ \t]*\[((?:[^[\]\\]|\\[^]){1,999})\]:\s*(<[^<>\n]*>|\S+)(?:\s+(?:"(?:[^"\\]|\\[^])*"|'(?:[^'\\]|\\[^])*'|\((?:[^()\\]|\\[^])*\)))?[ \t]*(?:\n|$)/y;
function splitDefinitions(block, usedLabels) {
  const footnote = /^\s*\[(\^[^\s\]]+)\]:/.exec(block.bare)?.[1];
  if (footnote) return { kept: "", length: usedLabels.has(keyOf(footnote)) ? 0 : block.text.length };
  const definition = new RegExp(DEFINITION);
  let kept = "";
  let length = 0;
  for (let match; match = definition.exec(block.bare); length = definition.lastIndex) {
    const [whole, label = "", address = ""] = match;
    if (!usedLabels.has(keyOf(label))) continue;
    const marks = block.text.slice(length, length + whole.indexOf("["));
    kept += `${marks}[${label}]: ${address}${whole.endsWith("\n") ? "\n" : ""}`;
  }
  return { kept, length };
}
function labelsUsedIn(blocks) {
  const prose = blocks.filter(({ kind }) => kind === "prose");
  const uses = prose.flatMap(({ bare }) => [...bare.matchAll(/\[([^[\]]+)\](?![:(])/g)]);
  return new Set(uses.map(([, label = ""]) => keyOf(label)));
}
function keyOf(label) {
  return label.trim().replace(/\s+/g, " ").toLowerCase();
}

// src/content/text/visible-html.ts
var MARKUP = /<!(?=--)[^]*?(?:-->|$)|<(?:[!?]|\/(?![A-Za-z]))[^>]*>?|<\/?[A-Za-z](?:=\s*"[^"]*"?|=\s*'[^']*'?|[^>])*>?/g;
var ATTRIBUTE = /([^\s=/>"']+)(?:\s*=\s*("[^"]*"?|'[^']*'?|[^\s>]*))?/g;
var SHOWN_ATTRIBUTE = /^(?:href|src|width|height|align|colspan|rowspan|start|open)$/i;
var NAMED_INVISIBLES = /* @__PURE__ */ new Map([
  ["zwnj", "\u200C"],
  ["zwj", "\u200D"]
]);
var INVISIBLE_ENTITY = /&(?:#(\d{1,8})|#[xX]([0-9a-fA-F]{1,8})|(zwn?j|lrm|rlm|shy|ZeroWidthSpace|NoBreak|Negative\w{1,12}Space|Invisible(?:Times|Comma)|ApplyFunction|it|ic|af));/g;
function visibleHtml(html) {
  let inComment = false;
  const text = html.replace(MARKUP, (markup) => {
    inComment = markup.startsWith("<!--") && !markup.endsWith("-->");
    const lineEnd = markup.endsWith("\n") ? "\n" : "";
    return (/^<\/?[A-Za-z]/.test(markup) ? visibleTag(markup) : "") + lineEnd;
  });
  return { text: withInvisibleEntitiesDecoded(text), inComment };
}
function visibleTag(tag) {
  const opening = /^<\/?[^\s/>]*/.exec(tag)?.[0] ?? "";
  const attributes = [...tag.slice(opening.length).matchAll(ATTRIBUTE)];
  const shown = attributes.filter(([, name = "", value = ""]) => SHOWN_ATTRIBUTE.test(name) && !/\s/.test(value));
  if (shown.length === attributes.length && !/["']/.test(tag.replace(ATTRIBUTE, ""))) return tag.trimEnd();
  return [opening, ...shown.map(([attribute]) => attribute)].join(" ") + (tag.endsWith("/>") ? " />" : ">");
}
function withInvisibleEntitiesDecoded(text) {
  return text.replace(INVISIBLE_ENTITY, (entity, decimal, hex, name) => {
    if (name) return NAMED_INVISIBLES.get(name) ?? "";
    const code = decimal ? Number(decimal) : parseInt(hex ?? "", 16);
    if (code > 1114111) return entity;
    const character = String.fromCodePoint(code);
    return stripInvisible(character) === "" ? character : entity;
  });
}

// src/content/text/incoming.ts
var MAX_PASSES = 6;
var FENCE_OPTIONS = /^(?: \w{1,20}=\S{1,60}| \{[\d,-]+\}){0,3}\s*$/;
function cleanIncoming(markdown) {
  let text = withLf(markdown).replace(/^\uFEFF/, "");
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const cleaned = stripInvisible(withoutHiddenMarkup(withoutHiddenCells(text)));
    if (cleaned === text) return text;
    text = cleaned;
  }
  return verbatimBlock(text);
}
function withoutHiddenCells(markdown) {
  return blocksOf(markdown).map(({ kind, text, bare }) => kind === "prose" ? withoutSurplusCells(text, bare) : text).join("");
}
function withoutHiddenMarkup(markdown) {
  const blocks = blocksOf(markdown);
  const usedLabels = labelsUsedIn(blocks);
  let result = "";
  let inComment = false;
  for (const block of blocks) {
    if (block.kind === "html") {
      const visible = visibleHtml(inComment ? `<!-- ${block.text}` : block.text);
      result += visible.text;
      inComment = visible.inComment;
    } else if (!inComment) {
      if (block.kind === "prose") result += visibleProse(block, usedLabels);
      else result += block.kind === "fence" ? withoutFenceRemark(block.text) : block.text;
    }
  }
  return result;
}
function visibleProse(block, usedLabels) {
  const { kept, length } = splitDefinitions(block, usedLabels);
  const [text, bare] = [block.text.slice(length), block.bare.slice(length)];
  const pieces = spansOf(bare).map(({ kind, start, end }) => {
    const piece = text.slice(start, end);
    if (kind === "code") return piece;
    if (kind === "comment") return piece.endsWith("\n") ? "\n" : "";
    if (kind === "tag") return visibleTag(bare.slice(start, end));
    if (kind === "target") return withoutTitle(bare.slice(start, end));
    return withInvisibleEntitiesDecoded(withoutAltText(piece, text[end] === "]"));
  });
  return kept + pieces.join("");
}
function withoutTitle(target) {
  const address = /^(?:<[^<>]*>|\S*)/.exec(target.slice(2, -1).trim())?.[0] ?? "";
  return `](${address})`;
}
function withoutAltText(text, isBeforeTarget) {
  const cleaned = text.replace(/!\[[^[\]]+\](?=\[[^[\]])/g, "![]");
  return isBeforeTarget ? cleaned.replace(/!\[(?:[^[\]]|\[[^[\]]*\]){0,70000}$/, "![") : cleaned;
}
function withoutFenceRemark(fence) {
  return fence.replace(/^([^`~]*(?:`+|~+))([^\n]*)/, (line, opening, info) => {
    const language = /^[ \t]*[\w+#.{}:/,-]{1,40}(?!\S)/.exec(info)?.[0] ?? "";
    return FENCE_OPTIONS.test(info.slice(language.length)) ? line : opening + language;
  });
}

// src/adapters/workspace/checkout.ts
import { rmSync as rmSync3 } from "node:fs";
import { join as join10 } from "node:path";

// src/adapters/git/submodule-commits.ts
import { rmSync } from "node:fs";
import { delimiter, join } from "node:path";
var FETCH = ["fetch", "--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules"];
var TIMEOUT_MS = 10 * 6e4;
var OUTAGE = /error: (429|5\d\d)|could not resolve|(failed to|couldn't) connect|timed out|too slow|early EOF/i;
var SubmoduleCommits = class {
  constructor(git, server, places) {
    this.git = git;
    this.server = server;
    this.places = places;
  }
  git;
  server;
  places;
  /** A git directory for each commit, so that no shallow fetch cuts another's history. */
  fetched = /* @__PURE__ */ new Map();
  /** Every folder of objects. */
  get objects() {
    return [...this.places.borrowed(), ...[...this.fetched.values()].map((dir) => join(dir, "objects"))];
  }
  wasFetched(commit) {
    return this.fetched.has(commit);
  }
  /** Lets Ralph's git read those objects. It reads no config from where they are. */
  options(extra = {}) {
    const folders = this.objects.map((folder) => JSON.stringify(folder)).join(delimiter);
    return { timeoutMs: TIMEOUT_MS, ...extra, env: { GIT_ALTERNATE_OBJECT_DIRECTORIES: folders, ...extra.env } };
  }
  /** A commit's files, if all of them are here. */
  async list(commit) {
    const whole = await this.git.attempt(["rev-list", "--quiet", "--objects", `${commit}^{tree}`], this.options());
    if (whole.code !== 0) return void 0;
    return splitZ(await this.git.bytes(["ls-tree", "-r", "-z", commit], this.options())).map((line) => {
      const tab = line.indexOf("	");
      const [mode = "", , id = ""] = line.slice(0, tab).split(" ");
      return { mode, id, path: line.slice(tab + 1) };
    });
  }
  /** Returns why it could not, as an error that parks or ends a run. */
  async fetch(path, commit, sources) {
    const dir = join(this.places.root, commit);
    let problem = "`.gitmodules` gives no address that Ralph can fetch from.";
    for (const source of sources) {
      for (const wanted of [[commit], ["+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*"]]) {
        rmSync(dir, { recursive: true, force: true });
        const env = { GIT_DIR: dir };
        await this.git.run(["init", "--quiet", "--bare", "--template=", "--object-format=sha1", dir], { env });
        const args = [...FETCH, ...wanted[0] === commit ? ["--depth=1"] : [], "--", source.url, ...wanted];
        const { code, stderr } = await this.download(args, dir, source);
        if (code === 0 && (await this.git.attempt(["cat-file", "-e", commit], { env })).code === 0) {
          return void this.fetched.set(commit, dir);
        }
        problem = code === 0 ? "Its repository does not have that commit." : stderr.trim();
        if (OUTAGE.test(problem)) break;
      }
    }
    const what = `The gates did not run, because Ralph could not fetch commit ${commit} of the submodule ${JSON.stringify(path)}.`;
    if (OUTAGE.test(problem)) return new OutageError(`${what}
${problem}`);
    return new RalphError(
      `${what}
${problem}
Push that commit, let the token read its repository, or fetch it in \`setup\`.`
    );
  }
  async download(args, dir, { url, isTrusted }) {
    const { origin, protocol } = new URL(url);
    const isOwnHost = protocol.startsWith("http") && origin === new URL(this.server.url).origin;
    const token = isOwnHost ? await this.server.token?.(false) : void 0;
    const credential = token && {
      GIT_CONFIG_COUNT: "1",
      GIT_CONFIG_KEY_0: `http.${origin}/.extraheader`,
      GIT_CONFIG_VALUE_0: `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`
    };
    return this.git.attempt(args, {
      timeoutMs: TIMEOUT_MS,
      config: { "http.lowSpeedLimit": "1", "http.lowSpeedTime": "120" },
      env: { GIT_DIR: dir, GIT_ALLOW_PROTOCOL: `https:http:git${isTrusted ? ":file" : ""}`, ...credential }
    });
  }
};

// src/adapters/workspace/agent-git.ts
import { existsSync, mkdirSync, copyFileSync, statSync, utimesSync } from "node:fs";
import { join as join2 } from "node:path";

// src/adapters/workspace/git-config.ts
var SECTION = /^\s*\[(\w+)(?: "([^"\\]+)")?\]\s*$/;
var SETTING = /^\s*(\w+)\s*=\s*([^\\"]*?)\s*$/;
var HARMLESS = [
  /^core\.(repositoryformatversion|autocrlf|eol|filemode|symlinks|ignorecase|worktree)=/,
  /^submodule\..+\.(url|active)=/,
  /^remote\..+\.(url|fetch|promisor|partialclonefilter)=/,
  /^filter\.lfs\.\w+=(true|git-lfs (clean -- %f|smudge (--skip )?-- %f|filter-process( --skip)?))$/
];
function harmlessSettings(config, sections = /./) {
  let kept = "";
  let section = null;
  for (const line of config.split("\n")) {
    if (line.trimStart().startsWith("[")) section = SECTION.exec(line);
    const [, key, value = ""] = SETTING.exec(line) ?? [];
    if (!section || !key || !sections.test(section[1])) continue;
    const name = [section[1], section[2], key].filter(Boolean).join(".").toLowerCase();
    if (!HARMLESS.some((pattern) => pattern.test(`${name}=${value}`))) continue;
    kept += `${section[0].trim()}
	${key} = ${value.replace(/^(https?:\/\/)[^/]*@/i, "$1")}
`;
  }
  return kept;
}
function quoted(value) {
  return `"${value.replace(/["\\]/g, "\\$&")}"`;
}

// src/adapters/workspace/agent-git.ts
var MAX_EXCLUDED = 1e3;
function writeAgentGit(work, git) {
  const { disk, index, trees } = work;
  const { head, kept, forReview, baseBranch } = git;
  const branch = baseBranch === "ralph" ? "ralph-work" : "ralph";
  const base = head.merging?.base ?? head.base;
  const own = new Map(git.refs);
  for (const name of ["heads/base", `heads/${baseBranch}`, `remotes/origin/${baseBranch}`])
    own.set(`refs/${name}`, base);
  own.set(`refs/heads/${branch}`, head.commit);
  const taken = new Set([...own.keys(), "refs/remotes/origin/HEAD"].map(shortName));
  const refs = [...own, ...new Map(forReview ? [] : kept.refs().filter(([name]) => !taken.has(shortName(name))))];
  const excludedPaths = [...work.excludedPaths].slice(0, MAX_EXCLUDED).map(literalPattern);
  const files = {
    HEAD: `ref: refs/heads/${branch}
`,
    "packed-refs": refs.map(([name, id]) => `${id} ${name}
`).join(""),
    [`refs/heads/${branch}`]: `${head.commit}
`,
    "refs/remotes/origin/HEAD": `ref: refs/remotes/origin/${baseBranch}
`,
    "objects/info/alternates": [join2(trees.git.dir, "objects"), ...kept.objects(".", forReview), ""].join("\n"),
    "info/exclude": [git.original.excludes, `/${index.files.stateDir}`, ...CACHES, ...excludedPaths, ""].join("\n"),
    config: configOf(work, git),
    ...head.merging && { MERGE_HEAD: `${head.merging.commit}
` }
  };
  disk.remove(".git");
  kept.copyOut(forReview);
  for (const name of ["info/grafts", baseBranch, `origin/${baseBranch}`, "base"]) {
    if (disk.stat(`.git/${name}`)?.isDirectory() === false) disk.remove(`.git/${name}`);
  }
  for (const [name, text] of Object.entries(files)) disk.write(`.git/${name}`, text);
  if (!disk.stat(".git/hooks")) mkdirSync(disk.at(".git/hooks"));
  if (!existsSync(index.files.index)) return;
  const { atime, mtime } = statSync(index.files.index);
  copyFileSync(index.files.index, disk.at(".git/index"));
  utimesSync(disk.at(".git/index"), atime, mtime);
}
function configOf({ index }, { kept, url, original, forReview }) {
  const setUp = kept.text("config");
  if (setUp && !forReview) return setUp;
  const core = Object.entries(index.config).map(([key, value]) => `	${key.replace("core.", "")} = ${value}
`);
  return `[core]
	repositoryformatversion = 0
${core.join("")}[gc]
	auto = 0
[user]
	name = Ralph
	email = ralph@localhost
[remote "origin"]
	url = ${quoted(url)}
	pushurl = /only-ralph-pushes
	fetch = +refs/heads/*:refs/remotes/origin/*
${harmlessSettings(setUp || original.settings, /^(submodule|filter)$/)}`;
}
function shortName(ref) {
  return ref.replace(/^refs\/\w+\//, "");
}
function literalPattern(path) {
  return `/${path.replace(/[\\*?[ ]/g, "\\$&").replace(/[\r\n]/g, "?")}`;
}

// src/adapters/workspace/found-files.ts
import { join as join3 } from "node:path";
var MAX_COPIED_BYTES = 1024 ** 3;
var FoundFiles = class {
  constructor(disk, privateDir) {
    this.disk = disk;
    this.store = new Disk(join3(privateDir, "found"));
  }
  disk;
  store;
  files = /* @__PURE__ */ new Map();
  places = [];
  /** Copies these files and folders, the smallest files first. */
  take(places) {
    const { disk } = this;
    this.places = places;
    const sized = this.list().map((path) => ({ path, size: disk.stat(path)?.size ?? 0 }));
    let room = MAX_COPIED_BYTES;
    for (const [i, { path, size }] of sized.sort((a, b) => a.size - b.size).entries()) {
      room -= size;
      const isCopied = room >= 0 && !isGit(path) && succeeds(() => disk.duplicate(path, this.store, String(i)));
      this.files.set(path, { stamp: disk.stamp(path), copy: isCopied ? String(i) : void 0 });
    }
  }
  /** Makes the places as they were. Returns the files that have changed and have no copy. */
  restore() {
    const { disk } = this;
    for (const path of this.list()) if (!this.files.has(path)) disk.prune(path);
    const lost = [];
    for (const [path, found] of this.files) {
      if (isGit(path) || disk.stamp(path) === found.stamp) continue;
      if (found.copy && this.store.stat(found.copy)) {
        this.store.duplicate(found.copy, disk, path);
        found.stamp = disk.stamp(path);
      } else lost.push(path);
    }
    return lost;
  }
  list() {
    return this.places.flatMap((place) => [...this.disk.walk(place)]);
  }
};
function isGit(path) {
  return path.endsWith("/.git");
}

// src/adapters/workspace/kept-git.ts
import { mkdirSync as mkdirSync2 } from "node:fs";
import { basename, dirname, join as join4, relative, resolve } from "node:path";
var PLAIN = ["HEAD", "index", "shallow", "packed-refs", "refs"];
var RALPHS = /^([A-Z_]+|index|sharedindex\..*|shallow|packed-refs|refs|logs|commondir|worktrees|rebase-.*|sequencer)$/;
var KeptGit = class {
  constructor(disk, privateDir) {
    this.disk = disk;
    this.store = new Disk(join4(privateDir, "kept-git"));
    mkdirSync2(this.store.root, { recursive: true });
  }
  disk;
  store;
  versions = [];
  cameWithCheckout = /* @__PURE__ */ new Set();
  /** The folders of LFS content. */
  get lfsStores() {
    const stores = this.versions.map(({ dir }) => `${dir}/lfs/objects`);
    return stores.filter((path) => this.store.isFolder(path)).map((path) => new Disk(join4(this.store.root, path)));
  }
  /** Takes from the checkout's own `.git`, which stays as it is. */
  takeOriginal(submodules) {
    const { disk, store } = this;
    this.versions = [{ dir: "0", pointers: this.pointersIn(submodules) }];
    this.cameWithCheckout = new Set(this.dotGitsIn(submodules));
    store.remove("0");
    const share = (path) => {
      for (const file of disk.walk(`.git/${path}`)) disk.share(file, store, file.replace(".git", "0"));
    };
    share("lfs/objects");
    for (const module of modulesOf(disk, ".git")) {
      for (const part of [...PLAIN, "objects", "lfs/objects"]) share(`${module}/${part}`);
      store.write(`0/${module}/config`, harmlessSettings(disk.text(`.git/${module}/config`)));
    }
  }
  /** Takes the throwaway `.git` as `setup` left it. */
  takeSetUp(submodules) {
    const { disk, store } = this;
    if (!disk.stat(".git")?.isDirectory()) return;
    for (const path of this.dotGitsIn(submodules).filter((path2) => disk.isFolder(path2))) {
      const module = `.git/modules/${dirname(path)}`;
      disk.move(path, disk, module);
      disk.write(path, `gitdir: ${relative(dirname(path), module)}
`);
    }
    const dir = String(this.versions.length);
    this.versions.push({ dir, pointers: this.pointersIn(submodules) });
    disk.move(".git", store, dir);
    for (const module of [".", ...modulesOf(store, dir)]) store.remove(join4(dir, module, "objects/info/alternates"));
  }
  forgetSetUp() {
    for (const { dir } of this.versions.splice(1)) this.store.remove(dir);
  }
  /** A file at the top of what `setup` left. */
  text(name) {
    return this.versions.length > 1 ? this.store.text(`${this.versions.at(-1).dir}/${name}`) : "";
  }
  /** The refs that `setup` left, each with its object. */
  refs() {
    const dir = this.versions.at(-1)?.dir ?? "0";
    const loose = [...this.store.walk(`${dir}/refs`)].map((path) => path.slice(dir.length + 1));
    const lines = [this.text("packed-refs"), ...loose.map((name) => `${this.text(name).trim()} ${name}`)].join("\n");
    const matches = lines.matchAll(/^([0-9a-f]{40}) (refs\/(?:heads|tags|remotes)\/\S+)$/gm);
    return Array.from(matches, (match) => [match[2], match[1]]);
  }
  /** The folders of objects that the git directory at `module` borrows. */
  objects(module, onlyOriginal = false) {
    const paths = this.versions.slice(0, onlyOriginal ? 1 : void 0).map(({ dir }) => join4(dir, module, "objects"));
    return paths.filter((path) => this.store.isFolder(path)).map((path) => join4(this.store.root, path));
  }
  submoduleObjects() {
    const modules = new Set(this.versions.flatMap(({ dir }) => modulesOf(this.store, dir)));
    return [...modules].flatMap((module) => this.objects(module));
  }
  /** Copies it into a new `.git`. `plain` leaves out hooks, and every setting that could run a program. */
  copyOut(plain) {
    const { disk, store } = this;
    const dir = this.versions.at(-1)?.dir ?? "0";
    const copy = (module, wanted) => {
      for (const path of store.children(join4(dir, module))) {
        const name = basename(path);
        if (["objects", "lfs", "modules"].includes(name) || name.endsWith(".lock") || !wanted(name)) continue;
        store.duplicate(path, disk, join4(".git", module, name));
      }
    };
    if (!plain) copy(".", (name) => !RALPHS.test(name));
    for (const module of modulesOf(store, dir)) {
      copy(module, (name) => !plain || PLAIN.includes(name));
      if (plain) disk.write(`.git/${module}/config`, harmlessSettings(store.text(`${dir}/${module}/config`)));
      if (!disk.stat(`.git/${module}/refs`)) mkdirSync2(disk.at(`.git/${module}/refs`));
      disk.write(`.git/${module}/objects/info/alternates`, `${this.objects(module).join("\n")}
`);
    }
  }
  /** Points the kept submodules at `.git` again. One that an agent or a gate fetched is emptied, to be fetched anew. */
  reconnect(submodules) {
    const { disk } = this;
    const pointers = this.versions.at(-1)?.pointers ?? /* @__PURE__ */ new Map();
    for (const path of this.dotGitsIn(submodules).filter((path2) => !pointers.has(path2) && disk.stat(path2))) {
      for (const child of this.cameWithCheckout.has(path) ? [path] : disk.children(dirname(path))) disk.remove(child);
    }
    const shown = new Set(submodules);
    for (const [path, text] of pointers)
      if (isWithin(path, shown) && disk.isFolder(dirname(path))) disk.write(path, text);
  }
  dotGitsIn(submodules) {
    const present = submodules.filter((path) => this.disk.isFolder(path));
    return present.flatMap((path) => [...this.disk.walk(path)]).filter((path) => path.endsWith("/.git"));
  }
  /** Only those that lead into `.git/modules`, where Ralph decides what a reviewer's git finds. */
  pointersIn(submodules) {
    const { disk } = this;
    const modules = new Set(modulesOf(disk, ".git").map((module) => join4(disk.root, ".git", module)));
    const pointers = /* @__PURE__ */ new Map();
    for (const path of this.dotGitsIn(submodules)) {
      const folder = join4(disk.root, dirname(path));
      const target = resolve(folder, /^gitdir: (.+)/.exec(disk.text(path))?.[1] ?? "");
      if (modules.has(target)) pointers.set(path, `gitdir: ${relative(folder, target)}
`);
    }
    return pointers;
  }
};
function modulesOf(disk, gitDir) {
  const search = (path) => {
    if (!disk.isFolder(path)) return [];
    if (disk.stat(`${path}/HEAD`)?.isFile()) return [path, ...search(`${path}/modules`)];
    return disk.children(path).flatMap(search);
  };
  return search(`${gitDir}/modules`).map((path) => path.slice(gitDir.length + 1));
}

// src/adapters/workspace/lfs.ts
import { createHash } from "node:crypto";
import { copyFileSync as copyFileSync2, chmodSync, createReadStream } from "node:fs";
import { join as join5 } from "node:path";
var POINTER = /^version https:\/\/git-lfs\S+\n(?:ext-.*\n)*oid sha256:([0-9a-f]{64})\nsize (\d+)\n$/;
var MAX_POINTER_BYTES = 1024;
var Lfs = class {
  constructor(work, stores) {
    this.work = work;
    this.stores = stores;
  }
  work;
  stores;
  /** For each path, the stamp and pointer with which it was last found unchanged. */
  verified = /* @__PURE__ */ new Map();
  async changed(suspects) {
    const { disk, trees } = this.work;
    const stampOf = ({ path, oldId }) => `${disk.stamp(path)} ${oldId}`;
    const open = suspects.filter((suspect) => this.verified.get(suspect.path) !== stampOf(suspect));
    const files = open.filter(({ path, mode, oldMode }) => mode === oldMode && disk.stat(path)?.isFile());
    const stored = await trees.sizes(files.map(({ oldId }) => oldId));
    const olds = files.filter(({ oldId }) => stored.has(oldId)).map((file) => ({ ...file, id: file.oldId }));
    for (const file of await searchBlobs(trees.git, olds, parsePointer)) {
      if (await this.matches(file.path, file.found)) this.verified.set(file.path, stampOf(file));
    }
    return open.filter((suspect) => this.verified.get(suspect.path) !== stampOf(suspect));
  }
  expand(written) {
    const { disk } = this.work;
    for (const path of written) {
      const stats = disk.stat(path);
      if (!stats?.isFile() || stats.size > MAX_POINTER_BYTES) continue;
      const hash = parsePointer(disk.read(path))?.hash;
      if (!hash) continue;
      const name = join5(hash.slice(0, 2), hash.slice(2, 4), hash);
      const store = this.stores.find((candidate) => candidate.stat(name)?.isFile());
      if (!store) continue;
      copyFileSync2(store.at(name), disk.at(path));
      chmodSync(disk.at(path), stats.mode);
    }
  }
  async matches(path, pointer) {
    const { disk } = this.work;
    if (disk.stat(path)?.size !== pointer.size || !disk.canRead(path)) return false;
    const hash = createHash("sha256");
    for await (const chunk of createReadStream(disk.at(path))) hash.update(chunk);
    return hash.digest("hex") === pointer.hash;
  }
};
async function lfsEdits(work, changes) {
  const files = changes.filter(({ mode }) => isRegular(mode));
  if (files.length === 0) return [];
  const options = work.index.options({ input: joinZ(files.map(({ path }) => path)) });
  const fields = splitZ(await work.trees.git.bytes(["check-attr", "-z", "--stdin", "filter"], options));
  const stored = files.filter((_, i) => fields[3 * i + 2] === "lfs");
  const edited = await searchBlobs(work.trees.git, stored, (content) => content.length > 0 && !parsePointer(content));
  return edited.map(({ path }) => path);
}
function parsePointer(content) {
  const match = content.length <= MAX_POINTER_BYTES ? POINTER.exec(content.toString()) : null;
  return match ? { hash: match[1], size: Number(match[2]) } : void 0;
}

// src/adapters/workspace/original-checkout.ts
import { mkdirSync as mkdirSync3 } from "node:fs";
import { join as join6 } from "node:path";
var SETTINGS = "^core\\.(autocrlf|eol|filemode|symlinks|ignorecase)$";
var CREDENTIAL = /extraheader|\[include|:\/\/[^/\s]*@/i;
async function readOriginal({ disk, trees }) {
  if (!disk.stat(".git")) {
    throw new RalphError(`${disk.root} is not a git checkout. Add an actions/checkout step before Ralph.`);
  }
  const options = { cwd: disk.root, env: { GIT_DIR: join6(disk.root, ".git"), GIT_OPTIONAL_LOCKS: "0" } };
  const [listing, settings, branches] = await Promise.all([
    trees.git.bytes(["ls-files", "-z", "--stage", "-t"], options),
    trees.git.attempt(["config", "--get-regexp", SETTINGS], options),
    trees.git.run(["for-each-ref", "--format=%(refname:lstrip=3)", "refs/remotes/origin"], options)
  ]);
  const entries = splitZ(listing).map((line) => {
    const tab = line.indexOf("	");
    const [tag, mode = "", id = ""] = line.slice(0, tab).split(" ");
    return { path: line.slice(tab + 1), mode, id, isSparse: tag === "S" };
  });
  const pairs = Array.from(settings.stdout.matchAll(/^(\S+) (\w+)$/gm), (match) => [match[1], match[2]]);
  return {
    entries,
    sparse: entries.filter(({ isSparse }) => isSparse).map(({ path }) => path),
    submodules: entries.filter(({ mode }) => mode === MODE.submodule).map(({ path }) => path),
    config: Object.fromEntries(pairs),
    excludes: disk.text(".git/info/exclude"),
    settings: disk.text(".git/config"),
    branches: branches.split("\n").filter((name) => name !== "" && name !== "HEAD")
  };
}
var HiddenGitDirs = class {
  constructor(disk, privateDir) {
    this.disk = disk;
    this.store = new Disk(join6(privateDir, "checkout"));
  }
  disk;
  store;
  held = [];
  /** A submodule's `.git` points into the checkout's, so it goes too. So does that of a second checkout with a token. */
  take(submodules, folders) {
    const { disk } = this;
    const ofSubmodules = submodules.flatMap((path) => [...disk.walk(path)]).filter((path) => path.endsWith("/.git"));
    const withToken = folders.map((path) => `${path}/.git`).filter((dir) => disk.stat(`${dir}/config`)?.isFile() && CREDENTIAL.test(disk.read(`${dir}/config`).toString()));
    mkdirSync3(this.store.root, { recursive: true, mode: 448 });
    for (const path of [".git", ...ofSubmodules, ...withToken]) {
      disk.move(path, this.store, String(this.held.length));
      this.held.push(path);
    }
  }
  putBack() {
    for (const [i, path] of this.held.splice(0).entries()) this.store.move(String(i), this.disk, path);
  }
};

// src/adapters/workspace/submodules.ts
import { join as join9 } from "node:path";

// src/adapters/git/gitmodules.ts
var UNFIT_NAME = new RegExp("(^|[/\\\\])\\.{0,2}([/\\\\]|$)|\\p{Cc}", "u");
var OVER_SSH = /^(?:ssh:\/\/(?:[^@/]+@)?([^:/]+)(?::\d+)?\/|[^@/:]+@([^:/]+):\/?)(.+)$/;
async function readGitmodules(git, revision, options) {
  const args = ["config", "--no-includes", "--blob", `${revision}:.gitmodules`, "--list", "-z"];
  const sections = /* @__PURE__ */ new Map();
  for (const setting of splitZ((await git.spawn(args, options)).stdout)) {
    const [, name, key = "", value] = new RegExp("^submodule\\.(.+)\\.(path|url|update)\\n(\\P{Cc}+)$", "u").exec(setting) ?? [];
    if (name && !UNFIT_NAME.test(name)) sections.set(name, { ...sections.get(name), name, [key]: value });
  }
  return [...sections.values()];
}
function addressOf(url, parent) {
  if (!url) return void 0;
  const outer = parent && URL.canParse(parent) ? new URL(`${parent.replace(/\/$/, "")}/`) : void 0;
  if (/^\.\.?\//.test(url)) return outer && URL.canParse(url, outer.href) ? new URL(url, outer).href : void 0;
  if (url.startsWith("/")) return `file://${url}`;
  const [, named, short, path] = OVER_SSH.exec(url) ?? [];
  const host = named ?? short;
  const address = host ? `${host === outer?.hostname ? outer.origin : `https://${host}`}/${path}` : url;
  return /^(https?|git|file):\/\//.test(address) && URL.canParse(address) ? address : void 0;
}

// src/adapters/workspace/submodule-folder.ts
import { mkdirSync as mkdirSync4, readFileSync, rmSync as rmSync2 } from "node:fs";
import { join as join7 } from "node:path";
var SubmoduleFolder = class {
  constructor(work, commits, path) {
    this.work = work;
    this.commits = commits;
    this.path = path;
  }
  work;
  commits;
  path;
  /** Absent while the folder holds no commit. */
  commit;
  /** The submodules in it, by their paths in it. Their files are not among its own. */
  nested = [];
  stamps = /* @__PURE__ */ new Map();
  /** Takes the files as they are for that commit's, but for those that are `lost`. */
  accept(commit, nested, lost = []) {
    this.commit = commit;
    this.nested = nested.filter(({ mode }) => mode === MODE.submodule);
    this.stamps = this.look();
    for (const path of lost)
      if (path.startsWith(`${this.path}/`)) this.stamps.set(path.slice(this.path.length + 1), "");
  }
  /** The files that have changed or gone since `accept`, and those that are new. */
  differences() {
    const { disk } = this.work;
    if (!disk.isFolder(this.path)) {
      disk.makeRoom(this.path);
      mkdirSync4(disk.at(this.path));
    }
    const now = this.look();
    const changed = [...this.stamps].filter(([file, stamp]) => now.get(file) !== stamp).map(([file]) => file);
    return { changed: new Set(changed), added: [...now.keys()].filter((file) => !this.stamps.has(file)) };
  }
  empty() {
    for (const child of this.work.disk.children(this.path)) this.work.disk.remove(child);
    this.accept(void 0, []);
  }
  /** Writes those of the commit's files that are `changed`, or that differ from the last commit's. */
  async write(commit, entries, changed) {
    const { disk, trees } = this.work;
    const old = this.commit === commit ? entries : this.commit && await this.commits.list(this.commit);
    if (!old) this.empty();
    const keyOf2 = ({ mode, id, path }) => `${mode} ${mode === MODE.submodule ? "" : id} ${path}`;
    const [before, after] = [new Set((old || []).map(keyOf2)), new Set(entries.map(keyOf2))];
    const files = entries.filter((entry) => changed.has(entry.path) || !before.has(keyOf2(entry))).map(({ path }) => path);
    await this.indexOf(commit);
    for (const entry of old || []) if (!after.has(keyOf2(entry))) this.remove(entry.path);
    for (const file of files) disk.makeRoom(`${this.path}/${file}`);
    if (files.length === 0) return;
    await trees.git.run(["checkout-index", "--force", "-z", "--stdin"], this.inFolder({ input: joinZ(files) }));
  }
  /** Removes those of the files that the submodule's own rules do not ignore. */
  async removeStrays(files) {
    for (const file of files.filter(isIgnoreFile)) this.remove(file);
    let ignored = /* @__PURE__ */ new Set();
    if (this.commit && files.length > 0) {
      const options = this.inFolder({ input: joinZ(files.map((file) => `./${file}`)) });
      ignored = new Set(
        splitZ((await this.work.trees.git.spawn(["check-ignore", "--no-index", "-z", "--stdin"], options)).stdout)
      );
    }
    for (const file of files) if (!ignored.has(`./${file}`)) this.remove(file);
  }
  async indexOf(commit) {
    rmSync2(this.indexFile, { force: true });
    await this.work.trees.git.run(
      ["read-tree", commit],
      this.commits.options({ env: { GIT_INDEX_FILE: this.indexFile } })
    );
    return readFileSync(this.indexFile);
  }
  get indexFile() {
    return join7(this.work.trees.git.dir, "submodule-index");
  }
  inFolder(extra) {
    const cwd = join7(this.work.disk.root, this.path);
    const env = { GIT_WORK_TREE: cwd, GIT_INDEX_FILE: this.indexFile };
    return this.commits.options({ ...extra, cwd, env, config: this.work.index.config });
  }
  remove(file) {
    this.work.disk.prune(`${this.path}/${file}`);
    mkdirSync4(this.work.disk.at(this.path), { recursive: true });
  }
  look() {
    const { disk } = this.work;
    const others = /* @__PURE__ */ new Set([".git", ...this.nested.map(({ path }) => path)]);
    const files = disk.isFolder(this.path) ? [...disk.walk(this.path)].map((path) => path.slice(this.path.length + 1)) : [];
    return new Map(
      files.filter((file) => !isWithin(file, others)).map((file) => [file, disk.stamp(`${this.path}/${file}`)])
    );
  }
};

// src/adapters/workspace/submodule-git.ts
import { mkdirSync as mkdirSync5 } from "node:fs";
import { join as join8, relative as relative2 } from "node:path";
function gitDirOf(disk, path) {
  const dotGit = join8(path, ".git");
  if (disk.isFolder(dotGit)) return dotGit;
  const target = /^gitdir: (.+)/.exec(disk.text(dotGit))?.[1];
  const dir = target && (target.startsWith("/") ? relative2(disk.root, target) : join8(path, target));
  return dir && !dir.startsWith("..") && disk.isFolder(dir) ? dir : void 0;
}
function commitAt(disk, path) {
  const dir = gitDirOf(disk, path);
  if (!dir) return void 0;
  const head = disk.text(`${dir}/HEAD`);
  const ref = /^ref: (refs\/(?!.*\.\.).+)/.exec(head)?.[1];
  const packed = () => disk.text(`${dir}/packed-refs`).split("\n").find((line) => line.endsWith(` ${ref}`));
  return /^[0-9a-f]{40}/.exec(ref ? disk.text(`${dir}/${ref}`) || (packed() ?? "") : head)?.[0];
}
function connect(disk, parent, { path, commit, name, url, ...held }) {
  const outer = gitDirOf(disk, parent) ?? ".git";
  const known = gitDirOf(disk, path);
  const dir = known ?? `${outer}/modules/${name}`;
  const append = (file, text) => disk.write(file, disk.text(file) + text);
  if (!known) {
    const address = url ? `	url = ${quoted(url)}
` : "";
    const section = `[submodule ${quoted(name)}]
`;
    if (!disk.text(`${outer}/config`).includes(section))
      append(`${outer}/config`, `${section}${address}	active = true
`);
    disk.makeRoom(dir);
    mkdirSync5(disk.at(`${dir}/refs`), { recursive: true });
    disk.write(`${dir}/config`, `[remote "origin"]
${address}	fetch = +refs/heads/*:refs/remotes/origin/*
`);
    disk.write(`${path}/.git`, `gitdir: ${relative2(path, dir)}
`);
  }
  disk.write(`${dir}/HEAD`, `${commit}
`);
  disk.write(`${dir}/objects/info/alternates`, `${held.objects.join("\n")}
`);
  disk.put(`${dir}/index`, { base64: held.index.toString("base64"), mode: 420 });
  if ((held.isShallow || !known) && !disk.text(`${dir}/shallow`).includes(commit))
    append(`${dir}/shallow`, `${commit}
`);
}

// src/adapters/workspace/submodule-use.ts
var SubmoduleUse = class {
  /** A temporary clone starts empty, which says nothing about submodules. */
  constructor(hasCheckout) {
    this.hasCheckout = hasCheckout;
  }
  hasCheckout;
  seen = /* @__PURE__ */ new Map();
  original = /* @__PURE__ */ new Map();
  note(path, depth, isFetched) {
    if (isFetched || !this.seen.has(path)) this.seen.set(path, { depth, isFetched });
  }
  keepAsOriginal() {
    this.original = new Map(this.seen);
  }
  reset() {
    this.seen = new Map(this.original);
  }
  /** One that is new is treated as the others at its depth were. If only some were fetched, Ralph just tries. */
  needOf(path, depth, declared) {
    const known = this.seen.get(path);
    if (known) return known.isFetched ? "required" : "none";
    if (!declared || declared.update === "none") return "none";
    const others = [...this.seen.values()].filter((other) => other.depth === depth);
    if (others.length === 0) return this.hasCheckout ? "required" : "none";
    if (others.every(({ isFetched }) => isFetched)) return "required";
    return others.some(({ isFetched }) => isFetched) ? "optional" : "none";
  }
};

// src/adapters/workspace/submodules.ts
var Submodules = class {
  constructor(work, commits, url) {
    this.work = work;
    this.commits = commits;
    this.url = url;
  }
  work;
  commits;
  url;
  links = [];
  shown = { tree: "", base: "" };
  folders = /* @__PURE__ */ new Map();
  original = /* @__PURE__ */ new Map();
  use = new SubmoduleUse(false);
  lacking = [];
  failures = /* @__PURE__ */ new Map();
  /** Those whose git directory Ralph has written to. */
  connected = /* @__PURE__ */ new Set();
  /** Those of the tree that is shown. */
  get paths() {
    return this.links.map(({ path }) => path);
  }
  /** Notes how the checkout left them, given all of its files. */
  async takeOriginal(entries) {
    this.links = entries.filter(({ mode }) => mode === MODE.submodule);
    this.use = new SubmoduleUse(entries.length > 0);
    await this.accept();
    this.use.keepAsOriginal();
    this.original = new Map([...this.folders].map(([path, { commit, nested }]) => [path, { commit, nested }]));
  }
  /** Call it once their files are as the checkout left them, but for those that are `lost`. */
  reset(lost) {
    this.folders.clear();
    this.failures.clear();
    this.connected.clear();
    this.use.reset();
    for (const [path, { commit, nested }] of this.original) this.folderAt(path).accept(commit, nested, lost);
  }
  /** Takes them as the checkout or `setup` has left them. */
  async accept(links = this.links, parent = "", depth = 0) {
    const { disk } = this.work;
    for (const link of links) {
      const folder = this.folderAt(join9(parent, link.path));
      const commit = commitAt(disk, folder.path) ?? folder.commit;
      const mayNest = commit && disk.stat(`${folder.path}/.gitmodules`);
      folder.accept(commit, mayNest && await this.commits.list(commit) || []);
      this.use.note(folder.path, depth, commit !== void 0);
      await this.accept(folder.nested, folder.path, depth + 1);
    }
  }
  /** Call it before the disk is made to hold `tree`. True if it removed a submodule that the tree lacks. */
  async prepareFor(tree, base) {
    const { trees, index, disk } = this.work;
    this.shown = { tree, base };
    this.lacking = [];
    for (const path of this.connected) disk.remove(`${path}/.git`);
    const before = this.paths;
    const changes = before.length > 0 ? void 0 : await trees.changes(await index.tree(), tree);
    if (changes?.every(({ mode }) => mode !== MODE.submodule)) return false;
    this.links = (await trees.list(tree)).filter(({ mode }) => mode === MODE.submodule);
    const gone = before.filter((path) => !this.paths.includes(path));
    for (const path of gone) {
      disk.prune(path);
      this.forget(path);
    }
    return gone.length > 0;
  }
  /** False if one is lacking. */
  async update() {
    const { tree, base } = this.shown;
    const source = { url: this.url, isTrusted: true };
    this.lacking = [];
    await this.updateIn({ path: "", depth: 0, links: this.links, source, revision: tree, trusted: base });
    return this.lacking.length === 0;
  }
  require() {
    this.lacking = this.lacking.filter(({ path, commit }) => commitAt(this.work.disk, path) !== commit);
    if (this.lacking[0]) throw this.lacking[0].error;
  }
  async updateIn(parent) {
    if (parent.links.length === 0) return;
    const read = async (revision) => revision ? readGitmodules(this.work.trees.git, revision, this.commits.options()) : [];
    const [shown, trusted] = await Promise.all([read(parent.revision), read(parent.trusted)]);
    for (const { path: inner, id: commit } of parent.links) {
      const folder = this.folderAt(join9(parent.path, inner));
      const sections = [trusted, shown].map((all) => all.find(({ path }) => path === inner));
      const need = this.use.needOf(folder.path, parent.depth, sections[0] ?? sections[1]);
      if (need === "none") {
        await folder.removeStrays(folder.differences().added);
        continue;
      }
      const sources = sourcesOf(sections, parent);
      const error = await this.bring(folder, commit, sources);
      if (error) {
        folder.empty();
        this.forget(folder.path);
        if (need === "required") this.lacking.push({ path: folder.path, commit, error });
        continue;
      }
      const [source] = sources;
      await this.connect(folder, parent, {
        commit,
        name: (sections[1] ?? sections[0])?.name ?? inner,
        url: source?.url
      });
      const revisions = { revision: commit, trusted: source?.isTrusted ? commit : void 0 };
      await this.updateIn({ path: folder.path, depth: parent.depth + 1, links: folder.nested, source, ...revisions });
    }
  }
  async bring(folder, commit, sources) {
    const { changed, added } = folder.differences();
    if (folder.commit === commit && changed.size === 0) {
      await folder.removeStrays(added);
      if (added.length > 0) folder.accept(commit, folder.nested);
      return void 0;
    }
    let entries = await this.commits.list(commit);
    if (!entries) {
      const error = this.failures.get(commit) ?? await this.commits.fetch(folder.path, commit, sources);
      if (error) return this.failures.set(commit, error).get(commit);
      entries = await this.commits.list(commit);
    }
    const tracked = new Map(entries.map(({ path, mode }) => [path, mode]));
    const stays = ({ path }) => folder.commit !== void 0 && tracked.get(path) === MODE.submodule;
    for (const { path } of folder.nested.filter((link) => !stays(link))) this.forget(join9(folder.path, path));
    await folder.write(commit, entries, /* @__PURE__ */ new Set([...changed, ...added]));
    await folder.removeStrays(added.filter((path) => !tracked.has(path)));
    folder.accept(commit, entries);
    this.connected.add(folder.path);
    return void 0;
  }
  async connect(folder, parent, about) {
    const { commits } = this;
    if (!this.connected.has(folder.path)) return;
    const held = { objects: commits.objects, isShallow: commits.wasFetched(about.commit) };
    connect(this.work.disk, parent.path, {
      ...about,
      ...held,
      path: folder.path,
      index: await folder.indexOf(about.commit)
    });
  }
  folderAt(path) {
    const folder = this.folders.get(path) ?? new SubmoduleFolder(this.work, this.commits, path);
    this.folders.set(path, folder);
    return folder;
  }
  forget(outer) {
    for (const path of [...this.folders.keys()].filter((path2) => `${path2}/`.startsWith(`${outer}/`))) {
      this.folders.delete(path);
      this.connected.delete(path);
    }
  }
};
function sourcesOf([trusted, shown], parent) {
  const [first, second] = [trusted, shown].map((section) => addressOf(section?.url, parent.source?.url));
  return [
    ...first ? [{ url: first, isTrusted: true }] : [],
    ...second && second !== first ? [{ url: second, isTrusted: false }] : []
  ];
}

// src/adapters/workspace/vet.ts
async function vetForPush(work, candidate, { holdsSecret, maxChangeSize }) {
  const tooLarge = await refuseLargeChange(work, candidate, maxChangeSize);
  if (tooLarge) return tooLarge;
  const { pushed: reference, tree } = candidate;
  const changes = await work.trees.changes(reference, tree);
  const [secrets, inLfs, { pushable, paths, patch }] = await Promise.all([
    pathsWithSecrets(work.trees, changes, holdsSecret),
    lfsEdits(work, changes),
    withhold(work.trees, reference, tree)
  ]);
  if (secrets.length > 0) return { refusal: { why: "secret", paths: secrets } };
  if (patch && holdsSecret(patch)) return { refusal: { why: "secret", paths } };
  if (paths.length > 0 && !patch) {
    return { refusal: { why: "too-large", paths }, notices: notice(paths, "Workflow edits may be 1 MB at most") };
  }
  if (inLfs.length > 0) {
    const notices = notice(inLfs, "Ralph cannot push files that are stored in Git LFS. Undo the edits to");
    return { refusal: { why: "too-large", paths: inLfs }, notices };
  }
  return { tree: pushable, withheld: patch };
}

// src/adapters/workspace/checkout.ts
function openCheckout(options) {
  return Promise.resolve().then(() => new HostedWorkspace(options));
}
var HostedWorkspace = class extends BaseWorkspace {
  constructor(options) {
    super({ ...options, stateDir: ".ralph/run" });
    this.options = options;
    this.kept = new KeptGit(this.work.disk, this.privateDir);
    this.readOnly = [join10(options.git.dir, "objects"), this.kept.store.root];
    this.hiddenGitDirs = new HiddenGitDirs(this.work.disk, this.privateDir);
    this.foundFiles = new FoundFiles(this.work.disk, this.privateDir);
    const server = { url: options.remote.url, token: options.token };
    const places = { root: join10(this.kept.store.root, "submodules"), borrowed: () => this.kept.submoduleObjects() };
    this.submodules = new Submodules(this.work, new SubmoduleCommits(options.git, server, places), server.url);
    this.fixAttributes();
  }
  options;
  readOnly;
  hiddenGitDirs;
  kept;
  foundFiles;
  submodules;
  baseBranch = "base";
  agentGit;
  found;
  /** Names the branch that the run merges into, for the `git` of agents and gates. */
  setBaseBranch(name) {
    this.baseBranch = name;
  }
  async ignoreUntracked() {
    await super.ignoreUntracked();
    this.kept.takeSetUp(this.repositories());
    this.followLfs();
    this.renewGit();
    await this.submodules.accept();
  }
  async updateSubmodules() {
    const isWhole = await this.submodules.update();
    this.omissions.watch(this.repositories());
    return isWhole;
  }
  requireSubmodules() {
    return Promise.resolve().then(() => this.submodules.require());
  }
  async reset() {
    if (!this.found) return;
    const lost = await this.clear();
    for (const path of lost) this.work.disk.remove(path);
    this.submodules.reset(lost);
    this.builds.accept(this.found.excludedPaths);
  }
  /** Returns the files of earlier steps that have changed and cannot be put back. */
  async clear() {
    const { found, work } = this;
    if (!found) return [];
    this.loose.putBack();
    this.builds.putBack();
    await this.pinned.undo();
    work.setExcludedPaths(found.excludedPaths);
    work.spared.clear();
    this.omissions = new Omissions(work);
    work.disk.remove(".git");
    work.disk.prune(this.stateDir);
    this.kept.forgetSetUp();
    await this.submodules.prepareFor(found.tree, found.tree);
    this.kept.reconnect(this.repositories());
    this.followLfs();
    const sparse = new Set(found.sparse);
    const changes = await this.trees.changes(await work.index.tree(), found.tree);
    await work.index.set(changes.filter(({ path }) => sparse.has(path)));
    for (const path of sparse) work.disk.prune(path);
    await work.index.leaveOut(found.sparse);
    await work.restore(found.tree, "");
    for (const path of await this.untracked()) if (!isWithin(path, found.untracked)) work.disk.prune(path);
    const isEmptyFolder = (path) => work.disk.walk(path).next().done === true;
    const ignored = await work.index.ignored();
    for (const path of ignored) if (!work.excludedPaths.has(path) && isEmptyFolder(path)) work.disk.prune(path);
    const lost = this.foundFiles.restore();
    const emptied = found.submodules.filter((path) => !sparse.has(path) && !work.disk.stat(path));
    await work.index.writeOut([...found.trackedState, ...emptied]);
    return lost;
  }
  /** Puts the checkout back as it was found. It never throws: it returns warnings. */
  async close() {
    const warnings = [];
    const steps = [() => this.clear(), () => this.hiddenGitDirs.putBack()];
    for (const step of steps) {
      try {
        await step();
      } catch (error) {
        warnings.push(`Ralph could not put the checkout back as it was: ${messageOf(error)}`);
      }
    }
    this.found = void 0;
    return warnings;
  }
  async prepare() {
    if (this.found) return;
    const { work } = this;
    const { entries, ...original } = await readOriginal(work);
    const refs = await this.options.remote.fetchAsClone(original.branches);
    work.index.config = original.config;
    writeWhole(work.index.files.excludes, toBytes(original.excludes));
    rmSync3(work.index.files.index, { force: true });
    work.setExcludedPaths([]);
    await work.index.set(entries);
    await work.index.leaveOut(original.sparse);
    const [, ignored, untracked] = await Promise.all([work.index.refresh(), work.index.ignored(), this.untracked()]);
    this.kept.takeOriginal(original.submodules);
    await this.submodules.takeOriginal(entries);
    this.foundFiles.take([...untracked, ...original.submodules]);
    this.followLfs();
    const scan = await work.scan();
    const files = entries.filter(({ mode, path }) => mode !== MODE.submodule && !work.index.sparse.has(path));
    const stored = await this.trees.sizes(files.map(({ id }) => id));
    const missing = files.filter(({ id }) => !stored.has(id));
    await work.index.set(missing);
    await work.index.stage([...scan.modified, ...missing.map(({ path }) => path)]);
    const trackedState = entries.map(({ path }) => path).filter((path) => work.index.isState(path));
    const excludedPaths = [...scan.untracked, ...scan.nested, ...ignored];
    work.setExcludedPaths(excludedPaths);
    this.builds.accept(excludedPaths);
    this.loose.accept(await this.loose.list(original.submodules));
    const tree = await work.index.tree();
    this.hiddenGitDirs.take(original.submodules, [...scan.nested, ...ignored]);
    this.found = { ...original, refs, tree, excludedPaths, trackedState, untracked: new Set(untracked) };
  }
  async present(head, tree, { purpose, untouched }) {
    const removed = await this.submodules.prepareFor(tree, head.merging?.base ?? head.base);
    await this.work.restore(tree, "", untouched && !removed);
    const forGates = purpose === "gates" || purpose === "base-gates";
    this.agentGit = {
      head: forGates ? { ...head, commit: await this.commitOf(head, tree) } : head,
      kept: this.kept,
      url: this.options.remote.url,
      baseBranch: this.baseBranch,
      refs: this.found.refs,
      original: this.found,
      forReview: purpose === "review"
    };
    this.renewGit();
  }
  vet(candidate) {
    return vetForPush(this.work, candidate, this.options);
  }
  repositories() {
    return this.submodules.paths;
  }
  /** Gates find the files that they are shown committed, as they would in CI. */
  async commitOf({ commit, base }, tree) {
    if (tree === await this.trees.treeOf(commit)) return commit;
    return commit === base || tree === await this.trees.treeOf(base) ? base : this.trees.amend(commit, tree);
  }
  renewGit() {
    if (this.agentGit) writeAgentGit(this.work, this.agentGit);
    this.kept.reconnect(this.repositories());
  }
  followLfs() {
    const stores = this.kept.lfsStores;
    this.work.expander = stores.length > 0 ? new Lfs(this.work, stores) : void 0;
  }
  async untracked() {
    return (await this.work.index.everyUntracked()).map((path) => path.replace(/\/$/, ""));
  }
};

// src/content/tasks/references.ts
var REPOSITORY = String.raw`[a-z\d][\w-]{0,38}/(?!\.+[#/])[\w.-]{1,100}`;
var REFERENCE = String.raw`(?<![\w&/.-])(?:${REPOSITORY})?#[1-9]\d{0,8}\b`;
var ADDRESS = /<?\b(?:https?:\/\/|www\.|(?=github\.com\/))(?:[^\s<>()[\]|,]*[^\s<>()[\]|,.;:!?*_~])>?/gi;
var ISSUE_ADDRESS = new RegExp(
  String.raw`^(?:https?://)?(?:www\.)?([^/]+)/(${REPOSITORY})/(?:issues|pull)/(\d{1,9})\b`,
  "i"
);
var SHORT = new RegExp(String.raw`(?<![\w&/.-])(?:(${REPOSITORY})?#|GH-)(\d{1,9})\b`, "gi");
var RANGE = /(?<![\w/.-])#(\d{1,9})(?:[-–]#?|\.\.#?| (?:to|through) #)(\d{1,9})\b/g;
var CLOSING = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s{1,9}#(\d{1,9})\b/gi;
var MAX_RANGE = 20;
function nameOf(home, repository, number) {
  const other = repository?.toLowerCase() ?? "";
  return `${other === `${home.owner}/${home.repo}`.toLowerCase() ? "" : other}#${number}`;
}
function nameAt(home, address) {
  const whole = address.replace(/^<|>$/g, "").replace(/^\//, `${home.serverUrl}/`);
  const [, host, repository, number] = ISSUE_ADDRESS.exec(whole) ?? [];
  const isHome = host?.toLowerCase() === new URL(home.serverUrl).host;
  const name = number === void 0 ? void 0 : nameOf(home, repository, Number(number));
  return isHome || host?.toLowerCase() === "github.com" && name?.startsWith("#") ? name : void 0;
}
function withPlainReferences(text, home) {
  return text.replace(ADDRESS, (address) => nameAt(home, address) ?? "\u2026").replace(RANGE, spelledOut).replace(/(?<=#\d{1,9})[-/](?=#\d)/g, ", ").replace(SHORT, (_, repository, number) => nameOf(home, repository, Number(number)));
}
function localReferencesIn(markdown, home) {
  if (!/#\d|GH-\d|\/(?:issues|pull)\/\d/i.test(markdown)) return [];
  const prose = blocksOf(markdown).filter(({ kind }) => kind === "prose" || kind === "html").flatMap(
    ({ bare }) => spansOf(bare).map(({ kind, start, end }) => kind === "code" ? " " : bare.slice(start, end))
  );
  const names = withPlainReferences(prose.join(""), home).match(new RegExp(REFERENCE, "gi")) ?? [];
  return [...new Set(names.filter((name) => name.startsWith("#")).map((name) => Number(name.slice(1))))];
}
function closedBy(text, home) {
  const closings = withPlainReferences(text, home).matchAll(CLOSING);
  return [...new Set(Array.from(closings, ([, number]) => Number(number)))];
}
function spelledOut(range, first, last) {
  const length = Number(last) - Number(first) + 1;
  if (length < 2 || length > MAX_RANGE) return range;
  return Array.from({ length }, (_, index) => `#${Number(first) + index}`).join(", ");
}

export {
  cleanIncoming,
  REFERENCE,
  nameOf,
  nameAt,
  withPlainReferences,
  localReferencesIn,
  closedBy,
  openCheckout
};
