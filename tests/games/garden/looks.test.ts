import { below, between, pick, seedDice } from '../../../src/engine/dice.ts';
import { PLANT_KINDS } from '../../../src/games/garden/content/plants.ts';
import { TWIST_KINDS } from '../../../src/games/garden/content/twists.ts';
import { ZOMBIE_KINDS } from '../../../src/games/garden/content/zombies.ts';
import { garden } from '../../../src/games/garden/index.ts';
import { spawnZombie } from '../../../src/games/garden/rules/spawning.ts';
import { almanac } from '../../../src/games/garden/screen/almanac.ts';
import { huddlesOf } from '../../../src/games/garden/screen/huddles.ts';
import { BEARINGS, huddleLook } from '../../../src/games/garden/screen/looks.ts';
import { PLANT_PICTURES } from '../../../src/games/garden/screen/pictures/plants.ts';
import { Canvas } from '../../../src/screens/draw/canvas.ts';
import { rowWidth } from '../../../src/screens/draw/rows.ts';
import { Sprites } from '../../../src/screens/draw/sprites.ts';
import { Theme } from '../../../src/screens/draw/theme.ts';
import { foregroundOf } from '../../../src/terminal/cells.ts';
import { plot, twisted, type Plot } from './plot.ts';

const tileset = garden.scenery.art().lawn!;
const spritesAt = (size: number, theme = new Theme('dark', 256)) =>
  Sprites.of(tileset, size, new Canvas(1, 1, theme, true));
const tilesOf = ({ state }: Plot) => Array.from({ length: 55 }, (_, index) => garden.scenery.look(state.known, index));

test.each(['dark', 'light', 'colour-blind'] as const)(
  'in the %s theme each zombie has a colour of its own, and no plant has it',
  (name) => {
    const theme = new Theme(name, 256);
    const inkOf = (role: string) => foregroundOf(theme.ink(role));
    const zombies = ZOMBIE_KINDS.map((kind) => inkOf(tileset.sprites[kind]!.role!));
    const plants = PLANT_KINDS.map((kind) => inkOf(PLANT_PICTURES[kind]!.role));
    expect(new Set(zombies).size).toBe(ZOMBIE_KINDS.length);
    expect(zombies.filter((ink) => plants.includes(ink))).toEqual([]);
  },
);

test('without colour a hat or an initial alone tells each zombie', () => {
  const hats = ZOMBIE_KINDS.map((kind) => tileset.sprites[kind]!.frames[0]!.rows[0]!.trim());
  const initials = ZOMBIE_KINDS.map((kind) => BEARINGS[kind].initial);
  expect([new Set(hats).size, new Set(initials).size]).toEqual([ZOMBIE_KINDS.length, ZOMBIE_KINDS.length]);
});

test('frost marks only the feet, and leaves the rest its shape and colour', () => {
  const { lawn, zombie } = plot('....G');
  const cells = () => spritesAt(0).pictureOf(huddleLook(huddlesOf(lawn.zombies)[0]!, 0)).cells;
  const warm = cells();
  zombie.slowed = 50;
  expect(cells().filter(({ y }) => y < 2)).toEqual(warm.filter(({ y }) => y < 2));
  expect(cells().map(({ character }) => character)).toContain('*');
});

test('the lawn has two grounds, which are neighbouring greys', () => {
  const sprites = spritesAt(0);
  const grounds = new Set(
    tilesOf(plot()).flatMap((look) => sprites.pictureOf(look).cells.flatMap(({ ground }) => ground ?? [])),
  );
  expect([...grounds].sort()).toEqual([234, 235]);
});

test('each twist has a look of its own', () => {
  const lawns = [plot(), ...TWIST_KINDS.map((kind) => twisted(kind))];
  expect(new Set(lawns.map((lawn) => tilesOf(lawn).join())).size).toBe(lawns.length);
});

test.each([0, 1, 2])('at size %i no two figures of a crowd ever share a cell, and every zombie is counted', (size) => {
  const [width, height] = tileset.sizes[size]!;
  const sprites = spritesAt(size);
  const dice = seedDice(`${size}`, 'crowd');
  const crowd = plot('i.i.o.w', 'pt.w.w', '.i..m.w', 'o.w..x', 'pp..w.w');
  const { known } = crowd.state;
  let mostHuddled = 0;
  for (let tick = 0; tick < 300 && !crowd.lawn.result; tick++) {
    if (tick % 5 === 0)
      spawnZombie(
        { known, lawn: crowd.lawn, events: [] },
        pick(dice, ZOMBIE_KINDS),
        below(dice, 5),
        between(dice, 700, 980) / 100,
      );
    const figures = Object.entries(garden.scenery.dress(crowd.do('tick').state.known).actors!).filter(([id]) =>
      id.startsWith('z'),
    );
    const cells = figures.flatMap(([, [x, y, look]]) =>
      sprites
        .pictureOf(look)
        .cells.map((cell) => `${Math.round(x * width) + cell.x},${Math.round(y * height) + cell.y}`),
    );
    const counts = figures.map(([, [, , look]]) => /huddle[-a-z]*=(.)/.exec(look)?.[1] ?? '1');
    const counted = counts.reduce((sum, count) => sum + Number(count), 0);
    mostHuddled = Math.max(mostHuddled, crowd.lawn.zombies.length - figures.length);
    expect([tick, new Set(cells).size]).toEqual([tick, cells.length]);
    if (!counts.includes('+')) expect(counted).toBe(crowd.lawn.zombies.length);
  }
  expect(mostHuddled).toBeGreaterThan(10);
});

test('no line of the almanac wraps at 80 columns, which would split its picture', () => {
  const rows = almanac({ ...plot().lawn, breeds: [...ZOMBIE_KINDS], twists: [...TWIST_KINDS] });
  expect(Math.max(...rows.map(rowWidth))).toBeLessThanOrEqual(75);
});
