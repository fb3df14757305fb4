// A player's own notes on the map. They are commands like any other, so that they are saved and replayed with the run.
import * as v from 'valibot';
import type { Schema } from '../engine/saves.ts';
import { wholeNumber } from '../engine/setup.ts';
import { refuse, type Refusal } from '../engine/verdict.ts';
import { listed, quoted } from '../strings/prose.ts';
import { cellAt, positionOf, type Cell, type Shape } from './maze.ts';

/** By cell. */
export type Marks<Kind extends string> = Record<string, Kind>;

export interface Marking<Kind extends string> {
  cell: Cell;
  /** `none` rubs a mark out. */
  mark: Kind | 'none';
}

/** A run that was stored with no marks has none. */
export function marksSchema<Kind extends string>(kinds: readonly Kind[]): Schema<Marks<Kind>> {
  return v.optional(v.record(v.pipe(v.string(), v.digits()), v.picklist(kinds)), () => ({}));
}

export function markCommand(shape: Shape, { cell, mark }: Marking<string>): string {
  const { row, col } = positionOf(shape, cell);
  return `mark ${mark} ${row} ${col}`;
}

/** Reads the words after `mark`. */
export function parseMarking<Kind extends string>(
  [word = '', row = '', col = '']: readonly string[],
  kinds: readonly Kind[],
  shape: Shape,
): Marking<Kind> | Refusal {
  const choices = [...kinds, 'none' as const];
  const mark = choices.find((one) => one === word);
  if (!mark) return refuse('bad-mark', `${quoted(word)} is not a mark. Say ${listed(choices, 'or')}.`);
  if (wholeNumber(row) < shape.rows && wholeNumber(col) < shape.cols) {
    return { cell: cellAt(shape, Number(row), Number(col)), mark };
  }
  const bounds = `Rows go from 0 to ${shape.rows - 1}, and columns from 0 to ${shape.cols - 1}.`;
  return refuse('bad-place', `There is no place at row ${quoted(row)}, column ${quoted(col)}. ${bounds}`);
}

export function setMark<Kind extends string>(marks: Marks<Kind>, { cell, mark }: Marking<Kind>): void {
  if (mark === 'none') delete marks[cell];
  else marks[cell] = mark;
}

/** Each kind in turn, and then none. */
export function nextMark<Kind extends string>(kinds: readonly Kind[], mark: Kind | undefined): Kind | 'none' {
  return kinds[mark === undefined ? 0 : kinds.indexOf(mark) + 1] ?? 'none';
}
