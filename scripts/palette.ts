/** The red, green and blue of one of xterm's colours from 16 to 255. */
export function rgbOf(colour: number): number[] {
  if (colour > 231) return Array<number>(3).fill(8 + 10 * (colour - 232));
  return [36, 6, 1].map((unit) => Math.floor((colour - 16) / unit) % 6).map((level) => level && 55 + 40 * level);
}
