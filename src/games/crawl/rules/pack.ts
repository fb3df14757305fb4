import { apart } from '../../../grid/area.ts';
import { ITEMS, SPARE_TOOL_GOLD, isPouched, isTool, slotOf, type ItemId } from '../content/items.ts';
import { CODE, TERRAINS, isFooting, terrainAt } from '../content/terrain.ts';
import { SHRINE_WIDTH } from '../content/vaults.ts';
import { wakeSleepersWithin } from './alertness.ts';
import { hasRoomFor, isPacked } from './queries/gear.ts';
import { spillSquare } from './queries/ground.ts';
import type { Level } from './state.ts';
import type { Turn } from './turn.ts';
import type { Hero } from './view.ts';

/** Picking something up wakes sleepers within this many steps, so that robbing a vault takes some thought. */
const RUMMAGE_NOISE = 3;

/** A new stack takes the first free slot. */
function stow(hero: Hero, item: ItemId): void {
  const stack = hero.pack.find((one) => one.item === item);
  if (stack) return void stack.count++;
  const gap = hero.pack.findIndex(({ slot }, at) => slot > at + 1);
  const place = gap < 0 ? hero.pack.length : gap;
  hero.pack.splice(place, 0, { item, count: 1, slot: place + 1 });
}

/** Puts a thing where it belongs, which the hero has room for. Gear is worn at once if its slot is empty. */
export function acquire(turn: Turn, item: ItemId): void {
  const { hero } = turn;
  const slot = slotOf(item);
  if (isPouched(item)) hero.pouch[item] += ITEMS[item].bundle!;
  else if (!isTool(item)) stow(hero, item);
  else if (hero.tools[item] === undefined) hero.tools[item] = 0;
  else {
    hero.pouch.gold += SPARE_TOOL_GOLD;
    turn.tell({ type: 'traded', item, gold: SPARE_TOOL_GOLD });
  }
  if (slot && !hero.gear[slot]) equip(turn, item);
}

/** What does not fit in the pack falls at the hero's feet. */
export function give(turn: Turn, items: readonly ItemId[]): void {
  for (const item of items) {
    turn.tell({ type: 'gifted', item });
    if (hasRoomFor(turn.hero, item)) acquire(turn, item);
    else spill(turn.level, turn.hero.at, item);
  }
}

function sinkAltars(turn: Turn): void {
  const { level, hero } = turn;
  level.terrain.forEach((code, cell) => {
    if (code !== CODE.altar || apart(level, cell, hero.at) > SHRINE_WIDTH) return;
    delete level.items[cell];
    turn.setTerrain(cell, 'floor');
  });
  turn.tell({ type: 'sank' });
}

export function unpack(hero: Hero, item: ItemId): void {
  for (const stack of hero.pack) if (stack.item === item) stack.count--;
  hero.pack = hero.pack.filter(({ count }) => count > 0);
}

export function take(turn: Turn): void {
  const { hero, level, known } = turn;
  const item = level.items[hero.at]!;
  delete level.items[hero.at];
  turn.tell({ type: 'took', item });
  if (item === 'crown') {
    known.outcome = 'won';
    return turn.tell({ type: 'won' });
  }
  acquire(turn, item);
  if (level.terrain[hero.at] === CODE.altar) sinkAltars(turn);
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
    if (level.items[cell] || ground.heals || ground === TERRAINS.altar || ground === TERRAINS.stall) return false;
    // A fire will soon be ash.
    return isFooting(ground) || ground === TERRAINS.fire;
  };
  const cell = spillSquare(level, from, canHoldIt);
  if (cell !== undefined) level.items[cell] = item;
}
