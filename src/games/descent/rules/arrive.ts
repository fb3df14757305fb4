import { sumOf } from '../../../engine/numbers.ts';
import { KINDS } from '../content/kinds.ts';
import { sizeOf } from './queries/masks.ts';
import { senseAll, senseAt } from './senses.ts';
import type { State } from './state.ts';

/** Begins the floor that the state has just been given. */
export function arrive(state: State): void {
  const { known, secrets } = state;
  const { floor } = known;
  known.stairs = null;
  floor.newKinds = floor.kinds.filter((kind) => !known.met.includes(kind));
  known.met.push(...floor.newKinds);
  if (floor.vows.includes('thrift')) [floor.stowed, known.arrows] = [known.arrows, 0];
  const hits = floor.kinds.map((kind, slot) => (KINDS[kind].death?.hits ?? 0) * sizeOf(secrets.living[slot]!));
  // Under doubt each hit but the last brings the next arrow, since the whole quiver would tell the totals.
  known.arrows += floor.vows.includes('doubt') ? 1 : sumOf(hits, Number);
  senseAt(state, floor.at);
  senseAll(state);
}
