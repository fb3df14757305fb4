import type { Scenery } from '../../engine/game.ts';
import type { Actor, Dressing, Look } from '../../engine/scene.ts';
import { healthRole, layers } from '../../engine/widgets.ts';
import { gridWays } from '../../grid/search.ts';
import { art } from './art.ts';
import { outcomeOf } from './battle.ts';
import { LEVELS, TROOPS } from './content.ts';
import { ending } from './ending.ts';
import { HEIGHT, WIDTH, cellOf } from './field.ts';
import { SIGHTS, marksOf, missilesOf } from './marks.ts';
import { narrate, opening, soundsOf } from './narration.ts';
import { heroBar, legend, sidePanel, starsOf } from './panels.ts';
import { tallyOf } from './score.ts';
import { GROUND, type Building, type Hero, type Raid, type RaidEvent, type Troop, type Village } from './state.ts';
import { buildingOn, hallOf } from './village.ts';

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

function looksOf(raid: Raid): Look[] {
  const { village } = raid;
  const { ground, fire, buildings } = village;
  const looks = ground.map((kind, cell): Look => (kind === GROUND.water ? 'pond' : fire[cell] ? 'danger' : ''));
  for (const building of buildings)
    if (building.health > 0 && building.kind !== 'hall') looks[cellOf(building)] = buildingLook(village, building);
  for (const [cell, { tint, sign }] of marksOf(raid)) {
    const shade = tint && `tint:${tint}`;
    const base = looks[cell];
    if (!buildingOn(village, cell)) looks[cell] = layers(shade, sign ?? base);
    // A building's own tint tells what it is, so only a hit covers it.
    else looks[cell] = tint === SIGHTS ? layers(shade, base) : layers(base, shade);
  }
  return looks;
}

/** The whole field is worked out once for each view, and a view is made afresh at every step. */
let drawn: { raid: Raid; looks: Look[] } | undefined;

function look(raid: Raid, cell: number): Look {
  if (drawn?.raid !== raid) drawn = { raid, looks: looksOf(raid) };
  return drawn.looks[cell]!;
}

function raiderLook({ raging }: Raid, raider: Hero | Troop): Look {
  const band = healthRole(raider.health, raider.max);
  const isWhite = band === 'good' && !('id' in raider);
  return layers(`${raider.kind}-${band}${isWhite ? ':hero' : ''}`, raging > 0 && 'tint:magic');
}

function actorsOf(raid: Raid): Record<string, Actor> {
  const { village, hero, troops, phase } = raid;
  const hall = hallOf(village);
  const actors: Record<string, Actor> = { edges: [0, 0, 'edges'] };
  // The town hall spans twelve tiles, so it is an actor.
  if (hall.health > 0) actors.hall = [hall.x, hall.y, buildingLook(village, hall)];
  village.camps.forEach(({ x, y }, at) => (actors[`camp${at + 1}`] = [x, y, `camp=${at + 1}`]));
  if (phase === 'fighting') missilesOf(raid).forEach(([x, y, look], at) => (actors[`m${at}`] = [x, y, look, 1]));
  for (const troop of troops)
    actors[`t${troop.id}`] = [troop.x, troop.y, raiderLook(raid, troop), TROOPS[troop.kind].flies ? 3 : 2];
  actors.hero = hero.health > 0 ? [hero.x, hero.y, raiderLook(raid, hero), 4] : [hero.x, hero.y, 'grave', 1];
  if (phase === 'respite') {
    actors.banner = [WIDTH / 2, HEIGHT / 2, `banner=${starsOf(tallyOf(raid).stars)}`, 5];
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
