import { chance } from '../../../engine/dice.ts';
import type { Verdict } from '../../../engine/verdict.ts';
import type { Direction } from '../../../grid/directions.ts';
import type { Armor, Potion, Spell, Weapon } from '../content/data/catalogue.ts';
import { RATES } from '../content/rates.ts';
import { beginBattle, flee, passTurn, strike } from './battle.ts';
import { parse, refusalOf, type Command } from './commands.ts';
import type { LegendsEvent } from './events.ts';
import { buy, drink, equip, sell, unequip } from './gear.ts';
import { recover } from './heroes.ts';
import { fullHealth } from './queries/heroes.ts';
import { beside, realmOf, tileHere } from './queries/land.ts';
import type { State } from './state.ts';
import type { View } from './view.ts';

function rest({ party }: View): LegendsEvent[] {
  const isWeary = party.some((hero) => hero.health < fullHealth(hero) || hero.mana < hero.fullMana);
  for (const hero of party) recover(hero, 1);
  return isWeary ? [{ type: 'rested' }] : [];
}

function move(state: State, direction: Direction): LegendsEvent[] {
  const { dice, known } = state;
  const { respite, party } = known;
  Object.assign(known, { cameFrom: known.at, at: beside(known, direction), respite: false });
  known.deeds.steps++;
  const tile = tileHere(known);
  const events: LegendsEvent[] = [{ type: 'moved', direction, tile }];
  if (tile === 'market') return [...events, ...rest(known)];
  for (const hero of party) recover(hero, RATES.recovery);
  if (tile === 'lair' || tile === 'champion') events.push(beginBattle(state, tile));
  if (tile === 'wilds' && !respite && chance(dice, realmOf(known).ambush)) events.push(beginBattle(state, tile));
  return events;
}

/** The order has passed `refusalOf`, so its item is of the type that its verb takes. */
function obey(state: State, order: Exclude<Command, { verb: 'move' }>): LegendsEvent {
  const { known } = state;
  const { hero } = order;
  switch (order.verb) {
    case 'attack':
      return strike(state, hero, order.foe);
    case 'cast':
      return strike(state, hero, order.foe, order.item as Spell);
    case 'guard':
      hero.guarding = true;
      return { type: 'guarded', hero: hero.name };
    case 'flee':
      return flee(known, known.battle!);
    case 'use':
      return drink(known, hero, order.item as Potion);
    case 'equip':
      return equip(known, hero, order.item as Weapon | Armor);
    case 'unequip':
      return unequip(known, hero, order.item);
    case 'buy':
      return buy(known, hero, order.item);
    case 'sell':
      return sell(known, hero, order.item);
  }
}

export function apply(state: State, command: string): Verdict<LegendsEvent> {
  const { known } = state;
  const orders = parse(known, command);
  if ('ok' in orders) return orders;
  const order = orders.find((one) => !refusalOf(known, one));
  if (!order) return refusalOf(known, orders[0]!)!;
  if (order.verb === 'move') return { ok: true, events: move(state, order.direction) };

  for (const fighter of [...known.party, ...(known.battle?.foes ?? [])]) fighter.struck = null;
  const event = obey(state, order);
  if (known.battle) return { ok: true, events: [event, ...passTurn(state, known.battle)] };
  return {
    ok: true,
    events: event.type === 'fled' && tileHere(known) === 'market' ? [event, ...rest(known)] : [event],
  };
}
