import { ARMIES, firstVillage, lead, standStill } from '../../../scripts/bench/raid/strategies.ts';
import type { Bot } from '../../../src/engine/game.ts';
import { HEROES, HERO_KINDS, type HeroKind } from '../../../src/games/raid/content/heroes.ts';
import { villageRaid } from '../../../src/games/raid/index.ts';
import type { State } from '../../../src/games/raid/rules/state.ts';
import type { View } from '../../../src/games/raid/rules/view.ts';
import { playOut, simulate } from '../../../src/host/sim.ts';
import { restored, startOf } from '../../support/host.ts';
import { tableIn } from '../../support/manual.ts';

/** Nothing may be tuned on these seeds, and they are not to be changed to make a test pass. */
const UNSEEN = 'fresh';
const RUNS = 8;
/** How often a bot that is as good as its page says may fall short by bad luck, when its seeds are drawn afresh. */
const FALSE_ALARMS = 0.01;

function statedRate(hero: HeroKind): number {
  const row = tableIn('raid.md', 'Measure').find(({ Measure }) => Measure === 'The bot wins')!;
  return parseFloat(row[HEROES[hero].name]!) / 100;
}

/** The binomial distribution. */
function chanceOf(wins: number, rate: number): number {
  let orders = 1;
  for (let win = 0; win < wins; win++) orders *= (RUNS - win) / (win + 1);
  return orders * rate ** wins * (1 - rate) ** (RUNS - wins);
}

/** The highest bound that so good a bot misses no more often than FALSE_ALARMS. */
function fewestWins(rate: number): number {
  let wins = 0;
  let chanceOfNoMore = chanceOf(0, rate);
  while (chanceOfNoMore <= FALSE_ALARMS) {
    wins++;
    chanceOfNoMore += chanceOf(wins, rate);
  }
  return wins;
}

test.each(HERO_KINDS)('with the %s the bot wins about as often as its page says', (hero) => {
  const trial = { runs: RUNS, strategy: 'expert', seed: UNSEEN } as const;
  const { won, stalled } = simulate(villageRaid, startOf(villageRaid, { hero }), trial);
  const bound = fewestWins(statedRate(hero));
  expect(bound).toBeGreaterThan(0);
  expect(won).toBeGreaterThanOrEqual(bound);
  expect(stalled).toBe(0);
});

test('the first village needs its hero: troops alone seldom take it, even with spells, and led they do', () => {
  const seeds = [1, 2, 3, 4, 5, 6].map((number) => `${UNSEEN}-${number}`);
  const alone = seeds.filter(
    (seed, at) => standStill(firstVillage(seed, 'king', ARMIES.default!), 1 + (at % 3), true).isWon,
  );
  const led = seeds.filter((seed) => lead(firstVillage(seed, 'king', ARMIES.default!)).isWon);
  expect(alone.length).toBeLessThan(seeds.length / 2);
  expect(led.length).toBeGreaterThanOrEqual(seeds.length - 1);
});

test('once the scouting is over, the bot lets three ticks pass before each order', () => {
  const commands: string[] = [];
  const watched: Bot<View> = {
    advise(view) {
      const advice = villageRaid.bot().advise(view);
      const order = view.isScouting ? 's' : '!';
      commands.push(advice.command === 'tick' ? '.' : order);
      return advice;
    },
  };
  playOut(villageRaid, startOf(villageRaid), watched);
  expect(commands.join('')).toContain('!...!');
  expect(commands.join('')).toContain('s...!');
  expect(commands.join('')).not.toMatch(/[s!]\.{0,2}!/);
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
  const idler = { advise: () => ({ command: 'tick', why: '' }) };
  const { state } = playOut(villageRaid, startOf(villageRaid, {}, `${UNSEEN}-1`), idler);
  expect((state as State).raid).toMatchObject({ level: 1, phase: 'timed-out' });
});

test('the random bot loses', () => {
  expect(simulate(villageRaid, startOf(villageRaid), { runs: 2, strategy: 'random', seed: UNSEEN }).lost).toBe(2);
});
