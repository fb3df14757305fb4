import type { Refusal } from '../../../engine/verdict.ts';
import type { Meaning, Question } from '../../../engine/words.ts';
import { readDirection, type Direction } from '../../../grid/directions.ts';
import { ITEMS, PLURALS, type Item } from '../content/items.ts';
import { directionRefusal, distanceRefusal, itemRefusal } from '../rules/commands.ts';
import { quiverRefusal, takeRefusal, wallRefusal } from '../rules/commands.ts';
import type { View } from '../rules/view.ts';

/** A question that is asked again, with the reason, until its answer is not refused. */
function insist(ask: string, read: (line: string) => Meaning, why = ''): Question {
  const answer = (line: string): Meaning => {
    const meaning = read(line);
    const isRefused = typeof meaning === 'object' && 'error' in meaning;
    return isRefused ? insist(ask, read, `${meaning.error} `) : meaning;
  };
  return { ask: why + ask, answer };
}

/** Reads a word as one of the exits here, and goes on with it. */
export function readExit(view: View, word: string, then: (direction: Direction) => Meaning): Meaning {
  const direction = readDirection(word);
  if (!direction) return directionRefusal(word);
  return wallRefusal(view, direction) ?? then(direction);
}

function askDirection(view: View, ask: string, then: (direction: Direction) => Meaning): Question {
  return insist(ask, (line) => readExit(view, line, then));
}

export function askMove(view: View, ask: string): Question {
  return askDirection(view, ask, (direction) => `move ${direction}`);
}

export function askDistance(direction: Direction, ask: string): Question {
  return insist(ask, (line) => distanceRefusal(line) ?? `shoot ${direction} ${Number(line)}`);
}

export function askShot(view: View, direction: string, distance: string): Question | Refusal {
  return quiverRefusal(view) ?? askDirection(view, direction, (aim) => askDistance(aim, distance));
}

/** An item by its name, its plural or its first letter. */
export function readItem(word: string): Item | 'all' | undefined {
  if (word === 'all' || word === 'everything') return 'all';
  return ITEMS.find((item) => [item, PLURALS[item], item[0]].includes(word));
}

export function askItem(view: View, ask: string): Question | Refusal {
  const question = insist(ask, (line) => {
    const item = readItem(line);
    if (!item) return itemRefusal(line);
    return takeRefusal(view, item) ?? `take ${item}`;
  });
  return takeRefusal(view, 'all') ?? { ...question, fallback: 'take all' };
}
