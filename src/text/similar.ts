/** Scripts written without spaces, in which each character stands for a word. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/gu;

/** Words alone: lower case, without punctuation or Markdown, one space apart. */
export function normalise(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
    .trim();
}

/** The words that two texts share, as a part of all their words (Jaccard): 1 for the same words, 0 for none in common. */
export function similarity(a: string, b: string): number {
  const [first, second] = [wordsOf(a), wordsOf(b)];
  const all = new Set([...first, ...second]).size;
  if (all === 0) return a.trim() === b.trim() ? 1 : 0;
  return (first.size + second.size - all) / all;
}

function wordsOf(text: string): Set<string> {
  return new Set(normalise(text).replace(UNSPACED, " $& ").split(" ").filter(Boolean));
}
