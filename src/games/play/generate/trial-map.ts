import { caveAhead } from '../rules/queries/flight.ts';
import { NOWHERE, WAY_COUNT, through, type Cell } from '../rules/queries/maze.ts';
import type { Dungeon } from '../rules/view.ts';

/** An exit, by its number among all the exits of a maze. Those of one place are numbered in a row. */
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
  stench: number[];
}

/**
 * All that a careful player's plays of one dungeon have in common, worked out once. A game starts only after a
 * thousand plays, most of them run before V8 has compiled anything well, so a play looks things up in flat tables and
 * never tests a wall or follows a tunnel.
 */
export class TrialMap {
  /** By cell. The exits of a place run from its own entry up to the next place's. */
  readonly firstExit: Int32Array;
  /** By exit: the place next door. */
  readonly leadsTo: Int32Array;
  /** By exit: the cave where a shot of distance 1 lands. */
  readonly shotLandsIn: Int32Array;
  /** By cell, while every monster is alive. */
  readonly stench: Int8Array;
  /** By cell: 1 for a monster's cave. */
  readonly lairs: Uint8Array;
  readonly auras = new Map<Cell, Aura>();

  constructor(dungeon: Dungeon) {
    const cells = dungeon.exits.length;
    this.firstExit = new Int32Array(cells + 1);
    this.leadsTo = new Int32Array(cells * WAY_COUNT);
    this.shotLandsIn = new Int32Array(cells * WAY_COUNT);
    this.stench = new Int8Array(cells);
    this.lairs = new Uint8Array(dungeon.lairs);
    for (let cell = 0; cell < cells; cell++) this.numberExits(dungeon, cell);
    for (let cell = 0; cell < cells; cell++) if (this.lairs[cell]) this.addMonster(cell);
  }

  private numberExits(dungeon: Dungeon, cell: Cell): void {
    let exit = this.firstExit[cell]!;
    for (let way = 0; way < WAY_COUNT; way++) {
      const next = through(dungeon, cell, way);
      if (next === NOWHERE) continue;
      this.leadsTo[exit] = next;
      this.shotLandsIn[exit] = caveAhead(dungeon, cell, way);
      exit++;
    }
    this.firstExit[cell + 1] = exit;
  }

  private addMonster(lair: Cell): void {
    const aura: Aura = { cells: [], stench: [] };
    this.taint(aura, lair, STRONG);
    this.taintAround(aura, lair, STRONG);
    const withinOneStep = aura.cells.length;
    for (let at = 1; at < withinOneStep; at++) this.taintAround(aura, aura.cells[at]!, FAINT);
    this.auras.set(lair, aura);
  }

  private taintAround(aura: Aura, cell: Cell, amount: number): void {
    const { firstExit, leadsTo } = this;
    for (let exit = firstExit[cell]!; exit < firstExit[cell + 1]!; exit++) this.taint(aura, leadsTo[exit]!, amount);
  }

  private taint(aura: Aura, cell: Cell, amount: number): void {
    if (aura.cells.includes(cell)) return;
    aura.cells.push(cell);
    aura.stench.push(amount);
    this.stench[cell]! += amount;
  }
}
