// Zombies in the fog are kept out of the lawn, which is the view. All that they do there is walk.
import { fogLineOf, sightIn } from './queries/twists.ts';
import { strideOf } from './queries/zombies.ts';
import { reveal } from './spawning.ts';
import type { Lurker, State } from './state.ts';
import type { Turn } from './turn.ts';

export function tickLurkers({ lurkers }: State): void {
  for (const lurker of lurkers) {
    lurker.x -= strideOf(lurker);
    if (lurker.slowed > 0) lurker.slowed--;
  }
}

/** Shows the zombies that are now in sight, and hides those that no longer are. One in mid leap is above the fog. */
export function settleFog(state: State, turn: Turn): void {
  const { lawn } = turn;
  if (state.lurkers.length === 0 && fogLineOf(lawn) === undefined) return;
  const sights = lawn.mowers.map((_, row) => sightIn(lawn, row));
  const isHidden = ({ row, x, leaping }: Lurker): boolean => x >= sights[row]! && leaping === 0;
  const { lurkers } = state;
  const lost = lawn.zombies.filter(isHidden).map((zombie) => ({ ...zombie, isEating: false }));
  state.lurkers = [...lurkers.filter(isHidden), ...lost];
  lawn.zombies = lawn.zombies.filter((zombie) => !isHidden(zombie));
  for (const lurker of lurkers) if (!isHidden(lurker)) reveal(turn, lurker);
}
