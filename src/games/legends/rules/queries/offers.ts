// What `choose N` answers: the encounter where the party stands, or else the rewards that wait.
import { sumOf } from '../../../../engine/numbers.ts';
import { refuse, type Refusal } from '../../../../engine/verdict.ts';
import { count } from '../../../../strings/prose.ts';
import type { Item } from '../../content/data/catalogue.ts';
import { ENCOUNTERS, type Choice, type EncounterId, type Stake } from '../../content/encounters.ts';
import { RATES } from '../../content/rates.ts';
import type { Hero, Prize, View } from '../view.ts';
import { gainFrom, isClearGain } from './appraisal.ts';
import { canLearn, hasRoom } from './gear.ts';
import { bestLevel } from './heroes.ts';
import { finest } from './outfit.ts';

export type Offer =
  { kind: 'encounter'; id: EncounterId; options: readonly Choice[] } | { kind: 'reward'; options: readonly Prize[] };

export const encounterAt = ({ land }: View, cell: number): EncounterId | undefined =>
  land.encounters.find((encounter) => encounter.cell === cell)?.id;

/** None during a battle, which it outlasts. */
export function offerOf(view: View): Offer | undefined {
  if (view.battle || view.outcome !== 'playing') return undefined;
  const id = encounterAt(view, view.at);
  if (id) return { kind: 'encounter', id, options: ENCOUNTERS[id].choices };
  return view.prizes.length > 0 ? { kind: 'reward', options: view.prizes } : undefined;
}

/** What the whole party gains by a stake, or below 0, pays. Each hero's part is a whole number. */
export const goldOf = (view: View, { gold = 0 }: Stake): number =>
  Math.round(gold * RATES.goldPerLevel * bestLevel(view)) * view.party.length;

export const partyGold = ({ party }: View): number => sumOf(party, ({ gold }) => gold);

/** Found gear may be this far past what a market would sell its finder, or a party that has shopped would find none. */
const LEVELS_AHEAD = 2;

/** The gear or spell that would most help any one hero who has room for it. */
export function gearPrize(view: View): { hero: Hero; item: Item } | undefined {
  const wanted = view.party.flatMap((hero) =>
    view.catalogue.items
      .filter((item) => item.level <= hero.level + LEVELS_AHEAD && isClearGain(view, hero, item))
      .filter((item) => (item.type === 'spell' ? canLearn(hero) : hasRoom(hero)))
      .map((item) => ({ hero, item })),
  );
  return finest(wanted, ({ hero, item }) => gainFrom(view, hero, item));
}

/** Why `choose` would be refused this number, which counts from 1. */
export function choiceRefusal(view: View, number: number): Refusal | undefined {
  const offer = offerOf(view);
  if (!offer) return refuse('no-offer', 'There is nothing to choose now.');
  if (!offer.options[number - 1])
    return refuse('bad-number', `There are ${count(offer.options.length, 'thing')} to choose from: choose N.`);
  if (offer.kind === 'reward') return undefined;
  const choice = offer.options[number - 1]!;
  const price = -goldOf(view, choice);
  if (price > partyGold(view))
    return refuse('no-gold', `That costs ${price} gold, and the party has ${partyGold(view)}.`);
  return choice.gear && !gearPrize(view) ? refuse('no-effect', 'Nobody has use or room for what is there.') : undefined;
}
