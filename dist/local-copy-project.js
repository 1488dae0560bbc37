import {
  execa
} from "./package-execa.js";

// src/local/copy-project.ts
import { existsSync } from "node:fs";
import { cp } from "node:fs/promises";
import { basename, join } from "node:path";
async function copyProject(top, dir) {
  const options = { recursive: true, verbatimSymlinks: true };
  if (!existsSync(join(top, ".git"))) return cp(top, dir, options);
  const git = execa({ cwd: top, stdin: "ignore" });
  await git("git", ["clone", "--quiet", "--no-hardlinks", "--no-checkout", ".", dir]);
  await git("git", ["-C", dir, "reset", "--quiet"]);
  const { stdout } = await git("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  const filter = (path) => basename(path) !== ".git";
  for (const path of stdout.split("\0").filter((path2) => path2 !== "" && existsSync(join(top, path2)))) {
    await cp(join(top, path), join(dir, path), { ...options, filter });
  }
}

export {
  copyProject
};
