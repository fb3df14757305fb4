import * as v from 'valibot';
import { diceSchema } from '../../../engine/dice.ts';
import type { Schema } from '../../../engine/saves.ts';
import { whole, wholes } from '../../../engine/schemas.ts';
import { HITS_TO_KILL, LARGEST_PILE } from '../content/limits.ts';
import { cellSchema, knownSchema, shapeFields, type Dungeon, type View } from './view.ts';

const dungeonSchema: Schema<Dungeon> = v.object({
  ...shapeFields,
  start: cellSchema,
  end: cellSchema,
  fair: v.boolean(),
  exits: wholes(0, 0b1111),
  arrows: wholes(0, LARGEST_PILE),
  gems: wholes(0, 0xffff),
  lairs: wholes(0, 1),
});

export const stateSchema = v.object({
  dice: diceSchema,
  dungeon: dungeonSchema,
  /** The hits that each monster has taken, by its cave. */
  wounds: v.record(v.string(), whole(1, HITS_TO_KILL)),
  known: knownSchema,
});
export type State = v.InferOutput<typeof stateSchema>;

export function viewOf({ known, dungeon, wounds }: State): View {
  return known.outcome === 'playing' ? known : { ...known, revealed: { dungeon, wounds } };
}
