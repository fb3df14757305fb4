import type { ItemId } from './items.ts';
import type { Perks } from './powers.ts';

export interface Kit {
  name: string;
  about: string;
  health: number;
  starts: ItemId[];
  perks: Perks;
  /** Given on each new depth. */
  gifts?: ItemId[];
}

// prettier-ignore
const TABLE = {
  wanderer: { name: 'Wanderer', health: 30, starts: ['bread'], perks: {},
    about: 'Bare hands, a loaf and the most health.' },
  bailiff: { name: 'Bailiff', health: 26, starts: ['cudgel', 'shove'], perks: { slam: 1 },
    about: 'A cudgel and a shove. Slams do 1 more.' },
  poacher: { name: 'Poacher', health: 22, starts: ['bow', 'arrows', 'net', 'caltrops'], perks: {}, gifts: ['arrows'],
    about: 'A bow, a net and caltrops. Arrows at each depth.' },
  tinker: { name: 'Tinker', health: 20, starts: ['blink', 'swap', 'firepot', 'oilflask'], perks: {},
    about: 'A blink, a swap, a firepot and oil.' },
} satisfies Record<string, Kit>;

export type KitId = keyof typeof TABLE;
export const KITS: Readonly<Record<KitId, Kit>> = TABLE;
export const KIT_IDS = Object.keys(TABLE) as KitId[];
export const DEFAULT_KIT: KitId = 'wanderer';
