/** The terminal's own foreground or background. */
export const DEFAULT_COLOUR = 0x1ff;
export const BOLD = 1 << 18;
export const REVERSE = 8 << 18;

/** Flags, foreground and background, packed as blessed packs them. */
export type Style = number;

export function styleOf(foreground: number, background: number, flags = 0): Style {
  return flags | (foreground << 9) | background;
}

export const foregroundOf = (style: Style): number => (style >> 9) & 0x1ff;

/** A screenful, row by row. The cell after a wide character holds the empty string. */
export interface Cells {
  readonly width: number;
  readonly height: number;
  readonly characters: string[];
  readonly styles: Int32Array;
  /** 1 for each row that has been drawn on since the cells were last shown. */
  readonly changedRows: Uint8Array;
  /** Where the terminal's cursor rests, for screen readers and magnifiers to follow. */
  readonly cursor?: { x: number; y: number };
  readonly showsCursor?: boolean;
}

function sgr(style: Style): string {
  const colour = (value: number, base: number): string =>
    value === DEFAULT_COLOUR ? '' : value < 8 ? `;${base + value}` : `;${base + 8};5;${value}`;
  const flags = `${style & BOLD ? ';1' : ''}${style & REVERSE ? ';7' : ''}`;
  return `\x1b[0${flags}${colour(foregroundOf(style), 30)}${colour(style & 0x1ff, 40)}m`;
}

/** Each row as text with its colours, for a recording of the screen. */
export function ansiRows({ width, height, characters, styles }: Cells): string[] {
  return Array.from({ length: height }, (_, y) => {
    let row = '';
    for (let at = y * width; at < (y + 1) * width; at++) {
      if (at === y * width || styles[at] !== styles[at - 1]) row += sgr(styles[at]!);
      row += characters[at];
    }
    return `${row}\x1b[0m`;
  });
}
