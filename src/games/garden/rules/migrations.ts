import * as v from 'valibot';
import type { Migration } from '../../../engine/saves.ts';
import { sumOf } from '../../../engine/numbers.ts';
import { checked, whole } from '../../../engine/schemas.ts';
import { LEVELS, usualSeedsAt } from '../content/levels.ts';
import { PLANT_KINDS } from '../content/plants.ts';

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

const REVISION_2_PENALTY = 250;

const revision2Schema = v.looseObject({
  known: v.looseObject({
    held: v.array(v.looseObject({ points: whole() })),
    failures: whole(),
    lawn: v.looseObject({
      level: whole(1, LEVELS.length),
      points: whole(),
      waits: v.looseObject({}),
      zombies: v.array(v.looseObject({})),
    }),
  }),
});

/** The level in play stays plain, with its usual seeds, and the score stays what was shown. Later levels have twists. */
const addTwistsAndSeeds: Migration = {
  state(stored) {
    const state = checked(revision2Schema, stored, 'The saved game');
    const { held, failures, lawn: old } = state.known;
    const lawn = {
      ...old,
      twists: [],
      breeds: [...LEVELS[old.level - 1]!.breeds],
      obstacles: [],
      seeds: usualSeedsAt(old.level),
      mayBring: false,
      cost: null,
      lobs: [],
      waits: { ...Object.fromEntries(PLANT_KINDS.map((kind) => [kind, 0])), ...old.waits },
      zombies: old.zombies.map((zombie) => ({ ...zombie, isBuried: false })),
    };
    const earned = old.points + sumOf(held, ({ points }) => points);
    const penalties = Math.min(earned, failures * REVISION_2_PENALTY);
    return { ...state, lurkers: [], known: { ...state.known, lawn, penalties, forfeits: failures > 0 ? null : 0 } };
  },
};

export const MIGRATIONS: readonly Migration[] = [lastActionToMemory, addTwistsAndSeeds];
