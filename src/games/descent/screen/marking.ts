// The keys and clicks that change the marks on a cave. Each undoes itself when it is repeated.
import type { Cell } from '../../../caves/maze.ts';
import type { Press, Ui } from '../../../engine/controls.ts';
import { hidingRefusal } from '../rules/commands.ts';
import { undecided } from '../rules/queries/facts.ts';
import { marksOn } from '../rules/queries/notes.ts';
import { groundOf, nameOf } from '../rules/queries/places.ts';
import { sketchOf } from '../rules/queries/sketch.ts';
import type { View } from '../rules/view.ts';

export type Marking = 'hazard' | 'safe' | 'any' | { without: number };

/** The slot that a digit names. */
export function slotPressed({ floor }: View, { key }: Press): number | undefined {
  return /^[1-9]$/.test(key) && Number(key) <= floor.kinds.length ? Number(key) - 1 : undefined;
}

export function markingOf(view: View, press: Press): Marking | undefined {
  if (press.action === 'mark-hazard') return 'hazard';
  if (press.action === 'mark-safe') return 'safe';
  const slot = slotPressed(view, press);
  return slot === undefined ? undefined : { without: slot };
}

/** The marks to make, in order. */
function marksFor(view: View, cell: Cell, marking: Marking, suspects: readonly string[]): string[] {
  const { kinds } = view.floor;
  const made = marksOn(view, cell);
  if (typeof marking === 'object') {
    const mark = `no-${kinds[marking.without]}`;
    const out = made.includes('safe') ? kinds.map((kind) => `no-${kind}`) : made;
    return out.includes(mark) ? ['none', ...out.filter((other) => other !== mark)] : [mark];
  }
  const inDoubt = suspects.filter((kind) => !made.includes(`no-${kind}`));
  const hazards = inDoubt.length > 0 ? inDoubt : suspects;
  const round = { hazard: hazards, safe: ['safe'], any: [...hazards, 'safe'] }[marking];
  return [round[round.indexOf(made[0]!) + 1] ?? 'none'];
}

/** Returns false, and says why, where there is nothing to mark. */
export function mark(ui: Ui<View>, cell: Cell, marking: Marking): boolean {
  const view = ui.view();
  const { floor } = view;
  const name = nameOf(floor.maze, cell);
  const cave = groundOf(floor).chart.bits[cell]!;
  const suspects = floor.kinds.filter((_, slot) => (undecided(sketchOf(view).facts, slot) & cave) !== 0);
  if (suspects.length === 0) ui.say(hidingRefusal(view, cell)?.error ?? `You already know what ${name} holds.`, 'warn');
  else for (const one of marksFor(view, cell, marking, suspects)) ui.send(`mark ${one} ${name.toLowerCase()}`);
  return suspects.length > 0;
}
