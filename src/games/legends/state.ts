import * as v from 'valibot';
import { diceSchema } from '../../engine/dice.ts';
import { whole } from '../../engine/schemas.ts';
import type { Direction } from '../../grid/directions.ts';
import {
  CLASS_IDS,
  KIND_IDS,
  MOST_HEROES,
  MOST_LEVEL,
  MOST_SPELLS,
  MOVE_IDS,
  PACK_SIZE,
  REALMS,
  SIZES,
  type Attribute,
  type ElementId,
  type MoveId,
} from './content.ts';
import { catalogueSchema, idSchema, nameSchema } from './data/catalogue.ts';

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
  weapons: held(2),
  armor: held(1),
  spells: held(MOST_SPELLS),
  /** Gear that is taken off always fits, so the pack can run over by what two hands and a back hold. */
  pack: held(PACK_SIZE + 3),
  guarding: v.boolean(),
  struck,
});
export type Hero = v.InferOutput<typeof heroSchema>;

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

export const TILES = ['wilds', 'blocked', 'market', 'lair', 'champion'] as const;
export type Tile = (typeof TILES)[number];

const landSchema = v.object({
  realm: whole(0, REALMS.length - 1),
  size: whole(SIZES.least, SIZES.most),
  tiles: v.array(v.picklist(TILES)),
  /** The champion's place among the catalogue's monsters. */
  champion: whole(),
});
export type Land = v.InferOutput<typeof landSchema>;

const knownSchema = v.object({
  outcome: v.picklist(['playing', 'won', 'lost']),
  catalogue: catalogueSchema,
  land: landSchema,
  at: whole(),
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
export type View = v.InferOutput<typeof knownSchema>;

export const stateSchema = v.object({ dice: diceSchema, landDice: diceSchema, known: knownSchema });
export type State = v.InferOutput<typeof stateSchema>;

/** Heroes and monsters are told by name, and a damage of 0 is a dodge. */
export type LegendsEvent =
  | { type: 'moved'; direction: Direction; tile: Tile }
  | { type: 'rested' }
  | { type: 'battle'; site: Site; monsters: string[] }
  | { type: 'attacked'; hero: string; monster: string; damage: number; slain: boolean }
  | { type: 'cast'; hero: string; monster: string; damage: number; slain: boolean; spell: string; element: ElementId }
  | { type: 'guarded'; hero: string }
  | { type: 'drank'; hero: string; item: string; gains: [Attribute, number][] }
  | { type: 'equipped' | 'unequipped'; hero: string; item: string }
  | { type: 'bought' | 'sold'; hero: string; item: string; gold: number }
  | { type: 'menaced'; monster: string; move: MoveId; blows: { hero: string; damage: number }[] }
  | { type: 'fainted' | 'revived'; hero: string }
  | { type: 'fled'; gold: number }
  | { type: 'victory'; site: Site; rounds: number; gold: number; experience: number }
  | { type: 'found'; hero: string; item: string }
  | { type: 'levelled'; hero: string; level: number }
  | { type: 'arrived'; realm: number }
  | { type: 'won' | 'lost' };
