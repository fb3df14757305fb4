import { flight } from '../../../caves/flight.ts';
import { setMark, type Marking } from '../../../caves/marks.ts';
import { NO_EXITS, positionOf, through, wayOf, type Cell, type Way } from '../../../caves/maze.ts';
import { chance } from '../../../engine/dice.ts';
import type { Direction } from '../../../grid/directions.ts';
import type { Item } from '../content/items.ts';
import { ODDS_WOUNDED_EATS } from '../content/limits.ts';
import type { Mark } from '../content/marks.ts';
import type { PlayEvent } from './events.ts';
import { amountOf, holdsAnything, itemsIn } from './queries/loot.ts';
import { monsterAt } from './queries/monsters.ts';
import { here, knownExits } from './queries/places.ts';
import { sense } from './senses.ts';
import type { State } from './state.ts';
import type { Known, ShotResult } from './view.ts';

/** What the monster of the place just entered does, if one is alive there. */
function meetMonster(state: State): PlayEvent | undefined {
  const { known } = state;
  const monster = monsterAt(state, known.at);
  if (monster === 'none' || monster === 'dead') return undefined;
  if (monster === 'healthy' || chance(state.dice, ODDS_WOUNDED_EATS)) {
    known.health = 'dead';
    known.outcome = 'lost';
    return { type: 'eaten', monster };
  }
  known.health = 'wounded';
  known.maulings++;
  return { type: 'mauled' };
}

export function move(state: State, direction: Direction): PlayEvent[] {
  const { dungeon, known } = state;
  known.cameFrom = known.at;
  known.at = through(dungeon, known.at, wayOf(direction));
  known.moves++;
  const events: PlayEvent[] = [{ type: 'moved', direction, first: !known.places[known.at] }];

  const attack = meetMonster(state);
  if (attack) events.push(attack);
  const { foundDaylight } = sense(state);
  if (known.health === 'dead') return events;

  if (foundDaylight) events.push({ type: 'daylight' });
  if (known.at === dungeon.end) {
    const gems = itemsIn(here(known)).filter((item) => item !== 'arrow');
    if (gems.length > 0) events.push(pickUp(known, gems));
    known.outcome = 'won';
    events.push({ type: 'won' });
  }
  return events;
}

/** Lands an arrow at the end of its path. */
function strike(state: State, path: Cell[]): ShotResult {
  const { wounds, known } = state;
  const target = path.at(-1)!;
  const monster = monsterAt(state, target);
  if (monster === 'none' || monster === 'dead') return 'miss';
  wounds[target] = (wounds[target] ?? 0) + 1;
  known.hits++;
  if (monsterAt(state, target) === 'wounded') return 'wound';

  known.slain++;
  // Only a player who knows the whole flight can tell which monster it was.
  if (path.every((cell) => known.places[cell])) {
    known.places[target]!.monster = 'dead';
    known.changed.push(target);
  }
  return 'kill';
}

/** A kill or a miss in the first unvisited cave on its way shows that step to be safe, whatever the player had thought. */
function rubOutDisproved(known: Known, aim: Way, distance: number): void {
  const { path, cavesLeft } = flight(known.options, (cell) => knownExits(known, cell), known.at, aim, distance);
  const cell = path.at(-1)!;
  if (cavesLeft === 1 && known.marks[cell] === 'monster') mark(known, { cell, mark: 'none' });
}

export function shoot(state: State, direction: Direction, distance: number): PlayEvent[] {
  const { dungeon, known } = state;
  const aim = wayOf(direction);
  const { path, end } = flight(dungeon, (cell) => dungeon.exits[cell] ?? NO_EXITS, known.at, aim, distance);
  const result = end === 'landed' ? strike(state, path) : 'miss';
  known.quiver--;
  known.shots++;
  known.lastShot = result;
  known.journal.push({ at: known.at, aim, distance, result });
  if (result !== 'wound') rubOutDisproved(known, aim, distance);
  const events: PlayEvent[] = [{ type: 'shot', direction, distance, result }];

  const smellBefore = here(known).smell;
  const { foundDaylight } = sense(state);
  const { smell } = here(known);
  if (smell !== smellBefore) events.push({ type: 'smell-changed', smell });
  if (foundDaylight) events.push({ type: 'daylight' });
  return events;
}

/** Takes all there is of some items, or at most so many of each. */
function pickUp(known: Known, wanted: readonly Item[], most = Infinity): PlayEvent {
  const place = here(known);
  const items: Partial<Record<Item, number>> = {};
  for (const item of wanted) {
    const amount = Math.min(most, amountOf(place, item));
    items[item] = amount;
    if (item === 'arrow') {
      place.arrows -= amount;
      known.quiver += amount;
    } else {
      place.treasure[item] -= amount;
      known.haul[item] += amount;
    }
  }
  if (!holdsAnything(place)) known.leftBehind--;
  return { type: 'took', items };
}

export function take(known: Known, wanted: Item | 'all'): PlayEvent[] {
  return [wanted === 'all' ? pickUp(known, itemsIn(here(known))) : pickUp(known, [wanted], 1)];
}

export function mark(known: Known, marking: Marking<Mark>): PlayEvent[] {
  setMark(known.marks, marking);
  known.changed.push(marking.cell);
  return [{ type: 'marked', ...positionOf(known.options, marking.cell), mark: marking.mark }];
}
