import { directionOf, type Cell } from '../../../../caves/maze.ts';
import type { View } from '../view.ts';
import { holdsAnything } from './loot.ts';
import { here } from './places.ts';
import { Reasoner } from './reasoner.ts';
import { TripChooser, type Purpose, type Trip } from './trips.ts';

export interface Plan {
  purpose: Purpose;
  command: string;
  /** The place that it is about. */
  target: Cell;
  /** Steps to walk before the deed is done, or the target reached. */
  stepsLeft: number;
}

/** A trip, how far along it the player is, and what was known when it was chosen. */
interface TripInHand extends Pick<View, 'leftBehind' | 'daylight'> {
  trip: Trip;
  at: Cell;
  stepsTaken: number;
  journalLength: number;
}

function hasNews(view: View, since: TripInHand): boolean {
  if (view.journal.length !== since.journalLength) return true;
  return view.leftBehind !== since.leftBehind || view.daylight !== since.daylight;
}

/**
 * Gives the hints' next command, from the view alone. It could reason from the start and choose a trip (trips.ts) at
 * every step, and a fresh solver does. But a long walk would then cost a long search for each of its steps, so it keeps
 * its reasoner, and keeps a trip for as long as nothing new is learnt and the player follows it.
 */
export class Solver {
  private reasoning?: { journal: View['journal']; reasoner: Reasoner };
  private inHand?: TripInHand;

  /** A reasoner that knows all that this view does. */
  reasonerFor(view: View): Reasoner {
    const { journal } = view;
    // A game keeps one journal, so another means another game.
    if (this.reasoning?.journal !== journal) {
      this.reasoning = { journal, reasoner: new Reasoner(view.options) };
      this.inHand = undefined;
    }
    return this.reasoning.reasoner.catchUp(journal);
  }

  plan(view: View): Plan {
    const reasoner = this.reasonerFor(view);
    if (holdsAnything(here(view))) return { purpose: 'collect', command: 'take all', target: view.at, stepsLeft: 0 };

    this.inHand = this.carryOn(view, reasoner) ?? this.setOut(view, reasoner);
    const { trip, stepsTaken } = this.inHand;
    const stepsLeft = trip.steps.length - stepsTaken;
    const command =
      stepsLeft > 0 ? `move ${directionOf(trip.steps[stepsTaken]!)}` : `shoot ${directionOf(trip.shot!)} 1`;
    return { purpose: trip.purpose, target: trip.target, stepsLeft, command };
  }

  /** The trip in hand, moved on to where the player is, if it still holds. */
  private carryOn(view: View, { map }: Reasoner): TripInHand | undefined {
    const { inHand } = this;
    if (!inHand || hasNews(view, inHand)) return undefined;
    const { steps, shot } = inHand.trip;
    if (view.at !== inHand.at) {
      const next = steps[inHand.stepsTaken];
      const hasKeptToIt = next !== undefined && map.through(inHand.at, next) === view.at;
      if (!hasKeptToIt) return undefined;
      inHand.at = view.at;
      inHand.stepsTaken++;
    }
    const isDone = inHand.stepsTaken === steps.length && shot === undefined;
    return isDone ? undefined : inHand;
  }

  private setOut(view: View, reasoner: Reasoner): TripInHand {
    const { at, journal, leftBehind, daylight } = view;
    const trip = new TripChooser(view, reasoner).choose();
    return { trip, at, stepsTaken: 0, journalLength: journal.length, leftBehind, daylight };
  }
}
