import { pick, shuffle, type Dice } from '../../../engine/dice.ts';
import { distances, gridWays, type Ways } from '../../../grid/search.ts';
import type { Catalogue } from '../content/data/catalogue.ts';
import { REALMS, TERRAIN } from '../content/realms.ts';
import { breedsNear } from '../rules/queries/monsters.ts';
import type { Land, Tile } from '../rules/view.ts';

/** One where the party starts, and one at the champion's gate. */
const FIXED_MARKETS = 2;
/** In steps from the start, so that a party can shop and look round first. */
const NEAREST_LAIR = 3;
/** A small land has fewer lairs, to keep some wilds. */
const WILDS_FOR_A_LAIR = 3;

/** A land in the making. */
interface Draft {
  tiles: Tile[];
  /** The ways that a party can go without meeting the champion, as the tiles stand when asked. */
  ways: Ways;
  start: number;
}

const shuffledCells = (dice: Dice, tiles: Tile[]): number[] => shuffle(dice, [...tiles.keys()]);
const stepsFromStart = ({ tiles, start, ways }: Draft): Int32Array => distances(tiles.length, [start], ways);

/** Open wilds, where the party and the champion face each other from opposite corners. */
function draftOf(dice: Dice, size: number): Draft {
  const last = size - 1;
  const isTurned = pick(dice, [false, true]);
  const cellAt = (line: number, offset: number): number => (isTurned ? offset * size + line : line * size + offset);
  const [homeLine, championLine] = shuffle<[number, number]>(dice, [0, last]);
  const [homeOffset, championOffset] = shuffle<[number, number]>(dice, [
    pick(dice, [0, 1]),
    pick(dice, [last, last - 1]),
  ]);
  const gateLine = championLine === 0 ? 1 : last - 1;

  const tiles = Array<Tile>(size * size).fill('wilds');
  const start = cellAt(homeLine, homeOffset);
  tiles[start] = 'market';
  tiles[cellAt(championLine, championOffset)] = 'champion';
  tiles[cellAt(gateLine, championOffset)] = 'market';
  const ways = gridWays(size, size, (cell) => tiles[cell] !== 'blocked' && tiles[cell] !== 'champion');
  return { tiles, ways, start };
}

/**
 * Rocks are tried one at a time, and each stays only if every open tile can still be reached without passing the
 * champion. Scattering them all and starting again on a bad land would seldom end for a large one.
 */
function placeRocks(dice: Dice, draft: Draft): void {
  const { tiles } = draft;
  let wanted = Math.round(tiles.length * TERRAIN.blocked);
  // All but the champion's tile.
  let open = tiles.length - 1;
  for (const cell of shuffledCells(dice, tiles)) {
    if (wanted === 0) break;
    if (tiles[cell] !== 'wilds') continue;
    tiles[cell] = 'blocked';
    const reached = stepsFromStart(draft).reduce((sum, steps) => sum + (steps < 0 ? 0 : 1), 0);
    if (reached === open - 1) {
      open--;
      wanted--;
    } else {
      tiles[cell] = 'wilds';
    }
  }
}

function placeMarketsAndLairs(dice: Dice, draft: Draft): void {
  const { tiles } = draft;
  const wilds = shuffledCells(dice, tiles).filter((cell) => tiles[cell] === 'wilds');
  const markets = Math.round(tiles.length * TERRAIN.markets) - FIXED_MARKETS;
  for (const cell of wilds.splice(0, markets)) tiles[cell] = 'market';

  const steps = stepsFromStart(draft);
  const remote = wilds.filter((cell) => steps[cell]! >= NEAREST_LAIR);
  const lairs = Math.min(TERRAIN.lairs, Math.floor(wilds.length / WILDS_FOR_A_LAIR));
  for (const cell of remote.slice(0, lairs)) tiles[cell] = 'lair';
}

/** A land, and the market where the party starts in it. */
export function makeLand(dice: Dice, size: number, realm: number, catalogue: Catalogue): { land: Land; start: number } {
  const draft = draftOf(dice, size);
  placeRocks(dice, draft);
  placeMarketsAndLairs(dice, draft);
  const breed = pick(dice, breedsNear(catalogue, REALMS[realm]!.championLevel));
  const champion = catalogue.monsters.indexOf(breed);
  return { land: { realm, size, tiles: draft.tiles, champion }, start: draft.start };
}
