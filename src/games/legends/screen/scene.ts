import type { Scenery } from '../../../engine/game.ts';
import type { Actor, Board, Dressing } from '../../../engine/scene.ts';
import { REALMS } from '../content/realms.ts';
import type { LegendsEvent } from '../rules/events.ts';
import { positionOf, realmOf } from '../rules/queries/land.ts';
import type { Battle, View } from '../rules/view.ts';
import { championName } from '../text/describe.ts';
import { ending } from '../text/ending.ts';
import { opening } from '../text/narration.ts';
import { STAGE, animate, sunrise } from './animation.ts';
import { art } from './art.ts';
import { bannerOf } from './banners.ts';
import { arenaActors } from './cards.ts';
import { logLines } from './log.ts';
import { partyLook, tileLook } from './map.ts';
import { battleNotes, battlePanel, battleRows, goalRow, travelNotes, travelPanel } from './panels.ts';
import { ARENA } from './pictures/shared.ts';
import { soundsOf } from './sounds.ts';

const isOnMap = ({ battle, outcome }: View): boolean => !battle && outcome !== 'won';

function board({ battle, land, outcome }: View): Board {
  if (outcome === 'won') return STAGE;
  if (battle) return { place: 'battle', tileset: 'arena', width: ARENA.columns, height: ARENA.rows };
  return { place: `land ${land.realm}`, tileset: 'lands', width: land.size, height: land.size, leastInSight: [8, 8] };
}

const landTitle = (view: View): string => `${realmOf(view).name}, land ${view.land.realm + 1} of ${REALMS.length}`;

function dressBattle(view: View, battle: Battle): Dressing {
  return {
    title: battle.site === 'champion' ? championName(view) : landTitle(view),
    focus: [0, 0],
    actors: arenaActors(view, battle),
    panels: { side: battlePanel(view, battle), notes: battleNotes(view, battle), bottom: battleRows(view, battle) },
  };
}

function dressMap(view: View): Dressing {
  const { row, col } = positionOf(view, view.at);
  return {
    title: landTitle(view),
    focus: [col, row],
    actors: { party: [col, row, partyLook(view)] },
    portrait: view.land.legend.id,
    panels: { top: [goalRow(view)], side: travelPanel(view), notes: travelNotes(view), banner: bannerOf(view) },
  };
}

function dressEnding(view: View): Dressing {
  const actors = sunrise(view).map(([x, y, look], at): [string, Actor] => [`end ${at}`, [x, y, look, at]]);
  return { title: 'the three lands are free', focus: [0, 0], actors: Object.fromEntries(actors), panels: {} };
}

function dress(view: View): Dressing {
  if (view.outcome === 'won') return dressEnding(view);
  const dressing = view.battle ? dressBattle(view, view.battle) : dressMap(view);
  return { ...dressing, music: view.outcome === 'playing' ? 'legends-music' : '' };
}

export const scenery: Scenery<View, LegendsEvent> = {
  art,
  board,
  look: (view, cell) => (isOnMap(view) ? tileLook(view, cell) : ''),
  // Without a battle, which makes a new board, only an event under the party's feet can go.
  changed: (view) => (isOnMap(view) ? [view.at] : []),
  dress,
  opening,
  narrate: logLines,
  sounds: soundsOf,
  animate,
  ending,
};
