// Each migration spells out the old fields that it reads and the new ones that it writes. It shares no schema with
// today's code, so that it still means the same when that code changes.
import * as v from 'valibot';
import type { Migration } from '../../../engine/saves.ts';
import { checked, whole, wholes } from '../../../engine/schemas.ts';

const numbers = wholes(0, Number.MAX_SAFE_INTEGER);

const revision1 = v.looseObject({
  known: v.looseObject({
    lull: whole(),
    spurned: v.array(v.string()),
    chart: v.looseObject({
      terrain: numbers,
      items: v.record(v.string(), v.string()),
      sight: numbers,
      discards: numbers,
    }),
  }),
});

function without(record: object, ...fields: string[]): object {
  return Object.fromEntries(Object.entries(record).filter(([field]) => !fields.includes(field)));
}

/** In revision 1 the state held what only hints and exploring remember. */
const memoryLeavesTheState: Migration = {
  playsAlike: true,
  memory(_, state) {
    const { lull, spurned, chart } = checked(revision1, state, 'The saved game').known;
    const unknownGround = 0;
    return {
      quietTurns: lull,
      unwantedGear: spurned,
      dropSquares: chart.discards,
      charted: chart.terrain.map((code) => (code === unknownGround ? 0 : 1)),
      emptySquares: chart.sight.filter((cell) => !chart.items[cell]),
    };
  },
  state(state) {
    const old = checked(revision1, state, 'The saved game');
    const chart = without(old.known.chart, 'discards');
    return { ...old, known: { ...without(old.known, 'lull', 'spurned'), chart } };
  },
};

export const MIGRATIONS: readonly Migration[] = [memoryLeavesTheState];
