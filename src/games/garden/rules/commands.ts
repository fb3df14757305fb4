import type { Commands } from '../../../engine/game.ts';
import { secondsLeft } from '../../../engine/time.ts';
import { refuse, type Refusal } from '../../../engine/verdict.ts';
import { count, listed, quoted } from '../../../strings/prose.ts';
import { COLS, ROWS } from '../content/lawn.ts';
import { firstLevelOf, plantsAt } from '../content/levels.ts';
import { PLANTS, PLANT_KINDS, type PlantKind } from '../content/plants.ts';
import { canBuy, isUnlocked, plantAt } from './queries/plants.ts';
import type { Lawn, Square, View } from './view.ts';

export type Command =
  { verb: 'tick' } | { verb: 'collect' } | ({ verb: 'plant'; kind: PlantKind } & Square) | ({ verb: 'dig' } & Square);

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

function parsePlant([name, ...place]: string[], level: number): Command | Refusal {
  const choices = listed(plantsAt(level), 'or');
  if (name === undefined) return refuse('incomplete', `Say: plant KIND ROW COL, where KIND is ${choices}.`);
  const kind = PLANT_KINDS.find((one) => one === name);
  if (!kind) return refuse('unknown-plant', `There is no plant called ${quoted(name)}. Choose ${choices}.`);
  const square = parseSquare(place, 'plant KIND ROW COL');
  return 'ok' in square ? square : { verb: 'plant', kind, ...square };
}

export function parse(line: string, { lawn }: View): Command | Refusal {
  if (line === 'tick' || line === 'collect') return { verb: line };
  const [verb, ...words] = line.split(' ');
  if (verb === 'plant') return parsePlant(words, lawn.level);
  if (verb !== 'dig') return refuse('unknown-command', `${quoted(line)} is not a command. Try help.`);
  const square = parseSquare(words, 'dig ROW COL');
  return 'ok' in square ? square : { verb, ...square };
}

export function spell(command: Command): string {
  if (command.verb === 'plant') return `plant ${command.kind} ${command.row} ${command.col}`;
  if (command.verb === 'dig') return `dig ${command.row} ${command.col}`;
  return command.verb;
}

export function lockRefusal(lawn: Lawn, kind: PlantKind): Refusal | undefined {
  if (isUnlocked(lawn, kind)) return undefined;
  return refuse('locked', `Win level ${firstLevelOf(kind) - 1} to unlock the ${PLANTS[kind].name}.`);
}

/** Why an unlocked plant cannot be bought now, wherever it would go. */
export function purchaseRefusal(lawn: Lawn, kind: PlantKind): Refusal | undefined {
  const { name, price } = PLANTS[kind];
  const wait = secondsLeft(lawn.waits[kind]);
  if (wait > 0) return refuse('not-ready', `The next ${name} is ready in ${count(wait, 'second')}.`);
  if (lawn.sun < price) return refuse('not-enough-sun', `The ${name} costs ${price} sun, and you have ${lawn.sun}.`);
  return undefined;
}

function plantingRefusal(lawn: Lawn, kind: PlantKind, { row, col }: Square): Refusal | undefined {
  const locked = lockRefusal(lawn, kind);
  if (locked) return locked;
  const occupant = plantAt(lawn, row, col);
  if (occupant) return refuse('occupied', `Your ${PLANTS[occupant.kind].name} grows there. Dig it up first.`);
  return purchaseRefusal(lawn, kind);
}

export function refusalOf(command: Command, { lawn }: View): Refusal | undefined {
  if (command.verb === 'tick') return undefined;
  if (lawn.result) return refuse('between-levels', 'The lawn is being cleared. Play goes on in a moment.');
  switch (command.verb) {
    case 'plant':
      return plantingRefusal(lawn, command.kind, command);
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
  const kinds = plantsAt(lawn.level).filter((kind) => canBuy(lawn, kind));
  for (let row = 0; row < ROWS; row++) {
    for (let col = 0; col < COLS; col++) {
      if (plantAt(lawn, row, col)) list.push(spell({ verb: 'dig', row, col }));
      else for (const kind of kinds) list.push(spell({ verb: 'plant', kind, row, col }));
    }
  }
  return { list };
}
