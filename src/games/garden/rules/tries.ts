// How one try at a level ends, and the next begins.
import { ticks } from '../../../engine/time.ts';
import { DOOR } from '../content/lawn.ts';
import { BREATHER, LEVELS, firstLevelOf } from '../content/levels.ts';
import { PLANT_KINDS } from '../content/plants.ts';
import { POINTS } from '../content/points.ts';
import { dealTry } from '../generate/deal.ts';
import { freshLawn } from '../generate/fresh.ts';
import { failuresHere, livesLeft, mowersLeft } from './queries/progress.ts';
import type { State } from './state.ts';
import type { Turn } from './turn.ts';
import type { Lawn, Zombie } from './view.ts';

function endTry(lawn: Lawn, result: 'held' | 'overrun'): void {
  lawn.result = result;
  lawn.breather = ticks(BREATHER);
  lawn.shots = [];
  lawn.tokens = [];
}

function failLevel({ known, lawn, events }: Turn, intruder: Zombie): void {
  endTry(lawn, 'overrun');
  known.failures++;
  if (livesLeft(known) === 0) known.outcome = 'lost';
  // A try that is played again earns nothing, so failing cannot be farmed.
  else lawn.points = 0;
  events.push({ type: 'level-failed', level: lawn.level, zombie: intruder.kind, row: intruder.row });
}

function winLevel({ known, lawn, events }: Turn): void {
  endTry(lawn, 'held');
  const { level, clock } = lawn;
  const mowers = mowersLeft(lawn);
  const points = lawn.points + level * POINTS.level + mowers * POINTS.mower;
  known.held.push({ level, ticks: clock, mowers, failures: failuresHere(known), points });
  lawn.points = 0;
  if (level === LEVELS.length) known.outcome = 'won';
  const unlocked = PLANT_KINDS.find((kind) => firstLevelOf(kind) === level + 1) ?? null;
  events.push({ type: 'level-won', level, points, unlocked });
}

export function endTryIfDecided({ arrivals }: State, turn: Turn): void {
  const { zombies } = turn.lawn;
  const intruder = zombies.find(({ x }) => x <= DOOR);
  if (intruder) failLevel(turn, intruder);
  else if (arrivals.length === 0 && zombies.length === 0) winLevel(turn);
}

export function startNextTry(state: State, { known, lawn, events }: Turn): void {
  const again = lawn.result === 'overrun';
  const level = again ? lawn.level : lawn.level + 1;
  const { dice, arrivals } = dealTry(state.seed, level, failuresHere(known));
  state.dice = dice;
  state.arrivals = arrivals;
  known.lawn = freshLawn(level);
  events.push({ type: 'level-started', level, again });
}
