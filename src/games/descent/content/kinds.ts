import { NO_AREA, exactly, inLine, within, type Area } from './areas.ts';

export interface Sense {
  name: string;
  area: Area;
  /** It gives the steps to the nearest in its area, instead of how many there are. */
  tellsSteps?: true;
  /** Those in this part of the area count twice. */
  doubled?: Area;
  /** It reads no higher. */
  most?: number;
}

export interface Death {
  hits: number;
  leastDistance?: number;
  needsBend?: true;
  /** No two of its wounds may have this in common. */
  eachBy?: 'passage' | 'distance';
  /** Nothing touches it while another beast lives. */
  isGuarded?: true;
}

export interface Kind {
  /** Small on the chart where it may be, and a capital where it is. */
  letter: string;
  sense: Sense;
  /** Where it hurts, besides its own cave. */
  reach: Area;
  /** What has none is no beast, and is only to be avoided. */
  death?: Death;
  onlyInDeadEnds?: true;
  /** There are two, so many steps apart. */
  apart?: number;
  /** Where its clue is above 0, no other can be read. */
  smothers?: true;
  /** Its clue gives it away too soon to make many knots, so a floor has one such kind at most. */
  isPlainSpoken?: true;
  /** Gems for killing it. */
  bounty?: number;
  /** How many a floor has. */
  numbers: readonly [least: number, most: number];
  /** The one sentence that teaches it. */
  lesson: string;
  /** Its clue and then its ways, to fit the side panel. */
  brief: readonly [clue: string, ways: string];
}

const TABLE = {
  monster: {
    letter: 'm',
    sense: { name: 'smell', area: within(2), doubled: within(1), most: 2 },
    reach: NO_AREA,
    death: { hits: 2 },
    numbers: [2, 3],
    lesson:
      'A monster takes two hits, and its smell is 1 for exactly one at two steps, and 2 for one nearer, or several.',
    brief: ['within 2', 'takes two hits'],
  },
  pit: {
    letter: 'p',
    sense: { name: 'draught', area: within(1) },
    reach: NO_AREA,
    numbers: [3, 5],
    lesson: 'A pit cannot be killed, only walked round, and the draught counts those one step away.',
    brief: ['1 step off', 'cannot be killed'],
  },
  grabber: {
    letter: 'g',
    sense: { name: 'tremor', area: exactly(2) },
    reach: within(1),
    death: { hits: 1 },
    numbers: [2, 3],
    lesson: 'A grabber seizes whoever comes within a step, and the tremor counts those exactly two steps away.',
    brief: ['at 2 steps', 'reach: 1 step'],
  },
  shellback: {
    letter: 's',
    sense: { name: 'clicking', area: within(2) },
    reach: NO_AREA,
    death: { hits: 1, leastDistance: 2 },
    numbers: [2, 3],
    lesson: 'A shellback dies only to a shot of distance 2 or more, and the clicking counts those within two steps.',
    brief: ['within 2', 'shoot from 2+ caves'],
  },
  gazer: {
    letter: 'z',
    sense: { name: 'chill', area: within(3) },
    reach: inLine(2),
    death: { hits: 1 },
    numbers: [2, 3],
    lesson: 'A gazer hurts up to two places along a straight passage, and the chill counts those within three steps.',
    brief: ['within 3', 'reach: 2, straight'],
  },
  hoarder: {
    letter: 'h',
    sense: { name: 'clinking', area: within(4) },
    reach: within(1),
    death: { hits: 1 },
    onlyInDeadEnds: true,
    bounty: 5,
    isPlainSpoken: true,
    numbers: [2, 3],
    lesson:
      'A hoarder lies only in a dead end and guards its doorstep, and the clinking counts those within four steps.',
    brief: ['within 4', 'dead end; reach 1'],
  },
  dodger: {
    letter: 'd',
    sense: { name: 'eyeshine', area: inLine() },
    reach: NO_AREA,
    death: { hits: 1, needsBend: true },
    numbers: [2, 3],
    lesson:
      'A dodger ducks any shot that has not turned a corner, and eyeshine counts those straight down a passage, however far.',
    brief: ['in a line', 'needs a bent shot'],
  },
  twin: {
    letter: 't',
    sense: { name: 'whisper', area: within(1) },
    reach: NO_AREA,
    death: { hits: 1 },
    apart: 3,
    isPlainSpoken: true,
    numbers: [2, 2],
    lesson: 'The two twins always nest exactly three steps apart, and the whisper counts those one step away.',
    brief: ['1 step off', 'pair, 3 steps apart'],
  },
  fumer: {
    letter: 'f',
    sense: { name: 'smoke', area: within(2) },
    reach: NO_AREA,
    death: { hits: 1 },
    smothers: true,
    isPlainSpoken: true,
    numbers: [2, 3],
    lesson: 'The smoke counts the fumers within two steps, and hides every other clue there until they are dead.',
    brief: ['within 2', 'hides other clues'],
  },
  wailer: {
    letter: 'w',
    sense: { name: 'wail', area: within(4), tellsSteps: true },
    reach: within(2),
    death: { hits: 1 },
    isPlainSpoken: true,
    numbers: [2, 3],
    lesson: 'A wailer hurts whoever is within two steps, and the wail gives the steps to the nearest, up to four.',
    brief: ['steps to one', 'reach: 2 steps'],
  },
  vent: {
    letter: 'v',
    sense: { name: 'heat', area: { by: 'ring' } },
    reach: NO_AREA,
    numbers: [3, 5],
    lesson: 'A vent cannot be killed, and its heat goes through rock: it counts those in the eight places all round.',
    brief: ['the 8 around', 'cannot be killed'],
  },
  hydra: {
    letter: 'y',
    sense: { name: 'hiss', area: within(3) },
    reach: within(1),
    death: { hits: 3, eachBy: 'passage' },
    isPlainSpoken: true,
    numbers: [1, 1],
    lesson: 'The hydra hisses within three steps, bites within one, and must be hit down three different passages.',
    brief: ['within 3', 'hit 3 sides; reach 1'],
  },
  colossus: {
    letter: 'c',
    sense: { name: 'pull', area: { by: 'cross' } },
    reach: inLine(1),
    death: { hits: 3, eachBy: 'distance' },
    isPlainSpoken: true,
    numbers: [1, 1],
    lesson:
      'The colossus pulls along its whole row and column, crushes within a step, and must be hit from three different distances.',
    brief: ['row, column', '3 distances; reach 1'],
  },
  queen: {
    letter: 'q',
    sense: { name: 'drone', area: within(4) },
    reach: within(2),
    death: { hits: 1, isGuarded: true },
    isPlainSpoken: true,
    numbers: [1, 1],
    lesson:
      'The queen drones within four steps, stings within two, and no arrow touches her while another beast lives.',
    brief: ['within 4', 'dies last; reach 2'],
  },
} as const satisfies Record<string, Kind>;

export type KindId = keyof typeof TABLE;
export const KINDS: Readonly<Record<KindId, Kind>> = TABLE;
export const KIND_IDS = Object.keys(TABLE) as KindId[];
export const MASTERS: readonly KindId[] = ['hydra', 'colossus', 'queen'];

/** A floor has at most so many. */
export const MOST_KINDS = 3;
export const LONGEST_SHOT = 5;

export const isBeast = (kind: KindId): boolean => KINDS[kind].death !== undefined;
export const isMaster = (kind: KindId): boolean => MASTERS.includes(kind);
/** A trove is hidden by a hazard that outlasts the hunt. */
export const canHaveTrove = (kinds: readonly KindId[]): boolean => !kinds.every(isBeast);
