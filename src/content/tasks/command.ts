export interface Command {
  name: (typeof NAMES)[number] | "unknown";
  /** What follows the name, to the end of the comment. For an unknown command it starts with that name. */
  words: string;
}

const NAMES = ["revise", "resume", "stop", "plan", "ask", "review", "help"] as const;

/** Reads a comment whose first line is `/ralph …`. This file is loaded for every event, so it imports nothing. */
export function parseCommand(body: string): Command | undefined {
  const text = body.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const firstWord = text.search(/\S|$/);
  const indent = text.slice(0, firstWord).split("\n").at(-1) ?? "";
  const isCode = indent.length > 3 || indent.includes("\t");
  const address = /^\/ralph(?=\s|$)[^\S\n]*/i.exec(text.slice(firstWord));
  // With a personal token, only the marker tells Ralph's own posts from a writer's.
  if (isCode || !address || text.includes("<!-- ralph:")) return undefined;

  const rest = text.slice(firstWord + address[0].length);
  const written = /^\S*/.exec(rest)?.[0] ?? "";
  const bare = written.toLowerCase().replace(/[:,.!?]{1,3}$/, "");
  const name = written === "" ? "help" : NAMES.find((known) => known === bare);
  return name ? { name, words: rest.slice(written.length).trim() } : { name: "unknown", words: rest.trim() };
}
