import { parseFields } from "../../content/text/fields.js";

/** What Claude Code tells a hook, on standard input and in the environment. */
export interface HookCall {
  /** False when standard input was not a JSON object. */
  readable: boolean;
  sessionId: string | undefined;
  /** Follows Claude's `cd`. */
  cwd: string;
  /** Where Claude Code was started. */
  projectDir: string | undefined;
  lastMessage: string | undefined;
  transcriptPath: string | undefined;
  /** This turn has already had a stop blocked. */
  afterBlock: boolean;
  /** What the user typed after a slash command, untouched by any shell. */
  commandArguments: string;
  env: NodeJS.ProcessEnv;
}

/** The JSON that Claude Code reads from a hook. `systemMessage` and `stopReason` are for the user, not the model. */
export interface HookReply {
  decision?: "block";
  reason?: string;
  systemMessage?: string;
  continue?: false;
  stopReason?: string;
  hookSpecificOutput?: { hookEventName: "UserPromptExpansion"; additionalContext: string };
}

export function readCall(input: string, env: NodeJS.ProcessEnv): HookCall {
  const fields = parseFields(input);
  const text = (name: string) => (typeof fields?.[name] === "string" ? fields[name] : undefined);
  return {
    readable: fields !== undefined,
    sessionId: text("session_id") || env.CLAUDE_CODE_SESSION_ID || undefined,
    cwd: text("cwd") || process.cwd(),
    projectDir: env.CLAUDE_PROJECT_DIR || undefined,
    lastMessage: text("last_assistant_message"),
    transcriptPath: text("transcript_path"),
    afterBlock: fields?.stop_hook_active === true,
    commandArguments: text("command_args") ?? "",
    env,
  };
}
