import { beside, exitNames, positionOf, wayOf } from '../../../caves/maze.ts';
import type { Smell } from '../../../caves/smell.ts';
import type { Line } from '../../../engine/scene.ts';
import { count, listed } from '../../../strings/prose.ts';
import { PLURALS, type Item } from '../content/items.ts';
import type { Mark } from '../content/marks.ts';
import { amountOf, itemsIn, type Loot } from '../rules/queries/loot.ts';
import { exitTo, here } from '../rules/queries/places.ts';
import { tracesOf, type Trace } from '../rules/queries/traces.ts';
import type { Place, View } from '../rules/view.ts';

export function itemCount(item: Item, amount: number): string {
  return count(amount, item, PLURALS[item]);
}

/** "2 rubies and 1 arrow", or the empty string. */
export function lootList(loot: Loot): string {
  return listed(itemsIn(loot).map((item) => itemCount(item, amountOf(loot, item))));
}

export function haulList({ haul }: View): string {
  return lootList({ arrows: 0, treasure: haul });
}

export const SMELLS: Readonly<Record<Smell, Line>> = {
  none: ['There is no smell.'],
  faint: ['There is a faint smell: one monster, two steps away.', 'smell'],
  strong: ['There is a strong smell: a monster next door, or several two steps away.', 'warn'],
};

export function smellLines({ smell }: Place): Line[] {
  return smell === 'none' ? [] : [SMELLS[smell]];
}

export function monsterLines({ monster }: Place): Line[] {
  if (monster === 'none') return [];
  if (monster === 'dead') return [['A dead monster lies here.', 'dim']];
  return [[`A ${monster} monster is here with you.`, 'danger']];
}

export const MARK_NAMES: Readonly<Record<Mark, string>> = { monster: 'a monster', safe: 'safe' };

/** Each can follow "To the north," or stand after a place's name. */
export const TRACES: Readonly<Record<Trace, Line>> = {
  howl: ['your arrow drew a howl: a wounded monster is there, or further on.', 'danger'],
  'far-howl': ['your arrow drew a howl from further on. That tells nothing of this step.', 'warn'],
  slain: ['your arrow killed a monster, there or down a tunnel. That step is safe.', 'good'],
  miss: ['your arrow found nothing. That step is safe.', 'good'],
};

/** What the player's marks and arrows say of the places next door. */
export function markLines(view: View): Line[] {
  return exitNames(here(view).exits).flatMap((exit): Line[] => {
    const cell = beside(view.options, view.at, wayOf(exit));
    const mark = view.marks[cell];
    if (mark)
      return [[`You marked the place to the ${exit} as ${MARK_NAMES[mark]}.`, mark === 'safe' ? 'good' : 'danger']];
    const trace = tracesOf(view).traceAt(cell);
    return trace && cell !== view.daylight ? [[`To the ${exit}, ${TRACES[trace][0]}`, TRACES[trace][1]]] : [];
  });
}

export function daylightLines(view: View): Line[] {
  const exit = view.daylight === null ? undefined : exitTo(view, view.daylight);
  return exit ? [[`Daylight shines from the ${exit}. That is the end cave: enter it to win.`, 'treasure']] : [];
}

export function whereabouts({ options, at, moves }: View): string {
  const { row, col } = positionOf(options, at);
  return `at ${row},${col} after ${count(moves, 'step')}`;
}
