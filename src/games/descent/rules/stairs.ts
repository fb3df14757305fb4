// Between two floors.
import { pick, seedDice } from '../../../engine/dice.ts';
import type { Progress } from '../../../engine/game.ts';
import { WAYS_DOWN, type WayDown } from '../content/floors.ts';
import type { KindId } from '../content/kinds.ts';
import { troveOn } from '../content/pay.ts';
import { LAST_WEALTH, RELICS, RELIC_IDS, SHELVES, type RelicId } from '../content/relics.ts';
import { floorFor } from '../generate/generate.ts';
import { kindsOn, knotsOn } from '../generate/route.ts';
import { arrive } from './arrive.ts';
import { gainGems } from './gains.ts';
import { isLastFloor, payDue, priceOf } from './queries/kit.ts';
import { stir } from './relics.ts';
import type { State, Step } from './state.ts';
import type { Stairs } from './view.ts';

function offersOf({ seed, known: { relics, floor, gems } }: State, kindsBelow: readonly KindId[]): RelicId[] {
  const dice = seedDice(seed, `offers ${floor.depth}`);
  const isOfUse = (relic: RelicId): boolean => {
    const { suits, joins, shelf } = RELICS[relic];
    if (suits) return suits.some((kind) => kindsBelow.includes(kind));
    if (joins) return relics.some((held) => joins.includes(held));
    return shelf !== 'wealth' || floor.depth <= LAST_WEALTH;
  };
  const offers: RelicId[] = [];
  for (const shelf of SHELVES) {
    const left = RELIC_IDS.filter((relic) => isOfUse(relic) && !relics.includes(relic) && !offers.includes(relic));
    const shelved = left.filter((relic) => RELICS[relic].shelf === shelf);
    // Knowledge may be something to save up for. The other two can be paid for, if any such is left.
    const inReach = shelved.filter(
      (relic) => shelf === 'knowledge' || RELICS[relic].price <= gems + troveOn(floor.depth),
    );
    offers.push(
      pick(
        dice,
        [inReach, shelved, left].find(({ length }) => length > 0)!,
      ),
    );
  }
  return offers;
}

function stairsOf(state: State): Stairs {
  const { floor, options } = state.known;
  const depth = floor.depth + 1;
  const ways = WAYS_DOWN.map((way) => ({
    way,
    kinds: kindsOn(state.seed, depth, way),
    knots: knotsOn(options.rank, depth, way),
  }));
  const kindsBelow = ways.flatMap(({ kinds }) => kinds);
  return { ways, offers: offersOf(state, kindsBelow) };
}

export function clear(step: Step): void {
  const { state, events } = step;
  const { known, secrets } = state;
  const { floor } = known;
  const { depth, way, vows, isHinted, mistakes } = floor;
  floor.isCleared = true;
  known.cleared.push({ depth, way, vows: [...vows], isHinted, mistakes });
  known.arrows += floor.stowed;
  floor.stowed = 0;
  // In order of place, which does not tell them apart.
  if (secrets.trove) floor.chests = [secrets.trove.cave, secrets.trove.bait].sort((one, other) => one - other);
  events.push({ type: 'cleared', floor: depth });
  gainGems(step, payDue(known), 'floor');
  stir(step, known.relics, 'cleared');
  if (!isLastFloor(known)) known.stairs = stairsOf(state);
}

export function buy(step: Step, relic: RelicId): void {
  const { known } = step.state;
  const price = priceOf(known, relic);
  known.gems -= price;
  known.relics.push(relic);
  known.stairs!.offers = [];
  step.events.push({ type: 'bought', relic, price });
  stir(step, [relic], 'bought');
}

export function descend(step: Step, way: WayDown, progress: Progress): void {
  const { state, events } = step;
  const { known, seed } = state;
  if (isLastFloor(known)) {
    known.outcome = 'won';
    return void events.push({ type: 'won' });
  }
  const depth = known.floor.depth + 1;
  const made = floorFor({ seed, rank: known.options.rank, depth, way, vows: known.sworn }, progress);
  events.push({ type: 'descended', floor: depth, way });
  stir(step, known.relics, 'leaving');
  known.floor = made.floor;
  state.secrets = made.secrets;
  arrive(state);
  stir(step, known.relics, 'arrived');
}
