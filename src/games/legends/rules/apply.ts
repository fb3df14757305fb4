import type { Verdict } from '../../../engine/verdict.ts';
import type { Armor, Potion, Spell, Weapon } from '../content/data/catalogue.ts';
import { flee } from './aftermath.ts';
import { passTurn, strike } from './battle.ts';
import { parse, refusalOf, type HeroCommand } from './commands.ts';
import type { LegendsEvent } from './events.ts';
import { buy, drink, equip, sell, unequip } from './gear.ts';
import { tileHere } from './queries/land.ts';
import type { State } from './state.ts';
import { move, rest } from './travel.ts';

/** The command has passed `refusalOf`, so its item is of the type that its verb takes. */
function obey(state: State, command: HeroCommand): LegendsEvent {
  const { known } = state;
  const { hero } = command;
  switch (command.verb) {
    case 'attack':
      return strike(state, hero, command.foe);
    case 'cast':
      return strike(state, hero, command.foe, command.item as Spell);
    case 'guard':
      hero.guarding = true;
      return { type: 'guarded', hero: hero.name };
    case 'flee':
      return flee(known, known.battle!);
    case 'use':
      return drink(known, hero, command.item as Potion);
    case 'equip':
      return equip(known, hero, command.item as Weapon | Armor);
    case 'unequip':
      return unequip(known, hero, command.item);
    case 'buy':
      return buy(known, hero, command.item);
    case 'sell':
      return sell(known, hero, command.item);
  }
}

function act(state: State, command: HeroCommand): LegendsEvent[] {
  const { known } = state;
  for (const hero of known.party) hero.struck = null;
  for (const foe of known.battle?.foes ?? []) foe.struck = null;
  const event = obey(state, command);
  if (known.battle) return [event, ...passTurn(state, known.battle)];
  const hasFledToMarket = event.type === 'fled' && tileHere(known) === 'market';
  return hasFledToMarket ? [event, ...rest(known)] : [event];
}

/** Does the first thing that the text may mean and the rules allow. Failing that, it refuses the likeliest. */
export function apply(state: State, text: string): Verdict<LegendsEvent> {
  const { known } = state;
  const meanings = parse(known, text);
  if ('ok' in meanings) return meanings;
  const command = meanings.find((one) => !refusalOf(known, one));
  if (!command) return refusalOf(known, meanings[0]!)!;
  const events = command.verb === 'move' ? move(state, command.direction) : act(state, command);
  return { ok: true, events };
}
