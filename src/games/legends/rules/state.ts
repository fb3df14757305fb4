import * as v from 'valibot';
import { diceSchema } from '../../../engine/dice.ts';
import { viewSchema, type View } from './view.ts';

export const stateSchema = v.object({ dice: diceSchema, landDice: diceSchema, known: viewSchema });
export type State = v.InferOutput<typeof stateSchema>;

export const viewOf = (state: State): View => state.known;
