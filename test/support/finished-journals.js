import { createHash } from "node:crypto";
import { join } from "node:path";
import { git } from "./git.js";

/**
 * Gives the stand-in the journals of many runs that have ended, as copies of issue 1's with other numbers and ids.
 * Each has a commit for every event, and keeps the default branch's history as a journal with kept work does.
 */
export async function copyJournal(github, count) {
  const lines = (await github.file("refs/ralph/issue-1", "journal.jsonl")).match(/.*\n/g);
  const stream = Array.from({ length: count }, (_, index) => {
    const number = 10_000 + 2 * index;
    const own = lines.map((line) => renumber(line, number));
    return own.map((_, last) => commit(number, own.slice(0, last + 1).join(""), last === 0 && github.tip("main")));
  });
  await git(join(github.folder, "repository.git"), ["fast-import", "--quiet"], { input: stream.flat().join("") });
}

function renumber(line, number) {
  return line
    .replaceAll(/\b[0-9a-f]{40}\b/g, (id) => createHash("sha1").update(`${id} ${number}`).digest("hex"))
    .replaceAll(/("number":|issue-|issues\/|pull\/)([12])\b/g, (_, before, old) => `${before}${number + (old - 1)}`);
}

function commit(number, journal, parent) {
  const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const start = `commit refs/ralph/issue-${number}\ncommitter Ralph <ralph@example.com> 0 +0000\n${data("Journal")}`;
  return `${start}${parent ? `from ${parent}\n` : ""}deleteall\nM 100644 inline journal.jsonl\n${data(journal)}`;
}
