import type { Ending } from '../../../engine/game.ts';
import { sumOf } from '../../../engine/numbers.ts';
import type { Line } from '../../../engine/scene.ts';
import { TICKS_A_SECOND } from '../../../engine/time.ts';
import { count, minutes } from '../../../strings/prose.ts';
import { LEVELS, nameOf, waveCount } from '../content/levels.ts';
import { POINTS } from '../content/points.ts';
import { bankedOf } from '../rules/queries/score.ts';
import type { HeldLevel, View } from '../rules/view.ts';
import { ENDLESS_INVITATION } from './narration.ts';

function levelSummary({ level, ticks, mowers, failures, points }: HeldLevel): string {
  const tries = failures > 0 ? `, at try ${failures + 1}` : '';
  const time = minutes(ticks / TICKS_A_SECOND);
  return `Level ${level}, ${nameOf(level)}: ${points} points in ${time}, ${count(mowers, 'mower')} kept${tries}.`;
}

function endlessEnding({ lawn, slain }: View): Ending {
  const forWaves = lawn.wave * POINTS.wave;
  return {
    headline: `You reached wave ${lawn.wave}.`,
    story: [
      [`The endless lawn fell after ${minutes(lawn.clock / TICKS_A_SECOND)}.`, 'warn'],
      [`Zombies felled: ${slain}`],
    ],
    tally: [
      ['Waves', forWaves],
      ['Zombies', lawn.points - forWaves],
    ],
  };
}

/** The parts add up to the score, with all that failures took among them. */
function tallyOf(view: View): Ending['tally'] {
  const forfeits = view.forfeits ?? 0;
  const parts: Ending['tally'] = [
    ['For levels won', bankedOf(view)],
    ['For failed tries', view.lawn.points + forfeits],
    ['Lost by failing', -(forfeits + view.penalties)],
  ];
  return parts.filter(([, points]) => points !== 0);
}

export function ending(view: View): Ending {
  const { outcome, held, slain, failures, lawn, options } = view;
  if (options.endless) return endlessEnding(view);
  const record: Line[] = [
    [`Levels won: ${held.length} of ${LEVELS.length - options.level + 1}`],
    [`Zombies felled: ${slain}`],
    [`Mowers kept: ${sumOf(held, ({ mowers }) => mowers)}`],
    [`Failures: ${failures}`],
  ];
  const fall = `Level ${lawn.level}, ${nameOf(lawn.level)}, fell in wave ${lawn.wave} of ${waveCount(lawn.level)}.`;
  const story: Line[] = outcome === 'won' ? [...record, [ENDLESS_INVITATION, 'accent']] : [[fall, 'warn'], ...record];
  return {
    headline: outcome === 'won' ? 'The lawn is yours!' : 'The house has fallen.',
    story,
    tally: tallyOf(view),
    report: [...held.map(levelSummary), ...story.map(([text]) => text)],
    ...(outcome === 'won' && { shown: { story: record, lesson: [], marks: [] } }),
  };
}
