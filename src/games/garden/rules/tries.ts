// How one try at a level ends, and the next begins.
import { ticks } from '../../../engine/time.ts';
import { DOOR } from '../content/lawn.ts';
import { BREATHER, FAILURES_A_DRAW, LEVELS, unlockedAt } from '../content/levels.ts';
import { POINTS } from '../content/points.ts';
import { dealTry } from '../generate/deal.ts';
import { freshLawn } from '../generate/fresh.ts';
import { planOf } from '../generate/plans.ts';
import { failuresHere, isEndless, livesLeft, mowersLeft } from './queries/progress.ts';
import { bankedOf, bonusOf, scoreOf } from './queries/score.ts';
import type { State } from './state.ts';
import type { Turn } from './turn.ts';
import type { Cost, Known, Lawn, Zombie } from './view.ts';

function endTry(lawn: Lawn, result: 'held' | 'overrun'): void {
  lawn.result = result;
  lawn.breather = ticks(BREATHER);
  lawn.shots = [];
  lawn.lobs = [];
  lawn.tokens = [];
}

/** The score stops at 0 and no debt is kept, so every point that is told of later is really gained. */
function payForFailure(known: Known): Cost {
  const { lawn } = known;
  const before = scoreOf(known);
  // A try that is played again earns nothing, so failing cannot be farmed.
  const isPlayedAgain = known.outcome === 'playing';
  const forfeit = isPlayedAgain ? Math.min(before, lawn.points) : 0;
  const penalty = isEndless(lawn) ? 0 : Math.min(before - forfeit, POINTS.failure);
  const lost = forfeit + penalty;
  if (isPlayedAgain) lawn.points = 0;
  if (known.forfeits !== null) known.forfeits += forfeit;
  known.penalties = bankedOf(known) + lawn.points - (before - lost);
  return { lost, forfeit, penalty };
}

function failLevel({ known, lawn, events }: Turn, { kind, row }: Zombie): void {
  endTry(lawn, 'overrun');
  known.failures++;
  if (livesLeft(known) === 0) known.outcome = 'lost';
  known.lawn.cost = payForFailure(known);
  events.push({ type: 'level-failed', level: lawn.level, zombie: kind, row, ...known.lawn.cost });
}

function winLevel({ known, lawn, events }: Turn): void {
  endTry(lawn, 'held');
  const { level, clock } = lawn;
  const mowers = mowersLeft(lawn);
  const bonus = bonusOf(level, mowers);
  const points = lawn.points + bonus;
  known.held.push({ level, ticks: clock, mowers, failures: failuresHere(known), points });
  lawn.points = 0;
  if (level === LEVELS.length) known.outcome = 'won';
  events.push({ type: 'level-won', level, points, unlocked: unlockedAt(level + 1)[0] ?? null, bonus });
}

export function endTryIfDecided({ arrivals, lurkers }: State, turn: Turn): void {
  const { zombies } = turn.lawn;
  const intruder = zombies.find(({ x }) => x <= DOOR);
  const isClear = arrivals.length + lurkers.length + zombies.length === 0;
  if (intruder) failLevel(turn, intruder);
  else if (isClear && !isEndless(turn.lawn)) winLevel(turn);
}

export function startNextTry(state: State, { known, lawn, events }: Turn): void {
  const again = lawn.result === 'overrun';
  const level = again ? lawn.level : lawn.level + 1;
  const failures = failuresHere(known);
  // Some draws are far harder than others, so none is left to bar the way for good.
  const draw = Math.floor(failures / FAILURES_A_DRAW);
  const seed = draw === 0 ? state.seed : `${state.seed} draw ${draw}`;
  known.lawn = freshLawn(seed, failures % FAILURES_A_DRAW === 0 ? planOf(seed, level) : lawn);
  if (again) known.lawn.seeds = lawn.seeds;
  Object.assign(state, dealTry(state.seed, known.lawn, failures), { lurkers: [] });
  events.push({ type: 'level-started', level, again });
}
