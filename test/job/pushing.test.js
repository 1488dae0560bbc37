import { expect, test } from "@jest/globals";
import { OutageError } from "../../src/core/errors.js";
import { useRepository } from "./support/repository.js";

const setUp = useRepository();

test("work is kept, and not paid for again, when pushes to the branch keep failing", async () => {
  const repo = await setUp();
  const outage = repo.github.before(
    ({ refs }) => refs?.length > 1,
    () => Promise.reject(new OutageError("fatal error in commit_refs")),
  );
  expect((await repo.run()).outputs.outcome).toBe("waiting");
  expect(outage.hits).toBe(1);
  expect((await repo.sweep()).outputs.outcome).toBe("merged");
  expect(repo.prompts("worker")).toHaveLength(1);
});
