import * as v from 'valibot';
import { diceSchema } from '../../../engine/dice.ts';
import type { DescentEvent } from './events.ts';
import { cavesSchema, cellSchema, knownSchema, type View } from './view.ts';

const secretsSchema = v.object({
  /** By slot: the caves of the hazards that are left. */
  living: cavesSchema,
  trove: v.nullable(v.object({ cave: cellSchema, bait: cellSchema })),
});
export type Secrets = v.InferOutput<typeof secretsSchema>;

/** The dice are never rolled: each floor and each stair draws on a stream of its own from the seed. */
export const stateSchema = v.object({ dice: diceSchema, seed: v.string(), secrets: secretsSchema, known: knownSchema });
export type State = v.InferOutput<typeof stateSchema>;

/** The state while a command is carried out, with what has happened so far. */
export interface Step {
  state: State;
  events: DescentEvent[];
}

export const viewOf = ({ known }: State): View => ({ ...known });
