// Skills and relics to choose from. Taking one costs no turn, and no other command waits for it.
import { pick, pickWeighted, shuffle, type Dice } from '../../../engine/dice.ts';
import { lowest } from '../../../engine/numbers.ts';
import type { Effect, FoeEffect, Need } from '../content/effects.ts';
import { ELEMENTS, type Stat } from '../content/elements.ts';
import { RELICS } from '../content/relics.ts';
import { REWARDS, REWARDS_OFFERED, REWARD_IDS, isRelic, type RewardId } from '../content/rewards.ts';
import { MOST_WON_SKILLS, SKILLS } from '../content/skills.ts';
import type { LegendsEvent } from './events.ts';
import { find } from './gear.ts';
import { isOfUse } from './queries/appraisal.ts';
import { blowPower, mightOf } from './queries/combat.ts';
import { hasRoom, spellsOf, weaponsOf } from './queries/gear.ts';
import { relicsOf } from './queries/relics.ts';
import { skillsOf } from './queries/skills.ts';
import type { State } from './state.ts';
import type { Hero, Prize, View } from './view.ts';

/** A hero whose blow is a smaller share of their might seldom makes a plain attack. */
const FIGHTERS_BLOW = 0.9;
/** A reward that builds on what the party has is this many times as likely. */
const COMBINATION_WEIGHT = 2;
const COMBINING: readonly (Need | undefined)[] = ['chilling', 'singeing', 'bleeding'];

function partyCan({ party }: View, does: (effect: FoeEffect) => unknown): boolean {
  const effectsOf = (hero: Hero): Effect[] => [
    ...skillsOf(hero).flatMap((skill) => SKILLS[skill].effects),
    ...relicsOf(hero).flatMap(({ stirs }) => stirs?.effects ?? []),
  ];
  return party.flatMap(effectsOf).some((effect) => 'at' in effect && does(effect));
}

function partyLowers(view: View, stat: Stat): boolean {
  const spells = view.party.flatMap((hero) => spellsOf(view, hero));
  return (
    spells.some(({ element }) => ELEMENTS[element].lowers === stat) ||
    partyCan(view, ({ lowers }) => lowers?.includes(stat))
  );
}

const NEEDS: Readonly<Record<Need, (view: View, hero: Hero) => boolean>> = {
  comrades: ({ party }) => party.length > 1,
  chilling: (view) => partyLowers(view, 'damage'),
  singeing: (view) => partyLowers(view, 'defense'),
  bleeding: (view) => partyCan(view, ({ bleeds }) => bleeds),
  blows: (view, hero) => blowPower(hero, weaponsOf(view, hero)) >= FIGHTERS_BLOW * mightOf(view, hero),
  spells: (_, hero) => hero.spells.length > 0,
  skills: (_, hero) => skillsOf(hero).length > 0,
};

const rewardsOf = (hero: Hero): RewardId[] => [...hero.skills, ...hero.relics];

/** The heroes who could have a reward and make use of it. */
function takersOf(view: View, id: RewardId): Hero[] {
  const { needs } = REWARDS[id];
  const stacks = isRelic(id) && RELICS[id].stacks;
  if (!stacks && view.party.some((hero) => rewardsOf(hero).includes(id))) return [];
  const hasSlot = (hero: Hero): boolean => isRelic(id) || hero.skills.length < MOST_WON_SKILLS;
  return view.party.filter((hero) => hasSlot(hero) && (!needs || NEEDS[needs](view, hero)));
}

/** A skill, a relic and one of either, for different heroes where that can be. */
function draw(dice: Dice, view: View): Prize[] {
  const prizes: Prize[] = [];
  const usable = REWARD_IDS.filter((id) => takersOf(view, id).length > 0);
  const weightOf = (id: RewardId): number => (COMBINING.includes(REWARDS[id].needs) ? COMBINATION_WEIGHT : 1);
  const timesNamed = (hero: Hero): number => prizes.filter((prize) => view.party[prize.hero] === hero).length;
  for (let at = 0; at < REWARDS_OFFERED; at++) {
    const left = usable.filter((id) => !prizes.some((prize) => prize.id === id));
    const ofKind = at < 2 ? left.filter((id) => isRelic(id) === (at === 1)) : [];
    const id = pickWeighted(dice, ofKind.length > 0 ? ofKind : left, weightOf);
    const hero = lowest(shuffle(dice, takersOf(view, id)), timesNamed)!;
    prizes.push({ id, hero: view.party.indexOf(hero) });
  }
  return prizes;
}

/** Lays out the next choice that is owed, if none is waiting. */
export function deal({ dice, known }: State): LegendsEvent[] {
  if (known.prizes.length > 0 || known.owed === 0) return [];
  known.owed--;
  known.prizes = draw(dice, known);
  const rewards = known.prizes.map(({ id, hero }) => ({ reward: id, hero: known.party[hero]!.name }));
  return [{ type: 'offered', rewards }];
}

/** While one choice waits the next is only owed, so that it is drawn for the party as the first leaves it. */
export function earnReward(state: State): LegendsEvent[] {
  state.known.owed++;
  return deal(state);
}

export function takeReward(state: State, number: number): LegendsEvent[] {
  const { known } = state;
  const { id, hero: place } = known.prizes[number - 1]!;
  const hero = known.party[place]!;
  if (isRelic(id)) hero.relics.push(id);
  else hero.skills.push(id);
  known.prizes = [];
  return [{ type: 'chose', reward: id, hero: hero.name }, ...deal(state)];
}

/** Each of these heroes finds a potion that they have a use for, if the data has one and their pack has room. */
export function findPotions({ dice, known }: State, heroes: readonly Hero[]): LegendsEvent[] {
  return heroes.filter(hasRoom).flatMap((hero) => {
    const potions = known.catalogue.items.filter((item) => item.type === 'potion' && isOfUse(known, hero, item));
    return potions.length > 0 ? [find(known, hero, pick(dice, potions))] : [];
  });
}
