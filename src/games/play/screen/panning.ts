import type { Action, Ui } from '../../../engine/controls.ts';
import { STEP, type Direction } from '../../../grid/directions.ts';
import type { View } from '../rules/view.ts';

/** Some terminals send no Shift with an arrow, so each has a second key. */
const KEYS: Readonly<Record<Direction, string[]>> = {
  north: ['shift+up', 'pageup'],
  east: ['shift+right', 'end'],
  south: ['shift+down', 'pagedown'],
  west: ['shift+left', 'home'],
};
const DIRECTION_OF = new Map(Object.keys(KEYS).map((direction) => [`pan-${direction}`, direction as Direction]));

export const PAN_ACTIONS: Action[] = [...DIRECTION_OF].map(([id, direction]) => ({
  id,
  keys: KEYS[direction],
  label: 'pan',
  help: 'Pan a large map; so do the wheel and the scroll bars',
  group: 'pan',
}));

/** Returns true when the action is one that pans. */
export function panBy(ui: Ui<View>, action: string): boolean {
  const direction = DIRECTION_OF.get(action);
  if (direction) ui.camera.stride(STEP[direction].x, STEP[direction].y);
  return direction !== undefined;
}
