import type { Cell } from '../../../caves/maze.ts';
import type { Ending } from '../../../engine/game.ts';
import type { Line } from '../../../engine/scene.ts';
import { count } from '../../../strings/prose.ts';
import { noTreasure } from '../rules/queries/loot.ts';
import { here } from '../rules/queries/places.ts';
import type { Reasoner } from '../rules/queries/reasoner.ts';
import { Solver, type Plan } from '../rules/queries/solver.ts';
import type { View } from '../rules/view.ts';
import { haulList, placeName } from './describe.ts';
import { explain } from './proofs.ts';

function whatWasKnown(before: View, reasoner: Reasoner, fatal: Cell): string {
  if (reasoner.howls.has(fatal)) return 'You had heard it howl, and a wounded monster kills half the time.';
  if (reasoner.safetyOf(fatal) !== 'deadly') return 'The smell was strong, and nothing had proven that way safe.';
  const proof = explain(before, reasoner.proofOf(fatal)).replace(/\bhere\b/, 'where you stood');
  return `That cave was sure to hold a monster: ${proof}.`;
}

function whatWasSafe(before: View, { purpose, command, target, stepsLeft }: Plan): string {
  const name = placeName(before, target);
  switch (purpose) {
    case 'collect':
      return `Safe instead: take what lay ${stepsLeft === 0 ? 'at your feet' : `in ${name}`}.`;
    case 'explore':
      return `Safe instead: ${name} of where you stood.`;
    case 'leave':
      return 'Safe instead: the way out was already open.';
    case 'smell-again':
      return `Safe instead: smell ${name} again, after the kill.`;
    case 'shoot':
      if (stepsLeft > 0) return `Safe instead: shoot toward ${name}.`;
      return `Safe instead: ${command}, with ${count(before.quiver, 'arrow')} in hand.`;
    case 'gamble':
      if (before.fair) return 'Nothing was safe by then: too many arrows had gone on needless shots.';
      return 'Nothing was safe by then. This dungeon needed luck.';
  }
}

/** A view from which the hints will not go collecting. */
function withoutLoot(view: View): View {
  const emptied = { ...here(view), arrows: 0, treasure: noTreasure() };
  return { ...view, places: { ...view.places, [view.at]: emptied }, leftBehind: 0 };
}

/** What could have been known one step before the end, and what was safe instead. Places are named from there. */
function postMortem(view: View): Line[] {
  const before: View = { ...view, at: view.cameFrom, outcome: 'playing', revealed: undefined };
  const solver = new Solver();
  // With an arrow in hand, what was left lying about is beside the point.
  const plan = solver.plan(view.quiver > 0 ? withoutLoot(before) : before);
  return [
    [whatWasKnown(before, solver.reasonerFor(before), view.at), 'warn'],
    [whatWasSafe(before, plan), 'good'],
  ];
}

function parLines(view: View): Line[] {
  const par = view.findPar?.();
  if (!par) return [[`Shots: ${view.shots}`], [`Steps: ${view.moves}`]];
  return [[`Shots: ${view.shots}, par ${par.shots}`], [`Steps: ${view.moves}, par ${par.moves}`]];
}

export function ending(view: View): Ending {
  const haul: Line = [`Haul: ${haulList(view) || 'nothing'}.`, 'treasure'];
  if (view.outcome !== 'won') {
    return { headline: 'You were eaten.', story: [...postMortem(view), haul, ...parLines(view)] };
  }
  const slain: Line = [`Slain: ${view.slain} of ${view.options.difficulty}`];
  return { headline: 'You are the Dungeon Master!', story: [haul, slain, ...parLines(view)] };
}
