import { SECOND, sleep } from "./clock.js";
import { exitOf } from "./scripts.js";

/** The Agents and Shell ports, played by a test's functions. */
export function scriptedTools({ turns, prompts, commands, costs }, { workspace, reach }) {
  const onDisk = () => ({ files: workspace.disk, state: workspace.state });

  async function call({ role, prompt, iteration, timeoutMs, signal }) {
    await reach();
    const call = prompts[role].push(prompt);
    const turn = turns[role][call - 1] ?? turns[role].at(-1);
    const play = async () => {
      await sleep(SECOND);
      const reply = typeof turn === "function" ? await turn({ ...onDisk(), call, iteration }) : turn;
      if (reply instanceof Error) return { status: "error", message: reply.message, reply: "" };
      return { status: "answered", reply: typeof reply === "object" ? JSON.stringify(reply) : (reply ?? "") };
    };
    const over = new AbortController();
    const cutShort = sleep(timeoutMs, AbortSignal.any([signal, over.signal])).then(() => ({
      status: signal.aborted ? "aborted" : "timed-out",
      reply: "",
    }));
    const result = await Promise.race([play(), cutShort]).finally(() => over.abort());
    return { ...result, usage: role in costs ? { costUsd: costs[role] } : {} };
  }

  async function run({ command }) {
    await reach();
    if (!commands[command]) throw new Error(`The test gives no function for the command \`${command}\`.`);
    await sleep(SECOND);
    const result = exitOf(await commands[command](onDisk()));
    return { status: result.exitCode === 0 ? "passed" : "failed", ...result };
  }

  const nothing = async () => undefined;
  return { agents: { prepare: nothing, call }, shell: { run, useHomeOf: nothing, reset: nothing }, close: nothing };
}
