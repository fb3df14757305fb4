import { PLANT_KINDS } from '../content/plants.ts';
import { fadeFlashes } from './flashes.ts';
import { settleFog, tickLurkers } from './fog.ts';
import { tickLobs } from './lobs.ts';
import { tickMowers } from './mowers.ts';
import { tickPlants } from './plants.ts';
import { tickShots } from './shots.ts';
import type { State } from './state.ts';
import { tickSun } from './sun.ts';
import { endTryIfDecided, startNextTry } from './tries.ts';
import type { Turn } from './turn.ts';
import { tickWaves } from './waves.ts';
import { tickZombies } from './zombies.ts';

function tickBreather(state: State, turn: Turn): void {
  turn.lawn.breather--;
  if (turn.lawn.breather <= 0) startNextTry(state, turn);
}

/**
 * A tenth of a second. The order favours the player: plants and shots strike before zombies move, and a mower gets its
 * chance before anyone is found in the house.
 */
export function tick(state: State, turn: Turn): void {
  const { lawn } = turn;
  fadeFlashes(lawn);
  if (lawn.result) return tickBreather(state, turn);
  lawn.clock++;
  for (const kind of PLANT_KINDS) if (lawn.waits[kind] > 0) lawn.waits[kind]--;
  tickSun(turn, state.dice);
  tickPlants(turn);
  tickShots(turn);
  tickLobs(turn);
  tickZombies(turn);
  tickLurkers(state);
  tickWaves(state, turn);
  settleFog(state, turn);
  tickMowers(turn);
  // A mower that has started or stopped moves the fog again.
  settleFog(state, turn);
  endTryIfDecided(state, turn);
}
