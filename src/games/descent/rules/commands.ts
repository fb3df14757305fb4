import { NOWHERE, exitNames, isTunnel, opens, wayOf, type Cell } from '../../../caves/maze.ts';
import type { Commands } from '../../../engine/game.ts';
import { refuse, type Refusal } from '../../../engine/verdict.ts';
import { isDirection, type Direction } from '../../../grid/directions.ts';
import { count, listed, quoted } from '../../../strings/prose.ts';
import { WAYS_DOWN, type WayDown } from '../content/floors.ts';
import { LONGEST_SHOT } from '../content/kinds.ts';
import { RELICS, RELIC_IDS, type RelicId } from '../content/relics.ts';
import { VOW_IDS, type VowId } from '../content/vows.ts';
import { holds, isLastFloor, priceOf, usesLeft } from './queries/kit.ts';
import { cellNamed, isVisited, nameOf } from './queries/places.ts';
import { TURNS, type Turn } from './queries/shots.ts';
import type { View } from './view.ts';

export type Command =
  | { verb: 'move'; direction: Direction }
  | { verb: 'shoot'; direction: Direction; distance: number; turn: Turn | null }
  | { verb: 'mark'; mark: string; cells: Cell[] }
  | { verb: 'use'; relic: RelicId; cell: Cell }
  | { verb: 'buy'; relic: RelicId }
  | { verb: 'vow' | 'renounce'; vow: VowId }
  | { verb: 'descend'; way: WayDown };

type Parser = (words: string[], view: View) => Command | Refusal;

/** The host puts this before the first command after a hint, so that the floor is known to have had one. */
export const HINTED = 'hinted';
export const DISTANCES = Array.from({ length: LONGEST_SHOT }, (_, index) => index + 1);

const usage = (form: string): Refusal => refuse('unknown-command', `Say it as: ${form}.`);

export function wallRefusal({ floor }: View, direction: Direction): Refusal | undefined {
  const exits = floor.maze.exits[floor.at]!;
  if (opens(exits, wayOf(direction))) return undefined;
  return refuse('wall', `There is a wall to the ${direction}. The way leads ${listed(exitNames(exits), 'or')}.`);
}

function readExit(word: string, view: View): Direction | Refusal {
  if (isDirection(word)) return wallRefusal(view, word) ?? word;
  return refuse('bad-direction', `${quoted(word)} is not a direction. Say north, south, east or west.`);
}

export function readPlace(word: string, { floor: { maze } }: View): Cell | Refusal {
  const cell = cellNamed(maze, word);
  if (cell !== NOWHERE) return cell;
  return refuse(
    'bad-place',
    `${quoted(word)} is not a place. They go from A1 to ${nameOf(maze, maze.exits.length - 1)}.`,
  );
}

/** Why nothing could be hidden in a place. */
export function hidingRefusal({ floor }: View, cell: Cell): Refusal | undefined {
  const name = nameOf(floor.maze, cell);
  if (isTunnel(floor.maze.exits[cell]!))
    return refuse('tunnel', `${name} is a tunnel, and hazards stand only in caves.`);
  return isVisited(floor, cell) ? refuse('visited', `You have been in ${name}, and know that it is empty.`) : undefined;
}

function readHidingPlace(word: string, view: View): Cell | Refusal {
  const cell = readPlace(word, view);
  return typeof cell === 'number' ? (hidingRefusal(view, cell) ?? cell) : cell;
}

function readRelic(word: string): RelicId | Refusal {
  return RELIC_IDS.find((id) => id === word) ?? refuse('bad-relic', `There is no relic called ${quoted(word)}.`);
}

export function spentRefusal(view: View, relic: RelicId): Refusal | undefined {
  const name = RELICS[relic].name.toLowerCase();
  if (!holds(view, relic)) return refuse('no-relic', `You have no ${name}.`);
  return usesLeft(view, relic) > 0 ? undefined : refuse('spent', `Your ${name} is spent until the next floor.`);
}

export function stairsRefusal({ floor }: View): Refusal | undefined {
  return floor.isCleared ? undefined : refuse('beasts-left', 'The stairs open when every beast on the floor is dead.');
}

const parseMove: Parser = (words, view) => {
  if (words.length !== 1) return usage('move DIR');
  const direction = readExit(words[0]!, view);
  return typeof direction === 'string' ? { verb: 'move', direction } : direction;
};

const parseShot: Parser = ([aim = '', caves = '', side, ...rest], view) => {
  const turn = TURNS.find((one) => one === side) ?? null;
  if (caves === '' || rest.length > 0 || (side !== undefined && !turn)) return usage('shoot DIR N');
  const direction = readExit(aim, view);
  if (typeof direction !== 'string') return direction;
  const distance = DISTANCES.find((one) => `${one}` === caves);
  if (distance) return (turn && spentRefusal(view, 'crook')) ?? { verb: 'shoot', direction, distance, turn };
  return refuse('bad-distance', `An arrow flies a distance of 1 to ${LONGEST_SHOT} caves, not ${quoted(caves)}.`);
};

const parseMark: Parser = ([mark = '', ...names], view) => {
  if (names.length === 0) return usage('mark WHAT PLACE, such as mark safe C4');
  const marks = [...view.floor.kinds.flatMap((kind) => [kind, `no-${kind}`]), 'safe', 'none'];
  if (!marks.includes(mark)) return refuse('bad-mark', `${quoted(mark)} is no mark here. Say ${listed(marks, 'or')}.`);
  const cells = new Set<Cell>();
  for (const name of names) {
    const cell = readHidingPlace(name, view);
    if (typeof cell !== 'number') return cell;
    cells.add(cell);
  }
  return { verb: 'mark', mark, cells: [...cells] };
};

const parseUse: Parser = ([word, ...names], view) => {
  if (word === undefined) return usage('use RELIC');
  const relic = readRelic(word);
  if (typeof relic !== 'string') return relic;
  const { use, name } = RELICS[relic];
  if (!use && holds(view, relic)) return refuse('no-use', `Your ${name.toLowerCase()} works by itself.`);
  const spent = spentRefusal(view, relic);
  if (spent) return spent;
  if (use === 'with-a-shot') return usage('shoot DIR N left, or shoot DIR N right');
  if (use === 'at-once')
    return names.length === 0 ? { verb: 'use', relic, cell: view.floor.at } : usage(`use ${relic}`);
  if (names.length !== 1) return usage(`use ${relic} PLACE`);
  const cell = readHidingPlace(names[0]!, view);
  return typeof cell === 'number' ? { verb: 'use', relic, cell } : cell;
};

export function purchaseRefusal(view: View, relic: RelicId): Refusal | undefined {
  const offers = view.stairs?.offers ?? [];
  if (offers.length === 0) return stairsRefusal(view) ?? refuse('not-offered', 'No relic is for sale here now.');
  if (!offers.includes(relic)) return refuse('not-offered', `These stairs sell only ${listed(offers)}.`);
  const price = priceOf(view, relic);
  return price <= view.gems
    ? undefined
    : refuse('too-dear', `That costs ${count(price, 'gem')}, and you have ${view.gems}.`);
}

const parseBuy: Parser = (words, view) => {
  if (words.length !== 1) return usage('buy RELIC');
  const relic = readRelic(words[0]!);
  return typeof relic === 'string' ? (purchaseRefusal(view, relic) ?? { verb: 'buy', relic }) : relic;
};

function parseVow(verb: 'vow' | 'renounce', words: string[], view: View): Command | Refusal {
  if (words.length !== 1) return usage(`${verb} NAME`);
  const vow = VOW_IDS.find((id) => id === words[0]);
  if (!vow) return refuse('bad-vow', `${quoted(words[0]!)} is not a vow. Say ${listed(VOW_IDS, 'or')}.`);
  if (!view.stairs) return refuse('no-stairs', 'Vows are made and renounced between two floors.');
  if (view.sworn.includes(vow) === (verb === 'renounce')) return { verb, vow };
  return refuse('no-change', verb === 'vow' ? `You have already vowed ${vow}.` : `You have not vowed ${vow}.`);
}

const parseDescend: Parser = ([word = '1', ...rest], view) => {
  if (rest.length > 0) return usage('descend N');
  const way = WAYS_DOWN.find((one) => `${one}` === word);
  if (!way) return refuse('bad-way', `The ways down are 1 and 2, not ${quoted(word)}.`);
  return stairsRefusal(view) ?? { verb: 'descend', way };
};

const PARSERS = new Map<string, Parser>([
  ['move', parseMove],
  ['shoot', parseShot],
  ['mark', parseMark],
  ['use', parseUse],
  ['buy', parseBuy],
  ['vow', (words, view) => parseVow('vow', words, view)],
  ['renounce', (words, view) => parseVow('renounce', words, view)],
  ['descend', parseDescend],
]);

/** A command that can be carried out now, or why not. It has only the view, so no refusal can tell a secret. */
export function parse(text: string, view: View): Command | Refusal {
  const [verb = '', ...words] = text.split(' ');
  const parsed = PARSERS.get(verb)?.(words, view);
  return parsed ?? refuse('unknown-command', `${quoted(text)} is not a command. Try move DIR, shoot DIR N or help.`);
}

function stairsCommands(view: View): string[] {
  if (!view.floor.isCleared) return [];
  if (isLastFloor(view)) return ['descend 1'];
  return [
    ...WAYS_DOWN.map((way) => `descend ${way}`),
    ...view.stairs!.offers.filter((relic) => !purchaseRefusal(view, relic)).map((relic) => `buy ${relic}`),
    ...VOW_IDS.map((vow) => `${view.sworn.includes(vow) ? 'renounce' : 'vow'} ${vow}`),
  ];
}

function relicCommands(view: View, shots: string[]): string[] {
  const { maze } = view.floor;
  const hiding = maze.exits.flatMap((_, cell) => (hidingRefusal(view, cell) ? [] : [nameOf(maze, cell).toLowerCase()]));
  return view.relics.flatMap((relic) => {
    const use = usesLeft(view, relic) > 0 && RELICS[relic].use;
    if (use === 'with-a-shot') return shots.flatMap((shot) => TURNS.map((turn) => `${shot} ${turn}`));
    if (use === 'on-a-cave') return hiding.map((name) => `use ${relic} ${name}`);
    return use ? [`use ${relic}`] : [];
  });
}

/** Marks are left out: they change nothing on the floor, and a program that picks from this list wants what does. */
export function commandsOf(view: View): Commands {
  const exits = exitNames(view.floor.maze.exits[view.floor.at]!);
  const shots = exits.flatMap((exit) => DISTANCES.map((distance) => `shoot ${exit} ${distance}`));
  return {
    list: [...exits.map((exit) => `move ${exit}`), ...shots, ...relicCommands(view, shots), ...stairsCommands(view)],
  };
}
