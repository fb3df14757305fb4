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
export const groundOf = (style: Style): number => style & 0x1ff;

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
