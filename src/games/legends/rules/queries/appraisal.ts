// What an item is worth to a hero. Each gain is a share of the hero's present strength in battle, so that a weapon,
// armour, a spell and a tonic can be weighed against each other.
import { lowest, sumOf } from '../../../../engine/numbers.ts';
import type { Item, Potion, Spell, Weapon } from '../../content/data/catalogue.ts';
import { ELEMENT_IDS, type ElementId } from '../../content/elements.ts';
import type { Attribute } from '../../content/heroes.ts';
import { blowPower, heroDefense, mightWith, shareTaken, spellPower } from './combat.ts';
import { armorOf, canLearn, gripWith, spellsOf, weaponsOf } from './gear.ts';
import { fullHealth } from './heroes.ts';
import { canTakeTonic, isTonic, potency } from './potions.ts';
import type { Hero, View } from '../view.ts';

/** A usual battle, and the mana that it allows, as a share of full, once skills have had theirs. */
const BATTLE = { rounds: 5, mana: 1 } as const;
/** Spells are dodged less than blows. */
const SPELL_EDGE = 1.05;
/** What each element's lowering of a stat adds to a spell. */
const ELEMENT_WORTH: Readonly<Record<ElementId, number>> = { ice: 0.2, fire: 0.1, lightning: 0.03 };
/** The share of rounds that go to skills. */
const SKILL_ROUNDS = 0.3;
/** A tonic is never outgrown. */
const TONIC_WORTH = 2;
/** The agility that is counted as doubling a hero's strength in battle. */
const AGILITY_TO_DOUBLE = 5000;

const gain = (before: number, after: number): number => after / before - 1;

/** Never 0, so that a gain can be had from it. */
const blowWith = (hero: Hero, weapons: readonly Weapon[]): number => blowPower(hero, weapons) + 1;

/** The share of a battle's rounds in which a hero has the mana for a spell. */
function castShare(hero: Hero, { mana }: Spell): number {
  if (mana > hero.fullMana) return 0;
  return Math.min(1, Math.floor((hero.fullMana * BATTLE.mana) / Math.max(1, mana)) / BATTLE.rounds);
}

/** What a hero does in a usual round, using skills and casting as often as mana allows. Each element known adds to it. */
function damagePerRound(hero: Hero, weapons: readonly Weapon[], spells: readonly Spell[]): number {
  const blow = blowWith(hero, weapons);
  const extraFrom = (spell: Spell): number => (spellPower(hero, spell) * SPELL_EDGE - blow) * castShare(hero, spell);
  const plain = blow + Math.max(0, ...spells.map(extraFrom));
  const useOf = (spell: Spell): number => Math.min(plain, spellPower(hero, spell)) * castShare(hero, spell);
  const sideEffects = sumOf(ELEMENT_IDS, (id) => {
    const ofElement = spells.filter(({ element }) => element === id);
    return ELEMENT_WORTH[id] * Math.max(0, ...ofElement.map(useOf));
  });
  return (plain + sideEffects) * (1 - SKILL_ROUNDS) + mightWith(hero, weapons, spells) * SKILL_ROUNDS;
}

/** The spell that a hero would miss least, if the book must make room for this one. */
export function spellReplaced(view: View, hero: Hero, spell: Spell): Spell | undefined {
  if (canLearn(hero)) return undefined;
  const [weapons, spells] = [weaponsOf(view, hero), spellsOf(view, hero)];
  return lowest(spells, (old) => -damagePerRound(hero, weapons, [...spells.filter((one) => one !== old), spell]));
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
  const [weapons, spells] = [weaponsOf(view, hero), spellsOf(view, hero)];
  switch (item.type) {
    case 'weapon':
      return gain(damagePerRound(hero, weapons, spells), damagePerRound(hero, gripWith(weapons, item), spells));
    case 'armor':
      return gainFromDefense(view, hero, item.reduction - (armorOf(view, hero)?.reduction ?? 0));
    case 'spell': {
      const replaced = spellReplaced(view, hero, item);
      const book = [...spells.filter((spell) => spell !== replaced), item];
      return gain(damagePerRound(hero, weapons, spells), damagePerRound(hero, weapons, book));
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

export const isClearGain = (view: View, hero: Hero, item: Item): boolean =>
  item.type !== 'potion' && gainFrom(view, hero, item) >= CLEAR_GAIN;

/** Whether gear or a spell is of the hero's level and clearly beats what the hero has. Nothing else is called better. */
export const isBetter = (view: View, hero: Hero, item: Item): boolean =>
  item.level <= hero.level && isClearGain(view, hero, item);

/** Whether a potion could ever do a hero good, as the hero now fights. */
export function isOfUse(view: View, hero: Hero, potion: Potion): boolean {
  if (potion.level > hero.level || potion.increase === 0) return false;
  const feedsSpells = potion.attributes.includes('mana') && hero.spells.length > 0;
  return heals(potion) || feedsSpells || gainFrom(view, hero, potion) > 0;
}
