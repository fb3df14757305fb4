import type { Cell } from '../../../caves/maze.ts';
import { actorAt } from '../../../caves/screen/tiles.ts';
import type { Actor } from '../../../engine/scene.ts';
import { layers } from '../../../engine/widgets.ts';
import type { KnownFloor } from '../rules/view.ts';

/** Frames a place that is being spoken of, and tags it with what the sentence calls it. */
export function spotlight({ maze }: KnownFloor, cell: Cell, tag = ''): Actor {
  return actorAt(maze, cell, layers('pointer:accent', tag && `tag=${tag}`));
}
