import type { ConditionId } from './conditions.ts';

/** What gear does while it is worn. The perks of everything worn add up, and 1 switches a knack on. */
export interface Perks {
  blow?: number;
  armour?: number;
  /** Damage of an arrow. */
  shot?: number;
  /** Added to the multiplier of a blow on a monster that is asleep or unaware. */
  ambush?: number;
  /** Taken off a blow that is struck back. */
  parry?: number;
  sweeps?: 1;
  reaches?: 1;
  lunges?: 1;
  /** Added against a monster that cannot be driven back. */
  crush?: number;
  kindles?: 1;
  /** Health for each kill by a blow. */
  leech?: number;
  pierces?: 1;
  flamingShots?: 1;
  /** Sleepers wake within this many steps. */
  clatter?: number;
  /** Damage to whatever strikes the hero. */
  thorns?: number;
  /** Added to each wound from a missile or a big attack. */
  exposed?: number;
  stealthy?: 1;
  flammable?: 1;
  fireproof?: 1;
  venomproof?: 1;
  lightFooted?: 1;
  /** Added to the blow at half health or less. */
  fury?: number;
  /** Added to all healing from food, potions and fountains. */
  mending?: number;
  warded?: 1;
  revives?: 1;
}

export type Effect =
  | { does: 'heal'; health: number }
  | { does: 'cure' }
  | { does: 'grow'; health: number; might: number }
  | { does: 'gain'; condition: ConditionId; turns: number }
  | { does: 'teleport' }
  | { does: 'map' }
  | { does: 'frighten'; turns: number }
  | { does: 'lull' }
  | { does: 'shock'; damage: number }
  | { does: 'ignite' }
  | { does: 'ensnare'; turns: number };
