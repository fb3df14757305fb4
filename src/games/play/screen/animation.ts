import { flight } from '../../../caves/flight.ts';
import { wayOf, type Way } from '../../../caves/maze.ts';
import { flightBeats, type Course } from '../../../caves/screen/arrow.ts';
import { actorAt } from '../../../caves/screen/tiles.ts';
import type { Beat } from '../../../engine/scene.ts';
import type { Direction } from '../../../grid/directions.ts';
import type { PlayEvent } from '../rules/events.ts';
import { knownExits } from '../rules/queries/places.ts';
import type { View } from '../rules/view.ts';
import { calmPortrait, monsterPortrait } from './portraits.ts';
import { DEATH, VICTORY } from './posters.ts';

/** A shot from where the player stands, over the ground that they know. */
export function courseOf(view: View, aim: Way, distance: number): Course {
  const { options: shape, at: from } = view;
  const exitsAt: Course['exitsAt'] = (cell) => knownExits(view, cell);
  return { shape, exitsAt, from, aim, flight: flight(shape, exitsAt, from, aim, distance) };
}

function shotBeats(view: View, direction: Direction, distance: number): Beat[] {
  const flying = flightBeats(courseOf(view, wayOf(direction), distance));
  if (view.lastShot === 'miss') return flying;
  const portrait = calmPortrait(view);
  const struck = { ms: 240, portrait: monsterPortrait(view.lastShot === 'kill' ? 'howling' : 'roaring') };
  return [...flying.map((beat) => ({ ...beat, portrait })), struck];
}

function maulingBeats(view: View): Beat[] {
  const claws = (role: string): Beat => ({ ms: 110, actors: [actorAt(view.options, view.at, `claws:${role}`)] });
  return ['hero', 'danger', 'hero', 'danger'].map(claws);
}

export function animate(events: readonly PlayEvent[], view: View): Beat[] {
  return events.flatMap((event) => {
    if (event.type === 'shot') return shotBeats(view, event.direction, event.distance);
    if (event.type === 'mauled') return maulingBeats(view);
    if (event.type === 'eaten') return DEATH;
    return event.type === 'won' ? VICTORY : [];
  });
}
