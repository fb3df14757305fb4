// Commands as values, and as the lines that spell them.
import { refuse, type Refusal } from '../../../../engine/verdict.ts';
import { DIRECTIONS, isDirection } from '../../../../grid/directions.ts';
import { quoted } from '../../../../strings/prose.ts';
import { TOOLS, type ToolId } from '../../content/goods/tools.ts';
import { THROW_RANGE, isItem, isTool, type ItemId } from '../../content/items.ts';

export const ITEM_VERBS = ['use', 'equip', 'remove', 'drop'] as const;
export type ItemVerb = (typeof ITEM_VERBS)[number];

/** A `way` is a place in DIRECTIONS, and a `number` counts from 1. Only a throw and a blink take `squares`. */
export type Command =
  | { verb: 'move' | 'shoot'; way: number }
  | { verb: ToolId; way: number; squares?: number }
  | { verb: 'throw'; item: ItemId; way: number; squares?: number }
  | { verb: ItemVerb; item: ItemId }
  | { verb: 'choose' | 'buy'; number: number }
  | { verb: 'take' | 'wait' };

const unknownItem = (word: string): Refusal => refuse('unknown-item', `No item is called ${quoted(word)}.`);

/** A direction, and after it a number of squares if the command has a range to choose within. */
function parseAim(words: string[], range = 0): { way: number; squares?: number } | Refusal {
  const [direction = '', distance] = range > 0 && words.length === 2 ? words : [words.join(' ')];
  if (!isDirection(direction))
    return refuse('bad-direction', `The directions are north, east, south and west, not ${quoted(direction)}.`);
  const way = DIRECTIONS.indexOf(direction);
  if (distance === undefined) return { way };
  if (/^[1-9]$/.test(distance) && Number(distance) <= range) return { way, squares: Number(distance) };
  return refuse('bad-distance', `The distance is 1 to ${range} squares, not ${quoted(distance)}.`);
}

export function parse(line: string): Command | Refusal {
  const [verb = '', ...rest] = line.split(' ');
  const word = rest.join(' ');
  if (line === 'take' || line === 'wait') return { verb: line };
  if (verb === 'move' || verb === 'shoot' || isTool(verb)) {
    const aim = parseAim(rest, verb === 'blink' ? TOOLS.blink.range : 0);
    return 'ok' in aim ? aim : { verb, ...aim };
  }
  if (verb === 'throw') {
    const [item = '', ...where] = rest;
    if (!isItem(item)) return unknownItem(item);
    const aim = parseAim(where, THROW_RANGE);
    return 'ok' in aim ? aim : { verb, item, ...aim };
  }
  if (verb === 'choose' || verb === 'buy') {
    if (/^[1-9]$/.test(word)) return { verb, number: Number(word) };
    return refuse('bad-number', `Say which by its number, as in "${verb} 1", not ${quoted(word)}.`);
  }
  const itemVerb = ITEM_VERBS.find((one) => one === verb);
  if (!itemVerb) return refuse('unknown-command', `${quoted(line)} is not a command. Try help.`);
  return isItem(word) ? { verb: itemVerb, item: word } : unknownItem(word);
}

export function spell(command: Command): string {
  const words: (string | number)[] = [command.verb];
  if ('item' in command) words.push(command.item);
  if ('way' in command) words.push(DIRECTIONS[command.way]!);
  if ('squares' in command && command.squares !== undefined) words.push(command.squares);
  if ('number' in command) words.push(command.number);
  return words.join(' ');
}
