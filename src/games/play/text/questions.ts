import type { Refusal } from '../../../engine/verdict.ts';
import type { Meaning, Question } from '../../../engine/words.ts';
import { readDirection, type Direction } from '../../../grid/directions.ts';
import { ITEMS, PLURALS, type Item } from '../content/items.ts';
import { directionRefusal, distanceRefusal, itemRefusal, takeRefusal } from '../rules/commands.ts';
import type { View } from '../rules/view.ts';

/** A question that is asked again, with the reason, until `read` does not refuse its answer. */
function insist(ask: string, read: (line: string) => Meaning, complaint?: string): Question {
  const answer = (line: string): Meaning => {
    const meaning = read(line);
    const isRefused = typeof meaning === 'object' && 'error' in meaning;
    return isRefused ? insist(ask, read, meaning.error) : meaning;
  };
  return { ask, complaint, answer };
}

export function withDirection(word: string, then: (direction: Direction) => Meaning): Meaning {
  const direction = readDirection(word);
  return direction ? then(direction) : directionRefusal(word);
}

export function askDirection(ask: string, then: (direction: Direction) => Meaning): Question {
  return insist(ask, (line) => withDirection(line, then));
}

export function askDistance(ask: string, direction: Direction): Question {
  return insist(ask, (line) => distanceRefusal(line) ?? `shoot ${direction} ${Number(line)}`);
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
