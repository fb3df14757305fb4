// Where the hints go next, and why. Generation follows the hints to check that a dungeon is fair, so any change to
// these choices changes what a seed gives and needs a new revision.
import { NOWHERE, cellCount, type Cell, type Way } from '../../../../caves/maze.ts';
import { nearest, type Route, type Ways } from '../../../../grid/search.ts';
import type { View } from '../view.ts';
import { holdsAnything } from './loot.ts';
import type { Reasoner } from './reasoner.ts';

export type Purpose = 'collect' | 'explore' | 'leave' | 'smell-again' | 'shoot' | 'gamble';

export interface Trip {
  purpose: Purpose;
  /** The place that it is about. */
  target: Cell;
  steps: Way[];
  /** The aim of a shot to loose on arrival. */
  shot: Way | undefined;
}

type Goal = (cell: Cell) => boolean;

/** The shortest way to a goal other than here, over visited ground with no living monster on it. */
export function safeRoute(view: View, reasoner: Reasoner, isGoal: Goal): Route | undefined {
  const { map } = reasoner;
  const { at } = view;
  const canLeave = (cell: Cell): boolean => cell === at || (map.isVisited(cell) && reasoner.isSafe(cell));
  const ways: Ways = (cell, way) => (canLeave(cell) ? map.through(cell, way) : NOWHERE);
  return nearest(cellCount(view.options), at, ways, (cell) => cell !== at && isGoal(cell));
}

/**
 * Everything that is free comes before anything that costs an arrow, since walking finds arrows and clues. Within each
 * kind the nearest goal wins. A search that finds nothing covers all the known map, so each kind first asks a count or
 * a list whether there can be anything to find.
 */
export class TripChooser {
  private readonly view: View;
  private readonly reasoner: Reasoner;

  constructor(view: View, reasoner: Reasoner) {
    this.view = view;
    this.reasoner = reasoner;
  }

  choose(): Trip {
    const free = this.explore() ?? this.leave() ?? this.smellAgain();
    if (free) return free;
    const costly = this.view.quiver > 0 ? this.shoot() : this.gamble();
    // Every place has an exit, so there is always somewhere to go.
    return costly ?? this.tripTo('gamble', () => true)!;
  }

  private tripTo(purpose: Purpose, isGoal: Goal): Trip | undefined {
    const route = safeRoute(this.view, this.reasoner, isGoal);
    return route && { purpose, target: route.goal, steps: route.directions, shot: undefined };
  }

  /** To safe ground that is new or still holds loot. The way out is kept for last, since entering it ends the game. */
  private explore(): Trip | undefined {
    const { reasoner } = this;
    const { daylight, leftBehind, places } = this.view;
    const { safeFrontier, map } = reasoner;
    const isWayOutAmongThem = daylight !== null && safeFrontier.has(daylight);
    const unexplored = safeFrontier.size - (isWayOutAmongThem ? 1 : 0);
    if (unexplored === 0 && leftBehind === 0) return undefined;

    const trip = this.tripTo('explore', (cell) => {
      if (!reasoner.isSafe(cell)) return false;
      if (!map.isVisited(cell)) return cell !== daylight;
      return leftBehind > 0 && holdsAnything(places[cell]!);
    });
    if (trip && !safeFrontier.has(trip.target)) trip.purpose = 'collect';
    return trip;
  }

  private leave(): Trip | undefined {
    const { daylight } = this.view;
    return daylight === null ? undefined : this.tripTo('leave', (cell) => cell === daylight);
  }

  private smellAgain(): Trip | undefined {
    const { reasoner } = this;
    if (!reasoner.hasSmellWorthChecking()) return undefined;
    return this.tripTo(
      'smell-again',
      (cell) => reasoner.staleSmells.has(cell) && reasoner.isSafe(cell) && reasoner.isWorthSmelling(cell),
    );
  }

  /** Walks to next door of its target, and shoots where the last step would have gone. */
  private shoot(): Trip | undefined {
    let trip: Trip | undefined;
    if (this.reasoner.howls.size > 0) trip = this.tripTo('shoot', (cell) => this.isWounded(cell));
    // A last arrow cannot kill a healthy monster, so it is better spent on a doubt.
    if (this.view.quiver === 1) trip ??= this.tripTo('shoot', (cell) => this.isDoubtful(cell));
    trip ??= this.tripTo('shoot', (cell) => !this.reasoner.isSafe(cell));
    if (trip) trip.shot = trip.steps.pop();
    return trip;
  }

  /** The best odds first. */
  private gamble(): Trip | undefined {
    return (
      this.tripTo('gamble', (cell) => this.isDoubtful(cell)) ??
      this.tripTo('gamble', (cell) => this.isWounded(cell)) ??
      this.tripTo('gamble', (cell) => !this.reasoner.isSafe(cell))
    );
  }

  private isWounded(cell: Cell): boolean {
    return this.reasoner.howls.has(cell);
  }

  private isDoubtful(cell: Cell): boolean {
    return this.reasoner.safetyOf(cell) === 'doubtful' && !this.isWounded(cell);
  }
}
