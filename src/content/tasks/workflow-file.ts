/** What a workflow's text says about drafts. Its expressions are not evaluated: to mention the draft is to test it. */

const DRAFT = /(?<!release)\.draft\b|\[\s*["']+draft["']+\s*\]|\bisDraft\b/i;
const COMMENT = /(^|\s)#.*/gm;

export function testsDraft(text: string): boolean {
  return DRAFT.test(text.replace(COMMENT, ""));
}

/** It lists the events of a pull request that start it, and a push is not among them. */
export function ignoresPushes(text: string): boolean {
  const code = text.replace(COMMENT, "");
  return /\bready_for_review\b/.test(code) && !/\bsynchronize\b/.test(code);
}

/** The reusable workflows of the same repository that it calls. */
export function calledWorkflows(text: string): string[] {
  return text.match(/(?<=uses:\s{0,9}["']?\.\/)\.github\/workflows\/[^\s"']+/g) ?? [];
}

export function workflowName(text: string): string | undefined {
  return /^name:[ \t]*["']?([^"'#\r\n]*)/m.exec(text)?.[1]?.trim();
}
