import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parse } from "jsonc-parser";
import type { AgentSpec } from "../../../core/agent.js";
import { APIS } from "../../gateway/apis.js";
import type { Env } from "../../process/options.js";
import { flag, type Adapter, type Invocation, type KeyAccess, type Reader, type Request } from "../adapter.js";
import { inHome, readConfigFile, valueIn } from "../home.js";
import { GEMINI_KEYS, GOOGLE_CLOUD_KEYS, isOn } from "../providers.js";
import { classify } from "../stream/failure.js";
import { amount, fields, text, type Fields } from "../../../content/text/fields.js";
import type { Transcript } from "../stream/transcript.js";

export const gemini: Adapter = {
  programs: ["gemini"],
  release: { package: "@google/gemini-cli", version: "0.72.0", bin: "bundle/gemini.js" },
  installHint: "with `npm install -g @google/gemini-cli`",
  reports: "tokens",
  homePaths: {
    login: [".gemini/oauth_creds.json", ".gemini/google_accounts.json"],
    settings: [".gemini/settings.json", ".gemini/.env", ".gemini/GEMINI.md"],
  },
  credentials: () => ({
    usual: "GEMINI_API_KEY",
    others: ["GOOGLE_API_KEY", "GOOGLE_GENAI_USE_*", "GOOGLE_GEMINI_BASE_URL", "GEMINI_CLI_HOME"],
  }),
  access,
  hosts: ["cloudcode-pa.googleapis.com", "oauth2.googleapis.com", "www.googleapis.com"],
  optionalHosts: ["play.googleapis.com"],
  projectFolders: [".gemini"],
  invoke,
  createReader,
};

function setupOf(env: Env): { own: string; settings: Fields; chosen: unknown; usesKey: boolean } {
  const own = env.GEMINI_CLI_HOME ? join(env.GEMINI_CLI_HOME, ".gemini") : inHome(env, ".gemini");
  const settings = fields(parse(readConfigFile(join(own, "settings.json"))));
  const chosen = fields(fields(settings.security).auth).selectedType;
  const switched = isOn(env.GOOGLE_GENAI_USE_VERTEXAI) || isOn(env.GOOGLE_GENAI_USE_GCA);
  const usesKey = chosen ? chosen === "gemini-api-key" : Boolean(env.GEMINI_API_KEY) && !switched;
  return { own, settings, chosen, usesKey };
}

function access(_spec: AgentSpec, env: Env): KeyAccess | { direct: string } {
  const { own, usesKey } = setupOf(env);
  if (!usesKey) return { direct: "it uses a login" };
  const url = env.GOOGLE_GEMINI_BASE_URL || valueIn(readConfigFile(join(own, ".env")), "GOOGLE_GEMINI_BASE_URL");
  const spare = ["GOOGLE_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY"];
  return { api: "gemini", upstream: url || APIS.gemini.address, keys: ["GEMINI_API_KEY"], spare };
}

async function invoke({ spec, env, gateway, scratch }: Request): Promise<Invocation> {
  const { own, settings, chosen, usesKey } = setupOf(env);
  const needsSelecting = usesKey && !chosen && (gateway || env.GOOGLE_GEMINI_BASE_URL);
  return {
    args: ["-o", "stream-json", "--skip-trust", "--approval-mode", "yolo", ...flag("-m", spec.model)],
    env: {
      ...(gateway && { GOOGLE_GEMINI_BASE_URL: gateway }),
      ...(needsSelecting && (await selectKey(settings, own, scratch))),
      ...(await keepVariables(env, scratch)),
    },
    keys: [...GEMINI_KEYS, ...(usesKey ? ["GOOGLE_GEMINI_*"] : GOOGLE_CLOUD_KEYS)],
  };
}

/** With a base URL it refuses a key that no setting selects, so it gets a copy of the user's settings that does. */
async function selectKey(settings: Fields, own: string, home: string): Promise<Record<string, string>> {
  const security = fields(settings.security);
  const auth = { ...fields(security.auth), selectedType: "gemini-api-key" };
  const copy = join(home, ".gemini");
  await mkdir(copy);
  await writeFile(join(copy, "settings.json"), JSON.stringify({ ...settings, security: { ...security, auth } }));
  await writeFile(join(copy, "GEMINI.md"), readConfigFile(join(own, "GEMINI.md")));
  return { GEMINI_CLI_HOME: home };
}

const RESTORE_SHA = `export GITHUB_SHA="$RALPH_GITHUB_SHA" BASH_ENV="$RALPH_BASH_ENV"
if [ -f "$BASH_ENV" ]; then . "$BASH_ENV"; fi
`;

/**
 * When it sees GITHUB_SHA, it runs commands with next to no variables: no JAVA_HOME, and no RALPH_STATE_DIR.
 * Ralph has already withheld the secrets, so the CLI does not see that one, and bash gives it back to each command.
 */
async function keepVariables(env: Env, scratch: string): Promise<Record<string, string>> {
  if (!env.GITHUB_SHA) return {};
  const script = join(scratch, "restore.sh");
  await writeFile(script, RESTORE_SHA);
  return { GITHUB_SHA: "", RALPH_GITHUB_SHA: env.GITHUB_SHA, BASH_ENV: script, RALPH_BASH_ENV: env.BASH_ENV ?? "" };
}

/** It exits with the HTTP status modulo 256, or with 41 when it has no way to sign in. */
const STATUS_BY_EXIT_CODE = new Map([
  [41, 401],
  [401 % 256, 401],
  [403 % 256, 403],
  [429 % 256, 429],
]);

function createReader(transcript: Transcript): Reader {
  let report = "";
  return {
    event(event) {
      if (transcript.finished) return;
      if (event.type === "message" && event.role === "assistant") {
        transcript.sayMore("", text(event.content));
      } else if (event.type === "tool_use") {
        transcript.useTool(event.tool_name, event.parameters);
      } else if (event.type === "result") {
        const stats = fields(event.stats);
        const [input, output] = [amount(stats.input_tokens), amount(stats.output_tokens)];
        transcript.setUsage({
          input,
          cached: stats.cached,
          // Thinking is billed as output, and is only in the total.
          output: output === undefined ? undefined : Math.max(output, (amount(stats.total_tokens) ?? 0) - (input ?? 0)),
        });
        report = text(fields(event.error).message);
        if (event.status === "success") transcript.finish();
        else transcript.fail(report);
      }
    },
    stderr(line) {
      if (/^Attempt \d+ failed/.test(line)) transcript.retry(classify(line));
    },
    exited({ code = 0 }) {
      const status = STATUS_BY_EXIT_CODE.get(code);
      if (status) transcript.fail(classify(report || (code === 41 ? "it has no key or login" : ""), status));
    },
  };
}
