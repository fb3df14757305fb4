import { NO_EXITS, WAY_COUNT, withExit, type Cell, type Exits } from '../../../caves/maze.ts';
import { airLook } from '../../../caves/screen/fog.ts';
import { carvedLook, unvisitedLook, wrapLayers } from '../../../caves/screen/ground.ts';
import { lootLayers, monsterLook } from '../../../caves/screen/things.ts';
import type { Look, Role } from '../../../engine/scene.ts';
import { layers } from '../../../engine/widgets.ts';
import { GEMS, type Gem, type Treasure } from '../content/items.ts';
import type { Mark } from '../content/marks.ts';
import { holdsAnything, treasureAt } from '../rules/queries/loot.ts';
import { monsterAt } from '../rules/queries/monsters.ts';
import { isSeenFrom } from '../rules/queries/places.ts';
import { hasOldSmell, noteAt, type Trace } from '../rules/queries/traces.ts';
import type { Place, Revealed, View } from '../rules/view.ts';

/** What an unvisited place's opening is painted in, and what stands in it. */
const NOTES: Readonly<Record<Mark | Trace, [material: Role, sign: Look]>> = {
  monster: ['blood', 'marked-monster'],
  safe: ['moss', 'marked-safe'],
  howl: ['hollow', layers(monsterLook('wounded'), 'howl')],
  'far-howl': ['hollow', 'far-howl'],
  slain: ['hollow', layers(monsterLook('dead'), 'query')],
  miss: ['hollow', 'spent'],
};

/** One of each kind first, so that even a small heap shows what is in it. */
export function heapOf(treasure: Treasure): Gem[] {
  const kinds = GEMS.filter((gem) => treasure[gem] > 0);
  return [...kinds, ...kinds.flatMap((gem) => Array<Gem>(treasure[gem] - 1).fill(gem))];
}

function placeLook(view: View, cell: Cell, place: Omit<Place, 'slain'>, material?: Role): Look {
  const { exits, smell, monster, arrows, treasure } = place;
  let look = carvedLook(view.options, cell, exits, material);
  look += `|${airLook(exits, smell, smell !== 'none' && hasOldSmell(view, cell))}`;
  if (cell === view.at && view.health !== 'dead') look += '|pool';
  look += wrapLayers(view.options, cell, exits);
  if (monster !== 'none') look += `|${monsterLook(monster)}`;
  return holdsAnything(place) ? look + lootLayers(arrows, heapOf(treasure)) : look;
}

function seenExits(view: View, cell: Cell): Exits {
  let seen = NO_EXITS;
  for (let way = 0; way < WAY_COUNT; way++) if (isSeenFrom(view, cell, way)) seen = withExit(seen, way);
  return seen;
}

function unseenLook(view: View, cell: Cell): Look {
  const seen = seenExits(view, cell);
  if (cell === view.daylight) return `${unvisitedLook(seen, 'sunlight')}|daylight`;
  const note = noteAt(view, cell);
  if (note) return `${unvisitedLook(seen, NOTES[note][0])}|${NOTES[note][1]}`;
  return seen === NO_EXITS ? '' : `${unvisitedLook(seen)}|unknown`;
}

function revealedLook(view: View, revealed: Revealed, cell: Cell): Look {
  const { dungeon } = revealed;
  const exits = dungeon.exits[cell]!;
  if (exits === NO_EXITS) return '';
  const seen = view.places[cell];
  const place = seen ?? { exits, smell: 'none', arrows: dungeon.arrows[cell]!, treasure: treasureAt(dungeon, cell) };
  const look = placeLook(view, cell, { ...place, monster: monsterAt(revealed, cell) }, seen ? undefined : 'ledge');
  return layers(look, cell === dungeon.start && 'way-in', cell === dungeon.end && 'way-out');
}

export function lookOf(view: View, cell: Cell): Look {
  if (view.revealed) return revealedLook(view, view.revealed, cell);
  const place = view.places[cell];
  if (!place) return unseenLook(view, cell);
  return placeLook(view, cell, place, cell === view.at ? 'glow' : undefined);
}
