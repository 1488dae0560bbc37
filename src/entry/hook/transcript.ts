import { closeSync, openSync, readSync, statSync } from "node:fs";
import { fields, list, parseFields } from "../../content/text/fields.js";

// Transcripts grow to hundreds of megabytes, and the last message is at the end.
const TAIL_BYTES = 8 * 1024 * 1024;

/** Claude's last words in this turn, for versions of Claude Code that do not hand them to the hook. */
export function lastMessageIn(transcriptPath: string | undefined): string {
  const texts: string[] = [];
  let messageId: unknown;
  for (const line of readTail(transcriptPath).split("\n").reverse()) {
    const entry = parseFields(line);
    if (!entry || entry.isSidechain) continue;
    const message = fields(entry.message);
    const role = message.role ?? entry.role ?? entry.type;
    const said = textsOf(message.content);
    if (said.length === 0) continue;
    // A promise from before the latest prompt has already been answered.
    if (role === "user") break;
    if (role !== "assistant") continue;
    // Each block of a message has a line of its own, and they share an id.
    if (texts.length > 0 && (messageId === undefined || message.id !== messageId)) break;
    messageId = message.id;
    texts.push(said.join("\n"));
  }
  return texts.reverse().join("\n");
}

function textsOf(content: unknown): string[] {
  if (typeof content === "string") return [content];
  return list(content).flatMap(({ type, text }) => (type === "text" && typeof text === "string" ? [text] : []));
}

// Under --no-session-persistence the hook is given a path, but there is no file.
function readTail(path: string | undefined): string {
  const stats = path ? statSync(path, { throwIfNoEntry: false }) : undefined;
  if (!path || !stats?.isFile()) return "";
  const tail = Buffer.alloc(Math.min(stats.size, TAIL_BYTES));
  const file = openSync(path, "r");
  try {
    return tail.toString("utf8", 0, readSync(file, tail, 0, tail.length, stats.size - tail.length));
  } finally {
    closeSync(file);
  }
}
