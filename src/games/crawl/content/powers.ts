import type { Spill } from './behaviours.ts';
import type { ConditionId } from './conditions.ts';

/** What gear, boons and kits do. All the hero's perks add up, and 1 switches a knack on. */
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
  /** Blows drive a monster back. One with no room is slammed, and takes this much more. */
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

  /** A dodged big attack doubles the next blow. */
  matador?: 1;
  /** Charge for each tool when a big attack is dodged. */
  dodgeCharge?: number;
  /** Damage to a monster whose big attack misses. */
  backlash?: number;
  /** Turns added to a monster's reeling after a miss or a tool. */
  stagger?: number;
  /** Only a guardian strikes the hero for stepping away. */
  slippery?: 1;
  /** Added to a blow that follows a step. */
  momentum?: number;
  /** A blow that follows a wait is not struck back. */
  poise?: 1;
  /** Added to a blow on a monster that is held or reeling. */
  opening?: number;
  /** Added to every slam. */
  slam?: number;
  /** A slam sets the monsters round its victim reeling. */
  tremor?: 1;
  /** What a killing blow has to spare goes to another monster beside the hero. */
  cleave?: 1;
  /** A kill sets the monsters beside the hero reeling. */
  awe?: 1;
  /** A blow that would leave a monster this much health or less kills it. */
  execute?: number;
  /** Blows ignore shields. */
  sunders?: 1;
  /** A kill sets alight the monsters within this many steps of it. */
  pyre?: number;
  /** Added to a blow on a monster that is burning or poisoned. */
  stoke?: number;
  /** Added to each turn of a monster's burning. */
  heat?: number;
  /** Whatever strikes the hero catches fire. */
  cinders?: 1;
  /** Taken off the strength of a monster that is burning or poisoned. */
  wither?: number;
  /** Turns of poison from a blow. */
  venom?: number;
  /** A kill by a blow leaves a web. */
  weaves?: 1;
  /** Turns added to every hold on a monster. */
  knots?: number;
  /** A monster in water cannot strike back. */
  undertow?: 1;
  /** Damage from each blow to the monsters round its victim, doubled in water. */
  arc?: number;
  /** An ambush is not struck back. */
  silent?: 1;
  /** Turns for which an arrow holds any monster but a guardian, which it would pin for good. */
  pins?: number;
  /** An arrow drives its monster back. */
  bowlsOver?: 1;
  /** An arrow that kills is not spent. */
  retrieves?: 1;
  /** Added to the charge that each blow gives. */
  quick?: number;
  /** Using a tool doubles the next blow. */
  flourish?: 1;
  /** Turns for which using a tool hides the hero. */
  fades?: number;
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
  | { does: 'ensnare'; turns: number }
  | { does: 'stagger'; turns: number }
  | { does: 'recharge' };

/** What a thrown thing does to each monster that it catches, and to the ground. */
export interface Splash {
  /** It catches the four squares beside the one where it lands, too. */
  wide?: true;
  leaves?: Spill;
  /** Left only if it catches nothing, since it would fence the hero off from what it caught. */
  leavesOnMiss?: Spill;
  damage?: number;
  /** Its damage is doubled in water. */
  shocks?: true;
  inflicts?: { condition: ConditionId; turns: number };
}
