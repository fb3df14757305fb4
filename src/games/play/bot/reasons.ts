import type { Cell } from '../../../caves/maze.ts';
import { capital, count } from '../../../strings/prose.ts';
import type { Reasoner } from '../rules/queries/reasoner.ts';
import type { Plan } from '../rules/queries/solver.ts';
import type { View } from '../rules/view.ts';
import { placeName } from '../text/describe.ts';
import { explain } from '../text/proofs.ts';

function dangerAt(view: View, reasoner: Reasoner, target: Cell): string {
  const name = placeName(view, target);
  if (reasoner.howls.has(target)) return `A wounded monster lies toward ${name}`;
  if (reasoner.safetyOf(target) !== 'deadly') return `A strong smell leaves ${name} in doubt`;
  return `${capital(name)} holds a monster: ${explain(view, reasoner.proofOf(target))}`;
}

function reasonToShoot(view: View, reasoner: Reasoner, { target, stepsLeft }: Plan): string {
  const danger = dangerAt(view, reasoner, target);
  if (stepsLeft > 0) return `No safe ground is left, so walk to where you can shoot. ${danger}.`;
  if (reasoner.howls.has(target)) return 'The monster that way is wounded, and one more hit kills it.';
  const isSure = reasoner.safetyOf(target) === 'deadly';
  const gain = isSure ? 'Two hits kill it' : 'A miss proves it safe, and a howl finds a monster';
  return `No safe ground is left. ${danger}. ${gain}.`;
}

export function reasonFor(view: View, reasoner: Reasoner, plan: Plan): string {
  const { purpose, target, stepsLeft } = plan;
  const name = placeName(view, target);
  switch (purpose) {
    case 'collect':
      if (stepsLeft > 0) return `You left something in ${name}.`;
      return 'Taking is free: arrows keep you alive and gems score.';
    case 'explore': {
      const subject = stepsLeft > 1 ? `Head for ${name}, ${stepsLeft} steps away. It` : capital(name);
      return `${subject} is safe: ${explain(view, reasoner.proofOf(target))}.`;
    }
    case 'leave':
      return `All safe ground is explored, and daylight shows the way out, ${count(stepsLeft, 'step')} away.`;
    case 'smell-again':
      return `The smell in ${name} may have faded since the kill. Smelling it again costs no arrow.`;
    case 'gamble':
      return `No arrows and no safe ground are left, so you must risk ${name}.`;
    case 'shoot':
      return reasonToShoot(view, reasoner, plan);
  }
}
