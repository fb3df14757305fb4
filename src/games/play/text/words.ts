import type { Line } from '../../../engine/scene.ts';
import type { Words } from '../../../engine/words.ts';
import { readDirection, readMove } from '../../../grid/directions.ts';
import { count, listed } from '../../../strings/prose.ts';
import { explore } from '../bot/bot.ts';
import { LONGEST_SHOT } from '../content/presets.ts';
import { directionRefusal, quiverRefusal, wallRefusal } from '../rules/apply.ts';
import { exitNames, kindOf, positionOf } from '../rules/queries/maze.ts';
import { Solver } from '../rules/queries/solver.ts';
import type { PlayEvent } from '../rules/state.ts';
import { here, knownChart, reportOf, scoreOf, type View } from '../rules/view.ts';
import { classic } from './classic.ts';
import { lessonOf } from './lessons.ts';
import { knownDrawing } from './map.ts';
import { SMELLS, besidesMoving, daylightLines, monsterLines, opening, things } from './narration.ts';
import { askDistance, askItem, askMove, askShot, readItem } from './questions.ts';

function exitsLine(view: View): Line {
  const exits = exitNames(here(view).exits);
  return [exits.length === 1 ? `The only exit is ${exits[0]}.` : `Exits lead ${listed(exits)}.`];
}

function look(view: View): Line[] {
  const place = here(view);
  const { row, col } = positionOf(view.options, view.at);
  const found = things(place);
  return [
    [`You are in a ${kindOf(place.exits)} at row ${row}, column ${col}.`, 'title'],
    exitsLine(view),
    ...monsterLines(place),
    SMELLS[place.smell],
    ...(found ? [[`You see ${found}.`, 'item'] as Line] : []),
    ...daylightLines(view),
    ...lessonOf(view),
  ];
}

function status(view: View): Line[] {
  return [
    [`You are ${view.health}, with a bow and ${count(view.quiver, 'arrow')}.`],
    [`Gems: ${things({ arrows: 0, treasure: view.haul }) || 'none'}.`],
    [
      `Monsters slain: ${view.slain} of ${view.options.difficulty}, with ${count(view.hits, 'hit')} from ${count(view.shots, 'shot')}.`,
    ],
    [`Steps taken: ${view.moves}.`],
    [`Score: ${scoreOf(view)}.`],
  ];
}

export const words: Words<View, PlayEvent> = {
  help: [
    ['n, s, e, w', 'move; so do "north", "go north" and "move north"'],
    ['shoot DIR N', `shoot an arrow N caves, from 1 to ${LONGEST_SHOT}`],
    ['take ITEM', 'take one diamond, ruby, sapphire, emerald or arrow'],
    ['take all', 'take everything here'],
    ['explore', 'walk and loot all ground that is proven safe'],
  ],
  welcome: (view) => opening(view).filter((line) => line !== SMELLS[here(view).smell]),
  look,
  after(view, told, events) {
    if (view.outcome !== 'playing') return told;
    if (events.some(({ type }) => type === 'moved')) return [...besidesMoving(events, view), ...look(view)];
    const left: Line[] =
      events[0]?.type === 'shot' && view.quiver > 0 ? [[`You have ${count(view.quiver, 'arrow')} left.`]] : [];
    return [...told, ...left, ...lessonOf(view)];
  },
  interpret(line, view) {
    if (line === 'inventory' || line === 'i') return 'status';
    if (line === 'explore' || line === 'o') {
      const solver = new Solver();
      return { walk: (now) => explore(solver, now) };
    }
    const [verb = '', first, ...rest] = line.replace(/^pick ?up\b/, 'take').split(' ');
    if (/^(move|go|walk)$/.test(verb) && first === undefined) return askMove(view, 'Which direction?');
    if (/^(take|get|pick)$/.test(verb))
      return first ? ['take', readItem(first) ?? first, ...rest].join(' ') : askItem(view, 'Take what?');
    if (!/^(shoot|fire)$/.test(verb)) return readMove(line) ?? line.replace(/^(go|walk) /, 'move ');

    const distance = `How many caves (1-${LONGEST_SHOT})?`;
    if (first === undefined) return askShot(view, 'Which direction?', distance);
    const direction = readDirection(first);
    if (rest.length > 0) return ['shoot', direction ?? first, ...rest].join(' ');
    return (
      quiverRefusal(view) ??
      (direction ? (wallRefusal(view, direction) ?? askDistance(direction, distance)) : directionRefusal(first))
    );
  },
  status,
  map: knownDrawing,
  report: reportOf,
  chart: knownChart,
  classic,
};
