import { existsSync } from "node:fs";
import { cp } from "node:fs/promises";
import { basename, join } from "node:path";
import { execa } from "execa";

/** As a checkout would be once the work here is committed: with its history and submodules, and nothing ignored. */
export async function copyProject(top: string, dir: string): Promise<void> {
  const options = { recursive: true, verbatimSymlinks: true };
  if (!existsSync(join(top, ".git"))) return cp(top, dir, options);
  const git = execa({ cwd: top, stdin: "ignore" });
  await git("git", ["clone", "--quiet", "--no-hardlinks", "--no-checkout", ".", dir]);
  await git("git", ["-C", dir, "reset", "--quiet"]);
  const { stdout } = await git("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  const filter = (path: string): boolean => basename(path) !== ".git";
  for (const path of stdout.split("\0").filter((path) => path !== "" && existsSync(join(top, path)))) {
    await cp(join(top, path), join(dir, path), { ...options, filter });
  }
}
