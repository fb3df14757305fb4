import * as v from 'valibot';
import { whole, wholes } from '../../../engine/schemas.ts';
import { BREED_IDS } from '../content/breeds.ts';
import { CONDITION_IDS } from '../content/conditions.ts';
import { DEPTHS } from '../content/depths.ts';
import { HERO } from '../content/hero.ts';
import { ITEM_IDS } from '../content/items.ts';
import { TERRAIN_IDS } from '../content/terrain.ts';

export const optionsSchema = v.strictObject({});

export type Options = v.InferOutput<typeof optionsSchema>;

/** A cell is the number row * width + column, and no level is more than 100 squares each way. */
const LARGEST = 10_000;

export const cellSchema = whole(0, LARGEST);

export const cellsSchema = wholes(0, LARGEST);

export const amountSchema = whole(0, 1e9);

const itemId = v.picklist(ITEM_IDS);

export const terrainSchema = wholes(0, TERRAIN_IDS.length - 1);

/** By cell. */
export const itemsSchema = v.record(v.pipe(v.string(), v.regex(/^(0|[1-9]\d{0,3})$/)), itemId);

/** Turns left of each. */
const conditions = v.record(v.picklist(CONDITION_IDS), whole(1, 100));

export const monsterSchema = v.object({
  id: amountSchema,
  breed: v.picklist(BREED_IDS),
  at: cellSchema,
  health: whole(1, 1000),
  conditions,
  asleep: v.boolean(),
  /** Turns for which it will go on hunting. At 0 it is unaware of the hero. */
  alert: amountSchema,
  /** Turns until it can shoot, summon or announce again. */
  cooldown: amountSchema,
  /** The squares that its big attack will hit next turn. */
  aim: cellsSchema,
  /** How many times it has summoned. */
  summoned: amountSchema,
  /** What it has stolen. */
  loot: v.nullable(itemId),
  /** Summoned or split off, and so worth nothing. */
  minion: v.boolean(),
});

export type Monster = v.InferOutput<typeof monsterSchema>;

const stackSchema = v.object({ item: itemId, count: whole(1, 1000) });
export type Stack = v.InferOutput<typeof stackSchema>;

const worn = v.nullable(itemId);

const heroSchema = v.object({
  name: v.string(),
  at: cellSchema,
  health: whole(0, 1000),
  fullHealth: whole(1, 1000),
  /** Added to every blow and arrow. */
  might: whole(0, 1000),
  conditions,
  gear: v.object({ weapon: worn, bow: worn, armour: worn, charm: worn }),
  pack: v.pipe(v.array(stackSchema), v.maxLength(HERO.pack)),
  pouch: v.object({ key: amountSchema, arrows: amountSchema, gold: amountSchema }),
});

export type Hero = v.InferOutput<typeof heroSchema>;

/** The level as the hero last saw it. */
const chartSchema = v.object({
  width: whole(1, 100),
  height: whole(1, 100),
  terrain: terrainSchema,
  items: itemsSchema,
  /** 1 for each cell in sight. */
  lit: wholes(0, 1),
  /** The same cells, as a list. */
  sight: cellsSchema,
  /** The cells that the last step may have made look different. A cell can be listed twice. */
  changed: cellsSchema,
});

export type Chart = v.InferOutput<typeof chartSchema>;

const causeSchema = v.picklist([...BREED_IDS, ...TERRAIN_IDS, ...CONDITION_IDS]);

/** What can hurt the hero. */
export type Cause = v.InferOutput<typeof causeSchema>;

export const SMELLS = ['none', 'faint', 'strong'] as const;

export type Smell = (typeof SMELLS)[number];

const threatSchema = v.object({ at: cellSchema, by: v.picklist(BREED_IDS) });
export type Threat = v.InferOutput<typeof threatSchema>;

/** The half of the state that the player may see. The rules keep it up to date, so a view costs nothing to make. */
export const knownSchema = v.object({
  outcome: v.picklist(['playing', 'won', 'lost']),
  depth: whole(1, DEPTHS.length),
  turn: amountSchema,
  hero: heroSchema,
  chart: chartSchema,
  /** Copies of the monsters in sight, nearest first. */
  foes: v.array(monsterSchema),
  /** Monsters out of sight that were rooted or asleep when last seen. */
  recalled: v.array(monsterSchema),
  /** Squares in sight that a big attack will hit next turn. */
  threats: v.array(threatSchema),
  smell: v.picklist(SMELLS),
  /** The strongest so far. Only a stronger one is news, or pacing along its edge would be told again and again. */
  strongestSmell: v.picklist(SMELLS),
  /** The sounds of monsters near enough to hear. */
  calls: v.array(v.picklist(['crawl-skeleton', 'crawl-ghost'])),
  kills: v.record(v.picklist(BREED_IDS), amountSchema),
  killPoints: amountSchema,
  killer: v.nullable(causeSchema),
});

export type Known = v.InferOutput<typeof knownSchema>;

export type View = Readonly<Known>;
