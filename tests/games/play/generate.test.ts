import { exitNames, isTunnel, reverse, through } from '../../../src/caves/maze.ts';
import { seedDice } from '../../../src/engine/dice.ts';
import { UsageFault } from '../../../src/engine/faults.ts';
import { STARTING_ARROWS } from '../../../src/games/play/content/limits.ts';
import { CarefulPlayer } from '../../../src/games/play/generate/careful-player.ts';
import { followHints } from '../../../src/games/play/rules/par.ts';
import { gemCount, treasureAt } from '../../../src/games/play/rules/queries/loot.ts';
import { here } from '../../../src/games/play/rules/queries/places.ts';
import { WAYS } from '../../../src/grid/area.ts';
import { distances } from '../../../src/grid/search.ts';
import { checksum } from '../../../src/strings/checksum.ts';
import { caves, generated, optionsOf } from './caves.ts';
import { playDully, walk, type Style } from './walkers.ts';

const seeds = (count: number) => Array.from({ length: count }, (_, seed) => `unseen-${seed + 1}`);

test.each([
  ['5 6 true 3 50 4', 10],
  ['5 6 true 3 10 4', 10],
  ['hard', 3],
  ['5 6 true 31 100 29 luck', 30],
  ['5 6 20 33 3 luck', 30],
  ['1 9 0 50 1', 5],
  ['1 14 true 9 50 3 luck', 30],
  ['12 1 true 13 1 2 luck', 30],
  ['2 9 true 19 70 5 luck', 30],
  ['2 3 0 0 1 luck', 30],
  ['17 31 true 40 7 60 luck', 10],
])('%s keeps every rule and count', (args, count) => {
  const { rows, cols, interconnectivity, treasure, difficulty } = optionsOf(args);
  for (const seed of seeds(count)) {
    const { dungeon } = generated(args, seed);
    const { exits, arrows, lairs, start, end } = dungeon;
    const cells = exits.map((_, cell) => cell);
    const caves = cells.filter((cell) => !isTunnel(exits[cell]!));
    const ways = (cell: number, way: number) => through(dungeon, cell, way);
    const steps = distances(cells.length, [start], ways);
    const gems = cells.map((cell) => gemCount(treasureAt(dungeon, cell)));
    const holding = (piles: number[]) => cells.filter((cell) => piles[cell]! > 0);

    const isOneWay = (cell: number, way: number) =>
      ways(cell, way) >= 0 && ways(ways(cell, way), reverse(way)) !== cell;
    expect(cells.filter((cell) => WAYS.some((way) => isOneWay(cell, way)))).toEqual([]);
    expect(exits.flatMap(exitNames).length / 2).toBe(rows * cols - 1 + interconnectivity);
    expect([...steps]).not.toContain(-1);
    expect(steps[end]).toBeGreaterThanOrEqual(5);
    expect([start, ...holding(gems), ...holding(lairs)].filter((cell) => isTunnel(exits[cell]!))).toEqual([]);
    expect([holding(lairs).length, lairs[start], lairs[end]]).toEqual([difficulty, 0, 1]);
    expect(holding(gems).length).toBe(Math.ceil((caves.length * treasure) / 100));
    expect(holding(arrows).length).toBe(Math.ceil((cells.length * treasure) / 100));
    expect(Math.max(...gems, ...arrows)).toBeLessThanOrEqual(10);
  }
});

test('a seed gives one dungeon, and another seed another', () => {
  expect(generated('normal', 'moss')).toEqual(generated('normal', 'moss'));
  expect(generated('normal', 'moss').dungeon.exits).not.toEqual(generated('normal', 'fern').dungeon.exits);
});

test.each([
  ['easy', '358ec6fe'],
  ['normal', '1fdc3f7c'],
  ['hard', '7e916027'],
  ['expert', 'b32ef1c9'],
  ['40 40 100 10 150', '704de3c2'],
])('%s gives the dungeon that it always has at this revision', (args, sum) => {
  expect(checksum(JSON.stringify(generated(args, 'moss').dungeon))).toBe(sum);
});

test('what is left out suits the size', () => {
  for (const size of ['2 3', '1 6', '3 3', '4 4 true', '1 12 true', '6 8', '30 40'])
    expect(generated(`${size} luck`, 1).known.outcome).toBe('playing');
});

test.each([
  ['5 6 true 32 50 4', /interconnectivity.*0 to 31/],
  ['5 6 3 101 4', /treasure.*0 to 100/],
  ['5 6 3 50 0', /difficulty .* from 1 up.* 5 would suit/],
  ['5 6 3 50 2.5', /difficulty .* not "2.5". 5 would suit/],
  ['5 6 3 50 30', /difficulty 30/],
  ['5.5 6', /rows.*"5.5"/],
  ['5 six', /cols.*"six"/],
  ['501 6', /rows.*1 to 500/],
  ['5 6 maybe 3 50 4', /wrapped must be true or false/],
  ['5 6 3 50 4 9', /"9" is one setting too many/],
  ['2 2', /5 steps apart/],
])('%s is refused, naming the setting', (args, message) => {
  expect(() => optionsOf(args)).toThrow(UsageFault);
  expect(() => optionsOf(args)).toThrow(message);
});

describe('fairness', () => {
  function rates(args: string, count: number, ...styles: Style[]) {
    const options = optionsOf(args);
    const dungeons = seeds(count).map((seed) => generated(args, seed).dungeon);
    const pars = dungeons.map((dungeon) => followHints(dungeon, options));
    expect(seeds(count).filter((_, at) => !dungeons[at]!.fair)).toEqual([]);
    expect(seeds(count).filter((_, at) => !pars[at]!.won)).toEqual([]);
    const wins = styles.map(
      (style) =>
        dungeons.flatMap((dungeon) => seeds(15).filter((seed) => walk(dungeon, options, style, seed))).length /
        (count * 15),
    );
    return { dungeons, pars, wins };
  }

  test.each(['6 8 4 20 8', '5 6 true 3 10 4', '5 6 true 3 0 2'])('%s is won by the hints and by care', (args) => {
    expect(rates(args, 12, 'careful').wins[0]).toBeGreaterThanOrEqual(0.99);
  });

  test('the script that reads no smell wins easy dungeons', () => {
    const { dungeons } = rates('easy', 6);
    expect(dungeons.filter((dungeon) => !playDully(dungeon, optionsOf('easy'), '1'))).toEqual([]);
  });

  test('a dungeon that is passed by a count of its arrows is won by the hints and by care', () => {
    const passed = ['5 6 true 3 50 4 luck', '3 4 false 1 40 2 luck', '3 4 false 1 0 2 luck']
      .flatMap((args) => seeds(40).map((seed) => generated(args, seed)))
      .filter(({ dungeon, dice }) => new CarefulPlayer(dungeon, dice).cannotLose(true));
    const lost = passed.filter(
      ({ dungeon, known: { options } }) =>
        !followHints(dungeon, options).won || !walk(dungeon, options, 'careful', '1'),
    );
    expect(passed.length).toBeGreaterThan(20);
    expect(lost).toEqual([]);
  });

  test.each([
    ['no pile', [], true, 6],
    ['one pile', [3], true, 6],
    ['two piles', [2, 3], true, 5],
    ['two piles that are not counted', [2, 3], false, 6],
  ])('the count for four suspects with %s, and two monsters', (_, piles, countsPiles, needed) => {
    const passes = (inHand: number): boolean => {
      const { dungeon } = caves('S-o-M-o-E\n    |\n    o');
      dungeon.arrows[dungeon.start] = inHand - STARTING_ARROWS;
      for (const cell of piles) dungeon.arrows[cell] = 1;
      return new CarefulPlayer(dungeon, seedDice('', '')).cannotLose(countsPiles);
    };
    expect([passes(needed - 1), passes(needed)]).toEqual([false, true]);
  });

  test('a fair dungeon does not start in a strong smell', () => {
    const smells = ['easy', 'normal'].flatMap((preset) =>
      seeds(15).map((seed) => here(generated(preset, seed).known).smell),
    );
    expect(smells).not.toContain('strong');
  });

  test('the plain draw is not marked fair, and care often loses it', () => {
    const games = seeds(30).map((seed) => generated('5 6 true 3 0 2 luck', seed));
    expect(games.filter(({ dungeon }) => dungeon.fair)).toHaveLength(0);
    expect(games.filter(({ dungeon, known }) => walk(dungeon, known.options, 'careful', '1')).length).toBeLessThan(22);
  });

  test('where fairness is out of reach the game still starts', () => {
    expect(generated('8 8 49 0 59', 1).known).toMatchObject({ fair: false, outcome: 'playing' });
  });

  test('on a huge map the end is brought near enough for the hints to be checked', () => {
    const { dungeon } = generated('360 360 4000 40 13000', 2);
    const { won, walked } = followHints(dungeon, optionsOf('360 360 4000 40 13000'));
    expect({ fair: dungeon.fair, won }).toEqual({ fair: true, won: true });
    expect(walked.length).toBeLessThanOrEqual(50_000);
    expect(dungeon.lairs[dungeon.end]).toBe(1);
    expect(dungeon.lairs.filter(Boolean)).toHaveLength(13000);
  });

  test('on normal a monster bars every way to the end', () => {
    for (const dungeon of rates('normal', 6).dungeons) {
      const ways = (cell: number, way: number) => (dungeon.lairs[cell] ? -1 : through(dungeon, cell, way));
      expect(distances(48, [dungeon.start], ways)[dungeon.end]).toBe(-1);
    }
  });

  test('on hard shooting at every smell fails, and the hints end with few arrows', () => {
    const { pars, wins } = rates('hard', 12, 'careful', 'trigger-happy');
    expect(wins[0]).toBeGreaterThanOrEqual(0.99);
    expect(wins[1]).toBeLessThan(0.1);
    expect(Math.max(...pars.map(({ spareArrows }) => spareArrows))).toBeLessThanOrEqual(3);
  });

  test('on expert care fails, and so does the script that reads no smell, but deduction wins', () => {
    const { dungeons, wins } = rates('expert', 4, 'careful', 'thoughtful');
    expect(dungeons.filter((dungeon) => playDully(dungeon, optionsOf('expert'), '1'))).toEqual([]);
    expect(wins[0]).toBeLessThan(0.25);
    expect(wins[1]).toBeGreaterThanOrEqual(0.98);
  });
});
