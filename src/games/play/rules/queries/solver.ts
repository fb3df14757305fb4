// Generation plays this solver to check that a dungeon is fair, so any change to its choices, or to the reasoner's,
// changes what a seed gives and needs a new revision.
import { DIRECTIONS } from '../../../../grid/directions.ts';
import { nearest } from '../../../../grid/search.ts';
import { here, holdsAnything, type View } from '../view.ts';
import { Reasoner } from './reasoner.ts';

export type Aim = 'collect' | 'explore' | 'leave' | 'smell-again' | 'shoot' | 'gamble';

export interface Plan {
  aim: Aim;
  command: string;
  /** The place that it is about. */
  target: number;
  /** Steps to walk before the deed is done, or the target reached. */
  steps: number;
}

interface Trip {
  aim: Aim;
  target: number;
  directions: number[];
  /** A shot to loose on arrival. */
  shot?: number;
}

/** Plays from the view alone: all safe ground first, then a short shot through the nearest doubtful exit. */
export class Solver {
  private mind?: Reasoner;
  private known?: View['journal'];
  /** The trip in hand, which holds while nothing new is learnt and the player keeps to it. */
  private trip?: Trip & { at: number; taken: number; stamp: number };

  reasoner(view: View): Reasoner {
    if (!this.mind || this.known !== view.journal) {
      this.mind = new Reasoner(view.options);
      this.known = view.journal;
      this.trip = undefined;
    }
    return this.mind.catchUp(view.journal);
  }

  plan(view: View): Plan {
    const { ground } = this.reasoner(view);
    if (holdsAnything(here(view))) return { aim: 'collect', command: 'take all', target: view.at, steps: 0 };

    // Any news changes this: the journal only grows, and loot left behind grows only with it.
    const stamp = view.journal.length * 2 - view.leftBehind + (view.daylight === null ? 0 : 1);
    let { trip } = this;
    const next = trip?.directions[trip.taken];
    if (trip && next !== undefined && trip.at !== view.at && ground.link(trip.at, next) === view.at) {
      trip.at = view.at;
      trip.taken++;
    }
    const hasArrived = trip && trip.taken === trip.directions.length && trip.shot === undefined;
    if (!trip || hasArrived || trip.at !== view.at || trip.stamp !== stamp) {
      const { aim, target, directions, shot } = this.chooseTrip(view);
      trip = this.trip = { aim, target, directions, shot, at: view.at, taken: 0, stamp };
    }
    const { aim, target, directions, taken, shot } = trip;
    const steps = directions.length - taken;
    return {
      aim,
      target,
      steps,
      command: steps > 0 ? `move ${DIRECTIONS[directions[taken]!]}` : `shoot ${DIRECTIONS[shot!]} 1`,
    };
  }

  /** The shortest way to a goal over visited ground with no living monster on it. */
  route(view: View, isGoal: (cell: number) => boolean): { goal: number; directions: number[] } | undefined {
    const mind = this.reasoner(view);
    const { ground } = mind;
    const ways = (cell: number, direction: number): number =>
      cell === view.at || (ground.exits[cell] && mind.isSafe(cell)) ? ground.link(cell, direction) : -1;
    return nearest(ground.exits.length, view.at, ways, (cell) => cell !== view.at && isGoal(cell));
  }

  private chooseTrip(view: View): Trip {
    const mind = this.reasoner(view);
    const { open, stale, howls, ground } = mind;
    const { daylight } = view;
    const to = (aim: Aim, isGoal: (cell: number) => boolean): Trip | undefined => {
      const route = this.route(view, isGoal);
      return route && { aim, target: route.goal, directions: route.directions };
    };
    const isSafe = (cell: number): boolean => mind.isSafe(cell);
    const hasLoot = (cell: number): boolean => view.leftBehind > 0 && isSafe(cell) && holdsAnything(view.places[cell]!);

    const unexplored = open.size - (daylight !== null && open.has(daylight) ? 1 : 0);
    const safeTrip =
      unexplored + view.leftBehind > 0 &&
      to('explore', (cell) => (ground.exits[cell] ? hasLoot(cell) : isSafe(cell) && cell !== daylight));
    if (safeTrip) return open.has(safeTrip.target) ? safeTrip : { ...safeTrip, aim: 'collect' };

    const isWorthIt = (cell: number): boolean => stale.has(cell) && isSafe(cell) && mind.isWorthSmelling(cell);
    const isWounded = (cell: number): boolean => howls.has(cell);
    const isDoubtful = (cell: number): boolean => mind.verdict(cell) === 'doubtful' && !isWounded(cell);
    const isUnsafe = (cell: number): boolean => !isSafe(cell);
    const peaceful =
      (daylight !== null && to('leave', (cell) => cell === daylight)) ||
      (mind.hasStaleClue() && to('smell-again', isWorthIt));
    if (peaceful) return peaceful;

    if (view.quiver === 0)
      return to('gamble', isDoubtful) ?? to('gamble', isWounded) ?? to('gamble', isUnsafe) ?? to('gamble', () => true)!;
    // A last arrow cannot kill a healthy monster, so it is better spent on a doubt.
    const trip =
      (howls.size > 0 && to('shoot', isWounded)) ||
      (view.quiver === 1 && to('shoot', isDoubtful)) ||
      to('shoot', isUnsafe);
    if (!trip) return to('gamble', () => true)!;
    return { ...trip, directions: trip.directions.slice(0, -1), shot: trip.directions.at(-1) };
  }
}
