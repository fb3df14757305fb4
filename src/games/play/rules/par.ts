import type { Cell } from '../../../caves/maze.ts';
import { seedDice } from '../../../engine/dice.ts';
import { Playthrough } from '../../../engine/playthrough.ts';
import { enter } from './enter.ts';
import { Solver } from './queries/solver.ts';
import { rulebook } from './rulebook.ts';
import type { Dungeon, Options, Par, View } from './view.ts';

/** Par means playing the whole dungeon again, which on a larger one would hold up the end screen. */
const LARGEST_WITH_PAR = 10_000;

export interface HintedPlay extends Par {
  won: boolean;
  /** The places reached, in order. */
  walked: Cell[];
  spareArrows: number;
}

/**
 * Follows the hints through the real rules. It gives up where they would take a risk, so no dice are rolled, and where
 * `mayGoOn`, which is told the count at each new place, says no.
 */
export function followHints(
  dungeon: Dungeon,
  options: Options,
  mayGoOn: (placesReached: number) => boolean = () => true,
): HintedPlay {
  const game = new Playthrough(rulebook, { step: 0, state: enter(dungeon, options, seedDice('', 'unused')) });
  const solver = new Solver();
  const walked = [dungeon.start];
  while (game.outcome === 'playing') {
    const { purpose, command } = solver.plan(game.view);
    if (purpose === 'gamble') break;
    const verdict = game.play(command);
    if (!verdict.ok) break;

    const event = verdict.events[0];
    const isNewPlace = event?.type === 'moved' && event.first;
    if (!isNewPlace) continue;
    walked.push(game.view.at);
    if (!mayGoOn(walked.length)) break;
  }
  const { outcome, shots, moves, quiver } = game.view;
  return { won: outcome === 'won', walked, shots, moves, spareArrows: quiver };
}

function parOf(dungeon: Dungeon, options: Options): Par | undefined {
  if (dungeon.exits.length > LARGEST_WITH_PAR) return undefined;
  const play = followHints(dungeon, options);
  return play.won ? play : undefined;
}

/** Gives the view of a finished game a way to its par. The ending tells it, but may not play the rules itself. */
export function withPar(view: View): View {
  const { revealed, options } = view;
  return revealed ? { ...view, findPar: () => parOf(revealed.dungeon, options) } : view;
}
