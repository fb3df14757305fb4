import type { Stride } from '../../../engine/controls.ts';
import type { Advice, Bot } from '../../../engine/game.ts';
import { bearing } from '../../../grid/directions.ts';
import { capital, count } from '../../../strings/prose.ts';
import { kindOf, positionOf } from '../rules/queries/maze.ts';
import type { Proof, Reasoner } from '../rules/queries/reasoner.ts';
import { Solver, type Plan } from '../rules/queries/solver.ts';
import { markAt, type View } from '../rules/view.ts';

/** Where a place lies from the player, the short way round: "1 north, 2 east". */
function offsetTo(view: View, cell: number): string {
  const { rows, cols, wrapped } = view.options;
  const [from, to] = [view.at, cell].map((one) => positionOf(view.options, one));
  const shortest = (by: number, side: number): number =>
    wrapped && Math.abs(by) * 2 > side ? by - Math.sign(by) * side : by;
  return bearing(shortest(to!.col - from!.col, cols), shortest(to!.row - from!.row, rows));
}

export function placeName(view: View, cell: number): string {
  const place = view.places[cell];
  return `the ${place ? kindOf(place.exits) : 'place'} ${offsetTo(view, cell)}`;
}

function where(view: View, cell: number): string {
  return cell === view.at ? 'here' : `in ${placeName(view, cell)}`;
}

/** A proof as a clause that can follow "is safe:" or "holds a monster:". */
export function explain(view: View, proof: Proof | undefined): string {
  if (!proof || !('from' in proof)) {
    return proof?.by === 'tunnel' ? 'it has exactly two exits, and no monster lives in a tunnel' : 'you have seen it';
  }
  const there = where(view, proof.from);
  const since = 'afterKill' in proof && proof.afterKill ? 'since the kill ' : '';
  switch (proof.by) {
    case 'no-smell':
      return `${since}there is no smell ${there}, so nothing lives within two steps of it`;
    case 'faint':
      return `${since}the smell ${there} is only faint, and a monster next to it would smell strong`;
    case 'accounted':
      return `the faint smell ${there} meant exactly one monster, and that was the one ${where(view, proof.other)}`;
    case 'clash':
      return `the faint smell ${there} means exactly one monster, and if it lived there nothing could cause the smell ${where(view, proof.other)}`;
    case 'only-source':
      return `nowhere else could cause the smell ${there}`;
    case 'miss':
      return 'your arrow found nothing there';
    case 'kill':
      return 'your arrow killed the monster that way';
    case 'howl':
      return 'your arrow drew a howl from there';
  }
}

function danger(view: View, mind: Reasoner, target: number): string {
  const name = placeName(view, target);
  if (mind.howls.has(target)) return `A wounded monster lies toward ${name}`;
  if (mind.verdict(target) === 'deadly')
    return `${capital(name)} holds a monster: ${explain(view, mind.proof(target))}`;
  return `A strong smell leaves ${name} in doubt`;
}

function reasonFor(view: View, mind: Reasoner, { aim, target, steps }: Plan): string {
  const name = placeName(view, target);
  switch (aim) {
    case 'collect':
      return steps === 0 ? 'Taking is free: arrows keep you alive and gems score.' : `You left something in ${name}.`;
    case 'explore': {
      const subject = steps > 1 ? `Head for ${name}, ${steps} steps away. It` : capital(name);
      return `${subject} is safe: ${explain(view, mind.proof(target))}.`;
    }
    case 'leave':
      return `All safe ground is explored, and daylight shows the way out, ${count(steps, 'step')} away.`;
    case 'smell-again':
      return `The smell in ${name} may have faded since the kill. Smelling it again costs no arrow.`;
    case 'gamble':
      return `No arrows and no safe ground are left, so you must risk ${name}.`;
    case 'shoot': {
      if (steps > 0) return `No safe ground is left, so walk to where you can shoot. ${danger(view, mind, target)}.`;
      if (mind.howls.has(target)) return 'The monster that way is wounded, and one more hit kills it.';
      const odds =
        mind.verdict(target) === 'deadly' ? 'Two hits kill it' : 'A miss proves it safe, and a howl finds a monster';
      return `No safe ground is left. ${danger(view, mind, target)}. ${odds}.`;
    }
  }
}

/** The solver's next move, with its reason in words. */
export class Guide implements Bot<View> {
  private readonly solver = new Solver();

  advise(view: View): Advice {
    const plan = this.solver.plan(view);
    const mind = this.solver.reasoner(view);
    const { target } = plan;
    const proof = mind.proof(target);
    const clues = [
      ...(proof && 'from' in proof ? [proof.from] : []),
      ...(proof && 'other' in proof ? [proof.other] : []),
    ];
    const isNew = !view.places[target] && target !== view.daylight;
    const marks = [
      ...clues.map((cell) => markAt(view, cell, 'clue')),
      ...(isNew ? [markAt(view, target, mind.verdict(target))] : []),
    ];
    return { command: plan.command, why: reasonFor(view, mind, plan), marks };
  }
}

/** The solver's next move for as long as it is a safe and free one. */
export function explore(solver: Solver, view: View): Stride {
  const { aim, command, target } = solver.plan(view);
  if (aim === 'leave') return { stop: 'All safe ground is explored. Enter the daylight when you are ready to win.' };
  if (aim === 'shoot') return { stop: 'No ground is proven safe now. Every way on needs an arrow.' };
  if (aim === 'gamble') return { stop: 'No ground is proven safe, and you have no arrows. Any way on is a gamble.' };
  const by = solver.reasoner(view).proof(target)?.by;
  return { command, isHint: by === 'accounted' || by === 'clash' };
}
