// src/content/tasks/command.ts
var NAMES = ["revise", "resume", "stop", "plan", "ask", "review", "help"];
function parseCommand(body) {
  const text = body.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const firstWord = text.search(/\S|$/);
  const indent = text.slice(0, firstWord).split("\n").at(-1) ?? "";
  const isCode = indent.length > 3 || indent.includes("	");
  const address = /^\/ralph(?=\s|$)[^\S\n]*/i.exec(text.slice(firstWord));
  if (isCode || !address || text.includes("<!-- ralph:")) return void 0;
  const rest = text.slice(firstWord + address[0].length);
  const written = /^\S*/.exec(rest)?.[0] ?? "";
  const bare = written.toLowerCase().replace(/[:,.!?]{1,3}$/, "");
  const name = written === "" ? "help" : NAMES.find((known) => known === bare);
  return name ? { name, words: rest.slice(written.length).trim() } : { name: "unknown", words: rest.trim() };
}

export {
  parseCommand
};
