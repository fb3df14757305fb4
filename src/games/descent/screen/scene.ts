import { positionOf } from '../../../caves/maze.ts';
import { trailOf } from '../../../caves/screen/arrow.ts';
import { HERO } from '../../../caves/screen/things.ts';
import { actorAt } from '../../../caves/screen/tiles.ts';
import { cavesBoard } from '../../../caves/screen/tileset.ts';
import type { Scenery } from '../../../engine/game.ts';
import type { Actor, Dressing } from '../../../engine/scene.ts';
import { spotlight } from '../bot/spotlight.ts';
import { LAST_DEPTH } from '../content/floors.ts';
import type { DescentEvent } from '../rules/events.ts';
import { nameOf } from '../rules/queries/places.ts';
import type { View } from '../rules/view.ts';
import { ending } from '../text/ending.ts';
import { narrate, opening } from '../text/narration.ts';
import { postMortemOf } from '../text/post-mortem.ts';
import { floorName } from '../text/terms.ts';
import { animate, courseOf } from './animation.ts';
import { art } from './art.ts';
import { lookOf } from './looks.ts';
import { panelsOf } from './panels.ts';
import { portraitOf } from './portraits.ts';
import { soundsOf } from './sounds.ts';

/** The player, and until their next step the trail of a shot that failed, and the clues that gave a mistake away. */
function actorsOf(view: View): Record<string, Actor> {
  const { floor, outcome } = view;
  const { lastShot, maze } = floor;
  const actors: Record<string, Actor> = { hero: actorAt(maze, floor.at, outcome === 'lost' ? 'fallen' : HERO) };
  for (const cell of postMortemOf(view)?.cells ?? [])
    actors[`told${cell}`] = spotlight(floor, cell, nameOf(maze, cell));
  if (lastShot?.result !== 'miss') return actors;
  return { ...actors, ...trailOf(courseOf(floor, lastShot, lastShot.turn), ':danger') };
}

function dress(view: View): Dressing {
  const { depth, way, maze, at } = view.floor;
  const { row, col } = positionOf(maze, at);
  const { practice, rank } = view.options;
  const floor = practice ? `practice on floor ${depth}` : `floor ${depth} of ${LAST_DEPTH}`;
  return {
    title: `${floor}, ${floorName(depth, way)}${rank > 1 ? `, rank ${rank}` : ''}`,
    focus: [col, row],
    actors: actorsOf(view),
    portrait: portraitOf(view),
    panels: panelsOf(view),
    music: view.outcome === 'playing' ? 'descent-music' : '',
  };
}

export const scenery: Scenery<View, DescentEvent> = {
  art,
  board: ({ floor }) => cavesBoard(`floor ${floor.depth}`, floor.maze),
  look: (view, cell) => lookOf(view, cell),
  changed: () => 'all',
  dress,
  opening,
  narrate,
  sounds: soundsOf,
  animate,
  ending,
};
