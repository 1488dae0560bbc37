import { expect, test } from "@jest/globals";
import { execFileSync } from "node:child_process";
import { configText, eventsWorkflowText, ISSUE_TEMPLATE, workflowText } from "../../../src/local/init/templates.js";

const holdLabels = ["do-not-merge", "wip"];
const workflow = workflowText({
  ...{ holdLabels, bases: ["develop"] },
  ...{ action: "your-org/ralph@v1", label: "ralph", keys: ["ANTHROPIC_API_KEY"] },
  ci: ["CI", "Conventional commit messages", "Build the container", "Test every supported version"],
  definition: { services: [], checkout: [{ value: ["submodules", "recursive"] }], steps: [] },
  inputs: { setup: ["npm ci"], gates: ["npm run format", "npm test"] },
});

test.each([[[]], [["--single-quote", "--no-bracket-spacing", "--print-width=100"]]])(
  "prettier %j leaves the files that init writes as they are",
  (flags) => {
    const config = configText("your-org/ralph@v1", {
      setup: ["npm ci\nmake"],
      gates: ["npm test"],
      "max-cost": ["2.5"],
    });
    for (const [name, input] of Object.entries({
      "ralph.yml": workflow,
      "events.yml": eventsWorkflowText({ holdLabels }),
      "config.yml": config,
      "ralph.md": ISSUE_TEMPLATE,
    })) {
      const args = ["node_modules/prettier/bin/prettier.cjs", "--no-config", ...flags, "--stdin-filepath", name];
      expect(execFileSync(process.execPath, args, { input, encoding: "utf8" })).toBe(input);
    }
  },
);
