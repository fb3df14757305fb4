import { distances, gridWays, nearest } from '../../src/grid/search.ts';

const ROOM = ['..#.', '.##.', '....'].join('');
const ways = gridWays(4, 3, (cell) => ROOM[cell] === '.');

test('distances go round walls, never wrap, and stop at a limit', () => {
  expect([...distances(12, [0], ways)]).toEqual([0, 1, -1, 7, 1, -1, -1, 6, 2, 3, 4, 5]);
  expect([...distances(12, [0], ways, 2)]).toEqual([0, 1, -1, -1, 1, -1, -1, -1, 2, -1, -1, -1]);
});

test('of equal routes the one whose directions come first is taken', () => {
  expect(nearest(12, 0, gridWays(4, 3), (cell) => cell === 9)).toEqual({ goal: 9, directions: [1, 2, 2] });
  expect(nearest(12, 0, ways, (cell) => cell === 5)).toBeUndefined();
});
