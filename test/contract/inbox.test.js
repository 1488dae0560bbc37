import { describe, expect, test } from "@jest/globals";
import { fold } from "../../src/core/fold.js";
import { SIDES, propose, started } from "./sides.js";

describe.each(SIDES)("an inbox, $side", ({ open }) => {
  test("gives a writer's label and commands in order until they are heard, and nobody else's", async () => {
    const { repository, job, start } = await open();
    const run = fold([started(start)]);
    await repository.comment("maintainer", 1, "/ralph revise Use tabs");
    await repository.comment("stranger", 1, "/ralph resume");
    await repository.comment("maintainer", 1, "/ralph stop");

    const { commands, ...rest } = await job.inbox.listen(run);
    expect(rest).toEqual({
      issue: { open: true, labelled: true, hasComments: true },
      labels: ["ralph"],
      unread: { bots: [], followUps: 0 },
    });
    expect(commands).toMatchObject([
      { name: "label", by: "maintainer", task: { title: "Renew a.txt" } },
      { name: "revise", by: "maintainer", words: "Use tabs", on: 1 },
      { name: "stop" },
    ]);
    for (const { id } of commands) run.heard.add(id);
    expect((await job.inbox.listen(run)).commands).toEqual([]);
  });

  test("tells of the label, the issue, the pull request and the branch as they are now", async () => {
    const scene = await open();
    const { repository, job } = scene;
    const run = await propose(scene);
    await repository.unlabel();
    await repository.comment("maintainer", 2, "/ralph help");
    expect(await job.inbox.listen(run)).toEqual({
      commands: [expect.objectContaining({ name: "help", on: 2 })],
      issue: { open: true, labelled: false, hasComments: false },
      labels: [],
      pullLabels: [],
      unread: { bots: [], followUps: 0 },
      pull: "open",
      tip: run.head.commit,
    });

    await repository.close(1);
    await repository.close(2);
    expect(await job.inbox.listen(run)).toMatchObject({ issue: { open: false }, pull: "closed" });
  });
});
