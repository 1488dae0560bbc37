const WORD = /[\w+-]{12,}/g;
const LONG_WORD_CHARS = 24;

/** The words that a diff adds and that could be a credential. GitHub says that it found one, but not what it is. */
export function keyLikeWords(diff: string): string[] {
  const lines = diff.split("\n");
  const wordsIn = (wanted: (line: string) => boolean): Set<string> =>
    new Set(lines.filter(wanted).flatMap((line) => line.slice(1).match(WORD) ?? []));
  const isName = (line: string): boolean => line.startsWith("diff --git ");
  const names = wordsIn(isName);
  const added = [...wordsIn((line) => line.startsWith("+"))].filter((word) => !names.has(word));
  return added.filter(isKeyLike);
}

/** The same of a worker's own words. */
export function keyLikeIn(text: string): string[] {
  return (text.match(WORD) ?? []).filter(isKeyLike);
}

export function maskWords(text: string, words: string[]): string {
  const present = words.filter((word) => text.includes(word)).sort((a, b) => b.length - a.length);
  return present.reduce((masked, word) => masked.replaceAll(word, "***"), text);
}

function isKeyLike(word: string): boolean {
  return /\d/.test(word) || word.length >= LONG_WORD_CHARS;
}
