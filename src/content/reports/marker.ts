export const MARKER_START = "<!-- ralph:";

/** Markers let Ralph find what it has posted. Anyone can type one, so a marker counts only on Ralph's own account. */
export function marker(key: string): string {
  return `${MARKER_START}${key} -->`;
}

/** At the start of a line: one that a person has quoted is not Ralph's, though a personal token makes it the same account's. */
export function hasMarker(body: string | null | undefined, key?: string): boolean {
  return `\n${body}`.includes(`\n${key === undefined ? MARKER_START : marker(key)}`);
}

/** GitHub refuses a body of more than 65,536 characters. */
export const MAX_BODY = 65_000;

/** As many whole parts as fit. Cutting inside one could open a code fence and let its text out. */
export function fitBody(parts: (string | false | undefined)[], max = MAX_BODY): string {
  const notice = "_Some of this did not fit and was left out._";
  const present = parts.filter((part): part is string => Boolean(part));
  let room = max - notice.length - 2;
  const kept = present.filter((part) => {
    const fits = part.length + 2 <= room;
    if (fits) room -= part.length + 2;
    return fits;
  });
  return [...kept, ...(kept.length < present.length ? [notice] : [])].join("\n\n");
}
