// Finds what a player means by a typed name.
import { ITEMS, ITEM_IDS, type ItemId } from '../content/items.ts';
import { packedBy, toolsOf, wornBy } from '../rules/queries/gear.ts';
import type { View } from '../rules/view.ts';

type Table<Id extends string> = Readonly<Record<Id, { name: string }>>;

/** As it would be typed. */
const plain = (name: string): string =>
  name
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/^(the|an?) /, '');

/** An id or a whole name. */
export function named<Id extends string>(table: Table<Id>, ids: readonly Id[], words: string): Id | undefined {
  const wanted = plain(words);
  return ids.find((id) => id === wanted) ?? ids.find((id) => plain(table[id].name) === wanted);
}

/** The same, or a word from the name of just one of them. */
export function meant<Id extends string>(table: Table<Id>, ids: readonly Id[], words: string): Id | undefined {
  const likely = new Set(ids.filter((id) => plain(table[id].name).split(' ').includes(plain(words))));
  return named(table, ids, words) ?? (likely.size === 1 ? [...likely][0] : undefined);
}

export const carriedIn = ({ hero }: View): ItemId[] => [...wornBy(hero), ...toolsOf(hero), ...packedBy(hero)];

/** A number in the pack, any item's id or name, or a word from the name of just one thing carried. */
export function readItem(view: View, words: string): ItemId | undefined {
  const numbered = view.hero.pack.find(({ slot }) => `${slot}` === words)?.item;
  return numbered ?? named(ITEMS, ITEM_IDS, words) ?? meant(ITEMS, carriedIn(view), words);
}
