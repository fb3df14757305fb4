// Another dungeon that the hero of a run cannot have told from the real one.
import { between, chance, pick, type Dice } from '../../../src/engine/dice.ts';
import { BLINK } from '../../../src/games/crawl/content/behaviours.ts';
import { BREEDS, BREED_IDS } from '../../../src/games/crawl/content/breeds.ts';
import { HERO } from '../../../src/games/crawl/content/hero.ts';
import { ITEM_IDS } from '../../../src/games/crawl/content/items.ts';
import { CODE, TERRAIN_IDS, terrainAt } from '../../../src/games/crawl/content/terrain.ts';
import { generateLevel } from '../../../src/games/crawl/generate/level.ts';
import { openingState } from '../../../src/games/crawl/generate/opening.ts';
import { spawn } from '../../../src/games/crawl/rules/creatures.ts';
import type { Level, State } from '../../../src/games/crawl/rules/state.ts';
import type { Monster } from '../../../src/games/crawl/rules/view.ts';
import { apart, around, columnOf, rowOf } from '../../../src/grid/area.ts';
import { fieldOfView } from '../../../src/grid/sight.ts';
import type { Twin } from '../../support/secrecy.ts';

/** Steps from the hero within which a hunter looks for a way, and one more. */
const HUNTING_GROUND = 13;
/** The share of the hidden squares that get an item, and that get a monster. */
const CLUTTER = 0.15;

/** Asleep, these neither call nor are woken by a pack. */
const SILENT_BREEDS = BREED_IDS.filter((id) => !BREEDS[id].call && !BREEDS[id].pack && !BREEDS[id].phases);

const rollsDice = ({ breed }: Monster) => ['wanders', 'blinks', 'drifts'].includes(BREEDS[breed].gait);

/** Those that were heard, were roused or stood on one of these squares, and whoever shares the dice with them. */
function monstersThatMattered(states: State[], squares: Set<number>): Monster[] {
  const involved = states.flatMap(({ level, known }) =>
    level.monsters.filter(({ at, breed, alert }) => {
      const { call } = BREEDS[breed];
      const isHeard = call !== undefined && known.calls.includes(call);
      return isHeard || alert > 0 || squares.has(at);
    }),
  );
  const ids = new Set(involved.map(({ id }) => id));
  const diceMatter = involved.some(rollsDice);
  return states[0]!.level.monsters.filter((monster) => ids.has(monster.id) || (diceMatter && rollsDice(monster)));
}

/** The squares that sight touched, even those that it did not show, and those that a monster or a fire could use. */
function squaresThatMattered(states: State[], monsters: Monster[]): Set<number> {
  const kept = new Set<number>();
  const surrounded = new Set<string>();
  const keep = (cells: number[]) => cells.forEach((cell) => kept.add(cell));
  const keepWithin = (level: Level, centre: number, steps: number) => {
    if (surrounded.has(`${centre} ${steps}`)) return;
    surrounded.add(`${centre} ${steps}`);
    keep([...level.terrain.keys()].filter((cell) => apart(level, cell, centre) <= steps));
  };
  for (const { level, known } of states) {
    const { hero, chart } = known;
    const isOpaque = (x: number, y: number) => {
      if (x < 0 || y < 0 || x >= level.width || y >= level.height) return true;
      kept.add(y * level.width + x);
      return terrainAt(level, y * level.width + x).opaque === true;
    };
    fieldOfView(columnOf(level, hero.at), rowOf(level, hero.at), HERO.sight, isOpaque, () => {});
    keep(chart.sight);
    for (const { at } of level.fires) keep([at, ...around(level, at)]);
    for (const monster of level.monsters.filter(({ id }) => monsters.some((one) => one.id === id))) {
      keepWithin(level, monster.at, BREEDS[monster.breed].gait === 'blinks' ? BLINK.steps : 1);
      if (monster.alert > 0) keepWithin(level, hero.at, HUNTING_GROUND);
    }
  }
  // A mapping scroll shows every square, or that it is buried in rock.
  const scrolls = states.map(({ known }) => known.hero.pack.find(({ item }) => item === 'mapping')?.count ?? 0);
  const mayBeMapped = scrolls.some((count, step) => count < (scrolls[step - 1] ?? 0));
  if (mayBeMapped) keep([...states[0]!.level.terrain.keys()]);
  return kept;
}

/** A monster that mattered makes its squares matter, and so any other that was in its way. */
function whatMattered(states: State[]): { monsters: Monster[]; kept: Set<number> } {
  let monsters: Monster[] = [];
  for (;;) {
    const kept = squaresThatMattered(states, monsters);
    const more = monstersThatMattered(states, kept);
    if (more.length === monsters.length) return { monsters, kept };
    monsters = more;
  }
}

/** Where a teleport lands depends on every square and monster of the level. */
function sawTeleport(states: State[]): boolean {
  const runes = ({ level }: State) => level.terrain.filter((code) => code === CODE.rune).length;
  const hops = states
    .slice(1)
    .map(({ level, known }, before) => apart(level, known.hero.at, states[before]!.known.hero.at));
  return runes(states[0]!) !== runes(states.at(-1)!) || hops.some((steps) => steps > 1);
}

/** Some are dying, so that there are wounds and deaths to keep quiet about. */
function addHiddenMonster(dice: Dice, level: Level, cell: number): void {
  if (chance(dice, 0.7)) spawn(level, pick(dice, SILENT_BREEDS), cell, { asleep: true });
  else spawn(level, 'toadstool', cell, { health: between(dice, 1, 17), conditions: { poisoned: 20 } });
}

export const twin: Twin<State> = (start, allStates, dice) => {
  const states = allStates.filter(({ known }) => known.depth === 1);
  const level = generateLevel({ seed: start.seed, depth: 1, theme: 'cellars', rank: 1 });
  const isWhole = sawTeleport(states);
  const { monsters, kept } = whatMattered(states);

  if (!isWhole) level.monsters = structuredClone(monsters);
  for (const cell of level.terrain.keys()) {
    if (kept.has(cell)) continue;
    delete level.items[cell];
    if (chance(dice, CLUTTER)) level.items[cell] = pick(dice, ITEM_IDS);
    if (isWhole) continue;
    level.terrain[cell] = between(dice, CODE.wall, TERRAIN_IDS.length - 1);
    if (terrainAt(level, cell).bare && chance(dice, CLUTTER)) addHiddenMonster(dice, level, cell);
  }

  const stairs = [...level.terrain.keys()].filter((cell) => level.terrain[cell] === CODE.stairs);
  level.exits = stairs.map(
    (at) => (kept.has(at) && level.exits.find((exit) => exit.at === at)) || { at, theme: 'rime' },
  );
  level.born += between(dice, 1, 9);

  // The seed stands for the depths below.
  const hasDescended = states.length < allStates.length;
  const state = openingState({ ...start, seed: hasDescended ? start.seed : 'another' }, level);
  if (isWhole || monsters.some(rollsDice)) state.dice = states[0]!.dice;
  return state;
};
