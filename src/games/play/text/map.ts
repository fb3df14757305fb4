import { EAST, NORTH, NO_EXITS, SOUTH, WEST } from '../../../caves/maze.ts';
import { beside, cellAt, isTunnel, opens, positionOf, reverse } from '../../../caves/maze.ts';
import type { Cell, Exits, Shape, Way } from '../../../caves/maze.ts';
import { clamp } from '../../../engine/numbers.ts';
import { WAYS } from '../../../grid/area.ts';
import { gemCount } from '../rules/queries/loot.ts';
import { isSeenFrom, knownExits } from '../rules/queries/places.ts';
import { hasOldSmell, tracesOf } from '../rules/queries/traces.ts';
import type { Dungeon, View } from '../rules/view.ts';

/** A maze, or as much of one as is known. */
interface Subject {
  shape: Shape;
  exitsAt(cell: Cell): Exits;
  /** Three characters. */
  marksAt(cell: Cell): string;
}

interface Window {
  top: number;
  left: number;
  rows: number;
  cols: number;
}

const KEY = '[ ] cave, + tunnel, > arrows, * gems';
/** The most that fits 80 columns and 24 rows. */
const LARGEST_WINDOW = { rows: 10, cols: 12 };

function isJoined({ shape, exitsAt }: Subject, cell: Cell, way: Way): boolean {
  return opens(exitsAt(cell), way) || opens(exitsAt(beside(shape, cell, way)), reverse(way));
}

/** Six characters: a cave's marks in brackets or any other place's over its passages, then the way east. */
function drawPlace(subject: Subject, cell: Cell): string {
  const exits = subject.exitsAt(cell);
  const marks = subject.marksAt(cell);
  const west = isJoined(subject, cell, WEST) ? '-' : ' ';
  const east = isJoined(subject, cell, EAST) ? '-' : ' ';
  const isKnown = exits !== NO_EXITS;
  if (isKnown && !isTunnel(exits)) return `[${marks}]${east}`;
  const passages = [west, isKnown ? '+' : ' ', east];
  const middle = [...marks].map((mark, at) => (mark === ' ' ? passages[at] : mark)).join('');
  return `${west}${middle}${east}${east}`;
}

function drawMaze(subject: Subject, { top, left, rows, cols }: Window): string[] {
  const margin = '    ';
  const columns = Array.from({ length: cols }, (_, at) => left + at);
  const lines = [margin + columns.map((col) => `${col}`.padStart(4).padEnd(6)).join('')];
  for (let row = top; row < top + rows; row++) {
    const cells = columns.map((col) => cellAt(subject.shape, row, col));
    const uprights = (way: Way): string =>
      margin + cells.map((cell) => (isJoined(subject, cell, way) ? '   |  ' : '      ')).join('');
    const wayIn = isJoined(subject, cells[0]!, WEST) ? '-' : ' ';
    const places = cells.map((cell) => drawPlace(subject, cell)).join('');
    if (row === top) lines.push(uprights(NORTH));
    lines.push(`${`${row}`.padStart(3)} ${wayIn}${places}`, uprights(SOUTH));
  }
  return lines.map((line) => line.trimEnd());
}

function withLoot(middle: string, arrows: number, gems: number): string {
  return `${arrows > 0 ? '>' : ' '}${middle}${gems > 0 ? '*' : ' '}`;
}

function secretMark({ start, end, lairs }: Dungeon, cell: Cell): string {
  if (cell === start) return 'S';
  if (cell === end) return 'E';
  return lairs[cell] ? 'M' : ' ';
}

/** The whole dungeon, secrets and all. */
export function wholeMap(dungeon: Dungeon, seed: string): string[] {
  const { rows, cols, wrapped, fair, exits, arrows, gems } = dungeon;
  const subject: Subject = {
    shape: dungeon,
    exitsAt: (cell) => exits[cell] ?? NO_EXITS,
    marksAt: (cell) => withLoot(secretMark(dungeon, cell), arrows[cell]!, gems[cell]!),
  };
  return [
    `${rows}x${cols}${wrapped ? ' wrapped' : ''}, seed ${seed}, ${fair ? 'fair' : 'needs luck'}`,
    ...drawMaze(subject, { top: 0, left: 0, rows, cols }),
    `${KEY}, S start, E end (with a monster), M monster`,
  ];
}

const SMELL_MARKS = { none: ' ', faint: '.', strong: '%' };
const MONSTER_MARKS = { healthy: 'M', wounded: 'm', dead: 'x' };

const NOTES = { monster: 'M? ', safe: 'ok?', howl: 'm? ', 'far-howl': '>m?', slain: 'x? ', miss: 'ok?' };

function dangerMark(view: View, cell: Cell): string {
  const { monster, smell } = view.places[cell]!;
  if (monster !== 'none') return MONSTER_MARKS[monster];
  return hasOldSmell(view, cell) ? ':' : SMELL_MARKS[smell];
}

function knownMarks(view: View, cell: Cell): string {
  const place = view.places[cell];
  if (place) return withLoot(cell === view.at ? '@' : dangerMark(view, cell), place.arrows, gemCount(place.treasure));
  if (cell === view.daylight) return 'OUT';
  const note = view.marks[cell] ?? tracesOf(view).traceAt(cell);
  if (note) return NOTES[note];
  return WAYS.some((way) => isSeenFrom(view, cell, way)) ? ' ? ' : '   ';
}

function windowAround(shape: Shape, cell: Cell): Window {
  const { row, col } = positionOf(shape, cell);
  const rows = Math.min(shape.rows, LARGEST_WINDOW.rows);
  const cols = Math.min(shape.cols, LARGEST_WINDOW.cols);
  const top = clamp(row - Math.floor(rows / 2), 0, shape.rows - rows);
  const left = clamp(col - Math.floor(cols / 2), 0, shape.cols - cols);
  return { top, left, rows, cols };
}

/** What the player has seen around them. */
export function map(view: View): string[] {
  const subject: Subject = {
    shape: view.options,
    exitsAt: (cell) => knownExits(view, cell),
    marksAt: (cell) => knownMarks(view, cell),
  };
  return [
    ...drawMaze(subject, windowAround(view.options, view.at)),
    `@ you, ${KEY}, ? unvisited`,
    '. faint smell, % strong, : from before a kill, m wounded monster, x dead one',
    'M? marked as a monster, ok? marked or shot safe, m? a howl, >m? further on, x? a kill',
  ];
}
