import type { Scenery } from '../../../engine/game.ts';
import type { Dressing, Look } from '../../../engine/scene.ts';
import { layers } from '../../../engine/widgets.ts';
import { COLS, ROWS } from '../content/lawn.ts';
import { LEVELS, levelAt } from '../content/levels.ts';
import { PLANTS } from '../content/plants.ts';
import type { GardenEvent } from '../rules/events.ts';
import { busyWith, plantAt } from '../rules/queries/plants.ts';
import type { Plant, View } from '../rules/view.ts';
import { ending } from '../text/ending.ts';
import { narrate, opening } from '../text/narration.ts';
import { actorsOf } from './actors.ts';
import { art } from './art.ts';
import { gaugeLayer } from './gauges.ts';
import { BOARD_WIDTH, CENTRE, HOUSE_WIDTH } from './geometry.ts';
import { legendRows, sideRows, waveRow } from './panels.ts';
import { ambientOf, soundsOf } from './sounds.ts';

function plantLook(plant: Plant): Look {
  const { kind, health } = plant;
  const activity = busyWith(plant);
  return layers(activity ? `${kind}-${activity}` : kind, gaugeLayer('gauge', health, PLANTS[kind].health));
}

function look({ lawn }: View, index: number): Look {
  const row = Math.floor(index / BOARD_WIDTH);
  const col = (index % BOARD_WIDTH) - HOUSE_WIDTH;
  if (col < 0) return layers('house', `row-number=${row}`, lawn.mowers[row]!.state === 'spent' && 'open');
  if (col === COLS) return 'street';
  const chequer = (row + col) % 2 === 0 ? 'turf' : 'soil';
  const plant = plantAt(lawn, row, col);
  return layers(chequer, row === 0 && `col-number=${col}`, plant ? plantLook(plant) : 'peg');
}

function dress(view: View): Dressing {
  const { lawn } = view;
  return {
    title: `level ${lawn.level} of ${LEVELS.length}, ${levelAt(lawn.level).name}`,
    focus: [CENTRE.x, CENTRE.y],
    actors: actorsOf(view),
    panels: { top: [waveRow(lawn)], side: sideRows(view), notes: legendRows(lawn) },
    music: view.outcome === 'playing' ? 'garden-music' : '',
    ambient: ambientOf(lawn),
  };
}

export const scenery: Scenery<View, GardenEvent> = {
  art,
  board: () => ({ place: 'lawn', tileset: 'lawn', width: BOARD_WIDTH, height: ROWS, tallPanel: true }),
  look,
  changed: () => 'all',
  dress,
  opening,
  narrate,
  sounds: soundsOf,
  ending,
};
