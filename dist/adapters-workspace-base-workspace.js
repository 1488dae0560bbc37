import {
  StateFolder
} from "./adapters-workspace-state-folder.js";
import {
  readLog
} from "./adapters-git-log.js";
import {
  Disk
} from "./adapters-workspace-disk.js";
import {
  MODE,
  Trees,
  hasBlob,
  indexInfo,
  isRegular,
  parseChanges
} from "./adapters-git-trees.js";
import {
  fromBytes,
  isWithin,
  joinZ,
  parentsOf,
  splitZ,
  toBytes
} from "./adapters-git-paths.js";
import {
  unifiedDiff
} from "./adapters-git-diff.js";
import {
  JsonFile,
  writeWhole
} from "./adapters-workspace-json-file.js";
import {
  DOTENV,
  isAgentFile
} from "./core-protected.js";
import {
  RalphError,
  messageOf
} from "./core-errors.js";

// src/adapters/workspace/limits.ts
var MAX_FILE_BYTES = 50 * 1024 * 1024;
var CACHES = [
  "node_modules",
  "__pycache__",
  ".pytest_cache",
  ".mypy_cache",
  ".ruff_cache",
  ".tox",
  ".nox",
  ".venv",
  ".gradle",
  ".parcel-cache",
  ".turbo",
  ".eslintcache",
  ".DS_Store"
];

// src/adapters/workspace/base-workspace.ts
import { realpathSync as realpathSync2 } from "node:fs";
import { join as join5, resolve as resolve2 } from "node:path";

// src/adapters/workspace/builds.ts
import { statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
var INSTALLED = /^(node_modules|bower_components|vendor|_?deps|Pods|site-packages|\.(venv|tox|nox|gradle|m2|yarn|pnpm-store|npm|bundle|cargo|terraform|dart_tool))$/;
var BUILD_FOLDER = /(^|\/)([._]?build([-_][^/]*)?|cmake-build-[^/]*|CMakeFiles|dist([-_][^/]*)?|target|out|output|obj|esm?|cjs|gen|generated|__pycache__|\.next|\.nuxt|\.svelte-kit)(\/|$)/;
var BUILD_OR_SOURCES = /(^|\/)(bin|lib)$/;
var BUILD_FILE = /\.(o|obj|d|a|so|dylib|dll|exe|out|class|jar|pyc|wasm|tsbuildinfo)$/;
var MAX_COPIED = { bytes: 64 * 1024 * 1024, files: 5e3 };
var FOLDER = "folder";
var [COPIES, ASIDE] = ["copies", "aside"];
var Builds = class {
  constructor(work, privateDir) {
    this.work = work;
    this.disk = work.disk;
    this.store = new Disk(join(privateDir, "builds"));
    this.start = new JsonFile(join(privateDir, "builds.json"));
    this.fromChange = new JsonFile(join(privateDir, "builds-from-change.json"));
    this.aside = new JsonFile(join(privateDir, "builds-aside.json"));
  }
  work;
  /** In a person's folder an ignored file may be their only copy, so only what looks built is touched. */
  onlyKnownOutput = false;
  store;
  start;
  /** The places that `setup` has written to while the change was shown. */
  fromChange;
  aside;
  disk;
  trying = false;
  /** Whether a trial of the base's code lacks something that `setup` made. */
  get lacksSetupOutput() {
    return this.trying && Boolean(this.fromChange.read()?.length);
  }
  /** Calls `present` for `tree`. Gates on any tree but the head's `own` must neither find its output, nor leave theirs. */
  async around({ own, tree, purpose }, present) {
    const places = async () => [...await this.work.index.ignored(), ...this.work.excludedPaths];
    const isTrial = (purpose === "gates" || purpose === "base-gates") && tree !== own;
    if (this.trying) {
      const built = this.built(await places(), new Map(this.start.read()));
      for (const path of built) this.disk.remove(path);
      this.restoreCopies(built);
      await present(isTrial ? own : tree, true);
      this.putBack();
      if (!isTrial) return;
    }
    if (isTrial) this.beginTrial(await places(), purpose === "base-gates");
    await present(tree, isTrial);
  }
  recover(lastAliveAt) {
    if (!this.trying) this.putBack(lastAliveAt);
  }
  /** Takes what is at these untracked places for the start. With `setup`, adds only what was written since it began. */
  accept(places, setup) {
    if (this.trying) return;
    if (!setup) this.store.remove(COPIES);
    const start = new Map(setup && this.start.read());
    const fromChange = new Set(setup && this.fromChange.read());
    const room = { ...MAX_COPIED };
    for (const place of this.among(places)) {
      const found = [...this.below(place)].filter(({ stats }) => Math.floor(stats.ctimeMs) > (setup?.since ?? 0));
      const files = found.filter(({ stats }) => !stats.isDirectory());
      if (setup?.onChange && files.length > 0) fromChange.add(place);
      const bytes = files.reduce((sum, { stats }) => sum + stats.size, 0);
      for (const { path } of found) {
        start.set(path, this.stamp(path));
        for (const parent of parentsOf(path)) start.set(parent, FOLDER);
      }
      const fits = bytes <= room.bytes && files.length <= room.files;
      if (fits) Object.assign(room, { bytes: room.bytes - bytes, files: room.files - files.length });
      for (const { path } of files) {
        if (fits && this.disk.canRead(path)) this.disk.duplicate(path, this.store, `${COPIES}/${path}`);
        else this.store.remove(`${COPIES}/${path}`);
      }
    }
    this.start.write([...start]);
    this.fromChange.write([...fromChange]);
  }
  /**
   * Makes the places as they were at the start, and keeps what stood there. For the base's code, what `setup` made from
   * the change goes too.
   */
  beginTrial(places, hasBaseCode) {
    this.putBack();
    const start = this.start.read();
    if (!start) return;
    const unfit = new Set(hasBaseCode ? this.fromChange.read() : []);
    const fit = new Map(start.filter(([path]) => !isWithin(path, unfit)));
    const built = this.built(places, fit);
    this.aside.write(built);
    for (const [i, path] of built.entries()) this.disk.move(path, this.store, `${ASIDE}/${i}`);
    this.restoreCopies(built.filter((path) => fit.has(path)));
    this.trying = true;
  }
  /** After a crash nothing is dropped, and only a file that was written between the trial's start and `lastAliveAt` gives way. */
  putBack(lastAliveAt = 0) {
    const paths = this.aside.read();
    if (!paths) return;
    const beganAt = statSync(this.aside.file).mtimeMs;
    const bring = (kept, path) => {
      const [was, is] = [this.store.stat(kept), this.disk.stat(path)];
      if (!was || this.disk.blocker(path)) return;
      if (!is || this.trying) return this.store.move(kept, this.disk, path);
      if (was.isDirectory() && is.isDirectory()) {
        for (const child of this.store.children(kept)) bring(child, path + child.slice(kept.length));
      } else if (is.ctimeMs >= beganAt && is.ctimeMs <= lastAliveAt) this.store.move(kept, this.disk, path);
    };
    for (const [i, path] of paths.entries()) bring(`${ASIDE}/${i}`, path);
    this.aside.clear();
    this.store.remove(ASIDE);
    this.trying = false;
  }
  /** What is new since the start, a whole folder as one, and what has changed and has a copy. */
  built(places, start) {
    const search = (path) => {
      const [was, is] = [start.get(path), this.stamp(path)];
      if (is === "" || this.isInstalled(path)) return [];
      if (was === void 0) return [path];
      if (is === FOLDER) return this.disk.children(path).flatMap(search);
      return is !== was && this.store.stat(`${COPIES}/${path}`) ? [path] : [];
    };
    return this.among(places).flatMap(search);
  }
  restoreCopies(paths) {
    for (const path of paths) {
      const copy = `${COPIES}/${path}`;
      if (this.store.stat(copy)?.isDirectory() === false) this.store.duplicate(copy, this.disk, path);
    }
  }
  /** The outermost places that may hold build output. */
  among(places) {
    const all = new Set(places);
    return [...all].filter(
      (path) => !parentsOf(path).some((parent) => all.has(parent) || INSTALLED.test(basename(parent))) && (!this.onlyKnownOutput || [BUILD_FOLDER, BUILD_OR_SOURCES, BUILD_FILE].some((pattern) => pattern.test(path)))
    );
  }
  *below(path) {
    const stats = this.disk.stat(path);
    if (!stats || this.isInstalled(path)) return;
    yield { path, stats };
    if (stats.isDirectory()) for (const child of this.disk.children(path)) yield* this.below(child);
  }
  isInstalled(path) {
    if (!this.disk.isFolder(path)) return /^\.pnp\./.test(basename(path));
    if (INSTALLED.test(basename(path))) return basename(path) === "node_modules" || !BUILD_FOLDER.test(dirname(path));
    return ["pyvenv.cfg", "conda-meta", ".git"].some((name) => this.disk.stat(`${path}/${name}`));
  }
  stamp(path) {
    const stats = this.disk.stat(path);
    if (!stats) return "";
    return stats.isDirectory() ? FOLDER : `${stats.size} ${Math.round(stats.mtimeMs)}`;
  }
};

// src/adapters/workspace/change-size.ts
import { basename as basename2 } from "node:path";
var MAX_NAMED = 20;
var MAX_FOLDERS = 3;
var COMPARED_FROM_BYTES = 256 * 1024;
async function refuseLargeChange({ trees, disk }, { base, pushed, tree }, limit) {
  const onDisk = (await trees.changes(base, tree)).map(({ path }) => ({ path, bytes: disk.stat(path)?.size ?? 0 }));
  if (total(onDisk) <= limit) return void 0;
  const from = total(await additions(trees, base, pushed)) > limit ? pushed : base;
  const files = await additions(trees, from, tree);
  if (total(files) <= limit) return void 0;
  const count = files.length > 1 ? ` in ${files.length} files` : "";
  return refuse(files, `The change adds ${size(total(files))}${count}, and max-change-size is ${size(limit)}.`);
}
function refuseLargeFiles({ disk }, paths) {
  if (paths.length === 0) return void 0;
  const files = paths.map((path) => ({ path, bytes: disk.stat(path)?.size ?? 0 }));
  return refuse(files, `One file may be ${size(MAX_FILE_BYTES)} at most.`);
}
function refuse(files, why) {
  const named = largest(files, MAX_NAMED);
  const folders = files.length > MAX_NAMED ? largest(byFolder(files), MAX_FOLDERS) : [];
  const list = (items) => items.map(({ path, bytes }) => `${JSON.stringify(path)} (${size(bytes)})`).join(", ");
  return {
    refusal: { why: "too-large", paths: named.map(({ path }) => path) },
    notices: [`${why} Largest first: ${list(named)}.${folders.length > 0 ? ` By folder: ${list(folders)}.` : ""}`]
  };
}
async function additions(trees, from, to) {
  const changes = await trees.changes(from, to);
  const gone = changes.filter(({ mode, oldMode }) => mode === MODE.absent && hasBlob(oldMode));
  const goneIds = new Set(gone.map(({ oldId }) => oldId));
  const goneByName = new Map(gone.map(({ path, oldId }) => [basename2(path), oldId]));
  const before = ({ path, oldMode, oldId }) => hasBlob(oldMode) ? oldId : goneByName.get(basename2(path));
  const written = changes.filter(({ mode, id, oldId }) => hasBlob(mode) && id !== oldId && !goneIds.has(id));
  const sizes = await trees.sizes([...written.map(({ id }) => id), ...written.flatMap((one) => before(one) ?? [])]);
  const files = [];
  for (const change of written) {
    const old = before(change);
    const [now, was] = [sizes.get(change.id) ?? 0, sizes.get(old ?? "") ?? 0];
    const rewritten = old && now >= COMPARED_FROM_BYTES ? await newLineBytes(trees, old, change.id) : 0;
    files.push({ path: change.path, bytes: Math.max(now - was, rewritten) });
  }
  return files.filter(({ bytes }) => bytes > 0);
}
async function newLineBytes(trees, oldId, id) {
  const linesOf = async (blob) => (await trees.readBlob(blob)).toString("latin1").split("\n");
  const old = new Set(await linesOf(oldId));
  return (await linesOf(id)).reduce((sum, line) => old.has(line) ? sum : sum + line.length + 1, 0);
}
function byFolder(files) {
  const sums = /* @__PURE__ */ new Map();
  for (const { path, bytes } of files) {
    const folder = parentsOf(path).slice(0, 2).at(-1);
    if (folder) sums.set(`${folder}/`, (sums.get(`${folder}/`) ?? 0) + bytes);
  }
  return Array.from(sums, ([path, bytes]) => ({ path, bytes }));
}
function largest(items, count) {
  return items.toSorted((a, b) => b.bytes - a.bytes).slice(0, count);
}
function total(items) {
  return items.reduce((sum, { bytes }) => sum + bytes, 0);
}
function size(bytes) {
  const power = Math.min(3, Math.floor(Math.log2(Math.max(bytes, 1)) / 10));
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${["B", "KB", "MB", "GB"][power]}`;
}

// src/adapters/workspace/notices.ts
import { createHash as createHash2 } from "node:crypto";
import { basename as basename4 } from "node:path";

// src/adapters/workspace/work-tree.ts
import { basename as basename3, join as join2 } from "node:path";

// src/adapters/workspace/tree-index.ts
import { createHash } from "node:crypto";
var TIMEOUT_MS = 10 * 6e4;
var TreeIndex = class {
  constructor(trees, disk, files) {
    this.trees = trees;
    this.disk = disk;
    this.files = files;
  }
  trees;
  disk;
  files;
  /** Settings that describe the work tree, such as `core.autocrlf`. */
  config = {};
  /** Paths that a sparse checkout leaves out. */
  sparse = /* @__PURE__ */ new Set();
  known;
  /** What binds a git command to the work tree. */
  options(extra = {}) {
    return {
      cwd: this.disk.root,
      timeoutMs: TIMEOUT_MS,
      ...extra,
      config: { "core.excludesFile": this.files.excludes, "core.safecrlf": "false", ...this.config },
      env: { GIT_WORK_TREE: this.disk.root, GIT_INDEX_FILE: this.files.index, ...extra.env }
    };
  }
  async tree() {
    this.known ??= await this.trees.git.run(["write-tree", "--missing-ok"], this.options());
    return this.trees.remember(this.known, this.known);
  }
  /** Whether the path is the state folder, in it or in its way. */
  isState(path) {
    return `${path}/`.startsWith(`${this.files.stateDir}/`) || this.files.stateDir.startsWith(`${path}/`);
  }
  /** Tracked files whose content or mode may differ from the index. */
  async modified() {
    await this.revealPresent();
    const suspects = parseChanges(await this.run(["diff-files", "-z", "--no-renames", "--ignore-submodules=all"]));
    const files = suspects.filter(({ oldMode, path }) => oldMode !== MODE.submodule && !this.isState(path));
    const changed = files.filter(({ path, oldMode, oldId }) => !this.isOnDisk({ path, mode: oldMode, id: oldId }));
    if (changed.length < files.length) await this.refresh();
    return changed;
  }
  /** Untracked files that are not ignored, or with `patterns` as well. A nested repository ends in a slash. */
  untracked(patterns = []) {
    return this.others(["--exclude-standard", ...[...CACHES, ...patterns].map((pattern) => `--exclude=${pattern}`)]);
  }
  /** Untracked files, ignored or not. */
  everyUntracked() {
    return this.others([]);
  }
  /** Ignored files; a folder that is ignored as a whole stands for all that is in it. */
  async ignored() {
    const caches = CACHES.map((name) => `--exclude=${name}`);
    const listed = await this.others(["--ignored", "--directory", "--exclude-standard", ...caches]);
    const paths = listed.map((path) => path.replace(/\/$/, ""));
    const parents = new Set([...paths, this.files.stateDir].flatMap(parentsOf));
    return paths.filter((path) => !parents.has(path));
  }
  /** Whether the file has these very bytes, whatever line-end conversion would make of them. */
  isOnDisk({ path, mode, id }) {
    const stats = this.disk.stat(path);
    if (!isRegular(mode) || !stats?.isFile() || stats.size > MAX_FILE_BYTES || !this.disk.canRead(path)) return false;
    if (Boolean(stats.mode & 64) !== (mode === MODE.program) && this.config["core.filemode"] !== "false")
      return false;
    return createHash("sha1").update(`blob ${stats.size}\0`).update(this.disk.read(path)).digest("hex") === id;
  }
  /** Records `paths` as they are on disk, in this index or a scratch one. Returns the names that git will not store. */
  async stage(paths, scratch) {
    if (paths.length === 0) return [];
    if (!scratch) this.known = void 0;
    const [present, gone] = [[], []];
    for (const path of paths) {
      const stats = this.disk.stat(path);
      (stats?.isFile() || stats?.isSymbolicLink() ? present : gone).push(path);
    }
    await this.forget(gone, scratch);
    if (present.length === 0) return [];
    const args = ["update-index", "--add", "--remove", "--replace", "-z", "--stdin"];
    const { code, stderr } = await this.trees.git.spawn(args, this.options({ ...scratch, input: joinZ(present) }));
    if (code !== 0) throw new RalphError(`Ralph could not take a snapshot of ${this.disk.root}: ${stderr.trim()}`);
    return Array.from(stderr.matchAll(/^Ignoring path (.*)$/gm), (match) => match[1]);
  }
  async forget(paths, scratch) {
    if (paths.length === 0) return;
    if (!scratch) this.known = void 0;
    await this.run(["update-index", "--force-remove", "-z", "--stdin"], joinZ(paths), scratch);
  }
  /** Indexed files that the ignore rules match, other than `exceptions`. */
  async trackedButIgnored(exceptions) {
    const paths = splitZ(await this.run(["ls-files", "-z", "--cached", "--ignored", "--exclude-standard"]));
    return paths.filter((path) => !exceptions.has(path));
  }
  /** Sets entries without touching the disk. `tree` is what the index then holds, if that is known. */
  async set(entries, tree) {
    if (entries.length === 0) return;
    this.known = void 0;
    await this.run(["update-index", "-z", "--index-info"], indexInfo(entries));
    for (const { path } of entries) this.sparse.delete(path);
    this.known = tree;
  }
  async leaveOut(paths) {
    if (paths.length > 0) await this.run(["update-index", "--skip-worktree", "-z", "--stdin"], joinZ(paths));
    for (const path of paths) this.sparse.add(path);
  }
  async writeOut(paths) {
    if (paths.length > 0) await this.run(["checkout-index", "--force", "-u", "-z", "--stdin"], joinZ(paths));
  }
  async refresh() {
    await this.run(["update-index", "-q", "--ignore-submodules", "--refresh"]);
  }
  /** A file that someone writes outside the sparse cone is an edit like any other. */
  async revealPresent() {
    const present = [...this.sparse].filter((path) => this.disk.stat(path));
    if (present.length > 0) await this.run(["update-index", "--no-skip-worktree", "-z", "--stdin"], joinZ(present));
    for (const path of present) this.sparse.delete(path);
  }
  async others(flags) {
    const paths = splitZ(await this.run(["ls-files", "-z", "--others", `--exclude=/${this.files.stateDir}`, ...flags]));
    return paths.filter((path) => !this.isState(path));
  }
  run(args, input, extra) {
    return this.trees.git.bytes(args, this.options({ ...extra, input }));
  }
};

// src/adapters/workspace/work-tree.ts
var NOTHING = { modified: [], untracked: [], nested: [] };
var MAX_PASSES = 5;
var WorkTree = class {
  constructor(trees, place) {
    this.trees = trees;
    const { workTree, privateDir, stateDir } = place;
    const files = { index: join2(trees.git.dir, "work-index"), excludes: join2(privateDir, "excludes"), stateDir };
    this.disk = new Disk(workTree);
    this.index = new TreeIndex(trees, this.disk, files);
    this.json = new JsonFile(join2(privateDir, "bystanders.json"));
    this.excludedPaths = new Set(this.json.read());
  }
  trees;
  disk;
  index;
  /** Absent in a checkout, where nothing is a person's only copy. */
  backups;
  expander;
  /** Untracked files and folders that are not the worker's: they are neither snapshotted nor removed. */
  excludedPaths;
  /** Nested repositories that the worker has been told about, and may yet turn into plain folders. */
  spared = /* @__PURE__ */ new Set();
  json;
  setExcludedPaths(paths) {
    this.excludedPaths = new Set(paths);
    this.json.write([...this.excludedPaths]);
  }
  addExcludedPaths(paths) {
    if (paths.length > 0) this.setExcludedPaths([...this.excludedPaths, ...paths]);
  }
  isOversize(path) {
    return (this.disk.stat(path)?.size ?? 0) > MAX_FILE_BYTES;
  }
  async scan(patterns) {
    const [suspects, listed] = await Promise.all([this.index.modified(), this.index.untracked(patterns)]);
    const others = listed.filter((path) => !isWithin(path, this.excludedPaths));
    return {
      modified: (await this.expander?.changed(suspects) ?? suspects).map(({ path }) => path),
      untracked: others.filter((path) => !path.endsWith("/")),
      nested: others.filter((path) => path.endsWith("/")).map((path) => path.slice(0, -1))
    };
  }
  /** Makes the disk hold `tree`. `untouched` promises that the disk is as the index says, which saves a scan. */
  async restore(tree, why, untouched = false) {
    for (let pass = 1; pass <= MAX_PASSES; pass++) {
      const scan = untouched && pass === 1 ? NOTHING : await this.scan();
      const changes = await this.trees.changes(await this.index.tree(), tree);
      const touched = [...scan.modified, ...scan.untracked, ...changes.map(({ path }) => path)];
      if (!touched.some(isIgnoreFile)) return this.apply(tree, changes, scan, { why });
      if (this.backups) this.addExcludedPaths(await this.index.ignored());
      await this.apply(tree, changes, scan, { why, rulesOnly: true });
    }
  }
  /** With `rulesOnly`, the only strays that are removed are ignore files. All of them are saved. */
  async apply(tree, changes, scan, { why = "", rulesOnly = false }) {
    const strays = this.strays(scan);
    const files = changes.filter(({ path }) => !this.index.isState(path));
    const deleted = files.filter(({ mode }) => mode === MODE.absent);
    const wanted = files.filter(({ mode }) => mode !== MODE.absent);
    const changed = new Set(changes.map(({ path }) => path));
    const upToDate = new Set(wanted.filter((entry) => this.index.isOnDisk(entry)).map(({ path }) => path));
    const write = [
      ...wanted.filter(({ path }) => !upToDate.has(path)).map(({ path }) => path),
      ...scan.modified.filter((path) => !changed.has(path))
    ];
    const remove = [
      ...deleted.filter(({ oldMode }) => oldMode !== MODE.submodule).map(({ path }) => path),
      ...strays.filter((path) => (!rulesOnly || isIgnoreFile(path)) && !upToDate.has(path))
    ];
    if (this.backups && write.length + remove.length > 0) {
      const lost = [...write, ...remove].flatMap((path) => this.overwrittenBy(path));
      await this.backups.save([...scan.modified, ...strays, ...lost], why);
    }
    const submodules = new Set(wanted.filter(({ mode }) => mode === MODE.submodule).map(({ path }) => path));
    for (const path of remove) this.disk.prune(path);
    for (const path of write) if (!submodules.has(path)) this.disk.remove(path);
    await this.index.set(changes, tree);
    await this.index.writeOut(write);
    this.expander?.expand(write);
  }
  /** The untracked things to remove. What could not be backed up is left where it is. */
  strays({ untracked, nested }) {
    const repositories = nested.filter((path) => !this.spared.has(path));
    if (!this.backups) return [...untracked, ...repositories];
    const unsavable = untracked.filter((path) => this.isOversize(path) || !this.canSave(path));
    this.addExcludedPaths([...repositories, ...unsavable]);
    return untracked.filter((path) => !this.excludedPaths.has(path));
  }
  canSave(path) {
    return !this.disk.stat(path)?.isFile() || this.disk.canRead(path);
  }
  /** The files, ignored ones too, that writing `path` would destroy. */
  overwrittenBy(path) {
    const blocker = this.disk.blocker(path);
    return blocker === void 0 ? [...this.disk.walk(path)] : [blocker];
  }
};
function isIgnoreFile(path) {
  return basename3(path) === ".gitignore";
}

// src/adapters/workspace/notices.ts
var MAX_NAMED2 = 10;
var Omissions = class {
  constructor(work) {
    this.work = work;
  }
  work;
  fingerprints = /* @__PURE__ */ new Map();
  told = /* @__PURE__ */ new Set();
  /** Notes how the submodules and nested repositories stand before a worker starts. */
  watch(repositories) {
    this.fingerprints = new Map(repositories.map((path) => [path, this.fingerprint(path)]));
  }
  inRepositories(created) {
    const edited = [...this.fingerprints].filter(([path, fingerprint]) => this.fingerprint(path) !== fingerprint).map(([path]) => path);
    return [
      ...notice(edited, "Edits inside a submodule or nested repository are left out of the change"),
      ...notice(created, "A nested git repository is left out of the change (remove its .git to include its files)")
    ];
  }
  /** Of these untracked `.gitignore` files, those that are ignored themselves, as one that says `*` is. */
  async hiddenRuleFiles(untracked) {
    const matches = await this.rulesFor(untracked.filter(isIgnoreFile));
    return matches.map(({ path }) => path);
  }
  /** Names, once each, the files that only the worker's own ignore rules keep out. */
  async byNewRules(base, tree, hiddenRuleFiles) {
    const { trees, index, excludedPaths } = this.work;
    const edited = (await trees.changes(base, tree)).map(({ path }) => path).filter(isIgnoreFile);
    const oldRules = /* @__PURE__ */ new Map();
    for (const file of [...edited, ...hiddenRuleFiles]) {
      const text = new TextDecoder().decode(await trees.readFile(base, file));
      const rules = text.split(/\r?\n/).map((rule) => rule.trimEnd());
      oldRules.set(file, rules);
    }
    if (oldRules.size === 0) return [];
    const ignored = (await index.ignored()).filter(
      (path) => !isWithin(path, excludedPaths) && !CACHES.includes(basename4(path)) && !this.told.has(path)
    );
    const hidden = (await this.rulesFor(ignored)).filter(({ source, pattern }) => oldRules.get(source)?.includes(pattern) === false).map(({ path }) => path);
    for (const path of hidden) this.told.add(path);
    return notice(hidden, "Ignore rules that this change adds leave files out of it, so nothing may depend on them");
  }
  async rulesFor(paths) {
    if (paths.length === 0) return [];
    const options = this.work.index.options({ input: joinZ(paths.map((path) => `./${path}`)) });
    const args = ["check-ignore", "--no-index", "-v", "-z", "--stdin"];
    const { code, stdout, stderr } = await this.work.trees.git.spawn(args, options);
    if (code !== 0 && code !== 1) throw new RalphError(`git check-ignore failed: ${stderr.trim()}`);
    const fields = splitZ(stdout);
    const matches = [];
    for (let i = 0; i < fields.length; i += 4) {
      matches.push({ source: fields[i], pattern: fields[i + 2], path: fields[i + 3].slice("./".length) });
    }
    return matches.filter(({ pattern }) => !pattern.startsWith("!"));
  }
  fingerprint(repository) {
    const { disk } = this.work;
    const hash = createHash2("sha1");
    for (const path of disk.walk(repository)) if (basename4(path) !== ".git") hash.update(path + disk.stamp(path));
    return hash.digest("hex");
  }
};
function notice(paths, sentence) {
  if (paths.length === 0) return [];
  const more = paths.length > MAX_NAMED2 ? ` and ${paths.length - MAX_NAMED2} more` : "";
  const names = paths.slice(0, MAX_NAMED2).map((path) => JSON.stringify(path));
  return [`${sentence}: ${names.join(", ")}${more}.`];
}

// src/adapters/git/blobs.ts
async function searchBlobs(git, blobs, read) {
  const hits = [];
  if (blobs.length === 0) return hits;
  let chunks = [];
  let held = 0;
  let wanted = 1;
  let index = 0;
  function onOutput(chunk) {
    chunks.push(chunk);
    held += chunk.length;
    if (held < wanted) return true;
    let rest = Buffer.concat(chunks);
    for (; ; ) {
      const start = rest.indexOf("\n") + 1;
      const size2 = start === 0 ? rest.length : Number(rest.toString("latin1", 0, start).split(" ")[2]);
      if (Number.isNaN(size2)) return false;
      wanted = start + size2 + 1;
      if (rest.length < wanted) break;
      const found = read(rest.subarray(start, start + size2));
      if (found) hits.push({ ...blobs[index], found });
      index++;
      rest = rest.subarray(wanted);
    }
    chunks = [rest];
    held = rest.length;
    return true;
  }
  await git.bytes(["cat-file", "--batch"], { input: blobs.map(({ id }) => `${id}
`).join(""), onOutput });
  if (index < blobs.length) throw new RalphError(`Ralph's git directory lacks the object ${blobs[index].id}.`);
  return hits;
}

// src/adapters/workspace/refusals.ts
var MARKER = /^(?:<{7}|>{7})(?: .*)?$/gm;
async function pathsWithSecrets(trees, changes, holdsSecret) {
  const named = changes.filter(({ path, oldMode }) => oldMode === MODE.absent && holdsSecret(path));
  const written = changes.filter(({ mode }) => hasBlob(mode));
  const suspects = await searchBlobs(trees.git, written, (content) => holdsSecret(textOf(content)));
  const paths = new Set(named.map(({ path }) => path));
  const read = async (id) => textOf(await trees.readBlob(id));
  for (const { path, id, oldMode, oldId } of suspects) {
    const before = hasBlob(oldMode) ? await read(oldId) : "";
    if (!holdsSecret(before) || holdsSecret(newLines(before, await read(id)))) paths.add(path);
  }
  return [...paths];
}
async function refuseMarkers(trees, head, tree) {
  if (!head.merging) return void 0;
  const markersAt = async (revision, path) => textOf(await trees.readFile(revision, path) ?? new Uint8Array()).match(MARKER) ?? [];
  const paths = [];
  for (const path of /* @__PURE__ */ new Set([...head.merging.paths, ...await holdersOfOurMarker(trees, head, tree)])) {
    const markers = await markersAt(tree, path);
    if (markers.length === 0) continue;
    const old = [...await markersAt(head.commit, path), ...await markersAt(head.merging.commit, path)];
    if (markers.some((marker) => !old.includes(marker))) paths.push(path);
  }
  return paths.length > 0 ? { refusal: { why: "conflict-markers", paths } } : void 0;
}
async function holdersOfOurMarker(trees, { commit, merging }, tree) {
  const written = (await trees.changes(commit, tree)).filter(({ mode }) => hasBlob(mode));
  const ours = new RegExp(`^[<>]{7} (${commit}|${merging?.commit})`, "m");
  return (await searchBlobs(trees.git, written, (content) => ours.test(textOf(content)))).map(({ path }) => path);
}
function textOf(content) {
  return new TextDecoder().decode(content.includes(0) ? withoutNuls(content) : content);
}
function withoutNuls(content) {
  const kept = new Uint8Array(content.length);
  let length = 0;
  for (let i = 0; i < content.length; i++) if (content[i] !== 0) kept[length++] = content[i];
  return kept.subarray(0, length);
}
function newLines(before, after) {
  const old = new Set(before.split("\n"));
  return after.split("\n").filter((line) => !old.has(line)).join("\n");
}

// src/adapters/workspace/capture.ts
async function capture(source, from, message) {
  const { work, history, omissions } = source;
  const { trees } = work;
  const scan = await work.scan(["!.gitignore"]);
  const hidden = await omissions.hiddenRuleFiles(scan.untracked);
  const touched = [...scan.modified, ...scan.untracked.filter((path) => !hidden.includes(path))];
  const oversize = new Set(touched.filter((path) => work.isOversize(path)));
  const unreadable = new Set(touched.filter((path) => !work.canSave(path)));
  const unnamable = await work.index.stage(touched.filter((path) => !oversize.has(path) && !unreadable.has(path)));
  const reference = await history.reference(from);
  await forgetNowIgnored(work, reference, await history.treeOf(from));
  const tree = await work.index.tree();
  const base = from.merging?.base ?? from.base;
  for (const path of scan.nested) work.spared.add(path);
  const leftOut = [...unreadable, ...unnamable];
  const whole = oversize.size + leftOut.length === 0;
  const notices = [
    ...omissions.inRepositories(scan.nested),
    ...await omissions.byNewRules(base, tree, hidden),
    ...notice(leftOut, "Files that cannot be read, or whose names git does not allow, are left out of the change")
  ];
  const vetted = refuseLargeFiles(work, [...oversize]) ?? await refuseMarkers(trees, from, tree) ?? await source.vet({ tree, pushed: reference, base });
  if ("refusal" in vetted) {
    notices.push(...vetted.notices ?? []);
    return { head: { ...from, tree }, refusal: vetted.refusal, notices, whole };
  }
  const parents = from.merging ? [from.commit, from.merging.commit] : [from.commit];
  const isNew = from.merging !== void 0 || vetted.tree !== reference;
  const commit = isNew ? await trees.commit(vetted.tree, parents, message) : from.commit;
  const head = await history.head(commit, base);
  return { head: { ...head, tree, ...vetted.withheld && { withheld: vetted.withheld } }, notices, whole };
}
async function forgetNowIgnored({ trees, index }, pushed, refused) {
  const added = (await trees.changes(pushed, refused)).filter(({ oldMode }) => oldMode === MODE.absent);
  if (added.length === 0) return;
  const ignored = new Set(await index.trackedButIgnored(/* @__PURE__ */ new Set()));
  await index.forget(added.map(({ path }) => path).filter((path) => ignored.has(path)));
}

// src/adapters/workspace/pinned-files.ts
import { existsSync, realpathSync } from "node:fs";
import { basename as basename5, dirname as dirname2, join as join3, relative, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
var PinnedFiles = class {
  constructor(work, privateDir) {
    this.work = work;
    this.guard = new JsonFile(join3(privateDir, "frozen.json"));
  }
  work;
  fileSystem = new Disk("");
  guard;
  paths = [];
  originals = [];
  /** Relative to the work tree. */
  get names() {
    return this.paths.map((path) => relative(this.work.disk.root, `/${path}`));
  }
  set(paths) {
    const real = (path) => existsSync(path) ? realpathSync(path) : path;
    const both = paths.map((path) => resolve(this.work.disk.root, path)).flatMap((path) => [join3(real(dirname2(path)), basename5(path)), real(path)]);
    this.paths = [...new Set(both)].map((path) => path.slice(1));
    this.accept();
  }
  /** Takes the files as they are now for the right ones. */
  accept() {
    this.originals = this.paths.map((path) => ({ path, copy: this.fileSystem.copy(path, MAX_FILE_BYTES) }));
  }
  /** From here on, edits are undone even after a crash. */
  startGuarding() {
    if (this.paths.length === 0 || this.guard.read()) return;
    this.accept();
    this.guard.write(this.originals);
  }
  /** Undoes edits made under guard, or with `always` all since `accept`. Returns the files that it put back. */
  async undo(always = false) {
    const guarded = this.guard.read();
    const undone = [];
    for (const { path, copy } of guarded ?? (always ? this.originals : [])) {
      const now = this.fileSystem.copy(path, MAX_FILE_BYTES);
      if (isDeepStrictEqual(now, copy)) continue;
      const name = relative(this.work.disk.root, `/${path}`);
      if (now) await this.work.backups?.saveCopy(name, now);
      if (copy) this.fileSystem.put(path, copy);
      else this.fileSystem.remove(path);
      undone.push(name);
    }
    if (guarded) this.guard.clear();
    return undone;
  }
};

// src/adapters/workspace/workflows.ts
var MAX_PATCH_BYTES = 1024 * 1024;
function isWorkflow(path) {
  return /^\.github($|\/workflows($|\/))/i.test(path);
}
async function withhold(trees, reference, tree) {
  const paths = (await trees.changes(reference, tree)).map(({ path }) => path).filter(isWorkflow);
  if (paths.length === 0) return { pushable: tree, paths };
  const pushable = await trees.overlay(tree, reference, paths);
  const args = ["diff-tree", "-r", "-p", "--binary", "--no-renames", pushable, tree];
  const patch = await trees.git.bytes(args, { maxBytes: MAX_PATCH_BYTES + 1 });
  return { pushable, paths, ...patch.length <= MAX_PATCH_BYTES && { patch: fromBytes(patch) } };
}
async function applyWithheld(trees, head) {
  const tree = await trees.treeOf(head.commit);
  if (!head.withheld) return tree;
  const input = toBytes(head.withheld);
  try {
    return await trees.build(
      tree,
      (index) => trees.git.run(["apply", "--cached", "--whitespace=nowarn"], { ...index, input })
    );
  } catch (error) {
    if (error instanceof RalphError) return tree;
    throw error;
  }
}

// src/adapters/workspace/history.ts
var FIXED_DATE = "2000-01-01T00:00:00Z";
var History = class {
  constructor(trees) {
    this.trees = trees;
  }
  trees;
  async head(commit, base) {
    const [tree, baseTree] = await Promise.all([this.trees.treeOf(commit), this.trees.treeOf(base)]);
    return { commit, tree, base, empty: tree === baseTree };
  }
  async headAt(commit, baseTip) {
    return this.head(commit, await this.mergeBase(baseTip, commit));
  }
  async contains(commit, ancestor) {
    if (commit === ancestor) return true;
    const { code, stderr } = await this.trees.git.attempt(["merge-base", "--is-ancestor", ancestor, commit]);
    if (code === 0 || code === 1) return code === 0;
    if (!(await this.trees.git.attempt(["cat-file", "-e", commit])).code && stderr.includes(ancestor)) return false;
    throw new RalphError(`git merge-base failed: ${stderr.trim()}`);
  }
  async startOver(old, baseTip, message) {
    if (await this.contains(baseTip, old)) return this.head(baseTip, baseTip);
    return this.head(await this.trees.commit(await this.trees.treeOf(baseTip), [old, baseTip], message), baseTip);
  }
  /** The head's tree. One that was never pushed is rebuilt as nearly as may be, and then answers to the old id. */
  async treeOf(head) {
    if (await this.trees.has(head.tree)) return this.trees.treeOf(head.tree);
    let tree = await applyWithheld(this.trees, head);
    if (head.merging) tree = await this.mergeWithEdits(head.commit, tree, head.merging.commit);
    return this.trees.remember(head.tree, tree);
  }
  /** What the worker's edits are measured from: the commit, or the merge as git left it. */
  async reference(head) {
    if (!head.merging) return this.trees.treeOf(head.commit);
    return (await this.mergeCommits(head.commit, head.merging.commit)).tree;
  }
  async merge(head, other) {
    const base = await this.mergeBase(other.baseTip, head.commit, other.commit);
    if (await this.contains(head.commit, other.commit)) {
      return { ...head, base, empty: (await this.head(head.commit, base)).empty };
    }
    const own = head.merging ? await applyWithheld(this.trees, head) : await this.treeOf(head);
    const merged = await this.mergeCommits(head.commit, other.commit);
    const tree = await this.mergeWithEdits(head.commit, own, other.commit, merged);
    if (merged.conflicts.length > 0) {
      return { ...head, tree, merging: { commit: other.commit, base, paths: merged.conflicts } };
    }
    const commit = await this.contains(other.commit, head.commit) ? other.commit : await this.trees.commit(merged.tree, [head.commit, other.commit], other.message);
    const { patch } = await withhold(this.trees, merged.tree, tree);
    return { ...await this.head(commit, base), tree, ...head.withheld && patch && { withheld: patch } };
  }
  async rewrite(head, file) {
    const old = await this.trees.find(head.commit, file.path);
    const mode = old && isRegular(old.mode) ? old.mode : MODE.file;
    const entry = { path: old?.path ?? file.path, mode, id: await this.trees.writeBlob(file.content) };
    if (old?.id === entry.id) return head;
    const commit = await this.trees.commit(await this.trees.edit(head.commit, [entry]), [head.commit], file.message);
    const tree = await this.trees.edit(await this.treeOf(head), [entry]);
    return { ...head, ...await this.head(commit, head.base), tree };
  }
  async squash(head, message) {
    return { ...head, commit: await this.trees.commit(await this.trees.treeOf(head.commit), [head.base], message) };
  }
  async sign(head, tip) {
    const { git } = this.trees;
    if (!git.signs) return head;
    const range = [head.commit, "--not", head.base, ...tip ? [tip] : [], "--"];
    const log = await git.run(["log", "-z", "--reverse", "--topo-order", "--format=%H %T %P%n%B", ...range]);
    const signed = /* @__PURE__ */ new Map();
    for (const entry of log.split("\0").slice(0, -1)) {
      const [ids = "", ...message] = entry.split("\n");
      const [commit = "", tree = "", ...parents] = ids.split(" ").filter(Boolean);
      const newParents = parents.map((parent) => signed.get(parent) ?? parent);
      signed.set(commit, await this.trees.commit(tree, newParents, message.join("\n")));
    }
    return { ...head, commit: signed.get(head.commit) ?? head.commit };
  }
  async messages(commit, range) {
    return (await this.log(commit, range, "--no-merges")).map(({ message }) => message);
  }
  firstParents(commit, range) {
    return this.log(commit, range, "--first-parent");
  }
  async list(revision, folders) {
    const args = ["ls-tree", "-z", await this.trees.treeOf(revision), "--", ...folders.map((folder) => folder || ".")];
    const files = splitZ(await this.trees.git.bytes(args)).filter((line) => line.slice(7, 11) === "blob");
    return files.map((line) => line.slice(line.indexOf("	") + 1));
  }
  overlay(onto, from, paths) {
    return this.trees.overlay(onto, from, paths);
  }
  async changes(from, to) {
    return (await this.trees.changes(from, to)).map(({ path, oldMode, mode }) => ({
      path,
      status: oldMode === MODE.absent ? "added" : mode === MODE.absent ? "deleted" : "modified"
    }));
  }
  async diff(from, to, { maxBytes, paths, whole }) {
    const end = await (paths ? this.trees.overlay(from, to, paths) : this.trees.treeOf(to));
    return unifiedDiff(this.trees.git, { from: await this.trees.treeOf(from), to: end, whole }, maxBytes);
  }
  readFile(revision, path) {
    return this.trees.readFile(revision, path);
  }
  log(commit, range, which) {
    const limit = "since" in range ? `^${range.since}` : `--max-count=${range.count}`;
    return readLog(this.trees.git, [which, limit, commit]);
  }
  /** The merge of two commits, with the edits that `tree` has over the first of them laid on top. */
  async mergeWithEdits(commit, tree, other, known) {
    const merged = known ?? await this.mergeCommits(commit, other);
    const edited = (await this.trees.changes(commit, tree)).map(({ path }) => path);
    if (edited.length === 0) return merged.tree;
    const both = await this.mergeTree(await this.trees.commit(tree, [commit], "Edits", FIXED_DATE), other);
    const blended = await this.trees.overlay(merged.tree, both.tree, edited);
    const clashes = edited.filter((path) => both.conflicts.includes(path) && !merged.conflicts.includes(path));
    return this.trees.overlay(blended, tree, clashes);
  }
  /** A worker's resolution of a plan or a workflow could never be pushed, so those take the other side. */
  async mergeCommits(ours, theirs) {
    const { tree, conflicts } = await this.mergeTree(ours, theirs);
    const settled = conflicts.filter((path) => this.pinned.names.includes(path) || isWorkflow(path));
    return {
      tree: await this.trees.overlay(tree, theirs, settled),
      conflicts: conflicts.filter((path) => !this.pinned.names.includes(path))
    };
  }
  async mergeTree(ours, theirs) {
    const args = ["merge-tree", "--write-tree", "-z", "--name-only", "--no-messages", ours, theirs];
    const { code, stdout, stderr } = await this.trees.git.spawn(args);
    const [tree, ...conflicts] = splitZ(stdout);
    if (!tree || code !== 0 && code !== 1) throw new RalphError(`git merge-tree failed: ${stderr.trim()}`);
    return { tree: this.trees.remember(tree, tree), conflicts: conflicts.filter(Boolean) };
  }
  /** With several commits, the merge base that their merge would have. */
  async mergeBase(baseTip, ...commits) {
    if (commits.includes(baseTip)) return baseTip;
    const { code, stdout, stderr } = await this.trees.git.attempt(["merge-base", baseTip, ...commits]);
    if (code === 0) return stdout.trim();
    if (code !== 1) throw new RalphError(`git merge-base failed: ${stderr.trim()}`);
    throw new RalphError(`${commits[0]} shares no history with the base branch. Delete the branch to start afresh.`);
  }
};

// src/adapters/workspace/loose-agent-files.ts
import { mkdirSync } from "node:fs";
import { join as join4 } from "node:path";
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";

// src/adapters/workspace/review-tree.ts
import { posix } from "node:path";
var PAGE = /\.(md|txt)$/i;
var IMPORT = /(?<!\S)@([\w./-]{1,300}\.(?:md|txt))\b/gi;
var MAX_PAGES = 500;
var ReviewTrees = class {
  constructor(trees) {
    this.trees = trees;
  }
  trees;
  linked;
  async build(tree, base, also) {
    if (this.linked?.base !== base) this.linked = { base, places: await this.reachedFrom(base) };
    const { places } = this.linked;
    const onTheWay = new Set([...places].flatMap(parentsOf));
    const isNamed = (path) => also.includes(path) || isWithin(path, places) || onTheWay.has(path);
    const changes = await this.trees.changes(base, tree);
    const swapped = changes.filter((change) => steersAgents(change) || isNamed(change.path));
    const asInBase = swapped.map(({ path, oldMode, oldId }) => ({ path, mode: oldMode, id: oldId }));
    return this.trees.edit(tree, asInBase);
  }
  /** Where the base's agent files lead, by a link or an import: an edit there is an edit of the instructions. */
  async reachedFrom(base) {
    const entries = await this.trees.list(base);
    const places = await this.linkTargets(entries.filter(({ mode }) => mode === MODE.link));
    const pages = new Map(entries.filter(({ path }) => PAGE.test(path)).map((entry) => [entry.path, entry]));
    const toRead = new Set([...pages.values()].filter(({ path }) => isAgentFile(path) || isWithin(path, places)));
    for (const { path, id } of toRead) {
      const text = fromBytes(await this.trees.readBlob(id));
      for (const [, name = ""] of text.matchAll(IMPORT)) {
        const target = posix.join(posix.dirname(path), name);
        const page = pages.get(target);
        places.add(target);
        if (page && toRead.size < MAX_PAGES) toRead.add(page);
      }
    }
    return places;
  }
  async linkTargets(links) {
    const places = /* @__PURE__ */ new Set();
    const followed = /* @__PURE__ */ new Set();
    for (; ; ) {
      const link = links.find((entry) => !followed.has(entry) && leadsOn(entry.path, places));
      if (!link) return places;
      followed.add(link);
      const text = fromBytes(await this.trees.readBlob(link.id));
      const target = posix.join(posix.dirname(link.path), text).replace(/\/$/, "");
      const through = [...places].filter((place) => place.startsWith(`${link.path}/`));
      for (const place of through) places.add(target + place.slice(link.path.length));
      if (through.length === 0) places.add(target);
    }
  }
};
function isAgentPlace(path) {
  return isAgentFile(path) || isAgentFile(`${path}/file`);
}
function steersAgents({ path, mode }) {
  return isAgentPlace(path) || mode === MODE.link && posix.basename(path).startsWith(".");
}
function leadsOn(link, places) {
  return isAgentPlace(link) || isWithin(link, places) || [...places].some((place) => place.startsWith(`${link}/`));
}

// src/adapters/workspace/loose-agent-files.ts
var MAX_COPIED_BYTES = 256 * 1024;
var MAX_COPIES = 200;
var LooseAgentFiles = class {
  constructor(work, privateDir) {
    this.work = work;
    this.originals = new JsonFile(join4(privateDir, "agent-files.json"));
    this.swapped = new JsonFile(join4(privateDir, "agent-files-aside.json"));
    this.aside = new Disk(join4(privateDir, "aside"));
  }
  work;
  originals;
  swapped;
  aside;
  /** `submodules` are looked into as well, since git does not. */
  async list(submodules) {
    const listed = await this.work.index.everyUntracked();
    const repositories = listed.filter((path) => path.endsWith("/")).map((path) => path.slice(0, -1));
    const inside = [.../* @__PURE__ */ new Set([...repositories, ...submodules])].flatMap(
      (path) => isAgentPlace(path) ? [path] : [...this.work.disk.walk(path)]
    );
    const files = [...listed.filter((path) => !path.endsWith("/")), ...inside];
    return files.filter((path) => path === DOTENV || isAgentPlace(path));
  }
  /** Takes these for the user's own. */
  accept(paths) {
    const { disk } = this.work;
    const shallowFirst = paths.toSorted((a, b) => a.length - b.length);
    const copyOf = (path, i) => i < MAX_COPIES ? disk.copy(path, MAX_COPIED_BYTES) : void 0;
    this.originals.write(shallowFirst.map((path, i) => ({ path, stamp: disk.stamp(path), copy: copyOf(path, i) })));
  }
  /** Moves those that are new or changed out of the tree, and shows the originals in their place. */
  setAside(paths) {
    const { disk } = this.work;
    const originals = new Map(this.originals.read()?.map((original) => [original.path, original]));
    const foreign = paths.filter((path) => disk.stat(path) && !this.isOriginal(path, originals.get(path)));
    if (foreign.length === 0) return;
    mkdirSync(this.aside.root, { recursive: true });
    this.swapped.write(foreign);
    for (const [i, path] of foreign.entries()) {
      disk.move(path, this.aside, String(i));
      const copy = originals.get(path)?.copy;
      if (copy) disk.put(path, copy);
    }
  }
  putBack() {
    const paths = this.swapped.read();
    if (!paths) return;
    for (const [i, path] of paths.entries()) {
      if (this.aside.stat(String(i))) this.aside.move(String(i), this.work.disk, path);
    }
    this.swapped.clear();
  }
  isOriginal(path, original) {
    const { disk } = this.work;
    if (!original) return false;
    if (original.stamp === disk.stamp(path) || !original.copy && disk.isFolder(path)) return true;
    return original.copy !== void 0 && isDeepStrictEqual2(original.copy, disk.copy(path, MAX_COPIED_BYTES));
  }
};

// src/adapters/workspace/base-workspace.ts
var BaseWorkspace = class extends History {
  stateDir;
  privateDir;
  work;
  pinned;
  loose;
  builds;
  omissions;
  state;
  reviewTrees;
  /** True from a snapshot until the tree is next handed to anyone. */
  untouched = false;
  /** When a tree was last checked out, and so before `setup` began, and whether it held a change. */
  lastCheckout = { since: 0, onChange: false };
  constructor({ workTree, git, privateDir, stateDir }) {
    super(new Trees(git));
    const root = realFolder(workTree);
    this.stateDir = stateDir;
    this.privateDir = resolve2(privateDir);
    this.work = new WorkTree(this.trees, { workTree: root, privateDir: this.privateDir, stateDir });
    this.pinned = new PinnedFiles(this.work, this.privateDir);
    this.loose = new LooseAgentFiles(this.work, this.privateDir);
    this.builds = new Builds(this.work, this.privateDir);
    this.omissions = new Omissions(this.work);
    this.state = new StateFolder(this.work.disk, stateDir, this.privateDir);
    this.reviewTrees = new ReviewTrees(this.trees);
  }
  /** Names the files, such as a plan, whose edits by a worker are undone. */
  pinFiles(paths) {
    this.pinned.set(paths);
  }
  async show(head) {
    await this.checkOutFor("work", head);
    this.pinned.accept();
    this.omissions.watch(this.repositories());
  }
  checkOutTemporarily(head, tree) {
    return this.checkOutFor("gates", head, tree);
  }
  async checkOutBase(head, tree) {
    await this.checkOutFor("base-gates", head, tree);
    return this.builds.lacksSetupOutput;
  }
  async checkOutForReview(head, also = []) {
    const tree = await this.reviewTrees.build(await this.treeOf(head), head.base, also);
    await this.checkOutFor("review", head, tree);
    const loose = await this.loose.list(this.repositories());
    this.loose.setAside(loose.filter((path) => path !== DOTENV || also.includes(path)));
  }
  async submodulesDiffer(from, to) {
    return (await this.trees.changes(from, to)).some(({ mode, oldMode }) => [mode, oldMode].includes(MODE.submodule));
  }
  async ignoreUntracked() {
    this.untouched = false;
    const [{ untracked, nested }, ignored] = await Promise.all([this.work.scan(), this.work.index.ignored()]);
    this.work.addExcludedPaths([...untracked, ...nested, ...ignored]);
    this.builds.accept([...untracked, ...ignored], this.lastCheckout);
    this.omissions.watch(this.repositories());
  }
  async capture(from, message) {
    await this.prepare(from);
    const undone = await this.pinned.undo(true);
    this.state.hide();
    const source = { work: this.work, history: this, omissions: this.omissions, vet: this.vet.bind(this) };
    const { whole, ...result } = await capture(source, from, message);
    this.untouched = whole;
    result.notices.push(...notice(undone, "A worker may not edit its plan or task file, so these edits were undone"));
    return result;
  }
  async writeState(files) {
    this.untouched = false;
    const blocker = this.work.disk.blocker(`${this.stateDir}/file`);
    const copy = blocker === void 0 ? void 0 : this.work.disk.copy(blocker, Infinity);
    if (blocker !== void 0 && copy) await this.work.backups?.saveCopy(blocker, copy);
    this.state.replace(files);
    if (!(".ralph-complete" in files)) this.pinned.startGuarding();
  }
  readState(name) {
    return Promise.resolve(this.state.read(name));
  }
  /** Runs a gate or `setup` with the state folder out of the work tree. */
  async withoutState(action) {
    this.state.setAside();
    try {
      return await action();
    } finally {
      this.state.putBack();
    }
  }
  /** These attributes outrank the repository's own, so no diff or merge driver of its choosing applies. */
  fixAttributes(more = "") {
    writeWhole(join5(this.trees.git.dir, "info", "attributes"), `* !diff !merge !conflict-marker-size ${more}
`);
  }
  async checkOutFor(purpose, head, revision) {
    const untouched = this.untouched && purpose !== "work";
    this.untouched = false;
    this.lastCheckout = { since: Date.now(), onChange: !head.empty };
    await this.prepare(head);
    this.loose.putBack();
    await this.pinned.undo();
    this.state.hide();
    const own = await this.treeOf(head);
    const tree = revision === void 0 ? own : await this.trees.treeOf(revision);
    await this.builds.around(
      { own, tree, purpose },
      (shown, disturbed) => this.present(head, shown, { purpose, untouched: untouched && !disturbed })
    );
    if (purpose !== "work") this.pinned.startGuarding();
  }
};
function realFolder(path) {
  try {
    return realpathSync2(path);
  } catch (error) {
    throw new RalphError(`Ralph cannot open the folder to work in: ${messageOf(error)}`);
  }
}

export {
  MAX_FILE_BYTES,
  CACHES,
  refuseLargeChange,
  isIgnoreFile,
  Omissions,
  notice,
  searchBlobs,
  pathsWithSecrets,
  withhold,
  BaseWorkspace
};
