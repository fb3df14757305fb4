import * as v from 'valibot';
import { diceSchema } from '../../../engine/dice.ts';
import { raidSchema, type View } from './view.ts';

/** The dice only lay villages out, so a seed gives the same three however they are fought. */
export const stateSchema = v.object({ dice: diceSchema, raid: raidSchema });
export type State = v.InferOutput<typeof stateSchema>;

/** Nothing on the field is hidden. Only the dice, and so the villages to come, are left out. */
export const viewOf = ({ raid }: State): View => ({ ...raid });
