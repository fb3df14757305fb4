import type { Cell } from '../../../caves/maze.ts';
import { framedLook, litLook } from '../../../caves/screen/signs.ts';
import { actorAt } from '../../../caves/screen/tiles.ts';
import type { Actor, Role } from '../../../engine/scene.ts';
import type { Lairs, Verdict } from '../rules/queries/lairs.ts';
import { isBlank } from '../rules/queries/traces.ts';
import type { View } from '../rules/view.ts';
import { letterOf } from '../text/names.ts';

const ROLES: Readonly<Record<Verdict, Role>> = {
  safe: 'haze',
  doubtful: 'amber',
  deadly: 'danger',
  'was-deadly': 'danger',
};

/** Lights and letters the places that a sentence has named: a clue in one colour, the rest by what is proven of them. */
export function hintMarks(view: View, lairs: Lairs, named: readonly Cell[]): Actor[] {
  return named.map((cell, index) => {
    const role = cell in view.places ? 'accent' : ROLES[lairs.verdictOf(cell)];
    return actorAt(view.options, cell, (isBlank(view, cell) ? litLook : framedLook)(role, letterOf(index)));
  });
}
