import type { GardenEvent } from './events.ts';
import type { Known, Lawn } from './view.ts';

/** One step in the making. It leaves out the secrets, so whatever takes only a turn cannot give them away. */
export interface Turn {
  known: Known;
  lawn: Lawn;
  events: GardenEvent[];
}
