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

const LARGEST = 10_000;

export const cell = whole(0, LARGEST);

export const cells = wholes(0, LARGEST);

export const amount = whole(0, 1e9);

const itemId = v.picklist(ITEM_IDS);

export const terrain = wholes(0, TERRAIN_IDS.length - 1);

/** By cell. */
export const items = v.record(v.pipe(v.string(), v.regex(/^(0|[1-9]\d{0,3})$/)), itemId);

/** Turns left of each. */
const conditions = v.record(v.picklist(CONDITION_IDS), whole(1, 100));

export const monsterSchema = v.object({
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
});

export type Chart = v.InferOutput<typeof chartSchema>;

const causeSchema = v.picklist([...BREED_IDS, ...TERRAIN_IDS, ...CONDITION_IDS]);

export type Cause = v.InferOutput<typeof causeSchema>;

export const SMELLS = ['none', 'faint', 'strong'] as const;

export type Smell = (typeof SMELLS)[number];

export const knownSchema = v.object({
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
  killer: v.nullable(causeSchema),
});

export type Known = v.InferOutput<typeof knownSchema>;

/** What the player knows. */
export type View = Readonly<Known>;
