import type { Scenery } from '../../engine/game.ts';
import type { Actor, Dressing, Look } from '../../engine/scene.ts';
import { healthRole, layers } from '../../engine/widgets.ts';
import { DIRECTIONS } from '../../grid/directions.ts';
import { art } from './art.ts';
import { outcomeOf } from './battle.ts';
import { LEVELS, TROOPS } from './content.ts';
import { ending } from './ending.ts';
import { HEIGHT, WIDTH, ahead, cellOf, isOnField } from './field.ts';
import { marksOf, missilesOf, type Mark } from './marks.ts';
import { narrate, opening, soundsOf } from './narration.ts';
import { fullHealth } from './orders.ts';
import { heroBar, legend, sidePanel } from './panels.ts';
import { tallyOf } from './score.ts';
import { GROUND, type Building, type Hero, type Raid, type RaidEvent, type Troop, type Village } from './state.ts';
import { buildingOn, hallOf } from './village.ts';

/** Marks are worked out once for each view, and a view is made afresh at every step. */
const marked = new WeakMap<Raid, Map<number, Mark>>();

function markOn(raid: Raid, cell: number): Mark | undefined {
  let marks = marked.get(raid);
  if (!marks) marked.set(raid, (marks = marksOf(raid)));
  return marks.get(cell);
}

function buildingLook(village: Village, building: Building): Look {
  const look = `${building.kind}-${healthRole(building.health, building.max)}`;
  if (building.kind !== 'wall') return look;
  let joins = 0;
  DIRECTIONS.forEach((direction, way) => {
    const next = ahead(building, direction);
    if (isOnField(next) && buildingOn(village, cellOf(next))?.kind === 'wall') joins += 1 << way;
  });
  return `${look}-${joins}`;
}

function look(raid: Raid, cell: number): Look {
  const { village } = raid;
  const mark = markOn(raid, cell);
  const tint = mark?.tint && `tint:${mark.tint}`;
  const building = buildingOn(village, cell);
  // The town hall spans twelve tiles, so it is an actor.
  if (building?.kind === 'hall') return '';
  if (building) {
    const keepsItsTint = mark?.tint === 'hero' && building.kind !== 'wall';
    return layers(buildingLook(village, building), !keepsItsTint && tint);
  }
  const ground = village.ground[cell] === GROUND.water ? 'pond' : village.fire[cell] ? 'danger' : '';
  return mark ? layers(tint, mark.sign ?? ground) : ground;
}

function raiderLook({ raging }: Raid, raider: Hero | Troop): Look {
  const band = healthRole(raider.health, fullHealth(raider));
  const isWhite = band === 'good' && !('id' in raider);
  return layers(`${raider.kind}-${band}${isWhite ? ':hero' : ''}`, raging > 0 && 'tint:fire');
}

function actorsOf(raid: Raid): Record<string, Actor> {
  const { village, hero, troops, phase } = raid;
  const hall = hallOf(village);
  const actors: Record<string, Actor> = {};
  if (hall.health > 0) actors.hall = [hall.x, hall.y, buildingLook(village, hall)];
  village.camps.forEach(({ x, y }, at) => (actors[`camp${at + 1}`] = [x, y, `camp=${at + 1}`]));
  if (phase === 'fighting') missilesOf(raid).forEach(([x, y, look], at) => (actors[`m${at}`] = [x, y, look, 1]));
  for (const troop of troops)
    actors[`t${troop.id}`] = [troop.x, troop.y, raiderLook(raid, troop), TROOPS[troop.kind].flies ? 3 : 2];
  actors.hero = hero.health > 0 ? [hero.x, hero.y, raiderLook(raid, hero), 4] : [hero.x, hero.y, 'grave', 1];
  if (phase === 'respite') {
    const news = `Village razed ${'★'.repeat(tallyOf(raid).stars)}`;
    actors.banner = [
      WIDTH / 2 - 14,
      HEIGHT / 2 - 2,
      `banner=${news.padStart(14 + (news.length >> 1), '\xa0').padEnd(28, '\xa0')}`,
      5,
    ];
  }
  return actors;
}

function dress(raid: Raid): Dressing {
  return {
    title: `${LEVELS[raid.level - 1]!.name}, level ${raid.level} of ${LEVELS.length}`,
    focus: [raid.hero.x, raid.hero.y],
    actors: actorsOf(raid),
    panels: { side: sidePanel(raid), notes: legend(), bottom: [heroBar(raid)] },
    music: outcomeOf(raid) === 'playing' ? 'raid-music' : '',
  };
}

export const scenery: Scenery<Raid, RaidEvent> = {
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
