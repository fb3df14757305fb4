// What an item is worth to a hero. Each gain is a share of the hero's present strength in battle, so that a weapon,
// armour, a spell and a tonic can be weighed against each other.
import type { Item, Potion, Spell, Weapon } from '../../content/data/catalogue.ts';
import type { Attribute } from '../../content/heroes.ts';
import { blowPower, heroDefense, shareTaken, spellPower } from './combat.ts';
import { armorOf, gripWith, spellsOf, weaponsOf } from './gear.ts';
import { fullHealth } from './heroes.ts';
import { canTakeTonic, isTonic, potency } from './potions.ts';
import type { Hero, View } from '../view.ts';

/** A usual battle, and the mana that it allows, in hand and regained, as a share of full. */
const BATTLE = { rounds: 5, mana: 1.4 } as const;
/** Spells are dodged less than blows, and weaken their target. */
const SPELL_EDGE = 1.1;
/** A weapon is not used in every round. */
const WEAPON_WORTH = 0.6;
/** A tonic is never outgrown. */
const TONIC_WORTH = 2;
/** The agility that is counted as doubling a hero's strength in battle. */
const AGILITY_TO_DOUBLE = 5000;

const gain = (before: number, after: number): number => after / before - 1;

/** Never 0, so that a gain can be had from it. */
const blowWith = (hero: Hero, weapons: readonly Weapon[]): number => blowPower(hero, weapons) + 1;

/** A hero's usual damage in a round, casting one spell as often as mana allows. */
export function damagePerRound(hero: Hero, weapons: readonly Weapon[], spells: readonly Spell[]): number {
  const blow = blowWith(hero, weapons);
  const extraFrom = (spell: Spell): number => {
    if (spell.mana > hero.fullMana) return 0;
    const affordable = Math.floor((hero.fullMana * BATTLE.mana) / Math.max(1, spell.mana));
    const casts = Math.min(BATTLE.rounds, affordable);
    const overBlow = spellPower(hero, spell) * SPELL_EDGE - blow;
    return (overBlow * casts) / BATTLE.rounds;
  };
  return blow + Math.max(0, ...spells.map(extraFrom));
}

function gainFromDefense(view: View, hero: Hero, more: number): number {
  const defense = heroDefense(view, hero);
  return shareTaken(defense, hero.level) / shareTaken(defense + more, hero.level) - 1;
}

function gainFromPotion(view: View, hero: Hero, potion: Potion): number {
  if (!canTakeTonic(hero) || !isTonic(potion)) return 0;
  const rise = (attribute: Attribute): number => (potion.attributes.includes(attribute) ? potion.increase : 0);
  const after = { ...hero, strength: hero.strength + rise('strength'), dexterity: hero.dexterity + rise('dexterity') };
  const weapons = weaponsOf(view, hero);
  const spells = spellsOf(view, hero);
  const stronger = gain(damagePerRound(hero, weapons, spells), damagePerRound(after, weapons, spells));
  const tougher = gainFromDefense(view, hero, rise('defense'));
  const nimbler = rise('agility') / AGILITY_TO_DOUBLE;
  return TONIC_WORTH * (stronger + tougher + nimbler);
}

/** The share by which an item would make a hero stronger. Potions that only restore count for nothing here. */
export function gainFrom(view: View, hero: Hero, item: Item): number {
  const weapons = weaponsOf(view, hero);
  switch (item.type) {
    case 'weapon':
      return gain(blowWith(hero, weapons), blowWith(hero, gripWith(weapons, item))) * WEAPON_WORTH;
    case 'armor':
      return gainFromDefense(view, hero, item.reduction - (armorOf(view, hero)?.reduction ?? 0));
    case 'spell': {
      const spells = spellsOf(view, hero);
      return gain(damagePerRound(hero, weapons, spells), damagePerRound(hero, weapons, [...spells, item]));
    }
    case 'potion':
      return gainFromPotion(view, hero, item);
  }
}

export const heals = (item: Item): item is Potion => item.type === 'potion' && item.attributes.includes('health');

/** The health that an item could restore to a hero in the greatest need. */
export function healingPower(hero: Hero, item: Item): number {
  return heals(item) ? Math.min(fullHealth(hero), potency(hero, item, 'health')) : 0;
}

/** A smaller gain is not worth a word, or the half of its price that is lost on what it replaces. */
const CLEAR_GAIN = 0.05;

/** Whether gear or a spell is of the hero's level and clearly beats what the hero has. Nothing else is called better. */
export function isBetter(view: View, hero: Hero, item: Item): boolean {
  return item.type !== 'potion' && item.level <= hero.level && gainFrom(view, hero, item) >= CLEAR_GAIN;
}

/** Whether a potion could ever do a hero good, as the hero now fights. */
export function isOfUse(view: View, hero: Hero, potion: Potion): boolean {
  if (potion.level > hero.level || potion.increase === 0) return false;
  const feedsSpells = potion.attributes.includes('mana') && hero.spells.length > 0;
  return heals(potion) || feedsSpells || gainFrom(view, hero, potion) > 0;
}
