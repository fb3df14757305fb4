import type { Cell } from '../../../caves/maze.ts';
import type { Proof } from '../rules/queries/facts.ts';
import type { View } from '../rules/view.ts';
import type { Namer } from './names.ts';

/** A proof as a clause that can follow "is safe:" or "holds a monster:". */
export function explain(view: View, name: Namer, proof: Proof = { by: 'seen' }): string {
  const where = (cell: Cell): string => (cell === view.at ? 'here' : `in ${name(cell)}`);
  const since = 'afterKill' in proof && proof.afterKill ? 'since the kill ' : '';
  switch (proof.by) {
    case 'seen':
      return 'you have seen it';
    case 'tunnel':
      return 'it has exactly two exits, and no monster lives in a tunnel';
    case 'no-smell':
      return `${since}there is no smell ${where(proof.from)}, so nothing lives within two steps of it`;
    case 'faint':
      return `${since}the smell ${where(proof.from)} is only faint, and a monster next to it would smell strong`;
    case 'accounted':
      return `the faint smell ${where(proof.from)} meant exactly one monster, and that was the one ${where(proof.other)}`;
    case 'clash':
      return `the faint smell ${where(proof.from)} means exactly one monster, and if it lived there nothing could cause the smell ${where(proof.other)}`;
    case 'only-source':
      return `nowhere else could cause the smell ${where(proof.from)}`;
    case 'miss':
      return 'your arrow found nothing there';
    case 'kill':
      return 'your arrow killed the monster that way';
    case 'howl':
      return 'your arrow drew a howl from there';
  }
}
