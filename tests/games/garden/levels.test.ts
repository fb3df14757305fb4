import { LEVELS, plantsAt } from '../../../src/games/garden/content/levels.ts';
import { ROWS, ZOMBIES } from '../../../src/games/garden/content/plants.ts';
import { deal } from '../../../src/games/garden/generate/generate.ts';
import { garden } from '../../../src/games/garden/index.ts';
import type { State } from '../../../src/games/garden/rules/state.ts';
import { setupContext } from '../../../src/host/setup-context.ts';
import { playOut, randomBot } from '../../../src/host/sim.ts';
import { restored, startOf } from '../../support/host.ts';

const SEEDS = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'];
const sum = (numbers: number[]) => numbers.reduce((total, one) => total + one, 0);

describe('levels', () => {
  test('each of the eight brings more threat, a new zombie and a new plant', () => {
    expect(LEVELS).toHaveLength(8);
    expect(plantsAt(1)).toEqual(['shooter', 'sun-maker']);
    LEVELS.slice(1).forEach((level, before) => {
      expect(sum(level.waves)).toBeGreaterThan(sum(LEVELS[before]!.waves));
      expect(LEVELS.slice(0, before + 1).flatMap(({ breeds }) => breeds)).not.toContain(level.breeds.at(-1));
      expect(plantsAt(before + 2)).toHaveLength(before + 3);
    });
  });

  test.each(LEVELS.map((level, at) => [at + 1, level] as const))('level %i is dealt fairly', (number, level) => {
    for (const seed of SEEDS) {
      const { arrivals } = deal(seed, number, 0);
      expect(arrivals[0]).toMatchObject({ at: 250, kind: 'shambler' });
      expect(sum(arrivals.map(({ kind }) => ZOMBIES[kind].threat))).toBe(sum(level.waves));
      expect(arrivals.map(({ kind }) => kind)).toContain(level.breeds.at(-1));
      expect(new Set(arrivals.map(({ row }) => row)).size).toBe(ROWS);
      expect(deal(seed, number, 1).arrivals).not.toEqual(arrivals);
    }
  });

  test('only a level that has been reached is open', () => {
    const open = (level: string, reached: number) =>
      garden.setup.resolve({ level }, setupContext(reached)).options.level;
    expect([open('1', 0), open('4', 4)]).toEqual([1, 4]);
    expect(() => open('5', 4)).toThrow(/furthest you have reached is 4/);
    expect(() => open('9', Infinity)).toThrow(/from 1 to 8/);
  });
});

describe('balance', () => {
  test('doing nothing fails the first level', () => {
    for (const seed of SEEDS) {
      const idle = { advise: () => ({ command: 'tick', why: '' }) };
      const { outcome, state } = playOut(garden, startOf(garden, { lives: '1' }, seed), idle);
      expect([outcome, (state as State).known.held]).toEqual(['lost', []]);
    }
  });

  test('the random bot loses', () => {
    for (const seed of SEEDS.slice(0, 3)) {
      expect(playOut(garden, startOf(garden, { lives: '3' }, seed), randomBot(garden, seed)).outcome).toBe('lost');
    }
  });

  test('with no limit of lives the bot wins at a human pace, and every state on the way can be restored', () => {
    let state = garden.rules.start(startOf(garden, {}, 'whole'), () => {});
    let ticks = 0;
    let shortestGap = Infinity;
    for (let step = 0, actedAt = -Infinity; state.known.outcome === 'playing' && step < 60_000; step++) {
      const { command } = garden.bot().advise(state.known);
      if (!garden.rules.apply(state, command).ok) throw new Error(`"${command}" was refused`);
      if (command === 'tick') ticks++;
      else [shortestGap, actedAt] = [Math.min(shortestGap, ticks - actedAt), ticks];
      if (step % 199 === 0 || state.known.lawn.breather % 20 === 1) {
        state = restored(garden, state);
      }
    }
    expect(restored(garden, state).known.outcome).toBe('won');
    expect(shortestGap).toBeGreaterThanOrEqual(4);
    for (const { ticks } of state.known.held) expect([ticks >= 1200, ticks <= 2400]).toEqual([true, true]);
  });
});
