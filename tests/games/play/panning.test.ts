// A map that is larger than the window.
import { jest } from '@jest/globals';
import { dungeonMaster } from '../../../src/games/play/index.ts';
import { playing, type FakeScreen } from '../../support/screen.ts';
import { inCaves, knownOf } from './playing.ts';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

const large = () => playing(dungeonMaster, { values: { rows: '30', cols: '40', luck: 'true' }, seed: 'wide' });

function corner(screen: FakeScreen): [row: number, col: number] {
  const [, row, col] = /rows (\d+)-\d+ of 30 +cols (\d+)-/.exec(screen.text)!;
  return [Number(row), Number(col)];
}

/** Which way the window went. */
function moved(screen: FakeScreen, act: () => unknown): number[] {
  const before = corner(screen);
  act();
  return corner(screen).map((after, axis) => Math.sign(after - before[axis]!));
}

test('keys and the wheel pan it and take no step, and Esc comes back', () => {
  const screen = large();
  const home = corner(screen);
  const keys = ['shift+down', 'shift+right', 'pageup', 'home'].map((key) => moved(screen, () => screen.press(key)));
  expect(keys).toEqual([
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ]);
  expect(moved(screen, () => screen.send({ type: 'wheel', down: true }))).toEqual([1, 0]);
  expect(moved(screen, () => screen.send({ type: 'wheel', down: false, isSideways: true }))).toEqual([0, -1]);
  expect([corner(screen.press('escape')), screen.run.step]).toEqual([home, 0]);
});

test('the scroll bars can be clicked and dragged, from end to end', () => {
  const screen = large();
  const { x } = screen.find('┃');
  expect(corner(screen.click({ x, y: 1 }))[0]).toBe(0);
  expect(screen.send({ type: 'motion', x: 3, y: 23, isDrag: true }).text).toMatch(/-29 of 30/);
  expect(corner(screen.click({ x: 0, y: screen.find('of 30').y }))[1]).toBe(0);
});

describe('with the only way on out of sight', () => {
  const corridor = () => {
    const screen = inCaves(`E${'-o'.repeat(20)}-S${'-o'.repeat(20)}-*`).press('o');
    jest.advanceTimersByTime(20_000);
    screen.press(...'d'.repeat(25));
    return screen;
  };

  test('the edge points to it, and a click there shows it', () => {
    const screen = corridor();
    expect(screen.click('◀?').text).toMatch(/cols 0-/);
    expect(screen.text).toContain('@▶');
  });

  test('n goes to it, and Enter walks up to it', () => {
    const screen = corridor().press('n');
    expect(screen.text).toMatch(/cols 0-/);
    screen.press('enter');
    jest.advanceTimersByTime(20_000);
    expect(knownOf(screen)).toMatchObject({ at: 1, outcome: 'playing' });
  });

  test('the overview shows it and the player together', () => {
    expect(corridor().press('z').lines.slice(1, 17).join('\n')).toMatch(/\?.*@/);
  });
});
