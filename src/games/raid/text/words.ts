import type { Line } from '../../../engine/scene.ts';
import type { Words } from '../../../engine/words.ts';
import type { Direction } from '../../../grid/directions.ts';
import { count } from '../../../strings/prose.ts';
import { BUILDINGS } from '../content/buildings.ts';
import { HEROES, type Weapon } from '../content/heroes.ts';
import type { RaidEvent } from '../rules/events.ts';
import { ahead, cellOf, isOnField } from '../rules/queries/field.ts';
import { buildingOn, isPond } from '../rules/queries/village.ts';
import type { View } from '../rules/view.ts';
import { interpret } from './interpret.ts';
import { aimLine, armyLines, heroLine, look, offerLines, progressOf, status } from './look.ts';
import { map } from './map.ts';
import { opening } from './narration.ts';
import { chartOf, reportOf } from './report.ts';

function obstacleName({ hero, village }: View, direction: Direction): string {
  const next = ahead(hero, direction);
  if (!isOnField(next)) return 'the edge of the field';
  const building = buildingOn(village, cellOf(next));
  if (building) return `a ${BUILDINGS[building.kind].name}`;
  // What was in the way may have fallen since.
  return isPond(village, cellOf(next)) ? 'a pond' : 'a building';
}

const hitLine = ({ name }: Weapon, hits: number): Line => [
  `The ${name} hits ${hits > 0 ? count(hits, 'target') : 'nothing'}.`,
];

/** What the screen shows and the log leaves out. */
function detail(event: RaidEvent, view: View): Line[] {
  const { name, weapon, special } = HEROES[view.hero.kind];
  switch (event.type) {
    case 'ordered':
      if (event.order === 'face') return [[`The ${name} faces ${view.hero.facing}.`], aimLine(view, weapon)];
      if (event.order === 'move') return [[`The ${name} will step ${view.hero.facing} as time ticks on.`]];
      return [[`The ${name} will strike as time ticks on.`]];
    case 'blocked':
      return [[`The way ${event.direction} is blocked by ${obstacleName(view, event.direction)}.`, 'warn']];
    case 'struck':
      return [hitLine(weapon, event.hits)];
    case 'special-used':
      return [[`The ${special.name} lands in ${count(special.delay, 'tick')}.`]];
    case 'special-landed':
      return [hitLine(special, event.hits)];
    case 'sent':
      return [[`Camp ${event.point} sends one ${event.troop}, with ${view.reserves[event.troop]} left to send.`]];
    default:
      return [];
  }
}

function after(view: View, told: Line[], events: readonly RaidEvent[]): Line[] {
  const lines = [...events.flatMap((event) => detail(event, view)), ...told];
  if (events.some(({ type }) => type === 'level-began' || type === 'retried')) return [...lines, ...look(view)];
  if (view.offer) return [...lines, ...offerLines(view)];
  const hasTicked = view.idle > 0;
  if (!hasTicked) return lines;
  if (view.phase === 'fighting') lines.push(heroLine(view));
  return [...lines, [progressOf(view)]];
}

export const words: Words<View, RaidEvent> = {
  interrupts: ({ type }) => type === 'level-lost',
  help: [
    ['move DIR', 'face that way and step on the next tick; n, s, e and w do too'],
    ['face DIR', 'turn without a step'],
    ['attack', 'strike on the next tick'],
    ['special', "the King's Leviathan axe, or the Queen's Eagle arrow"],
    ['send TROOP POINT', 'send one of your troops from camp 1, 2 or 3'],
    ['heal', 'raise the health of hero and troops by half'],
    ['rage', 'double their damage and speed for a time'],
    ['nuke', 'destroy the town hall, once in a run'],
    ['army TROOP N ...', 'choose the army, before the first order; army alone lists the troops'],
    ['give-up', 'end this try at the village'],
    ['retry', 'try a lost village again, at a cost in score'],
  ],
  welcome: (view) => [...opening(view), ...(view.isScouting ? armyLines(view).slice(0, 1) : offerLines(view))],
  look,
  after,
  interpret: (line, view) => (line === 'army' ? { tell: armyLines(view) } : interpret(line)),
  status,
  map,
  report: reportOf,
  chart: chartOf,
};
