import { between, chance, pick, type Dice } from '../../../engine/dice.ts';
import { around, beside, columnOf, neighbours, rowOf } from '../../../grid/area.ts';
import { distances, gridWays, nearest, type Ways } from '../../../grid/search.ts';
import { BREEDS, type Breed } from '../content/breeds.ts';
import type { ItemId } from '../content/items.ts';
import { CODE, TERRAINS, TERRAIN_IDS, isFooting, terrainAt, type TerrainId } from '../content/terrain.ts';
import type { Vault } from '../content/vaults.ts';
import type { Level } from '../rules/state.ts';
import { spawn } from '../rules/turn.ts';
import { anyBreed, anyMagic, anyPrize } from './stock.ts';
import { overlap, somewhere, type Box } from './styles.ts';

const canGuard = ({ gait }: Breed): boolean => gait === 'chases';

/** A level being built. */
export class Site {
  readonly level: Level;
  private readonly dice: Dice;
  private readonly depth: number;
  private readonly boxes: Box[] = [];
  /** 1 for the cells of vaults, which nothing else may change. */
  private readonly fixed: Uint8Array;

  constructor(dice: Dice, level: Level, depth: number) {
    this.dice = dice;
    this.level = level;
    this.depth = depth;
    this.fixed = new Uint8Array(level.terrain.length);
  }

  cells(suits: (cell: number) => boolean): number[] {
    const cells: number[] = [];
    for (let cell = 0; cell < this.fixed.length; cell++) if (this.isLoose(cell) && suits(cell)) cells.push(cell);
    return cells;
  }

  /** Steps over harmless ground outside the vaults, or -1. */
  stepsFrom(cell: number): Int32Array {
    return distances(
      this.fixed.length,
      [cell],
      this.ways((next) => isFooting(terrainAt(this.level, next))),
    );
  }

  /** With harmless ground on all eight sides, whatever is put here cannot cut the level in two. */
  isClearing(cell: number): boolean {
    const isOpen = (at: number): boolean => {
      const ground = terrainAt(this.level, at);
      return this.isLoose(at) && isFooting(ground) && !ground.heals;
    };
    return isOpen(cell) && around(this.level, cell).every(isOpen);
  }

  /** Draws a vault, perhaps mirrored, unless there is no room. The first always fits. */
  build(vault: Vault): void {
    const { dice, level } = this;
    const boxes = Array.from({ length: 30 }, () => somewhere(dice, level, vault.rows[0]!.length, vault.rows.length, 2));
    const box = boxes.find((one) => !this.boxes.some((other) => overlap(one, other, 3)));
    if (!box) return;
    this.boxes.push(box);
    const rows = chance(dice, 0.5) ? vault.rows : vault.rows.toReversed();
    const isMirrored = chance(dice, 0.5);
    const drawn = rows.flatMap((row, y) =>
      [...row].map((mark, x) => {
        const cell = (box.y + y) * level.width + box.x + (isMirrored ? box.width - 1 - x : x);
        this.fixed[cell] = 1;
        this.furnish(cell, mark, vault);
        return cell;
      }),
    );
    // A porch outside each opening and window, for `join` to find.
    for (const cell of drawn.filter((one) => level.terrain[one] !== CODE.wall))
      for (const next of neighbours(level, cell)) if (this.isLoose(next)) level.terrain[next] = CODE.floor;
  }

  /** A ragged patch of some ground, on plain floor. */
  scatter(terrain: TerrainId): void {
    const { dice, level } = this;
    const isPlain = (cell: number): boolean =>
      level.terrain[cell] === CODE.floor && around(level, cell).every((next) => !this.fixed[next]);
    const floor = this.cells((cell) => level.terrain[cell] === CODE.floor);
    const patch = [pick(dice, floor)];
    const { holds, damage, scorches } = TERRAINS[terrain];
    const size = (holds ?? damage) && !scorches ? between(dice, 3, 7) : between(dice, 14, 30);
    for (let tries = 0; tries < size * 6 && patch.length < size; tries++) {
      const next = pick(dice, neighbours(level, pick(dice, patch)));
      if (!isPlain(next)) continue;
      patch.push(next);
      level.terrain[next] = terrain === 'grass' && chance(dice, 0.5) ? CODE.stubble : CODE[terrain];
    }
  }

  /** Digs and bridges until all harmless ground outside the vaults is one piece. */
  join(): void {
    const { level } = this;
    const footing = this.cells((cell) => isFooting(terrainAt(level, cell)));
    for (let steps = this.stepsFrom(footing[0]!); ; steps = this.stepsFrom(footing[0]!)) {
      const stray = footing.find((cell) => steps[cell] === -1);
      if (stray === undefined) return;
      const joined = steps;
      const anywhere = this.ways(() => true);
      let cell = stray;
      for (const way of nearest(steps.length, stray, anywhere, (at) => joined[at]! >= 0)!.directions) {
        cell = beside(level, cell, way);
        if (!isFooting(terrainAt(level, cell))) level.terrain[cell] = CODE.floor;
      }
    }
  }

  private isLoose(cell: number): boolean {
    const { level } = this;
    const x = columnOf(level, cell);
    const y = rowOf(level, cell);
    return !this.fixed[cell] && x > 0 && y > 0 && x < level.width - 1 && y < level.height - 1;
  }

  private ways(canEnter: (cell: number) => boolean): Ways {
    return gridWays(this.level.width, this.level.height, (cell) => canEnter(cell) && this.isLoose(cell));
  }

  private furnish(cell: number, mark: string, { keeper }: Vault): void {
    const { dice, level, depth } = this;
    const loot: Record<string, () => ItemId> = {
      '!': () => anyPrize(dice, depth),
      '?': () => anyMagic(dice, depth),
      $: () => 'gold',
      Y: () => 'crown',
    };
    level.terrain[cell] = CODE[TERRAIN_IDS.find((id) => TERRAINS[id].mark === mark) ?? 'floor'];
    if (loot[mark]) level.items[cell] = loot[mark]();
    if (mark === 'm' || mark === 'M')
      spawn(level, anyBreed(dice, depth + (mark === 'M' ? 2 : 0), canGuard), cell, { asleep: true });
    if (mark !== 'k' || !keeper) return;
    const { gait, lurks, sleeps } = BREEDS[keeper];
    if (gait === 'swims' || lurks) level.terrain[cell] = lurks ? CODE.grass : CODE.water;
    spawn(level, keeper, cell, { asleep: sleeps === true || gait === 'drifts' });
  }
}
