// The arithmetic of a fight. The rules, the look command and the bot all use it, so a forecast is what happens.
import { apart, beside, ray, wayTo } from '../../grid/area.ts';
import { BREEDS } from './content/breeds.ts';
import { CONDITIONS, STONY_ARMOUR } from './content/conditions.ts';
import { CHEAT_NAME, HERO } from './content/depths.ts';
import { ITEMS, type ItemId, type Perks } from './content/items.ts';
import { isHazard, terrainAt, type Terrain } from './content/terrain.ts';
import type { Attack, Chart, Hero, Known, Monster } from './state.ts';

/** The level itself, or the hero's chart of it. */
type Ground = Pick<Chart, 'width' | 'height' | 'terrain'>;

export function isCheat(name: string): boolean {
  return name === CHEAT_NAME;
}

const perkOf = (item: ItemId | null, name: keyof Perks): number => (item && ITEMS[item].perks?.[name]) ?? 0;

export function perk(hero: Hero, name: keyof Perks): number {
  const { weapon, bow, armour, charm } = hero.gear;
  return perkOf(weapon, name) + perkOf(bow, name) + perkOf(armour, name) + perkOf(charm, name);
}

export function armourOf(hero: Hero): number {
  return perk(hero, 'armour') + (hero.conditions.stony ? STONY_ARMOUR : 0);
}

export function blowOf(ground: Ground, hero: Hero): number {
  const fury = hero.health * 2 <= hero.fullHealth ? perk(hero, 'fury') : 0;
  const blow = HERO.blow + hero.might + perk(hero, 'blow') + fury;
  return terrainAt(ground, hero.at).wet && !perk(hero, 'lightFooted') ? Math.ceil(blow / 2) : blow;
}

export function shotOf(hero: Hero, monster?: Monster): number {
  return monster && BREEDS[monster.breed].shelled ? 0 : perk(hero, 'shot') + hero.might;
}

export function isUnaware(monster: Monster): boolean {
  return monster.alert === 0;
}

/** Where a hammer would drive a monster, or -1 when it has no room. */
export function roomBehind(ground: Ground, monsters: readonly Monster[], hero: Hero, monster: Monster): number {
  const behind = beside(ground, monster.at, Math.max(0, wayTo(ground, hero.at, monster.at)));
  const isBlocked = terrainAt(ground, behind).solid || monsters.some(({ at }) => at === behind);
  return isBlocked || BREEDS[monster.breed].gait === 'rooted' ? -1 : behind;
}

/** The hero's next blow on a monster. */
export function blowOn(ground: Ground, monsters: readonly Monster[], hero: Hero, monster: Monster): number {
  const crush = perk(hero, 'crush');
  const isPinned =
    crush > 0 && apart(ground, hero.at, monster.at) === 1 && roomBehind(ground, monsters, hero, monster) < 0;
  return blowOf(ground, hero) * (isUnaware(monster) ? 2 + perk(hero, 'ambush') : 1) + (isPinned ? crush : 0);
}

/** A monster's blow before armour, where it stands now. */
export function strengthOf(ground: Ground, monsters: readonly Monster[], hero: Hero, monster: Monster): number {
  const { strength, pack, flies, gait } = BREEDS[monster.breed];
  const isMate = (other: Monster): boolean =>
    other.id !== monster.id && other.breed === monster.breed && apart(ground, other.at, hero.at) === 1;
  const total = strength + (pack ? monsters.filter(isMate).length : 0);
  return terrainAt(ground, monster.at).wet && !flies && gait !== 'swims' ? Math.ceil(total / 2) : total;
}

/** What an attack takes from the hero: never less than 1. */
export function woundFrom(hero: Hero, damage: number, attack: Attack): number {
  if (attack === 'riposte') damage -= perk(hero, 'parry');
  else if (attack !== 'blow') damage = Math.ceil(damage / (perk(hero, 'warded') ? 2 : 1)) + perk(hero, 'exposed');
  return Math.max(1, damage - armourOf(hero));
}

export function burnOf(hero: Hero): number {
  return CONDITIONS.burning.damage! * (perk(hero, 'flammable') ? 2 : 1);
}

/** Whether stepping on this ground would hurt, hold or move the hero. */
export function harms(hero: Hero, terrain: Terrain): boolean {
  return isHazard(terrain) && !perk(hero, terrain.scorches ? 'fireproof' : 'lightFooted');
}

/** The squares that an arrow would cross. Tall grass takes it, and is the last. */
export function flightOf(ground: Ground, from: number, way: number, range: number = HERO.sight): number[] {
  const cells = ray(ground, from, way, range, (cell) => Boolean(terrainAt(ground, cell).solid));
  const thicket = cells.findIndex((cell) => terrainAt(ground, cell).opaque);
  return thicket < 0 ? cells : cells.slice(0, thicket + 1);
}

export interface Forecast {
  /** The hero's next blow, and what the monster strikes back for. */
  deals: number;
  takes: number;
  blowsToKill: number;
  blowsToDie: number;
}

/** A plain exchange of blows from where the two stand, leaving out poison, fire, healing and big attacks. */
export function forecast({ chart, foes, hero }: Known, foe: Monster): Forecast {
  const deals = blowOn(chart, foes, hero, foe);
  const later = hero.conditions.unseen ? deals : blowOn(chart, foes, hero, { ...foe, alert: 1 });
  const takes = woundFrom(hero, strengthOf(chart, foes, hero, foe), 'riposte');
  const blowsToKill = 1 + Math.ceil(Math.max(0, foe.health - deals) / later);
  return { deals, takes, blowsToKill, blowsToDie: Math.ceil(hero.health / takes) };
}
