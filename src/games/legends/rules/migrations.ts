// Each migration spells out the old fields that it reads and the new ones that it writes. It shares no schema with
// today's code, so that it still means the same when that code changes.
import * as v from 'valibot';
import type { Migration } from '../../../engine/saves.ts';
import { checked, whole } from '../../../engine/schemas.ts';

const revision1 = v.looseObject({
  known: v.looseObject({
    catalogue: v.looseObject({ monsters: v.array(v.looseObject({ name: v.string(), kind: v.string() })) }),
    land: v.looseObject({ realm: whole(0, 2), size: whole(1), tiles: v.array(v.string()), champion: whole() }),
    party: v.array(v.looseObject({})),
    battle: v.nullable(v.looseObject({ site: v.string(), foes: v.array(v.looseObject({})) })),
    deeds: v.looseObject({ lairs: whole(), champions: whole() }),
  }),
});
type Known1 = v.InferOutput<typeof revision1>['known'];

/** The land in play keeps its markets' whole stock at the list price, and its champion's name. */
function landOf({ land, catalogue }: Known1): object {
  const { epithet, grounds, barrier } = [
    { epithet: 'Tithe-Taker', grounds: ['meadow', 'field'], barrier: 'wood' },
    { epithet: 'Fen Regent', grounds: ['marsh', 'heath'], barrier: 'water' },
    { epithet: 'Ashen Crown', grounds: ['ash', 'scree'], barrier: 'peak' },
  ][land.realm]!;
  const breed = catalogue.monsters[land.champion];
  // These three change no number that a battle under way has shown.
  const id = breed?.kind === 'dragon' ? 'ram' : breed?.kind === 'spirit' ? 'sexton' : 'duellist';
  const stretchOf = (cell: number): number => Math.floor((cell % land.size) / 3) + Math.floor(cell / land.size / 3);
  const general = { kind: 'general', town: null, price: 100, stocked: 100, lot: 0 };
  return {
    ...land,
    terrain: land.tiles.map((tile, cell) => (tile === 'blocked' ? barrier : grounds[stretchOf(cell) % 2])),
    markets: land.tiles.flatMap((tile, cell) => (tile === 'market' ? [{ cell, ...general }] : [])),
    encounters: [],
    legend: { id, name: breed?.name, epithet },
  };
}

/** In revision 1 there were no skills, relics or encounters, and all markets, ambushes and champions were alike. */
const landsDiffer: Migration = {
  state(state) {
    const { known, ...rest } = checked(revision1, state, 'The saved game');
    const { party, battle, deeds } = known;
    const unhurt = { build: 'plain', marked: 0, bleeding: 0, bleed: 0, wounds: 0, escaped: false };
    return {
      ...rest,
      known: {
        ...known,
        land: landOf(known),
        party: party.map((hero) => ({ ...hero, skills: [], relics: [], readyAt: {}, noticed: [], rallied: false })),
        battle: battle && {
          ...battle,
          ambush: battle.site === 'wilds' ? 'band' : null,
          prize: battle.site !== 'wilds',
          foes: battle.foes.map((foe) => ({ ...foe, ...unhurt })),
        },
        prizes: [],
        // What its lairs and champions would have earned, since the monsters to come are a match for that.
        owed: deeds.lairs + deeds.champions,
        moment: null,
        deeds: { ...deeds, encounters: 0, felled: [] },
      },
    };
  },
};

export const MIGRATIONS: readonly Migration[] = [landsDiffer];
