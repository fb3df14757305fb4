import * as v from 'valibot';
import { diceSchema } from '../../../engine/dice.ts';
import { viewSchema, type View } from './view.ts';

export const stateSchema = v.object({
  dice: diceSchema,
  /** A stream of its own, so that a seed gives the same lands however its battles go. */
  landDice: diceSchema,
  known: viewSchema,
});
export type State = v.InferOutput<typeof stateSchema>;

export const viewOf = (state: State): View => state.known;
