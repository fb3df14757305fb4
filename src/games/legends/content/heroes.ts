import type { Role } from '../../../engine/scene.ts';
import type { SkillId } from './skills.ts';

export const TALENTS = ['strength', 'agility', 'dexterity'] as const;
export type Talent = (typeof TALENTS)[number];

/** What a potion can raise. Health and mana are restored, and the rest grow for good. */
export const ATTRIBUTES = ['health', 'mana', ...TALENTS, 'defense'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const CLASS_IDS = ['warrior', 'sorcerer', 'paladin'] as const;
export type ClassId = (typeof CLASS_IDS)[number];

interface HeroClass {
  favours: readonly Talent[];
  role: Role;
  /** Times monsters' damage when it has no comrades. Spells can wear a single monster down, and blows cannot. */
  alone: number;
  /** What it learns at each of LESSON_LEVELS. */
  lessons: readonly SkillId[];
}
export const CLASSES: Readonly<Record<ClassId, HeroClass>> = {
  warrior: { favours: ['strength', 'agility'], role: 'wood', alone: 0.98, lessons: ['heavy-blow', 'second-wind'] },
  sorcerer: { favours: ['dexterity', 'agility'], role: 'magic', alone: 1.05, lessons: ['spark-storm', 'siphon'] },
  paladin: { favours: ['strength', 'dexterity'], role: 'ally', alone: 0.99, lessons: ['smite', 'daybreak'] },
};
export const LESSON_LEVELS = [3, 7] as const;

export const HANDS = 2;

/** What the number of heroes multiplies. */
export interface PartyScale {
  learning: number;
  ferocity: number;
  /** The share more health and damage that monsters have in each later land, since fewer heroes share the rewards. */
  hardening: number;
  championHealth: number;
  championDamage: number;
}

/** By the number of heroes. Fewer meet fewer monsters, so each teaches more, and have fewer comrades to share the blows. */
export const PARTIES: readonly PartyScale[] = [
  { learning: 2.5, ferocity: 0.68, hardening: 0.14, championHealth: 2.1, championDamage: 1 },
  { learning: 1.4, ferocity: 0.88, hardening: 0.04, championHealth: 3.5, championDamage: 1.08 },
  { learning: 1, ferocity: 1, hardening: 0, championHealth: 4.9, championDamage: 1.12 },
];

export const MOST_HEROES = PARTIES.length;
export const MOST_LEVEL = 99;
export const MOST_SPELLS = 4;
export const PACK_SIZE = 8;
