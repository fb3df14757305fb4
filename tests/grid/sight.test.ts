import { chance, seedDice } from '../../src/engine/dice.ts';
import { fieldOfView } from '../../src/grid/sight.ts';

/** The picture, with a question mark for each square that `@` cannot see. */
function seen(rows: string[], radius = 20): string[] {
  const y = rows.findIndex((row) => row.includes('@'));
  const shown = rows.map((row) => [...row].fill('?'));
  const isOpaque = (x: number, y: number) => (rows[y]?.[x] ?? '#') === '#';
  fieldOfView(rows[y]!.indexOf('@'), y, radius, isOpaque, (x, y) => {
    if (rows[y]?.[x]) shown[y]![x] = rows[y][x];
  });
  return shown.map((row) => row.join(''));
}

test('every wall of a room is seen, corners included', () => {
  const room = ['#########', '#.......#', '#@......#', '#########'];
  expect(seen(room)).toEqual(room);
});

test('a pillar casts a widening shadow', () => {
  expect(seen(['........', '........', '@.#.....', '........', '........'])).toEqual([
    '........',
    '.....???',
    '@.#?????',
    '.....???',
    '........',
  ]);
});

test('the view is round', () => {
  expect(seen(['.......', '.......', '...@...', '.......', '.......'], 2)).toEqual([
    '??...??',
    '?.....?',
    '?..@..?',
    '?.....?',
    '??...??',
  ]);
});

test('of two clear squares, each sees the other or neither does', () => {
  const side = 14;
  for (const seed of ['1', '2', '3', '4']) {
    const dice = seedDice(seed, 'rubble');
    const rock = Array.from({ length: side * side }, () => chance(dice, 0.25));
    const isOpaque = (x: number, y: number) => x < 0 || y < 0 || x >= side || y >= side || rock[y * side + x]!;
    const pairs = new Set<string>();
    rock.forEach((isRock, from) => {
      if (isRock) return;
      fieldOfView(from % side, Math.floor(from / side), 8, isOpaque, (x, y) => {
        if (!isOpaque(x, y)) pairs.add(`${from} ${y * side + x}`);
      });
    });
    expect(pairs.size).toBeGreaterThan(1000);
    expect([...pairs].filter((pair) => !pairs.has(pair.split(' ').reverse().join(' ')))).toEqual([]);
  }
});
