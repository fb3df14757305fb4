import { ITEMS, ITEM_IDS, isPouched, slotOf, type ItemId } from '../content/items.ts';
import { TERRAINS, isFooting, terrainAt } from '../content/terrain.ts';
import { wakeSleepersWithin } from './alertness.ts';
import { isPacked } from './queries/gear.ts';
import { spillSquare } from './queries/ground.ts';
import type { Level } from './state.ts';
import type { Turn } from './turn.ts';
import type { Hero } from './view.ts';

/** Picking something up wakes sleepers within this many steps, so that robbing a vault takes some thought. */
const RUMMAGE_NOISE = 3;

/** The pack keeps the order of the table of items, so that a thing is always found in the same part of it. */
function stow(hero: Hero, item: ItemId): void {
  const stack = hero.pack.find((one) => one.item === item);
  if (stack) stack.count++;
  else hero.pack.push({ item, count: 1 });
  hero.pack.sort((a, b) => ITEM_IDS.indexOf(a.item) - ITEM_IDS.indexOf(b.item));
}

export function unpack(hero: Hero, item: ItemId): void {
  for (const stack of hero.pack) if (stack.item === item) stack.count--;
  hero.pack = hero.pack.filter(({ count }) => count > 0);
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
  wakeSleepersWithin(turn, RUMMAGE_NOISE);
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
  spill(turn.level, hero.at, item);
  turn.tell({ type: 'dropped', item });
}

/** A square holds one item, so one that falls goes to the nearest square that has none and from which it can be fetched. */
export function spill(level: Level, from: number, item: ItemId): void {
  const canHoldIt = (cell: number): boolean => {
    const ground = terrainAt(level, cell);
    if (level.items[cell] || ground.heals) return false;
    // A fire will soon be ash.
    return isFooting(ground) || ground === TERRAINS.fire;
  };
  const cell = spillSquare(level, from, canHoldIt);
  if (cell !== undefined) level.items[cell] = item;
}
