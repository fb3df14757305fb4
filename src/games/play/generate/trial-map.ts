import { caveAhead } from '../../../caves/flight.ts';
import { NOWHERE, WAY_COUNT, through, type Cell } from '../../../caves/maze.ts';
import type { Dungeon } from '../rules/view.ts';

/** A list of places for each place, end to end in one table. That of a cell runs from its start to the next cell's. */
export interface CellLists {
  starts: Int32Array;
  cells: Int32Array;
}

/** An exit, by where its far side stands in `nextDoor.cells`. */
export type Exit = number;

/**
 * Smell as a number that can be added up, so that a kill only has to subtract. A monster adds STRONG within one step
 * of it and FAINT at two steps, and so two at two steps smell strong, as the rules say.
 */
export const STRONG = 2;
const FAINT = 1;

/** The places where one monster can be smelt, nearest first, and how much it adds to each. */
export interface Aura {
  cells: Cell[];
  amounts: number[];
}

function emptyLists(cells: number, longest: number): CellLists {
  return { starts: new Int32Array(cells + 1), cells: new Int32Array(cells * longest) };
}

/**
 * All that a careful player's plays of one dungeon have in common, worked out once, so that a play never tests a wall
 * or follows a tunnel.
 */
export class TrialMap {
  readonly nextDoor: CellLists;
  /** Next door first. A place is listed once for each way to it. */
  readonly withinTwoSteps: CellLists;
  /** By exit: the cave where a shot of distance 1 lands. */
  readonly shotLandsIn: Int32Array;
  /** By cell, while every monster is alive. */
  readonly stench: Int8Array;
  /** By cell: 1 for a monster's cave. */
  readonly lairs: Uint8Array;
  readonly auras = new Map<Cell, Aura>();

  constructor(dungeon: Dungeon) {
    const cells = dungeon.exits.length;
    this.nextDoor = emptyLists(cells, WAY_COUNT);
    this.withinTwoSteps = emptyLists(cells, WAY_COUNT * WAY_COUNT);
    this.shotLandsIn = new Int32Array(cells * WAY_COUNT);
    this.stench = new Int8Array(cells);
    this.lairs = new Uint8Array(dungeon.lairs);
    for (let cell = 0; cell < cells; cell++) this.listExits(dungeon, cell);
    for (let cell = 0; cell < cells; cell++) this.listWithinTwoSteps(cell);
    for (let cell = 0; cell < cells; cell++) if (this.lairs[cell]) this.addMonster(cell);
  }

  private listExits(dungeon: Dungeon, cell: Cell): void {
    const { starts, cells } = this.nextDoor;
    let exit = starts[cell]!;
    for (let way = 0; way < WAY_COUNT; way++) {
      const next = through(dungeon, cell, way);
      if (next === NOWHERE) continue;
      cells[exit] = next;
      this.shotLandsIn[exit] = caveAhead(dungeon, cell, way);
      exit++;
    }
    starts[cell + 1] = exit;
  }

  private listWithinTwoSteps(cell: Cell): void {
    const { starts, cells } = this.nextDoor;
    const list = this.withinTwoSteps;
    let end = list.starts[cell]!;
    for (let exit = starts[cell]!; exit < starts[cell + 1]!; exit++) list.cells[end++] = cells[exit]!;
    for (let exit = starts[cell]!; exit < starts[cell + 1]!; exit++) {
      const near = cells[exit]!;
      for (let onward = starts[near]!; onward < starts[near + 1]!; onward++) {
        if (cells[onward] !== cell) list.cells[end++] = cells[onward]!;
      }
    }
    list.starts[cell + 1] = end;
  }

  private addMonster(lair: Cell): void {
    const aura: Aura = { cells: [lair], amounts: [STRONG] };
    this.stench[lair]! += STRONG;
    this.spread(aura, lair, this.nextDoor, STRONG);
    this.spread(aura, lair, this.withinTwoSteps, FAINT);
    this.auras.set(lair, aura);
  }

  /** Adds to an aura those of its lair's list that it does not cover yet. */
  private spread(aura: Aura, lair: Cell, { starts, cells }: CellLists, amount: number): void {
    for (let at = starts[lair]!; at < starts[lair + 1]!; at++) {
      const cell = cells[at]!;
      if (aura.cells.includes(cell)) continue;
      aura.cells.push(cell);
      aura.amounts.push(amount);
      this.stench[cell]! += amount;
    }
  }
}
