// src/core/names.ts
var EVENTS_WORKFLOW = "Ralph events";
var NEEDS_YOU_LABEL = "ralph-needs-you";

export {
  EVENTS_WORKFLOW,
  NEEDS_YOU_LABEL
};
