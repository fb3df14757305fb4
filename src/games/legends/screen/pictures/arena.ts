// A battle: the monsters stand in a row on their ground, over a strip of the heroes. A fighter's sprites hang from the
// top of the arena at the fighter's own middle, so that any number of them can share the width.
import { filledOf } from '../../../../engine/numbers.ts';
import type { Frame, Role, Sprite, Tileset } from '../../../../engine/scene.ts';
import { MOST_FOES } from '../../content/ambushes.ts';
import { CLASS_IDS } from '../../content/heroes.ts';
import { KIND_IDS } from '../../content/monsters.ts';
import { skylines, wash, type Stage } from './backdrop.ts';
import { CHAMPION_LIKENESSES } from './champions.ts';
import { DRAWINGS } from './drawings.ts';
import { FAINTED, HEROES } from './heroes.ts';
import { figure, type Footing } from './likeness.ts';
import { MONSTERS, REMAINS } from './monsters.ts';
import { ARENA, BAR_STEPS } from './shared.ts';

const WIDEST_LINE = 25;

interface Layout extends Stage {
  height: number;
  /** The row of the monsters' names, and the first of the lines under their feet. */
  names: number;
  under: number;
  /** The first row of the heroes' strip, and the columns of a hero's figure and of the words beside it. */
  strip: number;
  portrait: number;
  words: number;
}

const LAYOUTS: readonly Layout[] = [
  { width: 48, height: 15, scale: 1, names: 0, feet: 8, under: 8, strip: 11, portrait: 7, words: 9 },
  { width: 56, height: 15, scale: 1, names: 0, feet: 8, under: 8, strip: 11, portrait: 7, words: 11 },
  { width: 88, height: 20, scale: 1, names: 1, feet: 10, under: 11, strip: 15, portrait: 9, words: 18 },
  { width: 120, height: 30, scale: 2, names: 0, feet: 16, under: 17, strip: 21, portrait: 20, words: 19 },
];

/** Room for the text of a look. */
const slot = (length: number): string => '§'.repeat(length);
const centred = (row: string, y: number): Frame => ({ rows: [row], x: -(row.length >> 1), y });
const drawn = (role: Role, frame: (layout: Layout) => Frame, more: Partial<Sprite> = {}): Sprite => ({
  role,
  frames: LAYOUTS.map(frame),
  ...more,
});
const BOLD = { bold: true };
const HIT = { bold: true, ground: 'danger' } as const;

const barOf = (steps: number, width: number): string =>
  '▇'.repeat(filledOf(steps, BAR_STEPS, width)).padEnd(width, '░');

function monsterFigures(): Record<string, Sprite> {
  const footings = LAYOUTS.map(({ feet, scale }): Footing => ({ column: 0, row: feet, scale }));
  const sprites: Record<string, Sprite> = { slain: figure(REMAINS, DRAWINGS.slain, footings) };
  for (const kind of KIND_IDS)
    MONSTERS[kind].forEach((likeness, at) => (sprites[`${kind}-${at}`] = figure(likeness, DRAWINGS[kind], footings)));
  for (const [id, likeness] of Object.entries(CHAMPION_LIKENESSES))
    sprites[id] = figure(likeness, [likeness.drawing], footings);
  return sprites;
}

/** The lines of a monster that is one of so many. */
function monsterLines(many: number): Record<string, Sprite> {
  const room = ({ width }: Layout): number => Math.min(WIDEST_LINE, Math.floor(width / many) - 1);
  const line = (y: (layout: Layout) => number, more?: Partial<Sprite>): Sprite =>
    drawn('text', (layout) => centred(slot(room(layout)), y(layout)), more);
  return {
    [`name-${many}`]: line(({ names }) => names, BOLD),
    [`state-${many}`]: line(({ names }) => names + 1),
    // On a strip of sky, since words on a champion's head could not be read.
    [`ailment-${many}`]: line(({ names }) => names + 1, { ground: 'backcloth' }),
    [`intent-${many}`]: line(({ under }) => under + 1),
    [`forecast-${many}`]: line(({ under }) => under + 2),
    [`aim-${many}`]: line(({ under }) => under + 2, HIT),
  };
}

const heroLeft = ({ portrait, words }: Layout): number => -((portrait + words) >> 1);
const wordsAt = (layout: Layout, row: string, line: number): Frame => ({
  rows: [row],
  x: heroLeft(layout) + layout.portrait,
  y: ((layout.strip + layout.height - 3) >> 1) + line,
});

function heroSprites(): Record<string, Sprite> {
  const footings = LAYOUTS.map((layout): Footing => ({
    column: heroLeft(layout) + (layout.portrait >> 1),
    row: layout.height,
    scale: layout.scale,
  }));
  const line = (at: number, more?: Partial<Sprite>): Sprite =>
    drawn('text', (layout) => wordsAt(layout, slot(layout.words - 1), at), more);
  return {
    ...Object.fromEntries(CLASS_IDS.map((id) => [id, figure(HEROES[id], DRAWINGS[id], footings)])),
    fainted: figure(FAINTED, DRAWINGS.fainted, footings),
    'hero-name': line(0, BOLD),
    'hero-acts': line(0, { ...BOLD, ground: 'accent' }),
    'hero-state': line(3),
    'hero-blank': drawn('text', (layout) => wordsAt(layout, '\xa0'.repeat(layout.words - 1), 3)),
    'hero-aim': line(3, { ...BOLD, ground: 'good' }),
    'hero-struck': drawn('hero', (layout) => ({ rows: [slot(5)], x: heroLeft(layout), y: layout.height - 1 }), HIT),
  };
}

function bars(): Record<string, Sprite> {
  const sprites: Record<string, Sprite> = {};
  for (let steps = 0; steps <= BAR_STEPS; steps++) {
    const gauge = (mark: string, line: number): Sprite =>
      drawn('good', (layout) => {
        const gap = layout.words > 12 ? ' ' : '';
        const bar = barOf(steps, layout.words - 6 - 2 * gap.length);
        return wordsAt(layout, [mark, bar, slot(4)].join(gap), line);
      });
    sprites[`health-${steps}`] = gauge('H', 1);
    sprites[`mana-${steps}`] = gauge('M', 2);
    sprites[`life-${steps}`] = drawn('good', ({ width, under }) =>
      centred(`${barOf(steps, width >> 3)} ${slot(5)}`, under),
    );
  }
  return sprites;
}

const CUT = ['     /', '   //', ' //', '/'];
const BURST = [' \\ | /', '- * * -', ' / | \\'];

function flashes(): Record<string, Sprite> {
  const onMonster = (rows: string[]): Sprite =>
    drawn('hero', ({ feet, scale }) => ({ rows, x: -3, y: feet - 3 * scale - 2 }), BOLD);
  const onHero = (rows: string[]): Sprite =>
    drawn(
      'danger',
      (layout) => ({ rows, x: heroLeft(layout) + (layout.portrait >> 1) - 3, y: layout.height - 2 * layout.scale - 2 }),
      BOLD,
    );
  return { cut: onMonster(CUT), burst: onMonster(BURST), 'hero-cut': onHero(CUT) };
}

export function arena(): Tileset {
  const sprites: Record<string, Sprite> = {
    sky: wash('backcloth', LAYOUTS, ({ feet }) => [0, feet]),
    ground: wash('pasture', LAYOUTS, ({ feet, scale }) => [feet - scale, feet]),
    strip: wash('backcloth', LAYOUTS, ({ strip, height }) => [strip, height]),
    struck: drawn('hero', ({ feet, scale }) => ({ rows: [slot(5)], x: 1, y: feet - scale - 1 }), HIT),
    ...skylines(LAYOUTS),
    ...monsterFigures(),
    ...heroSprites(),
    ...bars(),
    ...flashes(),
  };
  for (let many = 1; many <= MOST_FOES; many++) Object.assign(sprites, monsterLines(many));
  return { sizes: LAYOUTS.map(({ width, height }) => [width / ARENA.columns, height / ARENA.rows]), sprites };
}
