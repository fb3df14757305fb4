import { seedDice } from '../../../engine/dice.ts';
import type { Outing } from '../generate/careful-player.ts';
import { apply, enter } from './apply.ts';
import { Solver } from './queries/solver.ts';
import type { Dungeon, Options } from './state.ts';

export interface Par extends Outing {
  shots: number;
  moves: number;
  spare: number;
}

/** Follows the hints through the real rules. It wins only if it never has to take a risk, or reach more than `most` places. */
export function followHints(
  dungeon: Dungeon,
  options: Options,
  most = Infinity,
  onWalk?: (places: number) => void,
): Par {
  const state = enter(dungeon, options, seedDice('', 'unused'));
  const { known } = state;
  const solver = new Solver();
  const walked = [dungeon.start];
  while (known.outcome === 'playing' && walked.length <= most) {
    const { aim, command } = solver.plan(known);
    if (aim === 'gamble') break;
    const verdict = apply(state, command);
    if (!verdict.ok) break;
    const [event] = verdict.events;
    if (event?.type === 'moved' && event.first && walked.push(known.at) % 1024 === 0) onWalk?.(walked.length);
  }
  return { won: known.outcome === 'won', walked, shots: known.shots, moves: known.moves, spare: known.quiver };
}
