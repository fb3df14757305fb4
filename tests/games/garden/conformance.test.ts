import { below, between, pick, type Dice } from '../../../src/engine/dice.ts';
import { ROWS } from '../../../src/games/garden/content/lawn.ts';
import { ZOMBIE_KINDS } from '../../../src/games/garden/content/zombies.ts';
import { dealTry } from '../../../src/games/garden/generate/deal.ts';
import { generate } from '../../../src/games/garden/generate/generate.ts';
import { planOf } from '../../../src/games/garden/generate/plans.ts';
import { garden } from '../../../src/games/garden/index.ts';
import { sightIn } from '../../../src/games/garden/rules/queries/twists.ts';
import type { Arrival, State } from '../../../src/games/garden/rules/state.ts';
import { conformance } from '../../support/conformance.ts';
import { startOf, times } from '../../support/host.ts';
import { expectAlike, type Twin } from '../../support/secrecy.ts';
import { Plot } from './plot.ts';

/** Any number of any zombies, from the very next tick on. */
function strangersAfter(clock: number, dice: Dice): Arrival[] {
  const strangers = Array.from({ length: between(dice, 1, 40) }, (_, place) => ({
    at: clock + 1 + (place === 0 ? 0 : below(dice, 1000)),
    kind: pick(dice, ZOMBIE_KINDS),
    row: below(dice, ROWS),
  }));
  return strangers.sort((first, second) => first.at - second.at);
}

const hasSeenSkySun = ({ known }: State) => known.lawn.tokens.some(({ fromSky }) => fromSky);

/** Those that have come and were never seen are the last of their rows to come. */
function withoutUnseen(arrived: Arrival[], { lurkers }: State): Arrival[] {
  const unseen = new Set<Arrival>();
  for (const { kind, row } of lurkers.filter(({ id }) => id === null)) {
    unseen.add(arrived.findLast((one) => one.kind === kind && one.row === row && !unseen.has(one))!);
  }
  return arrived.filter((arrival) => !unseen.has(arrival));
}

/** A slow giant for each row whose fog has lain deep for the last five seconds. */
function strangersInFog(states: State[]): Arrival[] {
  const lawns = states.map(({ known }) => known.lawn);
  const at = Math.max(1, lawns.at(-1)!.clock - 50);
  const isDeep = (row: number) => lawns.every((lawn) => lawn.clock < at || sightIn(lawn, row) <= 8);
  return [...Array(ROWS).keys()].filter(isDeep).map((row) => ({ at, kind: 'sexton', row }));
}

/** Other zombies in the fog and still to come. Other dice too until sun has fallen, and another seed until it shows. */
const twin: Twin<State> = (start, states, dice) => {
  const restart = states.findIndex(({ known }, at) => known.lawn.clock < (states[at - 1]?.known.lawn.clock ?? 0));
  const firstTry = restart < 0 ? states : states.slice(0, restart);
  const last = firstTry.at(-1)!;
  const { clock } = last.known.lawn;
  const otherSeed = `not ${start.seed}`;

  const real = generate(start);
  const arrived = real.arrivals.filter(({ at }) => at <= clock);
  // A level is seen to end when nobody is left to come.
  const strangers =
    arrived.length < real.arrivals.length ? [...strangersInFog(firstTry), ...strangersAfter(clock, dice)] : [];
  const arrivals = strangers.length > 0 ? [...withoutUnseen(arrived, last), ...strangers] : arrived;
  return {
    ...real,
    seed: restart < 0 ? otherSeed : start.seed,
    dice: firstTry.some(hasSeenSkySun) ? real.dice : dealTry(otherSeed, real.known.lawn, 0).dice,
    arrivals: arrivals.sort((first, second) => first.at - second.at),
  };
};

conformance(garden, { values: { level: '8', lives: '2' }, steps: 600, twin });

const seedWhere = (isFit: (twists: string[]) => boolean) =>
  Array.from({ length: 200 }, (_, at) => `secret ${at}`).find((seed) => isFit(planOf(seed, 8).twists))!;

test('nothing tells who is in the fog, even beside a lamp', () => {
  const start = startOf(
    garden,
    { level: '8' },
    seedWhere((twists) => twists.join() === 'night,fog'),
  );
  const played = ['bring lamp', 'plant lamp 0 0', ...times(760, 'tick')];
  const scout = new Plot();
  Object.assign(scout.state, generate(start));
  for (const command of played) scout.do(command);
  expect(scout.state.lurkers.length).toBeGreaterThan(0);
  expect(scout.lawn.seen).toBeGreaterThan(0);
  expectAlike(garden, start, played, twin);
});

test('a try that starts again gives nothing of its deal away', () => {
  const [one, other] = ['again', 'not again'].map((seed) => {
    const idler = new Plot();
    idler.state.seed = seed;
    idler.state.known.failures = 1;
    idler.lawn.result = 'overrun';
    return idler.wait(9.9);
  }) as [Plot, Plot];
  expect(one.state.arrivals).not.toEqual(other.state.arrivals);
  expect([one.state.known, one.events]).toEqual([other.state.known, other.events]);
});
