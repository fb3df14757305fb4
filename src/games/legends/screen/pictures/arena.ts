import { filledOf } from '../../../../engine/numbers.ts';
import type { Frame, Role, Sprite, Tileset } from '../../../../engine/scene.ts';
import { FIGURES } from './figures.ts';

/** A fighter's card at one tile size: a line on top, its figure, and three lines under it. */
interface Card {
  width: number;
  height: number;
  /** Its size picks the small or the large picture. */
  figure: { size: 0 | 1; width: number; y: number };
  /** The first of the lines under the figure. */
  under: number;
  barWidth: number;
}

const CARDS: readonly Card[] = [
  { width: 18, height: 8, figure: { size: 0, width: 10, y: 1 }, under: 5, barWidth: 8 },
  { width: 28, height: 12, figure: { size: 1, width: 20, y: 1 }, under: 8, barWidth: 14 },
  { width: 38, height: 15, figure: { size: 1, width: 20, y: 3 }, under: 11, barWidth: 20 },
];
/** A bar is a sprite for each of this many steps, so that one look serves every size of card. */
export const BAR_STEPS = 20;
/** Short notes to the right of a figure, one under another. */
const MARKS = 4;
/** The banner reaches over the neighbouring cards, so that a spell's whole name fits. */
const BANNER_WIDTH = 54;

/** Room for the text of a look. */
const slot = (length: number): string => '§'.repeat(length);
/** The columns on each side of the figure. */
const margin = ({ width, figure }: Card): number => (width - figure.width) / 2;
const drawn = (role: Role, frame: (card: Card) => Frame, bold?: boolean): Sprite => ({
  role,
  frames: CARDS.map(frame),
  ...(bold && { bold }),
});
const line = (y: (card: Card) => number, bold?: boolean): Sprite =>
  drawn('text', (card) => ({ rows: [slot(card.width - 1)], y: y(card) }), bold);

function bar(name: string, under: number, steps: number): Sprite {
  return drawn('good', (card) => {
    const filled = filledOf(steps, BAR_STEPS, card.barWidth);
    const row = `${name} ${'█'.repeat(filled).padEnd(card.barWidth, '░')} ${slot(4)}`;
    return { rows: [row], x: Math.floor((card.width - row.length) / 2), y: card.under + under };
  });
}

export function arena(): Tileset {
  const sprites: Record<string, Sprite> = {
    top: line(() => 0, true),
    name: line(({ under }) => under, true),
    intent: line(({ under }) => under + 1),
    forecast: line(({ under }) => under + 2, true),
    struck: drawn('danger', (card) => ({ rows: [slot(5)], x: Math.max(0, margin(card) - 5), y: card.figure.y }), true),
    crown: drawn(
      'treasure',
      (card) => ({ rows: ['vVv'], x: Math.max(0, margin(card) - 4), y: card.figure.y + 1 }),
      true,
    ),
    glow: {
      ground: 'dim',
      frames: CARDS.map(({ width, under }) => ({ rows: Array<string>(under + 3).fill(' '.repeat(width - 1)) })),
    },
    banner: drawn('accent', ({ width }) => ({ rows: [slot(BANNER_WIDTH)], x: (width - BANNER_WIDTH) / 2 }), true),
  };
  for (let at = 0; at < MARKS; at++) {
    sprites[`mark-${at}`] = drawn('text', (card) => ({
      rows: [slot(4)],
      x: card.width - margin(card),
      y: card.figure.y + at,
    }));
  }
  for (const [name, pictures] of Object.entries(FIGURES)) {
    sprites[name] = drawn('dim', (card) => ({
      rows: pictures[card.figure.size].split('\n').slice(1, -1),
      x: margin(card),
      y: card.figure.y,
    }));
  }
  for (let steps = 0; steps <= BAR_STEPS; steps++) {
    sprites[`life-${steps}`] = bar('HP', 0, steps);
    sprites[`health-${steps}`] = bar('HP', 1, steps);
    sprites[`mana-${steps}`] = bar('MP', 2, steps);
  }
  return { sizes: CARDS.map(({ width, height }) => [width, height]), sprites };
}
