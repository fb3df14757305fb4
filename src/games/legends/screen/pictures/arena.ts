import { filledOf } from '../../../../engine/numbers.ts';
import type { Frame, Role, Sprite, Tileset } from '../../../../engine/scene.ts';
import { FIGURES } from './figures.ts';

/** A fighter's card at one tile size: a line on top, its figure, and three lines under it. */
interface Card {
  width: number;
  height: number;
  figure: { size: 0 | 1; width: number; y: number };
  under: number;
  bar: number;
}

const CARDS: readonly Card[] = [
  { width: 18, height: 8, figure: { size: 0, width: 10, y: 1 }, under: 5, bar: 8 },
  { width: 28, height: 12, figure: { size: 1, width: 20, y: 1 }, under: 8, bar: 14 },
  { width: 38, height: 15, figure: { size: 1, width: 20, y: 3 }, under: 11, bar: 20 },
];
export const BAR_STEPS = 20;

const slot = (length: number): string => '§'.repeat(length);
const left = ({ width, figure }: Card): number => (width - figure.width) / 2;
const drawn = (role: Role, frame: (card: Card) => Frame, bold?: boolean): Sprite => ({
  role,
  frames: CARDS.map(frame),
  ...(bold && { bold }),
});
const line = (y: (card: Card) => number, bold?: boolean): Sprite =>
  drawn('text', (card) => ({ rows: [slot(card.width - 1)], y: y(card) }), bold);

function bar(name: string, under: number, steps: number): Sprite {
  return drawn('good', (card) => {
    const filled = filledOf(steps, BAR_STEPS, card.bar);
    const row = `${name} ${'█'.repeat(filled).padEnd(card.bar, '░')} ${slot(4)}`;
    return { rows: [row], x: (card.width - row.length) >> 1, y: card.under + under };
  });
}

export function arena(): Tileset {
  const sprites: Record<string, Sprite> = {
    top: line(() => 0, true),
    name: line(({ under }) => under, true),
    intent: line(({ under }) => under + 1),
    forecast: line(({ under }) => under + 2, true),
    struck: drawn('danger', (card) => ({ rows: [slot(5)], x: Math.max(0, left(card) - 5), y: card.figure.y }), true),
    crown: drawn('treasure', (card) => ({ rows: ['vVv'], x: Math.max(0, left(card) - 4), y: card.figure.y + 1 }), true),
    glow: {
      ground: 'dim',
      frames: CARDS.map(({ width, under }) => ({ rows: Array<string>(under + 3).fill(' '.repeat(width - 1)) })),
    },
    // It reaches over the neighbouring cards, so that a spell's whole name fits.
    banner: drawn('accent', ({ width }) => ({ rows: [slot(54)], x: (width - 54) / 2 }), true),
  };
  for (let at = 0; at < 4; at++) {
    sprites[`mark-${at}`] = drawn('text', (card) => ({
      rows: [slot(4)],
      x: card.width - left(card),
      y: card.figure.y + at,
    }));
  }
  for (const [name, pictures] of Object.entries(FIGURES)) {
    sprites[name] = drawn('dim', (card) => ({
      rows: pictures[card.figure.size].split('\n').slice(1, -1),
      x: left(card),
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
