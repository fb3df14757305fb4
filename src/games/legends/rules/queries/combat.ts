// The traditional formulas subtract defence from damage, which on the traditional data gives either nothing or
// everything. These divide instead, so that every number in the files counts and none decides a fight alone.
import type { Spell, Weapon } from '../../content/data/catalogue.ts';
import { MOVES } from '../../content/monsters.ts';
import { RATES } from '../../content/rates.ts';
import type { Battle, Foe, Hero, View } from '../view.ts';
import { armorOf, weaponsOf } from './gear.ts';
import { fullHealth, isStanding } from './heroes.ts';

const MOST_DODGE = 0.35;
const LEAST_TAKEN = 0.35;
/** The share of full health that a plain blow takes at most. A healthy hero outlives one, and with a guard a crush. */
const HARDEST_BLOW = 0.7;
/** How often spells can lower one stat of a monster. */
export const MOST_LOWERINGS = 3;

/** A second hand adds half: of the same weapon when it takes both, else of the weaker one. */
export function weaponDamage([first, second]: readonly Weapon[]): number {
  if (!first) return 0;
  if (!second) return first.hands === 2 ? first.damage * 1.5 : first.damage;
  return Math.max(first.damage, second.damage) + Math.min(first.damage, second.damage) / 2;
}

/** Health grows with level far faster than the data's skills do, so level drives a hero's force too. */
const force = (hero: Hero, points: number): number => (points * (hero.level + 1.5)) / 82;

export function blowPower(hero: Hero, weapons: readonly Weapon[]): number {
  return force(hero, hero.strength + weaponDamage(weapons));
}

export function spellPower(hero: Hero, spell: Spell): number {
  return force(hero, 2 * spell.damage + 1.5 * hero.dexterity);
}

/** The share of a hit that gets through defence or armour, in a fight with a monster of this level. */
export function shareTaken(defense: number, level: number): number {
  const even = 600 + 100 * level;
  return Math.max(LEAST_TAKEN, even / (even + defense));
}

export const heroDodge = ({ agility }: Hero): number => Math.min(MOST_DODGE, agility / (agility + 5500));
export const heroDefense = (view: View, hero: Hero): number => hero.defense + (armorOf(view, hero)?.reduction ?? 0);

function weakened(value: number, times: number): number {
  return times > 0 ? weakened(value * (1 - RATES.sideEffect), Math.min(times, MOST_LOWERINGS) - 1) : value;
}

/** A monster's stat as spells have left it. */
export const foeStat = (foe: Foe, stat: keyof Foe['lowered']): number => weakened(foe[stat], foe.lowered[stat]);

export const foeDodge = (foe: Foe): number => Math.min(MOST_DODGE, foeStat(foe, 'dodge') / 300);

export interface Forecast {
  damage: number;
  /** The chance to hit. */
  odds: number;
}

/** A hero's blow, or a spell, which is dodged half as often. */
export function forecast(view: View, hero: Hero, foe: Foe, spell?: Spell): Forecast {
  const power = spell ? spellPower(hero, spell) : blowPower(hero, weaponsOf(view, hero));
  const through = shareTaken(foeStat(foe, 'defense'), foe.level) * (1 - (MOVES[foe.move].shields ?? 0));
  const dodge = foeDodge(foe);
  return { damage: Math.max(1, Math.round(power * through)), odds: 1 - (spell ? dodge / 2 : dodge) };
}

/** What a monster's present intent would do to a hero. */
export function threat(view: View, foe: Foe, hero: Hero): Forecast {
  const rage = 1 + Math.max(0, (view.battle?.round ?? 1) - RATES.patience) / 10;
  const blow = Math.min(foe.damage * shareTaken(heroDefense(view, hero), foe.level), HARDEST_BLOW * fullHealth(hero));
  // Ice works on what the limit leaves, so that it is never wasted.
  const damage = weakened(blow, foe.lowered.damage) * MOVES[foe.move].power * rage * (hero.guarding ? RATES.guard : 1);
  return { damage: Math.max(1, Math.round(damage)), odds: 1 - heroDodge(hero) };
}

/** A monster's blow, from the damage in its row. The root pulls a wild number halfway back to what its level suggests. */
export function monsterBlow(damage: number, level: number): number {
  return Math.max(2 * level, 0.45 * Math.sqrt(damage * 100 * level));
}

/** The heroes whom a monster's intent would reach. */
export function victimsOf({ party }: View, foe: Foe): Hero[] {
  const { reach } = MOVES[foe.move];
  return party.filter((hero, at) => isStanding(hero) && (reach === 'all' || (reach === 'one' && at === foe.victim)));
}

/** The damage that a hero takes this round if no monster is stopped and none misses. */
export function incoming(view: View, battle: Battle, hero: Hero): number {
  return battle.foes
    .filter((foe) => isStanding(foe) && victimsOf(view, foe).includes(hero))
    .reduce((sum, foe) => sum + threat(view, foe, hero).damage, 0);
}
