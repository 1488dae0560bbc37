/** The workflow that hears reviews. Ralph's own is woken when it ends. */
export const EVENTS_WORKFLOW = "Ralph events";

/** On an issue for as long as its run cannot go on without a person. */
export const NEEDS_YOU_LABEL = "ralph-needs-you";
