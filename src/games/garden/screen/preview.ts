// The cursor: the plant in hand as a ghost, with its reach, or a sign that it cannot go there.
import type { Actor } from '../../../engine/scene.ts';
import { layers } from '../../../engine/widgets.ts';
import { COLS, ROWS } from '../content/lawn.ts';
import { PLANTS, type PlantKind } from '../content/plants.ts';
import { areaAround, reachOf, zombieOn, type Area } from '../rules/queries/areas.ts';
import { canBuy, obstacleAt, plantAt } from '../rules/queries/plants.ts';
import { fogLineOf } from '../rules/queries/twists.ts';
import type { Lawn, Square } from '../rules/view.ts';
import { HOUSE_WIDTH } from './geometry.ts';

function isTaken(lawn: Lawn, { row, col }: Square): boolean {
  return Boolean(plantAt(lawn, row, col) ?? obstacleAt(lawn, row, col));
}

/** That a plain shooter shoots along its row needs no showing. With no fog to lift, a lamp only has neighbours. */
function shownReach(lawn: Lawn, kind: PlantKind, square: Square): Area {
  const { behaviour } = PLANTS[kind];
  if (behaviour.type === 'shine' && fogLineOf(lawn) === undefined) return areaAround(square, 1, 1);
  if (behaviour.type !== 'shoot' || behaviour.rows === 0) return reachOf(kind, square);
  return { ...areaAround(square, behaviour.rows, COLS), left: square.col + 1 };
}

/** Only empty squares are marked, so that no figure is printed over. */
function reachMarks(lawn: Lawn, kind: PlantKind, cursor: Square): Actor[] {
  const { top, bottom, left, right } = shownReach(lawn, kind, cursor);
  const marks: Actor[] = [];
  for (let row = Math.max(0, top); row <= Math.min(ROWS - 1, bottom); row++) {
    for (let col = Math.max(0, left); col < Math.min(COLS, Math.floor(right)); col++) {
      const isCursor = row === cursor.row && col === cursor.col;
      if (!isCursor && !isTaken(lawn, { row, col }) && !zombieOn(lawn, { row, col }))
        marks.push([col + HOUSE_WIDTH, row, 'reach']);
    }
  }
  return marks;
}

export function previewOf(lawn: Lawn, kind: PlantKind, cursor: Square): Actor[] {
  const at = (look: string): Actor => [cursor.col + HOUSE_WIDTH, cursor.row, look];
  if (plantAt(lawn, cursor.row, cursor.col)) return [at('resting')];
  if (obstacleAt(lawn, cursor.row, cursor.col)) return [at('barred')];
  const isReady = canBuy(lawn, kind);
  const ghost = !zombieOn(lawn, cursor) && `${kind}-ghost:${isReady ? 'text' : 'faint'}`;
  return [...(isReady ? reachMarks(lawn, kind, cursor) : []), at(layers(ghost, isReady ? 'cursor' : 'barred'))];
}
