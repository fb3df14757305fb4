import type { Scenery } from '../../../engine/game.ts';
import type { Dressing } from '../../../engine/scene.ts';
import { HEIGHT, WIDTH } from '../content/field.ts';
import type { RaidEvent } from '../rules/events.ts';
import { outcomeOf } from '../rules/queries/outcome.ts';
import type { View } from '../rules/view.ts';
import { levelTitle } from '../text/describe.ts';
import { ending } from '../text/ending.ts';
import { narrate, opening } from '../text/narration.ts';
import { actorsOf } from './actors.ts';
import { art } from './art.ts';
import { banner, heroBar, legend, sidePanel } from './panels.ts';
import { soundsOf } from './sounds.ts';
import { lookOf } from './tiles.ts';

function dress(view: View): Dressing {
  return {
    title: `${levelTitle(view)}${view.isScouting ? ': scouting' : ''}`,
    focus: [view.hero.x, view.hero.y],
    actors: actorsOf(view),
    panels: { side: sidePanel(view), notes: legend(view), bottom: [heroBar(view)], banner: banner(view) },
    music: outcomeOf(view) === 'playing' ? 'raid-music' : '',
  };
}

export const scenery: Scenery<View, RaidEvent> = {
  art,
  board: ({ level }) => ({ place: `village ${level}`, tileset: 'field', width: WIDTH, height: HEIGHT }),
  look: lookOf,
  changed: () => 'all',
  dress,
  opening,
  narrate,
  sounds: soundsOf,
  ending,
};
