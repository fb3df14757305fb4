import * as v from 'valibot';
import { diceSchema } from '../../../engine/dice.ts';
import { whole } from '../../../engine/schemas.ts';
import { amount, cell, items, knownSchema, monsterSchema, terrain, type View } from './view.ts';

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

export const stateSchema = v.object({ dice: diceSchema, seed: v.string(), level: levelSchema, known: knownSchema });
export type State = v.InferOutput<typeof stateSchema>;

export const viewOf = ({ known }: State): View => known;
