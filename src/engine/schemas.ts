import * as v from 'valibot';
import { Fault } from './faults.ts';

export function whole(least = 0, most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.custom<number>(
    (value) => Number.isInteger(value) && (value as number) >= least && (value as number) <= most,
    `expected a whole number from ${least} to ${most}`,
  );
}

export function text(most: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(most));
}

/** A flat grid of whole numbers. One check for the array is many times quicker than a schema for each cell. */
export function wholes(least: number, most: number): v.GenericSchema<number[]> {
  return v.custom<number[]>(
    (value) => Array.isArray(value) && value.every((cell) => Number.isInteger(cell) && cell >= least && cell <= most),
    `expected a list of whole numbers from ${least} to ${most}`,
  );
}

/** Checks stored data and returns the very same value, so that its keys keep the order that checksums saw. */
export function checked<T>(schema: v.GenericSchema<unknown, T>, value: unknown, what: string): T {
  const { issues } = v.safeParse(schema, value, { abortEarly: true });
  if (issues) throw new Fault(`${what} is not valid at ${v.getDotPath(issues[0]) ?? 'its top level'}`);
  return value as T;
}

/** A set-up's `restore` while its game has had only one revision. */
export function optionsRestorer<Options>(schema: v.GenericSchema<unknown, Options>): (options: unknown) => Options {
  return (options) => checked(schema, options, 'The list of settings');
}

/** A game's `restore` while it has had only one revision: the schema, then whatever must agree across its fields. */
export function restorer<State>(
  schema: v.GenericSchema<unknown, State>,
  holdsTogether: (state: State) => boolean,
  what: string,
): (snapshot: unknown) => State {
  return (snapshot) => {
    const state = checked(schema, snapshot, what);
    if (!holdsTogether(state)) throw new Fault(`${what} does not hold together`);
    return state;
  };
}
