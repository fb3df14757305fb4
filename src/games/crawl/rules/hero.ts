// The hero's steps, blows and arrows.
import { around, beside } from '../../../grid/area.ts';
import { DIRECTIONS } from '../../../grid/directions.ts';
import { BREEDS } from '../content/breeds.ts';
import { CODE, terrainAt } from '../content/terrain.ts';
import { HUNT_TURNS, rouseAllWithin, wakeSleepersWithin } from './alertness.ts';
import { strikeBack } from './attacks.ts';
import { spawn } from './creatures.ts';
import { kindle, setAlight } from './fire.ts';
import { openSteps } from './gaits.ts';
import { enter } from './ground.ts';
import { heal, woundMonster } from './harm.ts';
import { blowOn, roomBehind, shotOn } from './queries/combat.ts';
import { isAiming, isUnaware } from './queries/foes.ts';
import { hasPerk, perk } from './queries/gear.ts';
import { flightOf } from './queries/ground.ts';
import { targetOf } from './queries/targets.ts';
import { updateSight } from './senses.ts';
import type { Turn } from './turn.ts';
import type { Monster } from './view.ts';

/** A blow that does not kill rouses monsters within this many steps. A clean kill is silent. */
const FIGHT_NOISE = 4;
const LEAST_HEALTH_TO_SPLIT = 6;
const LUNGE_TIMES = 2;

export function stepOrAttack(turn: Turn, way: number): void {
  const { hero, level, known } = turn;
  const how = targetOf(known, way)?.how;
  if (how === 'blow' || how === 'reach') return attack(turn, way, 'blow');
  if (hero.conditions.held) return turn.tell({ type: 'struggled' });

  const next = beside(level, hero.at, way);
  if (level.terrain[next] === CODE.door) unlock(turn, next);
  turn.tell({ type: 'moved', direction: DIRECTIONS[way]! });
  enter(turn, hero, next);
  updateSight(turn);
  if (how === 'lunge' && level.terrain[next] !== CODE.stairs) attack(turn, way, 'lunge');
  if (hasPerk(hero, 'clatter')) wakeSleepersWithin(turn, perk(hero, 'clatter'));
}

function unlock(turn: Turn, door: number): void {
  turn.hero.pouch.key--;
  turn.setTerrain(door, 'doorway');
  turn.tell({ type: 'unlocked' });
}

function squaresStruck({ hero, level }: Turn, way: number): number[] {
  if (hasPerk(hero, 'sweeps')) return around(level, hero.at);
  const next = beside(level, hero.at, way);
  const reachesPast = hasPerk(hero, 'reaches') && !terrainAt(level, next).solid;
  return reachesPast ? [next, beside(level, next, way)] : [next];
}

/** All the wounds come before any answer, or the noise of the first would spoil the ambush of the rest. */
function attack(turn: Turn, way: number, kind: 'blow' | 'lunge'): void {
  const victims = squaresStruck(turn, way).flatMap((cell) => turn.monsterAt(cell) ?? []);
  for (const monster of victims) landBlow(turn, monster, kind);
  for (const monster of victims) if (monster.health > 0 && !turn.isOver) afterBlow(turn, monster);
}

function landBlow(turn: Turn, monster: Monster, kind: 'blow' | 'lunge'): void {
  const { hero, level } = turn;
  const damage = blowOn(level, level.monsters, hero, monster);
  if (kind === 'lunge') woundMonster(turn, monster, damage * LUNGE_TIMES, 'lunge');
  else woundMonster(turn, monster, damage, isUnaware(monster) ? 'ambush' : 'blow');
  if (monster.health === 0 && !monster.minion) heal(turn, hero, perk(hero, 'leech'));
}

function afterBlow(turn: Turn, survivor: Monster): void {
  const { hero } = turn;
  rouseAllWithin(turn, FIGHT_NOISE);
  if (hasPerk(hero, 'kindles')) setAlight(turn, survivor);
  if (BREEDS[survivor.breed].splits) split(turn, survivor);
  if (turn.stepsFromHero(survivor) === 1) strikeBack(turn, survivor);
  if (hasPerk(hero, 'crush')) driveBack(turn, survivor);
}

function split(turn: Turn, monster: Monster): void {
  if (monster.health < LEAST_HEALTH_TO_SPLIT || monster.conditions.burning) return;
  const [spot] = openSteps(turn, monster);
  if (spot === undefined) return;
  const health = Math.floor(monster.health / 2);
  monster.health -= health;
  turn.tellDeed(monster, 'splits');
  const half = spawn(turn.level, monster.breed, spot, { health, minion: true, alert: HUNT_TURNS });
  turn.acted.add(half);
}

function driveBack(turn: Turn, monster: Monster): void {
  // One that has announced an attack stands its ground, so that the marked squares stay true.
  if (monster.health === 0 || isAiming(monster)) return;
  const behind = roomBehind(turn.level, turn.level.monsters, turn.hero, monster);
  if (behind !== undefined) enter(turn, monster, behind);
}

export function shootArrow(turn: Turn, way: number): void {
  const { hero, level } = turn;
  const isFlaming = hasPerk(hero, 'flamingShots');
  hero.pouch.arrows--;
  turn.tell({ type: 'shot', direction: DIRECTIONS[way]! });
  const flight = flightOf(level, hero.at, way);
  for (const cell of flight) {
    const monster = turn.monsterAt(cell);
    if (!monster) continue;
    landArrow(turn, monster, isFlaming);
    if (!hasPerk(hero, 'pierces')) return;
  }
  const landing = flight.at(-1)!;
  if (isFlaming && terrainAt(level, landing).burns) kindle(turn, landing);
}

function landArrow(turn: Turn, monster: Monster, isFlaming: boolean): void {
  woundMonster(turn, monster, shotOn(turn.hero, monster), 'arrow');
  if (monster.health === 0) return;
  if (isFlaming) setAlight(turn, monster);
  if (turn.stepsFromHero(monster) === 1) strikeBack(turn, monster);
}
