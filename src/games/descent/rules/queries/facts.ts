import { MOST_KINDS } from '../../content/kinds.ts';
import type { Ground } from './fields.ts';
import type { Cell } from '../../../../caves/maze.ts';
import type { Caves } from './masks.ts';

/**
 * What is proven of a floor: for each slot the caves where one of that kind may be, and then for each the caves where one
 * is. It is one flat list because a search copies it at every turn.
 */
export type Facts = Caves[];

export const possible = (facts: Facts, slot: number): Caves => facts[slot]!;
export const certain = (facts: Facts, slot: number): Caves => facts[MOST_KINDS + slot]!;
export const undecided = (facts: Facts, slot: number): Caves => facts[slot]! & ~facts[MOST_KINDS + slot]!;

export function factsFrom(possibles: readonly Caves[]): Facts {
  const facts: Facts = [];
  for (let at = 0; at < 2 * MOST_KINDS; at++) facts.push(possibles[at] ?? 0);
  return facts;
}

export function ruleOut(facts: Facts, slot: number, caves: Caves): void {
  facts[slot]! &= ~caves;
}

/** A cave holds one hazard at most, so this rules the other kinds out of it. */
export function pin(facts: Facts, slot: number, caves: Caves): void {
  facts[MOST_KINDS + slot]! |= caves;
  for (let other = 0; other < MOST_KINDS; other++) if (other !== slot) ruleOut(facts, other, caves);
}

/** That some caves each hold one of a kind, or that none of them does. */
export interface Finding {
  slot: number;
  caves: Caves;
  isIn: boolean;
}

export function withFinding(facts: Facts, { slot, caves, isIn }: Finding): Facts {
  const more = facts.slice();
  (isIn ? pin : ruleOut)(more, slot, caves);
  return more;
}

export function isSafe({ fields }: Ground, facts: Facts, cell: Cell): boolean {
  for (let slot = 0; slot < fields.length; slot++) {
    if ((possible(facts, slot) & fields[slot]!.threats[cell]!) !== 0) return false;
  }
  return true;
}
