import type { Scenery } from '../../../engine/game.ts';
import type { Dressing } from '../../../engine/scene.ts';
import { ROWS } from '../content/lawn.ts';
import { nameOf } from '../content/levels.ts';
import type { GardenEvent } from '../rules/events.ts';
import { isEndless } from '../rules/queries/progress.ts';
import type { Lawn, View } from '../rules/view.ts';
import { describeLevel, describeTwists } from '../text/describe.ts';
import { ending } from '../text/ending.ts';
import { narrate, opening } from '../text/narration.ts';
import { actorsOf } from './actors.ts';
import { art } from './art.ts';
import { bannerRows, rowToKeepClear } from './banners.ts';
import { BOARD_WIDTH, CENTRE } from './geometry.ts';
import { tileLook } from './ground.ts';
import { legendRows, sideRows, waveRow } from './panels.ts';
import { ambientOf, soundsOf } from './sounds.ts';

/** There is no room for both a level's name and its twists, which matter more. */
function titleOf(lawn: Lawn): string {
  const note = describeTwists(lawn) || (isEndless(lawn) ? '' : nameOf(lawn.level));
  return note ? `${describeLevel(lawn)}, ${note}` : describeLevel(lawn);
}

function dress(view: View): Dressing {
  const { lawn } = view;
  return {
    title: titleOf(lawn),
    focus: [CENTRE.x, rowToKeepClear(lawn)],
    actors: actorsOf(view),
    panels: { top: [waveRow(lawn)], side: sideRows(view), notes: legendRows(lawn), banner: bannerRows(view) },
    music: view.outcome === 'playing' ? 'garden-music' : '',
    ambient: ambientOf(lawn),
  };
}

export const scenery: Scenery<View, GardenEvent> = {
  art,
  board: () => ({ place: 'lawn', tileset: 'lawn', width: BOARD_WIDTH, height: ROWS, tallPanel: true }),
  look: tileLook,
  changed: () => 'all',
  dress,
  opening,
  narrate,
  sounds: soundsOf,
  ending,
};
