import { pick, shuffle, type Dice } from '../../../engine/dice.ts';
import { distances, gridWays } from '../../../grid/search.ts';
import type { Catalogue } from '../content/data/catalogue.ts';
import { REALMS, TERRAIN } from '../content/realms.ts';
import { breedsNear } from '../rules/queries/monsters.ts';
import type { Land, Tile } from '../rules/view.ts';

/** A land, and the market where the party starts in it. */
export function makeLand(dice: Dice, size: number, realm: number, catalogue: Catalogue): { land: Land; start: number } {
  const tiles = Array<Tile>(size * size).fill('wilds');
  const cells = (): number[] => shuffle(dice, [...tiles.keys()]);
  const ways = gridWays(size, size, (cell) => tiles[cell] !== 'blocked' && tiles[cell] !== 'champion');

  // The party and the champion face each other from opposite edges, and a market stands at the champion's gate.
  const turned = pick(dice, [false, true]);
  const [near, far] = shuffle(dice, [0, size - 1]) as [number, number];
  const along = (line: number, offset: number): number => (turned ? offset * size + line : line * size + offset);
  const [from, to] = shuffle(dice, [pick(dice, [0, 1]), size - pick(dice, [1, 2])]) as [number, number];
  const start = along(near, from);
  tiles[start] = 'market';
  tiles[along(far, to)] = 'champion';
  tiles[along(far === 0 ? 1 : far - 1, to)] = 'market';

  // A rock stays only if every open tile can still be reached without passing the champion.
  let rocks = 0;
  for (const cell of cells()) {
    if (rocks === Math.round(tiles.length * TERRAIN.blocked)) break;
    if (tiles[cell] !== 'wilds') continue;
    tiles[cell] = 'blocked';
    const reached = distances(tiles.length, [start], ways).reduce((sum, steps) => sum + (steps < 0 ? 0 : 1), 0);
    if (reached === tiles.length - rocks - 2) rocks++;
    else tiles[cell] = 'wilds';
  }

  const open = cells().filter((cell) => tiles[cell] === 'wilds');
  for (const cell of open.splice(0, Math.round(tiles.length * TERRAIN.markets) - 2)) tiles[cell] = 'market';
  const steps = distances(tiles.length, [start], ways);
  const lairs = Math.min(TERRAIN.lairs, Math.floor(open.length / 3));
  for (const cell of open.filter((one) => steps[one]! > 2).slice(0, lairs)) tiles[cell] = 'lair';

  const champion = catalogue.monsters.indexOf(pick(dice, breedsNear(catalogue, REALMS[realm]!.championLevel)));
  return { land: { realm, size, tiles, champion }, start };
}
