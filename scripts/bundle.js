// Builds dist/ from src/. With --check, it only says whether dist/ is what a build would give.
import ncc from "@vercel/ncc";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const dist = join(root, "dist");
const PROGRAMS = { "action.js": "action", "ralph.js": "ralph", "ralph-loop.js": "ralphLoop" };

process.chdir(root);
const { code, assets } = await ncc(join(root, "src/index.ts"), {
  transpileOnly: true,
  cache: false,
  quiet: true,
  license: "licenses.txt",
});
const files = new Map([["index.js", code], ...Object.entries(assets).map(([name, { source }]) => [name, source])]);
for (const [name, start] of Object.entries(PROGRAMS)) {
  const call = `${start}(${start === "action" ? "" : "process.argv.slice(2)"})`;
  files.set(name, `#!/usr/bin/env node\nimport { ${start} } from "./index.js";\n\nprocess.exitCode = await ${call};\n`);
}

if (process.argv.includes("--check")) {
  const present = existsSync(dist) ? readdirSync(dist) : [];
  const same = (name) =>
    present.includes(name) && files.has(name) && readFileSync(join(dist, name)).equals(Buffer.from(files.get(name)));
  const stale = [...new Set([...present, ...files.keys()])].filter((name) => !same(name));
  if (stale.length > 0) {
    console.error(`dist/ is out of date (${stale.join(", ")}). Run "npm run bundle" and commit it.`);
    process.exitCode = 1;
  }
} else {
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(dist);
  for (const [name, content] of files)
    writeFileSync(join(dist, name), content, { mode: name in PROGRAMS ? 0o755 : 0o644 });
}
