// The arithmetic of a fight. The rules, the forecasts and the bot all use it.
import { apart, beside, wayTo } from '../../../../grid/area.ts';
import { CONDITIONS, WEAKNESS } from '../../content/conditions.ts';
import { HERO } from '../../content/hero.ts';
import { TERRAINS, terrainAt } from '../../content/terrain.ts';
import type { Attack } from '../events.ts';
import type { Hero, Monster, View } from '../view.ts';
import { breedOf } from './breed.ts';
import { isAiling, isAiming, isGuardian, isOffBalance, isUnaware } from './foes.ts';
import { armourOf, hasPerk, perk } from './gear.ts';
import type { Ground } from './ground.ts';

const TIMES = { ambush: 2, lunge: 2, primed: 2, shockInWater: 2 } as const;

/** Who stands where: in truth, or as far as the hero can see. */
export interface Field {
  ground: Ground;
  monsters: readonly Monster[];
  hero: Hero;
}

export const fieldOf = ({ chart, foes, hero }: View): Field => ({ ground: chart, monsters: foes, hero });

const halved = (amount: number): number => Math.ceil(amount / 2);

/** The hero's blow, before anything about its victim counts. */
export function blowOf(ground: Ground, hero: Hero): number {
  const isBloodied = hero.health * 2 <= hero.fullHealth;
  const fury = isBloodied ? perk(hero, 'fury') : 0;
  const weakness = hero.conditions.weakened ? WEAKNESS : 0;
  const blow = Math.max(1, HERO.blow + hero.might + perk(hero, 'blow') + fury - weakness);
  const isWading = terrainAt(ground, hero.at).wet && !hasPerk(hero, 'lightFooted');
  return isWading ? halved(blow) : blow;
}

/** Where a monster in line with the hero would be driven, if it has room. Unseen ground is not counted on to stop it. */
export function roomBehind({ ground, monsters, hero }: Field, monster: Monster): number | undefined {
  if (breedOf(monster).gait === 'rooted') return undefined;
  const behind = beside(ground, monster.at, wayTo(ground, hero.at, monster.at));
  if (behind < 0) return undefined;
  const terrain = terrainAt(ground, behind);
  const isBlocked = (terrain.solid && terrain !== TERRAINS.unknown) || monsters.some(({ at }) => at === behind);
  return isBlocked ? undefined : behind;
}

function pastShield(monster: Monster, damage: number): number {
  const shield = isOffBalance(monster) ? 0 : (breedOf(monster).shield ?? 0);
  return Math.max(1, damage - shield);
}

function damageOf({ ground, hero }: Field, monster: Monster, isLunge: boolean, slams: boolean): number {
  let damage = blowOf(ground, hero);
  if (hero.last === 'step') damage += perk(hero, 'momentum');
  if (isOffBalance(monster)) damage += perk(hero, 'opening');
  if (isAiling(monster)) damage += perk(hero, 'stoke');
  if (isUnaware(monster)) damage *= TIMES.ambush + perk(hero, 'ambush');
  if (isLunge) damage *= TIMES.lunge;
  if (hero.conditions.primed) damage *= TIMES.primed;
  if (slams) damage += perk(hero, 'crush') + perk(hero, 'slam');
  if (!hasPerk(hero, 'sunders')) damage = pastShield(monster, damage);
  const isFinishedOff = monster.health - damage <= perk(hero, 'execute');
  return isFinishedOff ? Math.max(damage, monster.health) : damage;
}

/** A blow with no advantage but the lasting ones. Only to an unseen hero is a second blow an ambush too. */
export function plainBlowOn({ ground, hero }: Field, monster: Monster): number {
  const times = hero.conditions.unseen && !isGuardian(monster) ? TIMES.ambush + perk(hero, 'ambush') : 1;
  const shield = hasPerk(hero, 'sunders') ? 0 : (breedOf(monster).shield ?? 0);
  return Math.max(1, blowOf(ground, hero) * times - shield);
}

/** Whether a monster that survives a blow or an arrow from so many steps answers it. One that is aiming holds its aim. */
export function strikesBack({ ground, hero }: Field, monster: Monster, steps: number): boolean {
  if (steps > (breedOf(monster).longArmed ? 2 : 1) || isOffBalance(monster) || isAiming(monster)) return false;
  return !(hasPerk(hero, 'undertow') && terrainAt(ground, monster.at).wet);
}

function isFreeBlow(hero: Hero, monster: Monster, slams: boolean): boolean {
  if (slams && !monster.conditions.braced) return true;
  if (hero.last === 'wait' && hasPerk(hero, 'poise')) return true;
  return isUnaware(monster) && hasPerk(hero, 'silent');
}

export interface Exchange {
  deals: number;
  /** What it strikes back for if it survives, or 0. */
  takes: number;
  slams: boolean;
}

/**
 * One blow and its answer, both settled by how things stand before it. `steps` may be given for a monster that is
 * still out of reach, to ask how it would go.
 */
export function exchangeWith(field: Field, monster: Monster, isLunge = false, steps?: number): Exchange {
  const { ground, hero } = field;
  const distance = apart(ground, hero.at, monster.at);
  const slams = distance === 1 && hasPerk(hero, 'crush') && roomBehind(field, monster) === undefined;
  const deals = damageOf(field, monster, isLunge, slams);
  if (!strikesBack(field, monster, steps ?? distance) || isFreeBlow(hero, monster, slams))
    return { deals, takes: 0, slams };
  return { deals, takes: woundFromBlow(field, monster, 'riposte', monster.health - deals), slams };
}

export function shotOn(hero: Hero, monster: Monster): number {
  return breedOf(monster).shelled ? 0 : pastShield(monster, perk(hero, 'shot') + hero.might);
}

export function shockOn(ground: Ground, monster: Monster, damage: number): number {
  return terrainAt(ground, monster.at).wet ? damage * TIMES.shockInWater : damage;
}

function matesBesideHero({ ground, monsters, hero }: Field, { id, breed }: Monster): number {
  const mates = monsters.filter((other) => other.id !== id && other.breed === breed);
  return mates.filter(({ at }) => apart(ground, at, hero.at) === 1).length;
}

/** A monster's blow before armour, where it stands now and with so much health. */
function strengthOf(field: Field, monster: Monster, health: number): number {
  const { strength, pack, flies, wades, rages = 0, health: fullHealth } = breedOf(monster);
  let total = strength + (pack ? matesBesideHero(field, monster) : 0);
  if (health * 2 <= fullHealth) total += rages;
  if (isAiling(monster)) total -= perk(field.hero, 'wither');
  return !flies && !wades && terrainAt(field.ground, monster.at).wet ? halved(total) : total;
}

function beforeArmour(hero: Hero, damage: number, attack: Attack): number {
  if (attack === 'blow' || attack === 'parting') return damage;
  if (attack === 'riposte') return damage - perk(hero, 'parry');
  const warded = hasPerk(hero, 'warded') ? halved(damage) : damage;
  return warded + perk(hero, 'exposed');
}

/** What an attack takes from the hero: never less than 1. */
export function woundFrom(hero: Hero, damage: number, attack: Attack): number {
  return Math.max(1, beforeArmour(hero, damage, attack) - armourOf(hero));
}

export function woundFromBlow(field: Field, monster: Monster, attack: Attack, health = monster.health): number {
  return woundFrom(field.hero, strengthOf(field, monster, health), attack);
}

/** What a turn of burning takes from the hero. */
export function burnOf(hero: Hero): number {
  return CONDITIONS.burning.damage! * (hasPerk(hero, 'flammable') ? 2 : 1);
}
