// The words for kinds, clues and floors, which the screen and the text share.
import { article, count, listed } from '../../../strings/prose.ts';
import type { Area } from '../content/areas.ts';
import { DEPTHS, type WayDown } from '../content/floors.ts';
import { KINDS, isMaster, type KindId } from '../content/kinds.ts';
import { RELICS, type RelicId } from '../content/relics.ts';
import { isLastFloor, usesLeft } from '../rules/queries/kit.ts';
import type { Foil } from '../rules/queries/shots.ts';
import type { KnownFloor, View } from '../rules/view.ts';

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six'];

export const pluralOf = (kind: KindId): string => (kind === 'colossus' ? 'colossi' : `${kind}s`);
const countOf = (amount: number, kind: KindId): string => count(amount, kind, pluralOf(kind));
export const oneOf = (kind: KindId): string => (isMaster(kind) ? `the ${kind}` : article(kind));
export const floorName = (depth: number, way: WayDown): string => DEPTHS[depth - 1]!.names[way - 1]!;
export const stairsText = (view: View): string =>
  isLastFloor(view) ? 'Take the stairs to win.' : 'The stairs are open.';

/** "2 monsters and 3 pits" */
export function census({ kinds, left }: KnownFloor): string {
  const living = kinds.flatMap((kind, slot) => {
    const amount = left[slot]!;
    if (amount === 0) return [];
    if (isMaster(kind)) return oneOf(kind);
    return amount === null ? `${pluralOf(kind)} untold` : countOf(amount, kind);
  });
  return listed(living) || 'nothing';
}

function whereOf(area: Area): string {
  if (area.by === 'line') return 'straight down a passage';
  if (area.by === 'ring') return 'in the eight places all round';
  if (area.by === 'cross') return 'in this row or column';
  if (area.most === 1) return 'one step away';
  return area.least === area.most ? `exactly ${NUMBERS[area.most]} steps away` : `within ${NUMBERS[area.most]} steps`;
}

/** What a clue says, by itself. */
export function meaningOf(kind: KindId, reading: number, isExact: boolean): string {
  const { area, tellsSteps, doubled } = KINDS[kind].sense;
  if (reading === 0) return `no ${kind} ${whereOf(area)}`;
  if (tellsSteps) return `the nearest ${kind} is ${NUMBERS[reading]} steps away`;
  if (!doubled) return `${countOf(reading, kind)} ${whereOf(area)}`;
  if (reading === 1) return `exactly one ${kind}, two steps away`;
  return isExact
    ? `${pluralOf(kind)} add 2 at one step, and 1 at two`
    : `${article(kind)} one step away, or several at two`;
}

/** Why a shot does a beast no harm. */
export function foilText(kind: KindId, foil: Foil): string {
  const sameWound = KINDS[kind].death?.eachBy === 'passage' ? 'down that passage' : 'from that distance';
  const texts: Record<Foil, string> = {
    'too-near': `${oneOf(kind)} shrugs off a shot of distance 1`,
    straight: `${oneOf(kind)} ducks a shot that has not turned a corner`,
    'same-wound': `${oneOf(kind)} has already been hit ${sameWound}`,
    guarded: `no arrow touches ${oneOf(kind)} while another beast lives`,
  };
  return texts[foil];
}

export function relicText(view: View, relic: RelicId): string {
  const { text, use } = RELICS[relic];
  return use ? `${text} (${count(usesLeft(view, relic), 'use')} left)` : text;
}
