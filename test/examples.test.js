import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { parse } from "yaml";
import { AGENT_FACTS } from "../src/adapters/agents/table.js";
import { layerOf } from "../src/config/layers.js";
import { resolveSettings } from "../src/config/settings.js";
import { readmeWorkflow } from "./support/readme-workflow.js";

const EXAMPLES = new URL("../examples/", import.meta.url);
const read = (name) => readFileSync(new URL(name, EXAMPLES), "utf8");

test("the README prints examples/ralph.yml exactly", () => {
  expect(readmeWorkflow()).toBe(read("ralph.yml"));
});

test.each(readdirSync(EXAMPLES).filter((name) => name.endsWith(".yml") && name !== "ralph-events.yml"))(
  "Ralph accepts the settings of %s",
  (name) => {
    const declared = Object.keys(parse(read("../action.yml")).inputs);
    const steps = Object.values(parse(read(name)).jobs).flatMap((job) => job.steps);
    const inputs = steps.filter(({ uses }) => uses === "your-org/ralph@v1").map((step) => step.with);

    expect(inputs.length).toBeGreaterThan(0);
    for (const given of inputs) {
      expect(declared).toEqual(expect.arrayContaining(Object.keys(given)));
      const valueOf = (input) => String(given[input] ?? "").replace("${{ matrix.issue }}", "1");
      expect(() => resolveSettings([layerOf(valueOf)], AGENT_FACTS)).not.toThrow();
    }
  },
);
