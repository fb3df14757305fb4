import { Playthrough } from '../../../src/engine/playthrough.ts';
import { LEVELS, ownedAt, usualSeedsAt } from '../../../src/games/garden/content/levels.ts';
import { ZOMBIES } from '../../../src/games/garden/content/zombies.ts';
import { dealTry, threatOf } from '../../../src/games/garden/generate/deal.ts';
import { freshLawn } from '../../../src/games/garden/generate/fresh.ts';
import { planOf } from '../../../src/games/garden/generate/plans.ts';
import { dryRows } from '../../../src/games/garden/rules/queries/twists.ts';
import { garden } from '../../../src/games/garden/index.ts';
import type { State } from '../../../src/games/garden/rules/state.ts';
import { setupContext } from '../../../src/host/setup-context.ts';
import { playOut, randomBot } from '../../../src/host/sim.ts';
import { restored, startOf } from '../../support/host.ts';

const SEEDS = Array.from({ length: 8 }, (_, at) => `unseen-${at + 1}`);
const sum = (numbers: number[]) => numbers.reduce((total, one) => total + one, 0);

describe('levels', () => {
  test('each of the eight brings more threat, a new zombie and a new plant', () => {
    expect(LEVELS).toHaveLength(8);
    expect(ownedAt(1)).toEqual(['shooter', 'sun-maker']);
    LEVELS.slice(1).forEach((level, before) => {
      expect(sum(level.waves)).toBeGreaterThan(sum(LEVELS[before]!.waves));
      expect(LEVELS.slice(0, before + 1).flatMap(({ breeds }) => breeds)).not.toContain(level.breeds.at(-1));
      expect(usualSeedsAt(before + 2)).toHaveLength(before + 3);
      expect(ownedAt(before + 2).length).toBeGreaterThan(before + 3);
    });
  });

  test.each(LEVELS.map((level, at) => [at + 1, level] as const))('level %i is dealt fairly', (number, level) => {
    for (const seed of SEEDS) {
      const lawn = freshLawn(seed, planOf(seed, number));
      const { arrivals } = dealTry(seed, lawn, 0);
      expect(arrivals[0]).toMatchObject({ at: 250, kind: 'shambler' });
      expect(sum(arrivals.map(({ kind }) => ZOMBIES[kind].threat))).toBe(
        sum(level.waves.map((_, wave) => threatOf(lawn, wave))),
      );
      expect(arrivals.map(({ kind }) => kind)).toEqual(
        expect.arrayContaining(lawn.breeds.slice(level.breeds.length - 1)),
      );
      expect(new Set(arrivals.map(({ row }) => row))).toEqual(new Set(dryRows(lawn)));
      expect(dealTry(seed, lawn, 1).arrivals).not.toEqual(arrivals);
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
    const start = startOf(garden, {}, SEEDS[0]);
    const bot = garden.bot();
    let run = new Playthrough(garden, { step: 0, state: garden.rules.start(start, () => {}) });
    const actionTicks: number[] = [];
    let ticks = 0;
    while (run.outcome === 'playing' && run.step < garden.stepLimit(start.options)) {
      const { command } = run.ask(bot);
      if (!run.play(command).ok) throw new Error(`"${command}" was refused`);
      if (command === 'tick') ticks++;
      else if (!command.startsWith('bring')) actionTicks.push(ticks);
      if (run.step % 199 === 0 || run.view.lawn.breather % 20 === 1) {
        run = new Playthrough(garden, { step: run.step, state: restored(garden, run.state), memory: run.memory });
      }
    }
    expect(restored(garden, run.state).known.outcome).toBe('won');
    const gaps = actionTicks.slice(1).map((tick, before) => tick - actionTicks[before]!);
    expect(Math.min(...gaps)).toBe(4);
    const lengths = run.view.held.map((level) => level.ticks);
    expect(lengths).toHaveLength(8);
    expect(Math.min(...lengths)).toBeGreaterThanOrEqual(1200);
    expect(Math.max(...lengths)).toBeLessThanOrEqual(2700);
  });
});
