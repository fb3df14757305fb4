// Places, shots and stairs in sentences.
import { directionOf, exitNames, kindOf, through, wayOf, type Cell } from '../../../caves/maze.ts';
import type { Line } from '../../../engine/scene.ts';
import { article, capital, count, listed } from '../../../strings/prose.ts';
import type { WayDown } from '../content/floors.ts';
import { KINDS, canHaveTrove } from '../content/kinds.ts';
import { troveOn } from '../content/pay.ts';
import type { Forecast } from '../rules/queries/forecast.ts';
import { certain } from '../rules/queries/facts.ts';
import { holds, payOf } from '../rules/queries/kit.ts';
import type { Caves } from '../rules/queries/masks.ts';
import { chipsAt, lurkersAt, marksOn, noteOn, sourcesOf, type Note } from '../rules/queries/notes.ts';
import { groundOf, isVisited, kindAt, nameOf, visitedOf } from '../rules/queries/places.ts';
import { sketchOf, threatTo } from '../rules/queries/sketch.ts';
import type { View } from '../rules/view.ts';
import { foilText, meaningOf, oneOf } from './terms.ts';

export const namesOf = ({ floor }: View, cells: readonly Cell[], joiner = 'and'): string =>
  listed(
    cells.map((cell) => nameOf(floor.maze, cell)),
    joiner,
  );

const cavesNamed = (view: View, caves: Caves, joiner = 'and'): string =>
  namesOf(view, groundOf(view.floor).chart.cellsOf(caves), joiner);

const FOOTINGS: Readonly<Record<Note['footing'], string>> = {
  harm: 'harm',
  'marked-harm': 'marked as harm',
  doubt: 'in doubt',
  'marked-safe': 'marked safe',
  safe: 'clear',
};

export function exitsLine(view: View, cell: Cell): Line {
  const { floor } = view;
  const exits = exitNames(floor.maze.exits[cell]!).map((exit) => {
    const next = through(floor.maze, cell, wayOf(exit));
    const state = isVisited(floor, next) ? '' : ` (${FOOTINGS[noteOn(view, next).footing]})`;
    return `${exit} to ${nameOf(floor.maze, next)}${state}`;
  });
  return [`Exits: ${exits.join(', ')}.`];
}

export function whyUnread({ floor }: View, cell: Cell): string {
  return floor.readings[cell]!.every((reading) => reading === null) ? 'hushed by your vow' : 'hidden by smoke';
}

export function readingsLine(view: View, cell: Cell): Line {
  const { kinds, readings } = view.floor;
  const clues = kinds.map(
    (kind, slot) => `${KINDS[kind].sense.name} ${readings[cell]![slot] ?? whyUnread(view, cell)}`,
  );
  return [`${capital(clues.join(', '))}.`, readings[cell]!.some(Boolean) ? 'warn' : undefined];
}

/** A clue above 0, and the caves that it could still come from. */
export function sourcesText(view: View, cell: Cell, slot: number): string {
  const { floor } = view;
  const { clues, marked } = sketchOf(view);
  const { sense } = KINDS[floor.kinds[slot]!];
  const { doubled, reading } = clues.find((clue) => clue.place === cell && clue.slot === slot)!;
  const sources = sourcesOf(view, cell, slot);
  const [held, open] = [sources & certain(marked, slot), sources & ~certain(marked, slot)];
  const [lead, joiner] = held === 0 ? ['maybe', 'or'] : ['it also covers', 'and'];
  const parts = [
    held !== 0 && `from ${cavesNamed(view, held)}`,
    (open & doubled) !== 0 && `${lead} ${cavesNamed(view, open & doubled, joiner)} at one step`,
    (open & ~doubled) !== 0 &&
      `${lead} ${cavesNamed(view, open & ~doubled, joiner)}${sense.doubled ? ' at two steps' : ''}`,
  ].filter(Boolean);
  const isClashing = chipsAt(view, cell).some((chip) => chip.slot === slot && chip.state === 'clashing');
  const clash = isClashing ? ' Your marks cannot be right.' : '';
  return `${capital(sense.name)} ${reading} at ${nameOf(floor.maze, cell)}: ${parts.join('; ') || 'from nowhere'}.${clash}`;
}

function coverLines(view: View, cell: Cell): Line[] {
  const { floor } = view;
  return groundOf(floor).fields.flatMap(({ id, kind, heard }, slot): Line[] => {
    const reading = floor.readings[cell]![slot]!;
    if (reading === null) return [[`${capital(kind.sense.name)}: ${whyUnread(view, cell)}.`]];
    const meaning = meaningOf(id, reading, holds(view, 'nose'));
    const cover: Line = [
      `${capital(kind.sense.name)} ${reading}: ${meaning}. It covers ${cavesNamed(view, heard[cell]!) || 'no cave'}.`,
    ];
    return reading > 0 ? [cover, [sourcesText(view, cell, slot), 'warn']] : [cover];
  });
}

function nameOfThreat({ floor }: View, { slot, isSure }: { slot: number; isSure: boolean }): string {
  return isSure ? oneOf(floor.kinds[slot]!) : `the ${floor.kinds[slot]} that you marked`;
}

/** What is known of a place that has not been visited, in words that need no name for it. */
export function suspicionOf(view: View, cell: Cell): string {
  const { floor } = view;
  const { hazard, suspects, footing } = noteOn(view, cell);
  if (hazard)
    return hazard.isSure ? `${capital(oneOf(hazard.kind))} is here.` : `You marked ${oneOf(hazard.kind)} here.`;
  const kinds = suspects.map(({ slot }) => oneOf(floor.kinds[slot]!));
  const holding = kinds.length > 0 ? `${capital(listed(kinds, 'or'))} is not yet ruled out.` : '';
  const threat = threatTo(view, cell);
  if (threat) return `It is in reach of ${nameOfThreat(view, threat)}. ${holding}`.trim();
  if (footing !== 'doubt') return footing === 'safe' ? 'It is clear.' : 'Your marks make it safe.';
  const lurkers = listed(
    lurkersAt(view, cell).map((slot) => oneOf(floor.kinds[slot]!)),
    'or',
  );
  if (!holding) return `It is empty, but may be in reach of ${lurkers}.`;
  return lurkers ? `${holding} It may be in reach of ${lurkers} nearby.` : holding;
}

/** The visited places whose clue of some kind covers a cave. */
export function witnessesOf({ floor }: View, cell: Cell, slot: number): Cell[] {
  const { chart, fields } = groundOf(floor);
  const speaks = (place: Cell): boolean =>
    floor.readings[place]![slot] !== null && (fields[slot]!.heard[place]! & chart.bits[cell]!) !== 0;
  return visitedOf(floor).filter(speaks);
}

function witnessLines(view: View, cell: Cell): Line[] {
  const { kinds, readings, maze } = view.floor;
  return kinds.flatMap((kind, slot): Line[] => {
    const clues = witnessesOf(view, cell, slot).map((place) => `${readings[place]![slot]} at ${nameOf(maze, place)}`);
    return clues.length > 0 ? [[`${capital(KINDS[kind].sense.name)} that covers it: ${clues.join(', ')}.`]] : [];
  });
}

/** "hit from the north and east", of a beast that has been. */
export function woundsText({ floor }: View, cell: Cell): string | undefined {
  const wounds = floor.wounds[cell];
  const kind = kindAt(floor, floor.seen, cell);
  if (!wounds || !kind) return undefined;
  const { eachBy } = KINDS[kind].death!;
  if (!eachBy) return 'wounded';
  return `hit from ${listed(wounds.map((wound) => (eachBy === 'passage' ? directionOf(wound) : `${wound}`)))}`;
}

export function placeLines(view: View, cell: Cell): Line[] {
  const { floor } = view;
  const slain = kindAt(floor, floor.slain, cell);
  const [marks, wounds] = [marksOn(view, cell), woundsText(view, cell)];
  const asides = [
    isVisited(floor, cell) ? 'You have been here.' : suspicionOf(view, cell),
    wounds && `It has been ${wounds}.`,
    slain && `${capital(article(slain))} lies dead in it.`,
    floor.heaps.includes(cell) && 'Gems lie in it.',
    floor.chests.includes(cell) && 'A chest stands in it.',
    marks.length > 0 && !isVisited(floor, cell) && `Marked: ${marks.join(', ')}.`,
  ];
  return [
    [
      `${nameOf(floor.maze, cell)} is a ${kindOf(floor.maze.exits[cell]!)}. ${asides.filter(Boolean).join(' ')}`,
      'title',
    ],
    exitsLine(view, cell),
    ...(isVisited(floor, cell) ? coverLines(view, cell) : witnessLines(view, cell)),
  ];
}

/** It follows "it" or "the arrow". */
export function fateOf(forecast: Forecast): string {
  switch (forecast.is) {
    case 'wall':
      return 'breaks on a wall';
    case 'empty':
      return 'lands where no beast can be';
    case 'unknown':
      return `lands${forecast.isBent ? ', bent,' : ''} where a beast may be`;
    case 'hit':
      return `hits the ${forecast.kind}${forecast.isSure ? '' : ' that you marked'}`;
    case 'no-beast':
      return `is lost in the ${forecast.kind}${forecast.isSure ? '' : ' that you marked'}`;
    case 'foiled':
      return `does nothing: ${foilText(forecast.kind, forecast.foil)}`;
  }
}

/** Why a step needs a second thought, if it does. */
export function stepWarning(view: View, cell: Cell): string | undefined {
  const threat = threatTo(view, cell);
  if (!threat) return undefined;
  const hazard = nameOfThreat(view, threat);
  return threat.cave === cell ? `${capital(hazard)} is there.` : `That is in reach of ${hazard}.`;
}

/** How hard a way down is, and what it pays. */
export function termsOf(view: View, way: WayDown): string {
  const { kinds, knots } = view.stairs!.ways[way - 1]!;
  const depth = view.floor.depth + 1;
  const pay = `It pays ${count(payOf(view, depth, way, view.sworn), 'gem')}, or a quarter after a mistake.`;
  const trove = canHaveTrove(kinds) ? ` It may hide a trove of ${troveOn(depth)}.` : '';
  return `About ${count(knots, 'knot')}, where clues must be weighed together. ${pay}${trove}`;
}
