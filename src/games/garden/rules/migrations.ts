import * as v from 'valibot';
import type { Migration } from '../../../engine/saves.ts';
import { checked } from '../../../engine/schemas.ts';

/** Only the way to `actedAt`. The rest is checked once migrated, and a bad `actedAt` only costs the bot its memory. */
const revision1Schema = v.looseObject({
  known: v.looseObject({ lawn: v.looseObject({ actedAt: v.optional(v.unknown()) }) }),
});

function readRevision1(state: unknown): v.InferOutput<typeof revision1Schema> {
  return checked(revision1Schema, state, 'The saved game');
}

/** Revision 1 stores the tick of the player's last action on the lawn. Only the bot reads it, so it is memory. */
const lastActionToMemory: Migration = {
  playsAlike: true,
  memory: (_, state) => ({ lastActionTick: readRevision1(state).known.lawn.actedAt }),
  state(stored) {
    const state = readRevision1(stored);
    const lawn = { ...state.known.lawn };
    delete lawn.actedAt;
    return { ...state, known: { ...state.known, lawn } };
  },
};

export const MIGRATIONS: readonly Migration[] = [lastActionToMemory];
