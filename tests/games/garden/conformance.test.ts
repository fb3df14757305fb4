import { below, between, pick, type Dice } from '../../../src/engine/dice.ts';
import { ROWS } from '../../../src/games/garden/content/lawn.ts';
import { ZOMBIE_KINDS } from '../../../src/games/garden/content/zombies.ts';
import { dealTry } from '../../../src/games/garden/generate/deal.ts';
import { freshState } from '../../../src/games/garden/generate/fresh.ts';
import { garden } from '../../../src/games/garden/index.ts';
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
const hasSeenZombies = ({ known }: State) => known.lawn.seen > 0;

/** Other zombies still to come. Other dice too until sun has fallen, and another seed until a later try shows its deal. */
const twin: Twin<State> = ({ seed, options }, states, dice) => {
  const restart = states.findIndex(({ known }, at) => known.lawn.clock < (states[at - 1]?.known.lawn.clock ?? 0));
  const firstTry = restart < 0 ? states : states.slice(0, restart);
  const laterTries = states.slice(firstTry.length);
  const { clock } = firstTry.at(-1)!.known.lawn;
  const otherSeed = `not ${seed}`;

  const real = dealTry(seed, options.level, 0);
  const arrived = real.arrivals.filter(({ at }) => at <= clock);
  // A level is seen to end when nobody is left to come.
  const toCome = arrived.length < real.arrivals.length ? strangersAfter(clock, dice) : [];
  const isSeedShown = laterTries.some(hasSeenSkySun) || laterTries.some(hasSeenZombies);
  return freshState(isSeedShown ? seed : otherSeed, options, {
    dice: firstTry.some(hasSeenSkySun) ? real.dice : dealTry(otherSeed, options.level, 0).dice,
    arrivals: [...arrived, ...toCome],
  });
};

conformance(garden, { values: { level: '8', lives: '2' }, steps: 600, twin });

test('a try that starts again gives nothing of its deal away', () => {
  const start = startOf(garden, { level: '8' }, 'again');
  const idler = new Plot();
  Object.assign(
    idler.state,
    garden.rules.start(start, () => {}),
  );
  const lasted = idler.until('level-failed').lawn.clock;
  // The breather, and then the new try up to just before its first sun.
  expectAlike(garden, start, times(lasted + 40 + 99, 'tick'), twin);
});
