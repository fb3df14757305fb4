// What heroes do in a battle, and what their relics add.
import { chance, type Dice } from '../../../engine/dice.ts';
import type { Spell } from '../content/data/catalogue.ts';
import { STATES } from '../content/effects.ts';
import { ELEMENTS, type Stat } from '../content/elements.ts';
import { RELICS, type Trigger } from '../content/relics.ts';
import { SKILLS, type SkillId } from '../content/skills.ts';
import type { LegendsEvent, Results } from './events.ts';
import { canLower, damageToBreak, forecast, recoilOf, type Forecast } from './queries/combat.ts';
import { isStanding } from './queries/heroes.ts';
import { waysOf } from './queries/monsters.ts';
import { impactOf, manaFor, restOf, skillForecast, type Impact, type Target } from './queries/skills.ts';
import type { State } from './state.ts';
import type { Foe, Hero, View } from './view.ts';

/** A dodge does 0. */
export const rollDamage = (dice: Dice, { damage, odds }: Forecast): number => (chance(dice, odds) ? damage : 0);

export function wound(view: View, foe: Foe, damage: number): Results['hits'][number] {
  foe.health = Math.max(0, foe.health - damage);
  foe.wounds += damage;
  foe.struck = (foe.struck ?? 0) + damage;
  if (!isStanding(foe)) view.deeds.slain++;
  return { monster: foe.name, damage, slain: !isStanding(foe) };
}

function lower(foe: Foe, stat: Stat): void {
  if (canLower(foe, stat)) foe.lowered[stat]++;
}

function afflict(view: View, hero: Hero, { foe, bleed, effect }: Impact['hits'][number]): void {
  for (const stat of effect.lowers ?? []) lower(foe, stat);
  if (effect.marks) foe.marked = STATES.marked.rounds;
  if (effect.stuns) foe.move = 'reel';
  if (effect.taunts) foe.victim = view.party.indexOf(hero);
  if (bleed === 0) return;
  foe.bleed = Math.max(bleed, foe.bleeding > 0 ? foe.bleed : 0);
  foe.bleeding = STATES.bleeding.rounds;
}

function unleash(view: View, hero: Hero, { hits, boons }: Impact): Results {
  const results: Results = { hits: [], heals: [] };
  for (const hit of hits) {
    if (hit.damage > 0) results.hits.push(wound(view, hit.foe, hit.damage));
    afflict(view, hero, hit);
  }
  for (const { hero: other, health, mana, effect } of boons) {
    other.health += health;
    other.mana += mana;
    if (effect.guards) other.guarding = true;
    if (effect.rallies) other.rallied = true;
    if (health + mana > 0) results.heals.push({ hero: other.name, health, mana });
  }
  return results;
}

/** Sets off a hero's relics. What they do sets off no others, so that no two can feed each other for ever. */
export function stir(view: View, hero: Hero, trigger: Trigger, target: Target = {}): LegendsEvent[] {
  return hero.relics.flatMap((relic): LegendsEvent[] => {
    const { stirs } = RELICS[relic];
    if (stirs?.by !== trigger || !isStanding(hero)) return [];
    const impact = impactOf(view, hero, stirs.effects, target, 'relic');
    const isFelt = impact.hits.length + impact.boons.length > 0;
    return isFelt ? [{ type: 'stirred', hero: hero.name, relic, ...unleash(view, hero, impact) }] : [];
  });
}

/** What follows a hero's own strike at a monster, whether it hit or not. */
function answer(view: View, hero: Hero, foe: Foe, damage: number): LegendsEvent[] {
  if (waysOf(view, foe).grudge) foe.victim = view.party.indexOf(hero);
  const recoil = recoilOf(hero, foe, damage);
  const events: LegendsEvent[] = [];
  if (recoil > 0) {
    hero.health -= recoil;
    hero.struck = recoil;
    events.push({ type: 'pricked', hero: hero.name, monster: foe.name, damage: recoil });
  }
  return isStanding(foe) ? events : [...events, ...stir(view, hero, 'kill')];
}

/** A monster that has lost enough in the round gives up what it meant to do. */
export function stagger(foe: Foe): LegendsEvent[] {
  if (!isStanding(foe) || (damageToBreak(foe) ?? Infinity) > 0) return [];
  foe.move = 'reel';
  return [{ type: 'staggered', monster: foe.name }];
}

export function strike({ dice, known }: State, hero: Hero, foe: Foe, spell?: Spell): LegendsEvent[] {
  const damage = rollDamage(dice, forecast(known, hero, foe, spell));
  const result = { hero: hero.name, ...wound(known, foe, damage) };
  hero.rallied = false;
  hero.mana -= spell?.mana ?? 0;
  if (spell && damage > 0) lower(foe, ELEMENTS[spell.element].lowers);
  return [
    spell ? { type: 'cast', ...result, spell: spell.name, element: spell.element } : { type: 'attacked', ...result },
    ...answer(known, hero, foe, damage),
    ...(damage > 0 ? stir(known, hero, spell ? 'spell' : 'blow', { foe }) : []),
  ];
}

export function perform(view: View, hero: Hero, skill: SkillId, target: Target): LegendsEvent[] {
  const impact = skillForecast(view, hero, skill, target);
  const blows = impact.hits.filter(({ damage }) => damage > 0);
  hero.mana -= manaFor(hero, skill);
  hero.readyAt[skill] = view.battle!.round + restOf(hero, skill) + 1;
  if (blows.length > 0) hero.rallied = false;
  const guards = SKILLS[skill].effects.some((effect) => 'on' in effect && effect.guards && effect.on !== 'fallen');
  return [
    { type: 'performed', hero: hero.name, skill, ...unleash(view, hero, impact) },
    ...blows.flatMap(({ foe, damage }) => answer(view, hero, foe, damage)),
    ...(guards ? stir(view, hero, 'guard') : []),
  ];
}

export function guard(view: View, hero: Hero): LegendsEvent[] {
  hero.guarding = true;
  return [{ type: 'guarded', hero: hero.name }, ...stir(view, hero, 'guard')];
}
