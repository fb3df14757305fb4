import * as v from 'valibot';
import type { Remembering } from '../../../engine/game.ts';
import { whole } from '../../../engine/schemas.ts';
import type { GardenEvent } from '../rules/events.ts';
import type { View } from '../rules/view.ts';

const memorySchema = v.object({
  /** The lawn's clock when the player last planted, dug or collected in this try, or null before then. */
  lastActionTick: v.nullable(whole()),
});
export type Memory = v.InferOutput<typeof memorySchema>;

export const memory: Remembering<Memory, View, GardenEvent> = {
  schema: memorySchema,
  fresh: () => ({ lastActionTick: null }),
  note(remembered, { command, events }, { lawn }) {
    // The command tells, and not the events: sun that collects itself is no action. Seeds are chosen while the
    // clock is held, so that takes no time.
    if (command !== 'tick' && !command.startsWith('bring ')) remembered.lastActionTick = lawn.clock;
    // Each try starts its clock again.
    if (events.some(({ type }) => type === 'level-started')) remembered.lastActionTick = null;
  },
};
