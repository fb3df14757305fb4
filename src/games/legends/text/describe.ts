// How heroes, monsters and items are put into words, for the screen and for text alike.
import { sumOf } from '../../../engine/numbers.ts';
import { bearingOf } from '../../../grid/area.ts';
import { count, listed } from '../../../strings/prose.ts';
import type { Item, Weapon } from '../content/data/catalogue.ts';
import { ATTRIBUTES, type Attribute } from '../content/heroes.ts';
import { MOVES } from '../content/monsters.ts';
import { RATES } from '../content/rates.ts';
import { RELICS } from '../content/relics.ts';
import { SKILLS } from '../content/skills.ts';
import {
  blowPower,
  damageToBreak,
  griefOf,
  mightOf,
  pastShields,
  heroDefense,
  heroDodge,
  shareTaken,
  threat,
  victimsOf,
  type Forecast,
} from '../rules/queries/combat.ts';
import { itemAt, weaponsOf } from '../rules/queries/gear.ts';
import { experienceNeeded, fullHealth, goldDropped } from '../rules/queries/heroes.ts';
import { areaOf, championCell } from '../rules/queries/land.ts';
import { championLevel, championOf } from '../rules/queries/monsters.ts';
import { called } from '../rules/queries/naming.ts';
import { skillsOf } from '../rules/queries/skills.ts';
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
export const prospect = ({ damage, odds }: Forecast): string => `${damage} damage, ${percent(odds)} to hit`;
export const championName = (view: View): string => `${championOf(view).name}, the ${championOf(view).epithet}`;

/** Its bearing from the party. */
export const whereIsChampion = (view: View): string => bearingOf(areaOf(view), view.at, championCell(view));

export function objective(view: View): string {
  if (view.outcome === 'won') return 'The last champion is defeated.';
  return `Defeat ${championName(view)}, a level ${championLevel(view)} ${championOf(view).kind}.`;
}

export function intent(view: View, foe: Foe): string {
  const { aim, reach, leeches } = MOVES[foe.move];
  if (reach === 'none') return aim;
  const blows = victimsOf(view, foe).map((hero) => `${called(view, hero)} (${threat(view, foe, hero).damage} damage)`);
  const needed = damageToBreak(foe);
  const unless = needed === undefined ? '' : `, unless it takes ${needed} more damage first`;
  return `${aim} ${listed(blows)}${leeches ? ', and heal by it' : ''}${unless}`;
}

/** All that is now true of a monster and would change a strike at it or by it, each in a few words. */
export function statesOf(view: View, foe: Foe): string[] {
  const { reflects } = MOVES[foe.move];
  const [blows, spells] = [pastShields(view, foe, 'blow'), pastShields(view, foe, 'spell')];
  const stopped = blows === spells ? 'damage' : blows < spells ? 'attacks' : 'spells';
  const least = Math.min(blows, spells);
  const grief = griefOf(view, foe) - 1;
  return [
    foe.lowered.damage > 0 && 'chilled',
    foe.lowered.defense > 0 && 'singed',
    foe.lowered.dodge > 0 && 'dazzled',
    foe.marked > 0 && 'marked',
    foe.bleeding > 0 && `bleeding ${foe.bleed}`,
    least < 1 && `stops ${percent(1 - least)} of ${stopped}`,
    reflects && `returns ${percent(reflects)} of damage`,
    grief > 0 && `hits ${percent(grief)} harder`,
  ].filter((state) => typeof state === 'string');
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
      const names = attributes.length > 2 ? attributes.map((one) => SHORT[one]) : attributes.map(attributeName);
      return `+${increase} ${names.join('/')}`;
    }
  }
}

/** The power of a hero's blow, as it is shown. */
export const shownBlow = (hero: Hero, weapons: readonly Weapon[]): number => Math.round(blowPower(hero, weapons));
export const shareStopped = (hero: Hero, defense: number): string => percent(1 - shareTaken(defense, hero.level));

/** Each name once, as in "Nettle Tea x3". */
export function tallied(names: string[]): string[] {
  return [...new Set(names)].map((name) => withCount(name, names.filter((one) => one === name).length));
}

const withCount = (name: string, many: number): string => (many > 1 ? `${name} x${many}` : name);

/** Items that only share a name are counted apart. */
function itemList(view: View, places: number[], none: string): string {
  const names = [...new Set(places)].map((place) => {
    const copies = places.filter((one) => one === place);
    return withCount(itemAt(view, place).name, copies.length);
  });
  return names.join(', ') || none;
}

/** All about a hero, as headings with their values. */
export function sheet(view: View, hero: Hero): [heading: string, value: string][] {
  const experience = `${hero.experience}/${experienceNeeded(hero)}`;
  const blow = shownBlow(hero, weaponsOf(view, hero));
  const dodge = percent(heroDodge(hero));
  const defense = heroDefense(view, hero);
  return [
    ['Level', `${hero.level} ${hero.class}, experience ${experience}, ${hero.gold} gold`],
    ['Health', `${hero.health}/${fullHealth(hero)}, mana ${hero.mana}/${hero.fullMana}`],
    ['Stats', `strength ${hero.strength}, agility ${hero.agility}, dexterity ${hero.dexterity}`],
    [
      'Battle',
      `blow ${blow}, might ${Math.round(mightOf(view, hero))}, dodge ${dodge}, defence ${defense} stops ${shareStopped(hero, defense)}`,
    ],
    ['Hands', itemList(view, hero.weapons, 'empty')],
    ['Armour', itemList(view, hero.armor, 'none')],
    ['Spells', itemList(view, hero.spells, 'none')],
    [
      'Skills',
      skillsOf(hero)
        .map((id) => SKILLS[id].name)
        .join(', ') || 'none',
    ],
    ['Relics', tallied(hero.relics.map((id) => RELICS[id].name)).join(', ') || 'none'],
    ['Pack', itemList(view, hero.pack, 'empty')],
  ];
}
