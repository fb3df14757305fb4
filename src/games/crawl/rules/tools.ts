// What the four tools do. No tool is struck back, and none draws a parting blow.
import { beside, reverse } from '../../../grid/area.ts';
import { DIRECTIONS } from '../../../grid/directions.ts';
import { REELING } from '../content/conditions.ts';
import { SHOVE, TOOLS, type ToolId } from '../content/goods/tools.ts';
import { terrainAt } from '../content/terrain.ts';
import { rouse } from './alertness.ts';
import { prime, slam, stagger } from './balance.ts';
import { afflictFromNextTurn, relieve } from './conditions.ts';
import { enter } from './ground.ts';
import { woundMonster } from './harm.ts';
import { aimedAttackOf, breedOf } from './queries/breed.ts';
import { hasPerk, perk } from './queries/gear.ts';
import { blinkSpot, toolTarget } from './queries/targets.ts';
import type { Turn } from './turn.ts';
import type { Monster } from './view.ts';

export interface Slide {
  path: number[];
  /** The square that it ran into, which is its own if it is rooted. */
  struck?: number;
}

/** Moves a monster over the ground, which may stop it. */
function slide(turn: Turn, monster: Monster, way: number, squares: number): Slide {
  const path: number[] = [];
  if (breedOf(monster).gait === 'rooted') return { path, struck: monster.at };
  delete monster.conditions.held;
  while (path.length < squares) {
    const next = beside(turn.level, monster.at, way);
    if (terrainAt(turn.level, next).solid || !turn.isVacant(next)) return { path, struck: next };
    path.push(next);
    enter(turn, monster, next);
    if (monster.health === 0 || monster.at !== next || monster.conditions.held) break;
  }
  return { path };
}

/** `way` leads from the hero to the monster. */
export function slideByTool(turn: Turn, tool: 'shove' | 'hook', monster: Monster, way: number): Slide {
  if (tool === 'shove') return slide(turn, monster, way, SHOVE.squares);
  return slide(turn, monster, reverse(way), turn.stepsFromHero(monster) - 1);
}

function shove(turn: Turn, monster: Monster, way: number): void {
  rouse(turn, monster);
  monster.aim = [];
  turn.acted.add(monster);
  turn.tellDeed(monster, 'recoils');
  if (slideByTool(turn, 'shove', monster, way).struck === undefined) return;
  woundMonster(turn, monster, SHOVE.slam + perk(turn.hero, 'slam'), 'slam');
  stagger(turn, monster, REELING.shove);
  slam(turn, monster);
}

function hook(turn: Turn, monster: Monster, way: number): void {
  turn.tellDeed(monster, 'dragged');
  slideByTool(turn, 'hook', monster, way);
  stagger(turn, monster, REELING.hook);
}

function swap(turn: Turn, monster: Monster): void {
  const { hero } = turn;
  const [here, there] = [hero.at, monster.at];
  const ownMedicine = monster.aim.includes(here) ? aimedAttackOf(monster).damage : 0;
  turn.tellDeed(monster, 'swapped');
  relieve(turn, hero, 'held');
  delete monster.conditions.held;
  // Both leave before either arrives, since the ground may send one of them on.
  hero.at = there;
  enter(turn, monster, here);
  enter(turn, hero, there);
  if (ownMedicine > 0) woundMonster(turn, monster, ownMedicine, monster.breed);
  stagger(turn, monster, REELING.swap);
}

const ON_MONSTERS = { shove, hook, swap };

export function ply(turn: Turn, tool: ToolId, way: number, squares?: number): void {
  const { hero, known } = turn;
  hero.tools[tool] = TOOLS[tool].charge;
  turn.tell({ type: 'plied', tool, direction: DIRECTIONS[way]! });
  if (tool === 'blink') {
    relieve(turn, hero, 'held');
    enter(turn, hero, blinkSpot(known, way, squares)!);
  } else ON_MONSTERS[tool](turn, turn.monsterAt(toolTarget(known, tool, way)!.at)!, way);
  if (hasPerk(hero, 'flourish')) prime(turn);
  if (hasPerk(hero, 'fades')) afflictFromNextTurn(turn, hero, 'unseen', perk(hero, 'fades'));
}
