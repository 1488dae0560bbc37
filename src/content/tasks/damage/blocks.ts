/** Statements and blocks, read from indentation, which needs no parser for each language. */

const CLOSER = /^(?:[)\]}]|(?:end|fi|done|esac|else|elif|elsif)\b)/;

/** The statement that begins at `start`: its first line, those that are indented under it, and what closes it. */
export function blockAt<T extends { text: string }>(lines: T[], start: number): T[] {
  const indent = lines[start]?.text.search(/\S/) ?? 0;
  // A brace on a line of its own opens the body of a signature, but after a comma it begins the next row.
  const isRow = lines[start]?.text.trimEnd().endsWith(",");
  let end = start + 1;
  for (let index = end; index < lines.length; index++) {
    const { text } = lines[index]!;
    const own = text.search(/\S/);
    if (own < 0) continue;
    const goesOn = CLOSER.test(text.trim()) || (text.trim() === "{" && index === start + 1 && !isRow);
    if (own < indent || (own === indent && !goesOn)) break;
    end = index + 1;
  }
  return lines.slice(start, end);
}

/** The outermost blocks whose first line fits. */
export function blocksWhere<T extends { text: string }>(lines: T[], fits: (line: T) => boolean): T[][] {
  const blocks: T[][] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]!;
    if (!fits(line) || CLOSER.test(line.text.trim())) continue;
    const block = blockAt(lines, index);
    blocks.push(block);
    index += block.length - 1;
  }
  return blocks;
}
