import * as v from 'valibot';
import { diceSchema } from '../../../engine/dice.ts';
import { whole } from '../../../engine/schemas.ts';
import { ROWS } from '../content/lawn.ts';
import { ZOMBIE_KINDS } from '../content/zombies.ts';
import { boundedList, knownSchema, zombieSchema, type View } from './view.ts';

/** A zombie that will step into the street at a tick of the try. */
const arrivalSchema = v.object({ at: whole(), kind: v.picklist(ZOMBIE_KINDS), row: whole(0, ROWS - 1) });
export type Arrival = v.InferOutput<typeof arrivalSchema>;

/** A zombie in the fog. It has no id until it is first seen, or the gaps in the ids would count the hidden. */
const lurkerSchema = v.object({ ...zombieSchema.entries, id: v.nullable(whole()) });
export type Lurker = v.InferOutput<typeof lurkerSchema>;

export const stateSchema = v.object({
  /** They choose where sun falls in this try. */
  dice: diceSchema,
  /** Later tries are dealt from it. */
  seed: v.string(),
  /** The zombies still to come in this try, soonest first. */
  arrivals: boundedList(arrivalSchema),
  lurkers: boundedList(lurkerSchema),
  known: knownSchema,
});
export type State = v.InferOutput<typeof stateSchema>;

export function viewOf({ known }: State): View {
  return known;
}
