// What a blow on a monster would do, from what the hero can see.
import { beside, wayTo } from '../../../../grid/area.ts';
import { TERRAINS, terrainAt } from '../../content/terrain.ts';
import type { Monster, View } from '../view.ts';
import { breedOf } from './breed.ts';
import { exchangeWith, fieldOf, plainBlowOn, woundFromBlow } from './combat.ts';
import { stepsTo } from './foes.ts';
import { hasPerk } from './gear.ts';
import { targetOf } from './targets.ts';

export interface Forecast {
  /** The hero's next blow, and what the monster strikes back for if it survives: 0 when it cannot. */
  deals: number;
  takes: number;
  /** The blow slams it. */
  slams: boolean;
  /** Something that the hero cannot see may change those three. */
  unsure: boolean;
  /** Estimates: the next blow and then plain ones, leaving out poison, fire, healing and big attacks. */
  blowsToKill: number;
  blowsToDie: number;
}

/** What a monster strikes back for when it can. */
export function riposteOf(view: View, foe: Monster): number {
  return woundFromBlow(fieldOf(view), foe, 'riposte');
}

/** Whether a slam depends on a square that is unseen, or could hide a monster. */
function isBehindHidden({ chart, hero }: View, foe: Monster): boolean {
  if (!hasPerk(hero, 'crush') || breedOf(foe).gait === 'rooted') return false;
  const behind = beside(chart, foe.at, wayTo(chart, hero.at, foe.at));
  if (behind < 0) return false;
  const ground = terrainAt(chart, behind);
  if (ground.solid) return ground === TERRAINS.unknown;
  return !chart.lit[behind] || ground === TERRAINS.grass;
}

/** For a monster that no step would attack now, it is the blow that the hero would give if it were alongside. */
export function forecast(view: View, foe: Monster): Forecast {
  const { chart, hero } = view;
  const way = wayTo(chart, hero.at, foe.at);
  const target = way < 0 ? undefined : targetOf(view, way);
  const how = target?.foe.id === foe.id ? target.how : undefined;
  const isLunge = how === 'lunge';
  const stance = isLunge ? beside(chart, hero.at, way) : hero.at;
  const field = { ...fieldOf(view), hero: isLunge ? { ...hero, at: stance } : hero };
  const isSwept = hasPerk(hero, 'sweeps') && way < 0 && stepsTo(view, foe) === 2;
  const exchange = exchangeWith(field, foe, isLunge, how || isSwept ? undefined : 1);
  const healsOnTheWay = isLunge && terrainAt(chart, stance).heals !== undefined;
  return {
    ...exchange,
    unsure: healsOnTheWay || ((how === 'blow' || isLunge) && isBehindHidden(view, foe)),
    blowsToKill: 1 + Math.ceil(Math.max(0, foe.health - exchange.deals) / plainBlowOn(field, foe)),
    blowsToDie: Math.ceil(hero.health / riposteOf(view, foe)),
  };
}
