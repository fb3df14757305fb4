// Ground that is thrown, trailed or left behind.
import type { Spill } from '../content/behaviours.ts';
import { terrainAt } from '../content/terrain.ts';
import { relieve } from './conditions.ts';
import { kindle } from './fire.ts';
import type { Turn } from './turn.ts';

function flood(turn: Turn, cell: number): void {
  const { level, hero } = turn;
  const { bare, burns, scorches } = terrainAt(level, cell);
  if (!bare && !burns && !scorches) return;
  turn.setTerrain(cell, 'water');
  level.fires = level.fires.filter(({ at }) => at !== cell);
  const wader = cell === hero.at ? hero : turn.monsterAt(cell);
  if (wader) relieve(turn, wader, 'burning');
}

/** Webs, spikes and grass go only on empty squares, so that nobody is caught in them without a step. */
export function lay(turn: Turn, cell: number, spill: Spill): void {
  if (spill === 'fire') return kindle(turn, cell);
  if (spill === 'water') return flood(turn, cell);
  if (!terrainAt(turn.level, cell).bare) return;
  if (spill === 'oil' || (turn.isVacant(cell) && !turn.level.items[cell])) turn.setTerrain(cell, spill);
}
