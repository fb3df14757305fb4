import type { Scenery } from '../../../engine/game.ts';
import type { Actor, Dressing, Look } from '../../../engine/scene.ts';
import { layers } from '../../../engine/widgets.ts';
import { columnOf, rowOf } from '../../../grid/area.ts';
import { DEPTHS } from '../content/depths.ts';
import { ITEMS } from '../content/items.ts';
import { CODE, TERRAIN_IDS } from '../content/terrain.ts';
import type { CrawlEvent } from '../rules/events.ts';
import { forecast } from '../rules/queries/combat.ts';
import { threatAt } from '../rules/queries/danger.ts';
import type { Monster, View } from '../rules/view.ts';
import { ending } from '../text/ending.ts';
import { narrate, opening } from '../text/narration.ts';
import { art } from './art.ts';
import { noteRows, sideRows, topRows } from './panels.ts';
import { soundsOf } from './sounds.ts';

export function actorAt({ chart }: View, cell: number, look: Look, height = 0): Actor {
  return [columnOf(chart, cell), rowOf(chart, cell), look, height];
}

function look({ chart }: View, cell: number): Look {
  const code = chart.terrain[cell]!;
  const item = chart.items[cell];
  if (code === CODE.unknown) return '';
  return layers(chart.lit[cell] ? TERRAIN_IDS[code] : `old-${TERRAIN_IDS[code]}`, item && `item-${ITEMS[item].kind}`);
}

/** Beside its letter: that it is about to attack, that it sleeps, or the blows that kill it. */
function foeLook(view: View, foe: Monster): Look {
  const { blowsToKill } = forecast(view, foe);
  const tone = foe.conditions.burning ? 'fire' : foe.alert > 0 ? 'text' : 'dim';
  const note =
    foe.aim.length > 0 ? 'danger=!' : foe.asleep ? 'accent=z' : `${tone}=${blowsToKill > 9 ? '+' : blowsToKill}`;
  return layers(foe.asleep ? 'danger:hero' : 'danger', `foe-${foe.breed}`, `note:${note}`);
}

function dress(view: View): Dressing {
  const { chart, hero, depth, outcome } = view;
  const actors: Record<string, Actor> = {};
  for (const { at } of view.threats) actors[`mark ${at}`] = actorAt(view, at, 'marked');
  for (const { id, at, breed } of view.recalled) actors[`foe ${id}`] = actorAt(view, at, `foe-${breed}:faint`, 1);
  for (const foe of view.foes) actors[`foe ${foe.id}`] = actorAt(view, foe.at, foeLook(view, foe), 1);
  const self = outcome === 'lost' ? 'grave' : layers('hero', threatAt(view, hero.at) > 0 && 'danger|note:danger=!');
  actors.hero = actorAt(view, hero.at, self, 2);
  return {
    title: `Depth ${depth} of ${DEPTHS.length}: ${DEPTHS[depth - 1]!.name}`,
    focus: [columnOf(chart, hero.at), rowOf(chart, hero.at)],
    actors,
    panels: { top: topRows(view), side: sideRows(view), notes: noteRows(view) },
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
