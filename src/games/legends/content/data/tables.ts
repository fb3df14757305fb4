import type { ElementId } from '../elements.ts';
import { MOST_LEVEL, type Attribute, type ClassId } from '../heroes.ts';
import type { KindId } from '../monsters.ts';
import { LARGEST_NUMBER, slug, type Breed, type Item, type Recruit } from './catalogue.ts';

export interface Column {
  key: string;
  /** What a header may call it. Messages use the first. */
  titles: readonly string[];
  /** A column without a range holds text. */
  range?: readonly [least: number, most: number];
  optional?: boolean;
}

/** A row whose cells have been checked. */
interface Fields {
  name: string;
  attributes: Attribute[];
  number(key: string): number;
  warn(message: string): void;
}

export type Entry = { hero: Recruit } | { monster: Breed } | { item: Item };

/** One data file. */
export interface Table {
  /** Its name without an extension, then other spellings. */
  names: readonly [string, ...string[]];
  /** In the order of a file with no header. */
  columns: readonly Column[];
  entry(fields: Fields): Entry;
}

const amount = (key: string, ...titles: string[]): Column => ({ key, titles, range: [0, LARGEST_NUMBER] });
const named = (...titles: string[]): Column => ({
  key: 'name',
  titles: ['name', ...titles, ...titles.map((title) => `${title} name`)],
});
const COST = amount('cost', 'cost', 'price', 'gold');
const LEVEL: Column = {
  key: 'level',
  titles: ['level', 'required level', 'level required', 'min level', 'minimum level', 'req level', 'lvl'],
  range: [0, MOST_LEVEL],
};
const DAMAGE = amount('damage', 'damage', 'dmg', 'base damage');

const ware = ({ name, number }: Fields): Pick<Item, 'id' | 'name' | 'cost' | 'level'> => ({
  id: slug(name),
  name,
  cost: number('cost'),
  level: number('level'),
});

const heroes = (calling: ClassId, ...names: [string, ...string[]]): Table => ({
  names,
  columns: [
    named('hero', calling),
    amount('mana', 'mana', 'mp'),
    amount('strength', 'strength', 'str'),
    amount('agility', 'agility', 'agi'),
    amount('dexterity', 'dexterity', 'dex'),
    amount('gold', 'starting money', 'money', 'gold', 'starting gold'),
    amount('experience', 'starting experience', 'experience', 'exp', 'xp', 'starting exp', 'starting xp'),
  ],
  entry: ({ name, number }) => ({
    hero: {
      id: slug(name),
      name,
      class: calling,
      mana: number('mana'),
      strength: number('strength'),
      agility: number('agility'),
      dexterity: number('dexterity'),
      gold: number('gold'),
      experience: number('experience'),
    },
  }),
});

const monsters = (kind: KindId, file: string): Table => ({
  names: [file],
  columns: [
    named('monster', kind),
    LEVEL,
    DAMAGE,
    amount('defense', 'defense', 'defence', 'def'),
    { key: 'dodge', titles: ['dodge chance', 'dodge'], range: [0, 100] },
  ],
  entry({ name, number, warn }) {
    if (number('level') === 0) warn(`${name} would have no health at level 0, so it is level 1`);
    const level = Math.max(1, number('level'));
    return {
      monster: { name, kind, level, damage: number('damage'), defense: number('defense'), dodge: number('dodge') },
    };
  },
});

const spells = (element: ElementId, file: string): Table => ({
  names: [file],
  columns: [named('spell', 'item'), COST, LEVEL, DAMAGE, amount('mana', 'mana cost', 'mana', 'mp')],
  entry: (row) => ({
    item: { type: 'spell', ...ware(row), element, damage: row.number('damage'), mana: row.number('mana') },
  }),
});

/** In the order of the catalogue. */
export const tables = (): Table[] => [
  heroes('warrior', 'Warriors'),
  heroes('sorcerer', 'Sorcerers', 'Sorcerors'),
  heroes('paladin', 'Paladins'),
  monsters('dragon', 'Dragons'),
  monsters('exoskeleton', 'Exoskeletons'),
  monsters('spirit', 'Spirits'),
  {
    names: ['Weaponry', 'Weapons'],
    columns: [
      named('weapon', 'item'),
      COST,
      LEVEL,
      DAMAGE,
      { key: 'hands', titles: ['required hands', 'hands', 'hands required'], range: [1, 2] },
    ],
    entry: (row) => ({
      item: { type: 'weapon', ...ware(row), damage: row.number('damage'), hands: row.number('hands') },
    }),
  },
  {
    names: ['Armory', 'Armoury', 'Armor', 'Armour'],
    columns: [
      named('armor', 'armour', 'item'),
      COST,
      LEVEL,
      amount('reduction', 'damage reduction', 'reduction', 'defense', 'defence'),
    ],
    entry: (row) => ({ item: { type: 'armor', ...ware(row), reduction: row.number('reduction') } }),
  },
  {
    names: ['Potions'],
    columns: [
      named('potion', 'item'),
      COST,
      LEVEL,
      amount('increase', 'attribute increase', 'increase', 'amount'),
      {
        key: 'attributes',
        titles: ['attributes affected', 'attribute affected', 'affected attributes', 'attributes', 'attribute'],
        optional: true,
      },
    ],
    entry: (row) => ({
      item: { type: 'potion', ...ware(row), increase: row.number('increase'), attributes: row.attributes },
    }),
  },
  spells('fire', 'FireSpells'),
  spells('ice', 'IceSpells'),
  spells('lightning', 'LightningSpells'),
];
