import { secondsLeft, ticks } from '../../../engine/time.ts';
import { refuse, type Refusal, type Verdict } from '../../../engine/verdict.ts';
import { count, listed, quoted } from '../../../strings/prose.ts';
import { levelOf, plantsAt } from '../content/levels.ts';
import { COLS, PLANTS, PLANT_KINDS, ROWS, type PlantKind } from '../content/plants.ts';
import type { GardenEvent, Lawn, Square, State } from './state.ts';
import { collect, tick } from './time.ts';
import { plantAt, uproot, type Turn } from './turn.ts';

type Command =
  { verb: 'tick' } | { verb: 'collect' } | ({ verb: 'plant'; kind: PlantKind } & Square) | ({ verb: 'dig' } & Square);

function readSquare(words: string[], usage: string): Square | Refusal {
  if (words.length !== 2) return refuse(words.length < 2 ? 'incomplete' : 'unknown-command', `Say: ${usage}.`);
  const [row, col] = words.map((word) => (/^\d+$/.test(word) ? Number(word) : Infinity)) as [number, number];
  if (row >= ROWS) return refuse('bad-square', `ROW must be from 0 to ${ROWS - 1}, not ${quoted(words[0]!)}.`);
  if (col >= COLS) return refuse('bad-square', `COL must be from 0 to ${COLS - 1}, not ${quoted(words[1]!)}.`);
  return { row, col };
}

function read(line: string, { level }: Lawn): Command | Refusal {
  if (line === 'tick' || line === 'collect') return { verb: line };
  const [verb, ...words] = line.split(' ');
  if (verb === 'dig') {
    const square = readSquare(words, 'dig ROW COL');
    return 'ok' in square ? square : { verb, ...square };
  }
  if (verb !== 'plant') return refuse('unknown-command', `${quoted(line)} is not a command. Try help.`);
  const [name, ...place] = words;
  const kind = PLANT_KINDS.find((one) => one === name);
  const choices = listed(plantsAt(level), 'or');
  if (name === undefined) return refuse('incomplete', `Say: plant KIND ROW COL, where KIND is ${choices}.`);
  if (!kind) return refuse('unknown-plant', `There is no plant called ${quoted(name)}. Choose ${choices}.`);
  const square = readSquare(place, 'plant KIND ROW COL');
  return 'ok' in square ? square : { verb, kind, ...square };
}

export function lockRefusal({ level }: Lawn, kind: PlantKind): Refusal | undefined {
  if (level >= levelOf(kind)) return undefined;
  return refuse('locked', `Win level ${levelOf(kind) - 1} to unlock the ${PLANTS[kind].name}.`);
}

/** Why a plant cannot be bought now, wherever it would go. */
export function purchaseRefusal(lawn: Lawn, kind: PlantKind): Refusal | undefined {
  const { name, price } = PLANTS[kind];
  const wait = secondsLeft(lawn.waits[kind]);
  if (wait > 0) return refuse('not-ready', `The next ${name} is ready in ${count(wait, 'second')}.`);
  const poor =
    lawn.sun < price
      ? refuse('not-enough-sun', `The ${name} costs ${price} sun, and you have ${lawn.sun}.`)
      : undefined;
  return lockRefusal(lawn, kind) ?? poor;
}

function plant({ lawn, events }: Turn, kind: PlantKind, { row, col }: Square): Refusal | undefined {
  const there = plantAt(lawn, row, col);
  const taken = there && refuse('occupied', `Your ${PLANTS[there.kind].name} grows there. Dig it up first.`);
  const refusal = lockRefusal(lawn, kind) ?? taken ?? purchaseRefusal(lawn, kind);
  if (refusal) return refusal;
  const { price, wait, health, habit } = PLANTS[kind];
  lawn.sun -= price;
  lawn.waits[kind] = ticks(wait);
  lawn.plants.push({ kind, row, col, health, timer: 'first' in habit ? ticks(habit.first) : 0 });
  events.push({ type: 'planted', plant: kind, row, col });
  return undefined;
}

function dig({ lawn, events }: Turn, { row, col }: Square): Refusal | undefined {
  const there = plantAt(lawn, row, col);
  if (!there) return refuse('nothing-to-dig', `Nothing grows at row ${row}, column ${col}.`);
  uproot(lawn, there);
  events.push({ type: 'dug', plant: there.kind, row, col });
  return undefined;
}

function act(turn: Turn, command: Exclude<Command, { verb: 'tick' }>): Refusal | undefined {
  if (turn.lawn.result) return refuse('between-levels', 'The lawn is being cleared. Play goes on in a moment.');
  if (command.verb === 'plant') return plant(turn, command.kind, command);
  if (command.verb === 'dig') return dig(turn, command);
  if (turn.lawn.tokens.length === 0) return refuse('nothing-to-collect', 'There is no sun to collect.');
  collect(turn);
  return undefined;
}

export function apply(state: State, line: string): Verdict<GardenEvent> {
  const { known } = state;
  const turn: Turn = { known, lawn: known.lawn, events: [] };
  const command = read(line, turn.lawn);
  if ('ok' in command) return command;
  if (command.verb === 'tick') {
    tick(state, turn);
  } else {
    const refusal = act(turn, command);
    if (refusal) return refusal;
    turn.lawn.actedAt = turn.lawn.clock;
  }
  return { ok: true, events: turn.events };
}
