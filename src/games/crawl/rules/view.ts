import * as v from 'valibot';
import { whole, wholes } from '../../../engine/schemas.ts';
import { BOONS_OFFERED, BOON_IDS } from '../content/boons.ts';
import { BREED_IDS } from '../content/breeds.ts';
import { CONDITION_IDS } from '../content/conditions.ts';
import { DEPTHS } from '../content/depths.ts';
import { ELITE_NAMES, GIFT_IDS } from '../content/elites.ts';
import { TOOL_IDS } from '../content/goods/tools.ts';
import { HERO } from '../content/hero.ts';
import { ITEM_IDS } from '../content/items.ts';
import { DEFAULT_KIT, KIT_IDS } from '../content/kits.ts';
import { RANKS } from '../content/ranks.ts';
import { TERRAIN_IDS } from '../content/terrain.ts';
import { THEME_IDS } from '../content/themes.ts';

const kit = v.optional(v.picklist(KIT_IDS), DEFAULT_KIT);
const rank = v.optional(whole(1, RANKS.length), 1);

export const optionsSchema = v.strictObject({ kit, rank });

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
  /** What it has stolen, or will drop. */
  loot: v.nullable(itemId),
  /** Summoned or split off, and so worth nothing. */
  minion: v.boolean(),
  elite: v.optional(v.nullable(v.object({ name: v.picklist(ELITE_NAMES), gift: v.picklist(GIFT_IDS) })), null),
  /** How many of a guardian's phases have begun. */
  phase: v.optional(whole(0, 10), 0),
  /** The place in its list of the big attack that it is aiming, or will try next. */
  attack: v.optional(whole(0, 10), 0),
});

export type Monster = v.InferOutput<typeof monsterSchema>;

/** A stack keeps its slot for as long as it is in the pack. */
const stackSchema = v.object({ item: itemId, count: whole(1, 1000), slot: whole(1, HERO.pack) });
export type Stack = v.InferOutput<typeof stackSchema>;

const boonId = v.picklist(BOON_IDS);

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
  kit,
  boons: v.optional(v.array(boonId), () => []),
  /** The charge that each still needs. */
  tools: v.optional(v.record(v.picklist(TOOL_IDS), whole(0, 100)), () => ({})),
  /** What the hero did with the last turn. */
  last: v.optional(v.picklist(['step', 'wait', 'other']), 'other'),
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

/** Its damage is before armour. */
const threatSchema = v.object({ at: cellSchema, by: v.picklist(BREED_IDS), damage: amountSchema });
export type Threat = v.InferOutput<typeof threatSchema>;

/** A staircase, and the theme of the depth that it leads to. */
export const exitSchema = v.object({ at: cellSchema, theme: v.picklist(THEME_IDS) });
export type Exit = v.InferOutput<typeof exitSchema>;

/** One that is sold keeps its place, so that the others keep their numbers. */
export const wareSchema = v.object({ item: itemId, price: amountSchema, sold: v.boolean() });
export type Ware = v.InferOutput<typeof wareSchema>;

/** The half of the state that the player may see. The rules keep it up to date, so a view costs nothing to make. */
export const knownSchema = v.object({
  outcome: v.picklist(['playing', 'won', 'lost']),
  depth: whole(1, DEPTHS.length),
  theme: v.picklist(THEME_IDS),
  rank,
  turn: amountSchema,
  hero: heroSchema,
  chart: chartSchema,
  /** Copies of the monsters in sight, nearest first. */
  foes: v.array(monsterSchema),
  /** Monsters out of sight that were rooted or asleep when last seen. */
  recalled: v.array(monsterSchema),
  /** Squares in sight that a big attack will hit next turn. */
  threats: v.array(threatSchema),
  /** The staircases that are on the chart. */
  exits: v.array(exitSchema),
  /** What the stall has, once it is on the chart. */
  wares: v.optional(v.array(wareSchema), () => []),
  /** The boons to choose from. It stays open for as long as the hero likes, and the next is dealt when it is taken. */
  offer: v.optional(v.pipe(v.array(boonId), v.maxLength(BOONS_OFFERED)), () => []),
  /** Turns until the bell tolls, and how often it has on this depth. */
  bell: v.object({ turns: whole(1, 1000), tolls: amountSchema }),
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
