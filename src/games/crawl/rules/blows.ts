// The hero's blows, and what they bring on.
import { around, beside } from '../../../grid/area.ts';
import { terrainAt } from '../content/terrain.ts';
import { HUNT_TURNS, rouseAllWithin } from './alertness.ts';
import { strikeHero } from './attacks.ts';
import { shakeAround, slam } from './balance.ts';
import { announceBigAttack } from './big-attacks.ts';
import { rechargeTools } from './charge.ts';
import { afflict } from './conditions.ts';
import { spawn } from './creatures.ts';
import { setAlight } from './fire.ts';
import { openSteps } from './gaits.ts';
import { enter } from './ground.ts';
import { heal, woundMonster } from './harm.ts';
import { breedOf } from './queries/breed.ts';
import { exchangeWith, roomBehind, shockOn, type Exchange } from './queries/combat.ts';
import { isAiming, isUnaware } from './queries/foes.ts';
import { hasPerk, perk } from './queries/gear.ts';
import { lay } from './spills.ts';
import type { Turn } from './turn.ts';
import type { Monster } from './view.ts';

/** A blow that does not kill rouses monsters within this many steps. A clean kill is silent. */
const FIGHT_NOISE = 4;
const LEAST_HEALTH_TO_SPLIT = 6;

interface Blow extends Exchange {
  victim: Monster;
  /** Damage over what it took to kill. */
  spare: number;
  by: 'blow' | 'ambush' | 'lunge';
}

function squaresStruck({ hero, level }: Turn, way: number): number[] {
  const next = beside(level, hero.at, way);
  const reachesPast = hasPerk(hero, 'reaches') && !terrainAt(level, next).solid;
  const near = hasPerk(hero, 'sweeps') ? around(level, hero.at) : [next];
  return reachesPast ? [...near, beside(level, next, way)] : near;
}

function blowAt(turn: Turn, victim: Monster, isLunge: boolean): Blow {
  const exchange = exchangeWith(turn.field, victim, isLunge);
  const by = isLunge ? 'lunge' : isUnaware(victim) ? 'ambush' : 'blow';
  return { ...exchange, victim, spare: exchange.deals - victim.health, by };
}

/** Every exchange is settled first, then come the wounds, the answers and last the knacks, so that a forecast holds. */
export function attack(turn: Turn, way: number, isLunge: boolean): void {
  const victims = turn.monstersOn(squaresStruck(turn, way));
  const blows = victims.map((victim) => blowAt(turn, victim, isLunge));
  delete turn.hero.conditions.primed;
  for (const { victim, deals, by } of blows) woundMonster(turn, victim, deals, by);
  for (const blow of blows) if (blow.victim.health === 0 && !blow.victim.minion) feed(turn);
  for (const blow of blows) if (blow.victim.health > 0 && !turn.isOver) answer(turn, blow);
  for (const blow of blows) if (!turn.isOver) followUp(turn, blow);
  chargeByHit(turn);
}

const feed = (turn: Turn): void => heal(turn, turn.hero, perk(turn.hero, 'leech'));

export function chargeByHit(turn: Turn): void {
  rechargeTools(turn, 1 + perk(turn.hero, 'quick'));
}

/** A survivor's answer to a blow, which is its action for the turn. */
export function strikeBack(turn: Turn, monster: Monster, damage: number): void {
  turn.acted.add(monster);
  strikeHero(turn, monster, 'riposte', damage);
  announceBigAttack(turn, monster);
}

function answer(turn: Turn, { victim, takes, slams }: Blow): void {
  const { hero } = turn;
  rouseAllWithin(turn, FIGHT_NOISE);
  if (hasPerk(hero, 'kindles')) setAlight(turn, victim);
  if (hasPerk(hero, 'venom')) afflict(turn, victim, 'poisoned', perk(hero, 'venom'));
  if (breedOf(victim).splits) split(turn, victim);
  if (slams && !victim.conditions.braced) {
    victim.aim = [];
    // Told as a slam, and over by the hero's next turn.
    victim.conditions.reeling ??= 1;
  }
  if (takes > 0) strikeBack(turn, victim, takes);
  else if (turn.stepsFromHero(victim) === 1 && !isAiming(victim)) turn.acted.add(victim);
}

function followUp(turn: Turn, { victim, slams, spare }: Blow): void {
  const { hero } = turn;
  const struckAt = victim.at;
  if (slams) slam(turn, victim);
  else if (hasPerk(hero, 'crush') && turn.stepsFromHero(victim) === 1) driveBack(turn, victim);
  if (hasPerk(hero, 'arc')) spark(turn, struckAt, victim);
  if (spare < 0) return;
  if (hasPerk(hero, 'cleave') && spare > 0) {
    const [next] = turn.monstersOn(around(turn.level, hero.at));
    if (next) woundMonster(turn, next, spare, 'cleave');
  }
  if (hasPerk(hero, 'awe')) shakeAround(turn, hero.at);
  if (hasPerk(hero, 'weaves')) lay(turn, struckAt, 'web');
}

function spark(turn: Turn, from: number, victim: Monster): void {
  for (const other of turn.monstersOn(around(turn.level, from))) {
    if (other !== victim) woundMonster(turn, other, shockOn(turn.level, other, perk(turn.hero, 'arc')), 'spark');
  }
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

export function driveBack(turn: Turn, monster: Monster): void {
  // One that has announced an attack stands its ground, so that the marked squares stay true.
  if (monster.health === 0 || isAiming(monster) || monster.conditions.held) return;
  const behind = roomBehind(turn.field, monster);
  if (behind === undefined) return;
  turn.tellDeed(monster, 'recoils');
  enter(turn, monster, behind);
}
