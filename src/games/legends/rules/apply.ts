import type { Verdict } from '../../../engine/verdict.ts';
import type { Spell } from '../content/data/catalogue.ts';
import { flee } from './aftermath.ts';
import { passTurn } from './battle.ts';
import { parse, refusalOf, type Command, type HeroCommand } from './commands.ts';
import { decide } from './encounters.ts';
import type { LegendsEvent } from './events.ts';
import { HANDLINGS, give, outfit } from './gear.ts';
import { tileHere } from './queries/land.ts';
import { offerOf } from './queries/offers.ts';
import { deal, takeReward } from './rewards.ts';
import type { State } from './state.ts';
import { guard, perform, strike } from './strikes.ts';
import { move, rest } from './travel.ts';
import type { Moment } from './view.ts';

function obey(state: State, command: HeroCommand): LegendsEvent[] {
  const { known } = state;
  const { hero } = command;
  switch (command.verb) {
    case 'attack':
      return strike(state, hero, command.foe);
    case 'cast':
      return strike(state, hero, command.foe, command.item as Spell);
    case 'skill':
      return perform(known, hero, command.skill, command);
    case 'guard':
      return guard(known, hero);
    case 'flee':
      return [flee(known, known.battle!), ...(tileHere(known) === 'market' ? rest(known) : [])];
    default:
      return [HANDLINGS[command.verb](known, hero, command.item)];
  }
}

function act(state: State, command: HeroCommand): LegendsEvent[] {
  const { known } = state;
  for (const hero of known.party) hero.struck = null;
  for (const foe of known.battle?.foes ?? []) foe.struck = null;
  const events = obey(state, command);
  return known.battle ? [...events, ...passTurn(state, known.battle)] : events;
}

function carryOut(state: State, command: Command): LegendsEvent[] {
  const { known } = state;
  switch (command.verb) {
    case 'move':
      // Only a run brought up from revision 1 is owed rewards with none laid out.
      return [...move(state, command.direction), ...deal(state)];
    case 'outfit':
      return outfit(known, command.hero);
    case 'give':
      return [give(known, command.hero, command.receiver, command.gift)];
    case 'choose': {
      const offer = offerOf(known)!;
      return offer.kind === 'reward' ? takeReward(state, command.number) : decide(state, offer.id, command.number);
    }
    default:
      return act(state, command);
  }
}

function momentOf(events: readonly LegendsEvent[]): Moment | null {
  const won = events.find((event) => event.type === 'victory');
  const rises = events.filter((event) => event.type === 'levelled');
  if (!won && rises.length === 0) return null;
  return {
    victory: won ? { site: won.site, rounds: won.rounds, gold: won.gold, experience: won.experience } : null,
    rises: rises.map(({ hero, level, gains, learnt }) => ({ hero, level, gains: { ...gains }, learnt: [...learnt] })),
    finds: events.filter((event) => event.type === 'found').map(({ hero, item }) => ({ hero, item })),
    freed: events.find((event) => event.type === 'freed')?.realm ?? null,
  };
}

/** Does the first thing that the text may mean and the rules allow. Failing that, it refuses the likeliest. */
export function apply(state: State, text: string): Verdict<LegendsEvent> {
  const { known } = state;
  const meanings = parse(known, text);
  if ('ok' in meanings) return meanings;
  const command = meanings.find((one) => !refusalOf(known, one));
  if (!command) return refusalOf(known, meanings[0]!)!;
  const events = carryOut(state, command);
  known.moment = momentOf(events);
  return { ok: true, events };
}
