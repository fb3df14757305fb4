import type { Effect, Need } from './effects.ts';

/** Something that a hero does with a turn. It never misses. */
export interface Skill {
  /** At most 14 characters, for the battle menu. */
  name: string;
  /** A factor such as x2 is of the hero's might. */
  text: string;
  /** The rounds that it sits out after use. */
  rest: number;
  /** The share of full mana that it takes. */
  mana?: number;
  needs?: Need;
  effects: readonly Effect[];
}

/** Classes learn these with their levels. */
const TAUGHT = {
  'heavy-blow': {
    name: 'Heavy Blow',
    text: 'Strike one monster x1.7.',
    rest: 3,
    mana: 0.35,
    effects: [{ at: 'foe', damage: 1.7 }],
  },
  'second-wind': {
    name: 'Second Wind',
    text: 'Strike one monster x1, and regain 55% health.',
    rest: 4,
    mana: 0.35,
    effects: [
      { at: 'foe', damage: 1 },
      { on: 'self', heals: 0.55 },
    ],
  },
  'spark-storm': {
    name: 'Spark Storm',
    text: 'Strike every monster x0.9, and dazzle it.',
    rest: 4,
    mana: 0.3,
    effects: [{ at: 'foes', damage: 0.9, lowers: ['dodge'] }],
  },
  siphon: {
    name: 'Siphon',
    text: 'Strike one monster x0.7, and heal each comrade by 40%.',
    rest: 4,
    effects: [
      { at: 'foe', damage: 0.7 },
      { on: 'comrades', heals: 0.4 },
    ],
  },
  smite: {
    name: 'Smite',
    text: 'Strike one monster x1.6, and regain 10% health.',
    rest: 3,
    mana: 0.25,
    effects: [
      { at: 'foe', damage: 1.6 },
      { on: 'self', heals: 0.1 },
    ],
  },
  daybreak: {
    name: 'Daybreak',
    text: 'Strike one monster x1.1, singe it, and regain 25% health.',
    rest: 4,
    mana: 0.3,
    effects: [
      { at: 'foe', damage: 1.1, lowers: ['defense'] },
      { on: 'self', heals: 0.25 },
    ],
  },
} as const satisfies Record<string, Skill>;

/** These come as rewards. */
const WON = {
  taunt: {
    name: 'Taunt',
    text: 'Draw every aimed blow to yourself, guard, and rally.',
    rest: 1,
    needs: 'comrades',
    effects: [
      { at: 'foes', taunts: true },
      { on: 'self', guards: true, rallies: true },
    ],
  },
  mend: {
    name: 'Mend',
    text: 'Heal one hero by 60%.',
    rest: 3,
    mana: 0.3,
    effects: [{ on: 'ally', heals: 0.6 }],
  },
  whirlwind: {
    name: 'Whirlwind',
    text: 'Strike every monster x1.',
    rest: 3,
    mana: 0.4,
    effects: [{ at: 'foes', damage: 1 }],
  },
  'quarry-mark': {
    name: 'Quarry Mark',
    text: 'Strike x0.9 and mark: it takes 35% more this round and next.',
    rest: 3,
    mana: 0.3,
    effects: [{ at: 'foe', damage: 0.9, marks: true }],
  },
  shatter: {
    name: 'Shatter',
    text: 'Strike one monster x1, or x2.2 if it is chilled.',
    rest: 3,
    mana: 0.35,
    needs: 'chilling',
    effects: [{ at: 'foe', damage: 1, bonus: { when: 'chilled', damage: 2.2 } }],
  },
  'cold-iron': {
    name: 'Cold Iron',
    text: 'Strike one monster x0.9, and chill it twice.',
    rest: 3,
    mana: 0.25,
    effects: [{ at: 'foe', damage: 0.9, lowers: ['damage', 'damage'] }],
  },
  'skull-rap': {
    name: 'Skull Rap',
    text: 'Strike x0.6 and stun: the monster loses this round.',
    rest: 4,
    mana: 0.35,
    effects: [{ at: 'foe', damage: 0.6, stuns: true }],
  },
  gash: {
    name: 'Gash',
    text: 'Strike x0.9, and the monster bleeds x0.4 for three rounds.',
    rest: 3,
    mana: 0.3,
    effects: [{ at: 'foe', damage: 0.9, bleeds: 0.4 }],
  },
  'last-word': {
    name: 'Last Word',
    text: 'Strike one monster x1, or x2.4 if it is below 40% health.',
    rest: 2,
    mana: 0.35,
    effects: [{ at: 'foe', damage: 1, bonus: { when: 'faltering', damage: 2.4 } }],
  },
  'war-song': {
    name: 'War Song',
    text: 'Heal every hero by 10%, and rally them.',
    rest: 3,
    mana: 0.35,
    needs: 'comrades',
    effects: [{ on: 'party', heals: 0.1, rallies: true }],
  },
  'close-ranks': {
    name: 'Close Ranks',
    text: 'Every hero guards this round, and the others still act.',
    rest: 3,
    mana: 0.3,
    needs: 'comrades',
    effects: [{ on: 'party', guards: true }],
  },
  'red-thirst': {
    name: 'Red Thirst',
    text: 'Strike one monster x1.2, and regain 20% health.',
    rest: 3,
    mana: 0.35,
    effects: [
      { at: 'foe', damage: 1.2 },
      { on: 'self', heals: 0.2 },
    ],
  },
  sunder: {
    name: 'Sunder',
    text: 'Strike x0.9 past all defence, and singe the monster twice.',
    rest: 3,
    mana: 0.35,
    effects: [{ at: 'foe', damage: 0.9, pierces: true, lowers: ['defense', 'defense'] }],
  },
  rouse: {
    name: 'Rouse',
    text: 'Bring a fainted hero round with 60% health, guarding.',
    rest: 5,
    mana: 0.4,
    needs: 'comrades',
    effects: [{ on: 'fallen', heals: 0.6, guards: true }],
  },
  wildfire: {
    name: 'Wildfire',
    text: 'Strike every monster x0.6, or x1.5 if it is singed.',
    rest: 3,
    mana: 0.45,
    needs: 'singeing',
    effects: [{ at: 'foes', damage: 0.6, bonus: { when: 'singed', damage: 1.5 } }],
  },
  riposte: {
    name: 'Riposte',
    text: 'Strike one monster x0.9, and guard.',
    rest: 2,
    mana: 0.2,
    effects: [
      { at: 'foe', damage: 0.9 },
      { on: 'self', guards: true },
    ],
  },
} as const satisfies Record<string, Skill>;

export type WonSkillId = keyof typeof WON;
export type SkillId = keyof typeof TAUGHT | WonSkillId;
export const SKILLS: Readonly<Record<SkillId, Skill>> = { ...TAUGHT, ...WON };
export const SKILL_IDS = Object.keys(SKILLS) as SkillId[];
export const WON_SKILL_IDS = Object.keys(WON) as WonSkillId[];

/** With the two of a class, they fill the battle menu. */
export const MOST_WON_SKILLS = 2;
