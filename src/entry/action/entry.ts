import { appendFileSync, readFileSync } from "node:fs";
import { triggerOf, type WorkflowEvent } from "./trigger.js";

/** The action's first steps. The rest of Ralph, the Actions toolkit included, is loaded only for an event that needs it. */
export async function actionMain(): Promise<number> {
  const { env } = process;
  const { GITHUB_EVENT_NAME: name = "", GITHUB_RUN_ID: runId = "", GITHUB_ACTOR: actor = "" } = env;
  const event = { name, runId, actor, payload: readPayload(env.GITHUB_EVENT_PATH) };
  const trigger = triggerOf(event, env.INPUT_LABEL?.trim() || "ralph");
  if (trigger.kind !== "none") {
    (await import("../heap.js")).keepHeapSmall();
    await (await import("../../adapters/network/proxy.js")).useProxies(env);
    return (await import("./run.js")).runJob(trigger);
  }

  console.log(`skipped: There is nothing here for Ralph. ${trigger.why}`);
  const outputs = {
    outcome: "skipped",
    "pull-request": "",
    iterations: "0",
    "cost-usd": "0",
    runs: "[]",
    issues: "[]",
  };
  const lines = Object.entries(outputs).map(([name, value]) => `${name}<<END\n${value}\nEND\n`);
  if (env.GITHUB_OUTPUT) appendFileSync(env.GITHUB_OUTPUT, lines.join(""));
  return 0;
}

function readPayload(path: string | undefined): WorkflowEvent["payload"] {
  try {
    return (JSON.parse(readFileSync(path ?? "", "utf8")) as object | null) ?? {};
  } catch {
    // A schedule needs none, and without one no other event says what to work on.
    return {};
  }
}
