// The screen's narration. At 80x24 a step that tells more than the log holds would cover the foot of the map.
import { lowest, sumOf } from '../../../engine/numbers.ts';
import type { Line } from '../../../engine/scene.ts';
import type { LegendsEvent } from '../rules/events.ts';
import type { View } from '../rules/view.ts';
import { narrate } from '../text/narration.ts';
import { outfitTellings } from '../text/outfitting.ts';
import { brokenUp } from './fitting.ts';

/** What the log shows at 80x24. */
const ROOM = { lines: 4, columns: 78 } as const;
/** The banner over the map tells of these too. The first is the first to be left out. */
const BANNERED: readonly LegendsEvent['type'][] = ['offered', 'victory', 'levelled'];

const heightOf = (lines: readonly Line[]): number => sumOf(lines, ([text]) => brokenUp(text, ROOM.columns).length);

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

/** Leaves out what the banner tells, and then the oldest lines, until the rest fit. */
function mapLines(events: readonly LegendsEvent[], view: View): Line[] {
  let kept = events;
  let lines = condensed(narrate(kept, view));
  for (const bannered of view.moment ? BANNERED : []) {
    if (heightOf(lines) <= ROOM.lines) break;
    kept = kept.filter(({ type }) => type !== bannered);
    lines = condensed(narrate(kept, view));
  }
  while (lines.length > 1 && heightOf(lines) > ROOM.lines) lines.shift();
  return lines;
}

export function logLines(events: readonly LegendsEvent[], view: View): Line[] {
  if (view.battle) return condensed(narrate(events, view));
  if (view.outcome === 'won') return narrate(events, view);
  const tellings = outfitTellings(events, view);
  // Outfitting is at a market, whose name takes the log's last line.
  return tellings.find((lines) => heightOf(lines) < ROOM.lines) ?? mapLines(events, view);
}
