import type { Role } from '../../../engine/scene.ts';
import type { Effect, Perks } from './powers.ts';

export const SLOTS = ['weapon', 'bow', 'armour', 'charm'] as const;
export type Slot = (typeof SLOTS)[number];

/** These are counted, and take no room in the pack. */
type Pouched = 'key' | 'arrows' | 'gold';

export type ItemKind = Slot | Pouched | 'food' | 'potion' | 'scroll' | 'treasure';

export interface Item {
  name: string;
  kind: ItemKind;
  about: string;
  /** How often it is found, against others of its group. */
  odds: number;
  /** The first depth at which it is found. */
  depth?: number;
  perks?: Perks;
  effects?: Effect[];
  /** When it can be used: with a monster in sight, or with none awake. */
  needs?: 'target' | 'peace';
  /** How many one find adds to the pouch. */
  bundle?: number;
}

// prettier-ignore
const TABLE = {
  key: { name: 'key', kind: 'key', odds: 0, bundle: 1,
    about: 'Opens one locked door, and is spent. Keys keep from depth to depth.' },
  arrows: { name: 'bundle of arrows', kind: 'arrows', odds: 0, bundle: 4, about: 'Four arrows for any bow.' },
  gold: { name: 'pile of gold', kind: 'gold', odds: 0, bundle: 25, about: 'Worth 25 points.' },
  crown: { name: 'Sunken Crown', kind: 'treasure', odds: 0,
    about: 'Seize it and you win. You cannot while its guardian is in sight.' },

  dagger: { name: 'dagger', kind: 'weapon', odds: 2, perks: { blow: 3, ambush: 2 },
    about: 'Blow +3. Strikes the sleeping and the unaware four times as hard, not twice.' },
  sword: { name: 'sword', kind: 'weapon', odds: 3, perks: { blow: 4, parry: 1 },
    about: 'Blow +4. Parries: a monster that strikes back does 1 less.' },
  axe: { name: 'axe', kind: 'weapon', odds: 3, perks: { blow: 5, sweeps: 1 },
    about: 'Blow +5. Hits all eight squares around you.' },
  spear: { name: 'spear', kind: 'weapon', odds: 3, perks: { blow: 1, reaches: 1 },
    about: 'Blow +1. Hits two squares in a line, and from two away nothing strikes back.' },
  hammer: { name: 'hammer', kind: 'weapon', odds: 2, perks: { blow: 5, crush: 4 },
    about: 'Blow +5. Drives a monster back, into whatever is there. One with no room behind it takes 4 more.' },
  rapier: { name: 'rapier', kind: 'weapon', odds: 2, depth: 2, perks: { blow: 1, lunges: 1 },
    about: 'Blow +1. Step toward a monster two squares away and you lunge for double.' },
  firebrand: { name: 'firebrand', kind: 'weapon', odds: 2, depth: 3, perks: { blow: 3, kindles: 1 },
    about: 'Blow +3. Sets monsters alight, which stops them splitting or healing. Mind the grass.' },
  sickle: { name: 'blood sickle', kind: 'weapon', odds: 2, depth: 3, perks: { blow: 2, leech: 2 },
    about: 'Blow +2. Each kill with it heals 2, unless the monster was summoned or split off.' },

  bow: { name: 'bow', kind: 'bow', odds: 3, perks: { shot: 7 },
    about: 'Shoots in a straight line for 7. Carried beside your weapon.' },
  longbow: { name: 'longbow', kind: 'bow', odds: 2, depth: 3, perks: { shot: 6, pierces: 1 },
    about: 'Shoots for 6, through every monster in the line.' },
  emberbow: { name: 'ember bow', kind: 'bow', odds: 2, depth: 3, perks: { shot: 4, flamingShots: 1 },
    about: 'Shoots for 4, and sets alight the monster or the grass that it hits.' },

  leather: { name: 'oiled leather', kind: 'armour', odds: 4, perks: { armour: 1, flammable: 1 },
    about: 'Armour 1, and silent. Burning hurts you twice as much.' },
  chain: { name: 'chain mail', kind: 'armour', odds: 3, depth: 3, perks: { armour: 2, clatter: 3 },
    about: 'Armour 2. It rattles: sleepers within 3 steps wake.' },
  plate: { name: 'plate armour', kind: 'armour', odds: 2, depth: 5, perks: { armour: 3, clatter: 6, blow: -2 },
    about: 'Armour 3, but blow -2. It clanks: sleepers within 6 steps wake.' },
  barbs: { name: 'barbed coat', kind: 'armour', odds: 2, depth: 2, perks: { armour: 1, thorns: 2, exposed: 2 },
    about: 'Armour 1, and whatever strikes you loses 2. Missiles and big attacks do 2 more.' },
  cloak: { name: 'shadow cloak', kind: 'armour', odds: 2, perks: { stealthy: 1 },
    about: 'No armour, but monsters notice you only once you stand beside them or fight nearby.' },
  scales: { name: 'drake scales', kind: 'armour', odds: 2, depth: 4, perks: { armour: 2, fireproof: 1, blow: -1 },
    about: 'Armour 2, but blow -1. Fire and lava cannot hurt you.' },

  fury: { name: 'fury charm', kind: 'charm', odds: 2, perks: { fury: 4 },
    about: 'Blow +4 while you are at half health or less.' },
  mending: { name: 'mending charm', kind: 'charm', odds: 2, perks: { mending: 3 },
    about: 'Food, potions and fountains heal 3 more.' },
  feather: { name: 'feather charm', kind: 'charm', odds: 2, perks: { lightFooted: 1 },
    about: 'Traps, webs and brambles ignore you, and water does not weaken your blows.' },
  serpent: { name: 'serpent charm', kind: 'charm', odds: 2, perks: { venomproof: 1, ambush: 1 },
    about: 'Poison cannot touch you, and an ambush adds one more blow\'s worth.' },
  warding: { name: 'warding charm', kind: 'charm', odds: 2, perks: { warded: 1 },
    about: 'Missiles and big attacks do half.' },
  phoenix: { name: 'phoenix charm', kind: 'charm', odds: 1, depth: 4, perks: { revives: 1 },
    about: 'When you would die it crumbles, and you rise with half your health.' },

  bread: { name: 'loaf', kind: 'food', odds: 4, effects: [{ does: 'heal', health: 8 }],
    about: 'Heals 8.' },
  apple: { name: 'apple', kind: 'food', odds: 3, effects: [{ does: 'heal', health: 5 }, { does: 'cure' }],
    about: 'Heals 5, and ends poison and burning.' },
  roast: { name: 'roast', kind: 'food', odds: 2, needs: 'peace', effects: [{ does: 'heal', health: 15 }],
    about: 'Heals 15, but cannot be eaten with a waking monster in sight.' },

  healing: { name: 'healing potion', kind: 'potion', odds: 4, effects: [{ does: 'heal', health: 20 }, { does: 'cure' }],
    about: 'Heals 20, and ends poison and burning.' },
  life: { name: 'life potion', kind: 'potion', odds: 0,
    effects: [{ does: 'grow', health: 5, might: 0 }, { does: 'heal', health: 15 }],
    about: 'Adds 5 to your full health for good, and heals 15.' },
  strength: { name: 'strength potion', kind: 'potion', odds: 0, effects: [{ does: 'grow', health: 0, might: 1 }],
    about: 'Adds 1 to every blow and arrow, for good.' },
  haste: { name: 'haste potion', kind: 'potion', odds: 2, effects: [{ does: 'gain', condition: 'hasted', turns: 14 }],
    about: 'For 14 turns monsters act only every other turn, though they still strike back.' },
  invisibility: { name: 'vanishing potion', kind: 'potion', odds: 2,
    effects: [{ does: 'gain', condition: 'unseen', turns: 12 }],
    about: 'For 12 turns monsters lose you and only strike back, so that every blow is an ambush.' },
  stoneskin: { name: 'stoneskin potion', kind: 'potion', odds: 3,
    effects: [{ does: 'gain', condition: 'stony', turns: 12 }],
    about: 'Armour +4 for 12 turns.' },

  teleport: { name: 'teleport scroll', kind: 'scroll', odds: 3, effects: [{ does: 'teleport' }],
    about: 'Sends you to safe ground far away on this level.' },
  mapping: { name: 'mapping scroll', kind: 'scroll', odds: 1, effects: [{ does: 'map' }],
    about: 'Shows the whole level and everything that lies in it, but not its monsters.' },
  lightning: { name: 'lightning scroll', kind: 'scroll', odds: 3, needs: 'target', effects: [{ does: 'shock', damage: 12 }],
    about: 'Takes 12 from every monster in sight, or 24 from those in water.' },
  flames: { name: 'flame scroll', kind: 'scroll', odds: 2, needs: 'target', effects: [{ does: 'ignite' }],
    about: 'Every monster in sight burns for 6 turns, and so does what it walks on.' },
  sleep: { name: 'sleep scroll', kind: 'scroll', odds: 2, needs: 'target', effects: [{ does: 'lull' }],
    about: 'Every monster in sight falls asleep.' },
  fear: { name: 'fear scroll', kind: 'scroll', odds: 2, needs: 'target', effects: [{ does: 'frighten', turns: 10 }],
    about: 'Every monster in sight flees for 10 turns.' },
  snares: { name: 'snare scroll', kind: 'scroll', odds: 2, needs: 'target', effects: [{ does: 'ensnare', turns: 9 }],
    about: 'Every monster in sight is held where it stands for 9 turns, though it can still fight.' },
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
