// Attacks that mark their squares a turn ahead. One that misses leaves its monster reeling.
import { WAYS, apart, around, beside, neighbours } from '../../../grid/area.ts';
import type { BigAttack, Shape } from '../content/behaviours.ts';
import { REELING } from '../content/conditions.ts';
import { terrainAt } from '../content/terrain.ts';
import { hitHero, lineTowardHero } from './attacks.ts';
import { prime, stagger } from './balance.ts';
import { bite } from './bites.ts';
import { rechargeTools } from './charge.ts';
import { canTread } from './gaits.ts';
import { enter } from './ground.ts';
import { woundMonster } from './harm.ts';
import { aimedAttackOf, breedOf } from './queries/breed.ts';
import { woundFrom } from './queries/combat.ts';
import { hasPerk, perk } from './queries/gear.ts';
import { flightOf, mainWay } from './queries/ground.ts';
import { lay } from './spills.ts';
import type { Turn } from './turn.ts';
import type { Monster } from './view.ts';

const turned = (way: number, quarters: number): number => (way + quarters) % WAYS.length;

function besideHero({ level, hero }: Turn, from: number, quarters: number[]): number[] {
  const away = mainWay(level, from, hero.at);
  return [hero.at, ...quarters.map((quarter) => beside(level, hero.at, turned(away, quarter)))];
}

function checker({ level, hero, known }: Turn, from: number, range: number): number[] {
  const isMarked = (cell: number): boolean =>
    apart(level, cell, from) <= range && apart(level, cell, hero.at) % 2 === 0;
  return known.chart.sight.filter(isMarked);
}

const SHAPES: Readonly<Record<Shape, (turn: Turn, from: number, range: number) => number[]>> = {
  ring: ({ level }, from) => around(level, from),
  star: ({ level }, from, range) => WAYS.flatMap((way) => flightOf(level, from, way, range)),
  checker,
  line: lineTowardHero,
  spot: ({ hero }) => [hero.at],
  bar: (turn, from) => besideHero(turn, from, [1, 3]),
  // The way out of a cup is toward the monster, so there must be room for that.
  cup: (turn, from) => (neighbours(turn.level, from).includes(turn.hero.at) ? [] : besideHero(turn, from, [0, 1, 3])),
};

function aimOf(turn: Turn, monster: Monster, { shape, range, carries }: BigAttack): number[] {
  if (turn.stepsFromHero(monster) > range || (carries && monster.conditions.held)) return [];
  const squares = SHAPES[shape](turn, monster.at, range);
  return squares.filter((cell) => cell !== monster.at && !terrainAt(turn.level, cell).solid);
}

/** Marks the squares of the next big attack that would hit the hero, if one is ready. Says whether it did. */
export function announceBigAttack(turn: Turn, monster: Monster): boolean {
  const { big } = breedOf(monster);
  if (!big || monster.cooldown > 0 || monster.conditions.reeling) return false;
  // The blow that came just before may have killed either of them.
  if (monster.health === 0 || turn.isOver) return false;
  if (!turn.isInSight(monster.at)) return false;
  for (let skipped = 0; skipped < big.length; skipped++) {
    const place = (monster.attack + skipped) % big.length;
    const aim = aimOf(turn, monster, big[place]!);
    if (!aim.includes(turn.hero.at)) continue;
    monster.aim = aim;
    monster.attack = place;
    turn.tellDeed(monster, 'announces', { weapon: big[place]!.name });
    return true;
  }
  return false;
}

function carry(turn: Turn, monster: Monster, aim: number[]): void {
  for (const cell of aim) {
    const canGo = turn.isVacant(cell) && canTread(breedOf(monster), terrainAt(turn.level, cell));
    if (!canGo || monster.health === 0 || monster.conditions.held) return;
    enter(turn, monster, cell);
    if (monster.at !== cell) return;
  }
}

function rewardDodge(turn: Turn, monster: Monster): void {
  const { hero } = turn;
  if (hasPerk(hero, 'backlash')) woundMonster(turn, monster, perk(hero, 'backlash'), 'backlash');
  stagger(turn, monster, REELING.miss);
  if (hasPerk(hero, 'matador')) prime(turn);
  if (hasPerk(hero, 'dodgeCharge')) rechargeTools(turn, perk(hero, 'dodgeCharge'));
}

/** It falls on the squares that were marked, whoever is on them now. */
export function unleashBigAttack(turn: Turn, monster: Monster): void {
  const { hero } = turn;
  const { name, damage, rest, leaves, bites, carries } = aimedAttackOf(monster);
  const { aim } = monster;
  const isHit = aim.includes(hero.at);
  monster.aim = [];
  monster.cooldown = rest;
  monster.attack = (monster.attack + 1) % breedOf(monster).big!.length;
  if (isHit) hitHero(turn, monster, 'big', woundFrom(hero, damage, 'big'), name);
  else turn.tellDeed(monster, 'unleashes', { weapon: name });
  for (const cell of aim) {
    const bystander = turn.monsterAt(cell);
    if (bystander && bystander !== monster) woundMonster(turn, bystander, damage, monster.breed);
    if (leaves) lay(turn, cell, leaves);
  }
  if (isHit) bite(turn, monster, bites);
  if (carries) carry(turn, monster, aim);
  if (!isHit) rewardDodge(turn, monster);
}
