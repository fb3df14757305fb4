import type { Scenery } from '../../../engine/game.ts';
import type { Actor, Board, Dressing } from '../../../engine/scene.ts';
import { columnOf, rowOf } from '../../../grid/area.ts';
import { DEPTHS } from '../content/depths.ts';
import { HERO } from '../content/hero.ts';
import { THEMES } from '../content/themes.ts';
import type { CrawlEvent } from '../rules/events.ts';
import type { View } from '../rules/view.ts';
import { narrate, opening } from '../text/narration.ts';
import { art } from './art.ts';
import { foeLook, heroLook, recalledLook } from './figures.ts';
import { STAGE, endingShown, finaleBeats, portraitOf, triumph } from './finale.ts';
import { squareLook } from './ground.ts';
import { guardianRows } from './guardian-row.ts';
import { noteRows } from './notes.ts';
import { sideRows } from './panels.ts';
import { soundsOf } from './sounds.ts';
import { HEIGHT, actorAt } from './tile.ts';
import { topRow } from './top-row.ts';

/** Large tiles must show all that the hero sees, with room beside it for a question. */
const LEAST_IN_SIGHT: [number, number] = [2 * HERO.sight + 7, 2 * HERO.sight + 1];

function board({ depth, outcome, chart: { width, height } }: View): Board {
  if (outcome === 'won') return STAGE;
  const place = `depth ${depth}`;
  return { place, tileset: 'dungeon', width, height, centred: true, tallPanel: true, leastInSight: LEAST_IN_SIGHT };
}

function actorsOf(view: View): Record<string, Actor> {
  const actors: Record<string, Actor> = {};
  for (const { at } of view.threats) actors[`mark ${at}`] = actorAt(view, at, 'marked');
  for (const foe of view.recalled) actors[`foe ${foe.id}`] = actorAt(view, foe.at, recalledLook(foe), HEIGHT.foe);
  for (const foe of view.foes) actors[`foe ${foe.id}`] = actorAt(view, foe.at, foeLook(view, foe), HEIGHT.foe);
  actors.hero = actorAt(view, view.hero.at, heroLook(view), HEIGHT.hero);
  return actors;
}

function dress(view: View): Dressing {
  const { chart, hero, depth, outcome } = view;
  const title = `Depth ${depth} of ${DEPTHS.length}: ${THEMES[view.theme].name}`;
  if (outcome === 'won') return { title, focus: [0, 0], actors: triumph(view), panels: { side: sideRows(view) } };
  return {
    title,
    focus: [columnOf(chart, hero.at), rowOf(chart, hero.at)],
    actors: actorsOf(view),
    panels: { top: [topRow(view), ...guardianRows(view)], side: sideRows(view), notes: noteRows(view) },
    portrait: portraitOf(view),
    music: outcome === 'playing' ? 'crawl-music' : '',
    ambient: outcome === 'playing' ? [...view.calls] : [],
  };
}

export const scenery: Scenery<View, CrawlEvent> = {
  art,
  board,
  look: (view, cell) => (view.outcome === 'won' ? '' : squareLook(view, cell)),
  changed: ({ chart, outcome }) => (outcome === 'won' ? 'all' : new Set(chart.changed)),
  dress,
  opening,
  narrate,
  sounds: soundsOf,
  animate: (_, view) => finaleBeats(view),
  ending: endingShown,
};
