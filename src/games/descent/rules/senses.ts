// The only places where a secret becomes something that the player knows.
import { positionOf, type Cell } from '../../../caves/maze.ts';
import { sumOf } from '../../../engine/numbers.ts';
import { KINDS, isBeast, type KindId } from '../content/kinds.ts';
import type { RelicId } from '../content/relics.ts';
import type { Spot } from './events.ts';
import { readingsAt } from './queries/fields.ts';
import { sensesOf } from './queries/kit.ts';
import { sizeOf, unionOf, type Caves } from './queries/masks.ts';
import { groundOf, kindAt, visitedOf } from './queries/places.ts';
import type { State, Step } from './state.ts';

export function beastsLeft({ known, secrets }: State): number {
  const beasts = secrets.living.filter((_, slot) => isBeast(known.floor.kinds[slot]!));
  return sumOf(beasts, sizeOf);
}

export function senseAt({ known, secrets }: State, cell: Cell): void {
  known.floor.readings[cell] = readingsAt(groundOf(known.floor), secrets.living, cell, sensesOf(known));
}

/** Brings every clue and total up to date. */
export function senseAll(state: State): void {
  const { floor } = state.known;
  const beasts = beastsLeft(state);
  for (const cell of visitedOf(floor)) senseAt(state, cell);
  const isTold = (slot: number): boolean =>
    !floor.vows.includes('doubt') || (beasts === 0 && isBeast(floor.kinds[slot]!));
  floor.left = state.secrets.living.map((caves, slot) => (isTold(slot) ? sizeOf(caves) : null));
  floor.isGuarded = beasts > 1 && floor.kinds.some((kind) => KINDS[kind].death?.isGuarded);
}

/** The player learns whether each of some caves holds one kind. */
export function learn({ known: { floor }, secrets }: State, slot: number, caves: Caves): void {
  floor.seen[slot]! |= caves & secrets.living[slot]!;
  floor.ruledOut[slot]! |= caves & ~secrets.living[slot]!;
}

/** A relic shows what some caves hold. */
export function show({ state, events }: Step, by: RelicId, caves: Caves): void {
  const { floor } = state.known;
  const { chart } = groundOf(floor);
  const hidden = caves & ~chart.setOf(visitedOf(floor)) & ~unionOf(floor.slain);
  if (hidden === 0) return;
  floor.kinds.forEach((_, slot) => learn(state, slot, hidden));
  const sight = (cell: Cell): { kind: KindId | null } & Spot => ({
    kind: kindAt(floor, floor.seen, cell),
    ...positionOf(floor.maze, cell),
  });
  events.push({ type: 'shown', by, caves: chart.cellsOf(hidden).map(sight) });
}
