import { markCommand } from '../../../caves/marks.ts';
import { beside, opens, wayOf, NOWHERE } from '../../../caves/maze.ts';
import { refuse } from '../../../engine/verdict.ts';
import type { Meaning } from '../../../engine/words.ts';
import { readDirection, type Direction } from '../../../grid/directions.ts';
import { explorePlain, exploreProven } from '../bot/walks.ts';
import { LONGEST_SHOT } from '../content/limits.ts';
import { quiverRefusal, wallRefusal } from '../rules/commands.ts';
import { here } from '../rules/queries/places.ts';
import { Solver } from '../rules/queries/solver.ts';
import type { View } from '../rules/view.ts';
import { askDirection, askDistance, askItem, readItem, withDirection } from './questions.ts';

const WHICH_WAY = 'Which direction?';
const HOW_FAR = `How many caves (1-${LONGEST_SHOT})?`;

function interpretTake([item, ...rest]: string[], view: View): Meaning {
  if (!item) return askItem(view, 'Take what?');
  return ['take', readItem(item) ?? item, ...rest].join(' ');
}

function interpretShot([aim, ...rest]: string[], view: View): Meaning {
  if (aim !== undefined && rest.length > 0) return ['shoot', readDirection(aim) ?? aim, ...rest].join(' ');
  const askHowFar = (direction: Direction): Meaning => wallRefusal(view, direction) ?? askDistance(HOW_FAR, direction);
  return (
    quiverRefusal(view) ?? (aim === undefined ? askDirection(WHICH_WAY, askHowFar) : withDirection(aim, askHowFar))
  );
}

/** A place is a row and a column, or the directions that lead to it from here: `mark monster north east`. */
function interpretMark(line: string, view: View): Meaning {
  const [, mark, ...where] = line.replace(/^unmark/, 'mark none').split(/[ ,]+/);
  const directions = where.flatMap((word) => readDirection(word) ?? []);
  if (mark === undefined || where.length === 0 || (directions.length < where.length && where.length !== 2)) {
    return refuse('incomplete', 'Say what and where: mark monster north, mark safe 2 7, or unmark 2 7.');
  }
  if (directions.length < where.length) return ['mark', mark, ...where].join(' ');
  let cell = view.at;
  for (const direction of directions) {
    cell = beside(view.options, cell, wayOf(direction));
    if (cell === NOWHERE) return refuse('bad-place', `That is past the ${direction} edge of the dungeon.`);
  }
  return markCommand(view.options, { cell, mark });
}

/** Only the player's own mark makes a move ask, so that no prepared script meets a question that it did not cause. */
function askBeforeMarked(direction: Direction, view: View): Meaning {
  const move = `move ${direction}`;
  if (!opens(here(view).exits, wayOf(direction))) return move;
  if (view.marks[beside(view.options, view.at, wayOf(direction))] !== 'monster') return move;
  return {
    ask: `You marked a monster to the ${direction}. Go in all the same (yes or no)?`,
    answer: (line) => (/^(y|yes)$/.test(line) ? move : { tell: [['You stay where you are.']] }),
    fallback: move,
  };
}

export function interpret(line: string, view: View): Meaning<View> {
  if (line === 'inventory' || line === 'i') return 'status';
  if (line === 'explore' || line === 'o') {
    const solver = new Solver();
    return { walk: (now) => exploreProven(solver, now) };
  }
  if (line === 'explore plain') return { walk: explorePlain() };
  if (/^(un)?mark( |$)/.test(line)) return interpretMark(line, view);
  const [verb = '', ...rest] = line.replace(/^pick ?up\b/, 'take').split(' ');
  if (/^(take|get|pick)$/.test(verb)) return interpretTake(rest, view);
  if (/^(shoot|fire)$/.test(verb)) return interpretShot(rest, view);
  if (/^(move|go|walk)$/.test(line)) {
    return askDirection(WHICH_WAY, (direction) => wallRefusal(view, direction) ?? askBeforeMarked(direction, view));
  }
  const direction = readDirection(line.replace(/^(go|move|walk) /, ''));
  return direction ? askBeforeMarked(direction, view) : line.replace(/^(go|walk) /, 'move ');
}
