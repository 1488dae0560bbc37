import type { Capture } from "../driver/ports.js";
import type { Trees } from "../git/trees.js";
import type { Head, Refusal } from "../loop/head.js";
import type { History } from "./history.js";
import { type Omissions, notice } from "./notices.js";
import { pathsWithMarkers } from "./refusals.js";
import type { WorkTree } from "./work-tree.js";

/** What of a snapshot may be committed. */
export type Vetted = { tree: string; withheld?: string } | { refusal: Refusal; notices?: string[] };

export interface Camera {
  work: WorkTree;
  history: History;
  omissions: Omissions;
  vet(reference: string, tree: string): Promise<Vetted>;
}

/** Snapshots the work tree. `whole` says that the disk now holds just what the snapshot does. */
export async function capture(camera: Camera, from: Head, message: string): Promise<Capture & { whole: boolean }> {
  const { work, history, omissions } = camera;
  const { trees } = work;

  // Ignore files are always listed, because one that ignores itself would otherwise hide a folder unseen.
  const scan = await work.scan(["!.gitignore"]);
  const hidden = await omissions.hiddenRuleFiles(scan.untracked);
  const touched = [...scan.modified, ...scan.untracked.filter((path) => !hidden.includes(path))];
  const oversize = new Set(touched.filter((path) => work.isOversize(path)));
  const unreadable = new Set(touched.filter((path) => !work.canSave(path)));
  const unnamable = await work.index.stage(touched.filter((path) => !oversize.has(path) && !unreadable.has(path)));
  const tree = await work.index.tree();
  for (const path of scan.nested) work.spared.add(path);

  const leftOut = [...unreadable, ...unnamable];
  const whole = oversize.size + leftOut.length === 0;
  const notices = [
    ...omissions.inRepositories(scan.nested),
    ...(await omissions.byNewRules(from.merging?.base ?? from.base, tree, hidden)),
    ...notice(leftOut, "Files that cannot be read, or whose names git does not allow, are left out of the change"),
  ];

  const reference = await history.reference(from);
  const vetted = (await obstacle(trees, from, tree, [...oversize])) ?? (await camera.vet(reference, tree));
  if ("refusal" in vetted) {
    return {
      head: { ...from, tree },
      refusal: vetted.refusal,
      notices: [...notices, ...(vetted.notices ?? [])],
      whole,
    };
  }

  const parents = from.merging ? [from.commit, from.merging.commit] : [from.commit];
  const isNew = from.merging !== undefined || vetted.tree !== reference;
  const commit = isNew ? await trees.commit(vetted.tree, parents, message) : from.commit;
  const head = await history.head(commit, from.merging?.base ?? from.base);
  return { head: { ...head, tree, ...(vetted.withheld && { withheld: vetted.withheld }) }, notices, whole };
}

async function obstacle(trees: Trees, from: Head, tree: string, oversize: string[]): Promise<Vetted | undefined> {
  if (oversize.length > 0) return { refusal: { why: "too-large", paths: oversize } };
  const unresolved = await pathsWithMarkers(trees, from, tree);
  return unresolved.length > 0 ? { refusal: { why: "conflict-markers", paths: unresolved } } : undefined;
}
