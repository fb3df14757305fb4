import type { Role } from '../../../../engine/scene.ts';

export interface Picture {
  role: Role;
  /** The three sizes side by side, with `¦` between. `╲` stands for a backslash, whose escape would skew the lines. */
  sheet: string;
  /** Its last line is green, whatever its own colour. */
  hasStalk?: true;
}

/** The rows of each of a sheet's columns, without the empty ones above it. */
export function columnsOf(sheet: string): string[][] {
  const columns: string[][] = [];
  for (const line of sheet.replaceAll('╲', '\\').split('\n')) {
    // Before the first bar and after the last there is only indent.
    const parts = line.split('¦');
    for (let at = 1; at < parts.length - 1; at++) {
      const rows = (columns[at - 1] ??= []);
      const row = parts[at]!.trimEnd();
      if (row !== '' || rows.length > 0) rows.push(row);
    }
  }
  return columns;
}
