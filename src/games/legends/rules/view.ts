import * as v from 'valibot';
import { whole } from '../../../engine/schemas.ts';
import { AMBUSH_IDS, BUILD_IDS, MOST_FOES } from '../content/ambushes.ts';
import { CHAMPION_IDS } from '../content/champions.ts';
import { catalogueSchema, idSchema, nameSchema } from '../content/data/catalogue.ts';
import { ENCOUNTER_IDS } from '../content/encounters.ts';
import { CLASS_IDS, HANDS, MOST_HEROES, MOST_LEVEL, MOST_SPELLS, PACK_SIZE } from '../content/heroes.ts';
import { MARKET_IDS } from '../content/markets.ts';
import { KIND_IDS, MOVE_IDS } from '../content/monsters.ts';
import { REALMS, SIZES } from '../content/realms.ts';
import { RELIC_IDS } from '../content/relics.ts';
import { REWARDS_OFFERED, REWARD_IDS } from '../content/rewards.ts';
import { MOST_WON_SKILLS, SKILL_IDS, WON_SKILL_IDS } from '../content/skills.ts';
import { TERRAIN_IDS } from '../content/terrain.ts';

export const optionsSchema = v.object({
  size: whole(SIZES.least, SIZES.most),
  heroes: v.pipe(v.array(v.union([nameSchema, idSchema])), v.nonEmpty(), v.maxLength(MOST_HEROES)),
  /** The edition is a checksum of what the folder held, so that scores are ranked among runs on the same data. */
  data: v.nullable(v.object({ folder: v.string(), edition: v.pipe(v.string(), v.regex(/^[\w-]{1,16}$/)) })),
});
export type Options = v.InferOutput<typeof optionsSchema>;

/** Items are held as their places in the catalogue. */
const held = (most: number): v.GenericSchema<number[]> => v.pipe(v.array(whole()), v.maxLength(most));
/** What the last command did to its health, for the screen: 0 is a dodge. */
const struck = v.nullable(whole());

const heroSchema = v.object({
  id: idSchema,
  name: nameSchema,
  class: v.picklist(CLASS_IDS),
  level: whole(1, MOST_LEVEL),
  experience: whole(),
  health: whole(),
  mana: whole(),
  fullMana: whole(),
  strength: whole(),
  agility: whole(),
  dexterity: whole(),
  defense: whole(),
  gold: whole(),
  /** How many potions have raised a talent for good. */
  tonics: whole(),
  weapons: held(HANDS),
  armor: held(1),
  spells: held(MOST_SPELLS),
  /** Gear that is taken off always fits, so the pack can run over by what two hands and a back hold. */
  pack: held(PACK_SIZE + HANDS + 1),
  /** Those won as rewards. `skillsOf` adds what the class has taught. */
  skills: v.pipe(v.array(v.picklist(WON_SKILL_IDS)), v.maxLength(MOST_WON_SKILLS)),
  relics: v.array(v.picklist(RELIC_IDS)),
  /** The round of this battle in which each skill that has been used is ready again. */
  readyAt: v.record(v.picklist(SKILL_IDS), whole()),
  /** Wares that have been pointed out as better, and are not again. */
  noticed: v.array(whole()),
  guarding: v.boolean(),
  /** The next strike does more. */
  rallied: v.boolean(),
  struck,
});
export type Hero = v.InferOutput<typeof heroSchema>;

/** A monster in a battle. */
const foeSchema = v.object({
  name: nameSchema,
  kind: v.picklist(KIND_IDS),
  champion: v.boolean(),
  build: v.picklist(BUILD_IDS),
  level: whole(1, MOST_LEVEL),
  health: whole(),
  fullHealth: whole(1),
  damage: whole(),
  defense: whole(),
  dodge: whole(),
  /** How many spells have lowered each stat. */
  lowered: v.object({ damage: whole(), defense: whole(), dodge: whole() }),
  /** The rounds that it stays marked, and that it bleeds by `bleed`. */
  marked: whole(),
  bleeding: whole(),
  bleed: whole(),
  /** The health that it has lost in this round. */
  wounds: whole(),
  /** One that got away has no health, like the slain. */
  escaped: v.boolean(),
  move: v.picklist(MOVE_IDS),
  /** The hero whom its move is meant for. */
  victim: whole(0, MOST_HEROES - 1),
  struck,
});
export type Foe = v.InferOutput<typeof foeSchema>;

const siteSchema = v.picklist(['wilds', 'lair', 'champion']);

const battleSchema = v.object({
  site: siteSchema,
  /** Which kind it is, in the wilds. */
  ambush: v.nullable(v.picklist(AMBUSH_IDS)),
  /** Winning it earns a reward. */
  prize: v.boolean(),
  round: whole(1),
  /** The hero who acts next. */
  turn: whole(0, MOST_HEROES - 1),
  foes: v.pipe(v.array(foeSchema), v.maxLength(MOST_FOES)),
});
export type Battle = v.InferOutput<typeof battleSchema>;
export type Site = Battle['site'];

const TILES = ['wilds', 'blocked', 'market', 'lair', 'champion'] as const;
export type Tile = (typeof TILES)[number];

const marketSchema = v.object({
  cell: whole(),
  kind: v.picklist(MARKET_IDS),
  /** Null for one that stands alone. */
  town: v.nullable(nameSchema),
  /** The percent of the list price that it asks. */
  price: whole(51, 200),
  /** The percent of its kind's wares that it has, and a number that decides which. */
  stocked: whole(0, 100),
  lot: whole(),
});
export type Market = v.InferOutput<typeof marketSchema>;

/** Who a champion is. The name is stored because an older run's champion keeps the one that it had. */
const legendSchema = v.object({ id: v.picklist(CHAMPION_IDS), name: nameSchema, epithet: nameSchema });
export type Legend = v.InferOutput<typeof legendSchema>;

const landSchema = v.object({
  realm: whole(0, REALMS.length - 1),
  size: whole(SIZES.least, SIZES.most),
  tiles: v.array(v.picklist(TILES)),
  /** For each cell: what blocks it, or else its ground. */
  terrain: v.array(v.picklist(TERRAIN_IDS)),
  markets: v.array(marketSchema),
  /** Those that still wait, on wild tiles. */
  encounters: v.array(v.object({ cell: whole(), id: v.picklist(ENCOUNTER_IDS), visited: v.optional(v.literal(true)) })),
  /** The place, among the catalogue's monsters, of the one that gives the champion its numbers. */
  champion: whole(),
  legend: legendSchema,
});
export type Land = v.InferOutput<typeof landSchema>;

/** A skill or relic on offer, and the place in the party of the hero who would get it. */
const prizeSchema = v.object({ id: v.picklist(REWARD_IDS), hero: whole(0, MOST_HEROES - 1) });
export type Prize = v.InferOutput<typeof prizeSchema>;

/** What a hero gained by rising to a level. */
const riseSchema = v.object({
  hero: nameSchema,
  level: whole(1, MOST_LEVEL),
  gains: v.object({ health: whole(), mana: whole(), strength: whole(), agility: whole(), dexterity: whole() }),
  learnt: v.array(v.picklist(SKILL_IDS)),
});
export type Rise = v.InferOutput<typeof riseSchema>;

const momentSchema = v.object({
  /** The gold and experience are each survivor's. */
  victory: v.nullable(v.object({ site: siteSchema, rounds: whole(), gold: whole(), experience: whole() })),
  rises: v.array(riseSchema),
  finds: v.array(v.object({ hero: nameSchema, item: nameSchema })),
  /** The land whose champion fell. That champion is the last of `deeds.felled`. */
  freed: v.nullable(whole(0, REALMS.length - 1)),
});
export type Moment = v.InferOutput<typeof momentSchema>;

export const viewSchema = v.object({
  outcome: v.picklist(['playing', 'won', 'lost']),
  catalogue: catalogueSchema,
  land: landSchema,
  /** The party's cell. */
  at: whole(),
  /** The cell that the party flees to. */
  cameFrom: whole(),
  /** True for one step after a battle, which is never ambushed. */
  respite: v.boolean(),
  party: v.pipe(v.array(heroSchema), v.nonEmpty(), v.maxLength(MOST_HEROES)),
  battle: v.nullable(battleSchema),
  /** The rewards to choose from. They wait for as long as the party likes. */
  prizes: v.pipe(v.array(prizeSchema), v.maxLength(REWARDS_OFFERED)),
  /** How many more choices of reward wait behind that one. */
  owed: whole(),
  /** What the last command won. */
  moment: v.nullable(momentSchema),
  deeds: v.object({
    steps: whole(),
    battles: whole(),
    rounds: whole(),
    slain: whole(),
    fled: whole(),
    lairs: whole(),
    champions: whole(0, REALMS.length),
    encounters: whole(),
    /** The champions slain. An older run knows none from before it was brought up to date. */
    felled: v.array(v.object({ ...legendSchema.entries, realm: whole(0, REALMS.length - 1), rounds: whole() })),
  }),
});
/** All that the player knows: everything but the dice, and so the lands to come. */
export type View = v.InferOutput<typeof viewSchema>;
