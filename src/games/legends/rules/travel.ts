import { chance } from '../../../engine/dice.ts';
import type { Direction } from '../../../grid/directions.ts';
import { RATES } from '../content/rates.ts';
import { beginBattle } from './battle.ts';
import type { LegendsEvent } from './events.ts';
import { recover } from './heroes.ts';
import { chooseAmbush } from './monsters.ts';
import { gainFrom } from './queries/appraisal.ts';
import { placeOf } from './queries/gear.ts';
import { fullHealth } from './queries/heroes.ts';
import { cellToward, realmOf, tileHere } from './queries/land.ts';
import { marketHere } from './queries/markets.ts';
import { finest, upgradesAt } from './queries/outfit.ts';
import type { State } from './state.ts';
import type { View } from './view.ts';

export function rest({ party }: View): LegendsEvent[] {
  const isWeary = party.some((hero) => hero.health < fullHealth(hero) || hero.mana < hero.fullMana);
  for (const hero of party) recover(hero, 1);
  return isWeary ? [{ type: 'rested' }] : [];
}

/** Points out each hero's best upgrade here, unless it has been seen on sale and within reach before. */
function notice(view: View): LegendsEvent[] {
  const wares = view.party.flatMap((hero) => {
    const upgrades = upgradesAt(view, hero, marketHere(view)!);
    const best = finest(upgrades, (item) => gainFrom(view, hero, item));
    if (!best || hero.noticed.includes(placeOf(view, best))) return [];
    hero.noticed = [...new Set([...hero.noticed, ...upgrades.map((item) => placeOf(view, item))])];
    return [{ hero: hero.name, item: best.name }];
  });
  return wares.length > 0 ? [{ type: 'noticed', wares }] : [];
}

export function move(state: State, direction: Direction): LegendsEvent[] {
  const { dice, known } = state;
  const hadRespite = known.respite;
  known.respite = false;
  known.cameFrom = known.at;
  known.at = cellToward(known, direction);
  known.deeds.steps++;

  const tile = tileHere(known);
  const moved: LegendsEvent = { type: 'moved', direction, tile };
  if (tile === 'market') return [moved, ...rest(known), ...notice(known)];
  for (const hero of known.party) recover(hero, RATES.recovery);
  if (tile === 'lair' || tile === 'champion') return [moved, ...beginBattle(state, tile)];
  // An encounter is safe only at first, or a party that hunts to and fro over it would never meet a monster.
  const encounter = known.land.encounters.find(({ cell }) => cell === known.at);
  const isSafe = hadRespite || (encounter && !encounter.visited);
  if (encounter) encounter.visited = true;
  if (!isSafe && chance(dice, realmOf(known).ambush))
    return [moved, ...beginBattle(state, 'wilds', chooseAmbush(dice, known))];
  return encounter ? [moved, { type: 'encountered', encounter: encounter.id }] : [moved];
}
