import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { setImmediate } from "node:timers/promises";
import { Cap } from "../../../src/adapters/gateway/cap.js";

test("however requests overlap, at most one ends past the budget, and none is refused before it is spent", async () => {
  const request = fc.record({ cents: fc.nat(300), slack: fc.nat(200), startsAfter: fc.nat(5), takes: fc.nat(5) });
  const pause = async (turns) => turns > 0 && (await setImmediate(), pause(turns - 1));
  const property = fc.asyncProperty(
    fc.integer({ min: 1, max: 1000 }),
    fc.array(request, { maxLength: 20 }),
    async (budget, requests) => {
      const cap = new Cap(budget / 100);
      const paid = [];
      const total = () => paid.reduce((sum, cents) => sum + cents, 0);
      const send = async ({ cents, slack, startsAfter, takes }) => {
        await pause(startsAfter);
        const settle = await cap.admit((cents + slack) / 100);
        if (!settle) return expect(total()).toBeGreaterThanOrEqual(budget);
        await pause(takes);
        paid.push(cents);
        settle(cents / 100);
      };
      await Promise.all(requests.map(send));
      expect(total() - Math.max(0, ...paid)).toBeLessThan(budget);
    },
  );
  await fc.assert(property, { seed: 15, numRuns: 200 });
});

test("far from the budget requests run side by side, once one has shown what the provider charges", async () => {
  const cap = new Cap(100);
  const first = await cap.admit(1);
  let started = 0;
  const others = Promise.all([1, 2, 3].map(async () => (await cap.admit(1)) && started++));
  await setImmediate();
  expect(started).toBe(0);
  first(0.5);
  await others;
  expect(started).toBe(3);
});

test("with no budget nothing waits", async () => {
  const cap = new Cap();
  expect(await Promise.all([cap.admit(5), cap.admit(5)])).toEqual([expect.any(Function), expect.any(Function)]);
});
