import { NO_EXITS, WAY_COUNT, crossesEdge, directionOf, kindOf, opens, type Cell } from '../../../caves/maze.ts';
import type { Look } from '../../../engine/scene.ts';
import { layers } from '../../../engine/widgets.ts';
import { GEMS } from '../content/items.ts';
import { gemCount, treasureAt } from '../rules/queries/loot.ts';
import { monsterAt } from '../rules/queries/monsters.ts';
import { isSeenFrom } from '../rules/queries/places.ts';
import type { Place, Revealed, View } from '../rules/view.ts';

/** The role that replaces the usual colour of a place's walls, as it is written in a look. */
type Tint = '' | ':hero' | ':faint';

function placeLook({ options }: View, cell: Cell, place: Omit<Place, 'slain'>, tint: Tint): Look {
  const { exits, smell, monster, arrows, treasure } = place;
  const kind = kindOf(exits);
  let look = smell === 'none' ? '' : `${kind}-${smell}|`;
  look += kind === 'cave' ? `room${tint}` : `bend-${exits}${tint}`;
  for (let way = 0; way < WAY_COUNT; way++) {
    if (!opens(exits, way)) continue;
    const initial = directionOf(way)[0];
    look += `|${kind === 'cave' ? 'door' : 'way'}-${initial}${tint}`;
    if (options.wrapped && crossesEdge(options, cell, way)) look += `|wrap-${initial}`;
  }
  if (arrows > 0) look += `|arrows=${arrows}`;
  const gems = gemCount(treasure);
  if (gems > 0) look += `|gems:${GEMS.find((gem) => treasure[gem] > 0)}=${gems}`;
  return monster === 'none' ? look : `${look}|${monster}`;
}

/** The passages that are seen to lead into it, if any are. */
function unvisitedLook(view: View, cell: Cell): Look {
  let stubs = '';
  for (let way = 0; way < WAY_COUNT; way++) {
    if (isSeenFrom(view, cell, way)) stubs += `stub-${directionOf(way)[0]}|`;
  }
  if (!stubs) return '';
  return stubs + (cell === view.daylight ? 'daylight' : 'unknown');
}

function revealedLook(view: View, revealed: Revealed, cell: Cell): Look {
  const { dungeon } = revealed;
  const exits = dungeon.exits[cell]!;
  if (exits === NO_EXITS) return '';
  const seen = view.places[cell];
  const place = seen ?? { exits, smell: 'none', arrows: dungeon.arrows[cell]!, treasure: treasureAt(dungeon, cell) };
  const look = placeLook(view, cell, { ...place, monster: monsterAt(revealed, cell) }, seen ? '' : ':faint');
  return layers(look, cell === dungeon.start && 'way-in', cell === dungeon.end && 'way-out');
}

export function lookOf(view: View, cell: Cell): Look {
  if (view.revealed) return revealedLook(view, view.revealed, cell);
  const place = view.places[cell];
  if (!place) return unvisitedLook(view, cell);
  return placeLook(view, cell, place, cell === view.at ? ':hero' : '');
}
