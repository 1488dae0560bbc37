import { once } from "node:events";
import { createServer, request } from "node:http";
import { LLMock } from "@copilotkit/aimock";
import { roleOf } from "./clis.js";

/** Each CLI's shell tool, and how it takes a command. */
const SHELL_TOOLS = {
  Bash: (command) => ({ command }),
  bash: (command) => ({ command, description: "Run a command" }),
  shell: (command) => ({ command }),
  exec_command: (cmd) => ({ cmd }),
  run_shell_command: (command) => ({ command }),
  Execute: (command) => ({ command, summary: "Run a command" }),
};

const ERRORS = {
  401: { type: "authentication_error", message: "invalid api key" },
  429: { type: "rate_limit_error", message: "rate limited" },
};

const USAGE = {
  ...{ input_tokens: 1000, prompt_tokens: 1000, promptTokenCount: 1000 },
  ...{ output_tokens: 50, completion_tokens: 50, candidatesTokenCount: 50 },
  ...{ total_tokens: 1050, totalTokenCount: 1050 },
};

/**
 * A scripted model on loopback, for any of the real CLIs.
 *
 * `script` is `{ worker: Turn[], reviewer: Turn[] }`, with one turn for each call of that role; the last repeats.
 * A turn is `{ commands?: string[], text: string }` or `{ status: 401 | 429 }`, which fails one request.
 * A command may be an object, which is then the shell tool's whole input. `later` is the reply after one more message.
 * `calls` gets `{ role, prompt, outputs }` for each turn begun; `outputs` is what its commands printed.
 * `keys` gets the key of each request.
 */
export async function startModel(script) {
  const calls = [];

  function respond(request) {
    const shell = request.tools?.map((tool) => tool.function?.name).find((name) => Object.hasOwn(SHELL_TOOLS, name));
    // Side requests, such as for a title, are not part of the script.
    if (!shell) return { content: "ok", usage: USAGE };

    const role = roleOf(request.model);
    const outputs = contents(request, "tool");
    if (outputs.length === 0) calls.push({ role, prompt: contents(request, "user").join("\n") });
    const begun = calls.filter((call) => call.role === role);
    begun.at(-1).outputs = outputs;

    const turn = script[role][begun.length - 1] ?? script[role].at(-1);
    if (turn.status) return { status: turn.status, error: ERRORS[turn.status] };
    const command = turn.commands?.[outputs.length];
    if (command === undefined) {
      const replied = contents(request, "assistant").includes(turn.text);
      return { content: (replied && turn.later) || turn.text, usage: USAGE };
    }
    const input = typeof command === "string" ? SHELL_TOOLS[shell](command) : command;
    return { toolCalls: [{ name: shell, arguments: JSON.stringify(input) }], usage: USAGE };
  }

  const server = new LLMock({ port: 0, host: "127.0.0.1" });
  server.addFixture({ match: { predicate: () => true }, response: respond });
  await server.start();
  // The mock's own record leaves keys out, so a server in front of it notes them.
  const keys = [];
  const front = createServer((incoming, reply) => {
    const { method, url, headers } = incoming;
    const key = headers["x-api-key"] ?? headers["x-goog-api-key"] ?? headers.authorization?.replace("Bearer ", "");
    if (method === "POST") keys.push(key);
    const onward = request(server.url + url, { method, headers }, (answer) =>
      answer.pipe(reply.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(onward.on("error", () => reply.destroy()));
  });
  await once(front.listen(0, "127.0.0.1"), "listening");
  const stop = () => (front.close().closeAllConnections(), server.stop());
  return { url: `http://127.0.0.1:${front.address().port}`, calls, keys, stop };
}

function contents(request, role) {
  return request.messages
    .filter((message) => message.role === role)
    .map(({ content }) => (typeof content === "string" ? content : JSON.stringify(content)));
}
