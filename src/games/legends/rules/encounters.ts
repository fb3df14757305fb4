import { chance } from '../../../engine/dice.ts';
import { ENCOUNTERS, type EncounterId, type Stake } from '../content/encounters.ts';
import { TALENTS, type Talent } from '../content/heroes.ts';
import { beginBattle } from './battle.ts';
import type { LegendsEvent } from './events.ts';
import { HANDLINGS, find } from './gear.ts';
import { bruise, gainExperience } from './heroes.ts';
import { experienceNeeded } from './queries/heroes.ts';
import { gearPrize, goldOf } from './queries/offers.ts';
import { earnReward, findPotions } from './rewards.ts';
import type { State } from './state.ts';
import type { Hero, View } from './view.ts';

/** All share alike, and the richer make up what the poorer cannot pay. */
function settle({ party }: View, gold: number): void {
  let left = gold;
  party
    .toSorted((a, b) => a.gold - b.gold)
    .forEach((hero, at) => {
      const part = Math.max(-hero.gold, Math.round(left / (party.length - at)));
      hero.gold += part;
      left -= part;
    });
}

function train(hero: Hero, shares: NonNullable<Stake['train']>): LegendsEvent {
  const changes = TALENTS.filter((talent) => shares[talent]).map((talent): [Talent, number] => [
    talent,
    Math.round(hero[talent] * (1 + shares[talent]!)) - hero[talent],
  ]);
  for (const [talent, change] of changes) hero[talent] += change;
  return { type: 'trained', hero: hero.name, changes };
}

/** It is put on at once, since a battle may follow. */
function findGear(view: View): LegendsEvent[] {
  const { hero, item } = gearPrize(view)!;
  const found = find(view, hero, item);
  return item.type === 'spell' ? [found] : [found, HANDLINGS.equip(view, hero, item)];
}

/** Gear comes first and levels after gold, so that each is what the stakes said before anything changed. */
function fulfil(state: State, stake: Stake): LegendsEvent[] {
  const { known } = state;
  const { hurt, learn, train: shares, potions, reward = false, battle } = stake;
  const events = stake.gear ? findGear(known) : [];
  settle(known, goldOf(known, stake));
  if (potions) events.push(...findPotions(state, known.party));
  for (const hero of known.party) {
    if (hurt) bruise(hero, hurt);
    if (shares) events.push(train(hero, shares));
    if (learn) events.push(...gainExperience(hero, Math.round(experienceNeeded(hero) * learn)));
  }
  if (battle) return [...events, ...beginBattle(state, 'wilds', battle, reward)];
  return reward ? [...events, ...earnReward(state)] : events;
}

export function decide(state: State, encounter: EncounterId, number: number): LegendsEvent[] {
  const { dice, known } = state;
  const choice = ENCOUNTERS[encounter].choices[number - 1]!;
  const { gamble } = choice;
  const lucky = gamble ? chance(dice, gamble.odds) : null;
  const fate = gamble?.[lucky ? 'won' : 'lost'] ?? {};
  const gold = goldOf(known, choice) + goldOf(known, fate);
  known.land.encounters = known.land.encounters.filter(({ cell }) => cell !== known.at);
  known.deeds.encounters++;
  return [
    { type: 'decided', encounter, choice: number, lucky, gold },
    ...fulfil(state, choice),
    ...fulfil(state, fate),
  ];
}
