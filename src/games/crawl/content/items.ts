import type { Role } from '../../../engine/scene.ts';
import { GEAR } from './goods/gear.ts';
import { SLOTS, type Item, type ItemKind, type Pouched, type Slot } from './goods/item.ts';
import { SUPPLIES } from './goods/supplies.ts';
import { THROWN } from './goods/thrown.ts';
import { TOOLS, type ToolId } from './goods/tools.ts';

export { SLOTS, type ItemKind, type Slot };

// prettier-ignore
const TABLE = {
  key: { name: 'key', kind: 'key', odds: 0, bundle: 1,
    about: 'Opens one locked door, and is spent. Keys keep from depth to depth.' },
  arrows: { name: 'bundle of arrows', kind: 'arrows', odds: 0, bundle: 4, about: 'Four arrows for any bow.' },
  gold: { name: 'pile of gold', kind: 'gold', odds: 0, bundle: 25, about: 'Worth 25 at a stall, or 25 points if you keep it.' },
  crown: { name: 'Sunken Crown', kind: 'treasure', odds: 0,
    about: 'Seize it and you win. You cannot while its guardian is in sight.' },
  ...GEAR, ...SUPPLIES, ...THROWN, ...TOOLS,
} satisfies Record<string, Item>;

export type ItemId = keyof typeof TABLE;
export const ITEMS: Readonly<Record<ItemId, Item>> = TABLE;
export const ITEM_IDS = Object.keys(TABLE) as ItemId[];

export const KINDS: Readonly<Record<ItemKind, { mark: string; role: Role; verb?: string }>> = {
  weapon: { mark: ')', role: 'ally' },
  bow: { mark: '}', role: 'ally' },
  armour: { mark: '[', role: 'ally' },
  charm: { mark: ']', role: 'emerald' },
  food: { mark: '%', role: 'item', verb: 'eat' },
  potion: { mark: '!', role: 'ruby', verb: 'drink' },
  scroll: { mark: '?', role: 'magic', verb: 'read' },
  thrown: { mark: '(', role: 'fire' },
  tool: { mark: '\\', role: 'accent' },
  key: { mark: '-', role: 'treasure' },
  arrows: { mark: '/', role: 'item' },
  gold: { mark: '$', role: 'treasure' },
  treasure: { mark: 'Y', role: 'treasure' },
};

export function isItem(word: string): word is ItemId {
  return Object.hasOwn(ITEMS, word);
}

export function isPouched(id: ItemId): id is Pouched {
  return ITEMS[id].bundle !== undefined;
}

export function slotOf(id: ItemId): Slot | undefined {
  return SLOTS.find((slot) => slot === ITEMS[id].kind);
}

export function isTool(word: string): word is ToolId {
  return Object.hasOwn(TOOLS, word);
}

/** What a stall asks, by kind. */
export const PRICES: Readonly<Partial<Record<ItemKind, number>>> = {
  ...{ weapon: 100, bow: 75, armour: 100, charm: 100, tool: 100 },
  ...{ food: 25, potion: 50, scroll: 50, thrown: 25, arrows: 25, key: 75 },
};
/** For a potion whose effect is for good. */
export const LASTING_PRICE = 125;

/** What a second tool of one kind is worth. */
export const SPARE_TOOL_GOLD = 50;

export const THROW_RANGE = 6;
