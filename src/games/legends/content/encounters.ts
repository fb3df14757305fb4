// What waits on some wild tiles. The stakes that a player reads are made from these same fields.
import type { AmbushId } from './ambushes.ts';
import type { Talent } from './heroes.ts';

export interface Stake {
  /** Gained or paid, in purses: a purse is what an ordinary battle pays the party. */
  gold?: number;
  /** The share of full health that each hero loses. Nobody faints of it. */
  hurt?: number;
  /** The share of a level's experience that each hero gains. */
  learn?: number;
  /** The shares by which every hero's talents rise or fall, for good. */
  train?: Partial<Record<Talent, number>>;
  /** A potion for each hero. */
  potions?: true;
  /** The weapon, armour or spell that would most help one hero. */
  gear?: true;
  /** A choice of skills and relics: at once, or with a battle, for winning it. */
  reward?: true;
  battle?: AmbushId;
}

export interface Choice extends Stake {
  label: string;
  gamble?: { odds: number; won: Stake; lost: Stake };
}

export interface Encounter {
  name: string;
  text: string;
  /** For the map. */
  look: 'shrine' | 'camp' | 'ruin' | 'cave';
  /** One of them at least asks for nothing that a party may lack. */
  choices: readonly Choice[];
}

const TABLE = {
  shrine: {
    name: 'Wayside shrine',
    text: 'A stone saint holds out a bowl, heavy with old coins.',
    look: 'shrine',
    choices: [
      { label: 'Add to the bowl', gold: -2, reward: true },
      { label: 'Empty the bowl', gold: 1.5, train: { agility: -0.1 } },
    ],
  },
  veteran: {
    name: 'Old soldier',
    text: 'She has one eye, one pot and many opinions of your footwork.',
    look: 'camp',
    choices: [
      { label: 'Pay for a drill', gold: -1, train: { strength: 0.06 } },
      { label: 'Hear her stories', learn: 0.3 },
    ],
  },
  barrow: {
    name: 'Open barrow',
    text: 'Something glints on the breast of something that breathes.',
    look: 'cave',
    choices: [
      { label: 'Go in and take it', hurt: 0.25, battle: 'brute', reward: true },
      { label: 'Sift the doorway', gold: 0.5 },
    ],
  },
  cart: {
    name: 'Toppled cart',
    text: 'The carter is pinned under it, and his strongbox is not.',
    look: 'ruin',
    choices: [
      { label: 'Heave it off him', hurt: 0.3, potions: true },
      { label: 'Take the box', gold: 1.5, battle: 'pack' },
    ],
  },
  dicer: {
    name: 'Dicing tinker',
    text: 'He swears that the dice are honest, and for once they are.',
    look: 'camp',
    choices: [
      { label: 'Stake a little', gold: -0.5, gamble: { odds: 0.6, won: { gold: 1.2 }, lost: {} } },
      { label: 'Stake a lot', gold: -1.5, gamble: { odds: 0.5, won: { gold: 1.5, reward: true }, lost: {} } },
      { label: 'Watch his hands', train: { dexterity: 0.02 } },
    ],
  },
  spring: {
    name: 'Two springs',
    text: 'One runs red with iron, and the other clear as thought.',
    look: 'shrine',
    choices: [
      { label: 'Drink the red', train: { strength: 0.07, dexterity: -0.05 } },
      { label: 'Drink the clear', train: { dexterity: 0.07, strength: -0.05 } },
      { label: 'Bottle some to sell', gold: 0.5 },
    ],
  },
  forge: {
    name: 'Cold forge',
    text: "The smith's last work lies under the fallen roof, where things nest.",
    look: 'ruin',
    choices: [
      { label: 'Dig it out', gear: true, hurt: 0.3, battle: 'band' },
      { label: 'Gather the scrap', gold: 0.7 },
    ],
  },
  witch: {
    name: 'Hedge witch',
    text: 'She will trade, and it need not be for money.',
    look: 'camp',
    choices: [
      { label: 'Give her your youth', train: { strength: -0.04, dexterity: -0.04 }, reward: true },
      { label: 'Buy her brews', gold: -0.4, potions: true },
      { label: 'Chop her wood', learn: 0.2 },
    ],
  },
  library: {
    name: 'Drowned library',
    text: 'The top shelf is still dry. The ladder is mostly rot.',
    look: 'ruin',
    choices: [
      {
        label: 'Climb',
        gamble: { odds: 0.6, won: { train: { dexterity: 0.06 } }, lost: { hurt: 0.4, battle: 'band' } },
      },
      { label: 'Read what floats', learn: 0.3 },
    ],
  },
  den: {
    name: 'Snoring den',
    text: 'They sleep on a bed of stolen purses.',
    look: 'cave',
    choices: [
      { label: 'Fall on them', gold: 0.7, battle: 'sleepers' },
      { label: 'Creep in', gamble: { odds: 0.5, won: { gold: 2 }, lost: { hurt: 0.35, battle: 'band' } } },
    ],
  },
  stones: {
    name: 'Dancing stones',
    text: 'They move when nobody looks, and seem to want partners.',
    look: 'shrine',
    choices: [
      { label: 'Dance till dawn', hurt: 0.5, train: { agility: 0.15 } },
      { label: 'Dance for a wager', gamble: { odds: 0.4, won: { reward: true }, lost: { train: { agility: -0.1 } } } },
    ],
  },
  captive: {
    name: 'Caged merchant',
    text: 'Her captors are close by, and would rather be paid than fought.',
    look: 'cave',
    choices: [
      { label: 'Pay her ransom', gold: -1.5, gear: true },
      { label: 'Break the cage', potions: true, battle: 'coven' },
    ],
  },
  gibbet: {
    name: 'Talking gibbet',
    text: 'The bones know where their loot is buried, and want a grave for it.',
    look: 'ruin',
    choices: [
      { label: 'Bury them', learn: 0.2, gold: 0.5 },
      {
        label: 'Shake it out of them',
        gamble: { odds: 0.5, won: { gold: 2.5 }, lost: { train: { strength: -0.03 } } },
      },
    ],
  },
  tracks: {
    name: 'Golden tracks',
    text: 'Something passed this way with a hole in its sack.',
    look: 'cave',
    choices: [
      { label: 'Give chase', battle: 'hoarder' },
      { label: 'Pick up what fell', gold: 0.6 },
    ],
  },
} as const satisfies Record<string, Encounter>;

export type EncounterId = keyof typeof TABLE;
export const ENCOUNTERS: Readonly<Record<EncounterId, Encounter>> = TABLE;
export const ENCOUNTER_IDS = Object.keys(ENCOUNTERS) as EncounterId[];
