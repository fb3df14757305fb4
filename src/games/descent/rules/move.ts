import { positionOf, through, wayOf, type Cell } from '../../../caves/maze.ts';
import type { Direction } from '../../../grid/directions.ts';
import { isBeast } from '../content/kinds.ts';
import { HEAP_GEMS, troveOn } from '../content/pay.ts';
import { gainGems, loseHeart } from './gains.ts';
import { holds, usesLeft } from './queries/kit.ts';
import type { Caves } from './queries/masks.ts';
import { groundOf } from './queries/places.ts';
import { learn, senseAt } from './senses.ts';
import type { Step } from './state.ts';

/** Every culprit is shown, so the other caves that could have struck are known to be free. */
function hurt(step: Step, cell: Cell, caves: Caves[]): void {
  const { state, events } = step;
  const { known } = state;
  const { floor } = known;
  const { chart, fields } = groundOf(floor);
  floor.mistake = { is: 'hurt', cell, caves, seen: [...floor.seen], ruledOut: [...floor.ruledOut] };
  floor.mistakes++;
  fields.forEach(({ threats }, slot) => learn(state, slot, threats[cell]!));

  const culprits = floor.kinds.flatMap((kind, slot) =>
    chart.cellsOf(caves[slot]!).map((cave) => ({ kind, ...positionOf(floor.maze, cave) })),
  );
  const isCaught = usesLeft(known, 'rope') > 0 && culprits.every(({ kind }) => !isBeast(kind));
  if (isCaught) floor.used.push('rope');
  else loseHeart(step);
  floor.chests = floor.chests.filter((chest) => chest !== cell);
  events.push({ type: 'hurt', ...positionOf(floor.maze, cell), culprits, hearts: isCaught ? 0 : 1 });
}

function pickUp(step: Step, cell: Cell): void {
  const { known, secrets } = step.state;
  const { floor } = known;
  const times = holds(known, 'feather') ? 2 : 1;
  if (floor.heaps.includes(cell)) {
    floor.heaps = floor.heaps.filter((heap) => heap !== cell);
    gainGems(step, HEAP_GEMS * times, 'heap');
  }
  if (secrets.trove?.cave === cell) {
    secrets.trove = null;
    floor.chests = [];
    gainGems(step, troveOn(floor.depth) * times, 'trove');
  }
}

export function move(step: Step, direction: Direction): void {
  const { state, events } = step;
  const { floor } = state.known;
  const cell = through(floor.maze, floor.at, wayOf(direction));
  const culprits = groundOf(floor).fields.map(({ threats }, slot) => threats[cell]! & state.secrets.living[slot]!);
  floor.lastShot = floor.mistake = null;
  if (culprits.some((caves) => caves !== 0)) return hurt(step, cell, culprits);

  floor.at = cell;
  senseAt(state, cell);
  events.push({ type: 'moved', direction, ...positionOf(floor.maze, cell) });
  pickUp(step, cell);
}
