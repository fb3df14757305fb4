// What monsters do to the hero.
import { around, wayTo } from '../../../grid/area.ts';
import { BREEDS, type BigAttack, type Missile } from '../content/breeds.ts';
import { ITEMS } from '../content/items.ts';
import { terrainAt } from '../content/terrain.ts';
import { afflict, afflictFromNextTurn } from './conditions.ts';
import { kindle, setAlight } from './fire.ts';
import { heal, hurtHero, woundMonster } from './harm.ts';
import { unpack } from './pack.ts';
import { strengthOf, woundFrom } from './queries/combat.ts';
import { isAiming } from './queries/foes.ts';
import { hasPerk, perk } from './queries/gear.ts';
import { flightOf } from './queries/ground.ts';
import type { Turn } from './turn.ts';
import type { Monster } from './view.ts';

/** Squares that a charge or a breath covers. */
const LINE_LENGTH = 5;

export function strikeHero(turn: Turn, monster: Monster, attack: 'blow' | 'riposte'): void {
  const { hero, level } = turn;
  const { venom, drains, kindles, steals } = BREEDS[monster.breed];
  const strength = strengthOf(level, level.monsters, hero, monster);
  const damage = woundFrom(hero, strength, attack);
  hurtHero(turn, damage, monster.breed, attack);
  if (venom && !hasPerk(hero, 'venomproof')) afflict(turn, hero, 'poisoned', venom);
  if (drains && !monster.conditions.burning) heal(turn, monster, damage);
  if (kindles) setAlight(turn, hero);
  if (turn.isOver) return;
  if (steals) rob(turn, monster);
  if (hasPerk(hero, 'thorns')) woundMonster(turn, monster, perk(hero, 'thorns'), 'thorns');
}

/** A thief carries one thing, and takes only what can be eaten, drunk or read. */
function rob(turn: Turn, monster: Monster): void {
  const item = turn.hero.pack.findLast((stack) => ITEMS[stack.item].effects)?.item;
  if (!item || monster.loot) return;
  unpack(turn.hero, item);
  monster.loot = item;
  turn.tell({ type: 'robbed', breed: monster.breed, item });
}

/** A survivor's answer to a blow, which is its action for the turn. */
export function strikeBack(turn: Turn, monster: Monster): void {
  turn.acted.add(monster);
  if (isAiming(monster)) return unleashBigAttack(turn, monster);
  strikeHero(turn, monster, 'riposte');
  announceBigAttack(turn, monster);
}

function lineTowardHero({ level, hero }: Turn, from: number, range: number): number[] {
  const way = wayTo(level, from, hero.at);
  return way < 0 ? [] : flightOf(level, from, way, range);
}

/** Whether a missile from a square would reach the hero, with no monster in between. */
export function hasClearShot(turn: Turn, from: number, range: number): boolean {
  const firstHit = lineTowardHero(turn, from, range).find((cell) => !turn.isVacant(cell));
  return firstHit === turn.hero.at;
}

export function shootHero(turn: Turn, monster: Monster, { damage, reload, holds }: Missile): void {
  const { hero } = turn;
  monster.cooldown = reload;
  hurtHero(turn, woundFrom(hero, damage, 'missile'), monster.breed, 'missile');
  if (holds && !hasPerk(hero, 'lightFooted')) afflictFromNextTurn(turn, hero, 'held', holds);
}

const SHAPES: Readonly<Record<BigAttack['shape'], (turn: Turn, from: number) => number[]>> = {
  ring: ({ level }, from) => around(level, from).filter((cell) => !terrainAt(level, cell).solid),
  line: (turn, from) => lineTowardHero(turn, from, LINE_LENGTH),
  spot: ({ hero }) => [hero.at],
};

/** Marks the squares of a big attack, if it is ready and would hit the hero. Says whether it did. */
export function announceBigAttack(turn: Turn, monster: Monster): boolean {
  const { big } = BREEDS[monster.breed];
  if (!big || monster.cooldown > 0) return false;
  // The blow that came just before may have killed either of them.
  if (monster.health === 0 || turn.isOver) return false;
  if (!turn.isInSight(monster.at)) return false;
  const aim = SHAPES[big.shape](turn, monster.at);
  if (!aim.includes(turn.hero.at)) return false;
  monster.aim = aim;
  turn.tellDeed(monster, 'announces');
  return true;
}

/** It falls on the squares that were marked, whoever is on them now. */
export function unleashBigAttack(turn: Turn, monster: Monster): void {
  const { hero } = turn;
  const { damage, rest, flames } = BREEDS[monster.breed].big!;
  const { aim } = monster;
  monster.aim = [];
  monster.cooldown = rest;
  if (aim.includes(hero.at)) hurtHero(turn, woundFrom(hero, damage, 'big'), monster.breed, 'big');
  else turn.tellDeed(monster, 'unleashes');
  for (const cell of aim) {
    const bystander = turn.monsterAt(cell);
    if (bystander && bystander !== monster) woundMonster(turn, bystander, damage, monster.breed);
    if (flames) kindle(turn, cell);
  }
}
