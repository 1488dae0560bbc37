/** The workflow that hears what happens to pull requests. Ralph's own is woken when it ends. */
export const EVENTS_WORKFLOW = "Ralph events";

/** On an issue for as long as its run cannot go on without a person. */
export const NEEDS_YOU_LABEL = "ralph-needs-you";

/** A name that someone typed, such as a label's, as code in a reason. A backtick in it would end the code early. */
export function quotedName(name: string): string {
  return `\`${name.replaceAll("`", "'")}\``;
}
