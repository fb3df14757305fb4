// Each migration spells out the old fields that it reads and the new ones that it writes. It shares no schema with
// today's code, so that it still means the same when that code changes.
import * as v from 'valibot';
import type { Migration } from '../../../engine/saves.ts';
import { checked, whole } from '../../../engine/schemas.ts';

const revision1 = v.looseObject({
  raid: v.looseObject({
    level: whole(1, 3),
    clock: whole(),
    idle: whole(),
    village: v.looseObject({}),
    reserves: v.looseObject({}),
  }),
});

/** In revision 1 there was one army and one kind of village, and no second try. The village in hand keeps its guns. */
const armiesAndRetries: Migration = {
  state(state) {
    const { raid, ...rest } = checked(revision1, state, 'The saved game');
    const newTroops = { guard: 0, sapper: 0 };
    const army = { barbarian: 6, archer: 6, balloon: 3, ...newTroops };
    // A level began with 1800 on the clock and 40 idle ticks, and only an order broke their sum.
    const isScouting = raid.phase === 'fighting' && raid.clock + raid.idle === 1840;
    return {
      ...rest,
      raid: {
        ...raid,
        isScouting,
        offer: null,
        village: { ...raid.village, kind: 'plain', damage: [5, 7, 9][raid.level - 1] },
        army,
        nextArmy: { ...army },
        reserves: { ...raid.reserves, ...newTroops },
        retries: 2,
        failures: 0,
        kindsRazed: Array<string>(raid.level - 1).fill('plain'),
      },
    };
  },
};

export const MIGRATIONS: readonly Migration[] = [armiesAndRetries];
