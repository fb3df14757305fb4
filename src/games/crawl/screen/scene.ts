import type { Scenery } from '../../../engine/game.ts';
import type { Actor, Dressing, Look, Role } from '../../../engine/scene.ts';
import { layers } from '../../../engine/widgets.ts';
import { columnOf, rowOf } from '../../../grid/area.ts';
import { DEPTHS } from '../content/depths.ts';
import { ITEMS } from '../content/items.ts';
import { TERRAIN_IDS } from '../content/terrain.ts';
import type { CrawlEvent } from '../rules/events.ts';
import { THEMES } from '../content/themes.ts';
import { forecast } from '../rules/queries/forecast.ts';
import { threatAt } from '../rules/queries/danger.ts';
import { isAiming, isUnaware } from '../rules/queries/foes.ts';
import type { Monster, View } from '../rules/view.ts';
import { ending } from '../text/ending.ts';
import { narrate, opening } from '../text/narration.ts';
import { art } from './art.ts';
import { noteRows, sideRows } from './panels.ts';
import { soundsOf } from './sounds.ts';
import { topRow } from './top-row.ts';

/** What is higher is drawn over what is lower. */
const HEIGHT = { mark: 0, foe: 1, hero: 2 };
const ALARM = 'note:danger=!';

export function actorAt({ chart }: View, cell: number, look: Look, height = HEIGHT.mark): Actor {
  return [columnOf(chart, cell), rowOf(chart, cell), look, height];
}

function look({ chart }: View, cell: number): Look {
  const terrain = TERRAIN_IDS[chart.terrain[cell]!]!;
  if (terrain === 'unknown') return '';
  const ground = chart.lit[cell] ? terrain : `old-${terrain}`;
  const item = chart.items[cell];
  return item ? layers(ground, `item-${ITEMS[item].kind}`) : ground;
}

function toneOf(foe: Monster): Role {
  if (foe.conditions.burning) return 'fire';
  return isUnaware(foe) ? 'dim' : 'text';
}

/** The one character beside its letter: that it is about to attack, that it sleeps, or the blows that kill it. */
function foeNote(view: View, foe: Monster): Look {
  if (isAiming(foe)) return ALARM;
  if (foe.asleep) return 'note:accent=z';
  const blows = forecast(view, foe).blowsToKill;
  return `note:${toneOf(foe)}=${blows > 9 ? '+' : blows}`;
}

function foeLook(view: View, foe: Monster): Look {
  const backdrop = foe.asleep ? 'danger:hero' : 'danger';
  return layers(backdrop, `foe-${foe.breed}`, foeNote(view, foe));
}

function heroLook(view: View): Look {
  if (view.outcome === 'lost') return 'grave';
  return threatAt(view, view.hero.at) > 0 ? layers('hero', 'danger', ALARM) : 'hero';
}

function dress(view: View): Dressing {
  const { chart, hero, depth, outcome } = view;
  const actors: Record<string, Actor> = {};
  for (const { at } of view.threats) actors[`mark ${at}`] = actorAt(view, at, 'marked');
  for (const { id, at, breed } of view.recalled)
    actors[`foe ${id}`] = actorAt(view, at, `foe-${breed}:faint`, HEIGHT.foe);
  for (const foe of view.foes) actors[`foe ${foe.id}`] = actorAt(view, foe.at, foeLook(view, foe), HEIGHT.foe);
  actors.hero = actorAt(view, hero.at, heroLook(view), HEIGHT.hero);
  return {
    title: `Depth ${depth} of ${DEPTHS.length}: ${THEMES[view.theme].name}`,
    focus: [columnOf(chart, hero.at), rowOf(chart, hero.at)],
    actors,
    panels: { top: [topRow(view)], side: sideRows(view), notes: noteRows(view) },
    music: outcome === 'playing' ? 'crawl-music' : '',
    ambient: outcome === 'playing' ? [...view.calls] : [],
  };
}

export const scenery: Scenery<View, CrawlEvent> = {
  art,
  board: ({ depth, chart: { width, height } }) => ({
    place: `depth ${depth}`,
    tileset: 'dungeon',
    width,
    height,
    centred: true,
    tallPanel: true,
  }),
  look,
  changed: ({ chart }) => new Set(chart.changed),
  dress,
  opening,
  narrate,
  sounds: soundsOf,
  ending,
};
