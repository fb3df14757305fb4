// The hero's steps, blows and arrows.
import { around, beside } from '../../../grid/area.ts';
import { DIRECTIONS } from '../../../grid/directions.ts';
import { BREEDS } from '../content/breeds.ts';
import { CODE, terrainAt } from '../content/terrain.ts';
import { strikeBack } from './attacks.ts';
import { openSteps } from './gaits.ts';
import { enter } from './ground.ts';
import { heal, kindle, setAlight, wound } from './harm.ts';
import { blowOn, isUnaware, roomBehind, shotOf } from './queries/combat.ts';
import { perk } from './queries/gear.ts';
import { flightOf } from './queries/ground.ts';
import { targetOf } from './queries/targets.ts';
import { relight } from './senses.ts';
import { MEMORY, spawn, type Turn } from './turn.ts';
import type { Monster } from './view.ts';

/** A blow that does not kill rouses monsters this near. A clean kill is silent. */
export const DIN = 4;
const LEAST_TO_SPLIT = 6;

function split(turn: Turn, monster: Monster): void {
  if (!BREEDS[monster.breed].splits || monster.health < LEAST_TO_SPLIT || monster.conditions.burning) return;
  const [spot] = openSteps(turn, monster);
  if (spot === undefined) return;
  const health = Math.floor(monster.health / 2);
  monster.health -= health;
  turn.showDeed(monster, 'splits');
  turn.spent.add(spawn(turn.level, monster.breed, spot, { health, minion: true, alert: MEMORY }));
}

function driveBack(turn: Turn, monster: Monster): void {
  const behind = roomBehind(turn.level, turn.level.monsters, turn.hero, monster);
  // One that has announced an attack stands its ground, so that the marked squares stay true.
  if (behind >= 0 && monster.health > 0 && monster.aim.length === 0) enter(turn, monster, behind);
}

function attack(turn: Turn, way: number, isLunge: boolean): void {
  const { hero, level } = turn;
  const next = beside(level, hero.at, way);
  const reaches = perk(hero, 'reaches') && !terrainAt(level, next).solid;
  const cells = perk(hero, 'sweeps') ? around(level, hero.at) : reaches ? [next, beside(level, next, way)] : [next];
  const victims = cells.flatMap((cell) => turn.monsterAt(cell) ?? []);
  for (const monster of victims) {
    const damage = blowOn(level, level.monsters, hero, monster) * (isLunge ? 2 : 1);
    wound(turn, monster, damage, isLunge ? 'lunge' : isUnaware(monster) ? 'ambush' : 'blow');
    if (monster.health === 0 && !monster.minion) heal(turn, hero, perk(hero, 'leech'));
  }
  for (const monster of victims) {
    if (monster.health === 0 || turn.isOver) continue;
    turn.makeNoise(DIN);
    if (perk(hero, 'kindles')) setAlight(turn, monster);
    split(turn, monster);
    if (turn.stepsFromHero(monster) === 1) strikeBack(turn, monster);
    if (perk(hero, 'crush')) driveBack(turn, monster);
  }
}

export function move(turn: Turn, way: number): void {
  const { hero, level, known } = turn;
  const next = beside(level, hero.at, way);
  const how = targetOf(known, way)?.how;
  if (how === 'blow' || how === 'reach') return attack(turn, way, false);
  if (hero.conditions.held) return turn.tell({ type: 'struggled' });
  if (level.terrain[next] === CODE.door) {
    hero.pouch.key--;
    turn.reshape(next, 'doorway');
    turn.tell({ type: 'unlocked' });
  }
  turn.tell({ type: 'moved', direction: DIRECTIONS[way]! });
  enter(turn, hero, next);
  relight(turn);
  if (how === 'lunge' && level.terrain[next] !== CODE.stairs) attack(turn, way, true);
  if (perk(hero, 'clatter')) turn.makeNoise(perk(hero, 'clatter'), true);
}

export function shootArrow(turn: Turn, way: number): void {
  const { hero, level } = turn;
  const isFlaming = perk(hero, 'flamingShots');
  hero.pouch.arrows--;
  turn.tell({ type: 'shot', direction: DIRECTIONS[way]! });
  const flight = flightOf(level, hero.at, way);
  for (const cell of flight) {
    const monster = turn.monsterAt(cell);
    if (!monster) continue;
    wound(turn, monster, shotOf(hero, monster), 'arrow');
    if (monster.health > 0 && isFlaming) setAlight(turn, monster);
    if (monster.health > 0 && turn.stepsFromHero(monster) === 1) strikeBack(turn, monster);
    if (!perk(hero, 'pierces')) return;
  }
  const landing = flight.at(-1)!;
  if (isFlaming && terrainAt(level, landing).burns) kindle(turn, landing);
}
