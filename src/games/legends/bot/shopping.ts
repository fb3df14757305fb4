import type { Item, Potion, Spell, Weapon } from '../content/data/catalogue.ts';
import { PACK_SIZE } from '../content/heroes.ts';
import { blowPower, heroDefense, shareTaken, spellPower } from '../rules/queries/combat.ts';
import { armorOf, canLearn, gripWith, hasRoom, itemAt, spellsOf, weaponsOf } from '../rules/queries/gear.ts';
import { fullHealth } from '../rules/queries/heroes.ts';
import { called } from '../rules/queries/naming.ts';
import { canTakeTonic, isLasting, potency } from '../rules/queries/potions.ts';
import type { Hero, View } from '../rules/view.ts';
import { finest, type Plan } from './plan.ts';

/** Smaller gains than this are not worth their gold. */
const LEAST_GAIN = 0.03;
/** Mana in hand and mana regained, in a battle of five rounds. */
const BATTLE = { rounds: 5, mana: 1.4 } as const;
const HEALERS = 3;

/** A hero's usual damage in a round, casting one spell as often as mana allows. */
function output(hero: Hero, weapons: readonly Weapon[], spells: readonly Spell[]): number {
  const blow = blowPower(hero, weapons) + 1;
  const extra = (spell: Spell): number => {
    if (spell.mana > hero.fullMana) return 0;
    const casts = Math.min(BATTLE.rounds, Math.floor((hero.fullMana * BATTLE.mana) / Math.max(1, spell.mana)));
    return ((spellPower(hero, spell) * 1.1 - blow) * casts) / BATTLE.rounds;
  };
  return blow + Math.max(0, ...spells.map(extra));
}

/** The share by which an item would make a hero stronger. Potions that only restore count for nothing here. */
export function gainFrom(view: View, hero: Hero, item: Item): number {
  const weapons = weaponsOf(view, hero);
  const spells = spellsOf(view, hero);
  const defense = heroDefense(view, hero);
  const tougher = (by: number): number => shareTaken(defense, hero.level) / shareTaken(defense + by, hero.level) - 1;
  switch (item.type) {
    case 'weapon':
      return ((blowPower(hero, gripWith(weapons, item)) + 1) / (blowPower(hero, weapons) + 1) - 1) * 0.6;
    case 'armor':
      return tougher(item.reduction - (armorOf(view, hero)?.reduction ?? 0));
    case 'spell':
      return output(hero, weapons, [...spells, item]) / output(hero, weapons, spells) - 1;
    case 'potion': {
      if (!canTakeTonic(hero) || !item.attributes.some(isLasting)) return 0;
      const by = (attribute: Potion['attributes'][number]): number =>
        item.attributes.includes(attribute) ? item.increase : 0;
      const after = { ...hero, strength: hero.strength + by('strength'), dexterity: hero.dexterity + by('dexterity') };
      const stronger = output(after, weapons, spells) / output(hero, weapons, spells) - 1;
      // A tonic is never outgrown, so it counts double.
      return 2 * (stronger + tougher(by('defense')) + by('agility') / 5000);
    }
  }
}

const heals = (item: Item): item is Potion => item.type === 'potion' && item.attributes.includes('health');
const packOf = (view: View, hero: Hero): Item[] => hero.pack.map((place) => itemAt(view, place));

/** Puts on or drinks what is in the pack and would help. */
export function prepare(view: View, hero: Hero): Plan | undefined {
  const item = finest(packOf(view, hero), (one) => gainFrom(view, hero, one));
  if (!item) return undefined;
  const name = called(view, hero);
  return item.type === 'potion'
    ? { order: { verb: 'use', hero, item }, why: `${item.name} makes ${name} stronger for good.` }
    : { order: { verb: 'equip', hero, item }, why: `${item.name} beats what ${name} is using now.` };
}

const healing = (hero: Hero, item: Item): number =>
  heals(item) ? Math.min(fullHealth(hero), potency(hero, item, 'health')) : 0;

function bestHealer(view: View, hero: Hero): Item | undefined {
  return finest(view.catalogue.items, (item) =>
    item.level > hero.level || item.cost * 2 > hero.gold ? 0 : healing(hero, item) - item.cost / 10,
  );
}

/** The potion that heals least, when it crowds the pack or one twice as good is on sale. */
function sparePotion(view: View, hero: Hero): Item | undefined {
  const least = finest(packOf(view, hero), (item) => 1 / (1 + healing(hero, item)));
  if (!least || hero.pack.length > PACK_SIZE - HEALERS) return least;
  const better = heals(least) && bestHealer(view, hero);
  return better && healing(hero, better) > 2 * healing(hero, least) ? least : undefined;
}

export function clearOut(view: View, hero: Hero): Plan | undefined {
  const weapons = weaponsOf(view, hero);
  const item =
    packOf(view, hero).find(({ type }) => type !== 'potion') ??
    sparePotion(view, hero) ??
    (canLearn(hero) ? undefined : finest(spellsOf(view, hero), (spell) => 1 / output(hero, weapons, [spell])));
  return (
    item && { order: { verb: 'sell', hero, item }, why: `${called(view, hero)} has no more use for ${item.name}.` }
  );
}

export function purchase(view: View, hero: Hero, casts: boolean): Plan | undefined {
  const name = called(view, hero);
  const wares = view.catalogue.items.filter(
    (item) =>
      item.level <= hero.level &&
      item.cost <= hero.gold &&
      (item.type === 'spell' ? casts && canLearn(hero) : hasRoom(hero)),
  );
  const upgrade = finest(wares, (item) => gainFrom(view, hero, item) - LEAST_GAIN);
  if (upgrade)
    return { order: { verb: 'buy', hero, item: upgrade }, why: `${upgrade.name} is the best that ${name} can afford.` };
  if (!hasRoom(hero) || packOf(view, hero).filter(heals).length >= HEALERS) return undefined;
  const healer = bestHealer(view, hero);
  return healer && { order: { verb: 'buy', hero, item: healer }, why: `${name} should carry healing into battle.` };
}
