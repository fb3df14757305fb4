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
    const { spurned, chart } = checked(revision1, state, 'The saved game').known;
    const unknownGround = 0;
    return {
      unwantedGear: spurned,
      dropSquares: chart.discards,
      charted: chart.terrain.map((code) => (code === unknownGround ? 0 : 1)),
    };
  },
  state(state) {
    const old = checked(revision1, state, 'The saved game');
    const chart = without(old.known.chart, 'discards');
    return { ...old, known: { ...without(old.known, 'lull', 'spurned'), chart } };
  },
};

const revision2 = v.looseObject({
  level: v.looseObject({ terrain: numbers }),
  known: v.looseObject({
    depth: whole(1, 8),
    hero: v.looseObject({ pack: v.array(v.looseObject({})) }),
    chart: v.looseObject({ terrain: numbers }),
    threats: v.array(v.looseObject({ by: v.string() })),
  }),
});

/** In revision 2 each depth had one theme and one staircase, and there was no bell. */
const depthsGetThemes: Migration = {
  state(state) {
    const { level, known, ...rest } = checked(revision2, state, 'The saved game');
    const themes = ['cellars', 'roots', 'ossuary', 'grotto', 'barracks', 'tombs', 'furnace', 'lair'];
    const themesBelow = ['roots', 'ossuary', 'nest', 'barracks', 'tombs', 'furnace', 'lair'];
    const damages = new Map(Object.entries({ boar: 10, ogre: 14, warlock: 11, golem: 18, drake: 14, monster: 28 }));
    const stairs = 5;
    const below = themesBelow[known.depth - 1];
    const exitsOf = (terrain: number[]): object[] =>
      terrain.flatMap((code, at) => (code === stairs && below ? [{ at, theme: below }] : []));
    return {
      ...rest,
      level: { ...level, exits: exitsOf(level.terrain) },
      known: {
        ...known,
        theme: themes[known.depth - 1],
        exits: exitsOf(known.chart.terrain),
        // The old levels are larger, and were entered with no warning of a bell.
        bell: { turns: 1000, tolls: 0 },
        threats: known.threats.map((threat) => ({ ...threat, damage: damages.get(threat.by) })),
        hero: { ...known.hero, pack: known.hero.pack.map((stack, at) => ({ ...stack, slot: at + 1 })) },
      },
    };
  },
};

export const MIGRATIONS: readonly Migration[] = [memoryLeavesTheState, depthsGetThemes];
