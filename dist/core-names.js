// src/core/names.ts
var EVENTS_WORKFLOW = "Ralph events";
var NEEDS_YOU_LABEL = "ralph-needs-you";
function quotedName(name) {
  return `\`${name.replaceAll("`", "'")}\``;
}

export {
  EVENTS_WORKFLOW,
  NEEDS_YOU_LABEL,
  quotedName
};
