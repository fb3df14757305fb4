import type { Ending } from '../../../engine/game.ts';
import { sumOf } from '../../../engine/numbers.ts';
import type { Line } from '../../../engine/scene.ts';
import { TICKS_A_SECOND } from '../../../engine/time.ts';
import { count, minutes } from '../../../strings/prose.ts';
import { LEVELS, levelAt } from '../content/levels.ts';
import { POINTS } from '../content/points.ts';
import type { HeldLevel, View } from '../rules/view.ts';

function levelSummary({ level, ticks, mowers, failures, points }: HeldLevel): string {
  const tries = failures > 0 ? `, at try ${failures + 1}` : '';
  const time = minutes(ticks / TICKS_A_SECOND);
  return `Level ${level}, ${levelAt(level).name}: ${points} points in ${time}, ${count(mowers, 'mower')} kept${tries}.`;
}

export function ending({ outcome, held, slain, failures, lawn, options }: View): Ending {
  const { name, waves } = levelAt(lawn.level);
  const penalty = failures > 0 ? ` (-${failures * POINTS.failure})` : '';
  const story: Line[] = [
    [`Levels won: ${held.length} of ${LEVELS.length - options.level + 1}`],
    [`Zombies felled: ${slain}`],
    [`Mowers kept: ${sumOf(held, ({ mowers }) => mowers)}`],
    [`Failures: ${failures}${penalty}`],
  ];
  if (outcome !== 'won') {
    story.unshift([`Level ${lawn.level}, ${name}, fell in wave ${lawn.wave} of ${waves.length}.`, 'warn']);
  }
  return {
    headline: outcome === 'won' ? 'The lawn is yours!' : 'The house has fallen.',
    story,
    report: [...held.map(levelSummary), ...story.map(([text]) => text)],
  };
}
