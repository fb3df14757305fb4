import { exitNames, through, wayOf } from '../../../caves/maze.ts';
import type { Line } from '../../../engine/scene.ts';
import { refuse } from '../../../engine/verdict.ts';
import type { Meaning } from '../../../engine/words.ts';
import { readDirection, readMove, type Direction } from '../../../grid/directions.ts';
import { listed, quoted } from '../../../strings/prose.ts';
import { explore, strideTo } from '../bot/walks.ts';
import { KIND_IDS } from '../content/kinds.ts';
import { readPlace, stairsRefusal, wallRefusal } from '../rules/commands.ts';
import { nameOf } from '../rules/queries/places.ts';
import type { View } from '../rules/view.ts';
import { placeLines, stepWarning } from './describe.ts';
import { aimLine, bestiary, clueLines, kindLines, stairsLines } from './pages.ts';
import { pluralOf } from './terms.ts';

type Reader = (words: string[], view: View) => Meaning<View>;

const tell = (lines: Line[]): Meaning<View> => ({ tell: lines });

/** The whole form `move north` never asks, so that no script meets a question. */
function step(direction: Direction, view: View): Meaning<View> {
  const { maze, at } = view.floor;
  const move = `move ${direction}`;
  const warning = !wallRefusal(view, direction) && stepWarning(view, through(maze, at, wayOf(direction)));
  if (!warning) return move;
  return {
    ask: `${warning} Go ${direction} all the same (yes or no)?`,
    answer: (line) => (/^(y|yes)$/.test(line) ? move : { tell: [['You stay where you are.']] }),
    fallback: move,
  };
}

const go: Reader = (words, view) => {
  if (words.length !== 1) return refuse('incomplete', 'Say where: go north, or go C4.');
  const cell = readPlace(words[0]!, view);
  if (typeof cell !== 'number') return cell;
  const { maze, at } = view.floor;
  if (cell === at) return refuse('no-change', `You are in ${nameOf(maze, at)} already.`);
  const exit = exitNames(maze.exits[at]!).find((one) => through(maze, at, wayOf(one)) === cell);
  return exit ? step(exit, view) : { walk: (now) => strideTo(now, cell) };
};

const lookAt: Reader = (words, view) => {
  const name = words.join(' ').replace(/^at /, '');
  if (KIND_IDS.some((kind) => kind === name)) return readBestiary([name], view);
  const cell = readPlace(name, view);
  return typeof cell === 'number' ? tell(placeLines(view, cell)) : cell;
};

const aim: Reader = (words, view) => {
  const { maze, at } = view.floor;
  if (words.length === 0) return tell(exitNames(maze.exits[at]!).map((exit) => aimLine(view, exit)));
  const direction = readDirection(words.join(' '));
  if (!direction)
    return refuse('bad-direction', `${quoted(words.join(' '))} is not a direction. Say aim north, or just aim.`);
  return wallRefusal(view, direction) ?? tell([aimLine(view, direction)]);
};

const readBestiary: Reader = (words, view) => {
  if (words.length === 0) return tell(bestiary(view));
  const name = words.join(' ');
  const kind = KIND_IDS.find((one) => one === name || pluralOf(one) === name);
  return kind
    ? tell(kindLines(view, kind))
    : refuse('bad-kind', `${quoted(name)} is no kind. You have met ${listed(view.met)}.`);
};

const shoot: Reader = ([word = '', ...rest]) => ['shoot', readDirection(word) ?? word, ...rest].join(' ').trim();

const READERS = new Map<string, Reader>([
  ['go', go],
  ['walk', go],
  ['look', lookAt],
  ['aim', aim],
  ['bestiary', readBestiary],
  ['shoot', shoot],
  ['fire', shoot],
  ['unmark', (words) => ['mark', 'none', ...words].join(' ')],
  ['mark', (words) => ['mark', ...words].join(' ').replace(/^mark (no|not) /, 'mark no-')],
]);

export function interpret(line: string, view: View): Meaning<View> {
  if (line === 'explore' || line === 'o') return { walk: explore };
  if (line === 'clues') return tell(clueLines(view));
  if (line === 'stairs') return stairsRefusal(view) ?? tell(stairsLines(view));
  if (/^(i|inventory|relics)$/.test(line)) return 'status';
  const move = readMove(line);
  if (move) return move === line ? move : step(move.slice('move '.length) as Direction, view);
  const [verb = '', ...words] = line.split(/[ ,]+/).filter((word) => word !== '');
  return READERS.get(verb)?.(words, view) ?? line;
}
