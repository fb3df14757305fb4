import { RESPITE, RETRY } from '../../../src/games/raid/content/levels.ts';
import { BUDGET, DEFAULT_ARMY, NO_ARMY } from '../../../src/games/raid/content/troops.ts';
import { generate } from '../../../src/games/raid/generate/generate.ts';
import { costOf } from '../../../src/games/raid/rules/queries/army.ts';
import { outcomeOf } from '../../../src/games/raid/rules/queries/outcome.ts';
import { scoreOf } from '../../../src/games/raid/rules/queries/score.ts';
import { retryTerms } from '../../../src/games/raid/text/describe.ts';
import { play, refusal, staged } from './picture.ts';

const fresh = () => generate({ seed: 'offers', name: 'Tester', options: { hero: 'king' } });

describe('the army', () => {
  test('by default spends the whole budget', () => {
    expect([fresh().raid.reserves, costOf(DEFAULT_ARMY)]).toEqual([DEFAULT_ARMY, BUDGET]);
  });

  test('can be changed until the first order, whatever time passes', () => {
    const state = fresh();
    play(state, 20, 'army sapper 2 archer 4', 'send sapper 1');
    expect(state.raid.reserves).toEqual({ ...NO_ARMY, sapper: 1, archer: 4 });
    expect([refusal(state, 'army default'), refusal(state, 'send balloon 1')]).toEqual(['army-fixed', 'none-left']);
  });

  test('can be chosen in the respite, for the next village', () => {
    const state = staged();
    play(state, 'nuke', 'army archer 18', RESPITE);
    expect(state.raid.reserves).toEqual({ ...NO_ARMY, archer: 18 });
  });

  test.each([
    ['army barbarian 37', 'over-budget'],
    ['army dragon 1', 'bad-troop'],
    ['army archer', 'bad-army'],
    ['army archer -1', 'bad-army'],
    ['army archer 1 archer 1', 'bad-army'],
  ])('"%s" is refused as %s', (command, code) => {
    expect(refusal(fresh(), command)).toBe(code);
  });
});

describe('a lost village', () => {
  test('ends the run as it always has, for a program that only ticks', () => {
    const state = staged();
    state.raid.clock = 1;
    expect(play(state, RETRY.ticks)).toEqual([{ type: 'level-lost', level: 1, cause: 'timed-out' }]);
    expect([play(state, 1), state.raid.phase]).toEqual([[{ type: 'lost', cause: 'timed-out' }], 'timed-out']);
  });

  test.each(['move east', 'attack', 'send archer 1', 'give-up'])(
    'ends the run at "%s", which is not refused',
    (order) => {
      const state = staged();
      state.raid.clock = 1;
      play(state, 1, order);
      expect(outcomeOf(state.raid)).toBe('lost');
    },
  );

  test('is tried again whole, with the same army and without the spent nuke, twice in a run', () => {
    const state = fresh();
    expect(refusal(state, 'retry')).toBe('not-beaten');
    play(state, 'army archer 3', 'nuke', 'send archer 1', 100, 'give-up', 'retry');
    expect([state.raid.village, state.dice]).toEqual([fresh().raid.village, fresh().dice]);
    expect(state.raid).toMatchObject({ isScouting: true, hasNuke: false, reserves: { archer: 3, balloon: 0 } });
    expect(play(state, 'give-up', 'retry', 'give-up').at(-1)).toEqual({ type: 'lost', cause: 'gave-up' });
  });

  test('costs just what the offer says', () => {
    const state = staged('KH.....H');
    play(state, 'special', 1);
    state.raid.tallies = [{ buildings: 0, walls: 0, seconds: 0, survivors: 0, stars: 0, score: 2000 }];
    play(state, 'give-up');
    expect(retryTerms(state.raid)[0]).toContain(
      '500 points and the 50 won in this one: your score goes from 2050 to 1500.',
    );
    play(state, 'retry');
    expect(scoreOf(state.raid)).toBe(1500);
  });

  test('is paid for from later points, when there are none yet', () => {
    const state = fresh();
    play(state, 'give-up', 'retry', 'nuke');
    expect(scoreOf(state.raid)).toBe(300 + 200 - RETRY.points);
  });
});
