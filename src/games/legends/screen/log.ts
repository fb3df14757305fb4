import { lowest, sumOf } from '../../../engine/numbers.ts';
import type { Line } from '../../../engine/scene.ts';
import type { LegendsEvent } from '../rules/events.ts';
import type { View } from '../rules/view.ts';
import { narrate } from '../text/narration.ts';
import { outfitTellings } from '../text/outfitting.ts';
import { brokenUp } from './fitting.ts';

/** What the log shows at 80x24. */
const ROOM = { lines: 4, columns: 78 } as const;

const heightOf = (lines: readonly Line[]): number => sumOf(lines, ([text]) => brokenUp(text, ROOM.columns).length);

/** Joins short neighbours, those of one colour first, until a step's lines fit in the log. */
export function condensed(told: readonly Line[], room: number = ROOM.lines): Line[] {
  const lines = [...told];
  while (lines.length > room) {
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

export function logLines(events: readonly LegendsEvent[], view: View): Line[] {
  if (view.battle) return condensed(narrate(events, view));
  // On the map, the name of the party's place takes the log's last line.
  const room = ROOM.lines - 1;
  const outfitting = outfitTellings(events, view).find((lines) => heightOf(lines) <= room);
  return outfitting ?? condensed(narrate(events, view), room);
}
