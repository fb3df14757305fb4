import type { Line } from '../../../engine/scene.ts';
import { refuse } from '../../../engine/verdict.ts';
import type { Meaning } from '../../../engine/words.ts';
import { listed } from '../../../strings/prose.ts';
import { COLS, ROWS } from '../content/lawn.ts';
import { ownedAt } from '../content/levels.ts';
import { PLANTS, PLANT_KINDS, USUAL_KINDS, type PlantKind } from '../content/plants.ts';
import { ZOMBIES } from '../content/zombies.ts';
import { seedRefusal, spell } from '../rules/commands.ts';
import { swapped } from '../rules/queries/seeds.ts';
import type { Lawn, View } from '../rules/view.ts';
import { describeBreed, describeCost, describeEffect } from './describe.ts';

const NICKNAMES: Readonly<Partial<Record<PlantKind, string[]>>> = {
  'sun-maker': ['sun'],
  'slowing-shooter': ['slowing', 'slow', 'slowshooter'],
  'double-shooter': ['double'],
  'row-burner': ['burner'],
  'moon-maker': ['moon'],
  'fan-shooter': ['fan'],
};
const COLLECT_SYNONYMS = ['collect sun', 'collect all', 'take', 'get', 'g'];
const MOST_WORDS_IN_A_NAME = 2;

const wordsOf = (line: string): string[] => line.split(/[ ,]+/).filter(Boolean);

/** With no spaces or hyphens. */
function namesOf(kind: PlantKind): string[] {
  return [kind.replace('-', ''), PLANTS[kind].name.toLowerCase(), ...(NICKNAMES[kind] ?? [])];
}

/** A number is a slot, or else the usual seed that a later level has there. */
function kindNamed(words: string[], { seeds }: Lawn): PlantKind | undefined {
  const name = words.join('').replace(/[_-]/g, '');
  if (/^\d$/.test(name)) return seeds[Number(name) - 1] ?? USUAL_KINDS[Number(name) - 1];
  return PLANT_KINDS.find((kind) => namesOf(kind).includes(name));
}

/** The longest name first, or "sun maker" would be read as "sun" and something that starts with "maker". */
function leadingKind(words: string[], lawn: Lawn): { kind: PlantKind; rest: string[] } | undefined {
  for (let length = Math.min(MOST_WORDS_IN_A_NAME, words.length); length > 0; length--) {
    const kind = kindNamed(words.slice(0, length), lawn);
    if (kind) return { kind, rest: words.slice(length) };
  }
  return undefined;
}

/** Each name as its kind. What is no name is left for the rules to refuse. */
function spelledOut(words: string[], lawn: Lawn): string[] {
  if (words.length === 0) return [];
  const { kind, rest } = leadingKind(words, lawn) ?? { kind: words[0]!, rest: words.slice(1) };
  return [kind, ...spelledOut(rest, lawn)];
}

function interpretSwap(words: string[], lawn: Lawn): Meaning {
  const names = spelledOut(words, lawn).filter((word) => word !== 'for');
  if (names.length !== 2) return refuse('incomplete', 'Say: swap KIND for KIND, with the one to leave first.');
  const [left, taken] = names.map((name) => PLANT_KINDS.find((kind) => kind === name));
  if (!left || !taken) return `bring ${names.join(' ')}`;
  return seedRefusal(lawn, left) ?? spell({ verb: 'bring', kinds: swapped(lawn, left, taken) });
}

/** Finishes a command with the square that was typed, or asks for one. */
function withSquare(start: string, square: string[]): Meaning {
  if (square.length > 0) return [start, ...square].join(' ');
  const ask = `Which row (0-${ROWS - 1}) and column (0-${COLS - 1})?`;
  return { ask, answer: (line) => [start, ...wordsOf(line)].join(' ') };
}

function interpretPlanting(words: string[], lawn: Lawn): Meaning {
  if (words.length === 0) {
    const ask = `Plant what (${listed(lawn.seeds, 'or')})?`;
    return { ask, answer: (line) => interpretPlanting(wordsOf(line), lawn) };
  }
  const named = leadingKind(words, lawn);
  return named ? withSquare(`plant ${named.kind}`, named.rest) : ['plant', ...words].join(' ');
}

function almanacLines({ level, breeds }: Lawn): Line[] {
  const plants = ownedAt(level).map((kind): Line => [
    `${kind} (${PLANTS[kind].name}): ${describeEffect(kind)}. ${describeCost(kind)}.`,
  ]);
  const zombies = breeds.map((kind): Line => {
    const { name, summary } = ZOMBIES[kind];
    return [`The ${name} ${summary}: ${describeBreed(kind)}.`, 'monster'];
  });
  return [...plants, ...zombies];
}

export function interpret(line: string, { lawn }: View): Meaning {
  const [verb, ...words] = wordsOf(line);
  if (verb === 'plant') return interpretPlanting(words, lawn);
  if (verb === 'bring') return [verb, ...spelledOut(words, lawn)].join(' ');
  if (verb === 'swap') return interpretSwap(words, lawn);
  if (verb === 'dig') return withSquare(verb, words);
  if (COLLECT_SYNONYMS.includes(line)) return 'collect';
  if (line === 'almanac') return { tell: almanacLines(lawn) };
  return line;
}
