import type { Sprite } from '../../../src/engine/scene.ts';
import { cellOf, cellsIn } from '../../../src/games/raid/rules/queries/field.ts';
import { boxOf } from '../../../src/games/raid/rules/queries/village.ts';
import type { State } from '../../../src/games/raid/rules/state.ts';
import { art } from '../../../src/games/raid/screen/art.ts';
import { marksOf } from '../../../src/games/raid/screen/ground-marks.ts';
import { LETTERS } from '../../../src/games/raid/text/marks.ts';
import { asciiFor } from '../../../src/strings/ascii.ts';
import { play, staged } from './picture.ts';

/** Sprites that say one thing between them. */
const KIN: Record<string, string> = {
  hall: 'hut',
  ball: 'fire',
  shell: 'fire',
  bolt: 'fire',
  splash: 'fire',
  flame: 'fire',
  ripple: 'pond',
};
/** Every defence bristles alike. */
const BRISTLES = '«»!;';

describe.each([0, 1, 2].flatMap((size) => [[size, 'Unicode'] as const, [size, 'ASCII'] as const]))(
  'at size %i in %s',
  (size, charset) => {
    function glyphsOf({ frames, ascii = frames }: Sprite): string[] {
      const pictures = charset === 'ASCII' ? ascii : frames;
      const glyphs = [...(pictures[size] ?? pictures.at(-1)!).rows.join('').replace(/[§\s]/g, '')];
      return charset === 'ASCII' ? glyphs.map(asciiFor) : glyphs;
    }

    const meanings = new Map<string, Set<string>>();
    // The edges lie outside the field.
    for (const [name, sprite] of Object.entries(art().field!.sprites).filter(([name]) => name !== 'edges')) {
      const thing = name.split('-')[0]!;
      for (const glyph of glyphsOf(sprite)) {
        const meaning = BRISTLES.includes(glyph)
          ? 'defence'
          : glyph === '╨' && thing in LETTERS
            ? 'raider'
            : (KIN[thing] ?? thing);
        meanings.set(glyph, (meanings.get(glyph) ?? new Set()).add(meaning));
      }
    }

    test('no glyph has two meanings', () => {
      expect(meanings.get(charset === 'ASCII' ? '+' : '†')).toEqual(new Set(['grave']));
      expect([...meanings].filter(([, things]) => things.size > 1)).toEqual([]);
    });

    test('nothing of the village is a letter or a digit', () => {
      const lettered = [...meanings].filter(([glyph]) => /[a-z\d]/i.test(glyph)).flatMap(([, things]) => [...things]);
      expect(lettered.filter((thing) => ['hut', 'wall', 'cannon', 'tower', 'mortar'].includes(thing))).toEqual([]);
    });
  },
);

const marked = ({ raid }: State, ...signs: string[]) =>
  [...marksOf(raid)]
    .filter(([, { sign = '' }]) => signs.includes(sign))
    .map(([cell]) => cell)
    .sort((a, b) => a - b);

/** Huts as far as any blow reaches, but for the one tile of whoever strikes. */
const amongHuts = (mark: string) =>
  Array.from({ length: 12 }, (_, y) => (y === 5 ? `HHHHH${mark}` : 'HHHHHH') + 'H'.repeat(24));

test.each([
  ['sword', 'K', ['attack', 1]],
  ['axe', 'K', ['special', 1]],
  ['volley', 'Q', ['attack', 1]],
  ['Eagle arrow', 'Q', ['special', 10]],
  ['keg', 'S', [1]],
  ['nuke', 'K', ['nuke', 8]],
])('the blast of the %s covers just what it harms', (_, mark, commands) => {
  const state = staged(...amongHuts(mark));
  play(state, ...commands);
  const harmed = state.raid.village.buildings
    .filter(({ health, max }) => health < max)
    .flatMap((one) => cellsIn(boxOf(one)));
  const striker = cellOf({ x: 5, y: 5 });
  expect(harmed.length).toBeGreaterThan(0);
  expect(marked(state, 'hit', 'flame', 'smoke').filter((cell) => cell !== striker)).toEqual(harmed);
});

test.each(['C', 'W', 'M'])('the blast of %s covers just those that it harms', (defence) => {
  const state = staged(defence, '', '', ...Array<string>(4).fill('...BBBB'));
  for (const troop of state.raid.troops) troop.rest = 100;
  play(state, 3);
  const hurt = state.raid.troops.filter(({ health, max }) => health < max).map(cellOf);
  const manned = state.raid.troops.map(cellOf);
  expect(hurt.length).toBeGreaterThan(0);
  expect(marked(state, 'flame', 'splash').filter((cell) => manned.includes(cell))).toEqual(hurt);
});
