// The view for programs. Times are in seconds.
import { TICKS_A_SECOND } from '../../../engine/time.ts';
import { COLS, ROWS } from '../content/lawn.ts';
import { LEVELS, isHuge, levelAt, plantsAt, waveTime } from '../content/levels.ts';
import { PLANTS } from '../content/plants.ts';
import { SUN } from '../content/sun.ts';
import { ZOMBIES } from '../content/zombies.ts';
import { canBuy } from '../rules/queries/plants.ts';
import { livesLeft, untilNextWave } from '../rules/queries/progress.ts';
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
    waves: levelAt(lawn.level).waves.length,
    nextWave: next === null ? null : seconds(next),
    seeds: plantsAt(lawn.level).map((kind) => {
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
    })),
    shots: lawn.shots.map(({ row, x, slows }) => ({ row, x: rounded(x), slows: slows > 0 })),
    tokens: lawn.tokens.map(({ row, col, timer }) => ({ row, col, sun: SUN.token, fades: seconds(timer) })),
    mowers: lawn.mowers.map(({ state, x }, row) => ({ row, state, x: rounded(x) })),
  };
}

export function chartOf({ lawn }: View): object {
  const level = levelAt(lawn.level);
  const schedule = level.waves.map((_, wave) => ({ time: seconds(waveTime(level, wave)), huge: isHuge(level, wave) }));
  return { schedule, breeds: level.breeds };
}
