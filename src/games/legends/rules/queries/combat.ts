// The traditional formulas subtract defence from damage, which on the traditional data gives either nothing or
// everything. These divide instead, so that every number in the files counts and none decides a fight alone.
import { sumOf } from '../../../../engine/numbers.ts';
import type { Spell, Weapon } from '../../content/data/catalogue.ts';
import { STATES, type Means } from '../../content/effects.ts';
import { MOST_CHAMPION_LOWERINGS, MOST_LOWERINGS, type Stat } from '../../content/elements.ts';
import { HANDS } from '../../content/heroes.ts';
import { MOVES } from '../../content/monsters.ts';
import { RATES } from '../../content/rates.ts';
import type { Battle, Foe, Hero, View } from '../view.ts';
import { armorOf, spellsOf, weaponsOf } from './gear.ts';
import { fullHealth, isStanding } from './heroes.ts';
import { guardsOf, waysOf } from './monsters.ts';
import { edgeOf, pastShelter } from './relics.ts';

const MOST_DODGE = 0.35;
/** The agility at which a hero would dodge half the blows, were there no limit. */
const EVEN_AGILITY = 5500;
/** A monster dodges a third as often as the percent in its row. */
const SURE_DODGE = 300;
/** The defence that stops half of a hit. */
const EVEN_DEFENSE = { base: 600, perLevel: 100 } as const;
const LEAST_TAKEN = 0.35;
/** The share of full health that a plain blow takes at most. A healthy hero outlives one, and with a guard a crush. */
const HARDEST_BLOW = 0.85;
/** From the points of the data files to the health of a monster. */
const FORCE = { headStart: 1.5, divisor: 82 } as const;
const SPELL_WEIGHTS = { damage: 2, dexterity: 1.5 } as const;
/** The share of a spell's power that its caster puts into skills. */
const SPELL_MIGHT = 0.7;
/** Once their patience is out, monsters take this many rounds to hit twice as hard. */
const ROUNDS_TO_DOUBLE = 10;

/** A second hand adds half: of the same weapon when it takes both, else of the weaker one. */
function weaponDamage([first, second]: readonly Weapon[]): number {
  if (!first) return 0;
  if (second) return Math.max(first.damage, second.damage) + Math.min(first.damage, second.damage) / 2;
  return first.hands === HANDS ? first.damage + first.damage / 2 : first.damage;
}

/** Health grows with level far faster than the data's skills do, so level drives a hero's force too. */
const force = (hero: Hero, points: number): number => (points * (hero.level + FORCE.headStart)) / FORCE.divisor;

export function blowPower(hero: Hero, weapons: readonly Weapon[]): number {
  return force(hero, hero.strength + weaponDamage(weapons));
}

export function spellPower(hero: Hero, spell: Spell): number {
  return force(hero, SPELL_WEIGHTS.damage * spell.damage + SPELL_WEIGHTS.dexterity * hero.dexterity);
}

/** What skills and relics strike with, so that they suit a caster as well as a fighter. */
export function mightWith(hero: Hero, weapons: readonly Weapon[], spells: readonly Spell[]): number {
  const castable = spells.filter(({ mana }) => mana <= hero.fullMana);
  return Math.max(blowPower(hero, weapons), ...castable.map((spell) => SPELL_MIGHT * spellPower(hero, spell)));
}

export const mightOf = (view: View, hero: Hero): number => mightWith(hero, weaponsOf(view, hero), spellsOf(view, hero));

/** The share of a hit that gets through defence or armour, in a fight with a monster of this level. */
export function shareTaken(defense: number, level: number): number {
  const even = EVEN_DEFENSE.base + EVEN_DEFENSE.perLevel * level;
  return Math.max(LEAST_TAKEN, even / (even + defense));
}

export const heroDodge = ({ agility }: Hero): number => Math.min(MOST_DODGE, agility / (agility + EVEN_AGILITY));
export const heroDefense = (view: View, hero: Hero): number => hero.defense + (armorOf(view, hero)?.reduction ?? 0);

/** It multiplies step by step, since `**` may round differently on another machine and a replay must not. */
function weakened(value: number, lowerings: number): number {
  let left = value;
  for (let done = 0; done < Math.min(lowerings, MOST_LOWERINGS); done++) left *= 1 - RATES.sideEffect;
  return left;
}

export const canLower = (foe: Foe, stat: Stat): boolean =>
  foe.lowered[stat] < (foe.champion ? MOST_CHAMPION_LOWERINGS : MOST_LOWERINGS);

/** A monster's stat as spells have left it. */
export const foeStat = (foe: Foe, stat: Stat): number => weakened(foe[stat], foe.lowered[stat]);

export const foeDodge = (foe: Foe): number => Math.min(MOST_DODGE, foeStat(foe, 'dodge') / SURE_DODGE);

export interface Forecast {
  damage: number;
  /** The chance to hit. */
  odds: number;
}

/** The share of a strike that gets past a monster's intent and its guards. */
export function pastShields(view: View, foe: Foe, means: Means): number {
  const { shields = 0, against = means } = MOVES[foe.move];
  const { cover = 0 } = waysOf(view, foe);
  const isCovered = cover > 0 && guardsOf(view).some(isStanding);
  return (against === means ? 1 - shields : 1) * (isCovered ? 1 - cover : 1);
}

/** What a strike of this power does if it hits. A relic's own strikes spend no rally, and so gain nothing by one. */
export function damageTo(view: View, hero: Hero, foe: Foe, power: number, means: Means, pierces = false): number {
  const pastDefense = pierces ? 1 : shareTaken(foeStat(foe, 'defense'), foe.level);
  const marked = foe.marked > 0 ? 1 + STATES.marked.more : 1;
  const rallied = hero.rallied && means !== 'relic' ? 1 + STATES.rallied.more : 1;
  const through = pastDefense * pastShields(view, foe, means);
  return Math.max(1, Math.round(power * through * marked * rallied * edgeOf(view, hero, foe)));
}

/** A hero's blow, or a spell, which is dodged half as often. */
export function forecast(view: View, hero: Hero, foe: Foe, spell?: Spell): Forecast {
  const power = spell ? spellPower(hero, spell) : blowPower(hero, weaponsOf(view, hero));
  const dodge = spell ? foeDodge(foe) / 2 : foeDodge(foe);
  return { damage: damageTo(view, hero, foe, power, spell ? 'spell' : 'blow'), odds: 1 - dodge };
}

/** What comes back on a hero who does this damage to a monster. It never takes the last of their health. */
export function recoilOf(hero: Hero, foe: Foe, damage: number): number {
  return Math.min(hero.health - 1, Math.round(damage * (MOVES[foe.move].reflects ?? 0)));
}

/** The damage that a monster must still take this round to lose its intent, if it can lose it so. */
export function damageToBreak(foe: Foe): number | undefined {
  const { breaks } = MOVES[foe.move];
  return breaks === undefined ? undefined : Math.ceil(foe.fullHealth * breaks) - foe.wounds;
}

/** What a champion's slain guards multiply its blows by. */
export function griefOf(view: View, foe: Foe): number {
  const { grief } = waysOf(view, foe);
  const guards = grief ? guardsOf(view) : [];
  const slain = guards.filter((guard) => !isStanding(guard));
  return slain.length > 0 ? 1 + (grief! * slain.length) / guards.length : 1;
}

/** What a monster's present intent would do to a hero. */
export function threat(view: View, foe: Foe, hero: Hero): Forecast {
  const pastArmor = foe.damage * shareTaken(heroDefense(view, hero), foe.level);
  const limited = Math.min(pastArmor, HARDEST_BLOW * fullHealth(hero));
  // Ice works on what the limit leaves, so that it is never wasted.
  const blow = weakened(limited, foe.lowered.damage);
  const roundsLate = Math.max(0, (view.battle?.round ?? 1) - RATES.patience);
  const rage = 1 + roundsLate / ROUNDS_TO_DOUBLE;
  const pastGuard = hero.guarding ? RATES.guard : 1;
  const damage = blow * MOVES[foe.move].power * rage * griefOf(view, foe) * pastGuard * pastShelter(view, hero);
  return { damage: Math.max(1, Math.round(damage)), odds: 1 - heroDodge(hero) };
}

/** The heroes whom a monster's intent would reach. */
export function victimsOf({ party }: View, foe: Foe): Hero[] {
  const { reach } = MOVES[foe.move];
  if (reach === 'none') return [];
  const aimedAt = reach === 'all' ? party : [party[foe.victim]!];
  return aimedAt.filter(isStanding);
}

/** The damage that a hero takes this round if no monster is stopped and none misses. */
export function incoming(view: View, battle: Battle, hero: Hero): number {
  const attackers = battle.foes.filter((foe) => isStanding(foe) && victimsOf(view, foe).includes(hero));
  return sumOf(attackers, (foe) => threat(view, foe, hero).damage);
}

export const couldFaint = (view: View, battle: Battle, hero: Hero): boolean =>
  incoming(view, battle, hero) >= hero.health;
