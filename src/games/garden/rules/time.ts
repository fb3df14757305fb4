import { below, type Dice } from '../../../engine/dice.ts';
import { ticks } from '../../../engine/time.ts';
import { LEVELS, isHuge, levelAt, plantsAt, waveTime } from '../content/levels.ts';
import { BREATHER, COLS, DOOR, PLANT_KINDS, POINTS, ROWS, STREET, SUN } from '../content/plants.ts';
import { deal, freshLawn } from '../generate/generate.ts';
import { flyShots, tendPlants } from './plants.ts';
import type { Arrival, State, Zombie } from './state.ts';
import { dropSun, raise, type Turn } from './turn.ts';
import { failuresHere, livesLeft, mowersLeft } from './view.ts';
import { marchZombies, runMowers } from './zombies.ts';

/** Seconds of warning before a huge wave. */
const WARNING = 6;

export function collect({ lawn, events }: Turn): void {
  const sun = lawn.tokens.length * SUN.token;
  lawn.sun += sun;
  lawn.tokens = [];
  events.push({ type: 'collected', sun });
}

function shine(turn: Turn, dice: Dice): void {
  const { lawn, events } = turn;
  lawn.tokens = lawn.tokens.filter((token) => {
    if (--token.timer <= 0) events.push({ type: 'sun-faded', row: token.row, col: token.col });
    return token.timer > 0;
  });
  if (lawn.clock % ticks(SUN.falls) === 0) dropSun(turn, { row: below(dice, ROWS), col: below(dice, COLS) }, true);
}

function sendWaves(turn: Turn, arrivals: Arrival[]): void {
  const { lawn, events } = turn;
  const level = levelAt(lawn.level);
  if (lawn.wave < level.waves.length) {
    const until = waveTime(level, lawn.wave) - lawn.clock;
    const huge = isHuge(level, lawn.wave);
    if (huge && until === ticks(WARNING)) events.push({ type: 'huge-wave-near', last: !level.waves[lawn.wave + 1] });
    if (until <= 0) events.push({ type: 'wave', wave: ++lawn.wave, huge });
  }
  while (arrivals[0] && arrivals[0].at <= lawn.clock) {
    const { kind, row } = arrivals.shift()!;
    raise(turn, kind, row, STREET);
  }
}

function fail({ known, lawn, events }: Turn, { kind, row }: Zombie): void {
  known.failures++;
  lawn.result = 'overrun';
  if (livesLeft(known) === 0) known.outcome = 'lost';
  // A try that is played again earns nothing, so failing cannot be farmed.
  else lawn.points = 0;
  events.push({ type: 'level-failed', level: lawn.level, zombie: kind, row });
}

function hold({ known, lawn, events }: Turn): void {
  const { level, clock } = lawn;
  const mowers = mowersLeft(lawn);
  const points = lawn.points + level * POINTS.level + mowers * POINTS.mower;
  known.held.push({ level, ticks: clock, mowers, failures: failuresHere(known), points });
  lawn.points = 0;
  lawn.result = 'held';
  if (level === LEVELS.length) known.outcome = 'won';
  events.push({ type: 'level-won', level, points, unlocked: plantsAt(level + 1)[plantsAt(level).length] ?? null });
}

function startNextTry(state: State, { known, lawn, events }: Turn): void {
  const again = lawn.result === 'overrun';
  const level = again ? lawn.level : lawn.level + 1;
  Object.assign(state, deal(state.seed, level, failuresHere(known)));
  known.lawn = freshLawn(level);
  events.push({ type: 'level-started', level, again });
}

/** A tenth of a second. */
export function tick(state: State, turn: Turn): void {
  const { known, lawn } = turn;
  lawn.flashes = lawn.flashes.filter((flash) => --flash.timer > 0);
  if (lawn.result) {
    if (--lawn.breather <= 0) startNextTry(state, turn);
    return;
  }
  lawn.clock++;
  for (const kind of PLANT_KINDS) if (lawn.waits[kind] > 0) lawn.waits[kind]--;
  // Tokens from the tick before, so that each is seen.
  if (known.options.autoCollect && lawn.tokens.length > 0) collect(turn);
  shine(turn, state.dice);
  tendPlants(turn);
  flyShots(turn);
  marchZombies(turn);
  sendWaves(turn, state.arrivals);
  runMowers(turn);

  const intruder = lawn.zombies.find(({ x }) => x <= DOOR);
  if (intruder) fail(turn, intruder);
  else if (state.arrivals.length + lawn.zombies.length === 0) hold(turn);
  if (!lawn.result) return;
  lawn.breather = ticks(BREATHER);
  lawn.shots = [];
  lawn.tokens = [];
}
