import * as v from 'valibot';
import { diceSchema } from '../../engine/dice.ts';
import { whole, wholes } from '../../engine/schemas.ts';
import type { Direction } from '../../grid/directions.ts';
import { BREED_IDS, type BreedId } from './content/breeds.ts';
import { CONDITION_IDS, type ConditionId } from './content/conditions.ts';
import { DEPTHS, HERO } from './content/depths.ts';
import { ITEM_IDS, type ItemId } from './content/items.ts';
import { TERRAIN_IDS, type TerrainId } from './content/terrain.ts';

export const optionsSchema = v.strictObject({});
export type Options = v.InferOutput<typeof optionsSchema>;

const LARGEST = 10_000;
const cell = whole(0, LARGEST);
const cells = wholes(0, LARGEST);
const amount = whole(0, 1e9);
const itemId = v.picklist(ITEM_IDS);
const terrain = wholes(0, TERRAIN_IDS.length - 1);
/** By cell. */
const items = v.record(v.pipe(v.string(), v.regex(/^(0|[1-9]\d{0,3})$/)), itemId);
/** Turns left of each. */
const conditions = v.record(v.picklist(CONDITION_IDS), whole(1, 100));

const monsterSchema = v.object({
  id: amount,
  breed: v.picklist(BREED_IDS),
  at: cell,
  health: whole(1, 1000),
  conditions,
  asleep: v.boolean(),
  /** Turns for which it will go on hunting. At 0 it is unaware of the hero. */
  alert: amount,
  /** Turns until it can shoot, summon or announce again. */
  cooldown: amount,
  /** The squares that its big attack will hit next turn. */
  aim: cells,
  summoned: amount,
  loot: v.nullable(itemId),
  /** Summoned or split off, and so worth nothing. */
  minion: v.boolean(),
});
export type Monster = v.InferOutput<typeof monsterSchema>;

const levelSchema = v.object({
  width: whole(1, 100),
  height: whole(1, 100),
  terrain,
  items,
  monsters: v.array(monsterSchema),
  fires: v.array(v.object({ at: cell, turns: amount })),
  /** Where the hero arrived. Teleports land on ground that is joined to it. */
  entry: cell,
  /** How many monsters there have been, which gives the next its id. */
  born: amount,
});
export type Level = v.InferOutput<typeof levelSchema>;

const worn = v.nullable(itemId);
const heroSchema = v.object({
  name: v.string(),
  at: cell,
  health: whole(0, 1000),
  fullHealth: whole(1, 1000),
  /** Added to every blow and arrow. */
  might: whole(0, 1000),
  conditions,
  gear: v.object({ weapon: worn, bow: worn, armour: worn, charm: worn }),
  pack: v.pipe(v.array(v.object({ item: itemId, count: whole(1, 1000) })), v.maxLength(HERO.pack)),
  pouch: v.object({ key: amount, arrows: amount, gold: amount }),
});
export type Hero = v.InferOutput<typeof heroSchema>;

/** The level as the hero last saw it. */
const chartSchema = v.object({
  width: whole(1, 100),
  height: whole(1, 100),
  terrain,
  items,
  /** 1 for each cell in sight. */
  lit: wholes(0, 1),
  /** The same cells, as a list. */
  sight: cells,
  changed: cells,
  /** Where the hero dropped things, which exploring leaves alone. */
  discards: cells,
});
export type Chart = v.InferOutput<typeof chartSchema>;

const causeSchema = v.picklist([...BREED_IDS, ...TERRAIN_IDS, ...CONDITION_IDS]);
export type Cause = v.InferOutput<typeof causeSchema>;

export const SMELLS = ['none', 'faint', 'strong'] as const;
export type Smell = (typeof SMELLS)[number];

const knownSchema = v.object({
  outcome: v.picklist(['playing', 'won', 'lost']),
  depth: whole(1, DEPTHS.length),
  turn: amount,
  hero: heroSchema,
  chart: chartSchema,
  /** Copies of the monsters in sight, nearest first. */
  foes: v.array(monsterSchema),
  /** Monsters out of sight that were rooted or asleep when last seen. */
  recalled: v.array(monsterSchema),
  /** Squares in sight that a big attack will hit next turn. */
  threats: v.array(v.object({ at: cell, by: v.picklist(BREED_IDS) })),
  smell: v.picklist(SMELLS),
  /** The strongest so far. Only a stronger one is news, or pacing along its edge would be told again and again. */
  strongestSmell: v.picklist(SMELLS),
  /** The sounds of monsters near enough to hear. */
  calls: v.array(v.picklist(['crawl-skeleton', 'crawl-ghost'])),
  kills: v.record(v.picklist(BREED_IDS), amount),
  killPoints: amount,
  /** Kinds of gear that the hero dropped, which exploring leaves alone on every level. */
  spurned: v.array(itemId),
  /** Turns since anything was discovered, picked up or hurt. */
  lull: amount,
  killer: v.nullable(causeSchema),
});
export type Known = v.InferOutput<typeof knownSchema>;

export const stateSchema = v.object({ dice: diceSchema, seed: v.string(), level: levelSchema, known: knownSchema });
export type State = v.InferOutput<typeof stateSchema>;

export type Command =
  | { verb: 'move' | 'shoot'; way: number }
  | { verb: 'use' | 'equip' | 'remove' | 'drop'; item: ItemId }
  | { verb: 'take' | 'wait' };

/** What wounded a monster. */
export type Means = 'blow' | 'ambush' | 'lunge' | 'arrow' | 'lightning' | 'thorns' | Cause;
/** How a monster wounded the hero. */
export type Attack = 'blow' | 'riposte' | 'missile' | 'big';
export type Deed =
  'notices' | 'wakes' | 'announces' | 'unleashes' | 'splits' | 'summons' | 'blinks' | 'tends' | 'bursts';

export type CrawlEvent =
  | { type: 'moved' | 'shot'; direction: Direction }
  | { type: 'waited' | 'struggled' | 'unlocked' | 'teleported' | 'revived' | 'won' }
  | { type: 'descended'; depth: number }
  | { type: 'took' | 'dropped' | 'equipped' | 'removed' | 'used'; item: ItemId }
  | { type: 'healed'; health: number }
  | { type: 'afflicted' | 'recovered'; condition: ConditionId }
  | { type: 'wounded'; breed: BreedId; damage: number; left: number; by: Means }
  | { type: 'hurt'; cause: Cause; damage: number; attack: Attack | null }
  | { type: 'acted'; breed: BreedId; deed: Deed }
  | { type: 'robbed'; breed: BreedId; item: ItemId }
  | { type: 'triggered'; terrain: TerrainId; breed: BreedId | null }
  | { type: 'smelt'; smell: Smell }
  | { type: 'died'; cause: Cause };
