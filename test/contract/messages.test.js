import { describe, expect, test } from "@jest/globals";
import { SIDES } from "./sides.js";

describe.each(SIDES)("a workspace, $side", ({ open }) => {
  test("reads a branch's messages, and makes one commit of it with the same files", async () => {
    const { job, start, base } = await open();
    const { workspace } = job;
    let head = start;
    for (const message of ["First", "Second\n\nIts body."]) {
      await workspace.show(head);
      job.write("a.txt", message);
      ({ head } = await workspace.capture(head, message));
    }
    expect(await workspace.messages(head.commit, { since: base })).toEqual(["Second\n\nIts body.", "First"]);
    expect(await workspace.messages(head.commit, { count: 1 })).toEqual(["Second\n\nIts body."]);
    const [second, first] = await workspace.firstParents(head.commit, { since: base });
    expect([second, first.message]).toEqual([{ commit: head.commit, message: "Second\n\nIts body." }, "First"]);

    const squashed = await workspace.squash(head, "Both");
    expect(await workspace.messages(squashed.commit, { since: base })).toEqual(["Both"]);
    expect([await workspace.changes(head.commit, squashed.commit), squashed.base]).toEqual([[], base]);
  });

  test("lists the files directly in some folders", async () => {
    const { job, start } = await open();
    await job.workspace.show(start);
    for (const path of ["docs/a.md", "docs/deep/b.md", "src/c.js"]) job.write(path, "text\n");
    const { head } = await job.workspace.capture(start, "Add files");
    const paths = await job.workspace.list(head.commit, ["", "docs/", "absent/"]);
    expect([paths.includes("a.txt"), paths.filter((path) => /^(docs|src)/.test(path))]).toEqual([true, ["docs/a.md"]]);
  });
});
