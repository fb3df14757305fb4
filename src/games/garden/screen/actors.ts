// All that moves over the board's tiles.
import type { Actor, Look } from '../../../engine/scene.ts';
import { ticks } from '../../../engine/time.ts';
import { layers } from '../../../engine/widgets.ts';
import { MOWER, ROWS } from '../content/lawn.ts';
import { SUN } from '../content/sun.ts';
import { ZOMBIES } from '../content/zombies.ts';
import { isEnraged } from '../rules/queries/zombies.ts';
import type { Flash, Lawn, Mower, Token, View, Zombie } from '../rules/view.ts';
import { gaugeLayer } from './gauges.ts';
import { CENTRE, HOUSE_WIDTH } from './geometry.ts';

/** What is drawn over what. */
const DEPTH = { bones: 0, hiddenZombie: 1, zombie: 2, shot: 3, mower: 4, blast: 5, sun: 6, banner: 7 };
/** Zombies closer together than this look like one, so they are given a count. */
const HUDDLE_DISTANCE = 0.3;
/** The count has room for one digit. */
const MOST_COUNTED = 9;
/** In rows. */
const LEAP_HEIGHT = 0.4;
/** A zombie's legs change this often as it walks a square, and every so many ticks as it eats. */
const STRIDES_A_SQUARE = 5;
const CHEW_TICKS = 4;
/** Sun from the sky takes this long to drop its last square. */
const FALL_TICKS = 4;
/** Sun blinks for its last seconds, changing every so many ticks. */
const BLINK = { seconds: 4, ticks: 3 };

/** To a tenth of a square, about one character at the largest size: finer would only swell the run file. */
function boardX(x: number): number {
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  return Math.round((x + HOUSE_WIDTH) * 10) / 10 + 0;
}

/** True for so many counts, then false for as many, and so on. */
function alternates(counter: number, every: number): boolean {
  return counter % (2 * every) < every;
}

/** The greater threat stands in front, and of equals the one that came first. */
function standsBefore(zombie: Zombie, other: Zombie): boolean {
  const lead = ZOMBIES[zombie.kind].threat - ZOMBIES[other.kind].threat;
  return lead === 0 ? zombie.id < other.id : lead > 0;
}

/** How many zombies it stands for, itself included, or 0 when another hides it. */
function huddleSize(zombie: Zombie, zombies: readonly Zombie[]): number {
  let size = 0;
  for (const other of zombies) {
    const isClose = other.row === zombie.row && Math.abs(other.x - zombie.x) <= HUDDLE_DISTANCE;
    if (!isClose) continue;
    if (standsBefore(other, zombie)) return 0;
    size++;
  }
  return size;
}

function bodySprite(zombie: Zombie): string {
  const { kind } = zombie;
  if (ZOMBIES[kind].tricks.armour !== undefined && zombie.armour === 0) return `${kind}-bare`;
  if (isEnraged(zombie)) return `${kind}-raging`;
  if (zombie.hasLeapt && zombie.leaping === 0) return `${kind}-spent`;
  return kind;
}

function legsSprite({ x, isEating }: Zombie, clock: number): string {
  const strides = Math.round(boardX(x) * STRIDES_A_SQUARE);
  const isStriding = isEating ? alternates(clock, CHEW_TICKS) : strides % 2 === 0;
  return isStriding ? 'stride' : 'stand';
}

/** It changes where a gauge changes colour: at a half, and at a fifth. */
function eyeFor(health: number, max: number): string {
  if (health * 2 > max) return 'O';
  return health * 5 > max ? 'o' : 'x';
}

function zombieLook(zombie: Zombie, clock: number, huddle: number): Look {
  const breed = ZOMBIES[zombie.kind];
  const health = zombie.health + zombie.armour;
  const max = breed.health + (breed.tricks.armour ?? 0);
  const isSlowed = zombie.slowed > 0;
  const role = isSlowed ? ':ice' : '';
  return layers(
    `${bodySprite(zombie)}${role}=${eyeFor(health, max)}`,
    legsSprite(zombie, clock) + role,
    gaugeLayer('wound', health, max),
    isSlowed && 'frost',
    huddle > 1 && `huddle=${Math.min(MOST_COUNTED, huddle)}`,
  );
}

function zombieActor(zombie: Zombie, { clock, zombies }: Lawn): Actor {
  const huddle = huddleSize(zombie, zombies);
  const y = zombie.leaping > 0 ? zombie.row - LEAP_HEIGHT : zombie.row;
  const depth = huddle > 0 ? DEPTH.zombie : DEPTH.hiddenZombie;
  return [boardX(zombie.x), y, zombieLook(zombie, clock, huddle), depth];
}

/** Parked, it stands on the house's tile. */
function mowerActor({ x }: Mower, row: number): Actor {
  const travelled = x - MOWER.parked;
  return [boardX(travelled - HOUSE_WIDTH), row, 'mower', DEPTH.mower];
}

function flashActor({ kind, row, x }: Flash): Actor {
  return [boardX(x), row, kind, kind === 'bones' ? DEPTH.bones : DEPTH.blast];
}

function tokenActor({ row, col, timer, fromSky }: Token): Actor {
  const age = ticks(SUN.fadesAfter) - timer;
  const height = fromSky ? Math.max(0, FALL_TICKS - age) / FALL_TICKS : 0;
  const isDim = timer < ticks(BLINK.seconds) && alternates(timer, BLINK.ticks);
  return [boardX(col), Math.max(0, row - height), isDim ? 'sun-fading' : 'sun', DEPTH.sun];
}

function bannerActor({ result, level }: Lawn): Actor {
  const caption = result === 'held' ? `caption:good=LEVEL ${level} WON` : 'caption:danger=THEY ARE IN THE HOUSE';
  return [CENTRE.x, CENTRE.y, layers('banner', caption), DEPTH.banner];
}

export function actorsOf({ lawn, outcome }: View): Record<string, Actor> {
  // The last scene stays on show, so it has nothing that is meant to pass.
  const isPlaying = outcome === 'playing';
  const actors: Record<string, Actor> = {};
  for (const zombie of lawn.zombies) actors[`z${zombie.id}`] = zombieActor(zombie, lawn);
  // Named by their place in the row, so that a row's volleys repeat exactly and pack small.
  const shotsInRow = Array<number>(ROWS).fill(0);
  for (const { row, x, slows } of lawn.shots) {
    const place = shotsInRow[row]!++;
    actors[`p${row}${place}`] = [boardX(x), row, slows > 0 ? 'sleet' : 'pip', DEPTH.shot];
  }
  lawn.mowers.forEach((mower, row) => {
    if (mower.state !== 'spent') actors[`m${row}`] = mowerActor(mower, row);
  });
  if (isPlaying) {
    for (const flash of lawn.flashes) actors[`${flash.kind}${flash.row}${boardX(flash.x)}`] = flashActor(flash);
  }
  for (const token of lawn.tokens) actors[`s${token.row}${token.col}`] = tokenActor(token);
  if (isPlaying && lawn.result) actors.banner = bannerActor(lawn);
  return actors;
}
