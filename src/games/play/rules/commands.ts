import { parseMarking, type Marking } from '../../../caves/marks.ts';
import { exitNames, opens, wayOf, type Cell } from '../../../caves/maze.ts';
import type { Commands } from '../../../engine/game.ts';
import { refuse, type Refusal } from '../../../engine/verdict.ts';
import { isDirection, type Direction } from '../../../grid/directions.ts';
import { listed, quoted } from '../../../strings/prose.ts';
import { ITEMS, PLURALS, type Item } from '../content/items.ts';
import { LONGEST_SHOT } from '../content/limits.ts';
import { MARKS, type Mark } from '../content/marks.ts';
import { amountOf, holdsAnything, itemsIn } from './queries/loot.ts';
import { here } from './queries/places.ts';
import type { View } from './view.ts';

export type Command =
  | { verb: 'move'; direction: Direction }
  | { verb: 'shoot'; direction: Direction; distance: number }
  | { verb: 'take'; item: Item | 'all' }
  | ({ verb: 'mark' } & Marking<Mark>);

export const DISTANCES = Array.from({ length: LONGEST_SHOT }, (_, index) => index + 1);

export function wallRefusal(view: View, direction: Direction): Refusal | undefined {
  const { exits } = here(view);
  if (opens(exits, wayOf(direction))) return undefined;
  return refuse('wall', `There is a wall to the ${direction}. The way leads ${listed(exitNames(exits), 'or')}.`);
}

export function quiverRefusal(view: View): Refusal | undefined {
  return view.quiver > 0 ? undefined : refuse('no-arrows', 'You are out of arrows.');
}

export function takeRefusal(view: View, item: Item | 'all'): Refusal | undefined {
  const place = here(view);
  if (item === 'all') {
    return holdsAnything(place) ? undefined : refuse('nothing-here', 'There is nothing here to take.');
  }
  return amountOf(place, item) > 0 ? undefined : refuse('nothing-here', `There are no ${PLURALS[item]} here.`);
}

function markRefusal(view: View, cell: Cell): Refusal | undefined {
  return view.places[cell] && refuse('visited', 'You have been there, and know what it holds. Marks are for the rest.');
}

export function distanceRefusal(word: string): Refusal | undefined {
  if (/^\d+$/.test(word) && DISTANCES.includes(Number(word))) return undefined;
  return refuse('bad-distance', `An arrow flies a distance of 1 to ${LONGEST_SHOT} caves, not ${quoted(word)}.`);
}

export function directionRefusal(word: string): Refusal {
  return refuse('bad-direction', `${quoted(word)} is not a direction. Say north, south, east or west.`);
}

export function itemRefusal(word: string): Refusal {
  return refuse('bad-item', `You cannot take ${quoted(word)}. Say ${listed([...ITEMS, 'all'], 'or')}.`);
}

function parseMove(direction: string): Command | Refusal {
  return isDirection(direction) ? { verb: 'move', direction } : directionRefusal(direction);
}

function parseShot(direction: string, distance: string): Command | Refusal {
  if (!isDirection(direction)) return directionRefusal(direction);
  return distanceRefusal(distance) ?? { verb: 'shoot', direction, distance: Number(distance) };
}

function parseTake(word: string): Command | Refusal {
  const item = word === 'all' ? word : ITEMS.find((one) => one === word);
  return item ? { verb: 'take', item } : itemRefusal(word);
}

function parseMark(words: string[], view: View): Command | Refusal {
  const marking = parseMarking(words, MARKS, view.options);
  return 'error' in marking ? marking : { verb: 'mark', ...marking };
}

/** An empty quiver is told first, since mending the words of that shot would not help. */
export function parse(text: string, view: View): Command | Refusal {
  const words = text.split(' ');
  const verb = words[0];
  if (verb === 'move' && words.length === 2) return parseMove(words[1]!);
  if (verb === 'shoot' && words.length === 3) return quiverRefusal(view) ?? parseShot(words[1]!, words[2]!);
  if (verb === 'take' && words.length === 2) return parseTake(words[1]!);
  if (verb === 'mark' && words.length === 4) return parseMark(words.slice(1), view);
  return refuse('unknown-command', `${quoted(text)} is not a command. Try move DIR, shoot DIR N, take ITEM or help.`);
}

/** Why a command that `parse` gave cannot be carried out here. */
export function refusalOf(view: View, command: Command): Refusal | undefined {
  if (command.verb === 'mark') return markRefusal(view, command.cell);
  return command.verb === 'take' ? takeRefusal(view, command.item) : wallRefusal(view, command.direction);
}

/** Marks are left out: they change nothing in the dungeon, and a program that picks from this list wants what does. */
export function commandsOf(view: View): Commands {
  const place = here(view);
  const exits = exitNames(place.exits);
  const distances = view.quiver > 0 ? DISTANCES : [];
  const takeable = holdsAnything(place) ? [...itemsIn(place), 'all'] : [];
  return {
    list: [
      ...exits.map((exit) => `move ${exit}`),
      ...exits.flatMap((exit) => distances.map((distance) => `shoot ${exit} ${distance}`)),
      ...takeable.map((item) => `take ${item}`),
    ],
  };
}
