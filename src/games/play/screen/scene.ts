import { positionOf } from '../../../caves/maze.ts';
import type { Scenery } from '../../../engine/game.ts';
import type { Actor, Board, Dressing } from '../../../engine/scene.ts';
import type { PlayEvent } from '../rules/events.ts';
import type { Options, View } from '../rules/view.ts';
import { ending } from '../text/ending.ts';
import { narrate, opening } from '../text/narration.ts';
import { labelOf } from '../text/settings.ts';
import { art } from './art.ts';
import { keepLast } from './keep-last.ts';
import { lookOf } from './looks.ts';
import { panelsOf } from './panels.ts';
import { soundsOf } from './sounds.ts';

function board({ options }: View): Board {
  return { place: 'dungeon', tileset: 'caves', width: options.cols, height: options.rows, backdrop: 'dark' };
}

const titleOf = keepLast((options: Options, fair: boolean): string => {
  const fairnessWasSought = !options.luck && !options.tutorial;
  return labelOf(options) + (fairnessWasSought && !fair ? ', needs luck' : '');
});

function dress(view: View): Dressing {
  const { row, col } = positionOf(view.options, view.at);
  const { lastShot, health } = view;
  const actors: Record<string, Actor> = { hero: [col, row, health === 'dead' ? 'grave' : 'hero'] };
  if (lastShot === 'wound' || lastShot === 'kill') actors.growl = [col, row, 'growl', 1];
  return {
    title: titleOf(view.options, view.fair),
    focus: [col, row],
    actors,
    panels: panelsOf(view),
    music: view.outcome === 'playing' ? 'play-music' : '',
  };
}

export const scenery: Scenery<View, PlayEvent> = {
  art,
  board,
  look: lookOf,
  changed: (view) => (view.revealed ? 'all' : new Set(view.changed)),
  dress,
  opening,
  narrate,
  sounds: soundsOf,
  ending,
};
