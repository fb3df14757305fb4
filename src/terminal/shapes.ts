// Fonts leave gaps between blocks and between lines, so a page or a picture draws them as rectangles, as terminals do.

/** Left, top, right and bottom, as parts of a cell that is twice as high as it is wide. */
export type Rectangle = [number, number, number, number];

export interface Shape {
  rectangles: Rectangle[];
  /** How much of the ground it hides, from 0 to 1. */
  cover: number;
}

/** Each has a bit for each quarter that it fills, in reading order. */
const QUARTERS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';
/** Each fills so many eighths from the foot. */
const EIGHTHS = ' ▁▂▃▄▅▆▇';
/** Each covers so many quarters of the ground. */
const SHADES = ' ░▒▓';
/** Each has a bit for each arm: up, right, down and left. Round corners are drawn square. */
const LINES = [
  { characters: ' ╵╶└╷│┌├╴┘─┴┐┤┬┼', width: 0.12 },
  { characters: '   ╰  ╭  ╯  ╮', width: 0.12 },
  { characters: ' ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋', width: 0.26 },
];

function chosen(bits: number, rectangles: Rectangle[]): Shape {
  return { rectangles: rectangles.filter((_, at) => bits & (1 << at)), cover: 1 };
}

function armsOf(width: number): Rectangle[] {
  const [left, right, top, bottom] = [0.5 - width / 2, 0.5 + width / 2, 0.5 - width / 4, 0.5 + width / 4];
  return [
    [left, 0, right, bottom],
    [left, top, 1, bottom],
    [left, top, right, 1],
    [0, top, right, bottom],
  ];
}

/** Undefined for a character that is left to the font. */
export function shapeOf(character: string): Shape | undefined {
  if (character < '─' || character.length > 1) return undefined;
  const whole: Rectangle = [0, 0, 1, 1];
  if (character === '█') return { rectangles: [whole], cover: 1 };
  if (SHADES.includes(character)) return { rectangles: [whole], cover: SHADES.indexOf(character) / 4 };
  if (EIGHTHS.includes(character)) return { rectangles: [[0, 1 - EIGHTHS.indexOf(character) / 8, 1, 1]], cover: 1 };
  if (QUARTERS.includes(character))
    return chosen(QUARTERS.indexOf(character), [
      [0, 0, 0.5, 0.5],
      [0.5, 0, 1, 0.5],
      [0, 0.5, 0.5, 1],
      [0.5, 0.5, 1, 1],
    ]);
  const line = LINES.find(({ characters }) => characters.includes(character));
  return line && chosen(line.characters.indexOf(character), armsOf(line.width));
}
