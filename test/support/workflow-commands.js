const COMMANDS = new Set([
  ...["add-mask", "add-matcher", "remove-matcher", "add-path", "set-env", "set-output", "save-state"],
  ...["debug", "notice", "warning", "error", "group", "endgroup", "echo", "stop-commands"],
]);
const ESCAPES = { "%0D": "\r", "%0A": "\n", "%3A": ":", "%2C": ",", "%25": "%" };

/** The workflow commands in a log that the runner would obey, as `{name, properties, message}`. */
export function workflowCommands(log) {
  const obeyed = [];
  let resumeToken;
  for (const line of log.split(/\r\n|\r|\n/)) {
    const isKnown = (command) => COMMANDS.has(command?.name) || (command && command.name === resumeToken);
    const command = [modern(line), legacy(line)].find(isKnown);
    if (!command) continue;
    if (resumeToken !== undefined) {
      if (command.name === resumeToken) resumeToken = undefined;
      continue;
    }
    if (command.name === "stop-commands") resumeToken = command.message.toLowerCase();
    obeyed.push(command);
  }
  return obeyed;
}

// `::name key=value,key=value::message` must start the line, after any white space.
function modern(line) {
  const match = /^[\s\u0085]*::(.*?)::(.*)$/s.exec(line);
  return match ? parse(match[1], match[2], ",") : undefined;
}

// `##[name key=value;key=value]message` counts anywhere in a line.
function legacy(line) {
  const start = line.indexOf("##[");
  const end = start < 0 ? -1 : line.indexOf("]", start);
  return end < 0 ? undefined : parse(line.slice(start + 3, end), line.slice(end + 1), ";");
}

function parse(head, message, separator) {
  const [name, list = ""] = head.split(/ (.*)/s, 2);
  const pairs = list.split(separator).map((pair) => pair.trim().split(/=(.*)/s, 2));
  const unescape = (text, pattern) => text.replace(pattern, (escape) => ESCAPES[escape]);
  const entries = pairs
    .filter(([, value]) => value)
    .map(([key, value]) => [key, unescape(value, /%(0D|0A|3A|2C|25)/g)]);
  return {
    name: name.toLowerCase(),
    properties: Object.fromEntries(entries),
    message: unescape(message, /%(0D|0A|25)/g),
  };
}
