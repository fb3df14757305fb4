import type { Scenery } from '../../../engine/game.ts';
import type { Actor, Dressing, Look } from '../../../engine/scene.ts';
import { healthRole, layers } from '../../../engine/widgets.ts';
import { gridWays } from '../../../grid/search.ts';
import { GROUND, HEIGHT, WIDTH } from '../content/field.ts';
import { LEVELS } from '../content/levels.ts';
import { TROOPS } from '../content/troops.ts';
import type { RaidEvent } from '../rules/events.ts';
import { cellOf } from '../rules/queries/field.ts';
import { outcomeOf } from '../rules/queries/outcome.ts';
import { tallyOf } from '../rules/queries/score.ts';
import { buildingOn, hallOf } from '../rules/queries/village.ts';
import type { Building, Hero, Troop, View, Village } from '../rules/view.ts';
import { starsOf } from '../text/describe.ts';
import { ending } from '../text/ending.ts';
import { narrate, opening } from '../text/narration.ts';
import { art } from './art.ts';
import { SIGHTS, marksOf, missilesOf } from './marks.ts';
import { heroBar, legend, sidePanel } from './panels.ts';
import { soundsOf } from './sounds.ts';

const ways = gridWays(WIDTH, HEIGHT);

function buildingLook(village: Village, building: Building): Look {
  const look = `${building.kind}-${healthRole(building.health, building.max)}`;
  if (building.kind !== 'wall') return look;
  let joins = 0;
  for (let way = 0; way < 4; way++) {
    const next = ways(cellOf(building), way);
    if (next >= 0 && buildingOn(village, next)?.kind === 'wall') joins += 1 << way;
  }
  return `${look}-${joins}`;
}

function looksOf(view: View): Look[] {
  const { village } = view;
  const { ground, fire, buildings } = village;
  const looks = ground.map((kind, cell): Look => (kind === GROUND.water ? 'pond' : fire[cell] ? 'danger' : ''));
  for (const building of buildings)
    if (building.health > 0 && building.kind !== 'hall') looks[cellOf(building)] = buildingLook(village, building);
  for (const [cell, { tint, sign }] of marksOf(view)) {
    const shade = tint && `tint:${tint}`;
    const base = looks[cell];
    if (!buildingOn(village, cell)) looks[cell] = layers(shade, sign ?? base);
    // A building's own tint tells what it is, so only a hit covers it.
    else looks[cell] = tint === SIGHTS ? layers(shade, base) : layers(base, shade);
  }
  return looks;
}

/** The whole field is worked out once for each view, and a view is made afresh at every step. */
let drawn: { view: View; looks: Look[] } | undefined;

function look(view: View, cell: number): Look {
  if (drawn?.view !== view) drawn = { view, looks: looksOf(view) };
  return drawn.looks[cell]!;
}

function raiderLook({ raging }: View, raider: Hero | Troop): Look {
  const band = healthRole(raider.health, raider.max);
  const isWhite = band === 'good' && !('id' in raider);
  return layers(`${raider.kind}-${band}${isWhite ? ':hero' : ''}`, raging > 0 && 'tint:magic');
}

function actorsOf(view: View): Record<string, Actor> {
  const { village, hero, troops, phase } = view;
  const hall = hallOf(village);
  const actors: Record<string, Actor> = { edges: [0, 0, 'edges'] };
  // The town hall spans twelve tiles, so it is an actor.
  if (hall.health > 0) actors.hall = [hall.x, hall.y, buildingLook(village, hall)];
  village.camps.forEach(({ x, y }, at) => (actors[`camp${at + 1}`] = [x, y, `camp=${at + 1}`]));
  if (phase === 'fighting') missilesOf(view).forEach(([x, y, look], at) => (actors[`m${at}`] = [x, y, look, 1]));
  for (const troop of troops)
    actors[`t${troop.id}`] = [troop.x, troop.y, raiderLook(view, troop), TROOPS[troop.kind].flies ? 3 : 2];
  actors.hero = hero.health > 0 ? [hero.x, hero.y, raiderLook(view, hero), 4] : [hero.x, hero.y, 'grave', 1];
  if (phase === 'respite') {
    actors.banner = [WIDTH / 2, HEIGHT / 2, `banner=${starsOf(tallyOf(view).stars)}`, 5];
  }
  return actors;
}

function dress(view: View): Dressing {
  return {
    title: `${LEVELS[view.level - 1]!.name}, level ${view.level} of ${LEVELS.length}`,
    focus: [view.hero.x, view.hero.y],
    actors: actorsOf(view),
    panels: { side: sidePanel(view), notes: legend(), bottom: [heroBar(view)] },
    music: outcomeOf(view) === 'playing' ? 'raid-music' : '',
  };
}

export const scenery: Scenery<View, RaidEvent> = {
  art,
  board: ({ level }) => ({ place: `village ${level}`, tileset: 'field', width: WIDTH, height: HEIGHT }),
  look,
  changed: () => 'all',
  dress,
  opening,
  narrate,
  sounds: soundsOf,
  ending,
};
