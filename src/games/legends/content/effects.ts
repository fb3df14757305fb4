// The small effects that skills and relics are made of. They are shares of the heroes' and monsters' own numbers, so
// that they work on any data.
import type { Stat } from './elements.ts';

/** Something that may be true of a strike. Ice leaves a monster chilled, and fire leaves it singed. */
export type Condition = 'chilled' | 'singed' | 'bleeding' | 'faltering' | 'champion' | 'desperate';

/** What a strike is made with. */
export type Means = 'blow' | 'spell' | 'skill' | 'relic';

export interface FoeEffect {
  /** The target, every monster, or all but the target. */
  at: 'foe' | 'foes' | 'others';
  /** Times the hero's might. */
  damage?: number;
  /** The damage instead, when a condition holds. */
  bonus?: { when: Condition; damage: number };
  /** Defence stops none of it. */
  pierces?: true;
  /** Once for each time that a stat is listed, as a spell does. */
  lowers?: readonly Stat[];
  marks?: true;
  /** Times the hero's might, in each round of bleeding. */
  bleeds?: number;
  /** The monster loses this round's intent. */
  stuns?: true;
  /** The monster aims at the hero instead. */
  taunts?: true;
}

export interface HeroEffect {
  /** An `ally` stands and a `fallen` one has fainted: both are chosen. Neighbours are next in the party's order. */
  on: 'self' | 'ally' | 'fallen' | 'party' | 'comrades' | 'neighbours';
  /** Shares of full health and mana. */
  heals?: number;
  restores?: number;
  guards?: true;
  rallies?: true;
}

export type Effect = FoeEffect | HeroEffect;

export const STATES = {
  /** The share more that a marked monster takes, and the rounds that a mark lasts, counting the one it is made in. */
  marked: { more: 0.35, rounds: 2 },
  bleeding: { rounds: 3 },
  /** The share more that a rallied hero's next strike does. */
  rallied: { more: 0.6 },
  /** The shares of full health below which a monster falters and a hero is desperate. */
  faltering: { below: 0.4 },
  desperate: { below: 0.5 },
} as const;

/** What must be so before a reward is offered: of the party, or for the last three, of the hero who would get it. */
export type Need = 'comrades' | 'chilling' | 'singeing' | 'bleeding' | 'blows' | 'spells' | 'skills';
