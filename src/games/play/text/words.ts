import { exitNames, kindOf, positionOf } from '../../../caves/maze.ts';
import type { Line } from '../../../engine/scene.ts';
import type { Words } from '../../../engine/words.ts';
import { count, listed } from '../../../strings/prose.ts';
import { LONGEST_SHOT } from '../content/limits.ts';
import type { PlayEvent } from '../rules/events.ts';
import { here } from '../rules/queries/places.ts';
import { scoreOf } from '../rules/queries/score.ts';
import type { Place, View } from '../rules/view.ts';
import { classic } from './classic.ts';
import { SMELLS, daylightLines, haulList, lootList, markLines, monsterLines } from './describe.ts';
import { interpret } from './interpret.ts';
import { lessonLines } from './lessons.ts';
import { map } from './map.ts';
import { besidesMoving, goalLines } from './narration.ts';
import { chartOf, reportOf } from './report.ts';

const EXPLORING =
  '"explore plain" walks what a glance clears. "explore" also deduces, and then marks the run as helped.';

function exitsLine(place: Place): Line {
  const exits = exitNames(place.exits);
  return [exits.length === 1 ? `The only exit is ${exits[0]}.` : `Exits lead ${listed(exits)}.`];
}

function lootLines(place: Place): Line[] {
  const found = lootList(place);
  return found ? [[`You see ${found}.`, 'item']] : [];
}

function look(view: View): Line[] {
  const place = here(view);
  const { row, col } = positionOf(view.options, view.at);
  return [
    [`You are in a ${kindOf(place.exits)} at row ${row}, column ${col}.`, 'title'],
    exitsLine(place),
    ...monsterLines(place),
    SMELLS[place.smell],
    ...lootLines(place),
    ...markLines(view),
    ...daylightLines(view),
    ...lessonLines(view),
  ];
}

function after(view: View, told: Line[], events: readonly PlayEvent[]): Line[] {
  if (view.outcome !== 'playing') return told;
  if (events.some(({ type }) => type === 'moved')) return [...besidesMoving(events, view), ...look(view)];
  // The narration itself tells of a last arrow.
  const tellsQuiver = events[0]?.type === 'shot' && view.quiver > 0;
  const quiver: Line[] = tellsQuiver ? [[`You have ${count(view.quiver, 'arrow')} left.`]] : [];
  return [...told, ...quiver, ...lessonLines(view)];
}

function status(view: View): Line[] {
  const aim = `${count(view.hits, 'hit')} from ${count(view.shots, 'shot')}`;
  return [
    [`You are ${view.health}, with a bow and ${count(view.quiver, 'arrow')}.`],
    [`Gems: ${haulList(view) || 'none'}.`],
    [`Monsters slain: ${view.slain} of ${view.options.difficulty}, with ${aim}.`],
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
    ['explore plain', 'walk and loot the places next to no smell or a faint one'],
    ['explore', 'the same by deduction too, which marks the run as helped; so does "o"'],
    ['mark WHAT WHERE', 'mark a place as monster, safe or none: "mark safe north", "mark monster 2 7"'],
  ],
  welcome: (view) => [...goalLines(view), [EXPLORING]],
  look,
  after,
  interpret,
  status,
  map,
  report: reportOf,
  chart: chartOf,
  classic,
};
