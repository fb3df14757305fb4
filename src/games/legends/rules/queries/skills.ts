import { lowest, sumOf } from '../../../../engine/numbers.ts';
import type { Effect, FoeEffect, HeroEffect, Means } from '../../content/effects.ts';
import { CLASSES, LESSON_LEVELS } from '../../content/heroes.ts';
import { SKILLS, type SkillId } from '../../content/skills.ts';
import type { Foe, Hero, View } from '../view.ts';
import { damageTo, mightOf } from './combat.ts';
import { fullHealth, isStanding } from './heroes.ts';
import { weakest } from './monsters.ts';
import { holds, relicsOf } from './relics.ts';

/** What a hero's class has taught by now. */
export const lessonsOf = (hero: Hero): SkillId[] =>
  CLASSES[hero.class].lessons.filter((_, at) => hero.level >= LESSON_LEVELS[at]!);

export const skillsOf = (hero: Hero): SkillId[] => [...lessonsOf(hero), ...hero.skills];

export const manaFor = (hero: Hero, skill: SkillId): number => Math.round(hero.fullMana * (SKILLS[skill].mana ?? 0));

/** The rounds that a skill sits out after this hero uses it. */
export const restOf = (hero: Hero, skill: SkillId): number =>
  Math.max(1, SKILLS[skill].rest - sumOf(relicsOf(hero), ({ haste = 0 }) => haste));

/** The rounds until a skill is ready, counting this one. */
export const restLeft = ({ battle }: View, hero: Hero, skill: SkillId): number =>
  Math.max(0, (hero.readyAt[skill] ?? 0) - (battle?.round ?? 0));

/** Whom a skill is aimed at. */
export interface Target {
  foe?: Foe;
  ally?: Hero;
}

/** What must be named with a skill: a monster, a standing hero, a fainted one or nothing. */
export function aimOf(skill: SkillId): 'foe' | 'ally' | 'fallen' | 'none' {
  const reaches = SKILLS[skill].effects.map((effect) => ('at' in effect ? effect.at : effect.on));
  return reaches.find((reach) => reach === 'foe' || reach === 'ally' || reach === 'fallen') ?? 'none';
}

/** All that a skill could be aimed at. One that needs no target has the empty one. */
export function targetsOf({ party, battle }: View, skill: SkillId): Target[] {
  const aim = aimOf(skill);
  if (aim === 'none') return [{}];
  if (aim === 'foe') return (battle?.foes ?? []).filter(isStanding).map((foe) => ({ foe }));
  return party.filter((hero) => isStanding(hero) === (aim === 'ally')).map((ally) => ({ ally }));
}

/** The weakest monster, or the hero in most need. */
export function usualTarget(view: View, skill: SkillId): Target {
  const aim = aimOf(skill);
  if (aim === 'none') return {};
  if (aim === 'foe') return { foe: weakest(view.battle!) };
  return lowest(targetsOf(view, skill), ({ ally }) => ally!.health / fullHealth(ally!)) ?? { ally: view.party[0] };
}

/** Just what some effects would do, since they never miss. */
export interface Impact {
  /** A bleed is the damage of each round's bleeding. */
  hits: { foe: Foe; damage: number; bleed: number; effect: FoeEffect }[];
  boons: { hero: Hero; health: number; mana: number; effect: HeroEffect }[];
}

function foesReached({ battle }: View, { at }: FoeEffect, target: Target): Foe[] {
  const standing = (battle?.foes ?? []).filter(isStanding);
  return at === 'foes' ? standing : standing.filter((foe) => (foe === target.foe) === (at === 'foe'));
}

function heroesReached({ party }: View, hero: Hero, { on }: HeroEffect, { ally }: Target): Hero[] {
  if (on === 'self') return [hero];
  if (on === 'ally' || on === 'fallen') return ally ? [ally] : [];
  const isBeside = (other: Hero): boolean => Math.abs(party.indexOf(other) - party.indexOf(hero)) === 1;
  const standing = party.filter(isStanding);
  if (on === 'party') return standing;
  return standing.filter((other) => (on === 'comrades' ? other !== hero : isBeside(other)));
}

function hitOn(view: View, hero: Hero, foe: Foe, effect: FoeEffect, means: Means): Impact['hits'][number] {
  const { damage, bonus, pierces, bleeds } = effect;
  const dealt = (times: number | undefined, by: Means): number =>
    times ? damageTo(view, hero, foe, times * mightOf(view, hero), by, pierces) : 0;
  const times = bonus && holds(bonus.when, hero, foe) ? bonus.damage : damage;
  return { foe, damage: dealt(times, means), bleed: dealt(bleeds, 'relic'), effect };
}

/** It comes on top of the earlier boons, and like them stops at full. */
function boonFor(hero: Hero, effect: HeroEffect, earlier: Impact['boons']): Impact['boons'][number] {
  const given = (what: 'health' | 'mana'): number =>
    hero[what] + sumOf(earlier, (boon) => (boon.hero === hero ? boon[what] : 0));
  const { heals = 0, restores = 0 } = effect;
  const health = Math.min(fullHealth(hero) - given('health'), Math.round(fullHealth(hero) * heals));
  const mana = Math.min(hero.fullMana - given('mana'), Math.round(hero.fullMana * restores));
  return { hero, health, mana, effect };
}

export function impactOf(view: View, hero: Hero, effects: readonly Effect[], target: Target, means: Means): Impact {
  const impact: Impact = { hits: [], boons: [] };
  for (const effect of effects) {
    if ('at' in effect)
      for (const foe of foesReached(view, effect, target)) impact.hits.push(hitOn(view, hero, foe, effect, means));
    else
      for (const other of heroesReached(view, hero, effect, target))
        impact.boons.push(boonFor(other, effect, impact.boons));
  }
  return impact;
}

export const skillForecast = (view: View, hero: Hero, skill: SkillId, target: Target): Impact =>
  impactOf(view, hero, SKILLS[skill].effects, target, 'skill');
