// A guardian changes as its health falls.
import { apart, columnOf, rowOf } from '../../../grid/area.ts';
import { lay } from './spills.ts';
import { breedOf } from './queries/breed.ts';
import { isAiming } from './queries/foes.ts';
import { callUp } from './summons.ts';
import type { Spill } from '../content/behaviours.ts';
import type { Turn } from './turn.ts';
import type { Monster } from './view.ts';

/** What a phase scatters falls on one square in so many, within so many steps of the guardian. */
const SCATTER = { oneIn: 5, steps: 5 } as const;

/** In a knight's-move lattice, which leaves a way round every square of it. */
function scatter(turn: Turn, from: number, spill: Spill): void {
  const { level, known } = turn;
  for (const cell of known.chart.sight) {
    const isOnLattice = (columnOf(level, cell) + 2 * rowOf(level, cell)) % SCATTER.oneIn === 0;
    if (isOnLattice && apart(level, cell, from) <= SCATTER.steps) lay(turn, cell, spill);
  }
}

/** It waits until the guardian is seen, and until an attack that is marked has fallen, so that the marks stay true. */
export function beginPhase(turn: Turn, monster: Monster): void {
  const { phases, health } = breedOf(monster);
  const next = phases?.[monster.phase];
  if (!next || monster.health > next.below * health || isAiming(monster) || !turn.isInSight(monster.at)) return;
  monster.phase++;
  monster.attack = 0;
  turn.tellDeed(monster, 'rises', { phase: monster.phase });
  const { summons } = next.becomes;
  if (summons) {
    callUp(turn, monster, 'summons', summons);
    monster.summoned = summons.times;
  }
  if (next.scatters) scatter(turn, monster.at, next.scatters);
}
