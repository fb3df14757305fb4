// The view for programs. Times are in seconds.
import { TICKS_A_SECOND } from '../../../engine/time.ts';
import { COLS, ROWS } from '../content/lawn.ts';
import { LEVELS, isHuge, waveCount, waveTime } from '../content/levels.ts';
import { ENDLESS } from '../content/endless.ts';
import { PLANTS } from '../content/plants.ts';
import { SUN } from '../content/sun.ts';
import { ZOMBIES } from '../content/zombies.ts';
import { canBuy } from '../rules/queries/plants.ts';
import { isEndless, livesLeft, untilNextWave } from '../rules/queries/progress.ts';
import { spareSeeds } from '../rules/queries/seeds.ts';
import { sightIn } from '../rules/queries/twists.ts';
import { isEnraged } from '../rules/queries/zombies.ts';
import type { View } from '../rules/view.ts';

const seconds = (timer: number): number => timer / TICKS_A_SECOND;
/** To a thousandth of a square. Adding 0 turns -0 into 0. */
const rounded = (x: number): number => Math.round(x * 1000) / 1000 + 0;

export function reportOf(view: View): object {
  const { lawn } = view;
  const next = untilNextWave(lawn);
  return {
    rows: ROWS,
    cols: COLS,
    level: lawn.level,
    levels: LEVELS.length,
    time: seconds(lawn.clock),
    result: lawn.result,
    failures: view.failures,
    lives: livesLeft(view),
    sun: lawn.sun,
    wave: lawn.wave,
    waves: isEndless(lawn) ? null : waveCount(lawn.level),
    nextWave: next === null ? null : seconds(next),
    seeds: lawn.seeds.map((kind) => {
      const { name, price } = PLANTS[kind];
      return { kind, name, price, wait: seconds(lawn.waits[kind]), ready: canBuy(lawn, kind) };
    }),
    plants: lawn.plants.map(({ timer, ...plant }) => ({
      ...plant,
      maxHealth: PLANTS[plant.kind].health,
      timer: seconds(timer),
    })),
    zombies: lawn.zombies.map((zombie) => ({
      id: zombie.id,
      kind: zombie.kind,
      row: zombie.row,
      col: Math.floor(zombie.x),
      x: rounded(zombie.x),
      health: zombie.health,
      maxHealth: ZOMBIES[zombie.kind].health,
      armour: zombie.armour,
      slowed: seconds(zombie.slowed),
      eating: zombie.isEating,
      leaping: zombie.leaping > 0,
      enraged: isEnraged(zombie),
      buried: zombie.isBuried,
    })),
    shots: lawn.shots.map(({ row, x, slows }) => ({ row, x: rounded(x), slows: slows > 0 })),
    tokens: lawn.tokens.map(({ row, col, timer }) => ({ row, col, sun: SUN.token, fades: seconds(timer) })),
    mowers: lawn.mowers.map(({ state, x }, row) => ({ row, state, x: rounded(x) })),
    lobs: lawn.lobs.map(({ row, to, timer }) => ({ row, x: rounded(to), lands: seconds(timer) })),
    endless: isEndless(lawn),
    twists: lawn.twists,
    blocked: lawn.obstacles,
    sight: lawn.mowers.map((_, row) => sightIn(lawn, row)),
    offer:
      lawn.mayBring && !lawn.result ? { slots: lawn.seeds.length, spare: spareSeeds(lawn), breeds: lawn.breeds } : null,
  };
}

export function chartOf({ lawn }: View): object {
  const { level, breeds } = lawn;
  const length = isEndless(lawn) ? lawn.wave + ENDLESS.crowdEvery : waveCount(level);
  const schedule = Array.from({ length }, (_, wave) => ({
    time: seconds(waveTime(level, wave)),
    huge: isHuge(level, wave),
  }));
  return { schedule, breeds };
}
