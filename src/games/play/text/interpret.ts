import type { Meaning } from '../../../engine/words.ts';
import { readDirection, readMove } from '../../../grid/directions.ts';
import { explore } from '../bot/walks.ts';
import { LONGEST_SHOT } from '../content/limits.ts';
import { quiverRefusal } from '../rules/commands.ts';
import { Solver } from '../rules/queries/solver.ts';
import type { View } from '../rules/view.ts';
import { askDistance, askItem, askMove, askShot, readExit, readItem } from './questions.ts';

const WHICH_WAY = 'Which direction?';
const HOW_FAR = `How many caves (1-${LONGEST_SHOT})?`;

function interpretTake([item, ...rest]: string[], view: View): Meaning {
  if (!item) return askItem(view, 'Take what?');
  return ['take', readItem(item) ?? item, ...rest].join(' ');
}

function interpretShot([aim, ...rest]: string[], view: View): Meaning {
  if (aim === undefined) return askShot(view, WHICH_WAY, HOW_FAR);
  if (rest.length > 0) return ['shoot', readDirection(aim) ?? aim, ...rest].join(' ');
  return quiverRefusal(view) ?? readExit(view, aim, (direction) => askDistance(direction, HOW_FAR));
}

export function interpret(line: string, view: View): Meaning<View> {
  if (line === 'inventory' || line === 'i') return 'status';
  if (line === 'explore' || line === 'o') {
    const solver = new Solver();
    return { walk: (now) => explore(solver, now) };
  }
  const [verb = '', ...rest] = line.replace(/^pick ?up\b/, 'take').split(' ');
  if (/^(take|get|pick)$/.test(verb)) return interpretTake(rest, view);
  if (/^(shoot|fire)$/.test(verb)) return interpretShot(rest, view);
  if (/^(move|go|walk)$/.test(line)) return askMove(view, WHICH_WAY);
  return readMove(line) ?? line.replace(/^(go|walk) /, 'move ');
}
