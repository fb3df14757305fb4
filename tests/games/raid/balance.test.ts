import type { Bot } from '../../../src/engine/game.ts';
import { HERO_KINDS } from '../../../src/games/raid/content/heroes.ts';
import { villageRaid } from '../../../src/games/raid/index.ts';
import type { State } from '../../../src/games/raid/rules/state.ts';
import type { Raid } from '../../../src/games/raid/rules/view.ts';
import { playOut, simulate } from '../../../src/host/sim.ts';
import { restored, startOf } from '../../support/host.ts';

test.each(HERO_KINDS)('the bot wins most raids with the %s', (hero) => {
  const { won, stalled } = simulate(villageRaid, startOf(villageRaid, { hero }), {
    runs: 8,
    strategy: 'expert',
    seed: 'tune',
  });
  expect([won >= 4, stalled]).toEqual([true, 0]);
});

test('the bot lets three ticks pass between its orders', () => {
  const commands: string[] = [];
  const watched: Bot<Raid> = {
    advise(view) {
      const advice = villageRaid.bot().advise(view);
      commands.push(advice.command === 'tick' ? '.' : '!');
      return advice;
    },
  };
  playOut(villageRaid, startOf(villageRaid), watched);
  expect(commands.join('')).toContain('!...!');
  expect(commands.join('')).not.toMatch(/!\.{0,2}!/);
});

test('a run can be restored all the way through its three levels', () => {
  const { rules } = villageRaid;
  let state = rules.start(startOf(villageRaid, { hero: 'queen' }), () => {});
  for (let step = 0; rules.outcome(state) === 'playing'; step++) {
    rules.apply(state, villageRaid.bot().advise(state.raid).command);
    if (step % 35 === 0) state = restored(villageRaid, state);
  }
  expect(restored(villageRaid, state).raid.level).toBe(3);
});

test('doing nothing fails the first level', () => {
  const { state } = playOut(villageRaid, startOf(villageRaid), { advise: () => ({ command: 'tick', why: '' }) });
  expect((state as State).raid).toMatchObject({ level: 1, phase: 'timed-out' });
});

test('the random bot loses', () => {
  expect(simulate(villageRaid, startOf(villageRaid), { runs: 2, strategy: 'random' }).lost).toBe(2);
});
