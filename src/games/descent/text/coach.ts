// Floor 1 teaches the game as it is played. It says how to think, and never where anything is.
import { chipsAt, noteOn } from '../rules/queries/notes.ts';
import { frontierOf, groundOf, visitedOf } from '../rules/queries/places.ts';
import type { View } from '../rules/view.ts';

type Advice = readonly [string, string];

const ADVICE = {
  start: [
    'Find monsters by smell:  m1 ── m2 ── òMó  (two steps off, one step, its cave).',
    'No number means none is near. Walk to any ok, or let Explore do the walking.',
  ],
  think: [
    'm1: one is two steps away, so next door is safe. m2: next door, or two at two.',
    'Look at a smell to light the caves it could come from. If only one fits, Fire.',
  ],
  shoot: [
    'Fire takes a direction, then a distance in caves. Tunnels bend the arrow',
    'and do not count. Any visited place with a line to the cave will do.',
  ],
  again: ['A hit! A monster takes two, and it never moves:', 'Fire, and then Enter, shoots it again.'],
  more: ['Its smell has gone with it, and the numbers are up to date.', 'Explore again, and hunt the rest.'],
  stairs: ['A floor with no hurt and no miss pays best, and gems buy relics.', 'Take the Stairs, from anywhere.'],
  gems: ['Explore gathers the gems that are left, and gems buy relics.', 'Then take the Stairs, from anywhere.'],
} satisfies Record<string, Advice>;

function stageOf(view: View): keyof typeof ADVICE {
  const { floor } = view;
  if (floor.isCleared) return floor.heaps.length > 0 ? 'gems' : 'stairs';
  if (Object.keys(floor.wounds).length > 0) return floor.lastShot?.result === 'wound' ? 'again' : 'shoot';
  if (groundOf(floor).chart.caves.some((cave) => noteOn(view, cave).hazard)) return 'shoot';
  const canWalkOn = frontierOf(floor).some((cell) => noteOn(view, cell).footing === 'safe');
  if (!canWalkOn && visitedOf(floor).some((cell) => chipsAt(view, cell).length > 0)) return 'think';
  return view.kills > 0 ? 'more' : 'start';
}

export function coachingOf(view: View): Advice | undefined {
  const { floor, options, outcome } = view;
  return floor.depth === 1 && options.rank === 1 && outcome === 'playing' ? ADVICE[stageOf(view)] : undefined;
}
