import type { Role } from '../../../../engine/scene.ts';

export interface Picture {
  role: Role;
  /** The three sizes side by side, with `¦` between. `╲` stands for a backslash, whose escape would skew the lines. */
  sheet: string;
}

/** The rows of one size, without the empty ones above it. */
export function rowsOf({ sheet }: Picture, size: number): string[] {
  // A sheet's first and last lines hold only its quotes, and each other line starts with its indent.
  const lines = sheet.replaceAll('╲', '\\').split('\n').slice(1, -1);
  const rows = lines.map((line) => {
    const [, ...sizes] = line.split('¦');
    return (sizes[size] ?? '').trimEnd();
  });
  const top = rows.findIndex((row) => row !== '');
  return rows.slice(Math.max(0, top));
}
