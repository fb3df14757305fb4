import * as v from 'valibot';
import { diceSchema } from '../../../engine/dice.ts';
import type { Outcome } from '../../../engine/game.ts';
import { whole } from '../../../engine/schemas.ts';
import {
  amountSchema,
  cellSchema,
  cellsSchema,
  exitSchema,
  itemsSchema,
  knownSchema,
  monsterSchema,
  terrainSchema,
  wareSchema,
  type View,
} from './view.ts';

const fireSchema = v.object({ at: cellSchema, turns: amountSchema });
export type Fire = v.InferOutput<typeof fireSchema>;

/** The level as it truly is, which is secret. */
const levelSchema = v.object({
  width: whole(1, 100),
  height: whole(1, 100),
  terrain: terrainSchema,
  items: itemsSchema,
  monsters: v.array(monsterSchema),
  fires: v.array(fireSchema),
  /** Where the hero arrived. Teleports land on ground that is joined to it. */
  entry: cellSchema,
  /** How many monsters there have been, which gives the next its id. */
  born: amountSchema,
  exits: v.array(exitSchema),
  wares: v.optional(v.array(wareSchema), () => []),
  /** The squares that are on the chart from the start. */
  famous: v.optional(cellsSchema, () => []),
});
export type Level = v.InferOutput<typeof levelSchema>;

/** The seed is kept to make the depths below. */
export const stateSchema = v.object({ dice: diceSchema, seed: v.string(), level: levelSchema, known: knownSchema });
export type State = v.InferOutput<typeof stateSchema>;

export const viewOf = ({ known }: State): View => known;

export const outcomeOf = ({ known }: State): Outcome => known.outcome;
