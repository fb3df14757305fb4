import { jest } from '@jest/globals';
import type { FakeScreen } from '../../support/screen.ts';
import { BENDS, inCaves, knownOf } from './playing.ts';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

/** The different screens of the next few seconds. */
function film(screen: FakeScreen): string[] {
  const frames = [screen.text];
  for (let ms = 0; ms < 8000; ms += 20) {
    jest.advanceTimersByTime(20);
    if (screen.text !== frames.at(-1)) frames.push(screen.text);
  }
  return frames;
}
const headsIn = (frames: string[]) => [...new Set(frames.flatMap((frame) => frame.match(/━▶|▼|✶/) ?? []))];

test('the arrow is seen to fly, bend and strike, after the rules have settled the shot', () => {
  const screen = inCaves(BENDS).press(...'dddafd1');
  expect(knownOf(screen).lastShot).toBe('wound');
  expect(headsIn(film(screen))).toEqual(['━▶', '▼', '✶']);
});

test('a key skips the animation, and is obeyed at once', () => {
  const screen = inCaves(BENDS).press(...'dddafd1a');
  expect(knownOf(screen).at).toBe(1);
  expect(film(screen)).toHaveLength(1);
  expect(film(inCaves(BENDS).press(...'dddafd1x'))).toHaveLength(1);
});

test.each([
  ['death', 'dy', 'E A T E N', 1],
  ['victory', 'fd1fd1d', 'D U N G E O N   M A S T E R', 2],
])('%s has a scene, which a key or the setting leaves out', (_, keys, words, stills) => {
  const frames = film(inCaves('S-E', { colours: 0 }).press(...keys));
  expect([frames.some((frame) => frame.includes(words)), frames.at(-1)!.includes(words)]).toEqual([true, false]);

  const mapOf = (frame: string) =>
    frame
      .split('\n')
      .slice(1, 12)
      .map((line) => line.slice(0, 40))
      .join('\n');
  const still = inCaves('S-E', { colours: 0 });
  still.app.settings.animations = false;
  // A win keeps its banner, which then uncovers the map.
  for (const play of [() => still.press(...keys), () => inCaves('S-E', { colours: 0 }).press(...keys, 'z')]) {
    expect([...new Set(film(play()).map(mapOf))]).toEqual(frames.slice(-stills).map(mapOf));
  }
});

test('the monster is seen hit and dead at 80x24, and not before', () => {
  const screen = inCaves('S-E');
  const corner = (keys: string) => {
    film(screen.press(...keys));
    return screen.lines
      .slice(12, 18)
      .map((line) => line.slice(58))
      .join('\n');
  };
  const seen = [corner(''), corner('fd1'), corner('fd1')];
  expect(seen.map((picture) => /[▀▄]/.test(picture))).toEqual([false, true, true]);
  expect(seen[1]).not.toBe(seen[2]);
});

test('the replay shows the flight too', () => {
  const screen = inCaves(BENDS).press(...'dddafd1');
  screen.app.go.replay(screen.app.session!.path, 4);
  expect(headsIn(film(screen.press('right')))).toEqual(['━▶', '▼', '✶']);
});
