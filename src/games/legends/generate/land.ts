import { pick, shuffle, type Dice } from '../../../engine/dice.ts';
import { lowest } from '../../../engine/numbers.ts';
import { apart } from '../../../grid/area.ts';
import { CHAMPIONS, CHAMPION_IDS, type ChampionId } from '../content/champions.ts';
import type { Catalogue } from '../content/data/catalogue.ts';
import { ENCOUNTER_IDS } from '../content/encounters.ts';
import { REALMS, TERRAIN } from '../content/realms.ts';
import { breedsNear } from '../rules/queries/monsters.ts';
import type { Land } from '../rules/view.ts';
import { draftOf, stepsFromStart, wildsOf, type Draft } from './draft.ts';
import { layTerrain } from './terrain.ts';
import { placeMarkets } from './towns.ts';

/** In steps from the start, so that a party can shop and look round first. */
const NEAREST_LAIR = 3;
/** A small land has fewer lairs and encounters, to keep some wilds. */
const WILDS_FOR_A_SITE = 2;
/** Sites keep this many steps apart where they can. */
const ELBOW_ROOM = 3;

/** Up to so many of these cells, apart from each other and from those taken. */
function scatter(dice: Dice, draft: Draft, cells: number[], most: number, taken: number[]): number[] {
  const left = shuffle(dice, [...cells]);
  const chosen: number[] = [];
  while (chosen.length < most && left.length > 0) {
    const sites = [draft.start, ...taken, ...chosen];
    const roomAt = (cell: number): number => Math.min(...sites.map((site) => apart(draft.area, cell, site)));
    const cell = left.find((one) => roomAt(one) >= ELBOW_ROOM) ?? lowest(left, (one) => -roomAt(one))!;
    chosen.push(...left.splice(left.indexOf(cell), 1));
  }
  return chosen;
}

const roomFor = (draft: Draft, most: number): number =>
  Math.min(most, Math.floor(wildsOf(draft).length / WILDS_FOR_A_SITE));

function placeLairs(dice: Dice, draft: Draft): number[] {
  const steps = stepsFromStart(draft);
  const remote = wildsOf(draft).filter((cell) => steps[cell]! >= NEAREST_LAIR);
  const lairs = scatter(dice, draft, remote, roomFor(draft, TERRAIN.lairs), []);
  for (const cell of lairs) draft.tiles[cell] = 'lair';
  return lairs;
}

/** Each land draws from its own third of the table, turned by the first champion, so that a run meets none twice. */
function placeEncounters(
  dice: Dice,
  draft: Draft,
  lairs: number[],
  realm: number,
  first: ChampionId,
): Land['encounters'] {
  const turn = CHAMPION_IDS.indexOf(first);
  const ids = shuffle(
    dice,
    ENCOUNTER_IDS.filter((_, at) => (at + turn) % REALMS.length === realm),
  );
  const cells = scatter(dice, draft, wildsOf(draft), roomFor(draft, TERRAIN.encounters), lairs);
  return cells.map((cell, at) => ({ cell, id: ids[at]! }));
}

function chooseChampion(
  dice: Dice,
  realm: number,
  catalogue: Catalogue,
  met: readonly ChampionId[],
): Pick<Land, 'champion' | 'legend'> {
  const id = pick(
    dice,
    CHAMPION_IDS.filter((one) => !met.includes(one)),
  );
  const { name, epithet, kind } = CHAMPIONS[id];
  const near = breedsNear(catalogue, REALMS[realm]!.championLevel);
  const kindred = near.filter((breed) => breed.kind === kind);
  const breed = pick(dice, kindred.length > 0 ? kindred : near);
  return { champion: catalogue.monsters.indexOf(breed), legend: { id, name, epithet } };
}

/** A land whose champion is none of those met, and the market where the party starts in it. */
export function makeLand(
  dice: Dice,
  size: number,
  realm: number,
  catalogue: Catalogue,
  met: readonly ChampionId[] = [],
): { land: Land; start: number } {
  const { champion, legend } = chooseChampion(dice, realm, catalogue, met);
  const draft = draftOf(dice, size);
  const markets = placeMarkets(dice, draft, realm, catalogue);
  const terrain = layTerrain(dice, draft, REALMS[realm]!);
  const encounters = placeEncounters(dice, draft, placeLairs(dice, draft), realm, met[0] ?? legend.id);
  const land = { realm, size, tiles: draft.tiles, terrain, markets, encounters, champion, legend };
  return { land, start: draft.start };
}
