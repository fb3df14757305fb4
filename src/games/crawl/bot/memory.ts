// What hints and exploring remember from one turn to the next, since the view does not say how it came to be as it is.
import * as v from 'valibot';
import type { Remembering } from '../../../engine/game.ts';
import { wholes } from '../../../engine/schemas.ts';
import { ITEM_IDS, slotOf, type ItemId } from '../content/items.ts';
import { CODE } from '../content/terrain.ts';
import type { CrawlEvent } from '../rules/events.ts';
import { spillSquare } from '../rules/queries/ground.ts';
import { cellsSchema, type Chart, type View } from '../rules/view.ts';

const memorySchema = v.object({
  /** Turns with a monster in sight since the hero got anywhere, whatever it cost. */
  standoff: v.optional(v.pipe(v.number(), v.minValue(0)), 0),
  /** Kinds of gear that the hero dropped, which exploring leaves alone on every level. */
  unwantedGear: v.array(v.picklist(ITEM_IDS)),
  /** The squares of this level where the hero dropped something, which exploring leaves alone. */
  dropSquares: cellsSchema,
  /** 1 for each square of this level that has been on the chart. */
  charted: wholes(0, 1),
});
export type Memory = v.InferOutput<typeof memorySchema>;

/** What a turn with no monster in sight takes off a standoff. It is less than one adds, so dithering still ends. */
const STANDOFF_FADES = 0.5;

const chartedOf = (chart: Chart): number[] => chart.terrain.map((code) => (code === CODE.unknown ? 0 : 1));

function fresh({ chart }: View): Memory {
  return { standoff: 0, unwantedGear: [], dropSquares: [], charted: chartedOf(chart) };
}

/**
 * A dropped item spills to the nearest free square, and no event says which. It is the nearest that has changed and now
 * holds such an item. One that landed out of sight is not found, and exploring will pick it up again.
 */
function noteDrop(memory: Memory, item: ItemId, { chart, hero }: View): void {
  if (slotOf(item) && !memory.unwantedGear.includes(item)) memory.unwantedGear.push(item);
  const isLanding = (cell: number): boolean => chart.items[cell] === item && chart.changed.includes(cell);
  const landing = spillSquare(chart, hero.at, isLanding);
  if (landing !== undefined) memory.dropSquares.push(landing);
}

function notePickUp(memory: Memory, item: ItemId, { hero }: View): void {
  memory.unwantedGear = memory.unwantedGear.filter((other) => other !== item);
  memory.dropSquares = memory.dropSquares.filter((cell) => cell !== hero.at);
  memory.standoff = 0;
}

function noteDiscoveries(memory: Memory, chart: Chart): void {
  for (const cell of chart.changed) {
    if (memory.charted[cell] || chart.terrain[cell] === CODE.unknown) continue;
    memory.charted[cell] = 1;
    memory.standoff = 0;
  }
}

function note(memory: Memory, { events }: { events: readonly CrawlEvent[] }, view: View): void {
  memory.standoff = Math.max(0, memory.standoff + (view.foes.length > 0 ? 1 : -STANDOFF_FADES));
  for (const event of events) {
    switch (event.type) {
      case 'dropped':
        noteDrop(memory, event.item, view);
        break;
      case 'took':
        notePickUp(memory, event.item, view);
        break;
      case 'hurt':
        memory.standoff++;
        break;
      case 'wounded':
        memory.standoff = 0;
        break;
      case 'descended':
        Object.assign(memory, fresh(view), { unwantedGear: memory.unwantedGear });
    }
  }
  noteDiscoveries(memory, view.chart);
}

export const memory: Remembering<Memory, View, CrawlEvent> = { schema: memorySchema, fresh, note };
