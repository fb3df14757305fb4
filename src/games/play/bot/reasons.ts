import type { Cell } from '../../../caves/maze.ts';
import { capital, count } from '../../../strings/prose.ts';
import type { Lairs } from '../rules/queries/lairs.ts';
import type { Plan } from '../rules/queries/solver.ts';
import type { View } from '../rules/view.ts';
import type { Namer } from '../text/names.ts';
import { explain } from '../text/proofs.ts';

/** A plan, and what was known when it was made. */
export interface Grounds {
  view: View;
  plan: Plan;
  lairs: Lairs;
  howls: ReadonlySet<Cell>;
}

function dangerAt({ view, plan: { target }, lairs, howls }: Grounds, name: Namer): string {
  const verdict = lairs.verdictOf(target);
  if (howls.has(target)) return `A wounded monster lies toward ${name(target)}`;
  if (verdict === 'was-deadly') return `${capital(name(target))} held a monster, which may live still`;
  if (verdict !== 'deadly') return `A strong smell leaves ${name(target)} in doubt`;
  return `${capital(name(target))} holds a monster: ${explain(view, name, lairs.proofOf(target))}`;
}

function reasonToShoot(grounds: Grounds, name: Namer): string {
  const { target, stepsLeft } = grounds.plan;
  const danger = dangerAt(grounds, name);
  if (stepsLeft > 0) return `No safe ground is left, so walk to where you can shoot. ${danger}.`;
  if (grounds.howls.has(target)) return `${danger}, and one more hit kills it.`;
  const isSure = grounds.lairs.verdictOf(target) === 'deadly';
  const gain = isSure ? 'Two hits kill it' : 'A miss proves it safe, and a howl finds a monster';
  return `No safe ground is left. ${danger}. ${gain}.`;
}

export function reasonFor(grounds: Grounds, name: Namer): string {
  const { view, plan, lairs } = grounds;
  const { purpose, target, stepsLeft } = plan;
  switch (purpose) {
    case 'collect':
      if (stepsLeft > 0) return `You left something in ${name(target)}.`;
      return 'Taking is free: arrows keep you alive and gems score.';
    case 'explore': {
      const subject = stepsLeft > 1 ? `Head for ${name(target)}, ${stepsLeft} steps away. It` : capital(name(target));
      return `${subject} is safe: ${explain(view, name, lairs.proofOf(target))}.`;
    }
    case 'leave':
      return `All safe ground is explored, and daylight shows the way out, ${count(stepsLeft, 'step')} away.`;
    case 'smell-again':
      return `The smell in ${name(target)} may have faded since the kill. Smelling it again costs no arrow.`;
    case 'gamble':
      return `No arrows and no safe ground are left, so you must risk ${name(target)}.`;
    case 'shoot':
      return reasonToShoot(grounds, name);
  }
}
