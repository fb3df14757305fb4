import { positionOf } from '../../../caves/maze.ts';
import { trailOf } from '../../../caves/screen/arrow.ts';
import { HERO } from '../../../caves/screen/things.ts';
import { actorAt } from '../../../caves/screen/tiles.ts';
import { cavesBoard } from '../../../caves/screen/tileset.ts';
import type { Scenery } from '../../../engine/game.ts';
import type { Actor, Dressing } from '../../../engine/scene.ts';
import type { PlayEvent } from '../rules/events.ts';
import { tracesOf } from '../rules/queries/traces.ts';
import type { Options, View } from '../rules/view.ts';
import { ending } from '../text/ending.ts';
import { narrate, opening } from '../text/narration.ts';
import { labelOf } from '../text/settings.ts';
import { animate, courseOf } from './animation.ts';
import { art } from './art.ts';
import { keepLast } from './keep-last.ts';
import { lookOf } from './looks.ts';
import { panelsOf } from './panels.ts';
import { portraitOf } from './portraits.ts';
import { soundsOf } from './sounds.ts';

const titleOf = keepLast((options: Options, fair: boolean): string => {
  const fairnessWasSought = !options.luck && !options.tutorial;
  return labelOf(options) + (fairnessWasSought && !fair ? ', needs luck' : '');
});

/** The player, and until their next action the last shot's trail and the howl that it drew. */
function actorsOf(view: View): Record<string, Actor> {
  const { options, at, lastShot, health } = view;
  const actors: Record<string, Actor> = { hero: actorAt(options, at, health === 'dead' ? 'grave' : HERO) };
  if (lastShot === null) return actors;
  const { aim, distance } = view.journal.findLast((entry) => 'aim' in entry)!;
  const course = courseOf(view, aim, distance);
  // Its id makes it part of the trail, which is not seen until the arrow has flown.
  if (lastShot === 'wound') actors.trailEnd = actorAt(options, course.flight.path.at(-1)!, 'growl');
  return { ...actors, ...trailOf(course) };
}

function dress(view: View): Dressing {
  const { row, col } = positionOf(view.options, view.at);
  return {
    title: titleOf(view.options, view.fair),
    focus: [col, row],
    actors: actorsOf(view),
    portrait: portraitOf(view),
    panels: panelsOf(view),
    music: view.outcome === 'playing' ? 'play-music' : '',
  };
}

export const scenery: Scenery<View, PlayEvent> = {
  art,
  board: ({ options }) => cavesBoard('dungeon', options),
  look: lookOf,
  changed: (view) => (view.revealed ? 'all' : new Set([...view.changed, ...tracesOf(view).latelyTouched()])),
  dress,
  opening,
  narrate,
  sounds: soundsOf,
  animate,
  ending,
};
