import { chance } from '../../../engine/dice.ts';
import type { Direction } from '../../../grid/directions.ts';
import { RATES } from '../content/rates.ts';
import { beginBattle } from './battle.ts';
import type { LegendsEvent } from './events.ts';
import { recover } from './heroes.ts';
import { fullHealth } from './queries/heroes.ts';
import { cellToward, realmOf, tileHere } from './queries/land.ts';
import type { State } from './state.ts';
import type { View } from './view.ts';

export function rest({ party }: View): LegendsEvent[] {
  const isWeary = party.some((hero) => hero.health < fullHealth(hero) || hero.mana < hero.fullMana);
  for (const hero of party) recover(hero, 1);
  return isWeary ? [{ type: 'rested' }] : [];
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
  if (tile === 'market') return [moved, ...rest(known)];
  for (const hero of known.party) recover(hero, RATES.recovery);
  if (tile === 'lair' || tile === 'champion') return [moved, beginBattle(state, tile)];
  const isAmbushed = !hadRespite && chance(dice, realmOf(known).ambush);
  return isAmbushed ? [moved, beginBattle(state, 'wilds')] : [moved];
}
