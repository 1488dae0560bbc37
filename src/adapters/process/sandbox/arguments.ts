import { entryAt, isWithin } from "../paths.js";
import type { Mount } from "./view.js";

/** Bubblewrap always forbids gaining privileges, so setuid programs have no effect. */
export const ISOLATION = [
  ...["--unshare-pid", "--unshare-ipc", "--new-session", "--die-with-parent"],
  ...["--cap-drop", "ALL"],
  ...["--ro-bind", "/", "/"],
  ...["--dev", "/dev"],
  ...["--proc", "/proc"],
];

/** A hidden folder shows as an empty one, and anything else that is hidden as `emptyFile`. */
export function mountArguments(mounts: Mount[], emptyFile: string, overlays?: Map<string, string[]>): string[] {
  const emptied = mounts.filter(
    (mount) => mount.access === "none" && entryAt(mount.source ?? mount.path)?.isDirectory(),
  );
  const isOverlaid = (file: string) => [...(overlays?.keys() ?? [])].some((folder) => isWithin(file, folder));
  return [
    ...mounts.flatMap((mount) => {
      if (mount.access === "copy") return overlays?.get(mount.path) ?? [];
      if (emptied.includes(mount)) return ["--tmpfs", mount.path];
      if (mount.access === "none") return ["--ro-bind", emptyFile, mount.path];
      return [mount.access === "write" ? "--bind" : "--ro-bind", mount.source ?? mount.path, mount.path];
    }),
    // Last, because the mount points inside them had to be made first.
    // In an overlay they stay writable, as the folders around them are, and what is written ends with the launch.
    ...emptied.filter((mount) => !isOverlaid(mount.path)).flatMap((mount) => ["--remount-ro", mount.path]),
  ];
}
