import { NOWHERE, type Cell } from '../../../caves/maze.ts';
import type { VowId } from '../content/vows.ts';
import type { Evidence } from '../rules/queries/evidence.ts';
import { isSafe, type Facts } from '../rules/queries/facts.ts';
import { readingsAt, type Ground, type Readings, type Senses } from '../rules/queries/fields.ts';
import { sizeOf, type Caves } from '../rules/queries/masks.ts';
import { hasAny, openingsOf, type Openings, type Quarry, type Standing } from '../rules/queries/openings.ts';
import { woundOf } from '../rules/queries/shots.ts';

/** Where the player begins, and by slot where the hazards lie. */
export interface Layout {
  start: Cell;
  lairs: Caves[];
}

/** A floor played with no relic and no walking back. It plays the world's part, and hands the solver only the evidence. */
export class Hunt implements Standing {
  readonly ground: Ground;
  readonly living: Caves[];
  readonly visited: Cell[] = [];
  readonly wounds: number[][] = [];
  readonly frontier: Cell[] = [];
  private readonly readings: Readings[] = [];
  /** By place: it is visited, or on the frontier. */
  private readonly isReached: Uint8Array;
  private readonly seen: Caves[];
  private readonly slain: Caves[];
  private readonly ruledOut: Caves[];
  private readonly senses: Senses;
  private readonly tellsTotals: boolean;
  private readonly shunned: Cell;

  /** It never enters the `shunned` place. */
  constructor(ground: Ground, { start, lairs }: Layout, vows: readonly VowId[], shunned = NOWHERE) {
    this.shunned = shunned;
    this.ground = ground;
    this.living = [...lairs];
    this.ruledOut = lairs.map(() => 0);
    this.seen = [...this.ruledOut];
    this.slain = [...this.ruledOut];
    this.senses = { isHushed: vows.includes('hush'), isExact: false, seesThroughSmoke: false };
    this.tellsTotals = !vows.includes('doubt');
    this.isReached = new Uint8Array(ground.chart.places.length);
    this.isReached[start] = 1;
    this.readings.length = ground.chart.places.length;
    this.visit(start);
  }

  get beastsLeft(): number {
    return this.ground.fields.reduce((sum, { kind }, slot) => sum + (kind.death ? sizeOf(this.living[slot]!) : 0), 0);
  }

  get isGuarded(): boolean {
    return this.beastsLeft > 1;
  }

  get evidence(): Evidence {
    const { ground, visited, readings, seen, slain, ruledOut } = this;
    const isCleared = this.beastsLeft === 0;
    const isTold = (slot: number): boolean => this.tellsTotals || (isCleared && !!ground.fields[slot]!.kind.death);
    const left = this.living.map((caves, slot) => (isTold(slot) ? sizeOf(caves) : null));
    return { ground, visited, readings, isExact: false, left, seen, slain, ruledOut };
  }

  isVisited(cell: Cell): boolean {
    return this.readings[cell] !== undefined;
  }

  readingAt(cell: Cell, slot: number): number | null {
    return this.readings[cell]![slot]!;
  }

  /** An opening that is named twice is taken once. */
  take({ steps, quarries }: Openings): void {
    for (const cell of steps) if (!this.isVisited(cell)) this.visit(cell);
    for (const quarry of quarries) this.shoot(quarry);
  }

  /** Takes all that some facts open, and walks on for as far as they clear the way. False when they open nothing. */
  advance(facts: Facts): boolean {
    const openings = openingsOf(this, facts);
    let { steps } = openings;
    this.take(openings);
    while (steps.length > 0) {
      steps = this.frontier.filter((cell) => isSafe(this.ground, facts, cell));
      for (const cell of steps) this.visit(cell);
    }
    return hasAny(openings);
  }

  /** What a mistake shows: whether each of some caves holds one kind. */
  learn(slot: number, caves: Caves): void {
    this.seen[slot]! |= caves & this.living[slot]!;
    this.ruledOut[slot]! |= caves & ~this.living[slot]!;
  }

  private visit(cell: Cell): void {
    this.visited.push(cell);
    this.sense(cell);
    const at = this.frontier.indexOf(cell);
    if (at >= 0) this.frontier.splice(at, 1);
    for (const next of this.ground.chart.neighbours[cell]!) {
      if (!this.isReached[next] && next !== this.shunned) this.frontier.push(next);
      this.isReached[next] = 1;
    }
  }

  private sense(cell: Cell): void {
    this.readings[cell] = readingsAt(this.ground, this.living, cell, this.senses);
  }

  private shoot({ slot, cave, shots }: Quarry): void {
    const { kind, heard } = this.ground.fields[slot]!;
    const death = kind.death!;
    const bit = this.ground.chart.bits[cave]!;
    const wounds = (this.wounds[cave] ??= []);
    const wound = woundOf(death, shots[0]!);
    if (wounds.length === death.hits || (death.eachBy && wounds.includes(wound))) return;
    wounds.push(wound);
    this.seen[slot]! |= bit;
    if (wounds.length < death.hits) return;

    this.living[slot]! &= ~bit;
    this.seen[slot]! &= ~bit;
    this.slain[slot]! |= bit;
    for (const cell of this.visited) if ((heard[cell]! & bit) !== 0) this.sense(cell);
  }
}
