// The board's tiles.
import type { Look } from '../../../engine/scene.ts';
import { layers } from '../../../engine/widgets.ts';
import { COLS } from '../content/lawn.ts';
import { obstacleAt, plantAt } from '../rules/queries/plants.ts';
import { isDark, sightIn } from '../rules/queries/twists.ts';
import type { Lawn, View } from '../rules/view.ts';
import { BOARD_WIDTH, HOUSE_WIDTH } from './geometry.ts';
import { plantLook } from './looks.ts';
import { TUFTS } from './sprites/ground.ts';

/** Rows take these grounds in turn, like mown lanes. */
const LANES = { day: ['lane', 'swathe'], night: ['midnight', 'gloaming'] } as const;
/** At night one empty square in so many has a firefly. */
const FIREFLY_EVERY = 7;

function houseLook(lawn: Lawn, row: number): Look {
  const isOpen = lawn.mowers[row]!.state === 'spent' && obstacleAt(lawn, row, 0)?.kind !== 'water';
  return layers('house', isDark(lawn) && row % 2 === 1 && 'window', `row-number=${row}`, isOpen && 'open');
}

export function tileLook({ lawn }: View, index: number): Look {
  const row = Math.floor(index / BOARD_WIDTH);
  const col = (index % BOARD_WIDTH) - HOUSE_WIDTH;
  if (col < 0) return houseLook(lawn, row);
  const number = row === 0 && col < COLS && `col-number=${col}`;
  const obstacle = obstacleAt(lawn, row, col);
  if (obstacle?.kind === 'water') return layers('water', number);
  const sight = sightIn(lawn, row);
  if (col >= sight) return layers('fog', col === sight && 'fog-edge', number);
  if (col === COLS) return 'street';

  const isNight = isDark(lawn);
  const lane = LANES[isNight ? 'night' : 'day'][row % 2]!;
  const plant = plantAt(lawn, row, col);
  if (plant) return layers(`turf:${lane}`, number, plantLook(plant));
  if (obstacle) return layers(`turf:${lane}`, number, 'stone');
  const scatter = row * row + col * (row + col + 2);
  const hasFirefly = isNight && scatter % FIREFLY_EVERY === 1;
  return layers(`turf:${lane}`, `tuft-${scatter % TUFTS.length}:${lane}`, hasFirefly && 'firefly', number);
}
