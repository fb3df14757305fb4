import { chance, seedDice } from '../../engine/dice.ts';
import { Fault } from '../../engine/faults.ts';
import type { Start } from '../../engine/game.ts';
import { checked } from '../../engine/schemas.ts';
import type { Verdict } from '../../engine/verdict.ts';
import type { Direction } from '../../grid/directions.ts';
import { quoted } from '../../strings/prose.ts';
import { beginBattle, flee, passTurn, strike } from './battle.ts';
import { RATES } from './content.ts';
import { catalogueSchema, type Armor, type Potion, type Spell, type Weapon } from './data/catalogue.ts';
import { fullHealth } from './formulas.ts';
import { buy, drink, equip, sell, unequip } from './gear.ts';
import { generate } from './generate.ts';
import { enlist, recover } from './heroes.ts';
import { resembling } from './naming.ts';
import { readOrders, type Order } from './orders.ts';
import { refusalOf } from './refusals.ts';
import type { LegendsEvent, Options, State, View } from './state.ts';
import { beside, realmOf, tileHere } from './view.ts';

export function start({ seed, options, data }: Start<Options>): State {
  const catalogue = checked(catalogueSchema, data, "The run's data");
  const party = [...new Set(options.heroes)].map((name) => {
    const [recruit] = resembling(name, catalogue.heroes);
    if (!recruit) throw new Fault(`The run's data has no hero ${quoted(name)}.`);
    return enlist(recruit);
  });
  const landDice = seedDice(seed, 'lands');
  const { land, start: at } = generate(landDice, options.size, 0, catalogue);
  const deeds = { steps: 0, battles: 0, rounds: 0, slain: 0, fled: 0, lairs: 0, champions: 0 };
  return {
    dice: seedDice(seed, 'legends'),
    landDice,
    known: { outcome: 'playing', catalogue, land, at, cameFrom: at, respite: false, party, battle: null, deeds },
  };
}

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
function obey(state: State, order: Exclude<Order, { verb: 'move' }>): LegendsEvent {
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
  const orders = readOrders(known, command);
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
