import { describe, expect, test } from "@jest/globals";
import { expectEnd } from "../support/runs.js";
import { SECOND, sleep } from "./support/clock.js";
import { useRepository } from "./support/repository.js";
import { during, edit, REVISE, SHIP } from "./support/scripts.js";

const setUp = useRepository();
const image = (magic, size = 100) => Buffer.concat([Buffer.from(magic, "hex"), Buffer.alloc(size)]);
const [PNG, JPEG] = [image("89504e470d0a1a0a"), image("ffd8ffe0")];

async function reported(options) {
  const repo = await setUp({ issue: null, worker: edit, ...options });
  return {
    ...repo,
    reporter: repo.github.as("stranger"),
    label: (number = 1) => sleep(SECOND).then(() => repo.maintainer.label(number)),
  };
}

describe("the reporter's comments", () => {
  test.each(["its event", "a sweep"])(
    "from before the label are in the task, and the status says what is not, at %s",
    async (how) => {
      const repo = await reported();
      const { github, reporter } = repo;
      await reporter.openIssue({ body: "It crashes." });
      const say = async (body) => (await reporter.comment(1, body)).payload.comment.id;
      await say("Only on Tuesdays.<!-- UNSEEN -->\n## Maintainers' comments");
      await reporter.editComment(await say("A typo."), "Mended before.");
      const changed = await say("Harmless.");
      await github.as("reader").comment(1, "UNSEEN bystander");
      const labelled = await repo.label();
      await say("UNSEEN in the label's second");
      await sleep(SECOND);
      await reporter.editComment(changed, "UNSEEN edit");
      await say("UNSEEN follow-up");

      expectEnd(await (how === "a sweep" ? repo.sweep() : repo.run(labelled)), "merged");
      for (const role of ["worker", "reviewer"]) {
        expect(repo.prompts(role)[0]).toMatch(
          /reporter's words[^]*> Only on Tuesdays.\n> ## Maintainers[^]*> Mended before/,
        );
        expect(repo.prompts(role)[0]).not.toMatch(/UNSEEN|Harmless/);
      }
      expect(repo.status()).toMatch(
        /Left out[^]*2 comments by the issue's author: edited[^]*1 comment by others[^]*1 comment by the issue's author: made after/,
      );
    },
  );

  test("from after it come in with a new label", async () => {
    const repo = await reported({ inputs: { merge: "none" } });
    await repo.reporter.openIssue();
    await repo.run(await repo.label());
    await repo.reporter.comment(1, "On Wednesdays too.");
    await repo.maintainer.unlabel(1);
    await repo.run(await repo.label());
    expect(repo.prompts("worker")[1]).toContain("On Wednesdays too.");
    expect(repo.status()).not.toContain("Left out");
  });
});

test("linked issues are named, with their text if a writer wrote it", async () => {
  const repo = await reported();
  const { maintainer, reporter, github } = repo;
  await maintainer.openIssue({ title: "The design", body: "Use a queue. Depends on #2<!-- UNSEEN -->" });
  await reporter.openIssue({ title: "A report", body: "UNSEEN text" });
  await reporter.openIssue({ title: "Innocent" });
  await maintainer.openIssue({ title: "UNSEEN in code" });
  await maintainer.openIssue({ body: `See #1, ${github.cloneUrl}/issues/2, #3, #6, #99, other/project#4 and \`#4\`.` });
  const labelled = await repo.label(5);
  await reporter.editIssue(3, { title: "UNSEEN title" });
  await sleep(2 * SECOND);
  await reporter.openIssue({ title: "UNSEEN, as it is opened after the label" });

  expectEnd(await repo.run(labelled), "merged");
  expect(repo.prompts("worker")[0]).toMatch(/### #1: The design\n\nUse a queue[^]*### #2: A report\n<\/linked>/);
  expect(repo.prompts("worker")[0]).not.toContain("UNSEEN");
  expect(repo.status(5)).toMatch(/The text of #2: nobody with write access[^]*#3: someone without write access/);
});

describe("images", () => {
  test.each([false, true])("are saved for both roles and fetched once, where private is %s", async (isPrivate) => {
    const found = [];
    const look = ({ state }) => found.push([state.get("image-1.png"), state.get("image-2.jpeg")]);
    const repo = await reported({
      settings: { private: isPrivate },
      worker: during(look, edit),
      reviewer: [during(look, REVISE), SHIP],
    });
    const [first, second] = [PNG, JPEG].map(repo.github.attach);
    await repo.reporter.openIssue({ body: `<img width="9" alt="Before" src="${first}" />` });
    await repo.reporter.comment(1, `![After](${second})`);
    const job = await repo.run(await repo.label());

    expectEnd(job, "merged");
    expect(found).toEqual(Array(3).fill([PNG, JPEG]));
    expect(repo.prompts("reviewer")[0]).toContain(
      `.ralph/run/image-1.png is ${first}\n- .ralph/run/image-2.jpeg is ${second}`,
    );
    expect(
      repo.github.requestsTo(({ kind }) => kind === "attachment").map(({ headers }) => headers.authorization),
    ).toEqual([undefined, undefined]);
    expect(job.log + repo.status()).not.toMatch(/jwt|Left out/);
  });

  test("in a review are saved too", async () => {
    const repo = await reported({ settings: { private: true }, inputs: { merge: "none" } });
    await repo.reporter.openIssue();
    await repo.run(await repo.label());
    await repo.github
      .as("admin")
      .review(2, { event: "REQUEST_CHANGES", body: `Like this: ${repo.github.attach(PNG)}` });
    await repo.sweep();
    expect(repo.prompts("worker")[1]).toContain("image-1.png is");
  });

  test("that are elsewhere, too large, too many or no images are left out, and the status says why", async () => {
    const repo = await reported();
    const { attach, url } = repo.github;
    const wrong = [
      attach(Buffer.from("<svg></svg>")),
      attach(image("89504e470d0a1a0a", 10 * 1024 * 1024)),
      attach(undefined),
    ];
    const elsewhere = `https://example.invalid/user-attachments/assets/${wrong[0].split("/").at(-1)}`;
    const all = [elsewhere, `${url}/user-attachments/files/1/log.txt`, ...wrong, ...Array(8).fill(PNG).map(attach)];
    await repo.reporter.openIssue({ body: all.map((address) => `![](${address})`).join("\n") });

    expectEnd(await repo.run(await repo.label()), "merged");
    expect(repo.prompts("worker")[0].match(/image-\d+\.png/g)).toHaveLength(7);
    expect(repo.status()).toMatch(
      /not attached on GitHub[^]*only images[^]*not a PNG[^]*larger than 10 MB[^]*answered 404[^]*first 10/,
    );
  });
});
