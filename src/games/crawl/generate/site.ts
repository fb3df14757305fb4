import { between, chance, pick, type Dice } from '../../../engine/dice.ts';
import { around, beside, neighbours } from '../../../grid/area.ts';
import { distances, gridWays, nearest, type Ways } from '../../../grid/search.ts';
import type { Breed } from '../content/behaviours.ts';
import { BREEDS, type BreedId } from '../content/breeds.ts';
import type { ItemId } from '../content/items.ts';
import {
  CODE,
  TERRAINS,
  TERRAIN_BY_CODE,
  isFooting,
  isHazard,
  terrainAt,
  type Terrain,
  type TerrainId,
} from '../content/terrain.ts';
import type { Vault } from '../content/vaults.ts';
import { spawn } from '../rules/creatures.ts';
import type { Level } from '../rules/state.ts';
import { overlap, somewhere, type Box } from './boxes.ts';
import { Stock, type Place } from './stock.ts';

/** How many places are tried for a vault, and the squares kept between it and the edge, and between two of them. */
const VAULT = { tries: 200, fromEdge: 2, apart: 3 } as const;
/** The fewest and most squares in a patch. Webs and brambles, which must be crossed or cut, come in small ones. */
const PATCH = { small: [3, 7], large: [14, 30], triesForEachSquare: 6 } as const;
/** How many depths further down the strong guard of a vault comes from. */
const STRONG_GUARD_DEPTHS = 2;

const IS_FOOTING = TERRAIN_BY_CODE.map(isFooting);
const CODE_OF_MARK = new Map(TERRAIN_BY_CODE.map(({ mark }, code) => [mark, code]));

const canGuard = ({ gait }: Breed): boolean => gait === 'chases';

/** A level being built. Its loose squares, those in neither a vault nor the outer wall, are all that may still change. */
export class Site {
  readonly dice: Dice;
  readonly level: Level;
  readonly place: Place;
  readonly stock: Stock;
  private readonly vaultBoxes: Box[] = [];
  /** 1 for each square of a vault, and each that touches one. */
  private readonly byVault: Uint8Array;
  /** 1 for each loose square. */
  private readonly loose: Uint8Array;

  constructor(dice: Dice, level: Level, place: Place) {
    const { width, height } = level;
    this.dice = dice;
    this.level = level;
    this.place = place;
    this.stock = new Stock(dice, place);
    this.byVault = new Uint8Array(width * height);
    this.loose = new Uint8Array(width * height);
    for (let row = 1; row < height - 1; row++) this.loose.fill(1, row * width + 1, (row + 1) * width - 1);
  }

  /** The loose squares with such ground. Each kind of ground is judged once, and not once for each square. */
  cellsOf(suits: (ground: Terrain) => boolean): number[] {
    const { loose } = this;
    const { terrain } = this.level;
    const suitsCode = TERRAIN_BY_CODE.map(suits);
    const cells: number[] = [];
    for (let cell = 0; cell < terrain.length; cell++) if (suitsCode[terrain[cell]!] && loose[cell]) cells.push(cell);
    return cells;
  }

  /** Steps over harmless loose ground, or -1 where there is no way within the limit. */
  stepsFrom(from: number, limit = Infinity): Int32Array {
    const { loose } = this;
    const { width, terrain } = this.level;
    // This is most of a level's making. No loose square is on the edge, so a step needs no check that it stays on the map.
    const offsets = [-width, 1, width, -1];
    const ways: Ways = (cell, way) => {
      const next = cell + offsets[way]!;
      return loose[next] === 1 && IS_FOOTING[terrain[next]!] ? next : -1;
    };
    return distances(loose.length, [from], ways, limit);
  }

  /** With harmless ground on all eight sides, whatever is put here cannot cut the level in two. */
  isClearing(cell: number): boolean {
    const isOpen = (at: number): boolean => {
      if (!this.loose[at]) return false;
      const ground = terrainAt(this.level, at);
      return isFooting(ground) && !ground.heals;
    };
    return isOpen(cell) && around(this.level, cell).every(isOpen);
  }

  /** Draws a vault, perhaps flipped or mirrored, unless there is no room. The first always fits. Gives its squares. */
  build(vault: Vault): number[] {
    const { dice, level } = this;
    const box = this.roomFor(vault);
    if (!box) return [];
    this.vaultBoxes.push(box);
    for (let y = box.y - 1; y <= box.y + box.height; y++)
      this.byVault.fill(1, y * level.width + box.x - 1, y * level.width + box.x + box.width + 1);
    const rows = chance(dice, 0.5) ? vault.rows : vault.rows.toReversed();
    const isMirrored = chance(dice, 0.5);
    const drawn: number[] = [];
    const prizes = rows.join('').includes(TERRAINS.altar.mark) ? this.stock.altarPrizes() : [];
    for (const [y, row] of rows.entries()) {
      for (const [x, mark] of [...row].entries()) {
        const column = box.x + (isMirrored ? box.width - 1 - x : x);
        const cell = (box.y + y) * level.width + column;
        this.loose[cell] = 0;
        this.furnish(cell, mark, vault, prizes);
        drawn.push(cell);
      }
    }
    // A porch outside each opening and window, for `join` to find.
    for (const cell of drawn.filter((one) => level.terrain[one] !== CODE.wall)) {
      for (const next of neighbours(level, cell)) if (this.loose[next]) level.terrain[next] = CODE.floor;
    }
    return drawn;
  }

  /** A ragged patch of some ground on plain floor, grown from one square by stepping off any that it has. */
  scatter(terrain: TerrainId): void {
    const { dice, level } = this;
    const floor = this.cellsOf((ground) => ground === TERRAINS.floor);
    const patch = [pick(dice, floor)];
    const { scorches } = TERRAINS[terrain];
    const [fewest, most] = isHazard(TERRAINS[terrain]) && !scorches ? PATCH.small : PATCH.large;
    const size = between(dice, fewest, most);
    for (let tries = size * PATCH.triesForEachSquare; tries > 0 && patch.length < size; tries--) {
      const next = pick(dice, neighbours(level, pick(dice, patch)));
      if (level.terrain[next] !== CODE.floor || this.byVault[next]) continue;
      patch.push(next);
      // Half of a meadow is short, or nothing could be seen in it.
      const isShort = terrain === 'grass' && chance(dice, 0.5);
      level.terrain[next] = CODE[isShort ? 'stubble' : terrain];
    }
  }

  /** Digs and bridges until all harmless loose ground is one piece: each stray part takes the shortest way to the first. */
  join(): void {
    const footing = this.cellsOf(isFooting);
    for (;;) {
      const steps = this.stepsFrom(footing[0]!);
      const stray = footing.find((cell) => steps[cell] === -1);
      if (stray === undefined) return;
      this.dig(stray, (cell) => steps[cell]! >= 0);
    }
  }

  private dig(from: number, isGoal: (cell: number) => boolean): void {
    const { level, loose } = this;
    const throughAnything = gridWays(level.width, level.height, (cell) => loose[cell] === 1);
    let cell = from;
    for (const way of nearest(loose.length, from, throughAnything, isGoal)!.directions) {
      cell = beside(level, cell, way);
      if (!isFooting(terrainAt(level, cell))) level.terrain[cell] = CODE.floor;
    }
  }

  private roomFor({ rows }: Vault): Box | undefined {
    for (let tries = 0; tries < VAULT.tries; tries++) {
      const box = somewhere(this.dice, this.level, rows[0]!.length, rows.length, VAULT.fromEdge);
      if (!this.vaultBoxes.some((other) => overlap(box, other, VAULT.apart))) return box;
    }
    return undefined;
  }

  /** Makes one square of a vault what its mark stands for. */
  private furnish(cell: number, mark: string, { keeper }: Vault, prizes: ItemId[]): void {
    const { level, stock } = this;
    level.terrain[cell] = CODE_OF_MARK.get(mark) ?? CODE.floor;
    if (mark === '!') level.items[cell] = stock.anyPrize();
    else if (mark === TERRAINS.altar.mark) level.items[cell] = prizes.pop()!;
    else if (mark === TERRAINS.stall.mark) level.wares = stock.wares();
    else if (mark === '?') level.items[cell] = stock.anyMagic();
    else if (mark === '$') level.items[cell] = 'gold';
    else if (mark === 'Y') level.items[cell] = 'crown';
    else if (mark === 'm') this.postGuard(cell, 0);
    else if (mark === 'M') this.postGuard(cell, STRONG_GUARD_DEPTHS);
    else if (mark === 'k' && keeper) this.postKeeper(cell, keeper);
  }

  private postGuard(cell: number, depthsDown: number): void {
    const { stock, place } = this;
    const natives = depthsDown > 0 ? [] : stock.natives.filter((id) => canGuard(BREEDS[id]));
    const breed = natives.length > 0 ? pick(this.dice, natives) : stock.anyBreed(place.depth + depthsDown, canGuard);
    spawn(this.level, breed, cell, { asleep: true });
  }

  private postKeeper(cell: number, keeper: BreedId): void {
    const { level } = this;
    const { gait, lurks, sleeps } = BREEDS[keeper];
    if (lurks) level.terrain[cell] = CODE.grass;
    else if (gait === 'swims') level.terrain[cell] = CODE.water;
    // Awake, a drifter would leave through the wall.
    spawn(level, keeper, cell, { asleep: sleeps === true || gait === 'drifts' });
  }
}
