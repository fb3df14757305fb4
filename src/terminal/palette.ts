import { DEFAULT_COLOUR, REVERSE, foregroundOf, groundOf, type Style } from './cells.ts';

/** What stands for a terminal's own ink and ground where there is no terminal. */
const [PLAIN_INK, PLAIN_GROUND] = [253, 233];

/** The red, green and blue of one of xterm's colours from 16 to 255. */
export function rgbOf(colour: number): number[] {
  if (colour > 231) return Array<number>(3).fill(8 + 10 * (colour - 232));
  return [36, 6, 1].map((unit) => Math.floor((colour - 16) / unit) % 6).map((level) => level && 55 + 40 * level);
}

function hexOf(colour: number, plain: number): string {
  const levels = rgbOf(colour === DEFAULT_COLOUR ? plain : colour);
  return `#${levels.map((level) => level.toString(16).padStart(2, '0')).join('')}`;
}

/** A style's colours as a web page or a picture names them. */
export function webColoursOf(style: Style): [ink: string, ground: string] {
  const [ink, ground] = [hexOf(foregroundOf(style), PLAIN_INK), hexOf(groundOf(style), PLAIN_GROUND)];
  return style & REVERSE ? [ground, ink] : [ink, ground];
}
