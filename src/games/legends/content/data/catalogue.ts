import * as v from 'valibot';
import { whole } from '../../../../engine/schemas.ts';
import { printable } from '../../../../strings/prose.ts';
import { ELEMENT_IDS } from '../elements.ts';
import { ATTRIBUTES, CLASS_IDS, MOST_LEVEL } from '../heroes.ts';
import { KIND_IDS } from '../monsters.ts';

export const LONGEST_NAME = 40;
export const LARGEST_NUMBER = 1_000_000;
export const MOST_ROWS = 300;
export const MOST_BYTES = 256 * 1024;

// A pattern that knows all of Unicode's letters takes a millisecond to build. Each stays inside a function, and text
// in ASCII goes round it, so that the built-in data never has one built.

export const isAscii = (text: string): boolean => /^[ -~]*$/.test(text);

/** Its runs of letters and digits, in lower case, with no accents or apostrophes. */
function plainWords(name: string): string[] {
  const bare = name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f'’]/g, '');
  return bare.match(isAscii(bare) ? /[a-z\d]+/g : /[\p{L}\p{N}\p{M}]+/gu) ?? [];
}

/** A name as it is written in commands. */
export const slug = (name: string): string => plainWords(name).join('-');

export const nameSchema = v.pipe(
  v.string(),
  v.nonEmpty(),
  v.maxLength(LONGEST_NAME),
  v.check((name) => printable(name) === name),
);
export const idSchema = v.pipe(
  v.string(),
  v.maxLength(2 * LONGEST_NAME),
  v.check((id) => /^[\p{L}\p{N}\p{M}-]+$/u.test(id)),
);
const amount = whole(0, LARGEST_NUMBER);
const level = whole(1, MOST_LEVEL);
const ware = { id: idSchema, name: nameSchema, cost: amount, level: whole(0, MOST_LEVEL) };

const recruitSchema = v.object({
  id: idSchema,
  name: nameSchema,
  class: v.picklist(CLASS_IDS),
  mana: amount,
  strength: amount,
  agility: amount,
  dexterity: amount,
  gold: amount,
  experience: amount,
});

const breedSchema = v.object({
  name: nameSchema,
  kind: v.picklist(KIND_IDS),
  level,
  damage: amount,
  defense: amount,
  dodge: whole(0, 100),
});

const itemSchema = v.variant('type', [
  v.object({ type: v.literal('weapon'), ...ware, damage: amount, hands: whole(1, 2) }),
  v.object({ type: v.literal('armor'), ...ware, reduction: amount }),
  v.object({
    type: v.literal('potion'),
    ...ware,
    increase: amount,
    attributes: v.pipe(v.array(v.picklist(ATTRIBUTES)), v.nonEmpty(), v.maxLength(ATTRIBUTES.length)),
  }),
  v.object({ type: v.literal('spell'), ...ware, element: v.picklist(ELEMENT_IDS), damage: amount, mana: amount }),
]);

/** Weapons, armour, potions, and the spells of each element. */
const ITEM_FILES = 3 + ELEMENT_IDS.length;

const hasOwnIds = (list: { id: string }[]): boolean => new Set(list.map(({ id }) => id)).size === list.length;

/** For data from a run file. The reader of the data files must refuse all that this does, since nothing checks after it. */
export const catalogueSchema = v.pipe(
  v.object({
    heroes: v.pipe(v.array(recruitSchema), v.nonEmpty(), v.maxLength(CLASS_IDS.length * MOST_ROWS)),
    monsters: v.pipe(v.array(breedSchema), v.nonEmpty(), v.maxLength(KIND_IDS.length * MOST_ROWS)),
    items: v.pipe(v.array(itemSchema), v.maxLength(ITEM_FILES * MOST_ROWS)),
  }),
  v.check(({ heroes, items }) => hasOwnIds(heroes) && hasOwnIds(items)),
);

/** Everything that the data files hold. */
export type Catalogue = v.InferOutput<typeof catalogueSchema>;
/** A hero's row. */
export type Recruit = v.InferOutput<typeof recruitSchema>;
/** A monster's row. */
export type Breed = v.InferOutput<typeof breedSchema>;
export type Item = v.InferOutput<typeof itemSchema>;
export type Weapon = Extract<Item, { type: 'weapon' }>;
export type Armor = Extract<Item, { type: 'armor' }>;
export type Potion = Extract<Item, { type: 'potion' }>;
export type Spell = Extract<Item, { type: 'spell' }>;
