import type { Commands } from '../../../engine/game.ts';
import { secondsLeft } from '../../../engine/time.ts';
import { refuse, type Refusal } from '../../../engine/verdict.ts';
import { count, listed, quoted } from '../../../strings/prose.ts';
import { COLS, ROWS } from '../content/lawn.ts';
import { ownedAt } from '../content/levels.ts';
import { PLANTS, PLANT_KINDS, type PlantKind } from '../content/plants.ts';
import { canBuy, obstacleAt, plantAt } from './queries/plants.ts';
import { spareSeeds } from './queries/seeds.ts';
import type { Lawn, Square, View } from './view.ts';

export type Command =
  | { verb: 'tick' }
  | { verb: 'collect' }
  | ({ verb: 'plant'; kind: PlantKind } & Square)
  | ({ verb: 'dig' } & Square)
  | { verb: 'bring'; kinds: PlantKind[] };

const OBSTACLES = { water: 'That row is under water', stone: 'A stone lies there' };

/** Undefined unless the word is a whole number below the limit. */
function parseIndex(word: string, limit: number): number | undefined {
  return /^\d+$/.test(word) && Number(word) < limit ? Number(word) : undefined;
}

function parseSquare(words: string[], usage: string): Square | Refusal {
  if (words.length < 2) return refuse('incomplete', `Say: ${usage}.`);
  if (words.length > 2) return refuse('unknown-command', `Say: ${usage}.`);
  const [rowWord, colWord] = words as [string, string];
  const row = parseIndex(rowWord, ROWS);
  if (row === undefined) return refuse('bad-square', `ROW must be from 0 to ${ROWS - 1}, not ${quoted(rowWord)}.`);
  const col = parseIndex(colWord, COLS);
  if (col === undefined) return refuse('bad-square', `COL must be from 0 to ${COLS - 1}, not ${quoted(colWord)}.`);
  return { row, col };
}

function parseKind(name: string, choices: PlantKind[]): PlantKind | Refusal {
  const kind = PLANT_KINDS.find((one) => one === name);
  return kind ?? refuse('unknown-plant', `There is no plant called ${quoted(name)}. Choose ${listed(choices, 'or')}.`);
}

function parsePlant([name, ...place]: string[], { seeds }: Lawn): Command | Refusal {
  if (name === undefined) return refuse('incomplete', `Say: plant KIND ROW COL, where KIND is ${listed(seeds, 'or')}.`);
  const kind = parseKind(name, seeds);
  if (typeof kind !== 'string') return kind;
  const square = parseSquare(place, 'plant KIND ROW COL');
  return 'ok' in square ? square : { verb: 'plant', kind, ...square };
}

function parseBring(names: string[], { level }: Lawn): Command | Refusal {
  const owned = ownedAt(level);
  if (names.length === 0) return refuse('incomplete', `Say: bring KIND..., from ${listed(owned)}.`);
  const kinds: PlantKind[] = [];
  for (const name of names) {
    const kind = parseKind(name, owned);
    if (typeof kind !== 'string') return kind;
    kinds.push(kind);
  }
  return { verb: 'bring', kinds };
}

export function parse(line: string, { lawn }: View): Command | Refusal {
  if (line === 'tick' || line === 'collect') return { verb: line };
  const [verb, ...words] = line.split(' ');
  if (verb === 'plant') return parsePlant(words, lawn);
  if (verb === 'bring') return parseBring(words, lawn);
  if (verb !== 'dig') return refuse('unknown-command', `${quoted(line)} is not a command. Try help.`);
  const square = parseSquare(words, 'dig ROW COL');
  return 'ok' in square ? square : { verb, ...square };
}

export function spell(command: Command): string {
  if (command.verb === 'plant') return `plant ${command.kind} ${command.row} ${command.col}`;
  if (command.verb === 'dig') return `dig ${command.row} ${command.col}`;
  if (command.verb === 'bring') return `bring ${command.kinds.join(' ')}`;
  return command.verb;
}

function lockRefusal({ level }: Lawn, kind: PlantKind): Refusal | undefined {
  const { name, from } = PLANTS[kind];
  return level >= from ? undefined : refuse('locked', `Win level ${from - 1} to unlock the ${name}.`);
}

/** Why a kind is not among the seeds of this try. */
export function seedRefusal(lawn: Lawn, kind: PlantKind): Refusal | undefined {
  if (lawn.seeds.includes(kind)) return undefined;
  return lockRefusal(lawn, kind) ?? refuse('not-brought', `You did not bring the ${PLANTS[kind].name}.`);
}

/** Why no other seeds can be chosen now. */
export function choiceRefusal(lawn: Lawn): Refusal | undefined {
  if (lawn.mayBring) return undefined;
  if (spareSeeds(lawn).length === 0) return refuse('no-choice', 'You have brought every seed that you own.');
  return refuse('no-choice', 'Seeds are chosen before the first planting and the first wave.');
}

/** Why a seed that was brought cannot be bought now, wherever it would go. */
export function purchaseRefusal(lawn: Lawn, kind: PlantKind): Refusal | undefined {
  const { name, price } = PLANTS[kind];
  const wait = secondsLeft(lawn.waits[kind]);
  if (wait > 0) return refuse('not-ready', `The next ${name} is ready in ${count(wait, 'second')}.`);
  if (lawn.sun < price) return refuse('not-enough-sun', `The ${name} costs ${price} sun, and you have ${lawn.sun}.`);
  return undefined;
}

function plantingRefusal(lawn: Lawn, kind: PlantKind, { row, col }: Square): Refusal | undefined {
  const missing = seedRefusal(lawn, kind);
  if (missing) return missing;
  const obstacle = obstacleAt(lawn, row, col);
  if (obstacle) return refuse('blocked', `${OBSTACLES[obstacle.kind]}, so nothing can grow.`);
  const occupant = plantAt(lawn, row, col);
  if (occupant) return refuse('occupied', `Your ${PLANTS[occupant.kind].name} grows there. Dig it up first.`);
  return purchaseRefusal(lawn, kind);
}

function bringingRefusal(lawn: Lawn, kinds: PlantKind[]): Refusal | undefined {
  const locked = kinds.map((kind) => lockRefusal(lawn, kind)).find(Boolean);
  if (locked) return locked;
  const closed = choiceRefusal(lawn);
  if (closed) return closed;
  const twice = kinds.find((kind, at) => kinds.indexOf(kind) !== at);
  if (twice) return refuse('bad-seeds', `The ${PLANTS[twice].name} is named twice.`);
  if (kinds.length <= lawn.seeds.length) return undefined;
  return refuse('bad-seeds', `You have room for ${lawn.seeds.length} seeds, not ${kinds.length}.`);
}

export function refusalOf(command: Command, { lawn }: View): Refusal | undefined {
  if (command.verb === 'tick') return undefined;
  if (lawn.result) return refuse('between-levels', 'The lawn is being cleared. Play goes on in a moment.');
  switch (command.verb) {
    case 'plant':
      return plantingRefusal(lawn, command.kind, command);
    case 'bring':
      return bringingRefusal(lawn, command.kinds);
    case 'dig':
      if (plantAt(lawn, command.row, command.col)) return undefined;
      return refuse('nothing-to-dig', `Nothing grows at row ${command.row}, column ${command.col}.`);
    case 'collect':
      if (lawn.tokens.length > 0) return undefined;
      return refuse('nothing-to-collect', 'There is no sun to collect.');
  }
}

export function commandsOf({ lawn }: View): Commands {
  const list = ['tick'];
  if (lawn.result) return { list };
  if (lawn.tokens.length > 0) list.push('collect');
  const kinds = lawn.seeds.filter((kind) => canBuy(lawn, kind));
  for (let row = 0; row < ROWS; row++) {
    for (let col = 0; col < COLS; col++) {
      if (plantAt(lawn, row, col)) list.push(spell({ verb: 'dig', row, col }));
      else if (!obstacleAt(lawn, row, col))
        for (const kind of kinds) list.push(spell({ verb: 'plant', kind, row, col }));
    }
  }
  if (!lawn.mayBring) return { list };
  const choices = spareSeeds(lawn).map((kind) => spell({ verb: 'bring', kinds: [kind] }));
  return { list: [...list, ...choices], more: true };
}
