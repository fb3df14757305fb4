import { ticks } from '../../../engine/time.ts';
import { weatherOf } from '../content/endless.ts';
import { STREET } from '../content/lawn.ts';
import { isHuge, waveCount } from '../content/levels.ts';
import { POINTS } from '../content/points.ts';
import { dealEndlessWave } from '../generate/deal.ts';
import { isEndless, untilNextWave } from './queries/progress.ts';
import { newcomer } from './spawning.ts';
import type { State } from './state.ts';
import type { Turn } from './turn.ts';

/** Seconds of warning before a huge wave. */
const WARNING = 6;

function beginEndlessWave({ seed, arrivals }: State, { lawn, events }: Turn): void {
  arrivals.push(...dealEndlessWave(seed, lawn, lawn.wave));
  lawn.points += POINTS.wave;
  const weather = weatherOf(lawn.wave);
  if (weather.join() !== lawn.twists.join()) events.push({ type: 'weather', twists: [...weather] });
  lawn.twists = weather;
}

function announceWave(state: State, turn: Turn): void {
  const { lawn, events } = turn;
  const ticksLeft = untilNextWave(lawn);
  if (ticksLeft === null) return;
  const huge = isHuge(lawn.level, lawn.wave);
  if (huge && ticksLeft === ticks(WARNING)) {
    events.push({ type: 'huge-wave-near', last: lawn.wave === waveCount(lawn.level) - 1 });
  }
  if (ticksLeft > 0) return;
  if (isEndless(lawn)) beginEndlessWave(state, turn);
  lawn.wave++;
  lawn.mayBring = false;
  events.push({ type: 'wave', wave: lawn.wave, huge });
}

/** Every zombie starts out unseen. Where there is no fog, it is seen in the same tick. */
export function tickWaves(state: State, turn: Turn): void {
  const { arrivals, lurkers } = state;
  announceWave(state, turn);
  while (arrivals[0] && arrivals[0].at <= turn.lawn.clock) {
    const { kind, row } = arrivals.shift()!;
    lurkers.push(newcomer(kind, row, STREET));
  }
}
