// How what a game stored comes back: its migrations, oldest first, and then one current schema.
import type * as v from 'valibot';
import { Fault } from './faults.ts';
import { checked } from './schemas.ts';

export type Schema<T> = v.GenericSchema<unknown, T>;

/**
 * Takes what one revision stored to the next. Each part is left as it is unless named. What a migration gets is
 * untrusted, so it reads the old fields that it needs with `checked`, and must not change its arguments.
 */
export interface Migration {
  /** Every seed and its commands give the same events, dice and score as before, so older runs can still be re-run. */
  playsAlike?: true;
  options?(options: unknown): unknown;
  data?(data: unknown): unknown;
  state?(state: unknown): unknown;
  /** Gets the state as it was before this migration, since that is where older revisions kept some of it. */
  memory?(memory: unknown, state: unknown): unknown;
}

export interface Saves<Options, State> {
  /** One fewer than the game's revision: the first leads from revision 1 to 2. */
  migrations: readonly Migration[];
  options: Schema<Options>;
  /** For a game whose runs carry content. */
  data?: Schema<unknown>;
  state: Schema<State>;
  /** What must agree across the fields of a state that has passed its schema. */
  holdsTogether(state: State): boolean;
}

type AnySaves = Saves<unknown, unknown>;

function since({ migrations }: AnySaves, revision: number): readonly Migration[] {
  return migrations.slice(revision - 1);
}

/** Whether today's rules give what the rules of that revision gave. */
export function playsAlike(saves: AnySaves, revision: number): boolean {
  return since(saves, revision).every((migration) => migration.playsAlike);
}

function migrated(saves: AnySaves, part: 'options' | 'data', value: unknown, revision: number): unknown {
  return since(saves, revision).reduce((older, migration) => (migration[part] ? migration[part](older) : older), value);
}

export function restoreOptions<Options>(saves: Saves<Options, unknown>, stored: unknown, revision: number): Options {
  return checked(saves.options, migrated(saves, 'options', stored, revision), 'The list of settings');
}

export function restoreData(saves: AnySaves, stored: unknown, revision: number): unknown {
  if (!saves.data || stored === undefined) return undefined;
  return checked(saves.data, migrated(saves, 'data', stored, revision), "The run's data");
}

/** A snapshot under today's rules. Its memory is migrated but not yet checked, since play can go on without one. */
export function restoreSnapshot<State>(
  saves: Saves<unknown, State>,
  snapshot: { state: unknown; memory?: unknown },
  revision: number,
): { state: State; memory?: unknown } {
  let { state, memory } = snapshot;
  for (const migration of since(saves, revision)) {
    if (migration.memory) memory = migration.memory(memory, state);
    if (migration.state) state = migration.state(state);
  }
  const current = checked(saves.state, state, 'The saved game');
  if (!saves.holdsTogether(current)) throw new Fault('The saved game does not hold together');
  return { state: current, memory };
}
