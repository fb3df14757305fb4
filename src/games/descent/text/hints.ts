import { directionOf, type Cell } from '../../../caves/maze.ts';
import { listed } from '../../../strings/prose.ts';
import { isKnot } from '../bot/derive.ts';
import type { Plan } from '../bot/plan.ts';
import { KINDS } from '../content/kinds.ts';
import { purchaseRefusal } from '../rules/commands.ts';
import { groundOf, treasuresOf } from '../rules/queries/places.ts';
import type { View } from '../rules/view.ts';
import { Reasons, type Namer } from './reasons.ts';
import { floorName, oneOf, pluralOf } from './terms.ts';

type Move = Exclude<Plan, { is: 'descend' }>;

/** The first press of a hint: only which clues to look at. */
export function nudgeOf(plan: Move, { floor }: View): { text: string; cells: Cell[] } {
  const clues = plan.links.flatMap((link) => link.clues);
  if (plan.is === 'shoot' && clues.length === 0) {
    return { text: `you know where ${oneOf(floor.kinds[plan.slot]!)} is. Look for a line to it.`, cells: [plan.cell] };
  }
  if (plan.is === 'step' && clues.length === 0)
    return { text: 'the framed place is already clear.', cells: [plan.cell] };

  const read = [...new Set(clues.filter(({ source }) => source === 'place'))];
  const senses = [...new Set(read.map(({ slot }) => KINDS[floor.kinds[slot]!].sense.name))];
  const cells = [...new Set(read.map(({ place }) => place))];
  const framed = `the ${listed(senses)} in the framed ${cells.length > 1 ? 'places' : 'place'}`;
  const rules = clues.flatMap(({ source, slot }) => {
    const kinds = pluralOf(floor.kinds[slot]!);
    return source === 'place' ? [] : source === 'total' ? `how many ${kinds} there are` : `how the ${kinds} nest`;
  });
  const matters = listed([...(read.length > 0 ? [framed] : []), ...new Set(rules)]);
  const how = plan.links.some(isKnot) ? ' No one clue will do: weigh them together.' : '';
  return { text: `think about ${matters}.${how}`, cells };
}

/** What following the hint does. */
export function deedOf(plan: Move, { floor }: View, name: Namer): string {
  if (plan.is === 'step') return `go to ${name(plan.cell)}`;
  if (plan.is === 'shoot') return `shoot ${name(plan.cell)}`;
  const { slot, caves, isIn } = plan.links[0]!;
  const kind = floor.kinds[slot]!;
  const cells = groundOf(floor).chart.cellsOf(caves);
  const hazards = cells.length > 1 ? pluralOf(kind) : oneOf(kind);
  return `${isIn ? 'mark' : 'rule out'} ${hazards} in ${listed(cells.map(name))}`;
}

/** Following this hint passes the relics by, so it says when one could be bought. */
export function stairsHintOf(view: View): { said: string; why: string } {
  const { floor, stairs } = view;
  const gems = treasuresOf(floor).length > 0 ? 'no more gems can be proved safe' : 'no gems are left';
  const done = `Every beast is dead, and ${gems}.`;
  if (!stairs) return { said: 'take the stairs, and win', why: done };
  const canBuy = stairs.offers.some((relic) => !purchaseRefusal(view, relic));
  return {
    said: `take the plain way, to ${floorName(floor.depth + 1, 1)}`,
    why: canBuy ? `${done} You could first buy a relic at the stairs, though no floor needs one.` : done,
  };
}

function conclusionOf(plan: Move, { floor, arrows }: View, name: Namer): string[] {
  const isPlain = plan.links.length === 0;
  if (plan.is === 'mark') return [];
  if (plan.is === 'step') {
    const safe = isPlain
      ? `Nothing that is left could hurt you in ${name(plan.cell)}.`
      : `That makes ${name(plan.cell)} safe.`;
    return floor.isCleared ? [safe, 'Gems are still to be had.'] : [safe];
  }
  const { from, aim, distance } = plan.shot;
  return [
    ...(isPlain ? [`${name(plan.cell)} holds ${oneOf(floor.kinds[plan.slot]!)}.`] : []),
    `From ${from === floor.at ? 'here' : name(from)}, shoot ${directionOf(aim)} ${distance}.`,
    ...(arrows === 0 ? ['With no arrow left, that costs a heart.'] : []),
  ];
}

export function reasonOf(plan: Move, view: View, name: Namer): string {
  const thoughts = new Reasons(groundOf(view.floor), name).tell(plan.facts, plan.links);
  return [...thoughts, ...conclusionOf(plan, view, name)].join(' ');
}
