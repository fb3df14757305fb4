// Paintings are frames of pixels. Those made here count in quarters of a cell, which are twice as tall as they are wide.
import type { Frame } from '../../engine/scene.ts';
import type { Span } from './tiles.ts';

export function slab([left, right]: Span, [top, bottom]: Span): Frame {
  return { rows: ['#'], x: left, y: top, pixel: [right - left, bottom - top] };
}

/**
 * A rounded shape. A `squareness` of 2 is an ellipse, and more fills the corners out. `dents` roughen the two sides, row by
 * row, and `hasRim` lines the shape with pixels of `r`.
 */
export function blob([left, right]: Span, [top, bottom]: Span, squareness = 2, dents = '0', hasRim = false): Frame {
  const width = right - left;
  const height = bottom - top;
  const spans = Array.from({ length: height }, (_, row): Span => {
    const fromMiddle = Math.abs((2 * row + 1) / height - 1);
    const inset = Math.round((width / 2) * (1 - (1 - fromMiddle ** squareness) ** (1 / squareness)));
    const dent = (at: number): number => Number(dents[at % dents.length]);
    return [inset + dent(row), width - inset - dent(row + 3)];
  });
  if (!hasRim)
    return {
      rows: spans.map(([from, to]) => ' '.repeat(from) + '#'.repeat(to - from)),
      x: left,
      y: top,
      pixel: [1, 1],
    };

  const rows = Array.from({ length: height + 2 }, (_, line) => {
    const touching = spans.slice(Math.max(0, line - 2), line + 1);
    const start = Math.min(...touching.map(([from]) => from));
    const end = Math.max(...touching.map(([, to]) => to)) + 2;
    const [from, to] = spans[line - 1] ?? [end - 1, end - 1];
    return (' '.repeat(start).padEnd(from + 1, 'r') + '#'.repeat(to - from)).padEnd(end, 'r');
  });
  return { rows, x: left - 1, y: top - 1, pixel: [1, 1] };
}

/** Square pixels, `scale` cells wide, with the corner at a column and row of those pixels. */
export function pixelArt(rows: readonly string[], x = 0, y = 0, scale = 1): Frame {
  return { rows: rows.map((row) => row.trimEnd()), x: 2 * x * scale, y: y * scale, pixel: [2 * scale, scale] };
}

/** A whole picture from its left half. */
export function mirrored(half: readonly string[]): string[] {
  return half.map((row) => row + [...row].reverse().join(''));
}
