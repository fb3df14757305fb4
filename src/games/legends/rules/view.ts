import * as v from 'valibot';
import { whole } from '../../../engine/schemas.ts';
import { catalogueSchema, idSchema, nameSchema } from '../content/data/catalogue.ts';
import { CLASS_IDS, HANDS, MOST_HEROES, MOST_LEVEL, MOST_SPELLS, PACK_SIZE } from '../content/heroes.ts';
import { KIND_IDS, MOVE_IDS } from '../content/monsters.ts';
import { REALMS, SIZES } from '../content/realms.ts';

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
  /** How many potions have raised a skill for good. */
  tonics: whole(),
  weapons: held(HANDS),
  armor: held(1),
  spells: held(MOST_SPELLS),
  /** Gear that is taken off always fits, so the pack can run over by what two hands and a back hold. */
  pack: held(PACK_SIZE + HANDS + 1),
  guarding: v.boolean(),
  struck,
});
export type Hero = v.InferOutput<typeof heroSchema>;

/** A monster in a battle. */
const foeSchema = v.object({
  name: nameSchema,
  kind: v.picklist(KIND_IDS),
  champion: v.boolean(),
  level: whole(1, MOST_LEVEL),
  health: whole(),
  fullHealth: whole(1),
  damage: whole(),
  defense: whole(),
  dodge: whole(),
  /** How many spells have lowered each stat. */
  lowered: v.object({ damage: whole(), defense: whole(), dodge: whole() }),
  move: v.picklist(MOVE_IDS),
  /** The hero whom its move is meant for. */
  victim: whole(0, MOST_HEROES - 1),
  struck,
});
export type Foe = v.InferOutput<typeof foeSchema>;

const battleSchema = v.object({
  site: v.picklist(['wilds', 'lair', 'champion']),
  round: whole(1),
  /** The hero who acts next. */
  turn: whole(0, MOST_HEROES - 1),
  foes: v.array(foeSchema),
});
export type Battle = v.InferOutput<typeof battleSchema>;
export type Site = Battle['site'];

const TILES = ['wilds', 'blocked', 'market', 'lair', 'champion'] as const;
export type Tile = (typeof TILES)[number];

const landSchema = v.object({
  realm: whole(0, REALMS.length - 1),
  size: whole(SIZES.least, SIZES.most),
  tiles: v.array(v.picklist(TILES)),
  /** The champion's place among the catalogue's monsters. */
  champion: whole(),
});
export type Land = v.InferOutput<typeof landSchema>;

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
  deeds: v.object({
    steps: whole(),
    battles: whole(),
    rounds: whole(),
    slain: whole(),
    fled: whole(),
    lairs: whole(),
    champions: whole(0, REALMS.length),
  }),
});
/** All that the player knows: everything but the dice, and so the lands to come. */
export type View = v.InferOutput<typeof viewSchema>;
