import { ITEMS, ITEM_IDS, isPouched, slotOf, type ItemId } from '../content/items.ts';
import { isPacked } from './queries/gear.ts';
import type { Turn } from './turn.ts';
import type { Hero } from './view.ts';

/** Picking something up wakes sleepers this near, so that robbing a vault takes some thought. */
export const RUMMAGE = 3;

export function stow(hero: Hero, item: ItemId): void {
  const stack = hero.pack.find((one) => one.item === item);
  if (stack) stack.count++;
  else hero.pack.push({ item, count: 1 });
  hero.pack.sort((a, b) => ITEM_IDS.indexOf(a.item) - ITEM_IDS.indexOf(b.item));
}

export function unpack(hero: Hero, item: ItemId): void {
  hero.pack = hero.pack.filter((stack) => stack.item !== item || --stack.count > 0);
}

export function take(turn: Turn): void {
  const { hero, level, known } = turn;
  const item = level.items[hero.at]!;
  const slot = slotOf(item);
  delete level.items[hero.at];
  turn.tell({ type: 'took', item });
  if (item === 'crown') {
    known.outcome = 'won';
    return turn.tell({ type: 'won' });
  }
  if (isPouched(item)) hero.pouch[item] += ITEMS[item].bundle!;
  else stow(hero, item);
  if (slot && !hero.gear[slot]) equip(turn, item);
  turn.makeNoise(RUMMAGE, true);
}

export function equip(turn: Turn, item: ItemId): void {
  const { hero } = turn;
  const slot = slotOf(item)!;
  const before = hero.gear[slot];
  unpack(hero, item);
  if (before) stow(hero, before);
  hero.gear[slot] = item;
  turn.tell({ type: 'equipped', item });
}

export function remove(turn: Turn, item: ItemId): void {
  turn.hero.gear[slotOf(item)!] = null;
  stow(turn.hero, item);
  turn.tell({ type: 'removed', item });
}

export function drop(turn: Turn, item: ItemId): void {
  const { hero } = turn;
  if (isPouched(item)) hero.pouch[item]--;
  else if (isPacked(hero, item)) unpack(hero, item);
  else hero.gear[slotOf(item)!] = null;
  turn.spill(hero.at, item);
  turn.tell({ type: 'dropped', item });
}
