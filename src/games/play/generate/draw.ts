import { cellCount, type Cell } from '../../../caves/maze.ts';
import { chance, pick, shuffle, type Dice } from '../../../engine/dice.ts';
import { GEMS } from '../content/items.ts';
import { LARGEST_PILE } from '../content/limits.ts';
import type { Requirements, Size } from '../content/presets.ts';
import { packedGem } from '../rules/queries/loot.ts';
import type { Dungeon } from '../rules/view.ts';
import { explainImpossible } from './impossible.ts';
import { drawLayout, type Layout } from './layout.ts';

/** The odds that a pile has one more, each time. */
const ODDS_OF_MORE = { gems: 0.65, arrows: 0.42 };

/** Failed draws are counted in places, so that a refusal comes about as quickly at any size. */
const PLACES_BEFORE_REFUSING = 1_200_000;
/** What a draw costs beyond its places, in places. */
const DRAW_OVERHEAD = 60;
const FEWEST_DRAWS = 3;

/** From 1 up, each size less likely than the one before. */
function pileSize(oddsOfMore: number, dice: Dice): number {
  let size = 1;
  while (size < LARGEST_PILE && chance(dice, oddsOfMore)) size++;
  return size;
}

/** That percent of the places, rounded up. It shuffles them in place. */
function sample(places: Cell[], percent: number, dice: Dice): Cell[] {
  return shuffle(dice, places).slice(0, Math.ceil((places.length * percent) / 100));
}

const zeroes = ({ maze }: Layout): number[] => Array<number>(maze.exits.length).fill(0);

function placeMonsters(layout: Layout, monsters: number, dice: Dice): number[] {
  const { caves, start, end } = layout;
  const lairs = zeroes(layout);
  const others = shuffle(dice, caves).filter((cave) => cave !== start && cave !== end);
  lairs[end] = 1;
  for (const cave of others.slice(0, monsters - 1)) lairs[cave] = 1;
  return lairs;
}

function placeGems(layout: Layout, percent: number, dice: Dice): number[] {
  const gems = zeroes(layout);
  for (const cave of sample(layout.caves, percent, dice)) {
    for (let left = pileSize(ODDS_OF_MORE.gems, dice); left > 0; left--) gems[cave]! += packedGem(pick(dice, GEMS));
  }
  return gems;
}

function placeArrows(layout: Layout, percent: number, oddsOfMore: number, dice: Dice): number[] {
  const arrows = zeroes(layout);
  const everywhere = arrows.map((_, cell) => cell);
  for (const cell of sample(everywhere, percent, dice)) arrows[cell] = pileSize(oddsOfMore, dice);
  return arrows;
}

/** One try at a dungeon. Undefined when its maze has no room for what was asked. */
export function tryDraw(size: Size, requirements: Requirements, dice: Dice): Dungeon | undefined {
  const layout = drawLayout(size, dice);
  // The start must be left without a monster.
  if (!layout || layout.caves.length <= size.difficulty) return undefined;
  const lairs = placeMonsters(layout, size.difficulty, dice);
  const gems = placeGems(layout, size.treasure, dice);
  const arrows = placeArrows(layout, size.treasure, requirements.oddsOfMoreArrows ?? ODDS_OF_MORE.arrows, dice);
  const { rows, cols, wrapped, exits } = layout.maze;
  return { rows, cols, wrapped, start: layout.start, end: layout.end, fair: false, exits, arrows, gems, lairs };
}

/** The plain draw. An unlucky maze is drawn again, and settings that keep failing are refused with what would work. */
export function draw(size: Size, requirements: Requirements, dice: Dice): Dungeon {
  const tries = Math.max(FEWEST_DRAWS, Math.floor(PLACES_BEFORE_REFUSING / (cellCount(size) + DRAW_OVERHEAD)));
  for (let tried = 0; tried < tries; tried++) {
    const dungeon = tryDraw(size, requirements, dice);
    if (dungeon) return dungeon;
  }
  throw explainImpossible(size, dice);
}
