// All that moves over the board's tiles.
import type { Actor } from '../../../engine/scene.ts';
import { ticks } from '../../../engine/time.ts';
import { MOWER, ROWS } from '../content/lawn.ts';
import { LOB_FLIGHT } from '../content/plants.ts';
import { SUN } from '../content/sun.ts';
import { isFlat, plantAt } from '../rules/queries/plants.ts';
import type { Flash, Lawn, Lob, Mower, Token, View } from '../rules/view.ts';
import { HOUSE_WIDTH, STEPS_A_SQUARE, boardX, stepsTo } from './geometry.ts';
import { huddlesOf, type Huddle } from './huddles.ts';
import { alternates, huddleLook } from './looks.ts';

/** What is drawn over what. Nothing small lies over a zombie, where it would pass for a part of it. */
const DEPTH = { trace: 0, shot: 1, sun: 2, zombie: 3, mower: 4, blast: 5 };
const FLASH_DEPTHS: Readonly<Record<Flash['kind'], number>> = {
  bones: DEPTH.trace,
  gust: DEPTH.trace,
  splat: DEPTH.shot,
  burst: DEPTH.shot,
  blast: DEPTH.blast,
  flame: DEPTH.blast,
};
/** In squares, at the smallest size. */
const HALF_A_CHARACTER = 0.1;
/** In rows. */
const HEIGHTS = { leap: 0.4, lob: 0.3 };
/** Sun from the sky takes this long to drop its last square. */
const FALL_TICKS = 4;
/** Sun blinks for its last seconds, changing every so many ticks. */
const BLINK = { seconds: 4, ticks: 3 };

/** A leaper rises only where it would not be in the way of the row above. */
function huddleActor(huddle: Huddle, huddles: Huddle[], clock: number): Actor {
  const { row, x, members } = huddle;
  const isOverhead = (other: Huddle): boolean =>
    other.row === row - 1 && Math.abs(stepsTo(other.x) - stepsTo(x)) < STEPS_A_SQUARE;
  const rises = members.length === 1 && members[0]!.leaping > 0 && row > 0 && !huddles.some(isOverhead);
  return [boardX(x), rises ? row - HEIGHTS.leap : row, huddleLook(huddle, clock), DEPTH.zombie];
}

function lobActor({ row, from, to, timer }: Lob): Actor {
  const flown = 1 - timer / ticks(LOB_FLIGHT);
  return [boardX(from + (to - from) * flown), row - HEIGHTS.lob, 'pod', DEPTH.shot];
}

function isBehindPlant(lawn: Lawn, row: number, x: number): boolean {
  const plant = plantAt(lawn, row, Math.floor(boardX(x) + HALF_A_CHARACTER) - HOUSE_WIDTH);
  return plant !== undefined && !isFlat(plant.kind);
}

/** Parked, it stands on the house's tile. */
function mowerActor({ x }: Mower, row: number): Actor {
  const travelled = x - MOWER.parked;
  return [boardX(travelled - HOUSE_WIDTH), row, 'mower', DEPTH.mower];
}

function flashActor({ kind, row, x }: Flash): Actor {
  return [boardX(x), row, kind, FLASH_DEPTHS[kind]];
}

function tokenActor({ row, col, timer, fromSky }: Token): Actor {
  const age = ticks(SUN.fadesAfter) - timer;
  const height = fromSky ? Math.max(0, FALL_TICKS - age) / FALL_TICKS : 0;
  const isDim = timer < ticks(BLINK.seconds) && alternates(timer, BLINK.ticks);
  return [boardX(col), Math.max(0, row - height), isDim ? 'sun-fading' : 'sun', DEPTH.sun];
}

export function actorsOf({ lawn, outcome }: View): Record<string, Actor> {
  const actors: Record<string, Actor> = {};
  const huddles = huddlesOf(lawn.zombies);
  for (const huddle of huddles) actors[`z${huddle.members[0]!.id}`] = huddleActor(huddle, huddles, lawn.clock);
  // The last scene stays on show, so it has nothing that is meant to pass.
  const flashes = outcome === 'playing' ? lawn.flashes : [];
  // Named by their place in the row, and a splat in place of its shot, so that volleys repeat exactly and pack small.
  const shotsInRow = Array<number>(ROWS).fill(0);
  const nextShot = (row: number): string => `p${row}${shotsInRow[row]!++}`;
  for (const flash of flashes) {
    const { kind, row, x } = flash;
    actors[kind === 'splat' ? nextShot(row) : `${kind}${row}${boardX(x)}`] = flashActor(flash);
  }
  for (const { row, x, slows } of lawn.shots) {
    // It passes behind plants, whose pictures it would spoil.
    if (!isBehindPlant(lawn, row, x)) actors[nextShot(row)] = [boardX(x), row, slows > 0 ? 'sleet' : 'pip', DEPTH.shot];
  }
  lawn.lobs.forEach((lob, at) => (actors[`l${at}`] = lobActor(lob)));
  lawn.mowers.forEach((mower, row) => {
    if (mower.state !== 'spent') actors[`m${row}`] = mowerActor(mower, row);
  });
  for (const token of lawn.tokens) actors[`s${token.row}${token.col}`] = tokenActor(token);
  return actors;
}
