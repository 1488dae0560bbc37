// What the measures share: scratch folders, a clean environment, and a little arithmetic.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createSafePath } from "../../test/support/safe-path.js";

export const dist = (name) => fileURLToPath(new URL(`../../dist/${name}`, import.meta.url));

const folders = [];
process.once("exit", () => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A folder with an empty home, and an environment in which no agent CLI can be found. */
export async function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "ralph-bench-"));
  folders.push(folder);
  mkdirSync(join(folder, "home"));
  const identity = { NAME: "maintainer", EMAIL: "maintainer@example.com" };
  const git = ["AUTHOR", "COMMITTER"].flatMap((who) =>
    Object.entries(identity).map(([key, value]) => [`GIT_${who}_${key}`, value]),
  );
  const env = {
    PATH: await createSafePath(join(folder, "bin")),
    HOME: join(folder, "home"),
    ...Object.fromEntries(git),
  };
  return { folder, env };
}

/** A committed project of so many small files, a hundred to a folder. */
export function project({ folder, env }, files) {
  const cwd = join(folder, "project");
  for (let index = 0; index < files; index++) {
    const parent = join(cwd, `part-${Math.floor(index / 100)}`);
    if (index % 100 === 0) mkdirSync(parent, { recursive: true });
    writeFileSync(join(parent, `${index}.txt`), `file ${index}\n`);
  }
  execFileSync("sh", ["-c", "git init -q && git add -A && git -c gc.auto=0 commit -qm Start"], { cwd, env });
  return cwd;
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

export function gaps(times) {
  return times.slice(1).map((time, index) => time - times[index]);
}

/** A row for a time that may be at most `most` times its baseline. */
export function ratioRow(measure, { ms, baseline, most, beside = "" }) {
  const ratio = ms / baseline;
  return {
    measure,
    figure: `${Math.round(ms)} ms (${ratio.toFixed(2)}×)`,
    baseline: `${Math.round(baseline)} ms${beside}`,
    target: most && `${most}×`,
    met: most && ratio <= most,
  };
}

export function countRow(measure, count, most, unit = "") {
  return { measure, figure: `${count}${unit}`, target: `${most}${unit}`, met: count <= most };
}
