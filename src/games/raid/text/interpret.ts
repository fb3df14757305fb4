import type { Meaning } from '../../../engine/words.ts';
import { readDirection, readMove } from '../../../grid/directions.ts';
import { listed } from '../../../strings/prose.ts';
import { TROOP_KINDS } from '../content/troops.ts';

const troopNamed = (word: string): string | undefined =>
  TROOP_KINDS.find((kind) => kind === word || `${kind}s` === word);

function interpretDirection(verb: 'move' | 'face', [first, ...rest]: string[]): Meaning {
  if (first === undefined) return { ask: 'Which direction?', answer: (word) => interpret(`${verb} ${word}`) };
  return [verb, readDirection(first) ?? first, ...rest].join(' ');
}

function interpretSend([first, ...rest]: string[]): Meaning {
  if (first === undefined)
    return { ask: `Send which troop: ${listed(TROOP_KINDS, 'or')}?`, answer: (word) => interpret(`send ${word}`) };
  const troop = troopNamed(first);
  if (!troop || rest.length > 0) return ['send', troop ?? first, ...rest].join(' ');
  const from = (point: string): string => `send ${troop} ${point}`;
  return { ask: 'From which camp (1-3)?', answer: from, fallback: from('1') };
}

export function interpret(line: string): Meaning {
  const [verb = '', ...rest] = line.split(' ');
  if (['move', 'go', 'walk'].includes(verb)) return interpretDirection('move', rest);
  if (['face', 'turn'].includes(verb)) return interpretDirection('face', rest);
  if (verb === 'send') return interpretSend(rest);
  if (verb === 'army') return [verb, ...rest.map((word) => troopNamed(word) ?? word)].join(' ');
  if (line === 'give up') return 'give-up';
  return readMove(line) ?? line;
}
