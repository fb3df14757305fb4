import type { Line } from '../../../engine/scene.ts';
import type { Meaning } from '../../../engine/words.ts';
import { listed } from '../../../strings/prose.ts';
import { COLS, ROWS } from '../content/lawn.ts';
import { levelAt, plantsAt } from '../content/levels.ts';
import { PLANTS, PLANT_KINDS, type PlantKind } from '../content/plants.ts';
import { ZOMBIES } from '../content/zombies.ts';
import type { View } from '../rules/view.ts';
import { describeBreed, describeCost, describeEffect } from './describe.ts';

const NICKNAMES: Readonly<Partial<Record<PlantKind, string[]>>> = {
  'sun-maker': ['sun'],
  'slowing-shooter': ['slowing', 'slow', 'slowshooter'],
  'double-shooter': ['double'],
  'row-burner': ['burner'],
};
const COLLECT_SYNONYMS = ['collect sun', 'collect all', 'take', 'get', 'g'];
const MOST_WORDS_IN_A_NAME = 2;

const wordsOf = (line: string): string[] => line.split(/[ ,]+/).filter(Boolean);

/** With no spaces or hyphens. */
function namesOf(kind: PlantKind): string[] {
  const number = PLANT_KINDS.indexOf(kind) + 1;
  return [kind.replace('-', ''), PLANTS[kind].name.toLowerCase(), `${number}`, ...(NICKNAMES[kind] ?? [])];
}

function kindNamed(words: string[]): PlantKind | undefined {
  const name = words.join('').replace(/[_-]/g, '');
  return PLANT_KINDS.find((kind) => namesOf(kind).includes(name));
}

/** Finishes a command with the square that was typed, or asks for one. */
function withSquare(start: string, square: string[]): Meaning {
  if (square.length > 0) return [start, ...square].join(' ');
  const ask = `Which row (0-${ROWS - 1}) and column (0-${COLS - 1})?`;
  return { ask, answer: (line) => [start, ...wordsOf(line)].join(' ') };
}

function interpretPlanting(words: string[], level: number): Meaning {
  if (words.length === 0) {
    const ask = `Plant what (${listed(plantsAt(level), 'or')})?`;
    return { ask, answer: (line) => interpretPlanting(wordsOf(line), level) };
  }
  // The longest name first, or "sun maker" would be read as "sun" and a square that starts with "maker".
  for (let length = Math.min(MOST_WORDS_IN_A_NAME, words.length); length > 0; length--) {
    const kind = kindNamed(words.slice(0, length));
    if (kind) return withSquare(`plant ${kind}`, words.slice(length));
  }
  return ['plant', ...words].join(' ');
}

function almanacLines(level: number): Line[] {
  const plants = plantsAt(level).map((kind): Line => [
    `${kind} (${PLANTS[kind].name}): ${describeEffect(kind)}. ${describeCost(kind)}.`,
  ]);
  const zombies = levelAt(level).breeds.map((kind): Line => {
    const { name, summary } = ZOMBIES[kind];
    return [`The ${name} ${summary}: ${describeBreed(kind)}.`, 'monster'];
  });
  return [...plants, ...zombies];
}

export function interpret(line: string, { lawn }: View): Meaning {
  const [verb, ...words] = wordsOf(line);
  if (verb === 'plant') return interpretPlanting(words, lawn.level);
  if (verb === 'dig') return withSquare(verb, words);
  if (COLLECT_SYNONYMS.includes(line)) return 'collect';
  if (line === 'almanac') return { tell: almanacLines(lawn.level) };
  return line;
}
