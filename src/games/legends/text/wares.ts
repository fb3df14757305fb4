import type { Line } from '../../../engine/scene.ts';
import { count, listed } from '../../../strings/prose.ts';
import type { Armor, Item, Potion, Spell, Weapon } from '../content/data/catalogue.ts';
import { ELEMENTS } from '../content/elements.ts';
import { refusalOf } from '../rules/commands.ts';
import { heroDefense, spellPower } from '../rules/queries/combat.ts';
import { armorOf, copiesInPack, gripWith, spellsOf, weaponsOf } from '../rules/queries/gear.ts';
import { called } from '../rules/queries/naming.ts';
import { canTakeTonic, isTonic, potency } from '../rules/queries/potions.ts';
import type { Hero, View } from '../rules/view.ts';
import { attributeName, shareStopped, shownBlow, summary } from './describe.ts';

export const STALLS: readonly { type: Item['type']; name: string }[] = [
  { type: 'weapon', name: 'Weapons' },
  { type: 'armor', name: 'Armour' },
  { type: 'potion', name: 'Potions' },
  { type: 'spell', name: 'Spells' },
];

export const waresOf = (view: View, type: Item['type']): Item[] =>
  view.catalogue.items.filter((item) => item.type === type).sort((a, b) => a.level - b.level || a.cost - b.cost);

interface Comparison {
  /** Above 0 for the better. */
  change: number;
  text: string;
}

const gripName = (weapons: Weapon[]): string => listed(weapons.map(({ name }) => name)) || 'bare hands';

function compareWeapon(view: View, hero: Hero, weapon: Weapon): Comparison {
  const held = weaponsOf(view, hero);
  const grip = gripWith(held, weapon);
  const before = shownBlow(hero, held);
  const after = shownBlow(hero, grip);
  return { change: after - before, text: `Blow ${before} with ${gripName(held)}; ${after} with ${gripName(grip)}.` };
}

function compareArmor(view: View, hero: Hero, armor: Armor): Comparison {
  const worn = armorOf(view, hero)?.name ?? 'no armour';
  const before = heroDefense(view, hero);
  const after = hero.defense + armor.reduction;
  const text = `Stops ${shareStopped(hero, after)} of a blow, against ${shareStopped(hero, before)} with ${worn}.`;
  return { change: after - before, text };
}

function compareSpell(view: View, hero: Hero, spell: Spell): Comparison {
  const powerOf = (one: Spell): number => Math.round(spellPower(hero, one));
  const power = powerOf(spell);
  const best = Math.max(shownBlow(hero, weaponsOf(view, hero)), ...spellsOf(view, hero).map(powerOf));
  const lowered = ELEMENTS[spell.element].word;
  const casts = spell.mana === 0 ? 'any number of casts' : count(Math.floor(hero.fullMana / spell.mana), 'cast');
  const text = `Power ${power}, against a best of ${best} now. Lowers ${lowered}. Full mana gives ${casts}.`;
  return { change: spell.mana > hero.fullMana ? 0 : power - best, text };
}

function comparePotion(view: View, hero: Hero, potion: Potion): Comparison {
  const effects = potion.attributes.map((one) => `${potency(hero, potion, one)} ${attributeName(one)}`);
  const limit = canTakeTonic(hero) ? `${hero.level - hero.tonics} more at this level` : 'no more until the next level';
  const lasting = isTonic(potion) ? ` Skills stay raised, and ${called(view, hero)} can take ${limit}.` : '';
  return { change: 0, text: `Gives ${listed(effects)}.${lasting} In the pack: ${copiesInPack(view, hero, potion)}.` };
}

/** What an item would change for a hero, against what the hero has. */
export function comparison(view: View, hero: Hero, item: Item): Comparison {
  switch (item.type) {
    case 'weapon':
      return compareWeapon(view, hero, item);
    case 'armor':
      return compareArmor(view, hero, item);
    case 'spell':
      return compareSpell(view, hero, item);
    case 'potion':
      return comparePotion(view, hero, item);
  }
}

/** True of gear and spells that a hero could buy here and now, and would be the better for. */
export function isUpgrade(view: View, hero: Hero, item: Item): boolean {
  if (item.type === 'potion' || refusalOf(view, { verb: 'buy', hero, item })) return false;
  return comparison(view, hero, item).change > 0;
}

/** The wares in text, and for a named hero how each that the hero may buy compares. */
export function marketLines(view: View, hero: Hero | undefined): Line[] {
  const wareLine = (item: Item): Line => {
    const compared = hero && hero.level >= item.level ? ` ${comparison(view, hero, item).text}` : '';
    return [`  ${item.name}: ${item.cost} gold, level ${item.level}, ${summary(item)}.${compared}`];
  };
  const buyers = hero ? [hero] : view.party;
  const purses = buyers.map((buyer) => `${called(view, buyer)} (level ${buyer.level}) has ${buyer.gold} gold`);
  return [
    ...STALLS.flatMap(({ type, name }): Line[] => [[`${name}:`, 'title'], ...waresOf(view, type).map(wareLine)]),
    [`${listed(purses)}.`, 'treasure'],
    [`Type buy HERO ITEM or sell HERO ITEM.${hero ? '' : ' To compare with what a hero has, type market HERO.'}`],
  ];
}
