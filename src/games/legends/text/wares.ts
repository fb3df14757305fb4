import type { Line } from '../../../engine/scene.ts';
import { count, listed } from '../../../strings/prose.ts';
import type { Armor, Item, Potion, Spell, Weapon } from '../content/data/catalogue.ts';
import { ELEMENTS } from '../content/elements.ts';
import { heroDefense, spellPower } from '../rules/queries/combat.ts';
import { armorOf, copiesInPack, gripWith, hasRoom, spellsOf, weaponsOf } from '../rules/queries/gear.ts';
import { marketHere, priceHere, stockHere } from '../rules/queries/markets.ts';
import { called } from '../rules/queries/naming.ts';
import { billOf, isUpgrade, outfitPlan, type Errand } from '../rules/queries/outfit.ts';
import { canTakeTonic, isTonic, potency } from '../rules/queries/potions.ts';
import type { Hero, View } from '../rules/view.ts';
import { attributeName, shareStopped, shownBlow, summary, tallied } from './describe.ts';
import { marketName, marketTerms } from './places.ts';

export { isUpgrade };

export const STALLS: readonly { type: Item['type']; name: string }[] = [
  { type: 'weapon', name: 'Weapons' },
  { type: 'armor', name: 'Armour' },
  { type: 'potion', name: 'Potions' },
  { type: 'spell', name: 'Spells' },
];

export const waresOf = (view: View, type: Item['type']): Item[] =>
  stockHere(view)
    .filter((item) => item.type === type)
    .sort((a, b) => a.level - b.level || a.cost - b.cost);

interface Comparison {
  /** Above 0 for more power or defence. Whether that makes it better is for `isUpgrade` to say. */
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
  const lasting = isTonic(potion) ? ` Stats stay raised, and ${called(view, hero)} can take ${limit}.` : '';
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

/** One hero's errands, such as "Hedda buys and puts on Boar Spear; buys Nettle Tea x2; sells Skinning Knife." */
export function errandsText(name: string, errands: readonly { verb: Errand['verb']; item: string }[]): string {
  const named = (verb: Errand['verb']): string[] => errands.filter((one) => one.verb === verb).map(({ item }) => item);
  const kept = named('buy');
  // A purchase accounts for one use only: any other copy came from the pack.
  const sorted = (items: string[]): { bought: string[]; held: string[] } => {
    const bought: string[] = [];
    const held: string[] = [];
    for (const item of items) {
      const at = kept.indexOf(item);
      if (at < 0) held.push(item);
      else bought.push(...kept.splice(at, 1));
    }
    return { bought, held };
  };
  const [worn, drunk] = [sorted(named('equip')), sorted(named('use'))];
  const parts: [deed: string, items: string[]][] = [
    ['puts on', worn.held],
    ['buys and puts on', worn.bought],
    ['buys', kept],
    ['drinks', drunk.held],
    ['buys and drinks', drunk.bought],
    ['sells', named('sell')],
  ];
  const deeds = parts
    .filter(([, items]) => items.length > 0)
    .map(([deed, items]) => `${deed} ${listed(tallied(items))}`);
  return `${name} ${deeds.join('; ')}.`;
}

/** What `outfit` would do: a sentence for each hero whom it would help. */
export function outfitPreview(view: View, only?: Hero): string[] {
  const plan = outfitPlan(view, only);
  return view.party.flatMap((hero) => {
    const own = plan.filter((errand) => errand.hero === hero).map(({ verb, item }) => ({ verb, item: item.name }));
    return own.length > 0 ? [errandsText(called(view, hero), own)] : [];
  });
}

/** Nothing is called better for a hero with no room for it, which would otherwise pass for there being nothing better. */
export function fullPackWarnings(view: View, heroes: readonly Hero[] = view.party): string[] {
  const full = heroes.filter((hero) => !hasRoom(hero)).map((hero) => called(view, hero));
  return full.length > 0 ? [`${listed(full)} must sell something to have room for more.`] : [];
}

function outfitLines(view: View, hero: Hero | undefined): Line[] {
  const preview = outfitPreview(view, hero);
  if (preview.length === 0) return [];
  const command = hero ? `outfit ${called(view, hero).toLowerCase()}` : 'outfit';
  return [[`Type ${command} for all this, at ${billOf(outfitPlan(view, hero))} gold: ${preview.join(' ')}`, 'item']];
}

/** The wares in text, and for a named hero how each that the hero may buy compares. */
export function marketLines(view: View, hero: Hero | undefined): Line[] {
  const market = marketHere(view)!;
  const buyers = hero ? [hero] : view.party;
  const wareLine = (item: Item): Line => {
    const compared = hero && hero.level >= item.level ? ` ${comparison(view, hero, item).text}` : '';
    const helped = buyers.filter((buyer) => isUpgrade(view, buyer, item)).map((buyer) => called(view, buyer));
    const better = helped.length > 0 ? ` Better for ${listed(helped)}.` : '';
    return [
      `  ${item.name}: ${priceHere(view, item)} gold, level ${item.level}, ${summary(item)}.${compared}${better}`,
    ];
  };
  const stalls = STALLS.filter(({ type }) => waresOf(view, type).length > 0);
  const purses = buyers.map((buyer) => `${called(view, buyer)} (level ${buyer.level}) has ${buyer.gold} gold`);
  return [
    [`${marketName(market)}: ${marketTerms(market)}.`, 'title'],
    ...stalls.flatMap(({ type, name }): Line[] => [[`${name}:`, 'title'], ...waresOf(view, type).map(wareLine)]),
    [`${listed(purses)}.`, 'treasure'],
    ...fullPackWarnings(view, buyers).map((warning): Line => [warning, 'warn']),
    ...outfitLines(view, hero),
    [`Type buy HERO ITEM or sell HERO ITEM.${hero ? '' : ' To compare with what a hero has, type market HERO.'}`],
  ];
}
