import { jest } from '@jest/globals';
import { Clock } from '../../src/host/clock.ts';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

/** A clock whose every beat is held up by `lateness` ms, as by slow work or a busy machine. */
function beatsIn(ms: number, lateness: (beat: number) => number): number[] {
  const beats: number[] = [];
  const timeout = setTimeout;
  const late = jest
    .spyOn(globalThis, 'setTimeout')
    .mockImplementation(((work: () => void, wait: number) => timeout(work, wait + lateness(beats.length))) as never);
  const began = performance.now();
  const clock = new Clock(() => beats.push(performance.now() - began));
  clock.run(100);
  jest.advanceTimersByTime(ms);
  clock.stop();
  late.mockRestore();
  return beats;
}

test('late beats do not add up to drift', () => {
  expect(beatsIn(60_050, () => 7)).toHaveLength(600);
});

test('it does not rush after a stall', () => {
  const beats = beatsIn(4000, (beat) => (beat === 5 ? 2000 : 0));
  expect(Math.min(...beats.slice(1).map((at, index) => at - beats[index]!))).toBe(100);
  expect(beats).toHaveLength(20);
});
