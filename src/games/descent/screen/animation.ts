import { cellAt } from '../../../caves/maze.ts';
import { flightBeats, type Course } from '../../../caves/screen/arrow.ts';
import { actorAt } from '../../../caves/screen/tiles.ts';
import type { Beat, Role } from '../../../engine/scene.ts';
import type { KindId } from '../content/kinds.ts';
import type { DescentEvent, Spot } from '../rules/events.ts';
import { flightOf, type Aim, type Turn } from '../rules/queries/shots.ts';
import type { KnownFloor, View } from '../rules/view.ts';
import { groundLook } from './looks.ts';
import { beastPortrait } from './portraits.ts';
import { STAIRWAY, VICTORY, deathBy } from './posters.ts';

export function courseOf({ maze }: KnownFloor, aim: Aim, turn: Turn | null): Course {
  const exitsAt: Course['exitsAt'] = (cell) => maze.exits[cell]!;
  return { shape: maze, exitsAt, from: aim.from, aim: aim.aim, flight: flightOf(maze, aim, turn) };
}

/** A beast is seen for a moment as it dies, since it may never have been before. */
function killBeats({ floor }: View, { kind, row, col }: { kind: KindId } & Spot): Beat[] {
  const cell = cellAt(floor.maze, row, col);
  const shown = (ms: number, material: Role, ink: Role): Beat => ({
    ms,
    portrait: beastPortrait(kind),
    actors: [actorAt(floor.maze, cell, `${groundLook(floor, cell, material)}|${kind}:${ink}`)],
  });
  return [shown(90, 'torch', 'shadow'), shown(260, 'peril', 'hero'), shown(90, 'blood', 'shadow')];
}

function clawBeats({ row, col }: Spot): Beat[] {
  const claws = (role: string): Beat => ({ ms: 110, actors: [[col, row, `claws:${role}`]] });
  return ['hero', 'danger', 'hero', 'danger'].map(claws);
}

export function animate(events: readonly DescentEvent[], view: View): Beat[] {
  const { floor } = view;
  return events.flatMap((event) => {
    if (event.type === 'shot') return flightBeats(courseOf(floor, floor.lastShot!, floor.lastShot!.turn));
    if (event.type === 'slain') return killBeats(view, event);
    if (event.type === 'hurt') return clawBeats(event);
    if (event.type === 'descended') return STAIRWAY;
    if (event.type === 'died') return deathBy(events.find((one) => one.type === 'hurt')?.culprits[0]!.kind);
    return event.type === 'won' ? VICTORY : [];
  });
}
