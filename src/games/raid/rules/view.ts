import * as v from 'valibot';
import { whole, wholes } from '../../../engine/schemas.ts';
import { DIRECTIONS } from '../../../grid/directions.ts';
import { BUILDING_KINDS } from '../content/buildings.ts';
import { CAMPS, CELLS, GROUND, HEIGHT, STRIDE, WIDTH } from '../content/field.ts';
import { FLASH_KINDS } from '../content/flashes.ts';
import { HERO_KINDS } from '../content/heroes.ts';
import { LEVELS, LEVEL_TICKS, RESPITE, RETRY } from '../content/levels.ts';
import { MOST_STARS } from '../content/score.ts';
import { HEAL, RAGE } from '../content/spells.ts';
import { BUDGET, TROOP_KINDS } from '../content/troops.ts';
import { VILLAGE_KINDS } from '../content/villages.ts';

export const optionsSchema = v.object({ hero: v.picklist(HERO_KINDS) });
export type Options = v.InferOutput<typeof optionsSchema>;

const place = { x: whole(0, WIDTH - 1), y: whole(0, HEIGHT - 1) };
/** The centre of a blow can be off the field. */
const aim = v.object({ x: whole(-WIDTH, 2 * WIDTH), y: whole(-WIDTH, 2 * WIDTH) });
/** Counts with no limit of their own get one that play never nears, to keep a damaged file from doing harm. */
const amount = whole(0, 10_000);
const grid = (least: number, most: number): v.GenericSchema<number[]> => v.pipe(wholes(least, most), v.length(CELLS));
const direction = v.picklist(DIRECTIONS);
/** `rest` is what is left of the last stride, and `reload` the ticks until the next blow. */
const fighter = { ...place, health: amount, max: whole(1, 10_000), rest: whole(-STRIDE, STRIDE), reload: amount };

/** It keeps its place in the list once it has fallen, so that indices stay true. */
const buildingSchema = v.object({
  kind: v.picklist(BUILDING_KINDS),
  ...place,
  health: amount,
  max: whole(1, 10_000),
  reload: amount,
});
export type Building = v.InferOutput<typeof buildingSchema>;

/** The plot of a tile on which nothing stands. */
export const VACANT = -1;

const villageKind = v.picklist(VILLAGE_KINDS);

const villageSchema = v.object({
  kind: villageKind,
  /** Of a cannon's shot. */
  damage: whole(1, 100),
  /** The grids are flat, by row * WIDTH + column. */
  ground: grid(GROUND.grass, GROUND.water),
  /** The town hall is the first. */
  buildings: v.pipe(v.array(buildingSchema), v.maxLength(CELLS)),
  /** The index of the building that stands on each tile. */
  plots: grid(VACANT, CELLS),
  /** How many defences would have the hero in range on each tile. */
  fire: grid(0, CELLS),
  camps: v.pipe(v.array(v.object(place)), v.length(CAMPS.length)),
});
export type Village = v.InferOutput<typeof villageSchema>;

const heroSchema = v.object({
  kind: v.picklist(HERO_KINDS),
  ...fighter,
  facing: direction,
  /** Orders that wait for the first tick on which the hero is ready. */
  willStep: v.nullable(direction),
  willStrike: v.boolean(),
  recharge: amount,
  /** A special that is on its way. */
  special: v.nullable(v.object({ at: aim, damage: amount, landsIn: whole(1, 100) })),
});
export type Hero = v.InferOutput<typeof heroSchema>;

const troopSchema = v.object({
  id: amount,
  kind: v.picklist(TROOP_KINDS),
  ...fighter,
  /** A building's index. Null makes the troop think again. */
  target: v.nullable(amount),
  /** The tiles still to cross, the next one last. */
  route: v.pipe(wholes(0, CELLS - 1), v.maxLength(CELLS)),
});
export type Troop = v.InferOutput<typeof troopSchema>;
export type Raider = Hero | Troop;

/** A shot or a blast that is still to be seen. The harm is done already. */
const flashSchema = v.object({
  kind: v.picklist(FLASH_KINDS),
  from: aim,
  to: aim,
  age: whole(0, 100),
});
export type Flash = v.InferOutput<typeof flashSchema>;

const tallySchema = v.object({
  buildings: amount,
  walls: amount,
  seconds: amount,
  survivors: amount,
  stars: whole(0, MOST_STARS),
  score: whole(),
});
export type Tally = v.InferOutput<typeof tallySchema>;

const headcount = whole(0, BUDGET);
const armySchema = v.object({
  barbarian: headcount,
  archer: headcount,
  balloon: headcount,
  guard: headcount,
  sapper: headcount,
});

const DEFEATS = ['routed', 'timed-out', 'gave-up'] as const;
export type Defeat = (typeof DEFEATS)[number];

/** The level in hand, and what carries over from those before it. */
export const raidSchema = v.object({
  level: whole(1, LEVELS.length),
  phase: v.picklist(['fighting', 'respite', 'beaten', 'won', ...DEFEATS]),
  /** No order has been given in this try, so the army can still be changed. */
  isScouting: v.boolean(),
  /** Ticks left in the level, and in the respite after it. */
  clock: whole(0, LEVEL_TICKS),
  respite: whole(0, RESPITE),
  /** While the raid is `beaten`: why, and the ticks for which another try can be asked for. */
  offer: v.nullable(v.object({ cause: v.picklist(DEFEATS), ticks: whole(1, RETRY.ticks) })),
  /** Ticks since the last command other than `tick`. */
  idle: whole(),
  village: villageSchema,
  hero: heroSchema,
  troops: v.pipe(v.array(troopSchema), v.maxLength(100)),
  /** The troops that came to this village, those that will come to the next, and those not yet sent. */
  army: armySchema,
  nextArmy: armySchema,
  reserves: armySchema,
  heals: whole(0, HEAL.uses),
  rages: whole(0, RAGE.uses),
  /** Ticks of rage left. */
  raging: whole(0, RAGE.ticks),
  hasNuke: v.boolean(),
  /** The retries left in the run, and the tries lost at this village. */
  retries: whole(0, RETRY.uses),
  failures: whole(0, RETRY.uses),
  flashes: v.pipe(v.array(flashSchema), v.maxLength(1000)),
  /** The levels before this one. */
  tallies: v.array(tallySchema),
  kindsRazed: v.array(villageKind),
});
export type Raid = v.InferOutput<typeof raidSchema>;

/** The whole field is in plain sight, so the player knows all of the raid in hand. */
export type View = Readonly<Raid>;
