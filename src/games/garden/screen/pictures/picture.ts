import type { Role } from '../../../../engine/scene.ts';

export interface Picture {
  role: Role;
  /** The three sizes side by side, with `¦` between. `╲` stands for a backslash, whose escape would skew the lines. */
  sheet: string;
  /** Its last line is green, whatever its own colour. */
  hasStalk?: true;
}

/** The rows of one of a sheet's columns, without the empty ones above it. */
export function columnOf(sheet: string, column: number): string[] {
  const lines = sheet.replaceAll('╲', '\\').split('\n');
  // Each line starts with its indent, and some hold only the sheet's quotes.
  const rows = lines.filter((line) => line.includes('¦')).map((line) => line.split('¦')[column + 1]!.trimEnd());
  const top = rows.findIndex((row) => row !== '');
  return rows.slice(Math.max(0, top));
}
