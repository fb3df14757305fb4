import type { MoveId } from './monsters.ts';

export const BUILD_IDS = ['plain', 'runt', 'brute', 'bearer', 'healer'] as const;
export type BuildId = (typeof BUILD_IDS)[number];

/** How a monster differs from others of its breed. */
interface Build {
  /** Its intents round by round, in place of its kind's. Null leaves a round to its kind. */
  cycle?: readonly (MoveId | null)[];
  /** Times the battle's gold, if it is slain. */
  purse?: number;
}
export const BUILDS: Readonly<Record<BuildId, Build>> = {
  plain: {},
  runt: {},
  brute: { cycle: [null, 'sweep', 'rear', 'crush'] },
  bearer: { cycle: ['cower', 'bolt'], purse: 2.5 },
  healer: { cycle: [null, 'tend', 'tend'] },
};

export const MOST_FOES = 4;

export interface Ambush {
  name: string;
  /** What sets it apart from the usual one. */
  text: string;
  /** How often it comes, against the others. */
  weight: number;
  /** How many monsters meet one, two and three heroes. With none, it is not met. */
  numbers: readonly [number, number, number];
  /** The health and the damage of them all together, against a monster for each hero. */
  vigour: number;
  ferocity: number;
  build?: BuildId;
  /** The build of the last monster. */
  rear?: BuildId;
  /** The intent of all in the first round. */
  opening?: MoveId;
  /** They all aim at the hero with the least health. */
  gangsUp?: true;
}

const TABLE = {
  band: { name: 'Ambush', text: '', weight: 3, numbers: [1, 2, 3], vigour: 1, ferocity: 1 },
  pack: {
    name: 'A pack',
    text: 'They are many, but frail.',
    weight: 2,
    numbers: [2, 4, 4],
    vigour: 0.85,
    ferocity: 1.15,
    build: 'runt',
  },
  brute: {
    name: 'A brute',
    text: 'One huge monster, with a crushing blow.',
    weight: 2,
    numbers: [1, 1, 1],
    vigour: 1.2,
    ferocity: 0.7,
    build: 'brute',
  },
  sleepers: {
    name: 'Sleepers',
    text: 'They are tough, but sleep through the first round.',
    weight: 2,
    numbers: [1, 2, 3],
    vigour: 1.2,
    ferocity: 1,
    opening: 'sleep',
  },
  pincer: {
    name: 'A pincer',
    text: 'They all go for the hero with the least health.',
    weight: 2,
    numbers: [0, 2, 3],
    vigour: 0.9,
    ferocity: 0.8,
    gangsUp: true,
  },
  hoarder: {
    name: 'A treasure-bearer',
    text: 'It bolts in the second round. Slay it first for its gold.',
    weight: 2,
    numbers: [2, 2, 3],
    vigour: 1.1,
    ferocity: 1.25,
    rear: 'bearer',
  },
  coven: {
    name: 'A coven',
    text: 'The last of them heals the others.',
    weight: 2,
    numbers: [2, 2, 3],
    vigour: 1,
    ferocity: 1.1,
    rear: 'healer',
  },
} as const satisfies Record<string, Ambush>;

export type AmbushId = keyof typeof TABLE;
export const AMBUSHES: Readonly<Record<AmbushId, Ambush>> = TABLE;
export const AMBUSH_IDS = Object.keys(AMBUSHES) as AmbushId[];
