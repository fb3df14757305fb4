import type { KindId, MoveId } from './monsters.ts';

/** Its level comes from its land, and its numbers from a monster of the data: one of its kind if there is any. */
export interface Champion {
  name: string;
  /** After "the". */
  epithet: string;
  kind: KindId;
  /** How it fights, as the player is told beforehand. */
  mechanic: string;
  /** Its intents, round by round and then over again. */
  cycle: readonly MoveId[];
  /** Times its health and its damage, to make up for what its mechanic is worth. */
  vigour: number;
  ferocity: number;
  /** Times its damage against a lone hero, who takes every blow meant for one but only a part of those for all. */
  alone: number;
  /** The share of damage that it shrugs off while a guard stands. */
  cover?: number;
  /** The share harder that it hits once all its guards are slain. Each adds its part. */
  grief?: number;
  /** It aims at whoever struck it last. */
  grudge?: true;
}

const TABLE = {
  broodmother: {
    name: 'Mother Midge',
    epithet: 'Thousandfold',
    kind: 'exoskeleton',
    mechanic: 'Hatches a new guard every third round, so they never run out.',
    cycle: ['claw', 'hatch', 'sweep'],
    vigour: 0.95,
    ferocity: 1.45,
    alone: 1.0,
  },
  gatekeeper: {
    name: 'Old Portcullis',
    epithet: 'Gatekeeper',
    kind: 'exoskeleton',
    mechanic: 'Takes 70% less damage while any guard stands.',
    cycle: ['claw', 'sweep', 'rear', 'crush'],
    vigour: 0.95,
    ferocity: 1.1,
    alone: 0.85,
    cover: 0.7,
  },
  widow: {
    name: 'Lady Sorrel',
    epithet: 'Weeping Widow',
    kind: 'spirit',
    mechanic: 'Hits harder for each guard slain: 150% harder once all are.',
    cycle: ['haunt', 'sweep', 'drain', 'wail'],
    vigour: 0.9,
    ferocity: 0.48,
    alone: 1.5,
    grief: 1.5,
  },
  sexton: {
    name: 'Hob Knell',
    epithet: 'Sexton',
    kind: 'spirit',
    mechanic: 'Every fourth round his bell strikes the whole party. Guard then.',
    cycle: ['haunt', 'drain', 'heave', 'knell'],
    vigour: 1.2,
    ferocity: 1.35,
    alone: 0.93,
  },
  twins: {
    name: 'Glim-and-Gloam',
    epithet: 'Two-Headed',
    kind: 'dragon',
    mechanic: 'By turns one head stops 70% of attacks, and the other of spells.',
    cycle: ['parry', 'swallow'],
    vigour: 1.1,
    ferocity: 1.5,
    alone: 0.85,
  },
  ram: {
    name: 'Thunderbrow',
    epithet: 'Wallbreaker',
    kind: 'dragon',
    mechanic: 'Charges every third round, unless it loses 18% of its health in it.',
    cycle: ['bite', 'paw', 'charge'],
    vigour: 1.2,
    ferocity: 1.25,
    alone: 1.05,
  },
  duellist: {
    name: 'Sir Mandible',
    epithet: 'Duellist',
    kind: 'exoskeleton',
    mechanic: 'Lunges hard at whoever struck him last.',
    cycle: ['lunge', 'lunge', 'shell'],
    vigour: 0.9,
    ferocity: 0.68,
    alone: 1.22,
    grudge: true,
  },
  briar: {
    name: 'Briarback',
    epithet: 'Thorn King',
    kind: 'dragon',
    mechanic: 'Bristles every third round: 45% of each strike then comes back.',
    cycle: ['bite', 'bristle', 'breath'],
    vigour: 1.2,
    ferocity: 1.45,
    alone: 0.62,
  },
} as const satisfies Record<string, Champion>;

export type ChampionId = keyof typeof TABLE;
export const CHAMPIONS: Readonly<Record<ChampionId, Champion>> = TABLE;
export const CHAMPION_IDS = Object.keys(CHAMPIONS) as ChampionId[];
