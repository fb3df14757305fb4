import { Playthrough } from '../../../src/engine/playthrough.ts';
import { garden } from '../../../src/games/garden/index.ts';
import type { GardenEvent } from '../../../src/games/garden/rules/events.ts';
import type { Options } from '../../../src/games/garden/rules/view.ts';
import { times } from '../../support/host.ts';
import { Plot } from './plot.ts';

function playing(rows: string[] = [], options: Partial<Options> = {}) {
  const { state } = new Plot(rows, options);
  state.known.lawn.mayBring = false;
  const run = new Playthrough(garden, { step: 0, state });
  const play = (...commands: string[]): GardenEvent['type'][] =>
    commands.flatMap((command) => {
      const verdict = run.play(command);
      if (!verdict.ok) throw new Error(verdict.error);
      return verdict.events.map(({ type }) => type);
    });
  return { run, play };
}

test.each(['plant sun-maker 1 1', 'dig 0 0', 'collect'])('"%s" is remembered, and ticks are not', (command) => {
  const { run, play } = playing(['w']);
  play(...times(105, 'tick'));
  expect(run.memory).toEqual({ lastActionTick: null });
  play(command, 'tick');
  expect(run.memory).toEqual({ lastActionTick: 105 });
});

test('neither a refused command nor sun that collects itself is an action', () => {
  const { run, play } = playing([], { autoCollect: true });
  expect(play(...times(101, 'tick'))).toContain('collected');
  expect(run.play('dig 0 0')).toMatchObject({ ok: false });
  expect(run.memory).toEqual({ lastActionTick: null });
});

test('the bot puts its next action off until four ticks after the last, even one at tick 0', () => {
  const { run, play } = playing(['w']);
  play('dig 0 0', 'tick', 'tick', 'tick');
  expect(run.ask(garden.bot())).toEqual({ command: 'tick', why: expect.stringMatching(/^In a moment: plant sun-m/) });
  play('tick');
  expect(run.ask(garden.bot()).command).toBe('plant sun-maker 2 0');
});

test.each([
  ['a new level', '.w', 'level-won'],
  ['another try', 'Zw', 'level-failed'],
])('%s forgets the last action', (_, row, ending) => {
  const { run, play } = playing([row], { level: 1 });
  run.state.known.lawn.mowers[0]!.state = 'spent';
  play('tick', 'dig 0 1');
  run.state.arrivals = [];
  const events: string[] = [];
  while (!events.includes('level-started') && run.step < 500) {
    expect(run.memory).toEqual({ lastActionTick: 1 });
    events.push(...play('tick'));
  }
  expect(events.slice(-2)).toEqual([ending, 'level-started']);
  expect(run.memory).toEqual({ lastActionTick: null });
  expect(run.ask(garden.bot()).command).not.toBe('tick');
});
