import {
  BaseWorkspace,
  MAX_FILE_BYTES
} from "./adapters-workspace-base-workspace.js";
import "./adapters-workspace-state-folder.js";
import "./adapters-git-log.js";
import {
  succeeds
} from "./adapters-workspace-disk.js";
import {
  MODE
} from "./adapters-git-trees.js";
import {
  fromBytes,
  parentsOf,
  splitZ,
  toBytes
} from "./adapters-git-paths.js";
import "./adapters-git-diff.js";
import {
  JsonFile,
  writeWhole
} from "./adapters-workspace-json-file.js";
import "./core-protected.js";
import {
  require_picomatch
} from "./package-picomatch.js";
import "./content-text-decode.js";
import "./content-text-lines.js";
import "./core-errors.js";
import {
  __toESM
} from "./esbuild-helpers.js";

// src/adapters/workspace/folder.ts
import { existsSync as existsSync2 } from "node:fs";
import { join as join3, relative } from "node:path";

// src/adapters/workspace/temporary-checkout.ts
import { statSync, utimesSync } from "node:fs";
var TOUCH_MS = 1e3;
var TemporaryCheckout = class extends JsonFile {
  timer;
  write(checkedOut) {
    super.write(checkedOut);
    const touch = () => succeeds(() => utimesSync(this.file, /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date()));
    this.timer ??= setInterval(touch, TOUCH_MS).unref();
  }
  clear() {
    clearInterval(this.timer);
    this.timer = void 0;
    super.clear();
  }
  /** Gates and reviewers die with Ralph, so whatever changed after this time was changed by a person. */
  lastAliveAt() {
    return statSync(this.file).mtimeMs + 2 * TOUCH_MS;
  }
};

// src/adapters/workspace/backups.ts
import { join } from "node:path";
var Backups = class {
  constructor(work) {
    this.work = work;
  }
  work;
  held;
  derived = /* @__PURE__ */ new Set();
  lastAt = 0;
  async keepSnapshot(commit) {
    this.addRef(`snapshots/${commit}`, commit, await this.work.trees.treeOf(commit));
  }
  /** A tree that Ralph made out of snapshots needs no saving. */
  markDerived(tree) {
    this.derived.add(tree);
  }
  async save(paths, why) {
    const { index, trees } = this.work;
    const files = [...new Set(paths)].filter((path) => this.work.canSave(path));
    await this.saveTree(await trees.build(await index.tree(), (scratch) => index.stage(files, scratch)), why);
  }
  /** A file from outside the work tree is saved under `outside/`. */
  async saveCopy(name, copy) {
    const { index, trees } = this.work;
    const isLink = "link" in copy;
    const id = await trees.writeBlob(isLink ? toBytes(copy.link) : Buffer.from(copy.base64, "base64"));
    const entry = { path: name.replace(/^(\.\.\/)+/, "outside/"), mode: isLink ? MODE.link : MODE.file, id };
    await this.saveTree(await trees.edit(await index.tree(), [entry]), `Before ${JSON.stringify(name)} was replaced`);
  }
  /** Oldest first. */
  async list() {
    const format = "--format=%(objectname) %(refname:lstrip=2) %(subject)";
    const lines = await this.work.trees.git.run(["for-each-ref", format, "refs/saved"]);
    const refs = lines.matchAll(/^(\w+) (\d+) (.*)$/gm);
    return Array.from(refs, ([, commit = "", at, why = ""]) => ({ commit, at: Number(at), why }));
  }
  async saveTree(tree, why) {
    const { trees } = this.work;
    const args = ["for-each-ref", "--format=%(tree)", "refs/snapshots", "refs/saved"];
    this.held ??= new Set((await trees.git.run(args)).split("\n"));
    if (this.held.has(tree) || this.derived.has(tree)) return;
    this.lastAt = Math.max(Date.now(), this.lastAt + 1);
    this.addRef(`saved/${this.lastAt}`, await trees.commit(tree, [], why), tree);
  }
  /** These refs are only ever added, so a loose ref file does what `update-ref` would, without a process. */
  addRef(name, commit, tree) {
    writeWhole(join(this.work.trees.git.dir, "refs", name), `${commit}
`);
    this.held?.add(tree);
  }
};

// src/adapters/workspace/user-repository.ts
import { existsSync, readFileSync, statSync as statSync2 } from "node:fs";
import { join as join2, resolve } from "node:path";

// src/adapters/workspace/ignore-rules.ts
var import_picomatch = __toESM(require_picomatch(), 1);
function rebaseRules(text, below) {
  const folders = below.split("/").filter(Boolean);
  const rules = text.replace(/^\ufeff/, "").split(/\r?\n/);
  return rules.flatMap((rule) => {
    if (rule === "" || rule.startsWith("#")) return [];
    const [, negation = "", pattern = "", slash = ""] = /^(!?)(.*?)(\/?)$/s.exec(rule.replace(/(?<![\\ ]) +$/, ""));
    if (folders.length === 0 || !pattern.includes("/")) return [rule];
    const rests = descend(pattern.split("/").filter(Boolean), folders);
    return [...new Set(rests.map((rest) => `${negation}/${rest.join("/")}${slash}`))];
  });
}
function descend(segments, folders) {
  const [segment, ...rest] = segments;
  const [folder, ...deeper] = folders;
  if (segment === void 0) return [];
  if (folder === void 0) return [segments];
  if (segment === "**") return [...descend(rest, folders), ...descend(segments, deeper)];
  const matches = import_picomatch.default.isMatch(folder, segment, { dot: true, nobrace: true, noextglob: true, nonegate: true });
  return matches || folder === segment ? descend(rest, deeper) : [];
}

// src/adapters/workspace/user-repository.ts
var UserRepository = class _UserRepository {
  constructor(git, options, place) {
    this.git = git;
    this.options = options;
    this.place = place;
  }
  git;
  options;
  place;
  static async find(git, workTree, env) {
    const names = ["HOME", "XDG_CONFIG_HOME", "GIT_CONFIG_GLOBAL", "GIT_CONFIG_SYSTEM", "GIT_CONFIG_NOSYSTEM"];
    const own = Object.fromEntries([...names, "GIT_CEILING_DIRECTORIES"].map((name) => [name, env[name]]));
    const options = { cwd: workTree, env: { ...own, GIT_DIR: void 0, GIT_OPTIONAL_LOCKS: "0" } };
    const args = ["rev-parse", "--show-toplevel", "--show-prefix", "--git-dir", "--git-common-dir"];
    const { code, stdout } = await git.attempt(args, options);
    const [top = "", prefix = "", gitDir = "", commonDir = ""] = stdout.split("\n");
    const isIgnored = async () => (await git.attempt(["check-ignore", "-q", `./${prefix.slice(0, -1)}`], { ...options, cwd: top })).code === 0;
    if (code !== 0 || prefix !== "" && await isIgnored()) return new _UserRepository(git, options);
    const place = { top, prefix, gitDir: resolve(workTree, gitDir), commonDir: resolve(workTree, commonDir) };
    return new _UserRepository(git, options, place);
  }
  /** Agents may commit where `.git` is in the folder, but never set what the user's own git would later run. */
  get readOnly() {
    if (!this.place) return [];
    const { gitDir, commonDir } = this.place;
    if (!commonDir.startsWith(`${this.options.cwd}/`)) return [.../* @__PURE__ */ new Set([commonDir, gitDir])];
    return ["hooks", "config"].map((name) => join2(commonDir, name)).filter((path) => existsSync(path));
  }
  /** Relative to the folder. Ignore rules do not apply to these. */
  async tracked() {
    return this.place ? splitZ(await this.git.bytes(["ls-files", "-z"], this.options)) : [];
  }
  /** The ignore rules that reach the folder from outside it, weakest first. */
  async outerRules() {
    const { top = "", prefix = "", commonDir } = this.place ?? {};
    const above = prefix === "" ? [] : ["", ...parentsOf(prefix.slice(0, -1)).map((dir) => `${dir}/`)];
    const sources = [
      { file: await this.globalExcludes(), below: prefix },
      { file: commonDir && join2(commonDir, "info", "exclude"), below: prefix },
      ...above.map((dir) => ({ file: join2(top, dir, ".gitignore"), below: prefix.slice(dir.length) }))
    ];
    return sources.flatMap(({ file, below }) => rebaseRules(readRules(file), below)).join("\n");
  }
  async globalExcludes() {
    const { stdout } = await this.git.attempt(["config", "--type=path", "core.excludesFile"], this.options);
    if (stdout.trim() !== "") return resolve(this.place?.top ?? this.options.cwd, stdout.replace(/\n$/, ""));
    const { HOME, XDG_CONFIG_HOME } = this.options.env;
    const configHome = XDG_CONFIG_HOME || HOME && join2(HOME, ".config");
    return configHome && join2(configHome, "git", "ignore");
  }
};
function readRules(file) {
  return file && existsSync(file) && statSync2(file).isFile() ? fromBytes(readFileSync(file)) : "";
}

// src/adapters/workspace/folder.ts
async function openFolder(options) {
  const folder = new FolderWorkspace(options);
  await folder.open(options.env);
  return folder;
}
var FolderWorkspace = class extends BaseWorkspace {
  backups = new Backups(this.work);
  // Earlier releases left this file in people's folders, so its name stays.
  temporary = new TemporaryCheckout(join3(this.privateDir, "loan.json"));
  /** The process that last changed the folder. */
  owner = new JsonFile(join3(this.privateDir, "owner.json"));
  repository;
  isOwner = false;
  nested;
  get readOnly() {
    return this.repository.readOnly;
  }
  async open(env) {
    this.fixAttributes("-text -eol -crlf -filter -ident -working-tree-encoding");
    this.work.backups = this.backups;
    this.builds.onlyKnownOutput = true;
    this.repository = await UserRepository.find(this.trees.git, this.work.disk.root, env);
    if (!isAnotherLiveProcess(this.owner.read())) await this.recover();
  }
  /** The folder as it is, as an empty head. */
  async begin() {
    const { work } = this;
    this.takeOwnership();
    await this.recover();
    await this.copyOuterRules();
    work.spared.clear();
    work.setExcludedPaths(this.ownFolders());
    const [scan, tracked, before] = await Promise.all([work.scan(), this.repository.tracked(), work.index.tree()]);
    const indexed = new Set((await this.trees.list(before)).map(({ path }) => path));
    const added = [.../* @__PURE__ */ new Set([...scan.untracked, ...tracked])].filter((path) => !indexed.has(path));
    const touched = [...scan.modified, ...added].filter((path) => !work.index.isState(path));
    const unfit = new Set(touched.filter((path) => work.isOversize(path) || !work.canSave(path)));
    const unnamable = await work.index.stage(touched.filter((path) => !unfit.has(path)));
    await work.index.forget([...unfit, ...await work.index.trackedButIgnored(new Set(tracked))]);
    const ignored = await work.index.ignored();
    work.addExcludedPaths([...unfit, ...unnamable, ...scan.nested, ...ignored]);
    this.builds.accept(ignored);
    this.loose.accept(await this.loose.list([]));
    this.pinned.accept();
    this.omissions.watch(this.repositories());
    const commit = await this.trees.commit(await work.index.tree(), [], "The folder as Ralph found it");
    await this.backups.keepSnapshot(commit);
    return this.head(commit, commit);
  }
  async capture(from, message) {
    const result = await super.capture(from, message);
    const { commit, tree } = result.head;
    await this.backups.keepSnapshot(result.refusal ? await this.trees.commit(tree, [commit], message) : commit);
    this.temporary.clear();
    return result;
  }
  /** Ignored files may be a person's only copy. */
  async reset() {
  }
  /** A person's submodules are in no snapshot, so every tree is shown with them as they are. */
  updateSubmodules() {
    return Promise.resolve(true);
  }
  async requireSubmodules() {
  }
  /** All that Ralph has overwritten here and no snapshot holds, oldest first. */
  saved() {
    return this.backups.list();
  }
  async prepare(head) {
    this.takeOwnership();
    const { index } = this.work;
    if (!existsSync2(index.files.excludes)) await this.copyOuterRules();
    if (!existsSync2(index.files.index)) await index.set(await this.trees.list(await this.treeOf(head)));
  }
  async present(head, tree, how) {
    const earlier = this.temporary.read();
    if (earlier) this.backups.markDerived(earlier.tree);
    if (how.purpose !== "work") this.temporary.write({ head, tree });
    const why = earlier ? "Changed during gates or a review" : "Changed since the last snapshot";
    await this.work.restore(tree, why, how.untouched);
    if (earlier && how.purpose === "work") this.temporary.clear();
  }
  vet({ tree }) {
    return Promise.resolve({ tree });
  }
  repositories() {
    const { excludedPaths, disk } = this.work;
    if (this.nested?.among !== excludedPaths) {
      this.nested = { among: excludedPaths, paths: [...excludedPaths].filter((path) => disk.stat(`${path}/.git`)) };
    }
    return this.nested.paths;
  }
  /** Undoes what a crash left half done, but not what a person has written since. */
  async recover() {
    this.state.putBack();
    const temporary = this.temporary.read();
    this.builds.recover(temporary && this.temporary.lastAliveAt());
    if (!temporary) return void await this.pinned.undo();
    const { disk } = this.work;
    const lastAliveAt = this.temporary.lastAliveAt();
    const { modified, untracked } = await this.work.scan();
    const later = [...modified, ...untracked].filter((path) => (disk.stat(path)?.ctimeMs ?? 0) > lastAliveAt);
    const copies = later.map((path) => ({ path, copy: disk.copy(path, MAX_FILE_BYTES) }));
    await this.show(temporary.head);
    for (const { path, copy } of copies) if (copy) disk.put(path, copy);
  }
  takeOwnership() {
    if (!this.isOwner) this.owner.write(process.pid);
    this.isOwner = true;
  }
  /** They are copied once, so that nothing a worker writes outside the snapshot changes what goes in it. */
  async copyOuterRules() {
    const own = this.ownFolders().map((path) => `/${path}`);
    writeWhole(this.work.index.files.excludes, toBytes([await this.repository.outerRules(), ...own, ""].join("\n")));
  }
  /** Ralph's own folders are inside the work tree when that is a home folder. */
  ownFolders() {
    const paths = [this.privateDir, this.trees.git.dir].map((dir) => relative(this.work.disk.root, dir));
    return paths.filter((path) => path !== ".." && !path.startsWith("../"));
  }
};
function isAnotherLiveProcess(pid) {
  return pid !== void 0 && pid !== process.pid && succeeds(() => process.kill(pid, 0));
}
export {
  FolderWorkspace,
  openFolder
};
