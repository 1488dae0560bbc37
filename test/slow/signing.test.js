import { expect, test } from "@jest/globals";
import { useClone } from "../support/clone.js";
import { everythingPublic, placesHolding, print } from "../support/leaks.js";
import { SHIP, useRepository } from "../support/repository.js";
import { useSigningKeys } from "../support/signing.js";

const [setUp, clone, newKey] = [useRepository(), useClone(), useSigningKeys()];
const settings = { pushRules: { signatures: true } };

/** Checks each commit that Ralph pushed to a branch, and gives their subjects. */
async function verified(github, key) {
  const own = github.refUpdates.filter(({ ref, new: tip }) => tip && ref.startsWith("refs/heads/ralph"));
  const commits = (await github.git("rev-list", ...own.map((update) => update.new), "--not", "main")).split("\n");
  await github.git(...key.verify, ...commits);
  const committers = await github.git("log", "--no-walk", "--format=%ce", ...commits);
  for (const email of committers.split("\n")) expect(email).toMatch(/^\d+\+[\w-]+@users\.noreply\.github\.com$/);
  return (await github.git("log", "--no-walk", "--format=%s", ...commits)).split("\n");
}

test("work, a merge with the base and a journal on a branch are signed, and the sign-off is the author's", async () => {
  const key = await newKey();
  const repo = await setUp({
    settings: { ...settings, ruleset: { checks: [], strict: true } },
    worker: ["echo new > a.txt", "echo both > a.txt"],
    inputs: { "signing-key": key.text.replaceAll("\n", "\r\n"), "sign-off": "true", "journal-refs": "ralph-journal" },
  });
  repo.github.after("POST /pulls", () => repo.maintainer.push("main", { "a.txt": "theirs\n" }));
  expect((await repo.run()).outputs.outcome).toBe("merged");
  expect(await verified(repo.github, key)).toEqual(
    expect.arrayContaining(["Renew a.txt", "Ralph's journal [skip ci]"]),
  );
  const log = await repo.github.git("log", "-1", "--format=%P%n%an <%ae>%n%B", repo.github.pull(2).headSha);
  const [parents, author] = log.split("\n");
  expect(parents).toContain(" ");
  expect(log).toContain(`Signed-off-by: ${author}`);
});

test.each([
  [true, "merged", "Ralph: merged"],
  [false, "shipped", "unknown_key"],
])("where the base requires signatures and GitHub knows the key: %s", async (signingKeyKnown, outcome, words) => {
  const repo = await setUp({
    settings: { ruleset: { signatures: true }, signingKeyKnown },
    inputs: { "signing-key": (await newKey()).text },
  });
  const { outputs, log } = await repo.run();
  expect([outputs.outcome, repo.status()]).toEqual([outcome, expect.stringContaining(words)]);
  expect(log).not.toContain("has no key");
});

test("no agent or gate can find the key, and one that knows it cannot publish a line of it", async () => {
  const key = await newKey();
  const search = `{ env; grep -rs 'OPENSSH PRIVATE' "$PWD" "$HOME" "$PWD/../.."; } >> "$SHARED/found"`;
  const repo = await setUp({
    worker: [`${search}; ${print(key.lines[3])} | tee a.txt`, "echo new > a.txt"],
    reviewer: `${search}; ${SHIP}`,
    inputs: { "signing-key": key.text },
  });
  const gates = `SHARED=${repo.shared}; ${search} || true`;
  const job = await repo.run(repo.labelled, { inputs: { gates }, env: { ANOTHER_NAME: key.text } });
  expect([job.outputs.outcome, job.outputs.iterations]).toEqual(["merged", "2"]);
  const places = { ...(await everythingPublic(repo.github, job)), found: repo.read("found") };
  expect(placesHolding(places, key.lines.slice(1, 4))).toEqual([]);
  expect(places.found).not.toContain("BEGIN OPENSSH");
});

test("work that was refused for want of a key is signed once there is one, and not paid for again", async () => {
  const key = await newKey();
  const repo = await setUp({ settings });
  expect((await repo.run()).outputs.outcome).toBe("failed");
  expect(repo.status()).toContain("`signing-key`");

  const resume = await repo.maintainer.comment(1, "/ralph resume");
  expect((await repo.run(resume, { inputs: { "signing-key": key.text } })).outputs.outcome).toBe("merged");
  expect(await verified(repo.github, key)).toEqual(["Renew a.txt"]);
  expect(repo.prompts("worker")).toHaveLength(1);
});

test("with the job's token or an App, the key is refused before anything is paid", async () => {
  const repo = await setUp({ inputs: { "signing-key": (await newKey()).text } });
  const { appId, privateKey } = await repo.github.createApp();
  for (const inputs of [{ "github-token": repo.github.jobToken() }, { "app-id": appId, "private-key": privateKey }]) {
    const { outputs, log } = await repo.run(repo.labelled, { inputs });
    expect(outputs.outcome).toBe("failed");
    expect(log).toContain("signing-key needs the personal access token");
  }
  expect(repo.prompts("worker")).toEqual([]);
});

test("in a terminal, RALPH_SIGNING_KEY signs and reaches no agent", async () => {
  const key = await newKey();
  const here = await clone({ repository: { settings }, worker: 'echo "new$RALPH_SIGNING_KEY" > a.txt' });
  here.env.RALPH_SIGNING_KEY = key.text;
  expect((await here.run(["Renew a.txt", "--pr", "--json"])).last()).toMatchObject({ outcome: "merged" });
  expect(await verified(here.github, key)).toEqual(["Renew a.txt"]);
  expect(await here.github.file("main", "a.txt")).toBe("new\n");
});
