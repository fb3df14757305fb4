// What monsters are built from. A breed, an elite's gift and a guardian's phase are all lists of these.
import type { Role } from '../../../engine/scene.ts';

/** How a monster gets about. */
export type Gait = 'rooted' | 'wanders' | 'blinks' | 'drifts' | 'swims' | 'chases';

/** Ground that can be thrown, trailed or left behind. */
export type Spill = 'fire' | 'water' | 'web' | 'oil' | 'grass' | 'spikes';

/** What a blow, a missile or a big attack does besides its wound. */
export type Bite =
  | { does: 'poison' | 'hold' | 'weaken'; turns: number }
  | { does: 'kindle' | 'drain' | 'steal' | 'knock' | 'pull' | 'jam' };

export interface Missile {
  name: string;
  damage: number;
  range: number;
  /** Turns between shots. */
  reload: number;
  bites?: Bite[];
}

/**
 * Round the monster: a `ring` of eight squares, a `star` of four lines, or every other square of a `checker`.
 * Toward the hero: a `line`. On the hero: one `spot`, a `bar` of three across, or a `cup` that is open toward the monster.
 */
export type Shape = 'ring' | 'star' | 'checker' | 'line' | 'spot' | 'bar' | 'cup';

/** Announced a turn ahead. It falls on whoever is in the marked squares, monsters too. */
export interface BigAttack {
  name: string;
  warning: string;
  shape: Shape;
  /** The most steps from which it is announced. */
  range: number;
  damage: number;
  /** Turns before the monster can announce another. */
  rest: number;
  leaves?: Spill;
  bites?: Bite[];
  /** The monster ends on the farthest marked square that it can get to. */
  carries?: true;
}

/** The breeds that others call up or leave behind. */
export type MinionId = 'bones' | 'bat' | 'wasp' | 'spiderling' | 'drowned' | 'cinderling' | 'jackal';

export interface Behaviours {
  gait: Gait;
  /** A slow one moves every other turn. A fast one takes a step before it acts. */
  pace?: 'slow' | 'fast';
  /** How many come together. They go round to surround the hero, and each other one alongside adds 1 to a bite. */
  pack?: number;
  bites?: Bite[];
  shoots?: Missile;
  /** Taken in turn. */
  big?: BigAttack[];
  summons?: { breed: MinionId; times: number };
  /** Health regained each turn, unless it is burning. */
  regrows?: number;
  /** Health regained each turn that the hero is not beside it, unless it is burning. */
  rallies?: number;
  /** Health that it gives to a wounded monster nearby. */
  tends?: number;
  /** Taken off each blow and arrow, unless it is off balance. */
  shield?: number;
  /** Added to its strength at half health or less. */
  rages?: number;
  /** Left on each square that it walks off. */
  trail?: Spill;
  /** Thrown round it when it dies. */
  bursts?: Spill;
  /** What crawls out of it when it dies. */
  hatches?: { breed: MinionId; times: number };
  /** It strikes a hero who steps away from it. */
  harries?: true;
  /** It strikes back at a blow from two squares away. */
  longArmed?: true;
  /** It always knows where the hero is. */
  tracks?: true;
  sleeps?: true;
  splits?: true;
  /** It is found in tall grass, and leaves it standing. */
  lurks?: true;
  /** The ground does nothing to it, apart from fire. */
  flies?: true;
  fireproof?: true;
  /** Webs do not hold it. */
  spins?: true;
  /** Water does not weaken its blows. */
  wades?: true;
  /** Arrows do nothing to it. */
  shelled?: true;
}

/** What a guardian becomes once its health is down to a share of the full. */
export interface Phase {
  below: number;
  /** Told as it begins, after the guardian's name. */
  cry: string;
  becomes: Partial<Behaviours>;
  /** Thrown over the arena as it begins. */
  scatters?: Spill;
}

/** A theme favours some folk. */
export type Folk =
  'beast' | 'vermin' | 'goblin' | 'orc' | 'dead' | 'plant' | 'water' | 'fire' | 'frost' | 'arcane' | 'made';

export interface Breed extends Behaviours {
  name: string;
  letter: string;
  role: Role;
  folk: Folk;
  health: number;
  strength: number;
  /** The first and last depths at which it is found. Without them it comes only by summons or in a vault. */
  depths?: [number, number];
  /** Only a guardian has them. It is smelt from afar, smells the hero in turn, and neither sleeps nor fears. */
  phases?: Phase[];
  /** The sound that it makes when near. */
  call?: 'crawl-skeleton' | 'crawl-ghost';
}

/** A blinker teleports once in so many turns, as far as so many steps would take it. */
export const BLINK = { every: 4, steps: 5 } as const;
