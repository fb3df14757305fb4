// How heroes, monsters and items are put into words, for the screen and for text alike.
import { sumOf } from '../../../engine/numbers.ts';
import { bearing } from '../../../grid/directions.ts';
import { count, listed } from '../../../strings/prose.ts';
import type { Item } from '../content/data/catalogue.ts';
import { ELEMENTS } from '../content/elements.ts';
import { ATTRIBUTES, type Attribute } from '../content/heroes.ts';
import { MOVES } from '../content/monsters.ts';
import { RATES } from '../content/rates.ts';
import { refusalOf } from '../rules/commands.ts';
import {
  blowPower,
  heroDefense,
  heroDodge,
  shareTaken,
  spellPower,
  threat,
  victimsOf,
  type Forecast,
} from '../rules/queries/combat.ts';
import { armorOf, gripWith, itemAt, spellsOf, weaponsOf } from '../rules/queries/gear.ts';
import { experienceNeeded, fullHealth, goldDropped } from '../rules/queries/heroes.ts';
import { positionOf, realmOf } from '../rules/queries/land.ts';
import { championLevel, championOf } from '../rules/queries/monsters.ts';
import { called } from '../rules/queries/naming.ts';
import { canTakeTonic, isLasting, potency } from '../rules/queries/potions.ts';
import type { Foe, Hero, View } from '../rules/view.ts';

const SHORT: Readonly<Record<Attribute, string>> = {
  health: 'HP',
  mana: 'MP',
  strength: 'str',
  agility: 'agi',
  dexterity: 'dex',
  defense: 'def',
};

export const percent = (share: number): string => `${Math.round(share * 100)}%`;
export const attributeName = (attribute: Attribute): string => (attribute === 'defense' ? 'defence' : attribute);
export const odds = ({ damage, odds: chance }: Forecast): string => `${damage} damage, ${percent(chance)} to hit`;
export const championName = (view: View): string => `${championOf(view).name}, the ${realmOf(view).championTitle}`;

export function whereIs(view: View, cell: number): string {
  const [there, here] = [positionOf(view, cell), positionOf(view, view.at)];
  return bearing(there.col - here.col, there.row - here.row);
}

export function objective(view: View): string {
  if (view.outcome === 'won') return 'The last champion is defeated.';
  return `Defeat ${championName(view)}, a level ${championLevel(view)} ${championOf(view).kind}.`;
}

export function intent(view: View, foe: Foe): string {
  const { aim, reach, leeches } = MOVES[foe.move];
  const blows = victimsOf(view, foe).map((hero) => `${called(view, hero)} (${threat(view, foe, hero).damage} damage)`);
  return reach === 'none' ? aim : `${aim} ${listed(blows)}${leeches ? ', and heal by it' : ''}`;
}

export function fleePrice({ party }: View): string {
  const gold = sumOf(party, goldDropped);
  return `${gold} gold and ${percent(RATES.fleeHealth)} of each hero's health`;
}

/** What an item is, whoever holds it. */
export function summary(item: Item): string {
  switch (item.type) {
    case 'weapon':
      return `${item.damage} damage, ${count(item.hands, 'hand')}`;
    case 'armor':
      return `${item.reduction} defence`;
    case 'spell':
      return `${item.damage} ${item.element}, ${item.mana} mana`;
    case 'potion': {
      const { increase, attributes } = item;
      if (attributes.length === ATTRIBUTES.length) return `+${increase} to everything`;
      return `+${increase} ${attributes.map((one) => (attributes.length > 2 ? SHORT[one] : attributeName(one))).join('/')}`;
    }
  }
}

const blow = (hero: Hero, weapons: Parameters<typeof blowPower>[1]): number => Math.round(blowPower(hero, weapons));
const stopped = (hero: Hero, defense: number): string => percent(1 - shareTaken(defense, hero.level));

/** What an item would change for a hero, against what the hero has. `change` is above 0 for the better. */
export function comparison(view: View, hero: Hero, item: Item): { change: number; text: string } {
  const weapons = weaponsOf(view, hero);
  switch (item.type) {
    case 'weapon': {
      const grip = gripWith(weapons, item);
      const [now, then] = [blow(hero, weapons), blow(hero, grip)];
      const names = (some: readonly Item[]): string => listed(some.map(({ name }) => name)) || 'bare hands';
      return { change: then - now, text: `Blow ${now} with ${names(weapons)}; ${then} with ${names(grip)}.` };
    }
    case 'armor': {
      const worn = armorOf(view, hero);
      const [now, then] = [heroDefense(view, hero), hero.defense + item.reduction];
      const text = `Stops ${stopped(hero, then)} of a blow, against ${stopped(hero, now)} with ${worn?.name ?? 'no armour'}.`;
      return { change: then - now, text };
    }
    case 'spell': {
      const power = Math.round(spellPower(hero, item));
      const best = Math.max(
        blow(hero, weapons),
        ...spellsOf(view, hero).map((one) => Math.round(spellPower(hero, one))),
      );
      const casts = item.mana === 0 ? 'any number of casts' : count(Math.floor(hero.fullMana / item.mana), 'cast');
      const text = `Power ${power}, against a best of ${best} now. Lowers ${ELEMENTS[item.element].word}. Full mana gives ${casts}.`;
      return { change: item.mana > hero.fullMana ? 0 : power - best, text };
    }
    case 'potion': {
      const effects = item.attributes.map((one) => `${potency(hero, item, one)} ${attributeName(one)}`);
      const isTonic = item.attributes.some(isLasting);
      const limit = canTakeTonic(hero)
        ? `${hero.level - hero.tonics} more at this level`
        : 'no more until the next level';
      const lasting = isTonic ? ` Skills stay raised, and ${called(view, hero)} can take ${limit}.` : '';
      const carried = hero.pack.filter((place) => itemAt(view, place) === item).length;
      return { change: 0, text: `Gives ${listed(effects)}.${lasting} In the pack: ${carried}.` };
    }
  }
}

/** True of gear and spells that a hero could buy here and now, and would be the better for. */
export const isUpgrade = (view: View, hero: Hero, item: Item): boolean =>
  item.type !== 'potion' && !refusalOf(view, { verb: 'buy', hero, item }) && comparison(view, hero, item).change > 0;

function names(view: View, places: number[], none: string): string {
  const told = [...new Set(places)].map((place) => {
    const many = places.filter((one) => one === place).length;
    return itemAt(view, place).name + (many > 1 ? ` x${many}` : '');
  });
  return told.join(', ') || none;
}

/** All about a hero, as headings with their values. */
export function sheet(view: View, hero: Hero): [heading: string, value: string][] {
  const defense = heroDefense(view, hero);
  return [
    [
      'Level',
      `${hero.level} ${hero.class}, experience ${hero.experience}/${experienceNeeded(hero)}, ${hero.gold} gold`,
    ],
    ['Health', `${hero.health}/${fullHealth(hero)}, mana ${hero.mana}/${hero.fullMana}`],
    ['Skills', `strength ${hero.strength}, agility ${hero.agility}, dexterity ${hero.dexterity}`],
    [
      'Battle',
      `blow ${blow(hero, weaponsOf(view, hero))}, dodge ${percent(heroDodge(hero))}, defence ${defense} stops ${stopped(hero, defense)}`,
    ],
    ['Hands', names(view, hero.weapons, 'empty')],
    ['Armour', names(view, hero.armor, 'none')],
    ['Spells', names(view, hero.spells, 'none')],
    ['Pack', names(view, hero.pack, 'empty')],
  ];
}

export const STALLS: readonly { type: Item['type']; name: string }[] = [
  { type: 'weapon', name: 'Weapons' },
  { type: 'armor', name: 'Armour' },
  { type: 'potion', name: 'Potions' },
  { type: 'spell', name: 'Spells' },
];

export const waresOf = (view: View, type: Item['type']): Item[] =>
  view.catalogue.items.filter((item) => item.type === type).sort((a, b) => a.level - b.level || a.cost - b.cost);
