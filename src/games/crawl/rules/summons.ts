import { around } from '../../../grid/area.ts';
import type { Behaviours } from '../content/behaviours.ts';
import { isFooting, terrainAt } from '../content/terrain.ts';
import { HUNT_TURNS } from './alertness.ts';
import { spawn } from './creatures.ts';
import type { Turn } from './turn.ts';
import type { Monster } from './view.ts';

/** Puts minions round a monster, as many as have room, and says whether any had. They act from the next turn. */
export function callUp(
  turn: Turn,
  caller: Monster,
  deed: 'summons' | 'hatches',
  { breed, times }: NonNullable<Behaviours['summons']>,
): boolean {
  const { level } = turn;
  const spots = around(level, caller.at).filter((cell) => isFooting(terrainAt(level, cell)) && turn.isVacant(cell));
  for (const spot of spots.slice(0, times)) {
    turn.tellDeed(caller, deed, { calls: breed });
    turn.acted.add(spawn(level, breed, spot, { minion: true, alert: HUNT_TURNS }));
  }
  return spots.length > 0;
}
