import { lowest } from '../../../engine/numbers.ts';
import type { Line } from '../../../engine/scene.ts';

/** What the log shows of a battle at 80x24. */
const ROOM = { lines: 4, columns: 78 } as const;

/** Joins short neighbours, those of one colour first, until a whole round of a battle fits in the log. */
export function condensed(told: readonly Line[]): Line[] {
  const lines = [...told];
  while (lines.length > ROOM.lines) {
    const pairs = lines.slice(1).map(([text, role], at) => {
      const [before, roleBefore] = lines[at]!;
      const joined: Line = [`${before} ${text}`, roleBefore === 'dim' ? role : roleBefore];
      return { at, joined, cost: joined[0].length + (role === roleBefore ? 0 : ROOM.columns) };
    });
    const best = lowest(
      pairs.filter(({ joined }) => joined[0].length <= ROOM.columns),
      ({ cost }) => cost,
    );
    if (!best) break;
    lines.splice(best.at, 2, best.joined);
  }
  return lines;
}
