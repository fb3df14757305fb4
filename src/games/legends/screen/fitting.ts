// Fitting words into the columns that 80x24 gives them.
import { widthOf } from '../../../strings/width.ts';

/** Breaks a text into rows. It is cut only where `between` stands, and that loses its space. */
export function brokenUp(text: string, columns: number, between = ' '): string[] {
  const [first, ...parts] = text.split(between);
  const rows = [first!];
  for (const part of parts) {
    const last = rows.pop()!;
    const joined = last + between + part;
    // A row that is followed by another ends with what parts them.
    if (widthOf(joined + between.trimEnd()) <= columns) rows.push(joined);
    else rows.push(last + between.trimEnd(), part);
  }
  return rows;
}

function lastWordsOf(name: string, columns: number): string {
  const words = name.split(' ');
  return words.map((_, at) => words.slice(at).join(' ')).find((words) => widthOf(words) <= columns) ?? name;
}

/** A long name without its first words, as Shade for Scarecrow Shade, unless one of the others would read the same. */
export function shortName({ name }: { name: string }, others: readonly { name: string }[], columns: number): string {
  const short = lastWordsOf(name, columns);
  return others.some((other) => other.name !== name && lastWordsOf(other.name, columns) === short) ? name : short;
}
