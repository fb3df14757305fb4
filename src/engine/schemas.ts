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

/** Stored data as its schema gives it back: with defaults filled in, and fields that it does not know left out. */
export function checked<T>(schema: v.GenericSchema<unknown, T>, value: unknown, what: string): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  throw new Fault(`${what} is not valid at ${v.getDotPath(result.issues[0]) ?? 'its top level'}`);
}
