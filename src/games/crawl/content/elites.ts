// An elite is a monster of any breed with a name, more health, one gift and something to drop.
import type { Behaviours } from './behaviours.ts';

export interface Gift {
  /** Follows the name: "Grisk the Swift". */
  epithet: string;
  adds: Partial<Behaviours>;
}

// prettier-ignore
const TABLE = {
  swift: { epithet: 'the Swift', adds: { pace: 'fast' } },
  ironhide: { epithet: 'Ironhide', adds: { shield: 4 } },
  foul: { epithet: 'the Foul', adds: { bites: [{ does: 'poison', turns: 4 }] } },
  ashen: { epithet: 'the Ashen', adds: { fireproof: true, bursts: 'fire', trail: 'fire' } },
  thirsty: { epithet: 'the Thirsty', adds: { bites: [{ does: 'drain' }] } },
  dogged: { epithet: 'the Dogged', adds: { harries: true, longArmed: true } },
  undying: { epithet: 'the Undying', adds: { regrows: 2 } },
  wild: { epithet: 'the Wild', adds: { rages: 3 } },
  hexing: { epithet: 'Evil-Eye', adds: { shoots: { name: 'glare', damage: 5, range: 5, reload: 2 } } },
} satisfies Record<string, Gift>;

export type GiftId = keyof typeof TABLE;
export const GIFTS: Readonly<Record<GiftId, Gift>> = TABLE;
export const GIFT_IDS = Object.keys(TABLE) as GiftId[];

// prettier-ignore
export const ELITE_NAMES = [
  'Grisk', 'Maud', 'Ulgo', 'Skerry', 'Tholl', 'Vetch', 'Brannoc', 'Ysolt', 'Crake', 'Odda', 'Murl', 'Snead', 'Hobb',
  'Zeffa', 'Garm', 'Pell',
] as const;

export const ELITE = { healthTimes: 1.6, strength: 1 } as const;
